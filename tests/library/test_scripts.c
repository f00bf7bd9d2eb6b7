/* Scripts: when they run, what an await does, and how they end. */
#include "mistakes.h"
#include "scripting.h"

/* ---- Running and resuming ---- */

SCRIPT(two_steps) {
    ACT_SCRIPT(self) {
        write_log(s, "A");
        ACT_AWAIT(self, delay(s, 1));
        write_log(s, "B");
        ACT_AWAIT(self, delay(s, 1));
        write_log(s, "C");
    }
}

TEST(a_script_first_runs_as_it_starts_and_completes_when_it_returns) {
    play(s, act_serial(delay(s, 0.5), watch(s, "script", script(s, two_steps)), say(s, "next")));
    update(s, 0.25);
    assert_log(s, "");
    update(s, 10);
    assert_log(s, "@0.5 A script:started @1.5 B @2.5 C script:completed script:finished next");
    assert_int_equal(act_count(s->world), 0);
}

TEST(a_function_with_no_await_is_a_script_too) {
    play(s, watch_end(s, "script", act_script(s->world, add_one, &s->count)));
    update(s, 0);
    assert_int_equal(s->count, 1);
    assert_log(s, "script:completed");
}

TEST(an_awaited_action_gets_the_rest_of_the_frame) {
    play(s, act_serial(delay(s, 0.25), awaiting(s, x_to(s, 100, 1))));
    update(s, 0.5);
    assert_near(s->x, 25);
}

SCRIPT(ten_waits) {
    ACT_SCRIPT(self) {
        for (s->count = 0; s->count < 10; s->count++) {
            ACT_AWAIT(self, delay(s, 1));
        }
        write_log(s, "done");
    }
}

TEST(awaits_lose_no_time) {
    play(s, script(s, ten_waits));
    run_frames(s, 34, 0.3);
    assert_log(s, "@10 done");
    assert_exactly(s->logged_time, 10);
}

SCRIPT(five_instants) {
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, say(s, "1"));
        ACT_AWAIT(self, delay(s, 0));
        ACT_AWAIT(self, x_to(s, 3, 0));
        ACT_AWAIT(self, act_wait_frames(s->world, 0));
        ACT_AWAIT(self, act_serial(say(s, "5")));
        write_log(s, "done");
    }
}

TEST(an_await_costs_no_frame) {
    play(s, script(s, five_instants));
    update(s, 0);
    assert_log(s, "1 5 done");
    assert_exactly(s->x, 3);
}

SCRIPT(counts_its_runs) {
    s->count++;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, delay(s, 1));
        ACT_AWAIT(self, delay(s, 1));
    }
}

TEST(what_comes_before_the_body_runs_at_each_resume_and_never_in_between) {
    play(s, script(s, counts_its_runs));
    run_frames(s, 99, 0.01);
    assert_int_equal(s->count, 1);
    run_frames(s, 500, 0.01);
    assert_int_equal(s->count, 3);
}

TEST(a_script_resumes_when_what_it_awaits_is_cancelled) {
    play(s, awaiting(s, x_to(s, 100, 1)));
    play(s, act_serial(delay(s, 0.25), call_to(s, act_cancel, &s->a)));
    update(s, 1);
    assert_log(s, "@0.25 =cancelled");
    assert_near(s->x, 25);
}

TEST(a_script_resumes_after_the_call_that_ends_its_action_and_not_inside_it) {
    play(s, awaiting(s, watch(s, "wait", delay(s, 9))));
    update(s, 1);
    act_complete(s->a);
    assert_log(s, "wait:started @1 wait:completed wait:finished");
    update(s, 1);
    assert_log(s, "=0");
}

TEST(resumes_take_their_turn_in_list_order) {
    act_push(s->root, act_serial(delay(s, 1), say(s, "after")), 1);
    act_push(s->root, awaiting(s, delay(s, 1)), 0);
    act_push(s->root, act_serial(delay(s, 1), say(s, "before")), -1);
    update(s, 2);
    assert_log(s, "@1 before =0 after");
}

/* ---- What can be awaited ---- */

TEST(the_awaited_action_goes_to_the_back_of_lane_0) {
    act waiting = play(s, awaiting(s, say(s, "awaited")));
    act_push(waiting, act_block(delay(s, 1)), 0);
    update(s, 0.5);
    assert_true(act_is_same(act_parent(s->a), waiting));
    assert_int_equal(act_lane(s->a), 0);
    update(s, 0.5);
    assert_log(s, "@1 awaited =0");
}

