/* Each lesson does what its text says, judged by what it puts on the stage. */
#include "rehearsal.h"

#define assert_near(value, wanted) assert_float_equal(value, wanted, 0.01f)

static void assert_ink(struct actor actor, struct ink ink) {
    for (int i = 0; i < 3; i++) {
        assert_near(actor.ink.rgb[i], ink.rgb[i]);
    }
}

static void lesson_1_both_menus_do_the_same(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 1);
    const struct actor *buttons = play.stage.buttons.all; /* by hand, by action, by hand, ... */
    for (int tenth = 1; tenth <= 40; tenth++) {
        rehearsal_play(&play, 0.1, 1000);
        for (int i = 0; i < 6; i += 2) {
            assert_float_equal(buttons[i].x, buttons[i + 1].x, 4);
            assert_float_equal(buttons[i].alpha, buttons[i + 1].alpha, 0.02f);
        }
        if (tenth == 20) {
            assert_true(buttons[5].x == 400 && buttons[5].alpha == 1);
        }
    }
    assert_true(act_is_finished(play.list) && buttons[5].alpha == 0);
    rehearsal_end(&play);
}

static void lesson_2_only_the_textbook_list_loses_time_on_long_frames(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 2);
    const struct actor *robots = play.stage.robots.all;
    rehearsal_play(&play, 2.4, 60); /* six steps' worth */
    assert_float_equal(robots[0].x, 350, 13);
    assert_near(robots[1].x, 250);
    assert_near(robots[2].x, 350);
    rehearsal_play(&play, 2.6, 60);
    for (int i = 0; i < 3; i++) {
        assert_near(robots[i].x, 450);
    }
    rehearsal_end(&play);
}

static void lesson_3_the_hooks_run_when_it_says(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 3);
    rehearsal_play(&play, 0.9, 60);
    assert_printed(&play, "startup: 0|update: 0|shutdown: 0|");
    rehearsal_play(&play, 0.6, 60);
    assert_printed(&play, "startup: 1|update: 31|shutdown: 0|");
    rehearsal_play(&play, 6, 60);
    assert_printed(&play, "shutdown: 1|");
    assert_near(play.stage.robots.all[0].x, play.stage.dots.all[0].x);
    assert_ink(play.stage.robots.all[0], INK_GREEN);
    assert_true(play.stage.dots.all[0].alpha == 0 && act_is_finished(play.list));
    rehearsal_end(&play);
}

static void lesson_4_our_actions_match_the_ready_made_ones(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 4);
    const struct actor *robot = &play.stage.robots.all[0];
    rehearsal_play(&play, 0.5, 10);
    struct actor going = *robot;
    assert_near(going.x, 80 + 340 * 0.0625f);
    assert_near(going.scale, 1.25f);
    rehearsal_play(&play, 1.5, 10);
    assert_true(robot->x == 420 && robot->scale == 2);
    assert_ink(*robot, INK_LILAC);
    rehearsal_play(&play, 0.6 + 1.5, 10);
    assert_near(robot->x, going.x);
    assert_near(robot->scale, going.scale);
    assert_ink(*robot, going.ink);
    rehearsal_end(&play);
}

static void lesson_5_the_crate_takes_its_endless_action_with_it(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 5);
    rehearsal_play(&play, 1.5, 60);
    assert_printed(&play, "score: 0|sparks alive: 0|");
    assert_int_equal(play.stage.boxes.count, 1);
    rehearsal_play(&play, 0.1, 60); /* the very frame in which the walk ends */
    assert_printed(&play, "score: 100|sparks alive: 12|");
    rehearsal_play(&play, 2.4, 60);
    assert_printed(&play, "score: 100|sparks alive: 0|");
    assert_int_equal(play.stage.boxes.count, 0);
    assert_true(act_is_finished(play.list));
    rehearsal_end(&play);
}

