/* Timelines: seeking, playing either way, and their life. test_scrubbing.c tries random ones. */
#include "mistakes.h"
#include "scripting.h"

static act three_steps(sandbox *s) {
    return act_timeline(act_serial(x_to(s, 10, 1), x_to(s, 30, 1), x_to(s, 5, 1)));
}

static float x_at(sandbox *s, act timeline, double seconds) {
    act_seek(timeline, seconds);
    return s->x;
}

/* ---- Durations ---- */

TEST(a_duration_is_that_of_all_inside_at_its_speeds) {
    assert_exactly(act_duration(say(s, "A")), 0);
    assert_exactly(act_duration(act_yoyo(x_to(s, 1, 1))), 2);
    assert_exactly(act_duration(act_spring_to(s->world, &s->x, 1, 3, 0.5)), 1);
    assert_exactly(act_duration(act_serial(delay(s, 1), act_set_speed(delay(s, 1), 4))), 1.25);
    assert_exactly(act_duration(act_parallel(delay(s, 1), logged_interval(s, "a", 3))), 3);
    assert_exactly(act_duration(act_stagger(0.5, delay(s, 1), delay(s, 1), delay(s, 0))), 1.5);
    assert_exactly(act_duration(act_set_speed(act_repeat(delay(s, 1), 3), 0.5)), 6);
    assert_exactly(act_duration(act_repeat(delay(s, 1), 0)), 0);
    assert_exactly(act_duration(three_steps(s)), 3);
}

TEST(a_duration_follows_lanes_and_blocking) {
    act middle = delay(s, 2);
    act group = act_parallel(delay(s, 1), middle, delay(s, 3));
    act_block(middle);
    assert_exactly(act_duration(group), 5);
    act_push(group, delay(s, 6), 1);
    assert_exactly(act_duration(group), 6);
}

TEST(a_play_s_duration_is_known_once_it_has_started) {
    act playing = play(s, act_set_speed(act_play_to(three_steps(s), 2), 4));
    assert_exactly(act_duration(playing), -1);
    update(s, 0.25);
    assert_exactly(act_duration(playing), 0.5);
}

TEST(a_duration_that_cannot_be_known_is_minus_one) {
    act unknown[] = {logged_custom(s, "a"),
                     act_list(s->world, false),
                     act_repeat(delay(s, 1), ACT_FOREVER),
                     act_wait_until(s->world, is_set, &s->flag),
                     act_wait_event(s->world, &s->flag),
                     act_script(s->world, add_one, &s->count),
                     act_set_speed(delay(s, 1), 0)};
    for (size_t i = 0; i < sizeof unknown / sizeof unknown[0]; i++) {
        assert_exactly(act_duration(unknown[i]), -1);
        assert_exactly(act_duration(act_serial(delay(s, 1), unknown[i])), -1);
    }
    assert_exactly(act_duration((act){0}), -1);
}

/* ---- Seeking ---- */

TEST(a_seek_writes_at_once_forwards_or_backwards) {
    act timeline = three_steps(s);
    assert_near(x_at(s, timeline, 2.5), 17.5);
    assert_exactly(act_playhead(timeline), 2.5);
    assert_near(x_at(s, timeline, 0.5), 5);
    assert_exactly(x_at(s, timeline, 0), 0);
}

TEST(a_seek_is_clamped_to_the_length) {
    act timeline = three_steps(s);
    assert_exactly(x_at(s, timeline, 99), 5);
    assert_exactly(act_playhead(timeline), 3);
    assert_exactly(x_at(s, timeline, -0.1), 0);
    assert_exactly(act_playhead(timeline), 0);
}

TEST(start_values_are_read_once_at_the_first_seek) {
    act timeline = act_timeline(x_to(s, 600, 10));
    s->x = 200;
    assert_near(x_at(s, timeline, 5), 400);
    s->x = -1;
    assert_near(x_at(s, timeline, 5), 400);
    assert_exactly(x_at(s, timeline, 0), 200);
}

