/* Where tweens start and end, and what happens when they share a float. */
#include "sandbox.h"

TEST(a_tween_reads_its_start_value_when_it_starts) {
    play(s, act_serial(delay(s, 1), x_to(s, 20, 1)));
    update(s, 0.5);
    s->x = 10;
    update(s, 1);
    assert_near(s->x, 15);
}

TEST(a_move_drives_two_floats) {
    play(s, act_serial(act_move_to(s->world, &s->x, &s->y, 10, -20, 1),
                       act_move_by(s->world, &s->x, &s->y, 2, 4, 1)));
    update(s, 0.5);
    assert_near(s->x, 5);
    assert_near(s->y, -10);
    update(s, 1);
    assert_near(s->x, 11);
    assert_near(s->y, -18);
}

TEST(tweens_end_exactly_on_awkward_values) {
    static const float values[] = {0.1f, -1e7f, 3e-5f, 123.456f, 1e30f, 0, -3e38f, 3e38f, 1};
    for (size_t i = 0; i < sizeof values / sizeof values[0]; i++) {
        play(s, act_ease(x_to(s, values[i], 0.3), ACT_EASE_OUT_SINE));
        run_frames(s, 19, 1 / 60.0);
        assert_exactly(s->x, values[i]);

        s->y = 0.7f;
        float sum = s->y + values[i];
        play(s, act_ease(act_tween_by(s->world, &s->y, values[i], 0.3), ACT_EASE_OUT_SINE));
        run_frames(s, 19, 1 / 60.0);
        assert_exactly(s->y, sum);
    }
}

TEST(a_fade_stays_within_zero_and_one) {
    play(s, act_ease(act_fade(s->world, &s->x, 1, 1), ACT_EASE_IN_OUT_BACK));
    for (int frame = 1; frame <= 100; frame++) {
        update(s, 0.01);
        float eased = act_easing_at(ACT_EASE_IN_OUT_BACK, (float)frame / 100);
        assert_near(s->x, fminf(fmaxf(eased, 0), 1));
    }
    assert_exactly(s->x, 1);
}

TEST(a_fade_stays_within_zero_and_one_when_cancelled_or_aimed_outside) {
    s->a = play(s, act_ease(act_fade(s->world, &s->x, 1, 1), ACT_EASE_OUT_BACK));
    play(s, act_serial(delay(s, 0.6), call_to(s, act_cancel, &s->a)));
    play(s, act_fade(s->world, &s->y, -3, 1));
    update(s, 1);
    assert_exactly(s->x, 1);
    assert_exactly(s->y, 0);
}

TEST(relative_tweens_add_up_as_they_come_and_go) {
    play(s, x_by(s, 100, 2));
    play(s, act_serial(delay(s, 0.5), act_ease(x_by(s, 8, 1), ACT_EASE_IN_QUAD)));
    update(s, 1);
    assert_near(s->x, 52);
    update(s, 0.75);
    assert_near(s->x, 95.5);
    update(s, 1);
    assert_near(s->x, 108);
}

TEST(a_paused_or_cancelled_relative_tween_keeps_its_offset) {
    act paused = play(s, x_by(s, 100, 1));
    act cancelled = play(s, x_by(s, 10, 1));
    play(s, x_by(s, 1, 1));
    update(s, 0.5);
    act_pause(paused);
    act_cancel(cancelled);
    update(s, 1);
    assert_near(s->x, 56);
    act_resume(paused);
    update(s, 1);
    assert_near(s->x, 106);
}

TEST(a_write_by_the_program_moves_the_base_of_relative_tweens) {
    play(s, x_by(s, 100, 1));
    update(s, 0.25);
    s->x += 1000;
    update(s, 0.25);
    assert_near(s->x, 1050);
    s->x = 0;
    update(s, 1);
    assert_near(s->x, 50);
}

TEST(a_delta_of_zero_leaves_its_float_alone) {
    play(s, x_to(s, 100, 1));
    play(s, act_move_by(s->world, &s->x, &s->y, 0, 10, 1));
    update(s, 0.5);
    assert_near(s->x, 50);
    assert_near(s->y, 5);
}

TEST(an_older_tween_loses_the_float_but_keeps_its_timing_and_signals) {
    play(s, watch_end(s, "old", x_to(s, 100, 4)));
    play(s, act_serial(delay(s, 1), x_to(s, 5, 1)));
    update(s, 1.5);
    assert_near(s->x, 15);
    update(s, 5);
    assert_exactly(s->x, 5);
    assert_log(s, "@4 old:completed");
}

