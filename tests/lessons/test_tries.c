/* Each lesson's "Try:" turns out as the lesson expects, and no setting of a knob breaks one. */
#include "rehearsal.h"

#include <math.h>

static void a_longer_slide_strands_only_the_menu_made_by_hand(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 1);
    const struct actor *buttons = play.sketch.buttons.all;
    rehearsal_set(&play, "Slide", 2);
    rehearsal_play(&play, 3.2, 100);
    assert_true(buttons[2].x > 450 && buttons[5].x == 400);
    rehearsal_set(&play, "Phase ends at", 2.4);
    rehearsal_play(&play, 3.2, 100);
    assert_near(buttons[2].x, 400);
    rehearsal_end(&play);
}

static void with_time_carried_over_nobody_is_late(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 2);
    rehearsal_set(&play, "Carry over", true);
    rehearsal_play(&play, 2.4, 60);
    for (int i = 0; i < 3; i++) {
        assert_near(play.sketch.robots.all[i].x, 350);
    }
    rehearsal_set(&play, "Carry over", false);
    rehearsal_set(&play, "A long frame", 0.2); /* which goes into a step exactly */
    rehearsal_play(&play, 2.4, 60);
    assert_near(play.sketch.robots.all[1].x, 350);
    rehearsal_end(&play);
}

static void a_tired_hunter_is_shut_down_too(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 3);
    rehearsal_set(&play, "Tires by", 60);
    rehearsal_play(&play, 4, 60);
    assert_printed(&play, "shutdown: 1|");
    assert_ink(play.sketch.robots.all[0], INK_GREY);
    rehearsal_end(&play);
}

static void a_hop_peaks_half_way_whatever_the_length(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 4);
    rehearsal_set(&play, "Hop", 60);
    rehearsal_set(&play, "Length", 4);
    rehearsal_play(&play, 2, 10);
    assert_near(play.sketch.robots.all[0].y, 170 - 60);
    rehearsal_set(&play, "Ease with a bounce", true);
    rehearsal_play(&play, 2, 10);
    assert_near(play.sketch.robots.all[0].x, 80 + 340 * act_easing_at(ACT_EASE_OUT_BOUNCE, 0.5f));
    rehearsal_end(&play);
}

static void a_hidden_crate_bobs_for_ever(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 5);
    rehearsal_set(&play, "Only hide it", true);
    rehearsal_play(&play, 20, 10);
    assert_true(play.sketch.boxes.all[0].alpha == 0);
    assert_string_equal(first_child_name(play.run.list), "bob for ever");
    rehearsal_end(&play);
}

static void your_steps_run_in_your_order_and_on_your_lane(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 6);
    const struct actor *yours = &play.sketch.robots.all[2];
    struct step *steps = knob_field(&play.run, &play.run.lesson->knobs[0]);
    struct step move = steps[0];
    steps[0] = steps[2];
    steps[2] = move;
    steps[0].blocks = true;
    steps[1].blocks = false;
    rehearsal_replay(&play);
    rehearsal_play(&play, 2, 10);
    assert_true(yours->alpha == 0.25f && yours->x == 60 && yours->scale == 1);
    rehearsal_play(&play, 2, 10);
    assert_true(yours->x == 430 && yours->scale == 1.4f);

    rehearsal_set(&play, "Push on lane 0", true);
    rehearsal_play(&play, 6, 10);
    assert_true(yours->alpha == 1);
    rehearsal_play(&play, 2, 10);
    assert_true(yours->alpha == 0.25f);
    rehearsal_end(&play);
}

static void play_beckons_when_the_menu_is_in_however_long_that_takes(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 7);
    const struct actor *buttons = play.sketch.buttons.all;
    rehearsal_set(&play, "Serial menu", true);
    rehearsal_set(&play, "Quit rises in", 3);
    rehearsal_play(&play, 2 + 0.6, 10);
    assert_true(buttons[0].y == 190 && buttons[1].y == 320);
    rehearsal_play(&play, 0.9 + 3, 10);
    assert_true(buttons[2].y == 190 && buttons[0].scale == 1);
    rehearsal_play(&play, 0.3, 10);
    assert_near(buttons[0].scale, 1.12f);
    rehearsal_end(&play);
}

static void completing_lands_the_robot_and_finishes_too(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 8);
    rehearsal_play(&play, 1, 10);
    rehearsal_press(&play, "Complete");
    assert_near(play.sketch.robots.all[0].x, 440);
    assert_printed(&play, "completed|1|cancelled|0|finished|1|");
    rehearsal_end(&play);
}

