/* A level: its shifts, which one set of cards must all solve, and the cards that go with it. It is
   a plain value that never changes during play. docs/levels.md describes the file. */
#ifndef RULES_LEVEL_H
#define RULES_LEVEL_H

#include "game/rules/plan.h"
#include "game/rules/tile.h"

enum {
    LEVEL_COUNT = 36, /* those that come with the game, numbered from 1 */
    CHAPTER_COUNT = 5,

    LEVEL_MAX_BYTES = 64 * 1024,
    LINK_MAX_LENGTH = 32000, /* so that it fits on any command line */
    LEVEL_MAX_SHIFTS = 3,
    LEVEL_MAX_HINTS = 3,
    LEVEL_MAX_TITLE = 60,     /* bytes */
    LEVEL_MAX_SENTENCE = 200, /* bytes in each of the other texts */
    LEVEL_MAX_WIDTH = 48,
    LEVEL_MAX_HEIGHT = 32,
    LEVEL_MAX_DRONES = 16,
    DRONE_MAX_BEATS = 128,
    RHYTHM_MAX_BEATS = 32,
    RHYTHM_COUNT = 9,
    CIRCUIT_COUNT = 4
};

/* ---- A shift: one version of the room, with all that is in it ---- */

/* The beats on which a blinking beam is lit. It loops. */
struct rhythm {
    bool lit[RHYTHM_MAX_BEATS];
    int length;
};

/* Where a drone is as each beat begins. It loops. */
struct patrol {
    struct place places[DRONE_MAX_BEATS];
    int length;
};

/* The shifts of a level have the same size and the same number of robots. */
struct shift {
    int width; /* the shipped rooms include their outer walls */
    int height;
    struct tile tiles[LEVEL_MAX_HEIGHT][LEVEL_MAX_WIDTH];
    struct rhythm rhythms[RHYTHM_COUNT];

    int robot_count; /* robot 0, "A", follows lane 0, and so on */
    struct place homes[MAX_LANES];
    struct place pads[MAX_LANES];

    int drone_count;
    struct patrol patrols[LEVEL_MAX_DRONES];
};

/* Everything outside the map is wall. */
struct tile shift_tile(const struct shift *shift, struct place place);

/* Beats count from 0. False for a tile that has no beam. */
bool shift_beam_is_lit(const struct shift *shift, struct place place, int beat);
struct place shift_drone_place(const struct shift *shift, int drone, int beat);

/* Whether a tile emits as a beat begins with no robot's help: by going dark, or under a drone.
   Nothing has changed yet on beat 0, so nothing emits then. */
bool shift_tile_emits(const struct shift *shift, struct place place, int beat);

/* Whether shift_tile_emits can ever be true of a tile of this colour. */
bool shift_can_emit(const struct shift *shift, enum event_color color);

bool place_equals(struct place a, struct place b);
struct place place_add(struct place a, struct place b);

/* ---- The level ---- */

/* About 140 KB. */
struct level {
    char title[LEVEL_MAX_TITLE + 1];
    char subtitle[LEVEL_MAX_SENTENCE + 1];               /* always shown; may be empty */
    char hints[LEVEL_MAX_HINTS][LEVEL_MAX_SENTENCE + 1]; /* shown on request, gentlest first */
    int hint_count;
    char takeaway[LEVEL_MAX_SENTENCE + 1]; /* shown once it is solved; may be empty */
    char code[LEVEL_MAX_SENTENCE + 1];     /* the same idea in C; may be empty */

    struct shift shifts[LEVEL_MAX_SHIFTS];
    int shift_count;
    int robot_count;

    struct allowance allowance;
    int par;      /* in beats, all shifts together */
    int card_par; /* the cards in `thrifty` or, failing that, in `solution`; or else the budget */
    struct plan starting_plan;
    struct plan solution; /* makes par */
    struct plan thrifty;  /* may be slower, but has fewer cards; may be empty */
    int solution_line;    /* where the file gives those two, for messages */
    int thrifty_line;
};

/* These three leave `level` as it was when they fail. The problem reads "FILE:LINE: cause". */
bool level_parse(struct level *level, const char *name, const char *text, size_t size,
                 struct problem *problem);
bool level_load(struct level *level, const char *path, struct problem *problem);
bool level_load_shipped(struct level *level, const char *asset_folder, int number,
                        struct problem *problem);

/* The shipped levels come in chapters, each a stretch of numbers. */
struct level_chapter {
    const char *title;
    int first;
    int last;
};

extern const struct level_chapter CHAPTERS[CHAPTER_COUNT];

/* The index in CHAPTERS of a level's chapter; 0 for a guest. */
int level_chapter(int number);

/* ---- link.c: cards, and perhaps a whole level, as one word of text. See docs/links.md. ---- */

/* A guest: a level from the player's own file or from a link. It is played as number 0, for which
   nothing is saved, so a link to a shipped level can touch neither the player's cards nor bests. */
struct guest {
    struct level level; /* a link's cards are its starting cards */
    bool is_from_file;
    int number;                     /* of the shipped level that it is; or 0, and then: */
    char text[LEVEL_MAX_BYTES + 1]; /* the level's file */
    char link[LINK_MAX_LENGTH + 1]; /* the last that was made */
};

/* It leaves the guest as it was if it fails. */
bool guest_load(struct guest *guest, const char *path, struct problem *problem);

/* If it fails, the guest is of no use, and the problem is a sentence for the player. */
bool guest_read_link(struct guest *guest, const char *text, const char *asset_folder,
                     struct problem *problem);

/* A link to some cards for a shipped level or, if `number` is 0, for the guest. It lasts until the
   next call. NULL if the level is too big. */
const char *guest_link(struct guest *guest, int number, const struct plan *plan,
                       struct problem *problem);

#endif