TEST(an_absolute_tween_takes_over_from_all_the_relative_ones) {
    play(s, act_parallel(x_by(s, 40, 4), x_by(s, 80, 4), act_serial(delay(s, 1), x_to(s, 0, 1))));
    update(s, 1.5);
    assert_near(s->x, 15);
    update(s, 5);
    assert_exactly(s->x, 0);
}

TEST(a_move_that_loses_one_float_keeps_the_other) {
    act move = play(s, act_move_to(s->world, &s->x, &s->y, 100, 100, 2));
    update(s, 1);
    play(s, x_to(s, 0, 0));
    update(s, 0.5);
    assert_near(s->y, 75);
    act_complete(move);
    assert_exactly(s->x, 0);
    assert_exactly(s->y, 100);
}

TEST(a_paused_tween_writes_nothing_and_can_lose_its_float) {
    act old = play(s, x_to(s, 100, 1));
    update(s, 0.5);
    act_pause(old);
    s->x = 8;
    update(s, 1);
    assert_exactly(s->x, 8);
    play(s, x_to(s, 0, 2));
    update(s, 1);
    act_resume(old);
    update(s, 0.5);
    assert_near(s->x, 2);
}

TEST(a_write_between_frames_is_where_the_next_tween_starts) {
    play(s, x_to(s, 100, 1));
    update(s, 0.5);
    s->x = 10;
    play(s, x_to(s, 20, 1));
    update(s, 0.5);
    assert_near(s->x, 15);
}

TEST(thousands_of_tweens_each_keep_to_their_own_float) {
    enum {
        COUNT = 3000
    };
    float *values = calloc(COUNT, sizeof *values);
    for (int i = 0; i < COUNT; i++) {
        act (*build)(act_world *, float *, float, double) = i % 2 ? act_tween_to : act_tween_by;
        play(s, act_ease(build(s->world, &values[i], 10, 1 + i % 7),
                         (act_easing)(i % ACT_EASING_COUNT)));
    }
    for (int frame = 1; frame <= 10; frame++) {
        update(s, 0.75);
        for (int i = 0; i < COUNT; i++) {
            float t = 0.75f * (float)frame / (float)(1 + i % 7);
            assert_within(values[i], 10 * act_easing_at((act_easing)(i % ACT_EASING_COUNT), t),
                          5e-3);
        }
    }
    free(values);
}

TEST(a_relative_tween_ended_between_frames_keeps_the_offsets_of_the_others) {
    act running = play(s, x_by(s, 100, 1));
    update(s, 0.5);
    act_complete(x_by(s, 1, 1));
    assert_near(s->x, 51);
    update(s, 0.25);
    act_skip(x_by(s, 1, 1));
    act_cancel(running);
    update(s, 1);
    assert_near(s->x, 77);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_tween_reads_its_start_value_when_it_starts),
        IN_SANDBOX(a_move_drives_two_floats),
        IN_SANDBOX(tweens_end_exactly_on_awkward_values),
        IN_SANDBOX(a_fade_stays_within_zero_and_one),
        IN_SANDBOX(a_fade_stays_within_zero_and_one_when_cancelled_or_aimed_outside),
        IN_SANDBOX(relative_tweens_add_up_as_they_come_and_go),
        IN_SANDBOX(a_paused_or_cancelled_relative_tween_keeps_its_offset),
        IN_SANDBOX(a_write_by_the_program_moves_the_base_of_relative_tweens),
        IN_SANDBOX(a_delta_of_zero_leaves_its_float_alone),
        IN_SANDBOX(an_older_tween_loses_the_float_but_keeps_its_timing_and_signals),
        IN_SANDBOX(an_absolute_tween_takes_over_from_all_the_relative_ones),
        IN_SANDBOX(a_move_that_loses_one_float_keeps_the_other),
        IN_SANDBOX(a_paused_tween_writes_nothing_and_can_lose_its_float),
        IN_SANDBOX(a_write_between_frames_is_where_the_next_tween_starts),
        IN_SANDBOX(thousands_of_tweens_each_keep_to_their_own_float),
        IN_SANDBOX(a_relative_tween_ended_between_frames_keeps_the_offsets_of_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
