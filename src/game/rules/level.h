/* A level: its shifts, which one set of cards must all solve, and the cards that go with it. It is
   a plain value that never changes during play. docs/levels.md describes the file. */
#ifndef RULES_LEVEL_H
#define RULES_LEVEL_H

#include "game/rules/shift.h"

enum {
    LEVEL_COUNT = 36, /* those that come with the game, numbered from 1 */
    CHAPTER_COUNT = 5,

    LEVEL_MAX_BYTES = 64 * 1024,
    LEVEL_MAX_SHIFTS = 3,
    LEVEL_MAX_HINTS = 3,
    LEVEL_MAX_TITLE = 60,    /* bytes */
    LEVEL_MAX_SENTENCE = 200 /* bytes in each of the other texts */
};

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

/* The index in CHAPTERS of a level's chapter; 0 for a number that is in none. */
int level_chapter(int number);

#endif
