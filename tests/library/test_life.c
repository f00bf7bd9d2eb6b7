/* Rules 10 to 13: hooks and signals, completing and cancelling, callbacks, and old handles. */
#include "stage.h"

/* Rule 10 */
TEST(each_signal_follows_its_hook) {
    play(s, watch(s, "a", logged_interval(s, "a", 1)));
    update(s, 1);
    assert_log(s,
               "a:startup a:started @1 a:update(1) a:shutdown(completed) a:completed a:finished");
}

static void log_execute(act self, void *state) {
    assert_true(act_is_started(self));
    write_log(*(stage **)state, "execute");
}

/* Rule 10 */
TEST(an_instant_action_executes_before_it_signals) {
    static const act_instant_type type = {"instant", sizeof(stage *), log_execute};
    play(s, watch(s, "a", act_instant(s->world, &type, &s)));
    update(s, 0);
    assert_log(s, "execute a:started a:completed a:finished");
}

/* Rule 10 */
TEST(an_action_that_never_started_finishes_without_its_hooks) {
    act_cancel(watch(s, "a", logged_custom(s, "a")));
    assert_log(s, "a:cancelled a:finished");
}

static void build_too_late(act self, void *user) {
    stage *s = user;
    assert_int_equal(act_count(self.world), 0);
    s->flag = act_is_null(act_wait(self.world, 1)) && act_is_null(act_list(self.world, true));
}

/* Rules 10 and 12 */
TEST(destroying_the_world_finishes_every_action_and_builds_no_more) {
    play(s, watch(s, "a", logged_custom(s, "a")));
    update(s, 0);
    assert_log(s, "a:startup a:started a:update(0)");
    act_on(watch(s, "loose", delay(s, 1)), ACT_FINISHED, build_too_late, s);
    destroy_world(s);
    assert_log(s, "a:shutdown(cancelled) a:cancelled a:finished loose:cancelled loose:finished");
    assert_true(s->flag);
}

static void add_listener(act self, void *user) {
    say_on(user, self, ACT_PAUSED, "added");
}

/* Rule 10 */
TEST(listeners_go_in_order_and_one_added_during_a_signal_misses_it) {
    act action = say_on(s, delay(s, 1), ACT_PAUSED, "first");
    say_on(s, act_on(action, ACT_PAUSED, add_listener, s), ACT_PAUSED, "last");
    act_pause(action);
    assert_log(s, "first last");
    act_resume(action);
    act_pause(action);
    assert_log(s, "first last added");
}

/* Rule 10 */
TEST(off_removes_every_listener_that_matches_in_all_three) {
    cue *twice = word_cue(s, "twice");
    act action =
        act_on(act_on(delay(s, 1), ACT_CANCELLED, run_cue, twice), ACT_CANCELLED, run_cue, twice);
    act_on(say_on(s, action, ACT_CANCELLED, "other_user"), ACT_FINISHED, run_cue, twice);
    act_off(action, ACT_FINISHED, add_one, twice);
    act_cancel(act_off(action, ACT_CANCELLED, run_cue, twice));
    assert_log(s, "other_user twice");
}

static void remove_self_and_next(act self, void *user) {
    act_off(self, ACT_STARTED, remove_self_and_next, user);
    act_off(self, ACT_STARTED, add_one, user);
}

/* Rule 10 */
TEST(a_listener_removed_during_a_signal_is_not_called) {
    act action = act_on(delay(s, 1), ACT_STARTED, remove_self_and_next, &s->count);
    play(s, say_on(s, act_on(action, ACT_STARTED, add_one, &s->count), ACT_STARTED, "kept"));
    update(s, 0);
    assert_int_equal(s->count, 0);
    assert_log(s, "kept");
}

/* Rule 10 */
TEST(signals_never_overtake_each_other) {
    s->a = command_on(s, delay(s, 1), ACT_STARTED, act_cancel, &s->a);
    play(s, watch(s, "a", s->a));
    update(s, 0);
    assert_log(s, "a:started a:cancelled a:finished");
}

/* Rule 10 */
TEST(every_hook_is_optional_and_state_defaults_to_zeros) {
    static const act_custom_type custom = {.size = 300};
    static const act_interval_type interval = {0};
    static const act_instant_type instant = {0};
    static const char zeros[300];
    act idle = act_custom(s->world, &custom, NULL);
    assert_true(memcmp(act_state(idle), zeros, sizeof zeros) == 0);
    play(s, act_race(idle, act_serial(act_interval(s->world, &interval, NULL, 1),
                                      act_instant(s->world, &instant, NULL), say(s, "done"))));
    run_frames(s, 2, 0.5);
    assert_log(s, "@1 done");
    assert_null(act_state(idle));
    assert_null(act_state(delay(s, 1)));
}

