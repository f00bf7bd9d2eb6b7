/* Tries every plan within given limits.

   It plays all the shifts with lanes that are not finished, and writes a card only when no shift
   can go on without one. So a bad beginning is tried once, and not with each of its endings. It
   also remembers positions, and turns back from one that it has reached more cheaply before. */
#ifndef SEARCH_EXPLORE_H
#define SEARCH_EXPLORE_H

#include "simulator.h"

enum {
    ANY_BEATS = 9999
};

struct score {
    int beats; /* all shifts together */
    int cards;
};

struct explorer;

/* The level must outlive it. */
struct explorer *explorer_create(const struct level *level, struct problem *problem);
void explorer_destroy(struct explorer *explorer);
const struct room *explorer_room(const struct explorer *explorer, int shift);

/* To see whether a level needs them. `kinds` has a bit for each kind of card that must block. */
void explorer_forbid_unblocking(struct explorer *explorer, unsigned kinds);

enum finding {
    FOUND_PLAN,
    FOUND_NONE, /* there is none */
    FOUND_NO_ANSWER
};

/* Looks for a solution within `limits` that goes on from `program`, and leaves it there. Each
   token that it tries uses up one of `*effort`, and it gives no answer if that runs out. */
enum finding explore(struct explorer *explorer, struct program *program, struct score limits,
                     long *effort);

#endif
