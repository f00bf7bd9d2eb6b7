/* Relative tweens ride on top of whatever else moves a value, and timelines share theirs by the
 * same rules as tweens. Each case is played at several frame rates. */
#include "mistakes.h"

static const int rates[] = {1, 5, 30, 60, 144};
#define AT_EACH_RATE(rate) \
    for (const int *(rate) = rates; (rate) < rates + sizeof rates / sizeof *rates; (rate)++)

static act after(sandbox *s, double seconds, act action) {
    return act_serial(delay(s, seconds), action);
}

static void run_seconds(sandbox *s, int rate, int seconds) {
    run_frames(s, rate * seconds, 1.0 / rate);
}

static act play_whole(act body) {
    return act_play_to(act_timeline(body), 1e6);
}

/* ---- Tweens ---- */

TEST(a_nudge_does_not_strand_a_slide) {
    AT_EACH_RATE(rate) {
        s->x = -300;
        play(s, act_parallel(x_to(s, 40, 0.5), after(s, 0.1, act_yoyo(x_by(s, 8, 0.05)))));
        run_seconds(s, *rate, 1);
        assert_exactly(s->x, 40);
    }
}

TEST(a_score_on_its_way_keeps_what_is_added) {
    AT_EACH_RATE(rate) {
        int score = 0;
        play(s, act_tween_int_to(s->world, &score, 1000, 1));
        play(s, after(s, 0.2, act_tween_int_by(s->world, &score, 50, 0.3)));
        run_seconds(s, *rate, 1);
        assert_int_equal(score, 1050);
    }
}

TEST(a_punch_does_not_stop_a_spring) {
    AT_EACH_RATE(rate) {
        s->x = 1;
        play(s, act_spring_to(s->world, &s->x, 1.2f, 3, 0.5));
        play(s, after(s, 0.05, act_yoyo(x_by(s, 0.1f, 0.05))));
        run_seconds(s, *rate, 2);
        assert_exactly(s->x, 1.2f);
    }
}

enum {
    MOVES = 9
};

static act any_move(sandbox *s, float xy[2], int which) {
    static const float points[] = {30, 40, 90, 0};
    static const act_key keys[] = {{0.25, 0.5f, ACT_EASE_IN_QUAD}, {1, 70, ACT_EASE_LINEAR}};
    switch (which) {
    case 0:
        return act_move_to(s->world, xy, xy + 1, 100, 7, 1);
    case 1:
        return act_fade(s->world, xy, 1, 1);
    case 2:
        return act_spring_to(s->world, xy, 100, 3, 0.5);
    case 3:
        return act_turn_to(s->world, xy, 300, 360, 1);
    case 4:
        return act_move_through(s->world, xy, 2, points, 2, 1);
    case 5:
        return act_keyframes(s->world, xy, keys, 2);
    case 6:
        return act_yoyo(act_ease_bezier(act_tween_to(s->world, xy, 9, 0.5), 0.2f, 0, 0.4f, 1));
    case 7:
        return act_repeat(act_tween_by(s->world, xy, 9, 0.5), 2);
    default:
        return play_whole(act_stagger(0.5, act_tween_to(s->world, xy, 9, 1),
                                      act_tween_to(s->world, xy, -9, 0.5)));
    }
}

/* One float gets both; the two halves are played on floats of their own. */
TEST(a_relative_tween_adds_to_every_kind_in_every_frame_whichever_ends_first) {
    for (int which = 0; which < 2 * MOVES; which++) {
        float both[2] = {0};
        float moved[2] = {0};
        double seconds = which < MOVES ? 0.3 : 2;
        s->x = 0;
        play(s, act_parallel(any_move(s, both, which % MOVES), any_move(s, moved, which % MOVES)));
        play(s,
             after(s, 0.1,
                   act_parallel(act_tween_by(s->world, both, 10, seconds), x_by(s, 10, seconds))));
        for (int frame = 0; frame < 80; frame++) {
            update(s, 0.03);
            assert_near(both[0], moved[0] + s->x);
            assert_near(both[1], moved[1]);
        }
        act_forget(s->world, both, sizeof both);
        act_forget(s->world, moved, sizeof moved);
    }
}

TEST(a_cancelled_rider_leaves_what_it_had_added) {
    AT_EACH_RATE(rate) {
        s->x = 0;
        play(s, act_parallel(x_to(s, 100, 1), act_race(x_by(s, 8, 1), delay(s, 0.25))));
        run_seconds(s, *rate, 1);
        assert_exactly(s->x, 102);
    }
}

TEST(doubles_that_ride_on_each_other_stop_on_the_same_bits_at_any_frame_rate) {
    double first = 0;
    AT_EACH_RATE(rate) {
        double value = 0.1;
        s->a =
            play(s, act_ease(act_tween_double_by(s->world, &value, 1e-3 / 7, 1), ACT_EASE_IN_SINE));
        play(s, act_tween_double_by(s->world, &value, 1e3 / 3, 0.7));
        play(s, act_tween_double_by(s->world, &value, -1e3 / 3, 0.8));
        play(s, after(s, 0.6, call_to(s, act_pause, &s->a)));
        run_seconds(s, *rate, 1);
        act_cancel(s->a);
        first = rate == rates ? value : first;
        assert_exactly(value, first);
    }
}

