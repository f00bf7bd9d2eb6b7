/* lanebots-search: looks for solutions that beat a level's own. See docs/levels.md. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/run/preview.h"
#include "prove.h"
#include "wander.h"

enum {
    EXIT_USAGE = 2,
    THOUSAND = 1000,
    DEFAULT_EFFORT = 2000,
    MAX_EFFORT = 2000000
};

static const char USAGE[] =
    "Usage: lanebots-search FILE [EFFORT [SEED]]  look for better solutions than the level's own\n"
    "       lanebots-search FILE --try CARDS      play cards, such as \"R R / routine x2 = R U\"\n"
    "EFFORT is the thousands of cards to try in each of five searches; the default is 2000.\n";

static void print_plan(const char *field, const struct known *known) {
    printf("// %d beats, %d cards\n", known->score.beats, known->score.cards);
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        char cards[LANE_TEXT_SIZE];
        lane_write(&known->plan.lanes[lane], cards);
        if (cards[0] != '\0') {
            printf("%s %s: %s\n", field, LANE_NAMES[lane], cards);
        }
    }
}

static void print_proof(const char *claim, int cards, int most) {
    if (cards >= most) {
        printf("// Proved: no plan is %s.\n", claim);
    } else {
        printf("// No plan of up to %d cards is %s.\n", cards, claim);
    }
}

static int search(const struct level *level, struct explorer *explorer, long effort,
                  uint64_t seed) {
    struct bests bests;
    const struct known *quickest = &bests.by[MEASURE_BEATS];
    const struct known *shortest = &bests.by[MEASURE_CARDS];
    bests_open(&bests, level);
    wander(explorer, &bests, MEASURE_CARDS, effort, seed);
    wander(explorer, &bests, MEASURE_BEATS, effort, seed);
    int shorter = prove_none_shorter(explorer, &bests, effort);
    int quicker = prove_none_quicker(explorer, &bests, effort);
    int both = prove_none_as_quick_and_shorter(explorer, &bests, effort);
    if (plan_card_count(&quickest->plan) == 0) {
        printf("// No solution was found. There is none of up to %d cards.\n", shorter);
        return EXIT_FAILURE;
    }
    bests_tidy(&bests);
    printf("// %s: par is %d beats and %d cards.\n", level->title, level->par, level->card_par);
    print_proof("quicker", quicker, level->allowance.budget);
    print_proof("shorter", shorter, shortest->score.cards - 1);
    print_plan("solution", quickest);
    if (shortest->score.cards < quickest->score.cards) {
        print_plan("thrifty", shortest);
        print_proof("both quickest and shortest", both, shortest->score.cards);
    }
    return EXIT_SUCCESS;
}

/* Lanes are divided by "/", and the routine follows "=". */
static bool read_plan(struct plan *plan, const char *text, struct problem *problem) {
    struct span robots = span_of(text);
    struct span routine = span_of("");
    span_split(robots, '=', &robots, &routine);
    for (int lane = 0; lane < MAX_LANES; lane++) {
        struct span cards = robots;
        if (lane == MAX_LANES - 1 || !span_split(robots, '/', &cards, &robots)) {
            robots = span_of("");
        }
        if (!plan_read_lane(plan, lane, cards, problem)) {
            return false;
        }
    }
    return plan_read_lane(plan, ROUTINE_LANE, routine, problem);
}

static int try_cards(const struct level *level, const char *text) {
    struct plan plan = {0};
    struct problem problem;
    if (!read_plan(&plan, text, &problem) || !plan_is_allowed(&plan, &level->allowance, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return EXIT_USAGE;
    }
    struct outcome outcome = check_plan(level, &plan);
    if (outcome.kind != OUTCOME_SOLVED) {
        printf("%s. %s\n", outcome.headline, outcome.detail);
        return EXIT_FAILURE;
    }
    printf("Solved in %d beats (par %d) with %d cards (par %d).\n", outcome.beats, level->par,
           plan_card_count(&plan), level->card_par);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    static struct level level;
    struct problem problem;
    int effort = DEFAULT_EFFORT;
    int seed = 1;
    bool is_trial = argc == 4 && strcmp(argv[2], "--try") == 0;
    if (argc < 2 || argc > 4 || argv[1][0] == '-' ||
        (!is_trial && argc > 2 && !span_to_int(span_of(argv[2]), 1, MAX_EFFORT, &effort)) ||
        (!is_trial && argc > 3 && !span_to_int(span_of(argv[3]), 0, INT32_MAX, &seed))) {
        fputs(USAGE, stderr);
        return EXIT_USAGE;
    }
    if (!level_load(&level, argv[1], &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return EXIT_USAGE;
    }
    if (is_trial) {
        return try_cards(&level, argv[3]);
    }
    struct explorer *explorer = explorer_create(&level, &problem);
    if (!explorer) {
        fprintf(stderr, "%s: %s\n", argv[1], problem.text);
        return EXIT_USAGE;
    }
    int status = search(&level, explorer, (long)effort * THOUSAND, (uint64_t)seed);
    explorer_destroy(explorer);
    return status;
}
