/* Iterative deepening on the number of cards. */
#include "prove.h"

#include "bound.h"
#include "game/run/outcome.h"

enum {
    STEPS_PER_TOKEN = 30 /* for about the same time */
};

/* What a plan must keep within to count, given the bests so far. */
typedef struct score (*goal_fn)(const struct bests *bests);

static int deepen(struct explorer *explorer, struct bests *bests, goal_fn goal, long effort) {
    int cards = 1;
    while (cards <= goal(bests).cards) {
        struct program program = {0};
        struct plan plan;
        enum finding finding =
            explore(explorer, &program, (struct score){goal(bests).beats, cards}, &effort);
        program_to_plan(&program, &plan);
        struct score before = goal(bests);
        if (finding == FOUND_NONE) {
            cards++;
        } else if (finding == FOUND_NO_ANSWER || !bests_offer(bests, &plan) ||
                   !score_is_better(goal(bests), before, MEASURE_BEATS)) {
            break; /* out of effort, or the game's own run does not agree */
        }
    }
    return cards - 1;
}

static struct score quicker(const struct bests *bests) {
    return (struct score){bests->by[MEASURE_BEATS].score.beats - 1, bests->level->allowance.budget};
}

static struct score shorter(const struct bests *bests) {
    return (struct score){ANY_BEATS, bests->by[MEASURE_CARDS].score.cards - 1};
}

static struct score as_quick_and_shorter(const struct bests *bests) {
    struct score quickest = bests->by[MEASURE_BEATS].score;
    return (struct score){quickest.beats, quickest.cards - 1};
}

int prove_none_quicker(struct explorer *explorer, struct bests *bests, long effort) {
    int least = 0;
    int64_t steps = (int64_t)effort * STEPS_PER_TOKEN;
    for (int shift = 0; shift < bests->level->shift_count; shift++) {
        least += bound_on_beats(explorer_room(explorer, shift), RUN_MAX_BEATS, steps);
    }
    if (least >= bests->by[MEASURE_BEATS].score.beats) {
        return bests->level->allowance.budget;
    }
    return deepen(explorer, bests, quicker, effort);
}

int prove_none_shorter(struct explorer *explorer, struct bests *bests, long effort) {
    return deepen(explorer, bests, shorter, effort);
}

int prove_none_as_quick_and_shorter(struct explorer *explorer, struct bests *bests, long effort) {
    return deepen(explorer, bests, as_quick_and_shorter, effort);
}
