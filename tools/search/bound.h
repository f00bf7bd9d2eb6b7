/* A bound on beats that holds for any number of cards. Whatever its lane holds, all that a robot
   can do in a beat is step. So this searches the robots' steps, with Zaps and Fades free of charge.
 */
#ifndef SEARCH_BOUND_H
#define SEARCH_BOUND_H

#include "room.h"

/* No plan solves the room in fewer beats. It looks no further than `most`. Each step that it tries
   uses up one of `effort`, and the answer is lower if that runs out. */
int bound_on_beats(const struct room *room, int most, int64_t effort);

#endif