TEST(a_blocker_pushed_in_front_is_a_stun) {
    act boss = play(s, awaiting(s, x_to(s, 100, 1)));
    update(s, 0.25);
    act_push_front(boss, act_block(delay(s, 2)), 0);
    update(s, 2);
    assert_near(s->x, 25);
    update(s, 1);
    assert_log(s, "@3 =0");
}

TEST(an_action_that_has_a_parent_is_waited_for_where_it_is) {
    act elsewhere = play(s, act_set_result(delay(s, 1), 7));
    play(s, awaiting(s, elsewhere));
    update(s, 0.5);
    assert_true(act_is_same(act_parent(elsewhere), s->root));
    update(s, 1);
    assert_log(s, "@1 =7");
}

TEST(an_action_elsewhere_outlives_the_script_that_waited_for_it) {
    act waiting = play(s, awaiting(s, play(s, watch_end(s, "wait", delay(s, 1)))));
    update(s, 0.5);
    act_cancel(waiting);
    update(s, 1);
    assert_log(s, "@1 wait:completed");
}

TEST(several_scripts_can_await_one_action) {
    act shared = act_set_result(delay(s, 1), 7);
    for (int i = 0; i < 3; i++) {
        play(s, awaiting(s, shared));
    }
    update(s, 2);
    assert_log(s, "@1 =7 =7 =7");
}

TEST(a_null_or_finished_action_resumes_at_once) {
    play(s, awaiting(s, (act){0}));
    update(s, 1);
    assert_log(s, "=cancelled");

    act finished = act_set_result(delay(s, 1), 7);
    act_complete(finished);
    play(s, awaiting(s, finished));
    update(s, 1);
    assert_log(s, "@1 =7");
}

SCRIPT(forks_and_joins) {
    ACT_SCRIPT(self) {
        s->b = act_set_result(x_to(s, 100, 2), 7);
        act_push(self, s->b, 1);
        ACT_AWAIT(self, delay(s, 1));
        ACT_AWAIT(self, s->b);
        log_result(s, act_awaited(self));
    }
}

TEST(a_script_can_start_something_on_another_lane_and_await_it_later) {
    play(s, script(s, forks_and_joins));
    update(s, 3);
    assert_log(s, "@2 =7");
}

/* ---- Pausing, holding and speed ---- */

TEST(a_paused_script_resumes_only_once_it_runs_again) {
    act waiting = play(s, awaiting(s, play(s, act_set_result(delay(s, 1), 7))));
    update(s, 0.5);
    act_pause(waiting);
    update(s, 1.5);
    assert_log(s, "");
    act_resume(waiting);
    update(s, 1);
    assert_log(s, "@2 =7");
}

TEST(a_held_script_resumes_only_once_it_runs_again) {
    play(s, awaiting(s, delay(s, 9)));
    update(s, 0.5);
    act_push_front(s->root, act_block(delay(s, 1)), 0);
    act_cancel(s->a);
    update(s, 5);
    assert_log(s, "@1.5 =cancelled");
}

TEST(a_script_s_speed_is_that_of_what_it_awaits) {
    play(s, act_set_speed(script(s, two_steps), 4));
    update(s, 1);
    assert_log(s, "A @0.25 B @0.5 C");
}

/* ---- Ending ---- */

SCRIPT(leaves_something_behind) {
    ACT_SCRIPT(self) {
        act_push(self, watch_end(s, "move", x_to(s, 100, 4)), 1);
        ACT_AWAIT(self, delay(s, 1));
        if (s->count == 0) {
            return;
        }
        ACT_AWAIT(self, say(s, "no"));
    }
}

TEST(what_is_still_inside_is_cancelled_when_the_function_returns) {
    play(s, watch_end(s, "script", script(s, leaves_something_behind)));
    update(s, 2);
    assert_log(s, "@1 move:cancelled script:completed");
    assert_near(s->x, 25);
}

SCRIPT(awaits_an_inner_script) {
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, watch_end(s, "inner", awaiting(s, delay(s, 60))));
        write_log(s, "no");
    }
}

TEST(cancelling_an_outer_script_ends_the_inner_one_without_resuming_either) {
    act outer = play(s, watch_end(s, "outer", script(s, awaits_an_inner_script)));
    update(s, 1);
    act_cancel(outer);
    assert_int_equal(act_count(s->world), 0);
    update(s, 100);
    assert_log(s, "@1 inner:cancelled outer:cancelled");
}

