/* The first chapter: each can be solved, needs its idea, and has the best possible par. */
#include "support.h"

#include "game/run/check.h"
#include "search.h"

enum {
    FIRST_LEVEL_WITH_DIAGONALS = 10
};

static bool can_be_solved(const struct level *level, unsigned bans) {
    return search_level(level, bans, SEARCH_ANY_LENGTH).found;
}

static void level_1_comes_solved_and_takes_five_seconds(void **state) {
    (void)state;
    struct level level = shipped_level(1);
    assert_true(plan_equals(&level.starting_plan, &level.solution));
    assert_lane(&level.solution, 0, "R W F~ R R R Z R R R R R");
    assert_float_equal(level.par * BEAT_SECONDS, 5, 0);

    struct plan hasty = plan_of("R F~ R R R Z R R R R R");
    assert_string_equal(check_plan(&level, &hasty).headline, "Robot A was caught by a drone");
}

static void later_levels_start_with_cards_that_run_but_fall_short(void **state) {
    (void)state;
    for (int number = 2; number <= CHAPTERS[0].last; number++) {
        struct level level = shipped_level(number);
        struct outcome outcome = check_plan(&level, &level.starting_plan);
        print_message("%d: %s. %s\n", number, outcome.headline, outcome.detail);
        assert_true(outcome.kind == OUTCOME_CRASHED || outcome.kind == OUTCOME_FELL_SHORT);
        assert_true(outcome.beats >= 2);
        assert_true(plan_card_count(&level.starting_plan) < level.allowance.budget);
        assert_same_at_any_pace(&level, &level.starting_plan);
    }
}

/* The search goes beat by beat, so the first plan that it finds is the quickest. */
static void no_plan_beats_par(void **state) {
    (void)state;
    for (int number = 1; number <= CHAPTERS[0].last; number++) {
        struct level level = shipped_level(number);
        struct finding finding = search_level(&level, 0, level.par);
        print_message("%d: %d beats, after %ld states\n", number, finding.beats, finding.states);
        assert_true(finding.found);
        assert_int_equal(finding.beats, level.par);
        if (finding.has_plan) {
            struct problem problem;
            assert_true(plan_is_allowed(&finding.plan, &level.allowance, &problem));
            struct outcome outcome = check_plan(&level, &finding.plan);
            assert_int_equal(outcome.kind, OUTCOME_SOLVED);
            assert_int_equal(outcome.beats, level.par);
        }
    }
}

static void par_never_needs_a_diagonal_before_they_are_taught(void **state) {
    (void)state;
    for (int number = 1; number < FIRST_LEVEL_WITH_DIAGONALS; number++) {
        struct level level = shipped_level(number);
        assert_true(search_level(&level, BAN_DIAGONAL, level.par).found);
    }
}

static void no_level_can_be_solved_without_its_idea(void **state) {
    (void)state;
    const struct {
        int number;
        unsigned ban;
    } ideas[] = {
        {1, BAN_FADE},
        {1, BAN_ZAP},
        {2, BAN_UP_AND_DOWN},
        {3, BAN_ZAP},
        {4, BAN_WAIT},
        {5, BAN_UNBLOCKED_FADE},
        {6, BAN_RENEWED_FADE},
        {7, BAN_REPEAT},
        {8, BAN_WAIT},
        {9, BAN_HOLDING_A_PLATE},
        {10, BAN_DIAGONAL},
        {11, BAN_UP_AND_DOWN},
        {12, BAN_HOLDING_A_PLATE},
    };
    for (size_t i = 0; i < COUNT(ideas); i++) {
        struct level level = shipped_level(ideas[i].number);
        if (can_be_solved(&level, ideas[i].ban)) {
            fail_msg("level %d can be solved without its idea", ideas[i].number);
        }
    }
}

/* It is the other robot that forces the Wait: alone, robot A needs none. */
static void level_8_is_about_the_crossing(void **state) {
    (void)state;
    struct level level = shipped_level(8);
    level.robot_count = level.shifts[0].robot_count = 1;
    assert_true(can_be_solved(&level, BAN_WAIT));
}

/* With any cards at all, Fade among them, there is no way down the corridor past the drone. */
static void level_11_is_about_the_drone(void **state) {
    (void)state;
    struct level level = shipped_level(11);
    level.shifts[0].pads[0] = (struct place){level.shifts[0].width - 2, level.shifts[0].homes[0].y};
    level.allowance.budget = 100;
    assert_false(can_be_solved(&level, BAN_UP_AND_DOWN));
    level.shifts[0].drone_count = 0;
    assert_true(can_be_solved(&level, BAN_UP_AND_DOWN));
}

static void level_12_needs_every_door(void **state) {
    (void)state;
    for (int circuit = 0; circuit < CIRCUIT_COUNT; circuit++) {
        struct level level = shipped_level(12);
        for (int i = 0; i < level.shifts[0].width * level.shifts[0].height; i++) {
            struct tile *tile =
                &level.shifts[0].tiles[i / level.shifts[0].width][i % level.shifts[0].width];
            if (tile->kind == TILE_DOOR && tile->group == circuit) {
                tile->kind = TILE_WALL;
            }
        }
        assert_false(can_be_solved(&level, 0));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(level_1_comes_solved_and_takes_five_seconds),
        cmocka_unit_test(later_levels_start_with_cards_that_run_but_fall_short),
        cmocka_unit_test(no_plan_beats_par),
        cmocka_unit_test(par_never_needs_a_diagonal_before_they_are_taught),
        cmocka_unit_test(no_level_can_be_solved_without_its_idea),
        cmocka_unit_test(level_8_is_about_the_crossing),
        cmocka_unit_test(level_11_is_about_the_drone),
        cmocka_unit_test(level_12_needs_every_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
