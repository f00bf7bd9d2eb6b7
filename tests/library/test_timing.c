/* What a tool can ask of a tween, and how it changes an action's timing. */
#include "mistakes.h"

static act_timing timing_of(act action) {
    act_timing timing;
    assert_true(act_get_timing(action, &timing));
    return timing;
}

static bool set_seconds(act action, double seconds) {
    act_timing timing = timing_of(action);
    timing.seconds = seconds;
    return act_set_timing(action, &timing);
}

TEST(a_tween_knows_who_took_it_over_until_that_has_finished) {
    act first = play(s, act_move_to(s->world, &s->x, &s->y, 1, 1, 9));
    play(s, x_by(s, 1, 9));
    update(s, 1);
    assert_true(act_is_null(act_taken_over_by(first)));
    act second = play(s, act_tween_to(s->world, &s->y, 0, 2));
    act third = play(s, act_tween_to(s->world, &s->y, 0, 3));
    update(s, 1);
    assert_true(act_is_same(act_taken_over_by(first), second));
    assert_true(act_is_same(act_taken_over_by(second), third));
    update(s, 1);
    assert_true(act_is_null(act_taken_over_by(first)));
    assert_true(act_inspect(first).taken_over);
    assert_true(act_is_null(act_taken_over_by(s->root)));
}

TEST(a_tween_tells_its_values_while_they_are_safe_to_read) {
    double values[4];
    act move = play(s, act_move_to(s->world, &s->x, &s->y, 10, 20, 1));
    act count = act_tween_int_to(s->world, &s->count, 5, 1);
    act_seek(act_timeline(count), 1);
    update(s, 0.5);
    assert_int_equal(act_get_values(move, values), 2);
    assert_ptr_equal(act_inspect(move).value, &s->x);
    assert_true(values[0] == 5 && values[1] == 10);
    assert_int_equal(act_get_values(count, values), 1);
    assert_exactly(values[0], 5);
    act_cancel(move);
    assert_int_equal(act_get_values(move, values), 0);
    assert_int_equal(act_get_values(s->root, values), 0);
}

TEST(timing_reads_as_it_was_given) {
    act_timing timing = timing_of(act_yoyo(act_ease(x_to(s, 1, 0.5), ACT_EASE_IN_QUAD)));
    assert_true(timing.seconds == 0.5 && timing.easing == ACT_EASE_IN_QUAD && timing.can_ease);
    assert_true(!timing.has_bezier && timing.frequency == 0);
    timing = timing_of(act_ease_bezier(logged_interval(s, "a", 2), 0.25f, -1, 0.5f, 2));
    assert_true(timing.seconds == 2 && timing.has_bezier);
    assert_memory_equal(timing.bezier, ((float[]){0.25f, -1, 0.5f, 2}), sizeof timing.bezier);
    timing = timing_of(act_spring_to(s->world, &s->x, 1, 3, 0.5));
    assert_true(timing.frequency == 3 && timing.damping == 0.5 && timing.seconds == 1);
    timing = timing_of(delay(s, 3));
    assert_true(timing.seconds == 3 && !timing.can_ease);

    const act untimed[] = {
        s->root, say(s, "A"), act_wait_frames(s->world, 0), act_wait_event(s->world, s), {0}};
    for (size_t i = 0; i < sizeof untimed / sizeof untimed[0]; i++) {
        assert_false(act_get_timing(untimed[i], &timing) || act_set_timing(untimed[i], &timing));
    }
}