TEST(a_world_that_is_destroyed_between_frames_does_not_touch_what_was_riding) {
    float *gone = calloc(1, sizeof *gone);
    play(s, act_parallel(act_tween_to(s->world, gone, 1, 1), act_tween_by(s->world, gone, 1, 1)));
    update(s, 0.5);
    free(gone);
    destroy_world(s);
}

TEST(a_rider_goes_on_while_what_it_rides_on_is_paused) {
    act slide = play(s, x_to(s, 100, 1));
    update(s, 0.5);
    act_pause(slide);
    play(s, x_by(s, 8, 1));
    update(s, 2);
    assert_near(s->x, 58);
    act_resume(slide);
    update(s, 0.25);
    assert_near(s->x, 83);
}

TEST(a_later_absolute_tween_takes_over_from_both_and_ends_on_its_target) {
    AT_EACH_RATE(rate) {
        s->x = 0;
        play(s, act_parallel(x_to(s, 100, 4), x_by(s, 4, 0.5), x_by(s, 40, 4)));
        play(s, after(s, 1, x_to(s, 1, 2)));
        run_seconds(s, *rate, 2);
        assert_near(s->x, 20);
        run_seconds(s, *rate, 2);
        assert_exactly(s->x, 1);
    }
}

static float nought_over_nought(float t, void *user) {
    (void)user;
    return t * t / t;
}

TEST(an_easing_that_gives_no_number_spoils_nothing) {
    AT_EACH_RATE(rate) {
        s->x = 0;
        play(s, after(s, 1 / 60.0, act_ease_with(x_by(s, 5, 0.5), nought_over_nought, NULL)));
        run_seconds(s, *rate, 1);
        assert_exactly(s->x, 5);
    }
}

TEST(a_tween_of_no_duration_puts_a_shaken_value_somewhere) {
    play(s, act_shake(s->world, &s->x, 10, 1, 7));
    update(s, 0.1);
    act_complete(x_to(s, 100, 0));
    update(s, 1);
    assert_exactly(s->x, 100);
}

/* The first step is 20. What follows rides on it, or sets out from it. */
TEST(a_curve_that_jumps_at_once_has_jumped_however_it_was_started) {
    for (int way = 0; way < 6; way++) {
        s->x = 0;
        act body = act_parallel(act_ease_steps(x_to(s, 80, 1), 4, ACT_JUMP_START),
                                way < 3 ? x_by(s, 7, 1) : act_yoyo(x_to(s, 7, 1)));
        play(s, way % 3 == 0 ? body : way % 3 == 1 ? after(s, 0.1, body) : play_whole(body));
        update(s, 3);
        assert_exactly(s->x, way < 3 ? 87 : 20);
    }
}

/* ---- Timelines ---- */

TEST(a_rider_stays_on_a_timeline_until_the_next_seek_or_play) {
    AT_EACH_RATE(rate) {
        s->x = 0;
        act timeline = act_timeline(x_to(s, 100, 1));
        play(s, act_parallel(act_play_to(timeline, 1), after(s, 0.3, x_by(s, 10, 0.2))));
        run_seconds(s, *rate, 2);
        assert_exactly(s->x, 110);
        act_seek(timeline, 1);
        assert_exactly(s->x, 100);
    }
}

TEST(a_second_timeline_takes_over_from_the_first_at_that_instant) {
    AT_EACH_RATE(rate) {
        s->x = 0;
        play(s, play_whole(x_to(s, 100, 1)));
        play(s, after(s, 0.55, play_whole(x_by(s, 10, 0.2))));
        run_seconds(s, *rate, 2);
        assert_exactly(s->x, 65);
    }
}

TEST(so_does_a_tween_from_a_play_in_either_direction) {
    AT_EACH_RATE(rate) {
        s->x = 0;
        act timeline = act_timeline(x_to(s, 100, 1));
        play(s, act_parallel(act_play_to(timeline, 1), after(s, 0.25, act_yoyo(x_to(s, 0, 0.1)))));
        run_seconds(s, *rate, 1);
        assert_exactly(s->x, 25);
        play(s, act_parallel(act_play_to(timeline, 0), after(s, 0.25, act_yoyo(x_to(s, 0, 0.1)))));
        run_seconds(s, *rate, 1);
        assert_exactly(s->x, 75);
    }
}

TEST(a_timeline_takes_a_value_back_with_its_next_step) {
    AT_EACH_RATE(rate) {
        s->x = 0;
        act playing = play(s, play_whole(act_serial(delay(s, 1), x_to(s, 100, 2))));
        act other = play(s, x_to(s, -50, 9));
        run_seconds(s, *rate, 2);
        assert_near(s->x, 50);
        assert_true(act_is_same(act_taken_over_by(other), playing));
        run_seconds(s, *rate, 1);
        assert_exactly(s->x, 100);
    }
}