TEST(or_as_the_first_play_starts) {
    act timeline = act_timeline(x_to(s, 600, 10));
    play(s, act_serial(x_to(s, 200, 1), act_play_to(timeline, 10)));
    update(s, 6);
    assert_near(s->x, 400);
}

TEST(going_back_before_a_value_s_first_tween_restores_it_exactly) {
    s->x = 0.1f;
    act timeline = act_timeline(act_serial(delay(s, 1), x_by(s, 1e6f, 1), x_by(s, 0.3f, 1)));
    act_seek(timeline, 3);
    assert_exactly(x_at(s, timeline, 0.5), 0.1f);
}

TEST(a_seek_makes_no_calls_and_the_body_signals_only_as_the_timeline_ends) {
    act move = say_on(s, x_to(s, 1, 1), ACT_CANCELLED, "move:cancelled");
    act timeline = act_timeline(act_serial(say(s, "A"), move));
    act_seek(timeline, 1);
    act_seek(timeline, 0);
    assert_log(s, "");
    act_cancel(timeline);
    assert_log(s, "move:cancelled");
}

static float counted_curve(float t, void *user) {
    ++*(int *)user;
    return t;
}

TEST(a_seek_does_not_replay_from_the_start) {
    act steps = act_parallel(delay(s, 0));
    for (int i = 1; i <= 10000; i++) {
        act step = i % 2 ? x_to(s, (float)i, 1) : x_by(s, 1, 1);
        act_push(steps, act_block(act_ease_with(step, counted_curve, &s->count)), 0);
    }
    act timeline = act_timeline(steps);
    act_seek(timeline, 0);
    s->count = 0;
    assert_near(x_at(s, timeline, 9000.5), 9000.5);
    assert_near(x_at(s, timeline, 17.5), 17.5);
    assert_true(s->count <= 10);
}

/* ---- Playing ---- */

TEST(a_timeline_does_nothing_by_itself_and_never_completes) {
    act timeline = play(s, three_steps(s));
    update(s, 10);
    assert_exactly(s->x, 0);
    play(s, act_play_to(timeline, 3));
    update(s, 10);
    assert_exactly(s->x, 5);
    assert_false(act_is_finished(timeline));
}

TEST(a_play_retraces_a_minute_later) {
    act timeline = act_timeline(x_to(s, 100, 1));
    play(s, act_play_to(timeline, 1));
    update(s, 61);
    assert_exactly(s->x, 100);
    play(s, watch_end(s, "back", act_play_to(timeline, 0)));
    update(s, 0.1);
    assert_near(s->x, 90);
    assert_near(act_playhead(timeline), 0.9);
    update(s, 5);
    assert_log(s, "@62 back:completed");
    assert_exactly(s->x, 0);
}

TEST(a_later_play_cancels_it_and_turns_round_at_that_instant) {
    act timeline = act_timeline(x_to(s, 100, 1));
    play(s, watch_end(s, "open", act_play_to(timeline, 99)));
    play(s, act_serial(delay(s, 0.4), watch_end(s, "close", act_play_to(timeline, 0))));
    update(s, 0.5);
    assert_near(s->x, 30);
    update(s, 1);
    assert_log(s, "@0.4 open:cancelled @0.8 close:completed");
}

TEST(a_seek_cancels_it) {
    act timeline = act_timeline(x_to(s, 100, 1));
    play(s, watch_end(s, "open", act_play_to(timeline, 1)));
    update(s, 0.25);
    act_seek(timeline, 0.75);
    assert_log(s, "@0.25 open:cancelled");
    update(s, 1);
    assert_near(s->x, 75);
}

