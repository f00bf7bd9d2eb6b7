/* Each lesson does what its text says, judged by what it draws. */
#include "rehearsal.h"

#include <math.h>

static void lesson_1_both_menus_do_the_same(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 1);
    const struct actor *buttons = play.sketch.buttons.all; /* three by hand, then three by action */
    for (int tenth = 1; tenth <= 40; tenth++) {
        rehearsal_play(&play, 0.1, 1000);
        for (int i = 0; i < 3; i++) {
            assert_float_equal(buttons[i].x, buttons[i + 3].x, 4);
            assert_float_equal(buttons[i].alpha, buttons[i + 3].alpha, 0.02f);
        }
        if (tenth == 20) {
            assert_true(buttons[5].x == 400 && buttons[5].alpha == 1);
        }
    }
    assert_true(act_is_finished(play.run.list) && buttons[5].alpha == 0);
    rehearsal_end(&play);
}

static void lesson_2_only_the_textbook_list_loses_time_on_long_frames(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 2);
    const struct actor *robots = play.sketch.robots.all;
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
    assert_near(play.sketch.robots.all[0].x, play.sketch.dots.all[0].x);
    assert_ink(play.sketch.robots.all[0], INK_GREEN);
    assert_true(play.sketch.dots.all[0].alpha == 0 && act_is_finished(play.run.list));
    rehearsal_end(&play);
}

static void lesson_4_our_actions_match_the_ready_made_ones(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 4);
    const struct actor *robot = &play.sketch.robots.all[0];
    rehearsal_play(&play, 0.5, 10);
    struct actor going = *robot;
    assert_near(going.x, 80 + 340 * 0.25f);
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
    assert_int_equal(play.sketch.boxes.count, 1);
    rehearsal_play(&play, 0.1, 60); /* the very frame in which the walk ends */
    assert_printed(&play, "score: 100|sparks alive: 12|");
    rehearsal_play(&play, 2.4, 60);
    assert_printed(&play, "score: 100|sparks alive: 0|");
    assert_int_equal(play.sketch.boxes.count, 0);
    assert_true(act_is_finished(play.run.list));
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
            struct actor robot = play.sketch.robots.all[lane];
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
    const struct actor *buttons = play.sketch.buttons.all;
    rehearsal_play(&play, 1, 10);
    assert_near(play.sketch.titles.all[0].alpha, 0.5f);
    rehearsal_play(&play, 1, 10);
    assert_true(play.sketch.titles.all[0].y == 90 && buttons[0].y == 320);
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
    rehearsal_press(&play, "Pause/resume");
    rehearsal_play(&play, 9, 60);
    assert_near(play.sketch.robots.all[0].x, 155);
    rehearsal_press(&play, "Pause/resume");
    rehearsal_press(&play, "Cancel");
    rehearsal_press(&play, "Cancel"); /* on a finished action, neither does anything */
    rehearsal_press(&play, "Pause/resume");
    rehearsal_play(&play, 1, 60);
    assert_near(play.sketch.robots.all[0].x, 155);
    assert_printed(&play, "started|1|paused|1|resumed|1|completed|0|cancelled|1|finished|1|");
    rehearsal_play(&play, 5, 60);
    assert_printed(&play, "started|2|paused|1|resumed|1|completed|1|cancelled|1|finished|2|");
    rehearsal_end(&play);
}

