/* Results: who has one, and who passes it on. */
#include "scripting.h"

static act giving(sandbox *s, int result, double seconds) {
    return act_set_result(delay(s, seconds), result);
}

static void log_own_result(act self, void *user) {
    log_result(user, act_result(self));
}

/* Plays an action to its end, and logs its result as each of its last two signals sees it. */
static void play_out(sandbox *s, act action) {
    act_on(action, ACT_COMPLETED, log_own_result, s);
    play(s, act_on(action, ACT_FINISHED, log_own_result, s));
    update(s, 10);
    assert_true(act_is_finished(action));
}

TEST(a_result_is_zero_until_it_is_set_and_after_the_action_has_finished) {
    act action = delay(s, 1);
    assert_int_equal(act_result(action), 0);
    assert_true(act_is_same(act_set_result(action, 7), action));
    assert_int_equal(act_result(action), 7);
    play_out(s, action);
    assert_log(s, "@1 =7 =7");
    assert_int_equal(act_result(act_set_result(action, 8)), 0);
    assert_int_equal(act_result(act_set_result((act){0}, 8)), 0);
    assert_int_equal(act_result(delay(s, 1)), 0);
}

TEST(any_action_can_be_given_a_result_while_it_runs) {
    act actions[] = {x_to(s, 1, 1), logged_custom(s, "a"), act_list(s->world, false),
                     act_repeat(delay(s, 1), 2), act_wait_event(s->world, &s->flag)};
    for (int i = 0; i < 5; i++) {
        play(s, awaiting(s, act_set_result(actions[i], -1)));
        update(s, 0);
        act_complete(act_set_result(actions[i], i));
        s->log[0] = '\0';
        update(s, 0);
        assert_int_equal(s->log[1], '0' + i);
    }
}

TEST(a_cancelled_action_is_awaited_as_cancelled_whatever_its_result) {
    play(s, awaiting(s, giving(s, 7, 1)));
    update(s, 0);
    act_cancel(s->a);
    update(s, 0);
    assert_log(s, "=cancelled");
}

TEST(a_serial_passes_on_the_last_result_there_was) {
    play_out(s, act_serial(giving(s, 1, 1), giving(s, 2, 1), delay(s, 1)));
    assert_log(s, "@3 =2 =2");
}

TEST(zero_is_a_result_like_any_other) {
    play_out(s, act_serial(giving(s, 1, 1), giving(s, 0, 1)));
    assert_log(s, "@2 =0 =0");
}

TEST(a_parallel_passes_on_that_of_the_last_to_complete) {
    play_out(s, act_parallel(giving(s, 1, 2), giving(s, 2, 2), giving(s, 3, 1), delay(s, 3)));
    assert_log(s, "@3 =2 =2");
}

TEST(a_race_passes_on_that_of_its_winner_alone) {
    play_out(s, act_race(giving(s, 1, 2), giving(s, 2, 1), giving(s, 3, 1)));
    assert_log(s, "@1 =2 =2");
    play_out(s, act_race(giving(s, 1, 2), delay(s, 1)));
    assert_log(s, "@11 =0 =0");
}

TEST(a_cancelled_child_passes_nothing_on) {
    s->b = giving(s, 2, 9);
    play_out(s, act_parallel(giving(s, 1, 1), s->b,
                             act_serial(delay(s, 2), call_to(s, act_cancel, &s->b))));
    assert_log(s, "@2 =1 =1");
}

TEST(results_pass_up_through_staggers_and_repeats) {
    play_out(s, act_repeat(act_stagger(1, delay(s, 2), act_race(giving(s, 7, 0))), 2));
    assert_log(s, "@4 =7 =7");
}

TEST(a_result_that_was_set_is_never_replaced_by_one_passed_on) {
    play_out(s, act_set_result(act_serial(giving(s, 1, 1)), 0));
    play_out(s, act_serial(act_set_result(act_repeat(giving(s, 1, 1), 2), 5)));
    play_out(s, act_set_result(act_wait_for(s->world, play(s, giving(s, 1, 1))), 6));
    assert_log(s, "@1 =0 =0 @12 =5 =5 @21 =6 =6");
}

TEST(a_wait_for_passes_on_that_of_its_action) {
    play_out(s, act_wait_for(s->world, play(s, giving(s, 7, 1))));
    assert_log(s, "@1 =7 =7");
}

TEST(a_wait_for_passes_on_nothing_of_a_cancelled_action) {
    s->b = play(s, giving(s, 7, 9));
    play(s, act_serial(delay(s, 1), call_to(s, act_cancel, &s->b)));
    play_out(s, act_wait_for(s->world, s->b));
    assert_log(s, "@1 =0 =0");
}

TEST(lists_custom_actions_and_scripts_pass_nothing_on) {
    act list = act_list(s->world, true);
    act_push(list, giving(s, 7, 1), 0);
    play_out(s, list);
    assert_log(s, "@1 =0 =0");

    play_out(s, awaiting(s, giving(s, 7, 1)));
    assert_log(s, "@11 =7 =0 =0");

    act custom = play(s, act_custom(s->world, &(act_custom_type){0}, NULL));
    act_push(custom, giving(s, 7, 1), 0);
    update(s, 2);
    assert_int_equal(act_result(custom), 0);
    act_cancel(custom);
}

