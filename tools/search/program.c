/* Turns plans into programs, and back. */
#include "program.h"

static void add(struct track *track, int kind, int value) {
    track->tokens[track->count++] = (struct token){(uint8_t)kind, (uint8_t)value};
}

static int value_of(const struct card *card) {
    if (card->kind == CARD_REPEAT) {
        return card->times;
    }
    return card_has_color(card->kind) ? (int)card->event : card->blocking;
}

static void track_from_lane(struct track *track, const struct lane *lane) {
    bool opens_repeat[LANE_MAX_CARDS] = {false};
    enum event_color opens_until[LANE_MAX_CARDS] = {EVENT_NONE};
    for (int index = 0; index < lane->count; index++) {
        if (lane->cards[index].kind == CARD_REPEAT) {
            opens_repeat[lane_round_start(lane, index)] = true;
        } else if (lane->cards[index].kind == CARD_UNTIL) {
            opens_until[lane_round_start(lane, index)] = lane->cards[index].event;
        }
    }
    track->count = 0;
    for (int index = 0; index < lane->count; index++) {
        if (opens_repeat[index]) {
            add(track, OPEN_REPEAT, 0);
        }
        if (opens_until[index] != EVENT_NONE) {
            add(track, OPEN_UNTIL, (int)opens_until[index]);
        }
        add(track, (int)lane->cards[index].kind, value_of(&lane->cards[index]));
    }
    add(track, END_OF_LANE, 0);
}

void program_from_plan(struct program *program, const struct plan *plan) {
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        track_from_lane(&program->tracks[lane], &plan->lanes[lane]);
    }
}

static struct card card_of(struct token token, int span) {
    struct card card = card_new((enum card_kind)token.kind);
    if (card.kind == CARD_REPEAT) {
        card.times = token.value;
    } else if (card_has_color(card.kind)) {
        card.event = (enum event_color)token.value;
    } else {
        card.blocking = token.value != 0;
    }
    if (card.kind == CARD_UNTIL && span > 1) {
        card.span = span;
    }
    return card;
}

void program_to_plan(const struct program *program, struct plan *plan) {
    *plan = (struct plan){0};
    for (int index = 0; index < PLAN_LANES; index++) {
        const struct track *track = &program->tracks[index];
        struct lane *lane = &plan->lanes[index];
        int round_start = 0;
        for (int i = 0; i < track->count && lane->count < LANE_MAX_CARDS; i++) {
            if (track->tokens[i].kind == OPEN_UNTIL) {
                round_start = lane->count;
            } else if (track->tokens[i].kind < CARD_KIND_COUNT) {
                struct card card =
                    plan_adopt(plan, card_of(track->tokens[i], lane->count - round_start));
                lane->cards[lane->count++] = card;
            }
        }
    }
}