static act any_timed(sandbox *s, float *value, int which, double seconds) {
    switch (which) {
    case 0:
        return act_yoyo(act_ease_steps(act_tween_to(s->world, value, 9, seconds), 5, ACT_JUMP_END));
    case 1:
        return act_shake(s->world, value, 9, seconds, 7);
    case 2:
        return act_spring_to(s->world, value, 9, 3 / seconds, seconds / 4);
    case 3:
        return act_keyframes(s->world, value, (act_key[]){{seconds / 2, 9, 0}, {seconds, 2, 0}}, 2);
    case 4:
        return act_ease(act_tween_by(s->world, value, 9, seconds), (act_easing)seconds);
    default:
        return seconds > 1 ? act_tween_to(s->world, value, 9, seconds)
                           : act_ease_bezier(act_tween_to(s->world, value, 9, seconds), 1, 0, 1, 0);
    }
}

TEST(a_retimed_action_plays_as_if_it_had_been_built_so) {
    for (int which = 0; which < 12; which++) {
        s->x = s->y = 0;
        act retimed = any_timed(s, &s->x, which / 2, 1 + which % 2);
        act wanted = any_timed(s, &s->y, which / 2, 2 - which % 2);
        act_timing timing = timing_of(wanted);
        play(s, act_parallel(retimed, wanted));
        assert_true(act_set_timing(retimed, &timing));
        for (int frame = 0; frame < 50; frame++) {
            update(s, 0.1);
            assert_exactly(s->x, s->y);
        }
    }
}

TEST(it_is_refused_while_under_way_but_not_between_rounds) {
    act move = x_by(s, 1, 1);
    play(s, watch_end(s, "all", act_repeat(act_serial(move, delay(s, 1)), 2)));
    update(s, 0.5);
    assert_false(set_seconds(move, 3));
    update(s, 1);
    assert_true(set_seconds(move, 3));
    update(s, 9);
    assert_log(s, "@6 all:completed");
}

TEST(a_timeline_that_has_played_is_laid_out_again_from_the_same_start) {
    act wait = delay(s, 1);
    act move = x_to(s, 100, 1);
    s->x = 20;
    act timeline = act_timeline(act_serial(wait, move, say(s, "A")));
    play(s, act_play_to(timeline, 2));
    update(s, 1);
    assert_false(set_seconds(wait, 2));
    update(s, 1);
    act again = act_play_to(timeline, 2);
    assert_true(set_seconds(wait, 2) && set_seconds(move, 4));
    assert_exactly(act_duration(timeline), 6);
    assert_exactly(act_playhead(timeline), 6);
    act_seek(timeline, 3);
    assert_near(s->x, 40);
    play(s, again);
    update(s, 9);
    assert_exactly(s->x, 100);
    assert_log(s, "@2 A @5 A");
}

TEST(bad_numbers_are_mistakes_and_change_nothing) {
    act move = x_to(s, 1, 1);
    act spring = act_spring_to(s->world, &s->x, 1, 3, 1);
    assert_reported(s, set_seconds(move, NAN), "act_set_timing" BAD_TIME);
    assert_reported(s, act_set_timing(move, &(act_timing){.easing = (act_easing)31}),
                    "act_set_timing: unknown easing");
    assert_reported(s, act_set_timing(move, &(act_timing){.has_bezier = true, .bezier = {2}}),
                    "act_set_timing: x is outside 0..1, or y is not finite");
    assert_reported(s, act_set_timing(spring, &(act_timing){.frequency = 1}),
                    "act_set_timing: damping is not above 0 and at most 1");
    assert_reported(s, act_get_timing(move, NULL), "act_get_timing: timing is NULL");
    assert_exactly(timing_of(move).seconds, 1);
    assert_exactly(timing_of(spring).frequency, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_tween_knows_who_took_it_over_until_that_has_finished),
        IN_SANDBOX(a_tween_tells_its_values_while_they_are_safe_to_read),
        IN_SANDBOX(timing_reads_as_it_was_given),
        IN_SANDBOX(a_retimed_action_plays_as_if_it_had_been_built_so),
        IN_SANDBOX(it_is_refused_while_under_way_but_not_between_rounds),
        IN_SANDBOX(a_timeline_that_has_played_is_laid_out_again_from_the_same_start),
        IN_SANDBOX(bad_numbers_are_mistakes_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