TEST(a_play_can_be_awaited_paused_sped_up_and_cancelled) {
    act timeline = act_timeline(x_to(s, 100, 10));
    play(s, awaiting(s, act_play_to(timeline, 10)));
    update(s, 1);
    act_pause(s->a);
    update(s, 1);
    assert_near(s->x, 10);
    act_resume(act_set_speed(s->a, 3));
    play(s, act_serial(delay(s, 0.5), call_to(s, act_cancel, &s->a)));
    update(s, 1);
    assert_near(s->x, 25);
    assert_exactly(act_playhead(timeline), 2.5);
    assert_log(s, "@2.5 =cancelled");
}

TEST(the_pause_and_the_speed_of_a_timeline_are_its_plays_too) {
    act timeline = act_set_speed(act_timeline(act_serial(say(s, "A"), x_to(s, 100, 10))), 2);
    act_pause(timeline);
    act playing = play(s, watch_end(s, "play", act_set_speed(act_play_to(timeline, 10), 0.5)));
    update(s, 1);
    assert_log(s, "");
    assert_int_equal(act_inspect(playing).status, ACT_STATUS_PAUSED);
    act_resume(timeline);
    play(s, act_serial(delay(s, 2), call_to(s, act_pause, &timeline)));
    update(s, 3);
    assert_near(s->x, 20);
    assert_exactly(act_duration(playing), 10);
    act_resume(act_set_speed(timeline, 8));
    update(s, 3);
    assert_log(s, "@1 A @6 play:completed");
    assert_exactly(act_duration(timeline), 10);
}

static void copy_x_to_y(act self, void *user) {
    (void)self;
    sandbox *s = user;
    s->y = s->x;
}

TEST(a_play_that_is_paused_in_mid_frame_stops_at_that_instant) {
    s->a = play(s, act_play_to(act_timeline(x_to(s, 100, 1)), 1));
    play(s, act_serial(delay(s, 0.25), call_to(s, act_pause, &s->a)));
    play(s, act_serial(delay(s, 0.3), act_call(s->world, copy_x_to_y, s)));
    update(s, 0.5);
    assert_near(s->y, 25);
    assert_near(s->x, 25);
}

static act with_calls(sandbox *s) {
    return act_timeline(act_serial(say(s, "A"), x_to(s, 10, 1), say(s, "B"), say(s, "C"),
                                   x_to(s, 30, 1), say(s, "D")));
}

TEST(skipping_a_play_makes_its_calls_and_completing_it_lands_it) {
    act timeline = with_calls(s);
    act_skip(act_play_to(timeline, 1.5));
    assert_log(s, "A B C");
    assert_near(s->x, 20);
    act_complete(act_play_to(timeline, 0.5));
    assert_near(s->x, 5);
    assert_exactly(act_playhead(timeline), 0.5);
}

TEST(plays_there_and_back_can_be_repeated) {
    act timeline = with_calls(s);
    play(s, act_repeat(act_serial(act_play_to(timeline, 1), act_play_to(timeline, 0)), 2));
    update(s, 3.25);
    assert_log(s, "A @1 B C @2 A @3 B C");
    assert_near(s->x, 7.5);
}

/* ---- Calls ---- */

TEST(playing_forwards_makes_each_call_at_its_time_and_backwards_none) {
    act timeline = with_calls(s);
    play(s, act_set_speed(act_serial(delay(s, 1), act_play_to(timeline, 2), say(s, "end"),
                                     act_play_to(timeline, 0)),
                          2));
    update(s, 10);
    assert_log(s, "@0.5 A @1 B C @1.5 D end");
}

TEST(a_call_where_a_play_begins_is_made_unless_the_last_play_made_it) {
    act timeline = with_calls(s);
    play(s, act_serial(act_play_to(timeline, 1), say(s, "|"), act_play_to(timeline, 1.5)));
    update(s, 2);
    assert_log(s, "A @1 B C |");
    play(s, act_serial(act_play_to(timeline, 1), say(s, "|"), act_play_to(timeline, 1.5)));
    update(s, 2);
    assert_log(s, "@2.5 | B C");
}