static void lesson_6_blocking_alone_decides_the_order(void **state) {
    (void)state;
    /* x, scale and alpha of each robot, after two seconds and after four. */
    const float wanted[2][3][3] = {{{430, 1, 1}, {430, 1.4f, 0.25f}, {430, 1.4f, 1}},
                                   {{430, 1.4f, 1}, {430, 1.4f, 0.25f}, {430, 1.4f, 0.25f}}};
    struct rehearsal play;
    rehearsal_begin(&play, 6);
    for (int moment = 0; moment < 2; moment++) {
        rehearsal_play(&play, 2, 60);
        for (int lane = 0; lane < 3; lane++) {
            struct actor robot = play.stage.robots.all[lane];
            assert_near(robot.x, wanted[moment][lane][0]);
            assert_near(robot.scale, wanted[moment][lane][1]);
            assert_near(robot.alpha, wanted[moment][lane][2]);
        }
    }
    rehearsal_end(&play);
}

static void lesson_7_each_step_waits_for_the_slowest_part_of_the_last(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 7);
    const struct actor *buttons = play.stage.buttons.all;
    rehearsal_play(&play, 1, 10);
    assert_near(play.stage.titles.all[0].alpha, 0.5f);
    rehearsal_play(&play, 1, 10);
    assert_true(play.stage.titles.all[0].y == 90 && buttons[0].y == 320);
    rehearsal_play(&play, 0.1, 10);
    assert_true(buttons[0].y < buttons[1].y && buttons[1].y < buttons[2].y && buttons[2].y < 320);
    rehearsal_play(&play, 1.1, 10);
    assert_true(buttons[2].y == 190 && buttons[0].scale == 1);
    rehearsal_play(&play, 0.3, 10);
    assert_near(buttons[0].scale, 1.12f);
    rehearsal_end(&play);
}

static void lesson_8_a_trip_is_completed_or_cancelled_and_always_finished(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 8);
    rehearsal_play(&play, 1, 60);
    rehearsal_press(&play, 0);
    rehearsal_play(&play, 9, 60);
    assert_near(play.stage.robots.all[0].x, 155);
    rehearsal_press(&play, 0);
    rehearsal_press(&play, 1);
    rehearsal_press(&play, 1); /* on a finished action, neither does anything */
    rehearsal_press(&play, 0);
    rehearsal_play(&play, 1, 60);
    assert_near(play.stage.robots.all[0].x, 155);
    assert_printed(&play, "STARTED|1|PAUSED|1|RESUMED|1|COMPLETED|0|CANCELLED|1|FINISHED|1|");
    rehearsal_play(&play, 5, 60);
    assert_printed(&play, "STARTED|2|PAUSED|1|RESUMED|1|COMPLETED|1|CANCELLED|1|FINISHED|2|");
    rehearsal_end(&play);
}

static void lesson_9_every_curve_is_plotted_in_a_place_of_its_own(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 9);
    const struct points *curves = play.stage.curves;
    assert_int_equal(play.stage.curve_count, ACT_EASING_COUNT + 2);
    for (int i = 0; i < play.stage.curve_count; i++) {
        act_point start = curves[i].all[0];
        float height = start.y - curves[i].all[curves[i].count - 1].y;
        assert_near(height, 32);
        if (i < ACT_EASING_COUNT) {
            assert_near((start.y - curves[i].all[10].y) / height,
                        act_easing_at((act_easing)i, 0.25f));
        }
        for (int other = 0; other < i; other++) {
            assert_true(start.x != curves[other].all[0].x || start.y != curves[other].all[0].y);
        }
    }
    rehearsal_play(&play, 1.5, 60);
    assert_printed(&play, "|out_back|");
    assert_true(play.stage.robots.all[0].x > 410); /* it overshoots */
    rehearsal_press(&play, 0);
    assert_printed(&play, "|in_out_back|");
    rehearsal_press(&play, 1);
    rehearsal_play(&play, 0.5, 60);
    assert_near(play.stage.robots.all[0].x, 410);
    rehearsal_end(&play);
}

static const char *first_child_name(act list) {
    return act_inspect(act_first_child(list)).name;
}

