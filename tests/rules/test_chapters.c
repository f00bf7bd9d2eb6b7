/* Every level can be solved, and none after the first chapter can be without its chapter's card.
   test_levels.c goes further for the first chapter. */
#include "support.h"

#include "fewest_cards.h"
#include "game/run/preview.h"
#include "search/prove.h"

enum {
    EVENTS = 1,
    LOOPS,
    ROUTINES,
    PATTERNS
};

static void every_solution_makes_par_on_every_shift_at_any_pace(void **state) {
    (void)state;
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        struct level level = shipped_level(number);
        struct outcome outcome = check_plan(&level, &level.solution);
        print_message("%d: %s. %s\n", number, outcome.headline, outcome.detail);
        assert_int_equal(outcome.kind, OUTCOME_SOLVED);
        assert_int_equal(outcome.beats, level.par);
        assert_same_at_any_pace(&level, &level.solution);
        if (plan_card_count(&level.thrifty) > 0) {
            assert_int_equal(check_plan(&level, &level.thrifty).kind, OUTCOME_SOLVED);
        }
    }
}

static void every_level_fits_the_screen_and_has_its_words(void **state) {
    (void)state;
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        struct level level = shipped_level(number);
        const struct level_chapter *chapter = &CHAPTERS[level_chapter(number)];
        assert_true(chapter->first <= number && number <= chapter->last);
        assert_int_equal(level.shifts[0].width, 15);
        assert_int_equal(level.shifts[0].height, 7);
        assert_true(level.subtitle[0] != '\0');
        assert_true(number == 1 || level.hint_count > 0);
        assert_true(chapter == CHAPTERS || (level.takeaway[0] != '\0' && level.code[0] != '\0'));
    }
}

static void only_a_level_that_introduces_a_card_starts_with_any(void **state) {
    (void)state;
    bool is_known[CARD_KIND_COUNT] = {false};
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        struct level level = shipped_level(number);
        bool introduces = false;
        for (int kind = 0; kind < CARD_KIND_COUNT; kind++) {
            introduces = introduces || (level.allowance.offered[kind] && !is_known[kind]);
            is_known[kind] = is_known[kind] || level.allowance.offered[kind];
        }
        if (number > CHAPTERS[0].last) {
            assert_int_equal(plan_card_count(&level.starting_plan) > 0, introduces);
            assert_int_equal(check_plan(&level, &level.starting_plan).kind, OUTCOME_FELL_SHORT);
        }
    }
}

static void no_level_of_signals_can_be_solved_without_await(void **state) {
    (void)state;
    for (int number = CHAPTERS[EVENTS].first; number <= CHAPTERS[EVENTS].last; number++) {
        struct level level = shipped_level(number);
        assert_false(level.allowance.offered[CARD_UNTIL] || level.allowance.offered[CARD_ROUTINE]);
        level.allowance.offered[CARD_AWAIT] = level.allowance.offered[CARD_EMIT] = false;
        if (can_be_solved(&level, ANY_BEATS, 0)) {
            fail_msg("level %d can be solved without Await", number);
        }
    }
}

static struct place journey(const struct shift *shift, int robot) {
    struct place home = shift->homes[robot];
    return place_add(shift->pads[robot], (struct place){-home.x, -home.y});
}

/* Without an Until, a run that ends has played every Move as often on one shift as on another. So
   each robot ends as far from its home on all of them, however many cards there are. */
static void no_level_of_loops_can_be_solved_without_until(void **state) {
    (void)state;
    for (int number = CHAPTERS[LOOPS].first; number <= CHAPTERS[LOOPS].last; number++) {
        struct level level = shipped_level(number);
        assert_true(level.shift_count > 1);
        assert_false(place_equals(journey(&level.shifts[0], 0), journey(&level.shifts[1], 0)));
    }
}

static void no_level_of_routines_can_be_solved_without_routine(void **state) {
    (void)state;
    for (int number = CHAPTERS[ROUTINES].first; number <= CHAPTERS[ROUTINES].last; number++) {
        struct level level = shipped_level(number);
        assert_false(level.allowance.offered[CARD_REPEAT]);
        int fewest = fewest_cards_without_routine(&level);
        print_message("%d: at least %d cards of %d\n", number, fewest, level.allowance.budget);
        assert_true(fewest > level.allowance.budget);
    }
}