TEST(completing_a_script_runs_no_more_of_it) {
    act started = play(s, watch_end(s, "started", script(s, two_steps)));
    update(s, 0);
    act_complete(started);
    act_complete(watch_end(s, "unstarted", script(s, two_steps)));
    update(s, 5);
    assert_log(s, "A started:completed A unstarted:completed");
}

SCRIPT(ends_itself_and_awaits) {
    ACT_SCRIPT(self) {
        (s->flag ? act_complete : act_cancel)(self);
        ACT_AWAIT(self, watch_end(s, "given", say(s, "no")));
        write_log(s, "no");
    }
}

TEST(a_script_that_has_ended_never_resumes_and_its_action_is_cancelled) {
    play(s, watch_end(s, "script", script(s, ends_itself_and_awaits)));
    update(s, 1);
    assert_log(s, "script:cancelled given:cancelled");
    s->flag = true;
    play(s, watch_end(s, "script", script(s, ends_itself_and_awaits)));
    update(s, 1);
    assert_log(s, "@1 script:completed given:cancelled");
    assert_int_equal(act_count(s->world), 0);
}

TEST(a_script_that_is_cancelled_while_due_to_resume_does_not) {
    act waiting = play(s, awaiting(s, delay(s, 1)));
    command_on(s, s->a, ACT_COMPLETED, act_cancel, &waiting);
    update(s, 2);
    assert_log(s, "");
}

TEST(destroying_the_world_resumes_nothing) {
    play(s, awaiting(s, play(s, delay(s, 1))));
    update(s, 0.5);
    destroy_world(s);
    assert_log(s, "");
}

/* ---- Forgetting ---- */

TEST(forgetting_its_user_cancels_a_script) {
    play(s, watch_end(s, "script", script(s, two_steps)));
    update(s, 0);
    act_forget(s->world, s, 1);
    update(s, 5);
    assert_log(s, "A script:cancelled");
}

TEST(forgetting_what_it_awaits_cancels_a_script_and_the_serial_around_it) {
    act waiting = watch_end(s, "script", awaiting(s, act_serial(delay(s, 1), x_to(s, 1, 1))));
    play(s, watch_end(s, "serial", act_serial(waiting, say(s, "no"))));
    update(s, 0);
    act_forget(s->world, &s->x, sizeof s->x);
    update(s, 5);
    assert_log(s, "script:cancelled serial:cancelled");
}

TEST(forgetting_what_it_awaits_elsewhere_only_resumes_it) {
    play(s, awaiting(s, play(s, x_to(s, 1, 1))));
    update(s, 0.5);
    act_forget(s->world, &s->x, sizeof s->x);
    update(s, 5);
    assert_log(s, "@0.5 =cancelled");
}

TEST(forgetting_something_else_inside_it_leaves_it_running) {
    play(s, watch_end(s, "script", script(s, leaves_something_behind)));
    update(s, 0.5);
    act_forget(s->world, &s->x, sizeof s->x);
    update(s, 5);
    assert_log(s, "@0.5 move:cancelled @1 script:completed");
}

typedef struct enemy {
    float alpha;
} enemy;

static void fade_and_die(act self, void *user) {
    enemy *dying = user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, act_fade(self.world, &dying->alpha, 1, 1));
        ACT_AWAIT(self, act_destroy_object(self.world, dying, sizeof *dying, free));
        dying->alpha = 0; /* never reached: the script went with its object */
    }
}

TEST(a_script_can_destroy_its_own_object) {
    play(s, watch_end(s, "script", act_script(s->world, fade_and_die, calloc(1, sizeof(enemy)))));
    update(s, 2);
    assert_log(s, "@1 script:cancelled");
}

/* ---- State and repeats ---- */

typedef struct counter {
    sandbox *sandbox;
    int count;
} counter;

static void count_twice(act self, void *state) {
    counter *own = state;
    assert_ptr_equal(act_state(self), state);
    ACT_SCRIPT(self) {
        log_result(own->sandbox, own->count++);
        ACT_AWAIT(self, delay(own->sandbox, 1));
        log_result(own->sandbox, own->count++);
        ACT_AWAIT(self, delay(own->sandbox, 1));
    }
}

static act counting_from(sandbox *s, int first) {
    return act_script_with_state(s->world, count_twice, &(counter){s, first}, sizeof(counter));
}

TEST(each_script_has_its_own_copy_of_the_state) {
    play(s, counting_from(s, 10));
    play(s, counting_from(s, 20));
    update(s, 5);
    assert_log(s, "=10 =20 @1 =11 =21");
}

