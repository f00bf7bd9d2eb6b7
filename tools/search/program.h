/* A plan as the search holds it. A Repeat or an Until comes after the cards that it plays, so here
   each has an opening mark too. A lane can then be played from left to right while it is still
   being written. */
#ifndef SEARCH_PROGRAM_H
#define SEARCH_PROGRAM_H

#include <stdint.h>

#include "game/rules/plan.h"

/* These follow on from the kinds of card. */
enum mark {
    OPEN_REPEAT = CARD_KIND_COUNT,
    OPEN_UNTIL,
    END_OF_LANE
};

struct token {
    uint8_t kind;  /* a card_kind or a mark */
    uint8_t value; /* a Repeat's times, a colour, or else whether the card blocks */
};

struct track {
    struct token tokens[2 * LANE_MAX_CARDS + 1];
    int count;
};

struct program {
    struct track tracks[PLAN_LANES];
};

/* A Repeat or an Until is paid for at its opening mark. */
static inline int token_cost(struct token token) {
    return token.kind != CARD_REPEAT && token.kind != CARD_UNTIL && token.kind != END_OF_LANE;
}

void program_from_plan(struct program *program, const struct plan *plan);
void program_to_plan(const struct program *program, struct plan *plan);

#endif
