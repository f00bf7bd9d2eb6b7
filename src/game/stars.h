/* Stars are for beats. Cards are scored apart from them, against the level's `card_par`. */
#ifndef GAME_STARS_H
#define GAME_STARS_H

#include "game/rules/save.h"

enum {
    MAX_STARS = 3
};

/* Three stars at par, two within two beats of it, one for any solution, and none for 0 beats. */
int stars_for(int beats, int par);

/* In all the shipped levels. */
int stars_earned(const struct save *save, const struct level levels[LEVEL_COUNT]);

#endif