static void the_bound_is_never_above_a_real_solution(void **state) {
    (void)state;
    for (int number = CHAPTERS[EVENTS].first; number <= CHAPTERS[LOOPS].last; number++) {
        struct level level = shipped_level(number);
        assert_true(fewest_cards_without_routine(&level) <= level.card_par);
    }
    struct level corner = level_of("A.....\n#####.\n#####a");
    assert_int_equal(fewest_cards_without_routine(&corner), 4); /* R until D D */
}

static bool has_card(const struct plan *plan, enum card_kind kind) {
    for (const struct lane *lane = plan->lanes; lane < plan->lanes + PLAN_LANES; lane++) {
        for (int index = 0; index < lane->count; index++) {
            if (lane->cards[index].kind == kind) {
                return true;
            }
        }
    }
    return false;
}

static void the_hints_of_each_pattern_lead_to_a_repeat_with_an_emit_and_an_await(void **state) {
    (void)state;
    const char *hinted[] = {
        "R until-yellow await-green R x3 R R / await-pink await-pink D emit-green W U x3 D D",
        "R R R emit-yellow until-yellow-4 D W x4 / await-yellow W R R x3",
        "R until-yellow await-green x3 R / R until-pink await-green x3 R / F F R R R emit-green x3",
        "routine until-green R R x4 / await-green R R x4 = W W emit-green until-yellow-3",
        ("R until-yellow U x4 / routine await-yellow x2 / await-yellow W routine "
         "= R until-yellow L until-pink emit-yellow"),
        ("routine until-green F~ R until-pink x4 / D await-pink x4 R "
         "= W U emit-green until-yellow-3 D emit-green"),
    };
    for (size_t i = 0; i < COUNT(hinted); i++) {
        struct level level = shipped_level(CHAPTERS[PATTERNS].first + (int)i);
        struct plan plan = plan_of(hinted[i]);
        struct problem problem;
        assert_true(has_card(&plan, CARD_REPEAT) && has_card(&plan, CARD_EMIT) &&
                    has_card(&plan, CARD_AWAIT));
        assert_true(plan_is_allowed(&plan, &level.allowance, &problem));
        assert_int_equal(check_plan(&level, &plan).kind, OUTCOME_SOLVED);
    }
}

static void every_pattern_offers_every_card_and_has_two_best_answers(void **state) {
    (void)state;
    for (int number = CHAPTERS[PATTERNS].first; number <= CHAPTERS[PATTERNS].last; number++) {
        struct level level = shipped_level(number);
        for (int kind = 0; kind < CARD_KIND_COUNT; kind++) {
            assert_true(level.allowance.offered[kind]);
        }
        assert_true(plan_card_count(&level.thrifty) < plan_card_count(&level.solution));
        assert_true(check_plan(&level, &level.thrifty).beats > level.par);
    }
}

/* docs/levels.md has the whole table, and the proofs that take too long to be made here. */
static void the_pars_that_are_quick_to_prove_cannot_be_beaten(void **state) {
    (void)state;
    const int beats[] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14,
                         15, 16, 17, 18, 19, 20, 22, 23, 24, 25, 27, 28, 32, 35};
    const int cards[] = {1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 13, 15, 16, 17, 19, 20, 22, 25, 28};
    for (size_t i = 0; i < COUNT(beats) + COUNT(cards); i++) {
        bool is_for_beats = i < COUNT(beats);
        struct level level = shipped_level(is_for_beats ? beats[i] : cards[i - COUNT(beats)]);
        struct problem problem;
        struct bests bests;
        struct explorer *explorer = explorer_create(&level, &problem);
        print_message("%s\n", level.title);
        bests_open(&bests, &level);
        if (is_for_beats) {
            assert_int_equal(prove_none_quicker(explorer, &bests, 2000000), level.allowance.budget);
            assert_int_equal(bests.by[MEASURE_BEATS].score.beats, level.par);
        } else {
            assert_int_equal(prove_none_shorter(explorer, &bests, 1000000), level.card_par - 1);
        }
        explorer_destroy(explorer);
    }
}