/* Rule 10 */
TEST(state_of_any_size_is_copied_aligned_and_never_moves) {
    static const act_custom_type types[] = {
        {.size = 1}, {.size = 16}, {.size = 24}, {.size = 65}, {.size = 5000}};
    unsigned char pattern[5000];
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++) {
        memset(pattern, (int)i + 1, sizeof pattern);
        act action = act_custom(s->world, &types[i], pattern);
        void *state = act_state(action);
        for (int crowd = 0; crowd < 1000; crowd++) {
            act_custom(s->world, &types[i], NULL);
        }
        assert_true(act_state(action) == state && state != pattern);
        assert_int_equal((uintptr_t)state % _Alignof(max_align_t), 0);
        assert_true(memcmp(state, pattern, types[i].size) == 0);
    }
}

static void end_in_startup(act self, void *state) {
    act_complete(self);
    write_log(*(stage **)state, "returned");
}

static void log_shutdown(act self, void *state, bool completed) {
    assert_true(completed && act_is_completed(self));
    write_log(*(stage **)state, "shutdown");
}

/* Corner: an action ends inside its startup hook */
TEST(an_action_that_ends_in_its_startup_signals_within_that_call) {
    static const act_custom_type type = {"brief", sizeof(stage *), end_in_startup, NULL,
                                         log_shutdown};
    play(s, watch(s, "a", act_custom(s->world, &type, &s)));
    update(s, 0);
    assert_log(s, "a:started shutdown a:completed a:finished returned");
}

/* Rule 11 */
TEST(ending_acts_at_once_but_what_it_releases_starts_later) {
    act first = watch_end(s, "first", delay(s, 9));
    play(s, act_serial(first, say(s, "next")));
    update(s, 1);
    act_complete(first);
    assert_log(s, "@1 first:completed");
    update(s, 1);
    assert_log(s, "next");
}

static void cancel_and_log(act self, void *user) {
    (void)self;
    stage *s = user;
    act_cancel(s->a);
    write_log(s, "returned");
}

/* Rule 11 */
TEST(what_a_callback_releases_starts_when_it_has_returned) {
    s->a = delay(s, 9);
    play(s, act_serial(s->a, say(s, "next")));
    play(s, act_serial(delay(s, 1), act_call(s->world, cancel_and_log, s)));
    update(s, 2);
    assert_log(s, "@1 returned next");
}

/* Rule 11 */
TEST(completing_starts_an_action_if_need_be_and_lands_it) {
    act_complete(watch(s, "a", logged_interval(s, "a", 5)));
    assert_log(s, "a:startup a:started a:update(1) a:shutdown(completed) a:completed a:finished");
    act_complete(x_to(s, 7, 5));
    act_complete(x_by(s, 2, 5));
    assert_exactly(s->x, 9);
    act_complete(say(s, "called"));
    assert_log(s, "called");
}

/* Rule 11 */
TEST(cancelling_in_mid_frame_leaves_the_value_of_that_instant) {
    s->a = play(s, x_to(s, 100, 1));
    s->b = play(s, act_tween_by(s->world, &s->y, 100, 1));
    play(s,
         act_serial(delay(s, 0.25), call_to(s, act_cancel, &s->a), call_to(s, act_cancel, &s->b)));
    update(s, 1);
    assert_near(s->x, 25);
    assert_near(s->y, 25);
}

/* Rule 11 */
TEST(cancelling_between_frames_writes_nothing) {
    act both = play(s, act_parallel(x_to(s, 100, 1), act_tween_by(s->world, &s->y, 100, 1)));
    update(s, 0.5);
    s->x = s->y = -1;
    act_cancel(both);
    update(s, 1);
    assert_exactly(s->x, -1);
    assert_exactly(s->y, -1);
}

/* Rule 11 */
TEST(a_cancelled_interval_action_gets_no_last_update) {
    act action = play(s, logged_interval(s, "a", 2));
    update(s, 1);
    act_cancel(action);
    assert_log(s, "a:startup @1 a:update(0.5) a:shutdown(cancelled)");
}

static void hand_over(act self, void *state, double dt) {
    (void)dt;
    act_complete(self);
    stage *s = *(stage **)state;
    assert_true(act_is_finished(self) && act_is_completed(self));
    assert_int_equal(act_lane(self), 5);
    assert_true(act_push(act_parent(self), say(s, "next_state"), act_lane(self)));
}

/* Rule 12 */
TEST(a_state_can_complete_itself_and_push_the_next_on_its_parent) {
    static const act_custom_type type = {"state", sizeof(stage *), NULL, hand_over, NULL};
    act machine = play(s, watch_end(s, "machine", act_list(s->world, true)));
    act_push(machine, act_custom(s->world, &type, &s), 5);
    update(s, 0);
    assert_log(s, "next_state machine:completed");
}

static void cancel_everything(act self, void *state) {
    act parent = act_parent(self);
    act_cancel(act_root(self.world));
    for (int i = 0; i < 100; i++) {
        logged_custom(*(stage **)state, "wants the same memory");
    }
    assert_true(act_is_same(act_parent(self), parent));
    assert_false(act_is_completed(self));
    write_log(*(stage **)state, "state_intact");
}

/* Rule 12 */
TEST(a_callback_can_cancel_the_lists_around_it) {
    static const act_instant_type type = {"cancel", sizeof(stage *), cancel_everything};
    play(s, act_serial(act_serial(act_instant(s->world, &type, &s), say(s, "no")), say(s, "no")));
    update(s, 0);
    assert_log(s, "state_intact");
}