TEST(a_spring_keeps_the_velocity_of_a_play) {
    play(s, act_set_speed(play_whole(x_to(s, 100, 4)), 2));
    play(s, act_tween_to(s->world, &s->y, 100, 2));
    play(s, after(s, 1,
                  act_parallel(act_spring_to(s->world, &s->x, 50, 2, 0.5),
                               act_spring_to(s->world, &s->y, 50, 2, 0.5))));
    update(s, 1.1);
    assert_true(s->x > 51);
    assert_near(s->x, s->y);
}

/* ---- Crowds on one value. Nothing is timed: the curve counts how often it is asked. ---- */

static float counted(float t, void *user) {
    ++*(int *)user;
    return t;
}

TEST(a_timeline_of_overlapping_riders_costs_a_few_values_each) {
    enum {
        COUNT = 10000
    };
    act body = act_parallel(delay(s, 0));
    for (int i = 0; i < COUNT; i++) {
        act_push(body, after(s, i * 1e-4, act_ease_with(x_by(s, 1, 1), counted, &s->count)), 0);
    }
    play(s, play_whole(body));
    run_frames(s, 4, 0.5);
    assert_exactly(s->x, COUNT);
    assert_true(s->count < 5 * COUNT);
}

/* Work in the square of this count could not finish before the test runner gives up. */
TEST(absolute_tweens_do_not_each_pass_over_all_the_shakes) {
    enum {
        COUNT = 250000
    };
    for (int i = 0; i < 2 * COUNT; i++) {
        play(s, i < COUNT ? act_shake(s->world, &s->x, 1, 1, 7) : x_to(s, (float)i, 0.5));
    }
    update(s, 1);
    assert_exactly(s->x, 2 * COUNT - 1);
}

/* ---- No memory ---- */

/* Returns whether every value ended where it should. */
static bool ride_on_everything(sandbox *s) {
    static const float ends[MOVES] = {100, 1, 100, 300, 90, 70, 0, 18, -9};
    float values[MOVES][2] = {{0}};
    for (int which = 0; which < MOVES; which++) {
        float *value = values[which];
        act_push(s->root, any_move(s, value, which), 0);
        update(s, 0.01);
        act_push(s->root, act_tween_by(s->world, value, 10, 0.2), 0);
        act_push(s->root, act_shake(s->world, value, 10, 0.3, 7), 0);
        for (uint64_t id = 0; id < 10; id++) {
            act_presence(s->root, id + 10 * (uint64_t)which, true, 0.1);
        }
    }
    run_frames(s, 30, 0.1);
    act_forget(s->world, values, sizeof values);
    assert_int_equal(act_count(s->world), 0);
    bool right = true;
    for (int which = 0; which < MOVES; which++) {
        right = right && values[which][0] == ends[which] + 10;
    }
    return right;
}

TEST(each_allocation_can_fail_and_a_wrong_value_is_never_silent) {
    (void)s;
    bool failed = true;
    for (size_t which = 2; failed; which++) {
        void *state = NULL;
        sandbox_set_up(&state);
        sandbox *own = state;
        own->memory.fail_at = own->memory.requests + which / 2;
        own->memory.keep_failing = which % 2;
        assert_true(ride_on_everything(own) || strstr(own->errors, ": out of memory"));
        failed = own->memory.refusals > 0;
        own->errors[0] = '\0';
        heap_recover(&own->memory);
        assert_true(ride_on_everything(own));
        sandbox_tear_down(&state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_nudge_does_not_strand_a_slide),
        IN_SANDBOX(a_score_on_its_way_keeps_what_is_added),
        IN_SANDBOX(a_punch_does_not_stop_a_spring),
        IN_SANDBOX(a_relative_tween_adds_to_every_kind_in_every_frame_whichever_ends_first),
        IN_SANDBOX(a_cancelled_rider_leaves_what_it_had_added),
        IN_SANDBOX(doubles_that_ride_on_each_other_stop_on_the_same_bits_at_any_frame_rate),
        IN_SANDBOX(a_world_that_is_destroyed_between_frames_does_not_touch_what_was_riding),
        IN_SANDBOX(a_rider_goes_on_while_what_it_rides_on_is_paused),
        IN_SANDBOX(a_later_absolute_tween_takes_over_from_both_and_ends_on_its_target),
        IN_SANDBOX(an_easing_that_gives_no_number_spoils_nothing),
        IN_SANDBOX(a_tween_of_no_duration_puts_a_shaken_value_somewhere),
        IN_SANDBOX(a_curve_that_jumps_at_once_has_jumped_however_it_was_started),
        IN_SANDBOX(a_rider_stays_on_a_timeline_until_the_next_seek_or_play),
        IN_SANDBOX(a_second_timeline_takes_over_from_the_first_at_that_instant),
        IN_SANDBOX(so_does_a_tween_from_a_play_in_either_direction),
        IN_SANDBOX(a_timeline_takes_a_value_back_with_its_next_step),
        IN_SANDBOX(a_spring_keeps_the_velocity_of_a_play),
        IN_SANDBOX(a_timeline_of_overlapping_riders_costs_a_few_values_each),
        IN_SANDBOX(absolute_tweens_do_not_each_pass_over_all_the_shakes),
        IN_SANDBOX(each_allocation_can_fail_and_a_wrong_value_is_never_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