static void lesson_10_a_state_takes_its_animations_with_it(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 10);
    rehearsal_play(&play, 1, 60);
    assert_string_equal(first_child_name(play.list), "patrol");
    rehearsal_press(&play, 0);
    rehearsal_play(&play, 1, 60);
    assert_string_equal(first_child_name(play.list), "alert");
    assert_float_equal(play.stage.robots.all[0].x, 187, 1); /* where the patrol left off */
    rehearsal_play(&play, 1, 60);
    assert_string_equal(first_child_name(play.list), "search");
    assert_near(play.stage.robots.all[0].x, 380);
    rehearsal_play(&play, 20, 60);
    assert_string_equal(first_child_name(play.list), "patrol");
    assert_int_equal(act_inspect(play.list).children, 1);
    rehearsal_end(&play);
}

static void lesson_11_a_dialog_holds_the_cutscene_and_a_skip_loses_nothing(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 11);
    const struct actor *robot = &play.stage.robots.all[0];
    rehearsal_play(&play, 2, 60);
    float held_at = robot->x;
    rehearsal_press(&play, 0);
    rehearsal_play(&play, 3.2, 60);
    assert_near(robot->x, held_at);
    rehearsal_play(&play, 0.3, 60); /* it has timed out */
    assert_true(robot->x > held_at);

    held_at = robot->x;
    rehearsal_press(&play, 0);
    rehearsal_play(&play, 0.5, 60);
    rehearsal_press(&play, 0);
    rehearsal_play(&play, 0.3, 60); /* it was dismissed */
    assert_true(robot->x > held_at);

    assert_printed(&play, "coins: 1 of 4|");
    rehearsal_press(&play, 1);
    assert_printed(&play, "coins: 4 of 4|");
    assert_near(robot->x, 440);
    rehearsal_end(&play);
}

static void lesson_12_every_dot_has_one_list_for_ever(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 12);
    for (int i = 0; i < 9; i++) {
        rehearsal_press(&play, 1);
    }
    rehearsal_play(&play, 30, 10);
    assert_printed(&play, "100 lists|");
    assert_int_equal(act_inspect(play.list).children, 100);
    for (int i = 0; i < 9; i++) {
        rehearsal_press(&play, 0);
    }
    act_point last_dot = play.stage.crowd.all[99999];
    rehearsal_play(&play, 3, 1);
    assert_int_equal(play.stage.crowd.count, 100000);
    assert_int_equal(act_inspect(play.list).children, 100000);
    assert_true(play.stage.crowd.all[99999].x != last_dot.x);
    for (size_t i = 0; i < play.stage.crowd.count; i++) {
        act_point dot = play.stage.crowd.all[i];
        assert_true(dot.x > 0 && dot.x < STAGE_WIDTH && dot.y > 0 && dot.y < STAGE_HEIGHT);
    }
    rehearsal_end(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lesson_1_both_menus_do_the_same),
        cmocka_unit_test(lesson_2_only_the_textbook_list_loses_time_on_long_frames),
        cmocka_unit_test(lesson_3_the_hooks_run_when_it_says),
        cmocka_unit_test(lesson_4_our_actions_match_the_ready_made_ones),
        cmocka_unit_test(lesson_5_the_crate_takes_its_endless_action_with_it),
        cmocka_unit_test(lesson_6_blocking_alone_decides_the_order),
        cmocka_unit_test(lesson_7_each_step_waits_for_the_slowest_part_of_the_last),
        cmocka_unit_test(lesson_8_a_trip_is_completed_or_cancelled_and_always_finished),
        cmocka_unit_test(lesson_9_every_curve_is_plotted_in_a_place_of_its_own),
        cmocka_unit_test(lesson_10_a_state_takes_its_animations_with_it),
        cmocka_unit_test(lesson_11_a_dialog_holds_the_cutscene_and_a_skip_loses_nothing),
        cmocka_unit_test(lesson_12_every_dot_has_one_list_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