static void check_zeros(act self, void *state) {
    static const char zeros[100];
    assert_memory_equal(state, zeros, sizeof zeros);
    assert_int_equal((uintptr_t)state % _Alignof(max_align_t), 0);
    act_set_result(self, 1);
}

TEST(a_null_state_is_zeros) {
    play(s, awaiting(s, act_script_with_state(s->world, check_zeros, NULL, 100)));
    update(s, 0);
    assert_log(s, "=1");
}

TEST(every_round_starts_from_the_top_and_the_state_carries_over) {
    play(s, act_repeat(counting_from(s, 0), 2));
    update(s, 5);
    assert_log(s, "=0 @1 =1 @2 =2 @3 =3");
    assert_int_equal(act_count(s->world), 0);
}

TEST(a_round_that_was_cut_short_also_starts_from_the_top) {
    play(s, act_repeat(act_race(script(s, two_steps), delay(s, 1.5)), 2));
    update(s, 5);
    assert_log(s, "A @1 B @1.5 A @2.5 B");
}

TEST(what_a_repeated_script_awaited_does_not_pile_up) {
    play(s, act_repeat(script(s, counts_its_runs), ACT_FOREVER));
    update(s, 1000.5);
    assert_int_equal(act_count(s->world), 3);
}

/* ---- Mistakes ---- */

/* Only a switch on so wide a type gets past the compiler. */
SCRIPT(awaits_in_a_switch) {
    ACT_SCRIPT(self) {
        switch ((long long)s->count) {
        case 0:
            ACT_AWAIT(self, delay(s, 1));
            write_log(s, "no");
            break;
        default:
            break;
        }
        write_log(s, "no");
    }
}

TEST(an_await_inside_a_switch_is_reported_and_cancels_the_script) {
    play(s, watch_end(s, "script", script(s, awaits_in_a_switch)));
    update(s, 2);
    assert_error(s, "ACT_AWAIT: cannot resume inside a switch of your own; use if and else");
    assert_log(s, "@1 script:cancelled");
}

TEST(a_script_with_no_function) {
    assert_not_built(s, act_script(s->world, NULL, s), "act_script: run is NULL");
    assert_not_built(s, act_script_with_state(s->world, NULL, NULL, 0),
                     "act_script_with_state: run is NULL");
}

TEST(a_state_too_large_for_memory) {
    assert_not_built(s, act_script_with_state(s->world, add_one, NULL, SIZE_MAX),
                     "act_script_with_state: out of memory");
}

TEST(the_macros_in_something_that_is_no_script) {
    play(s, act_call(s->world, two_steps, s));
    update(s, 5);
    assert_error(s, "ACT_SCRIPT: self is not a script whose function is running");
    assert_int_equal(act_count(s->world), 0);
}

static void await_in_a_call(act self, void *user) {
    sandbox *s = user;
    switch ((long long)s->count) {
    default:
        ACT_AWAIT(self, delay(s, 1));
    }
}

TEST(an_await_in_something_that_is_no_script) {
    play(s, act_call(s->world, await_in_a_call, s));
    update(s, 0);
    assert_error(s, "ACT_AWAIT: self is not a script whose function is running");
    assert_int_equal(act_count(s->world), 0);
}

TEST(awaiting_an_action_of_another_world) {
    act_world *other = act_world_create(NULL);
    play(s, awaiting(s, act_wait(other, 1)));
    update(s, 5);
    assert_error(s, "ACT_AWAIT: the action belongs to another world");
    assert_log(s, "=cancelled");
    act_world_destroy(other);
}

TEST(asking_what_was_awaited_by_something_that_is_no_script) {
    assert_int_equal(act_awaited(delay(s, 1)), ACT_RESULT_CANCELLED);
    assert_error(s, "act_awaited: the action is not a script");
    assert_int_equal(act_awaited((act){0}), ACT_RESULT_CANCELLED);
}

TEST(awaiting_itself_or_a_list_around_it) {
    act waiting = awaiting(s, s->root);
    for (int i = 0; i < 2; i++) {
        play(s, waiting);
        update(s, 0);
        assert_error(s, "ACT_AWAIT: a script cannot wait for itself, or for a list around it");
        assert_log(s, "=cancelled");
        s->a = waiting = script(s, await_a_and_log);
    }
}

SCRIPT(awaits_itself_for_ever) {
    ACT_SCRIPT(self) {
        s->count++;
        ACT_AWAIT(self, script(s, awaits_itself_for_ever));
    }
}

