/* A plan: the cards that the player has laid, a lane for each robot. It is a plain value that can
   be copied. To change one within a level's limits, and with undo, use editor.h. */
#ifndef RULES_PLAN_H
#define RULES_PLAN_H

#include <stddef.h>

#include "game/rules/card.h"
#include "platform/lines.h"

enum {
    MAX_LANES = 4,            /* robots, each with a lane */
    ROUTINE_LANE = MAX_LANES, /* the spare lane, which every robot's Routine cards play */
    PLAN_LANES = MAX_LANES + 1,
    LANE_MAX_CARDS = 32,
    /* Ids are below this and unique within a plan, so they can index an array of sprites. A
       removed card's id is the last to be used again. */
    CARD_ID_LIMIT = 256,
    PLAN_MAX_ACTIONS = 512, /* its cards, with the routine counted once for each Routine card */
    LANE_TEXT_SIZE = LANE_MAX_CARDS * sizeof "until-yellow-4"
};

struct lane {
    struct card cards[LANE_MAX_CARDS];
    int count;
};

struct plan {
    struct lane lanes[PLAN_LANES]; /* those without a robot are empty */
    int next_id;
};

/* Where a card lies, or could be put. Both count from 0. */
struct slot {
    int lane;
    int index;
};

/* What a level lets the player lay. */
struct allowance {
    int lane_count; /* robots; ROUTINE_LANE is there too if Routine is offered */
    int budget;     /* cards in all lanes together; never more than the lanes hold */
    bool offered[CARD_KIND_COUNT];
    int color_count; /* how many colours the cards may have, from yellow on */
};

bool allowance_has_lane(const struct allowance *allowance, int lane);

int plan_card_count(const struct plan *plan);
int plan_action_count(const struct plan *plan); /* as for PLAN_MAX_ACTIONS */
const struct card *plan_card(const struct plan *plan, struct slot slot); /* NULL if none is there */
bool plan_find(const struct plan *plan, int id, struct slot *slot);
bool plan_equals(const struct plan *a, const struct plan *b); /* ids do not count */

/* Checks a whole plan, such as one from a save, against a level's allowance. */
bool plan_is_allowed(const struct plan *plan, const struct allowance *allowance,
                     struct problem *problem);

/* Gives a card that is about to join the plan an id of its own. */
struct card plan_adopt(struct plan *plan, struct card card);

/* The index of the first card in the round of a Repeat or an Until. A Repeat's round is the cards
   since the previous Repeat. An Until's is its span, but stops short of any Repeat or Until. */
int lane_round_start(const struct lane *lane, int index);

/* In files and messages, lanes and their robots go by the letters A to D, and the spare lane
   by "routine". */
char robot_letter(int lane);
extern const char *const LANE_NAMES[]; /* ends with NULL */

/* Files written for release 1.1 say "signal" for "emit". Any other word comes back as it is. */
struct span card_word_today(struct span word);

/* The text form of a lane, as in "R W F~ R Z x3": L U D R are Moves, W F Z are Wait, Fade and
   Zap, x2 to x4 are Repeats, and ~ marks a card that does not block. The rest are spelt out:
   "emit-yellow await-pink until-green until-pink-2 routine". */
void lane_write(const struct lane *lane, char text[LANE_TEXT_SIZE]);
bool plan_read_lane(struct plan *plan, int lane, struct span text, struct problem *problem);

#endif
