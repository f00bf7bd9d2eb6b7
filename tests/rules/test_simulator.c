/* The search's simulator and explorer, held against the game's own run. */
#include "support.h"

#include <stdlib.h>

#include "game/run/preview.h"
#include "search/prove.h"
#include "search/wander.h"

/* Roomy, so that random cards last a while, and with one of everything. */
static const char PLAYGROUND[] = "...u.....v..\n"
                                 ".A..x..1..a.\n"
                                 "..p...P.....\n"
                                 ".B..w..|..b.\n"
                                 "....x.......\n"
                                 "blink 1: *..\n"
                                 "emit yellow: 1 a\n"
                                 "emit pink: p\n"
                                 "drone: 12,1 12,5";

static int trials(int usual) {
    const char *factor = getenv("SIMULATOR_TRIALS");
    return factor ? usual * (int)strtol(factor, NULL, 10) : usual;
}

static void print_plan(const struct plan *plan) {
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        char cards[LANE_TEXT_SIZE];
        lane_write(&plan->lanes[lane], cards);
        print_message("%s: %s\n", LANE_NAMES[lane], cards);
    }
}

/* Returns whether the plan solves the level. */
static bool assert_agree(const struct level *level, const struct explorer *explorer,
                         const struct plan *plan) {
    struct program program;
    program_from_plan(&program, plan);
    int beats = 0;
    bool is_solved = true;
    for (int shift = 0; shift < level->shift_count; shift++) {
        struct simulation simulation;
        simulation_start(&simulation, explorer_room(explorer, shift));
        simulation_play(&simulation, explorer_room(explorer, shift), &program, RUN_MAX_BEATS);
        if (simulation.status == STATUS_TOO_INTRICATE) {
            return false;
        }
        is_solved = is_solved && simulation.status == STATUS_SOLVED;
        beats += simulation.beats;
    }
    struct outcome outcome = check_plan(level, plan);
    if (is_solved != (outcome.kind == OUTCOME_SOLVED) || (is_solved && beats != outcome.beats)) {
        print_plan(plan);
        fail_msg("%s: simulated as %s in %d beats, but: %s. %s", level->title,
                 is_solved ? "solved" : "failed", beats, outcome.headline, outcome.detail);
    }
    return is_solved;
}

/* Random cards solve nothing, so this edits solutions at random, and goes on from each edit that
   still solves the level. They soon fill up with every kind of card. */
static int compare_on_edits(struct level *level, struct plan solution, int count, uint64_t seed) {
    struct problem problem;
    level->allowance.budget = plan_card_count(&solution) + 12;
    level->allowance.color_count = EVENT_COLOR_END - 1;
    for (int kind = 0; kind < CARD_KIND_COUNT; kind++) {
        level->allowance.offered[kind] = true;
    }
    struct explorer *explorer = explorer_create(level, &problem);
    assert_non_null(explorer);
    int solved = 0;
    for (int i = 0; i < count; i++) {
        struct plan plan = solution;
        wander_edit(&plan, &level->allowance, &seed);
        if (plan_is_allowed(&plan, &level->allowance, &problem) &&
            assert_agree(level, explorer, &plan)) {
            solution = plan;
            solved++;
        }
    }
    explorer_destroy(explorer);
    return solved;
}

static void the_simulator_agrees_with_the_run_on_every_level(void **state) {
    (void)state;
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        struct level level = shipped_level(number);
        assert_true(compare_on_edits(&level, level.solution, trials(100), (uint64_t)number) > 0);
    }
}

static void the_simulator_agrees_with_the_run_in_a_playground(void **state) {
    (void)state;
    struct level level = level_of(PLAYGROUND);
    struct plan solution =
        plan_of("U routine routine routine D / D routine routine routine U = Z R x3");
    assert_true(compare_on_edits(&level, solution, trials(3000), 1) > 300);
}

/* Plays every string of cards that begins with those in the plan. */
static void play_every_plan(struct bests *bests, struct plan *plan, const struct lane *deck) {
    struct lane *lane = &plan->lanes[0];
    bests_offer(bests, plan);
    for (int i = 0; lane->count < bests->level->allowance.budget && i < deck->count; i++) {
        lane->cards[lane->count++] = deck->cards[i];
        play_every_plan(bests, plan, deck);
        lane->count--;
    }
}

static void the_explorer_finds_what_playing_every_plan_does(void **state) {
    (void)state;
    const char *rooms[] = {
        "A....a",
        "A..\n..a",
        "Axxa",
        "A||a",
        "A.!a\nblink: ***..",
        "A!.a\nblink: ****..\nemit yellow: !",
        "A......a\nemit yellow: a",
        "A.u\n##.\n##a",
        "Ax|.a",
    };
    struct plan deck = plan_of("R R~ D~ W F F~ Z x2 x4 await-yellow until-yellow until-yellow-2");
    for (size_t i = 0; i < COUNT(rooms); i++) {
        struct level level = level_of(rooms[i]);
        struct bests played;
        struct bests explored;
        struct problem problem;
        struct plan plan = {0};
        level.allowance.budget = 3;
        bests_open(&played, &level);
        play_every_plan(&played, &plan, &deck.lanes[0]);

        struct explorer *explorer = explorer_create(&level, &problem);
        bests_open(&explored, &level);
        assert_int_equal(prove_none_quicker(explorer, &explored, 1000000), 3);
        prove_none_shorter(explorer, &explored, 1000000);
        explorer_destroy(explorer);
        /* The explorer has more cards than the deck, so it may do better. */
        assert_true(explored.by[MEASURE_BEATS].score.beats <= played.by[MEASURE_BEATS].score.beats);
        assert_true(explored.by[MEASURE_CARDS].score.cards <= played.by[MEASURE_CARDS].score.cards);
    }
}

/* A proof is worth nothing if the explorer's short cuts can pass over a solution. So it is given
   the beginning of each lane of a known one, and must find a way to finish that is as good. */
static void the_explorer_can_finish_every_solution(void **state) {
    (void)state;
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        struct level level = shipped_level(number);
        struct problem problem;
        struct explorer *explorer = explorer_create(&level, &problem);
        struct score limits = {level.par, plan_card_count(&level.solution)};
        for (int lane = 0; lane < PLAN_LANES; lane++) {
            struct program program;
            long effort = 200000;
            program_from_plan(&program, &level.solution);
            program.tracks[lane].count = 0;
            if (explore(explorer, &program, limits, &effort) == FOUND_NONE) {
                fail_msg("level %d, lane %s", number, LANE_NAMES[lane]);
            }
        }
        explorer_destroy(explorer);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simulator_agrees_with_the_run_on_every_level),
        cmocka_unit_test(the_simulator_agrees_with_the_run_in_a_playground),
        cmocka_unit_test(the_explorer_finds_what_playing_every_plan_does),
        cmocka_unit_test(the_explorer_can_finish_every_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
