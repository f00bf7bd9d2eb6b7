/* Lists the tokens that may come next. */
#include "grammar.h"

#define BIT(kind) (1U << (kind))
#define MOVES (BIT(CARD_LEFT) | BIT(CARD_UP) | BIT(CARD_DOWN) | BIT(CARD_RIGHT))

/* How a lane stands at its end. */
struct ending {
    int cards;
    int repeat_length; /* of the open round, or -1 */
    int until_length;
    int until_color;
    unsigned together;  /* the kinds that start together with the next card */
    bool follows_round; /* or begins the lane, so that an Until here could have no cards */
};

struct listing {
    const struct allowance *allowance;
    struct ending ending;
    struct token *choices;
    int count;
};

static void take_in(struct ending *ending, struct token token) {
    bool can_unblock = token.kind <= CARD_ZAP || token.kind == CARD_ROUTINE;
    bool holds_nothing = token.kind == CARD_ZAP || (can_unblock && !token.value);
    ending->together = holds_nothing ? ending->together | BIT(token.kind) : 0;
    ending->cards += token_cost(token);
    ending->repeat_length += ending->repeat_length >= 0;
    ending->until_length += ending->until_length >= 0;
    if (token.kind < CARD_KIND_COUNT) {
        ending->follows_round = token.kind == CARD_REPEAT || token.kind == CARD_UNTIL;
    }
    if (token.kind == OPEN_REPEAT || token.kind == CARD_REPEAT) {
        ending->repeat_length = token.kind == OPEN_REPEAT ? 0 : -1;
    } else if (token.kind == OPEN_UNTIL || token.kind == CARD_UNTIL) {
        ending->until_length = token.kind == OPEN_UNTIL ? 0 : -1;
        ending->until_color = token.value;
    }
}

static void offer(struct listing *listing, int kind, int value) {
    listing->choices[listing->count++] = (struct token){(uint8_t)kind, (uint8_t)value};
}

/* A last card that does not block is no different from one that does. */
static void offer_endings(struct listing *listing) {
    const struct ending *ending = &listing->ending;
    if (ending->together & ~BIT(CARD_ZAP)) {
        return;
    }
    if (ending->until_length >= 0) {
        bool stands_in_for_await =
            ending->follows_round && !listing->allowance->offered[CARD_AWAIT];
        if (ending->until_length > 0 || stands_in_for_await) {
            offer(listing, CARD_UNTIL, ending->until_color);
        }
    } else if (ending->repeat_length < 0) {
        offer(listing, END_OF_LANE, 0);
    } else {
        for (int times = REPEAT_MIN_TIMES; ending->repeat_length > 0 && times <= REPEAT_MAX_TIMES;
             times++) {
            offer(listing, CARD_REPEAT, times);
        }
    }
}

/* Cards that start together are written in the order of their kinds, but for the one that blocks.
   A Wait adds nothing to a Move or a Fade, and is cheaper than two Moves that cancel. Only a
   Routine that runs beside them can make two Moves the same way anything but a crash. */
static bool can_join(const struct listing *listing, int kind, bool blocks) {
    unsigned together = listing->ending.together;
    bool may_double = kind <= CARD_RIGHT && listing->allowance->offered[CARD_ROUTINE];
    if (((together & BIT(kind)) && !may_double) || (!blocks && together >= BIT(kind + 1))) {
        return false;
    }
    if (kind <= CARD_FADE && (together & BIT(CARD_WAIT))) {
        return false;
    }
    if (kind == CARD_WAIT) {
        return !(together & MOVES);
    }
    if (kind <= CARD_RIGHT) {
        bool cancels = (together & BIT(CARD_RIGHT - kind)) != 0;
        return (together & MOVES) < BIT(kind + 1) &&
               !(cancels && listing->allowance->offered[CARD_WAIT]);
    }
    return true;
}

static void offer_plain_cards(struct listing *listing, int lane) {
    for (int kind = 0; kind < CARD_KIND_COUNT; kind++) {
        bool is_plain = kind <= CARD_ZAP || (kind == CARD_ROUTINE && lane != ROUTINE_LANE);
        if (!is_plain || !listing->allowance->offered[kind]) {
            continue;
        }
        if (can_join(listing, kind, kind != CARD_ZAP)) {
            offer(listing, kind, true);
        }
        if (kind != CARD_ZAP && can_join(listing, kind, false)) {
            offer(listing, kind, false);
        }
    }
}

/* Colours that the board does not use are all alike, so they come into use in order. */
static void offer_colored_cards(struct listing *listing, struct colors colors) {
    const bool *offered = listing->allowance->offered;
    bool may_be_new = offered[CARD_EMIT];
    for (int color = EVENT_YELLOW; color <= listing->allowance->color_count; color++) {
        if (!((colors.of_board | colors.sent | colors.awaited) & BIT(color))) {
            if (!may_be_new) {
                continue;
            }
            may_be_new = false;
        }
        if (offered[CARD_EMIT] && listing->ending.together == 0) {
            offer(listing, CARD_EMIT, color);
        }
        if (offered[CARD_AWAIT]) {
            offer(listing, CARD_AWAIT, color);
        }
        if (offered[CARD_UNTIL] && listing->ending.until_length < 0) {
            offer(listing, OPEN_UNTIL, color);
        }
    }
}

bool grammar_can_open_repeat(const struct track *track) {
    return track->count == 0 || track->tokens[track->count - 1].kind == CARD_REPEAT;
}

int grammar_list_choices(const struct track *track, int lane, const struct allowance *allowance,
                         struct colors colors, bool may_close_only,
                         struct token choices[MAX_CHOICES]) {
    struct listing listing = {
        allowance, {.repeat_length = -1, .until_length = -1, .follows_round = true}, choices, 0};
    const struct ending *ending = &listing.ending;
    for (int i = 0; i < track->count; i++) {
        take_in(&listing.ending, track->tokens[i]);
    }
    offer_endings(&listing);
    if (ending->cards == LANE_MAX_CARDS || ending->until_length == UNTIL_MAX_SPAN ||
        (may_close_only && ending->repeat_length < 0)) {
        return listing.count;
    }
    if (allowance->offered[CARD_REPEAT] && grammar_can_open_repeat(track)) {
        offer(&listing, OPEN_REPEAT, 0);
    }
    offer_plain_cards(&listing, lane);
    offer_colored_cards(&listing, colors);
    return listing.count;
}
