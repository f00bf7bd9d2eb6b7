/* Cards, and plans of them. These are plain values that can be copied: example/robot.c turns them
   into actions. To change a plan within a level's limits, and with undo, use editor.h. */
#ifndef RULES_PLAN_H
#define RULES_PLAN_H

#include "platform/lines.h"

/* ---- card.c: a card is one instruction for a robot ---- */

enum card_kind {
    CARD_LEFT,
    CARD_UP,
    CARD_DOWN,
    CARD_RIGHT,
    CARD_WAIT,
    CARD_FADE,
    CARD_ZAP,
    CARD_REPEAT,
    CARD_EMIT,
    CARD_AWAIT,
    CARD_UNTIL,
    CARD_ROUTINE,
    CARD_KIND_COUNT
};

/* What a card or the board can emit. */
enum event_color {
    EVENT_NONE,
    EVENT_YELLOW,
    EVENT_PINK,
    EVENT_GREEN,
    EVENT_COLOR_END
};

enum {
    FADE_BEATS = 3,
    REPEAT_MIN_TIMES = 2,
    REPEAT_MAX_TIMES = 4,
    UNTIL_MAX_SPAN = 4
};

struct card {
    enum card_kind kind;
    bool blocking; /* whether the cards behind it are held until it ends */
    int times;     /* for a Repeat: how often its round plays in all */
    int span;      /* for an Until: how many of the cards before it make its round, at most */
    enum event_color event; /* for an Emit, an Await or an Until */
    int id;                 /* given by the plan, and kept through every edit: see CARD_ID_LIMIT */
};

/* A column and a row, from 0 at the top left; or the difference between two of those. */
struct place {
    int x;
    int y;
};

extern const struct card_facts {
    const char *label; /* for its face: "Move", "Wait" */
    const char *name;  /* for a sentence: "Move left", "Wait" */
    const char *help;  /* what it does, in one short sentence */
    struct place step; /* 0, 0 unless it is a Move */
    int beats;         /* 0 if it takes no time, or no set time: see preview.h */
} CARDS[CARD_KIND_COUNT];

/* A card as it is first laid: blocking, and where it matters yellow, playing twice or one card
 * wide. */
struct card card_new(enum card_kind kind);

bool card_is_move(enum card_kind kind);
bool card_has_color(enum card_kind kind);   /* Emit, Await and Until */
bool card_has_round(enum card_kind kind);   /* Repeat and Until, which replay the cards before */
bool card_can_unblock(enum card_kind kind); /* all that have neither */

extern const char *const EVENT_NAMES[]; /* "yellow"; ends with NULL */

/* ---- plan.c: a plan is the cards that the player has laid, a lane for each robot ---- */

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