static void a_bezier_takes_the_place_of_the_steps(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 9);
    rehearsal_set(&play, "Length", 0.3);
    rehearsal_set(&play, "Use a bezier", true);
    rehearsal_play(&play, 0.15, 100);
    assert_printed(&play, "|bezier|");
    assert_float_equal(play.sketch.robots.all[0].x, 190 + 220 * 0.7756f, 0.1f);
    rehearsal_end(&play);
}

static void only_a_new_noise_ends_a_doze(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 10);
    rehearsal_set(&play, "Then doze", true);
    rehearsal_play(&play, 1, 10);
    rehearsal_press(&play, "Make a noise");
    rehearsal_play(&play, 2, 10);
    rehearsal_press(&play, "Make a noise"); /* during the alert */
    rehearsal_play(&play, 20, 10);
    assert_string_equal(first_child_name(play.run.list), "doze");
    rehearsal_press(&play, "Make a noise");
    rehearsal_play(&play, 0.1, 10);
    assert_string_equal(first_child_name(play.run.list), "alert");
    rehearsal_end(&play);
}

static void a_dialog_on_another_lane_holds_nothing(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 11);
    rehearsal_press(&play, "Dialog");
    rehearsal_set(&play, "On lane 1", true); /* while it is up */
    rehearsal_play(&play, 3, 10);
    assert_printed(&play, "coins: 2 of 4|");
    assert_true(play.sketch.dialogs.all[0].alpha == 1);
    rehearsal_end(&play);
}

static void a_resting_swarm_stands_still(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 12);
    rehearsal_set(&play, "Rest for", 16);
    rehearsal_play(&play, 3, 1);
    struct point landed = play.sketch.crowd.all[0];
    rehearsal_play(&play, 14, 1);
    assert_true(play.sketch.crowd.all[0].x == landed.x);
    rehearsal_play(&play, 2, 1);
    assert_true(play.sketch.crowd.all[0].x != landed.x);
    rehearsal_end(&play);
}

static void the_miner_decides_when_it_gets_there(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 13);
    rehearsal_play(&play, 1.5, 10);
    rehearsal_set(&play, "Carries", 5);
    rehearsal_set(&play, "Takes naps", true);
    rehearsal_play(&play, 2.2 + 1.2 + 1, 10);
    assert_printed(&play, "delivered: 5|");
    assert_near(play.sketch.robots.all[0].alpha, 0.3f);
    rehearsal_end(&play);
}

static void an_early_answer_is_dropped_and_the_question_times_out(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 14);
    rehearsal_play(&play, 0.5, 10);
    rehearsal_press(&play, "Yes");
    rehearsal_play(&play, 5.2, 10);
    assert_printed(&play, "events emitted: 1|result: none yet|");
    rehearsal_play(&play, 0.1, 10);
    assert_printed(&play, "result: TOO_LATE|");
    rehearsal_play(&play, 1, 10);
    assert_true(play.sketch.dialogs.all[0].alpha == 1); /* it asks again */
    rehearsal_end(&play);
}

static void closing_retraces_the_opening_and_only_opening_makes_the_call(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 15);
    rehearsal_play(&play, 0.3, 10);
    float x = play.sketch.robots.all[0].x;
    rehearsal_play(&play, 1.7, 10);
    rehearsal_press(&play, "Close");
    rehearsal_play(&play, 1.7, 10);
    assert_near(play.sketch.robots.all[0].x, x);
    rehearsal_set(&play, "Playhead", 3);
    rehearsal_set(&play, "Playhead", 1);
    rehearsal_play(&play, 1, 10);
    assert_printed(&play, "calls made: 1|");
    rehearsal_press(&play, "Open");
    rehearsal_play(&play, 1, 10);
    assert_printed(&play, "calls made: 2|");
    rehearsal_end(&play);
}

static void without_rollback_one_press_parts_the_worlds(void **state) {
    (void)state;
    struct rehearsal play;
    rehearsal_begin(&play, 16);
    rehearsal_set(&play, "No rollback", true);
    rehearsal_play(&play, 1, 60);
    assert_printed(&play, "in step");
    rehearsal_press(&play, "Turn");
    rehearsal_play(&play, 0.2, 60);
    assert_printed(&play, "out of step");
    rehearsal_play(&play, 7, 60);
    assert_printed(&play, "out of step");
    rehearsal_end(&play);
}