TEST(a_call_is_made_again_after_a_seek_back) {
    act timeline = act_timeline(act_serial(act_call(s->world, add_one, &s->count), x_to(s, 10, 1)));
    play(s, act_play_to(timeline, 0.5));
    update(s, 1);
    act_seek(timeline, 0);
    play(s, act_play_to(timeline, 1));
    update(s, 1);
    assert_int_equal(s->count, 2);
}

static void seek_to_0(act timeline) {
    act_seek(timeline, 0);
}

TEST(a_call_may_seek_or_cancel_its_own_timeline) {
    static void (*const commands[])(act) = {seek_to_0, act_cancel};
    for (int i = 0; i < 2; i++) {
        s->x = 0;
        s->b = act_timeline(
            act_serial(x_to(s, 10, 1), call_to(s, commands[i], &s->b), say(s, "no"), delay(s, 1)));
        act playing = play(s, act_play_to(s->b, 2));
        update(s, 1.5);
        assert_true(act_is_finished(playing));
        assert_exactly(s->x, 10 * i);
        assert_log(s, "");
    }
}

TEST(an_interval_hears_of_each_change_and_of_the_end_that_the_playhead_leaves_by) {
    act timeline = act_timeline(act_serial(delay(s, 1), logged_interval(s, "a", 1), delay(s, 1)));
    act_seek(timeline, 0.5);
    assert_log(s, "");
    act_seek(timeline, 1.25);
    act_seek(timeline, 1.25);
    assert_log(s, "a:startup a:update(0.25)");
    act_seek(timeline, 2.5);
    act_seek(timeline, 3);
    assert_log(s, "a:update(1)");
    act_seek(timeline, 0.5);
    act_seek(timeline, 0);
    assert_log(s, "a:update(0)");
    act_cancel(timeline);
    assert_log(s, "a:shutdown(cancelled)");
}

TEST(between_the_rounds_of_an_interval_it_has_last_heard_1_whichever_way_the_playhead_came) {
    act round = act_serial(logged_interval(s, "a", 1), delay(s, 1));
    act timeline = act_timeline(act_repeat(round, 2));
    act_seek(timeline, 2.5);
    act_seek(timeline, 1.5);
    assert_string_equal(strrchr(s->log, ':'), ":update(1)");
}

/* ---- Among other tweens ---- */

TEST(a_timeline_takes_its_values_over_whenever_it_writes_and_a_shake_rides_on) {
    act timeline = act_timeline(x_to(s, 100, 1));
    act_seek(timeline, 0);
    act other = play(s, x_by(s, -1000, 5));
    play(s, act_parallel(act_shake(s->world, &s->x, 5, 2, 7), act_shake(s->world, &s->y, 5, 2, 7)));
    update(s, 0.3);
    play(s, act_play_to(timeline, 1));
    update(s, 0.5);
    assert_near(s->x, 50 + s->y);
    assert_true(act_inspect(other).taken_over);
    update(s, 5);
    assert_exactly(s->x, 100);
}

TEST(start_values_are_read_at_that_instant_and_without_any_shake) {
    for (int frames = 1; frames <= 7; frames += 6) {
        s->x = 0;
        act timeline = act_timeline(x_by(s, 10, 1));
        play(s, act_parallel(x_to(s, 100, 1), act_shake(s->world, &s->x, 5, 1, 7)));
        play(s, act_serial(delay(s, 0.4), act_play_to(timeline, 1)));
        run_frames(s, frames, 2.0 / frames);
        assert_near(s->x, 50);
    }
}

/* ---- Life ---- */

TEST(cancelling_a_timeline_cancels_its_plays_and_leaves_the_values) {
    act timeline = three_steps(s);
    act running = play(s, act_play_to(timeline, 3));
    update(s, 0.5);
    act_cancel(timeline);
    assert_true(act_is_finished(running));
    act_seek(timeline, 2);
    update(s, 1);
    assert_near(s->x, 5);
    assert_int_equal(act_count(s->world), 0);
}

