/* Replays plans, and keeps the best by each measure. */
#include "bests.h"

#include "game/run/preview.h"

void bests_open(struct bests *bests, const struct level *level) {
    struct known none = {.score = {ANY_BEATS + 1, level->allowance.budget + 1}};
    *bests = (struct bests){level, {none, none}};
    bests_offer(bests, &level->solution);
    bests_offer(bests, &level->thrifty);
}

bool score_is_better(struct score score, struct score than, enum measure measure) {
    if (measure == MEASURE_BEATS) {
        return score.beats != than.beats ? score.beats < than.beats : score.cards < than.cards;
    }
    return score.cards != than.cards ? score.cards < than.cards : score.beats < than.beats;
}

bool bests_offer(struct bests *bests, const struct plan *plan) {
    struct problem unused;
    if (!plan_is_allowed(plan, &bests->level->allowance, &unused)) {
        return false;
    }
    struct outcome outcome = check_plan(bests->level, plan);
    if (outcome.kind != OUTCOME_SOLVED) {
        return false;
    }
    struct score score = {outcome.beats, plan_card_count(plan)};
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (score_is_better(score, bests->by[measure].score, measure)) {
            bests->by[measure] = (struct known){score, *plan};
        }
    }
    return true;
}

static void try_instead(const struct level *level, struct known *known, struct card *card,
                        struct card plainer) {
    struct card old = *card;
    *card = plainer;
    struct outcome outcome = check_plan(level, &known->plan);
    if (!level->allowance.offered[plainer.kind] || outcome.kind != OUTCOME_SOLVED ||
        outcome.beats != known->score.beats) {
        *card = old;
    }
}

static void tidy_lane(const struct level *level, struct known *known, struct lane *lane) {
    for (int index = lane->count - 1; index >= 0; index--) {
        struct card *card = &lane->cards[index];
        struct card plainer = *card;
        plainer.blocking = true;
        if (card->kind == CARD_UNTIL) {
            plainer.span = index - lane_round_start(lane, index);
            plainer.kind = plainer.span == 0 ? CARD_AWAIT : CARD_UNTIL;
        }
        try_instead(level, known, card, plainer);
    }
}

void bests_tidy(struct bests *bests) {
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        for (int lane = 0; lane < PLAN_LANES; lane++) {
            tidy_lane(bests->level, &bests->by[measure], &bests->by[measure].plan.lanes[lane]);
        }
    }
}