static void lesson_9_every_curve_is_plotted_in_a_place_of_its_own(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 9);
    const struct points *curves = play.sketch.curves;
    assert_int_equal(play.sketch.curve_count, ACT_EASING_COUNT + 2);
    for (int i = 0; i < play.sketch.curve_count; i++) {
        struct point start = curves[i].all[0];
        float height = start.y - curves[i].all[curves[i].count - 1].y;
        assert_near(height, 32);
        if (i > 2) {
            assert_near((start.y - curves[i].all[10].y) / height,
                        act_easing_at((act_easing)(i - 2), 0.25f));
        }
        for (int other = 0; other < i; other++) {
            assert_true(start.x != curves[other].all[0].x || start.y != curves[other].all[0].y);
        }
    }
    rehearsal_play(&play, 1.5, 60);
    assert_printed(&play, "|out_back|");
    assert_true(play.sketch.robots.all[0].x > 410); /* it overshoots */
    rehearsal_set(&play, "Row", 2);
    assert_printed(&play, "|in_out_back|");
    rehearsal_set(&play, "Row", 1);
    rehearsal_play(&play, 0.5, 60);
    assert_near(play.sketch.robots.all[0].x, 410);
    rehearsal_end(&play);
}

static void lesson_10_a_state_takes_its_animations_with_it(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 10);
    rehearsal_play(&play, 1, 60);
    assert_string_equal(first_child_name(play.run.list), "patrol");
    rehearsal_press(&play, "Make a noise");
    rehearsal_play(&play, 1, 60);
    assert_string_equal(first_child_name(play.run.list), "alert");
    assert_float_equal(play.sketch.robots.all[0].x, 187, 1); /* where the patrol left off */
    rehearsal_play(&play, 1, 60);
    assert_near(play.sketch.robots.all[0].x, 380);
    rehearsal_play(&play, 20, 60);
    assert_string_equal(first_child_name(play.run.list), "patrol");
    assert_int_equal(act_inspect(play.run.list).children, 1);
    rehearsal_end(&play);
}

static void lesson_11_a_dialog_holds_the_cutscene_and_a_skip_loses_nothing(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 11);
    const struct actor *robot = &play.sketch.robots.all[0];
    rehearsal_play(&play, 2, 60);
    float held_at = robot->x;
    rehearsal_press(&play, "Dialog");
    rehearsal_play(&play, 3.2, 60);
    assert_near(robot->x, held_at);
    rehearsal_play(&play, 0.3, 60); /* it has timed out */
    assert_true(robot->x > held_at);

    held_at = robot->x;
    rehearsal_press(&play, "Dialog");
    rehearsal_play(&play, 0.5, 60);
    rehearsal_press(&play, "Dialog");
    rehearsal_play(&play, 0.3, 60); /* it was dismissed */
    assert_true(robot->x > held_at);

    assert_printed(&play, "coins: 1 of 4|");
    rehearsal_press(&play, "Skip");
    assert_printed(&play, "coins: 4 of 4|");
    assert_near(robot->x, 440);
    rehearsal_end(&play);
}

static void lesson_12_every_dot_has_one_list_for_ever(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 12);
    rehearsal_set(&play, "Thousands of dots", 1);
    rehearsal_play(&play, 30, 10);
    assert_printed(&play, "1000 lists|");
    assert_int_equal(act_inspect(play.run.list).children, 1000);
    rehearsal_set(&play, "Thousands of dots", 100);
    struct point last_dot = play.sketch.crowd.all[99999];
    rehearsal_play(&play, 3, 1);
    assert_int_equal(play.sketch.crowd.count, 100000);
    assert_int_equal(act_inspect(play.run.list).children, 100000);
    assert_true(play.sketch.crowd.all[99999].x != last_dot.x);
    for (size_t i = 0; i < play.sketch.crowd.count; i++) {
        struct point dot = play.sketch.crowd.all[i];
        assert_true(dot.x > 0 && dot.x < SKETCH_WIDTH && dot.y > 0 && dot.y < SKETCH_HEIGHT);
    }
    rehearsal_end(&play);
}

static void lesson_13_a_script_loops_and_a_stun_holds_it(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 13);
    rehearsal_play(&play, 1.2 + 0.5, 10);
    assert_printed(&play, "delivered: 0|load: 1|ore: 5|");
    rehearsal_press(&play, "Stun");
    rehearsal_play(&play, 1.4, 10);
    assert_printed(&play, "load: 1|");
    rehearsal_play(&play, 0.1 + 1.2, 10);
    assert_printed(&play, "delivered: 2|load: 0|ore: 4|");
    rehearsal_play(&play, 2 * 3.4 + 3 * 0.5, 10);
    assert_printed(&play, "delivered: 6|load: 0|ore: 0|");
    assert_true(act_is_finished(play.run.list));
    rehearsal_end(&play);
}