TEST(a_play_that_has_not_started_does_not_outlast_its_timeline) {
    act timeline = three_steps(s);
    play(s, act_serial(delay(s, 1), act_play_to(timeline, 3)));
    act_cancel(timeline);
    update(s, 1);
    assert_int_equal(act_count(s->world), 0);
    assert_exactly(s->x, 0);
}

TEST(pushing_a_timeline_ties_its_life_to_a_list) {
    act state = play(s, act_list(s->world, false));
    act_push(state, three_steps(s), 0);
    update(s, 1);
    act_cancel(state);
    assert_int_equal(act_count(s->world), 0);
}

TEST(forgetting_anything_inside_ends_it_and_its_plays) {
    float *far = calloc(1, sizeof *far);
    act late = act_parallel(delay(s, 1), act_tween_to(s->world, far, 1, 1));
    act timeline = act_timeline(act_parallel(x_to(s, 10, 1), act_serial(delay(s, 5), late)));
    play(s, act_play_to(timeline, 6));
    update(s, 0.5);
    act_forget(s->world, far, sizeof *far);
    free(far);
    assert_int_equal(act_count(s->world), 0);
    update(s, 10);
    assert_near(s->x, 5);
}

/* ---- Mistakes ---- */

static void keep(void *object) {
    (void)object;
}

TEST(a_body_whose_length_is_not_known_is_refused_by_name) {
    assert_not_built(s, act_timeline(act_serial(delay(s, 1), logged_custom(s, "a"))),
                     "act_timeline: logged cannot be in a timeline");
    assert_not_built(s, act_timeline(act_name(act_wait_event(s->world, &s->flag), "key")),
                     "act_timeline: key (wait_event) cannot be in a timeline");
    assert_not_built(s, act_timeline(act_race(delay(s, 1))),
                     "act_timeline: race cannot be in a timeline");
    assert_not_built(s, act_timeline(act_repeat(delay(s, 1), ACT_FOREVER)),
                     "act_timeline: repeat never ends");
    assert_not_built(s, act_timeline(act_script(s->world, add_one, &s->count)),
                     "act_timeline: script cannot be in a timeline");
    assert_not_built(s, act_timeline(act_destroy_object(s->world, &s->x, 4, keep)),
                     "act_timeline: destroy_object cannot be in a timeline");
    assert_not_built(s, act_timeline(act_set_speed(delay(s, 1), 0)),
                     "act_timeline: wait is paused or at speed 0");
    assert_not_built(s, act_timeline(act_unskippable(delay(s, 1))),
                     "act_timeline: wait is unskippable, which only a play can be");
    assert_not_built(s, act_timeline(three_steps(s)),
                     "act_timeline: timeline cannot be in a timeline");
    assert_not_built(s, act_timeline((act){0}), "");
    assert_int_equal(act_count(s->world), 0);
}

TEST(a_body_that_has_a_parent_is_refused_and_left_alone) {
    act running = play(s, x_to(s, 100, 1));
    update(s, 0.5);
    assert_not_built(s, act_timeline(running), "act_timeline: tween_to has started or ended");
    update(s, 0.5);
    assert_exactly(s->x, 100);
}

