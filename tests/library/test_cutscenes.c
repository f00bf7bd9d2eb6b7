/* Skipping scripts, events and unskippable actions. */
#include "scripting.h"

static act choice(sandbox *s) {
    return act_wait_event(s->world, &s->flag);
}

SCRIPT(branches) {
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, act_race(act_set_result(delay(s, 2), 1), act_set_result(delay(s, 1), 2)));
        if (act_awaited(self) == 2) {
            ACT_AWAIT(self, x_to(s, 100, 5));
            write_log(s, "right");
        } else {
            write_log(s, "wrong");
        }
    }
}

TEST(a_skip_plays_a_script_through_branch_by_branch) {
    act_skip(play(s, script(s, branches)));
    assert_log(s, "right");
    assert_exactly(s->x, 100);
    assert_int_equal(act_count(s->world), 0);
}

static void emit_7(act self, void *user) {
    act_emit(self.world, user, 7);
}

TEST(a_skip_delivers_the_events_emitted_on_the_way) {
    act_skip(act_parallel(
        awaiting(s, choice(s)),
        act_serial(delay(s, 1), act_call(s->world, emit_7, &s->flag), delay(s, 1), say(s, "end"))));
    assert_log(s, "=7 end");
}

/* The door that a cutscene opens must open whether or not the player watches. */
TEST(a_waiter_outside_the_skip_hears_them_too) {
    play(s, awaiting(s, choice(s)));
    act scene = play(s, act_serial(delay(s, 5), act_call(s->world, emit_7, &s->flag), delay(s, 5)));
    update(s, 1);
    act_skip(scene);
    update(s, 1);
    assert_log(s, "@1 =7");
}

TEST(a_skip_completes_a_waiter_when_nothing_else_is_left) {
    act_skip(act_parallel(awaiting(s, choice(s)), act_serial(delay(s, 1), say(s, "finite"))));
    assert_log(s, "finite =0");
}

TEST(a_skip_does_not_end_an_action_that_is_awaited_elsewhere) {
    act elsewhere = play(s, delay(s, 5));
    act scene = play(s, awaiting(s, elsewhere));
    update(s, 0);
    act_skip(scene);
    assert_true(act_is_finished(scene));
    assert_false(act_is_finished(elsewhere));
}

SCRIPT(patrols) {
    ACT_SCRIPT(self) {
        for (;;) {
            ACT_AWAIT(self, s->flag ? choice(s) : delay(s, 1));
            s->count++;
        }
    }
}

TEST(a_script_that_has_resumed_10000_times_cannot_end_by_itself) {
    for (int waits_for_events = 0; waits_for_events <= 1; waits_for_events++) {
        s->flag = waits_for_events;
        s->count = 0;
        act_skip(act_serial(watch_end(s, "patrol", script(s, patrols)), say(s, "after")));
        assert_log(s, "patrol:completed after");
        assert_int_equal(s->count, 10000);
    }
}

TEST(resumes_before_the_skip_do_not_count) {
    act patrol = play(s, script(s, patrols));
    update(s, 12000);
    act_skip(patrol);
    assert_int_equal(s->count, 22000);
}

static void log_skipping(act self, void *user) {
    write_log(user, act_is_skipping(self) ? "skipping" : "playing");
}

TEST(an_action_can_tell_that_a_skip_is_playing_it_or_a_list_around_it) {
    act scene = play(s, act_serial(act_call(s->world, log_skipping, s), delay(s, 1),
                                   act_parallel(act_call(s->world, log_skipping, s))));
    update(s, 0);
    assert_false(act_is_skipping(scene));
    act_skip(scene);
    act_skip(act_call(s->world, log_skipping, s));
    assert_log(s, "playing skipping skipping");
    assert_false(act_is_skipping((act){0}));
}

/* A sound is usually played from a listener. */
TEST(its_listeners_can_tell_too) {
    act inner = act_on(delay(s, 1), ACT_COMPLETED, log_skipping, s);
    act_skip(act_on(act_serial(inner), ACT_COMPLETED, log_skipping, s));
    assert_log(s, "skipping skipping");
}

static void log_whether_b_is_skipping(act self, void *user) {
    (void)self;
    log_skipping(((sandbox *)user)->b, user);
}

TEST(what_is_outside_the_skip_is_not_skipping) {
    s->b = play(s, delay(s, 1));
    act_skip(play(s, act_call(s->world, log_whether_b_is_skipping, s)));
    assert_log(s, "playing");
}

SCRIPT(asks_twice) {
    ACT_SCRIPT(self) {
        for (s->count = 0; s->count < 2; s->count++) {
            ACT_AWAIT(self, x_by(s, 10, 5));
            ACT_AWAIT(self, act_unskippable(choice(s)));
            log_result(s, act_awaited(self));
        }
    }
}

TEST(a_cutscene_skips_to_its_next_choice) {
    act scene = play(s, script(s, asks_twice));
    for (int answer = 1; answer <= 2; answer++) {
        act_skip(scene);
        act_skip(scene);
        assert_near(s->x, 10 * answer);
        assert_false(act_is_skipping(scene));
        update(s, 1);
        act_emit(s->world, &s->flag, answer);
        update(s, 1);
    }
    assert_log(s, "@1 =1 @3 =2");
    assert_true(act_is_finished(scene));
}

