/* A card: one instruction for a robot. This is plain data; run.h turns it into an action. */
#ifndef RULES_CARD_H
#define RULES_CARD_H

#include <stdbool.h>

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

#endif
