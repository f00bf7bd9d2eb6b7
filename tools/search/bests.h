/* The best solutions known so far. None is believed until the game's own run has played it. */
#ifndef SEARCH_BESTS_H
#define SEARCH_BESTS_H

#include "explore.h"

enum measure {
    MEASURE_BEATS,
    MEASURE_CARDS,
    MEASURE_COUNT
};

struct known {
    struct score score;
    struct plan plan; /* empty if there is none yet */
};

struct bests {
    const struct level *level;
    struct known by[MEASURE_COUNT];
};

/* Begins with the level's own solutions. */
void bests_open(struct bests *bests, const struct level *level);

/* Keeps the plan wherever it is better. Returns false if it does not solve the level. */
bool bests_offer(struct bests *bests, const struct plan *plan);

/* Takes out what a random walk leaves in a plan to no effect, such as a last card that does not
   block, so that it reads as a player would lay it. */
void bests_tidy(struct bests *bests);

/* The other measure breaks a tie. */
bool score_is_better(struct score score, struct score than, enum measure measure);

#endif
