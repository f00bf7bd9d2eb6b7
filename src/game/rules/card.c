/* What each kind of card is called, and what it does. */
#include "game/rules/plan.h"

const struct card_facts CARDS[CARD_KIND_COUNT] = {
    [CARD_LEFT] = {"Move", "Move left", "One tile left, in one beat.", {-1, 0}, 1},
    [CARD_UP] = {"Move", "Move up", "One tile up, in one beat.", {0, -1}, 1},
    [CARD_DOWN] = {"Move", "Move down", "One tile down, in one beat.", {0, 1}, 1},
    [CARD_RIGHT] = {"Move", "Move right", "One tile right, in one beat.", {1, 0}, 1},
    [CARD_WAIT] = {"Wait", "Wait", "Stand still for one beat.", {0, 0}, 1},
    [CARD_FADE] = {"Fade", "Fade", "Pass through beams for three beats.", {0, 0}, FADE_BEATS},
    [CARD_ZAP] = {"Zap", "Zap", "Clear the crates on all four sides, in no time.", {0, 0}, 0},
    [CARD_REPEAT] = {"Repeat", "Repeat", "Replay the cards since the last Repeat.", {0, 0}, 0},
    [CARD_EMIT] = {"Emit", "Emit", "Call out a colour, in no time.", {0, 0}, 0},
    [CARD_AWAIT] = {"Await", "Await", "Hold the lane until its colour is emitted.", {0, 0}, 0},
    [CARD_UNTIL] =
        {"Until", "Until", "Replay the cards before it until its colour comes.", {0, 0}, 0},
    [CARD_ROUTINE] = {"Routine", "Routine", "Play the routine lane, as one card.", {0, 0}, 0},
};

struct card card_new(enum card_kind kind) {
    return (struct card){
        .kind = kind,
        .blocking = true,
        .times = kind == CARD_REPEAT ? REPEAT_MIN_TIMES : 0,
        .span = kind == CARD_UNTIL ? 1 : 0,
        .event = card_has_color(kind) ? EVENT_YELLOW : EVENT_NONE,
    };
}

bool card_is_move(enum card_kind kind) {
    return CARDS[kind].step.x != 0 || CARDS[kind].step.y != 0;
}

bool card_has_color(enum card_kind kind) {
    return kind == CARD_EMIT || kind == CARD_AWAIT || kind == CARD_UNTIL;
}

bool card_has_round(enum card_kind kind) {
    return kind == CARD_REPEAT || kind == CARD_UNTIL;
}

bool card_can_unblock(enum card_kind kind) {
    return !card_has_color(kind) && !card_has_round(kind);
}

const char *const EVENT_NAMES[] = {"no colour", "yellow", "pink", "green", NULL};