TEST(time_goes_on_as_usual_from_where_the_skip_stopped) {
    act scene =
        play(s, act_parallel(x_to(s, 100, 10), act_serial(delay(s, 4), act_unskippable(delay(s, 2)),
                                                          say(s, "after"))));
    update(s, 1);
    act_skip(scene);
    assert_near(s->x, 40);
    update(s, 3);
    assert_near(s->x, 70);
    assert_log(s, "@3 after");
    act_skip(scene);
    assert_exactly(s->x, 100);
}

TEST(an_unskippable_action_starts_after_the_skip_even_if_it_takes_no_time) {
    act call = act_unskippable(act_call(s->world, log_skipping, s));
    act_skip(play(s, act_serial(delay(s, 5), call, delay(s, 1), say(s, "after"))));
    assert_log(s, "playing");
    update(s, 2);
    assert_log(s, "@1 after");
}

TEST(a_paused_unskippable_action_is_not_running_and_stops_nothing) {
    act paused = act_unskippable(delay(s, 1));
    act_pause(paused);
    act_skip(act_serial(paused, say(s, "after")));
    assert_log(s, "after");
}

TEST(an_unskippable_action_outside_the_skip_stops_nothing) {
    act outer = play(s, act_unskippable(act_list(s->world, false)));
    act inner = act_serial(delay(s, 1), say(s, "inner"));
    act_push(outer, inner, 0);
    play(s, act_unskippable(delay(s, 1)));
    update(s, 0);
    act_skip(inner);
    assert_log(s, "inner");
}

TEST(an_unskippable_action_can_still_be_completed) {
    act_complete(act_unskippable(x_to(s, 100, 1)));
    assert_exactly(s->x, 100);
    assert_true(act_is_null(act_unskippable((act){0})));
}

TEST(it_is_unskippable_in_every_round) {
    act scene = play(s, act_repeat(act_serial(x_by(s, 10, 5), act_unskippable(delay(s, 1))), 3));
    for (int round = 1; round <= 3; round++) {
        act_skip(scene);
        assert_near(s->x, 10 * round);
        update(s, 1);
    }
    assert_true(act_is_finished(scene));
}

/* ---- Loops in the background ---- */

SCRIPT(rain) {
    ACT_SCRIPT(self) {
        for (;;) {
            s->count++;
            ACT_AWAIT(self, delay(s, 0.5));
        }
    }
}

SCRIPT(story_in_the_rain) {
    ACT_SCRIPT(self) {
        act_push(self, script(s, rain), (int)s->y);
        ACT_AWAIT(self, delay(s, 2));
        ACT_AWAIT(self, act_wait_event(s->world, &s->flag));
        write_log(s, "end");
    }
}

TEST(a_skip_plays_only_the_rain_that_the_story_holds_on_any_lane) {
    for (int lane = -1; lane <= 1; lane++) {
        s->y = (float)lane;
        s->count = 0;
        act_skip(play(s, script(s, story_in_the_rain)));
        assert_log(s, "end");
        assert_int_equal(s->count, 5);
    }
}

SCRIPT(ten_letters) {
    ACT_LOCALS(self, my, int typed;);
    ACT_SCRIPT(self) {
        for (; my->typed < 10; my->typed++) {
            ACT_AWAIT(self, act_tween_by(s->world, &s->x, 1, 1));
        }
    }
}

SCRIPT(joins_its_loop) {
    ACT_SCRIPT(self) {
        s->b = script(s, ten_letters);
        act_push(self, s->b, 1);
        ACT_AWAIT(self, delay(s, 2.5));
        ACT_AWAIT(self, s->flag ? s->b : act_wait_for(s->world, s->b));
    }
}

TEST(a_skip_plays_all_of_a_loop_that_the_story_comes_to_wait_for) {
    act_skip(play(s, script(s, joins_its_loop)));
    assert_exactly(s->x, 10);
    s->flag = true;
    act_skip(play(s, script(s, joins_its_loop)));
    assert_exactly(s->x, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_skip_plays_a_script_through_branch_by_branch),
        IN_SANDBOX(a_skip_delivers_the_events_emitted_on_the_way),
        IN_SANDBOX(a_waiter_outside_the_skip_hears_them_too),
        IN_SANDBOX(a_skip_completes_a_waiter_when_nothing_else_is_left),
        IN_SANDBOX(a_skip_does_not_end_an_action_that_is_awaited_elsewhere),
        IN_SANDBOX(a_script_that_has_resumed_10000_times_cannot_end_by_itself),
        IN_SANDBOX(resumes_before_the_skip_do_not_count),
        IN_SANDBOX(an_action_can_tell_that_a_skip_is_playing_it_or_a_list_around_it),
        IN_SANDBOX(its_listeners_can_tell_too),
        IN_SANDBOX(what_is_outside_the_skip_is_not_skipping),
        IN_SANDBOX(a_cutscene_skips_to_its_next_choice),
        IN_SANDBOX(time_goes_on_as_usual_from_where_the_skip_stopped),
        IN_SANDBOX(an_unskippable_action_starts_after_the_skip_even_if_it_takes_no_time),
        IN_SANDBOX(a_paused_unskippable_action_is_not_running_and_stops_nothing),
        IN_SANDBOX(an_unskippable_action_outside_the_skip_stops_nothing),
        IN_SANDBOX(an_unskippable_action_can_still_be_completed),
        IN_SANDBOX(it_is_unskippable_in_every_round),
        IN_SANDBOX(a_skip_plays_only_the_rain_that_the_story_holds_on_any_lane),
        IN_SANDBOX(a_skip_plays_all_of_a_loop_that_the_story_comes_to_wait_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