static void lesson_14_the_result_of_the_race_chooses_the_branch(void **state) {
    (void)state;
    const struct {
        const char *button, *result;
        float x;
    } answers[] = {{"Yes", "result: YES|", 440}, {"No", "result: NO|", 70}};
    for (int i = 0; i < 2; i++) {
        struct rehearsal play;
        rehearsal_begin(&play, 14);
        rehearsal_play(&play, 2, 10);
        rehearsal_press(&play, answers[i].button);
        rehearsal_press(&play, answers[1 - i].button); /* in the same frame, but second */
        rehearsal_play(&play, 2, 10);
        assert_printed(&play, answers[i].result);
        assert_near(play.sketch.robots.all[0].x, answers[i].x);
        assert_true(act_is_finished(play.run.list));
        rehearsal_end(&play);
    }
}

static void lesson_15_a_seek_gives_what_playing_gave(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 15);
    struct sketch at_half_seconds[7];
    for (int i = 0; i < 7; i++) {
        at_half_seconds[i] = play.sketch;
        rehearsal_play(&play, 0.5, 10);
    }
    const struct knob *slider = &play.run.lesson->knobs[2];
    assert_near(*(double *)knob_field(&play.run, slider), slider->highest);

    const int visits[] = {2, 6, 0, 5, 1, 4, 3};
    for (int i = 0; i < 7; i++) {
        const struct sketch *played = &at_half_seconds[visits[i]];
        rehearsal_set(&play, "Playhead", 0.5 * visits[i]);
        assert_near(play.sketch.robots.all[0].x, played->robots.all[0].x);
        assert_near(play.sketch.titles.all[0].alpha, played->titles.all[0].alpha);
        for (int button = 0; button < 2; button++) {
            assert_near(play.sketch.buttons.all[button].y, played->buttons.all[button].y);
        }
    }
    rehearsal_end(&play);
}

/* What the two worlds show must be what both would have shown with no lag at all. */
static void lesson_16_rollback_gives_the_game_that_no_lag_would(void **state) {
    (void)state;
    struct actors without_lag = {0};
    for (int tenths = 0; tenths <= 10; tenths += 2) {
        struct rehearsal play;
        rehearsal_begin(&play, 16);
        rehearsal_set(&play, "Lag", tenths / 10.0);
        for (int i = 0; i < 24; i++) {
            rehearsal_press(&play, "Turn");
            rehearsal_play(&play, (1 + i * 7 % 29) / 60.0, 60);
        }
        rehearsal_play(&play, 8.5 - act_now(play.world), 60);
        assert_printed(&play, "in step");
        if (tenths == 0) {
            without_lag = play.sketch.robots;
        }
        for (int i = 0; i < 2; i++) {
            assert_true(play.sketch.robots.all[i].x == without_lag.all[0].x);
        }
        rehearsal_end(&play);
    }
}

static void lesson_16_stays_in_step_at_any_pace_and_with_presses_that_share_a_frame(void **state) {
    (void)state;
    const double speeds[] = {1, 0.5, 0.2, 0.02};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        struct rehearsal play;
        rehearsal_begin(&play, 16);
        act_set_speed(play.run.loop, speeds[i]);
        for (int round = 0; round < 40; round++) {
            for (int presses = round % 4; presses > 0; presses--) {
                rehearsal_press(&play, "Turn");
            }
            do {
                rehearsal_play(&play, 0.3, 23 + round);
            } while (act_inspect(play.run.list).children > 1); /* a packet is on its way */
            assert_printed(&play, "in step");
        }
        rehearsal_end(&play);
    }
}