/* Rule 12 */
TEST(ending_an_action_that_is_already_ending_does_nothing) {
    act child = command_on(s, delay(s, 1), ACT_CANCELLED, act_complete, &s->a);
    s->a = command_on(s, watch(s, "a", act_serial(child)), ACT_FINISHED, act_cancel, &s->a);
    act_cancel(s->a);
    assert_log(s, "a:cancelled a:finished");
}

static void try_every_command(stage *s, act gone) {
    assert_true(act_is_same(act_ease(act_block(act_set_speed(gone, 0)), ACT_EASE_IN_QUAD), gone));
    act_ease_steps(act_ease_bezier(act_yoyo(act_unblock(gone)), 0, 0, 1, 1), 2, ACT_JUMP_END);
    act_built_at(act_name(act_bind(gone, &s->y), "gone"), "file", 1);
    act_off(watch(s, "gone", gone), ACT_STARTED, add_one, NULL);
    void (*const commands[])(act) = {act_resume, act_pause, act_skip, act_complete, act_cancel};
    void (*const lane_commands[])(act, int) = {act_resume_lane, act_pause_lane, act_unblock_lane,
                                               act_block_lane, act_cancel_lane};
    for (size_t i = 0; i < 5; i++) {
        commands[i](gone);
        lane_commands[i](gone, 0);
    }
    assert_true(act_is_finished(gone));
    assert_false(act_is_started(gone));
    assert_false(act_is_paused(gone) || act_is_blocking(gone) || act_is_completed(gone));
    assert_true(act_is_null(act_parent(gone)) && act_is_null(act_first_child(gone)));
    assert_true(act_is_null(act_next_sibling(gone)));
    assert_int_equal(act_lane(gone), 0);
    assert_int_equal(act_inspect(gone).kind, ACT_KIND_NONE);
}

/* Rule 13 */
TEST(old_and_null_handles_read_as_finished_and_ignore_commands) {
    act old = delay(s, 1);
    act_cancel(old);
    act heir = play(s, x_to(s, 100, 1));
    assert_false(act_is_same(old, heir) || act_is_null(old));
    try_every_command(s, old);
    try_every_command(s, (act){0});
    update(s, 0.5);
    assert_near(s->x, 50);
    assert_log(s, "");
}

/* Rule 13 */
TEST(a_handle_stays_old_however_often_its_memory_is_reused) {
    act old = delay(s, 1);
    act_cancel(old);
    size_t bytes = s->memory.bytes;
    for (int i = 0; i < 70000; i++) {
        act heir = delay(s, 1);
        assert_true(act_is_finished(old) && !act_is_same(old, heir));
        act_cancel(heir);
    }
    assert_int_equal(s->memory.bytes, bytes);
}

/* Rule 10 */
TEST(finished_comes_last_even_if_a_waiting_listener_ends_the_action_as_it_starts) {
    s->a = command_on(s, delay(s, 1), ACT_PAUSED, act_complete, &s->a);
    watch(s, "a", command_on(s, s->a, ACT_PAUSED, act_cancel, &s->a));
    act_observe(s->world, count_signal, &s->count);
    act_pause(s->a);
    assert_log(s, "a:paused a:started a:cancelled a:finished");
    assert_int_equal(s->count, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_STAGE(each_signal_follows_its_hook),
        ON_STAGE(an_instant_action_executes_before_it_signals),
        ON_STAGE(an_action_that_never_started_finishes_without_its_hooks),
        ON_STAGE(destroying_the_world_finishes_every_action_and_builds_no_more),
        ON_STAGE(listeners_go_in_order_and_one_added_during_a_signal_misses_it),
        ON_STAGE(off_removes_every_listener_that_matches_in_all_three),
        ON_STAGE(a_listener_removed_during_a_signal_is_not_called),
        ON_STAGE(signals_never_overtake_each_other),
        ON_STAGE(every_hook_is_optional_and_state_defaults_to_zeros),
        ON_STAGE(state_of_any_size_is_copied_aligned_and_never_moves),
        ON_STAGE(an_action_that_ends_in_its_startup_signals_within_that_call),
        ON_STAGE(ending_acts_at_once_but_what_it_releases_starts_later),
        ON_STAGE(what_a_callback_releases_starts_when_it_has_returned),
        ON_STAGE(completing_starts_an_action_if_need_be_and_lands_it),
        ON_STAGE(cancelling_in_mid_frame_leaves_the_value_of_that_instant),
        ON_STAGE(cancelling_between_frames_writes_nothing),
        ON_STAGE(a_cancelled_interval_action_gets_no_last_update),
        ON_STAGE(a_state_can_complete_itself_and_push_the_next_on_its_parent),
        ON_STAGE(a_callback_can_cancel_the_lists_around_it),
        ON_STAGE(ending_an_action_that_is_already_ending_does_nothing),
        ON_STAGE(old_and_null_handles_read_as_finished_and_ignore_commands),
        ON_STAGE(a_handle_stays_old_however_often_its_memory_is_reused),
        ON_STAGE(finished_comes_last_even_if_a_waiting_listener_ends_the_action_as_it_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
