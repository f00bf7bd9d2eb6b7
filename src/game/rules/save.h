/* What the game remembers between launches, and its text form. save_store.c keeps it on disk, and
   docs/saves.md describes the file. */
#ifndef RULES_SAVE_H
#define RULES_SAVE_H

#include "game/rules/level.h"
#include "platform/files.h"

enum {
    SAVE_MAX_BYTES = 384 * 1024,
    MAX_STARS = 3
};

struct settings {
    int volume; /* 0 to 100 */
    bool full_screen;
    bool reduced_motion;
};

enum best {
    BEST_QUICKEST, /* the fewest beats and, of those, the fewest cards */
    BEST_SHORTEST, /* the other way round */
    BEST_COUNT
};

struct solution {
    int beats; /* 0 if there is none */
    struct plan plan;
};

struct level_record {
    int best_beats; /* 0 until the level is solved */
    int best_cards; /* the same; also 0 if it was solved only in a save of format 1 */
    /* No edit touches these. A save of format 1 or 2 has the scores above without them. */
    struct solution solutions[BEST_COUNT];

    bool has_plan;   /* false until the player changes the starting cards */
    bool is_unsaved; /* they have been changed since the save was last written */
    struct plan plan;
};

/* About 420 KB. */
struct save {
    struct settings settings;
    int current_level; /* from 1 */
    /* By the level's number. Number 0 is a guest's, for which nothing may be noted. */
    struct level_record records[1 + LEVEL_COUNT];
};

/* A new player's save. */
void save_reset(struct save *save);

/* NULL if none is kept. */
const struct solution *save_solution(const struct save *save, int number, enum best best);

/* Each keeps whichever is better, or else what it had. The first does the second too. */
void save_note_solved(struct save *save, int number, int beats, const struct plan *plan);
void save_keep_solution(struct save *save, int number, int beats, const struct plan *plan);

void save_note_plan(struct save *save, int number, const struct plan *plan);

/* The cards to lay when a level opens: the player's if the level allows them, else its own. */
const struct plan *save_plan_for(const struct save *save, int number, const struct level *level);

/* Brings into another game's save our unsaved cards, and each of our bests that is better. */
void save_merge(struct save *theirs, const struct save *ours);

enum save_reading {
    SAVE_READ,
    SAVE_DAMAGED,
    SAVE_TOO_NEW
};

/* `save` is of no use unless the result is SAVE_READ. */
enum save_reading save_parse(struct save *save, const char *name, const char *text, size_t size,
                             struct problem *problem);

/* Returns the length of the text. Every save fits. */
size_t save_format(const struct save *save, char text[SAVE_MAX_BYTES]);

/* Stars are for beats. Cards are scored apart from them, against the level's `card_par`.
   Three stars at par, two within two beats of it, one for any solution, and none for 0 beats. */
int stars_for(int beats, int par);

/* ---- save_store.c ---- */

/* Keeps a save on disk without ever destroying one. No failure here stops play: a function that
   returns false has left a sentence in `notice` to show the player. */

/* A store that is all zeros keeps nothing, and never complains. */
struct save_store {
    struct path folder;       /* it ends with a slash */
    struct path file;         /* the one in use; empty if there is none to be had */
    uint64_t stamp;           /* of that file, when it was last read */
    struct settings settings; /* ours as of the last write, to tell which we have changed since */
    struct problem told;      /* the last notice, or empty if all was well */
};

/* Loads the save from `folder`, or from the user's preference folder if that is NULL. `save` is
   always usable afterwards. A file that is damaged or from a newer version stays as it is, and
   progress goes to another beside it. */
bool save_store_open(struct save_store *store, const char *folder, struct save *save,
                     struct problem *notice);

/* Call it after every change. What another game has saved meanwhile is kept, and its records are
   brought into `save`. A notice that only repeats the last counts as none, so that a full disk is
   reported once and not at every card. */
bool save_store_write(struct save_store *store, struct save *save, struct problem *notice);

/* Brings in another game's records without writing. It costs little unless there are any. */
void save_store_refresh(struct save_store *store, struct save *save);

#endif