SCRIPT(answers) {
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, giving(s, 20, 1));
        act_set_result(self, act_awaited(self) + 1);
    }
}

TEST(a_script_gives_itself_a_result) {
    play(s, awaiting(s, script(s, answers)));
    update(s, 2);
    assert_log(s, "@1 =21");
}

SCRIPT(awaits_with_and_without_a_result) {
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, giving(s, 7, 1));
        log_result(s, act_awaited(self));
        ACT_AWAIT(self, delay(s, 1));
        log_result(s, act_awaited(self));
    }
}

TEST(each_await_has_its_own_result) {
    play(s, script(s, awaits_with_and_without_a_result));
    update(s, 2);
    assert_log(s, "@1 =7 @2 =0");
}

/* "Press a key or time out", over and over: a timeout must not look like the press before it. */
TEST(a_result_passed_on_in_one_round_is_gone_in_the_next) {
    act round = act_race(act_wait_event(s->world, &s->flag), delay(s, 1));
    play(s, act_repeat(act_on(round, ACT_COMPLETED, log_own_result, s), 2));
    update(s, 0.5);
    act_emit(s->world, &s->flag, 7);
    update(s, 2);
    assert_log(s, "@0.5 =7 @1.5 =0");
}

TEST(a_result_that_was_set_lasts_for_every_round) {
    play(s, act_repeat(act_on(giving(s, 7, 1), ACT_COMPLETED, log_own_result, s), 2));
    update(s, 2);
    assert_log(s, "@1 =7 @2 =7");
}

/* ---- Actions that have finished ---- */

SCRIPT(collects_two_jobs) {
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, act_race(act_wait_for(s->world, s->a), act_wait_for(s->world, s->b)));
        log_result(s, act_awaited(self));
        ACT_AWAIT(self, act_wait_for(s->world, s->b));
        log_result(s, act_awaited(self));
        ACT_AWAIT(self, s->b);
        log_result(s, act_awaited(self));
        log_result(s, act_result(s->a));
    }
}

TEST(a_result_lasts_the_whole_instant) {
    s->a = play(s, act_set_result(delay(s, 1), 10));
    s->b = play(s, act_set_result(delay(s, 1), 100));
    play(s, script(s, collects_two_jobs));
    update(s, 1);
    assert_log(s, "@1 =10 =100 =100 =10");
    assert_int_equal(act_result(s->b), 100);
    update(s, 0.001);
    assert_int_equal(act_result(s->b), 0);
}

TEST(what_completed_long_ago_is_unknown_and_never_cancelled) {
    act job = play(s, act_set_result(delay(s, 1), 7));
    update(s, 2);
    play(s, awaiting(s, job));
    update(s, 0);
    play(s, awaiting(s, act_wait_for(s->world, job)));
    update(s, 0);
    play(s, awaiting(s, act_serial(act_set_result(delay(s, 0), 3), act_wait_for(s->world, job))));
    update(s, 0);
    assert_log(s, "@2 =unknown =unknown =3");
}

TEST(a_wait_built_in_time_has_the_result_however_late_it_starts) {
    act job = play(s, act_set_result(delay(s, 1), 7));
    play(s, awaiting(s, act_serial(delay(s, 5), act_wait_for(s->world, job))));
    update(s, 9);
    assert_log(s, "@5 =7");
}

TEST(results_do_not_pile_up_while_time_stands_still) {
    size_t bytes = 0;
    for (int frame = 0; frame < 1000; frame++) {
        bytes = frame == 10 ? s->memory.bytes : bytes;
        play(s, act_set_result(delay(s, 0), 1));
        update(s, 0);
    }
    assert_int_equal(s->memory.bytes, bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_result_is_zero_until_it_is_set_and_after_the_action_has_finished),
        IN_SANDBOX(any_action_can_be_given_a_result_while_it_runs),
        IN_SANDBOX(a_cancelled_action_is_awaited_as_cancelled_whatever_its_result),
        IN_SANDBOX(a_serial_passes_on_the_last_result_there_was),
        IN_SANDBOX(zero_is_a_result_like_any_other),
        IN_SANDBOX(a_parallel_passes_on_that_of_the_last_to_complete),
        IN_SANDBOX(a_race_passes_on_that_of_its_winner_alone),
        IN_SANDBOX(a_cancelled_child_passes_nothing_on),
        IN_SANDBOX(results_pass_up_through_staggers_and_repeats),
        IN_SANDBOX(a_result_that_was_set_is_never_replaced_by_one_passed_on),
        IN_SANDBOX(a_wait_for_passes_on_that_of_its_action),
        IN_SANDBOX(a_wait_for_passes_on_nothing_of_a_cancelled_action),
        IN_SANDBOX(lists_custom_actions_and_scripts_pass_nothing_on),
        IN_SANDBOX(a_script_gives_itself_a_result),
        IN_SANDBOX(each_await_has_its_own_result),
        IN_SANDBOX(a_result_passed_on_in_one_round_is_gone_in_the_next),
        IN_SANDBOX(a_result_that_was_set_lasts_for_every_round),
        IN_SANDBOX(a_result_lasts_the_whole_instant),
        IN_SANDBOX(what_completed_long_ago_is_unknown_and_never_cancelled),
        IN_SANDBOX(a_wait_built_in_time_has_the_result_however_late_it_starts),
        IN_SANDBOX(results_do_not_pile_up_while_time_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