/* The plan that comes to mind first must fail, and in the way that points to the level's idea. */
static void the_tempting_plans_fail(void **state) {
    (void)state;
    const struct {
        int number;
        const char *cards;
        const char *headline;
    } plans[] = {
        {14, "R await-yellow R R / R R R R emit-yellow await-yellow R",
         "Robot A was caught in a closing door"},
        {15, "await-yellow R R R R D D R", "Robot A hit a blinking beam"},
        {16, "R await-yellow R R await-pink R R R R", "Robot A was caught as the beam lit"},
        {17, "await-yellow await-yellow R R R U await-yellow D", "Robot A was caught by a drone"},
        {18, "await-yellow R R emit-pink await-green R R / R R R R R R R emit-green await-pink R R",
         "Robot B would wait for ever"},
        {20, "R until-yellow", "Robot A bumped into a crate"},
        {21, "R until-yellow / L until-yellow / D until-yellow",
         "Robots A and B are not on their pads"},
        {22, "R until-yellow / R until-yellow", "Robot A is not on its pad"},
        {23, "D R until-yellow L U", "Robot A was caught by a drone"},
        {24, "R until-yellow D D R until-pink / R until-yellow L until-pink",
         "Robot A is not on its pad"},
        {27, "routine until-pink = R until-yellow D until-yellow R until-yellow U until-yellow",
         "Robot A bumped into a wall"},
        {28, "R D until-yellow-2 R until-pink R", "Robot A bumped into a wall"},
        {29, "routine U / D routine D / U routine = await-yellow R R R U await-pink F~ D R R R",
         "Robot B ran into robot A"},
        {30,
         "routine D routine U until-pink-4 / await-yellow routine U routine D until-green-4 "
         "= Z R until-yellow-2 await-yellow",
         "Robot A would wait for ever"},
        {31, "R until-yellow await-green x3 R x3 / await-pink D emit-green W U x3 D D",
         "Robot B was caught by a drone"},
        {32, "R until-yellow D W x4 / await-yellow W R R x3", "Robot A bumped into a wall"},
        {33,
         "R until-yellow await-green x3 R / R until-pink await-green x3 R / await-yellow "
         "await-pink R R R emit-green x3",
         "Robot C would wait for ever"},
        {34, "await-yellow R R x4 / await-yellow R R x4", "Robot A was caught by a drone"},
        {35,
         "R until-yellow U x4 / routine x2 / await-yellow W routine = R until-yellow L until-pink "
         "emit-yellow",
         "Robot B bumped into a wall"},
        {36, "W U until-yellow-2 D F~ R until-pink x4 / D await-pink x4 R",
         "Robot A bumped into a wall"},
    };
    for (size_t i = 0; i < COUNT(plans); i++) {
        struct level level = shipped_level(plans[i].number);
        struct plan plan = plan_of(plans[i].cards);
        assert_string_equal(check_plan(&level, &plan).headline, plans[i].headline);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solution_makes_par_on_every_shift_at_any_pace),
        cmocka_unit_test(every_level_fits_the_screen_and_has_its_words),
        cmocka_unit_test(only_a_level_that_introduces_a_card_starts_with_any),
        cmocka_unit_test(no_level_of_signals_can_be_solved_without_await),
        cmocka_unit_test(no_level_of_loops_can_be_solved_without_until),
        cmocka_unit_test(no_level_of_routines_can_be_solved_without_routine),
        cmocka_unit_test(the_bound_is_never_above_a_real_solution),
        cmocka_unit_test(the_hints_of_each_pattern_lead_to_a_repeat_with_an_emit_and_an_await),
        cmocka_unit_test(every_pattern_offers_every_card_and_has_two_best_answers),
        cmocka_unit_test(the_pars_that_are_quick_to_prove_cannot_be_beaten),
        cmocka_unit_test(the_tempting_plans_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
