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
    CARD_KIND_COUNT
};

enum {
    FADE_BEATS = 3,
    REPEAT_MIN_TIMES = 2,
    REPEAT_MAX_TIMES = 4
};

struct card {
    enum card_kind kind;
    bool blocking; /* whether the cards behind it are held until it ends */
    int times;     /* for a Repeat: how often its round plays in all */
    int id;        /* given by the plan, and kept through every edit: see CARD_ID_LIMIT */
};

/* A column and a row, from 0 at the top left; or the difference between two of those. */
struct place {
    int x;
    int y;
};

/* A card as it is first laid: blocking and, if it is a Repeat, playing twice. */
struct card card_new(enum card_kind kind);

const char *card_label(enum card_kind kind); /* for its face: "Move", "Wait" */
const char *card_name(enum card_kind kind);  /* for a sentence: "Move left", "Wait" */
const char *card_help(enum card_kind kind);  /* what it does, in one short sentence */

bool card_is_move(enum card_kind kind);
struct place card_step(enum card_kind kind); /* 0, 0 unless it is a Move */
int card_beats(enum card_kind kind);         /* 0 for Zap and Repeat; see lane_round_beats */

#endif