TEST(commands_to_what_is_in_a_body_are_refused) {
    act move = x_to(s, 100, 1);
    act body = act_serial(move);
    act timeline = act_timeline(body);
    assert_reported(s, act_cancel(move), "act_cancel: the action is part of a timeline");
    assert_reported(s, act_complete(move), "act_complete: the action is part of a timeline");
    assert_reported(s, act_skip(body), "act_skip: the action is part of a timeline");
    assert_reported(s, act_pause(move), "act_pause: the action is part of a timeline");
    assert_reported(s, act_set_speed(move, 2), "act_set_speed: the action is part of a timeline");
    assert_reported(s, act_ease(move, ACT_EASE_IN_QUAD),
                    "act_ease: the action is part of a timeline");
    assert_reported(s, act_unskippable(move), "act_unskippable: the action is part of a timeline");
    assert_reported(s, act_yoyo(move), "act_yoyo: the action is part of a timeline");
    assert_reported(s, act_unblock(move), "act_unblock: the action is part of a timeline");
    assert_reported(s, act_cancel_lane(body, 0),
                    "act_cancel_lane: the action is part of a timeline");
    assert_not_pushed(s, act_push(body, delay(s, 1), 0),
                      "act_push: the action is part of a timeline");
    assert_near(x_at(s, timeline, 0.5), 50);
}

TEST(so_is_a_listener_that_would_never_hear) {
    assert_not_built(s, act_timeline(act_serial(say_on(s, x_to(s, 1, 1), ACT_COMPLETED, "A"))),
                     "act_timeline: tween_to has a listener that would never hear; use act_call");
    assert_not_built(s, act_timeline(say_on(s, act_serial(delay(s, 1)), ACT_STARTED, "A")),
                     "act_timeline: serial has a listener that would never hear; use act_call");
    act move = x_to(s, 1, 1);
    act_timeline(move);
    assert_reported(s, say_on(s, move, ACT_STARTED, "A"),
                    "act_on: the action is part of a timeline");
    assert_not_built(s, act_wait_for(s->world, move),
                     "act_wait_for: the action is part of a timeline");
    play(s, awaiting(s, move));
    update(s, 0);
    assert_error(s, "ACT_AWAIT: the action is part of a timeline");
    assert_log(s, "=cancelled");
}

static void set_to_100(act self, void *user) {
    (void)self;
    *(int *)user = 100;
}

TEST(a_call_that_changes_one_of_its_values_is_a_mistake_at_any_frame_rate) {
    for (int frames = 1; frames <= 64; frames *= 4) {
        s->count = 0;
        act timeline = act_timeline(act_serial(act_tween_int_to(s->world, &s->count, 1, 0.1),
                                               act_call(s->world, set_to_100, &s->count),
                                               act_tween_int_to(s->world, &s->count, 50, 0.1)));
        play(s, act_play_to(timeline, 0.16));
        run_frames(s, frames, 0.16 / frames);
        assert_error(s, "act_play_to: a call in the timeline changed one of its values; "
                        "use a tween of no duration");
    }
}

TEST(but_a_write_from_outside_is_only_overwritten) {
    play(s, act_play_to(with_calls(s), 2));
    for (int frame = 0; frame < 5; frame++) {
        s->x = -1;
        update(s, 0.3);
    }
    assert_near(s->x, 20);
    assert_log(s, "A @1 B C");
}

TEST(a_body_of_too_many_steps_is_refused_quickly) {
    act timeline = act_timeline(act_repeat(act_repeat(x_by(s, 1, 1), 1000000), 1000000));
    assert_not_built(s, timeline,
                     "act_timeline: the body has over a million steps, counting each round");
}