TEST(scripts_nested_without_end) {
    play(s, script(s, awaits_itself_for_ever));
    update(s, 0);
    assert_error(s, "ACT_AWAIT: nesting is over 256 deep");
    assert_int_equal(s->count, 256);
    assert_int_equal(act_count(s->world), 0);
}

SCRIPT(spins) {
    ACT_SCRIPT(self) {
        while (!s->flag) {
            ACT_AWAIT(self, s->a);
        }
    }
}

/* Nothing starts here, so only the resumes can be counted. */
TEST(awaiting_a_null_action_without_end_is_a_runaway) {
    play(s, script(s, spins));
    update(s, 1);
    assert_error(s, "act_update: " RUNAWAY);
    s->flag = true;
    update(s, 1);
    assert_int_equal(act_count(s->world), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_script_first_runs_as_it_starts_and_completes_when_it_returns),
        IN_SANDBOX(a_function_with_no_await_is_a_script_too),
        IN_SANDBOX(an_awaited_action_gets_the_rest_of_the_frame),
        IN_SANDBOX(awaits_lose_no_time),
        IN_SANDBOX(an_await_costs_no_frame),
        IN_SANDBOX(what_comes_before_the_body_runs_at_each_resume_and_never_in_between),
        IN_SANDBOX(a_script_resumes_when_what_it_awaits_is_cancelled),
        IN_SANDBOX(a_script_resumes_after_the_call_that_ends_its_action_and_not_inside_it),
        IN_SANDBOX(resumes_take_their_turn_in_list_order),
        IN_SANDBOX(the_awaited_action_goes_to_the_back_of_lane_0),
        IN_SANDBOX(a_blocker_pushed_in_front_is_a_stun),
        IN_SANDBOX(an_action_that_has_a_parent_is_waited_for_where_it_is),
        IN_SANDBOX(an_action_elsewhere_outlives_the_script_that_waited_for_it),
        IN_SANDBOX(several_scripts_can_await_one_action),
        IN_SANDBOX(a_null_or_finished_action_resumes_at_once),
        IN_SANDBOX(a_script_can_start_something_on_another_lane_and_await_it_later),
        IN_SANDBOX(a_paused_script_resumes_only_once_it_runs_again),
        IN_SANDBOX(a_held_script_resumes_only_once_it_runs_again),
        IN_SANDBOX(a_script_s_speed_is_that_of_what_it_awaits),
        IN_SANDBOX(what_is_still_inside_is_cancelled_when_the_function_returns),
        IN_SANDBOX(cancelling_an_outer_script_ends_the_inner_one_without_resuming_either),
        IN_SANDBOX(completing_a_script_runs_no_more_of_it),
        IN_SANDBOX(a_script_that_has_ended_never_resumes_and_its_action_is_cancelled),
        IN_SANDBOX(a_script_that_is_cancelled_while_due_to_resume_does_not),
        IN_SANDBOX(destroying_the_world_resumes_nothing),
        IN_SANDBOX(forgetting_its_user_cancels_a_script),
        IN_SANDBOX(forgetting_what_it_awaits_cancels_a_script_and_the_serial_around_it),
        IN_SANDBOX(forgetting_what_it_awaits_elsewhere_only_resumes_it),
        IN_SANDBOX(forgetting_something_else_inside_it_leaves_it_running),
        IN_SANDBOX(a_script_can_destroy_its_own_object),
        IN_SANDBOX(each_script_has_its_own_copy_of_the_state),
        IN_SANDBOX(a_null_state_is_zeros),
        IN_SANDBOX(every_round_starts_from_the_top_and_the_state_carries_over),
        IN_SANDBOX(a_round_that_was_cut_short_also_starts_from_the_top),
        IN_SANDBOX(what_a_repeated_script_awaited_does_not_pile_up),
        IN_SANDBOX(an_await_inside_a_switch_is_reported_and_cancels_the_script),
        IN_SANDBOX(a_script_with_no_function),
        IN_SANDBOX(a_state_too_large_for_memory),
        IN_SANDBOX(the_macros_in_something_that_is_no_script),
        IN_SANDBOX(an_await_in_something_that_is_no_script),
        IN_SANDBOX(awaiting_an_action_of_another_world),
        IN_SANDBOX(asking_what_was_awaited_by_something_that_is_no_script),
        IN_SANDBOX(awaiting_itself_or_a_list_around_it),
        IN_SANDBOX(scripts_nested_without_end),
        IN_SANDBOX(awaiting_a_null_action_without_end_is_a_runaway),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