static void every_knob_survives_both_its_ends(void **state) {
    (void)state;
    for (int number = 1; number <= LESSON_COUNT; number++) {
        struct rehearsal play;
        rehearsal_begin(&play, number);
        const struct knob *knobs = play.run.lesson->knobs;
        int count = play.run.lesson->knob_count;
        for (int i = 0; i < 2 * count; i++) {
            const struct knob *knob = &knobs[i % count];
            double highest = knob->kind == KNOB_SLIDER ? knob->highest : 1;
            assert_true(knob->lowest <= knob->initial && knob->initial <= highest);
            rehearsal_set(&play, knob->label, i < count ? highest : knob->lowest);
            rehearsal_play(&play, 7, 4);
        }
        rehearsal_end(&play);
    }
}

static bool has_action_lasting(act list, double seconds) {
    for (act child = act_first_child(list); !act_is_null(child); child = act_next_sibling(child)) {
        if (fabs(act_inspect(child).duration - seconds) < 1e-5 ||
            has_action_lasting(child, seconds)) {
            return true;
        }
    }
    return false;
}

/* Each time is set to a number that nothing else in its lesson is, so that it can be traced. */
static void no_action_goes_on_with_a_sliders_old_value(void **state) {
    (void)state;
    int traced = 0;
    for (int number = 1; number <= LESSON_COUNT; number++) {
        const struct knob *knobs = LESSONS[number - 1]->knobs;
        for (const struct knob *knob = knobs; knob < knobs + LESSONS[number - 1]->knob_count;
             knob++) {
            if (!knob->unit) { /* it is not a time */
                continue;
            }
            struct rehearsal play;
            rehearsal_begin(&play, number);
            double old = knob->highest - 0.0123;
            for (int tenths = 1; tenths <= 31; tenths += 10) {
                rehearsal_set(&play, knob->label, old);
                rehearsal_play(&play, tenths / 10.0, 10);
                if (number == 16) {
                    rehearsal_press(&play, knobs[0].label); /* so that a packet is on its way */
                    rehearsal_play(&play, 0.1, 10);
                }
                traced += has_action_lasting(play.run.list, old);
                rehearsal_set(&play, knob->label, knob->lowest);
                assert_false(has_action_lasting(play.run.list, old));
            }
            rehearsal_end(&play);
        }
    }
    assert_true(traced >= 25);
}

static void a_replay_keeps_what_was_chosen(void **state) {
    (void)state;
    const struct {
        int lesson;
        const char *knob, *chosen;
    } choices[] = {{9, "Row", "|in_out_back|"}, {12, "Thousands of dots", "2000 lists|"}};
    for (int i = 0; i < 2; i++) {
        struct rehearsal play;
        rehearsal_begin(&play, choices[i].lesson);
        rehearsal_set(&play, choices[i].knob, 2);
        rehearsal_replay(&play);
        assert_printed(&play, choices[i].chosen);
        rehearsal_end(&play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_longer_slide_strands_only_the_menu_made_by_hand),
        cmocka_unit_test(with_time_carried_over_nobody_is_late),
        cmocka_unit_test(a_tired_hunter_is_shut_down_too),
        cmocka_unit_test(a_hop_peaks_half_way_whatever_the_length),
        cmocka_unit_test(a_hidden_crate_bobs_for_ever),
        cmocka_unit_test(your_steps_run_in_your_order_and_on_your_lane),
        cmocka_unit_test(play_beckons_when_the_menu_is_in_however_long_that_takes),
        cmocka_unit_test(completing_lands_the_robot_and_finishes_too),
        cmocka_unit_test(a_bezier_takes_the_place_of_the_steps),
        cmocka_unit_test(only_a_new_noise_ends_a_doze),
        cmocka_unit_test(a_dialog_on_another_lane_holds_nothing),
        cmocka_unit_test(a_resting_swarm_stands_still),
        cmocka_unit_test(the_miner_decides_when_it_gets_there),
        cmocka_unit_test(an_early_answer_is_dropped_and_the_question_times_out),
        cmocka_unit_test(closing_retraces_the_opening_and_only_opening_makes_the_call),
        cmocka_unit_test(without_rollback_one_press_parts_the_worlds),
        cmocka_unit_test(every_knob_survives_both_its_ends),
        cmocka_unit_test(no_action_goes_on_with_a_sliders_old_value),
        cmocka_unit_test(a_replay_keeps_what_was_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
