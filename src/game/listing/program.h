/* My cards as C: a plan as a whole program that needs only the library. It prints each card as it
 * ends, and each event, at the times at which they come in the game. */
#ifndef LISTING_PROGRAM_H
#define LISTING_PROGRAM_H

#include "game/rules/level.h"

enum {
    PROGRAM_MAX_BYTES = 256 * 1024 /* more than full lanes and the longest runs can take */
};

struct program {
    char text[PROGRAM_MAX_BYTES];
    int cards_line; /* where the player's own cards begin, from 1 */
};

/* The program has no walls. It takes the board's events from a run by the real rules, stops where
 * that run fails, and like the game leaves out the shifts after that. */
void program_write(struct program *program, const struct level *level, const struct plan *plan);

#endif
