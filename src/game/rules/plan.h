/* A plan: the cards that the player has laid, a lane for each robot. It is a plain value that can
   be copied. To change one within a level's limits, and with undo, use editor.h. */
#ifndef RULES_PLAN_H
#define RULES_PLAN_H

#include <stddef.h>

#include "game/rules/card.h"
#include "platform/lines.h"

enum {
    MAX_LANES = 4,
    LANE_MAX_CARDS = 32,
    /* Ids are below this and unique within a plan, so they can index an array of sprites. A
       removed card's id is the last to be used again. */
    CARD_ID_LIMIT = 256,
    LANE_TEXT_SIZE = LANE_MAX_CARDS * 3 + 1
};

struct lane {
    struct card cards[LANE_MAX_CARDS];
    int count;
};

struct plan {
    struct lane lanes[MAX_LANES]; /* those without a robot are empty */
    int next_id;
};

/* Where a card lies, or could be put. Both count from 0. */
struct slot {
    int lane;
    int index;
};

/* What a level lets the player lay. */
struct allowance {
    int lane_count;
    int lane_capacity; /* 16, or 32 if the level's own cards need more */
    int budget;        /* cards in all lanes together */
    bool offered[CARD_KIND_COUNT];
};

int plan_card_count(const struct plan *plan);
const struct card *plan_card(const struct plan *plan, struct slot slot); /* NULL if none is there */
bool plan_find(const struct plan *plan, int id, struct slot *slot);
bool plan_equals(const struct plan *a, const struct plan *b); /* ids do not count */

/* Checks a whole plan, such as one from a save, against a level's allowance. */
bool plan_is_allowed(const struct plan *plan, const struct allowance *allowance,
                     struct problem *problem);

/* Gives a card that is about to join the plan an id of its own. */
struct card plan_adopt(struct plan *plan, struct card card);

/* A Repeat's round is the cards since the previous Repeat. These give the index of its first card,
   and how long it lasts: until all of its cards have ended, blocking or not. */
int lane_round_start(const struct lane *lane, int repeat_index);
int lane_round_beats(const struct lane *lane, int repeat_index);

/* The beat on which a card first starts, from 0. For a Repeat, that of its second round. */
int lane_start_beat(const struct lane *lane, int index);

/* How long a lane takes from start to end. */
int lane_beats(const struct lane *lane);

/* In files and messages, lanes and their robots go by the letters A to D. */
char robot_letter(int lane);
bool lane_from_letter(struct span letter, int *lane);

/* The text form of a lane, as in "R W F~ R Z x3": L U D R are Moves, W F Z are Wait, Fade and
   Zap, x2 to x4 are Repeats, and ~ marks a card that does not block. */
void lane_write(const struct lane *lane, char text[LANE_TEXT_SIZE]);
bool plan_read_lane(struct plan *plan, int lane, struct span text, struct problem *problem);

#endif
