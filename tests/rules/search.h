/* Finds the quickest plan for a level, or proves that there is none.

   It searches the states of the board, a beat at a time, rather than strings of cards. Whatever a
   lane holds, all that it can do in one beat is step, perhaps Zap and perhaps Fade, and each such
   choice has a cheapest set of cards. A Repeat only saves cards. So where Repeat may be used, the
   search pretends that cards are free: no real plan can then beat what it finds. */
#ifndef TESTS_RULES_SEARCH_H
#define TESTS_RULES_SEARCH_H

#include "game/rules/level.h"

/* Things that a plan may be forbidden to do, to see whether a level needs them. */
enum ban {
    BAN_UP_AND_DOWN = 1 << 0,
    BAN_WAIT = 1 << 1,
    BAN_FADE = 1 << 2,
    BAN_ZAP = 1 << 3,
    BAN_REPEAT = 1 << 4,
    BAN_UNBLOCKED_FADE = 1 << 5,
    BAN_RENEWED_FADE = 1 << 6, /* starting a Fade during another, or just as it ends */
    BAN_DIAGONAL = 1 << 7,
    BAN_HOLDING_A_PLATE = 1 << 8 /* standing still on one */
};

enum {
    SEARCH_ANY_LENGTH = 1000
};

struct finding {
    bool found;
    int beats;
    bool has_plan; /* false where cards were taken to be free */
    struct plan plan;
    long states;
};

/* Looks among all plans that keep to the level's cards and budget, do nothing that is in `bans` and
   take at most `beat_limit` beats. */
struct finding search_level(const struct level *level, unsigned bans, int beat_limit);

#endif
