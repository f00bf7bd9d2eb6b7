/* The first chapter: each can be solved, and needs its idea. */
#include "support.h"

#include <stdlib.h>

#include "game/run/preview.h"
#include "search/bound.h"
#include "search/explore.h"

enum {
    FIRST_LEVEL_WITH_DIAGONALS = 10
};

#define BIT(kind) (1U << (kind))
#define UP_AND_DOWN (BIT(CARD_UP) | BIT(CARD_DOWN))
#define MOVES (UP_AND_DOWN | BIT(CARD_LEFT) | BIT(CARD_RIGHT))

static bool can_be_solved_without(struct level level, unsigned kinds, unsigned must_block) {
    for (int kind = 0; kind < CARD_KIND_COUNT; kind++) {
        level.allowance.offered[kind] = level.allowance.offered[kind] && !(kinds & BIT(kind));
    }
    return can_be_solved(&level, ANY_BEATS, must_block);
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

static void par_never_needs_a_diagonal_before_they_are_taught(void **state) {
    (void)state;
    for (int number = 1; number < FIRST_LEVEL_WITH_DIAGONALS; number++) {
        struct level level = shipped_level(number);
        assert_true(can_be_solved(&level, level.par, MOVES));
    }
}

static void no_level_can_be_solved_without_its_idea(void **state) {
    (void)state;
    const struct {
        int number;
        unsigned kinds;
        unsigned must_block;
    } ideas[] = {
        {1, BIT(CARD_FADE), 0}, {1, BIT(CARD_ZAP), 0},    {2, UP_AND_DOWN, 0},
        {3, BIT(CARD_ZAP), 0},  {4, BIT(CARD_WAIT), 0},   {5, 0, BIT(CARD_FADE)},
        {6, 0, BIT(CARD_FADE)}, {7, BIT(CARD_REPEAT), 0}, {8, BIT(CARD_WAIT), 0},
        {10, 0, MOVES},         {11, UP_AND_DOWN, 0},
    };
    for (size_t i = 0; i < COUNT(ideas); i++) {
        if (can_be_solved_without(shipped_level(ideas[i].number), ideas[i].kinds,
                                  ideas[i].must_block)) {
            fail_msg("level %d can be solved without its idea", ideas[i].number);
        }
    }
}

/* It is the other robot that forces the Wait: alone, robot A needs none. */
static void level_8_is_about_the_crossing(void **state) {
    (void)state;
    struct level level = shipped_level(8);
    level.robot_count = level.shifts[0].robot_count = 1;
    assert_true(can_be_solved_without(level, BIT(CARD_WAIT), 0));
}

/* With any cards at all, Fade among them, there is no way down the corridor past the drone. */
static void level_11_is_about_the_drone(void **state) {
    (void)state;
    struct level level = shipped_level(11);
    level.shifts[0].pads[0] = (struct place){level.shifts[0].width - 2, level.shifts[0].homes[0].y};
    level.allowance.budget = LANE_MAX_CARDS;
    assert_false(can_be_solved_without(level, UP_AND_DOWN, 0));
    level.shifts[0].drone_count = 0;
    assert_true(can_be_solved_without(level, UP_AND_DOWN, 0));
}

/* With a wall in place of any one door, no steps at all get the robots home in twice the par. */
static void levels_9_and_12_need_every_door(void **state) {
    (void)state;
    const int doors[][2] = {{9, 0}, {12, 0}, {12, 1}, {12, 2}, {12, 3}};
    for (size_t door = 0; door < COUNT(doors); door++) {
        struct level level = shipped_level(doors[door][0]);
        struct shift *shift = &level.shifts[0];
        for (int i = 0; i < shift->width * shift->height; i++) {
            struct tile *tile = &shift->tiles[i / shift->width][i % shift->width];
            if (tile->kind == TILE_DOOR && tile->group == doors[door][1]) {
                tile->kind = TILE_WALL;
            }
        }
        struct problem problem;
        struct room *room = calloc(1, sizeof *room);
        assert_true(room_survey(room, &level, 0, &problem));
        assert_int_equal(bound_on_beats(room, 2 * level.par, 5000000), 2 * level.par);
        free(room);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(level_1_comes_solved_and_takes_five_seconds),
        cmocka_unit_test(later_levels_start_with_cards_that_run_but_fall_short),
        cmocka_unit_test(par_never_needs_a_diagonal_before_they_are_taught),
        cmocka_unit_test(no_level_can_be_solved_without_its_idea),
        cmocka_unit_test(level_8_is_about_the_crossing),
        cmocka_unit_test(level_11_is_about_the_drone),
        cmocka_unit_test(levels_9_and_12_need_every_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