static void lesson_11_a_hop_rides_on_the_walk(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 11);
    rehearsal_play(&play, 0.55, 20);
    rehearsal_press(&play, "Hop");
    rehearsal_play(&play, 0.2, 20);
    assert_near(play.sketch.robots.all[0].y, (136 + 50) / 2.0f - 28);
    rehearsal_play(&play, 0.75, 20);
    assert_near(play.sketch.robots.all[0].y, 50);
    rehearsal_end(&play);
}

static void lesson_16_a_rollback_brings_objects_into_step_too(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 16);
    const struct actors *sparks = &play.sketch.dots;
    rehearsal_play(&play, 0.5, 60);
    rehearsal_press(&play, "Turn");
    rehearsal_play(&play, 0.2, 60);
    assert_int_equal(sparks->count, 1);
    rehearsal_play(&play, 0.25, 60);
    assert_int_equal(sparks->count, 2);
    assert_true(sparks->all[0].x == sparks->all[1].x &&
                sparks->all[0].alpha == sparks->all[1].alpha);
    rehearsal_end(&play);
}

static void lesson_17_the_flight_meets_its_keys_at_a_steady_speed(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 17);
    const struct point *dots = play.sketch.crowd.all;
    float first_step = hypotf(dots[1].x - dots[0].x, dots[1].y - dots[0].y);
    for (size_t i = 1; i < play.sketch.crowd.count; i++) {
        float step = hypotf(dots[i].x - dots[i - 1].x, dots[i].y - dots[i - 1].y);
        assert_float_equal(step / first_step, 1, 0.05);
    }
    rehearsal_play(&play, 1, 10);
    assert_printed(&play, "size: 1.50|");
    assert_near(play.sketch.robots.all[0].x, dots[30].x);
    rehearsal_set(&play, "Peak at", 2);
    rehearsal_set(&play, "Smooth keys", true);
    rehearsal_play(&play, 2, 10);
    assert_printed(&play, "size: 1.50|");
    rehearsal_play(&play, 1, 10);
    assert_true(play.sketch.robots.all[0].x == 450 && play.sketch.robots.all[0].scale == 1);
    rehearsal_end(&play);
}

static void lesson_18_an_item_turns_round_half_way_in_and_the_rest_make_room(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 18);
    const struct actor *items = play.sketch.buttons.all;
    rehearsal_play(&play, 0.5, 10);
    assert_int_equal(play.sketch.buttons.count, 4);
    assert_near(items[1].y, 74);
    rehearsal_press(&play, "Pick up");
    rehearsal_play(&play, 0.3, 10);
    assert_printed(&play, "Cog|Key|Magnet|Map|");
    float making_room = items[2].y;
    assert_true(making_room > 74 && making_room < 118);
    rehearsal_press(&play, "Drop");
    assert_near(items[1].alpha, 0.6f);
    assert_near(items[2].y, making_room);
    rehearsal_play(&play, 0.5, 10);
    assert_int_equal(play.sketch.buttons.count, 4);
    assert_near(items[1].y, 74);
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
        cmocka_unit_test(lesson_13_a_script_loops_and_a_stun_holds_it),
        cmocka_unit_test(lesson_14_the_result_of_the_race_chooses_the_branch),
        cmocka_unit_test(lesson_15_a_seek_gives_what_playing_gave),
        cmocka_unit_test(lesson_16_stays_in_step_at_any_pace_and_with_presses_that_share_a_frame),
        cmocka_unit_test(lesson_16_rollback_gives_the_game_that_no_lag_would),
        cmocka_unit_test(lesson_11_a_hop_rides_on_the_walk),
        cmocka_unit_test(lesson_16_a_rollback_brings_objects_into_step_too),
        cmocka_unit_test(lesson_17_the_flight_meets_its_keys_at_a_steady_speed),
        cmocka_unit_test(lesson_18_an_item_turns_round_half_way_in_and_the_rest_make_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