TEST(seeking_or_playing_what_is_no_timeline_or_to_no_time) {
    act timeline = three_steps(s);
    assert_reported(s, act_seek(delay(s, 1), 0), "act_seek: the action is not a timeline");
    assert_not_built(s, act_play_to(delay(s, 1), 0), "act_play_to: the action is not a timeline");
    assert_reported(s, act_seek(timeline, NAN), "act_seek: time is NaN");
    assert_not_built(s, act_play_to(timeline, NAN), "act_play_to: time is NaN");
    assert_true(act_is_null(act_timeline_of(timeline)));
    assert_true(act_is_same(act_timeline_of(act_play_to(timeline, 1)), timeline));
    assert_not_pushed(s, act_push(timeline, delay(s, 1), 0), "act_push: the target is not a list");
    assert_exactly(act_playhead(timeline), 0);

    act_cancel(timeline);
    assert_not_built(s, act_play_to(timeline, 1), "");
    assert_exactly(act_playhead(timeline), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_duration_is_that_of_all_inside_at_its_speeds),
        IN_SANDBOX(a_duration_follows_lanes_and_blocking),
        IN_SANDBOX(a_play_s_duration_is_known_once_it_has_started),
        IN_SANDBOX(a_duration_that_cannot_be_known_is_minus_one),
        IN_SANDBOX(a_seek_writes_at_once_forwards_or_backwards),
        IN_SANDBOX(a_seek_is_clamped_to_the_length),
        IN_SANDBOX(start_values_are_read_once_at_the_first_seek),
        IN_SANDBOX(or_as_the_first_play_starts),
        IN_SANDBOX(going_back_before_a_value_s_first_tween_restores_it_exactly),
        IN_SANDBOX(a_seek_makes_no_calls_and_the_body_signals_only_as_the_timeline_ends),
        IN_SANDBOX(a_seek_does_not_replay_from_the_start),
        IN_SANDBOX(a_timeline_does_nothing_by_itself_and_never_completes),
        IN_SANDBOX(a_play_retraces_a_minute_later),
        IN_SANDBOX(a_later_play_cancels_it_and_turns_round_at_that_instant),
        IN_SANDBOX(a_seek_cancels_it),
        IN_SANDBOX(a_play_can_be_awaited_paused_sped_up_and_cancelled),
        IN_SANDBOX(the_pause_and_the_speed_of_a_timeline_are_its_plays_too),
        IN_SANDBOX(a_play_that_is_paused_in_mid_frame_stops_at_that_instant),
        IN_SANDBOX(skipping_a_play_makes_its_calls_and_completing_it_lands_it),
        IN_SANDBOX(plays_there_and_back_can_be_repeated),
        IN_SANDBOX(playing_forwards_makes_each_call_at_its_time_and_backwards_none),
        IN_SANDBOX(a_call_where_a_play_begins_is_made_unless_the_last_play_made_it),
        IN_SANDBOX(a_call_is_made_again_after_a_seek_back),
        IN_SANDBOX(a_call_may_seek_or_cancel_its_own_timeline),
        IN_SANDBOX(an_interval_hears_of_each_change_and_of_the_end_that_the_playhead_leaves_by),
        IN_SANDBOX(
            between_the_rounds_of_an_interval_it_has_last_heard_1_whichever_way_the_playhead_came),
        IN_SANDBOX(a_timeline_takes_its_values_over_whenever_it_writes_and_a_shake_rides_on),
        IN_SANDBOX(start_values_are_read_at_that_instant_and_without_any_shake),
        IN_SANDBOX(cancelling_a_timeline_cancels_its_plays_and_leaves_the_values),
        IN_SANDBOX(a_play_that_has_not_started_does_not_outlast_its_timeline),
        IN_SANDBOX(pushing_a_timeline_ties_its_life_to_a_list),
        IN_SANDBOX(forgetting_anything_inside_ends_it_and_its_plays),
        IN_SANDBOX(a_body_whose_length_is_not_known_is_refused_by_name),
        IN_SANDBOX(a_body_that_has_a_parent_is_refused_and_left_alone),
        IN_SANDBOX(commands_to_what_is_in_a_body_are_refused),
        IN_SANDBOX(so_is_a_listener_that_would_never_hear),
        IN_SANDBOX(a_call_that_changes_one_of_its_values_is_a_mistake_at_any_frame_rate),
        IN_SANDBOX(but_a_write_from_outside_is_only_overwritten),
        IN_SANDBOX(a_body_of_too_many_steps_is_refused_quickly),
        IN_SANDBOX(seeking_or_playing_what_is_no_timeline_or_to_no_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
