/* Objects that die. Some are really freed, so AddressSanitizer sees any later touch. */
#include "sandbox.h"

typedef struct enemy {
    sandbox *sandbox;
    float x, y;
    int hits;
    bool angry;
} enemy;

static enemy *spawn(sandbox *s) {
    enemy *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        abort();
    }
    fresh->sandbox = s;
    return fresh;
}

static void remove_enemy(void *object) {
    enemy *dead = object;
    write_log(dead->sandbox, "destroyed");
    free(dead);
}

static void forget_and_free(sandbox *s, enemy *dead) {
    act_forget(s->world, dead, sizeof *dead);
    free(dead);
}

static act destroy(sandbox *s, enemy *target) {
    return act_destroy_object(s->world, target, sizeof *target, remove_enemy);
}

static void forget_x(sandbox *s) {
    act_forget(s->world, &s->x, sizeof s->x);
}

static float straight(float t, void *user) {
    (void)user;
    return t;
}

TEST(listeners_inside_the_object_hear_nothing_more) {
    act survivor = play(s, watch_end(s, "survivor", delay(s, 1)));
    act_on(survivor, ACT_FINISHED, add_one, &s->count);
    act_on(play(s, act_bind(delay(s, 1), &s->count)), ACT_CANCELLED, add_one, &s->count);
    act_forget(s->world, &s->count, sizeof s->count);
    update(s, 1);
    assert_int_equal(s->count, 0);
    assert_log(s, "@1 survivor:completed");
}

TEST(every_kind_of_reference_is_cancelled_in_list_order) {
    enemy *foe = spawn(s);
    act_push(s->root, watch_end(s, "curve", act_ease_with(x_to(s, 1, 9), straight, foe)), 7);
    act_push(s->root, watch_end(s, "float", act_move_to(s->world, &s->y, &foe->y, 1, 1, 9)), 1);
    act_push(s->root, watch_end(s, "until", act_wait_until(s->world, is_set, &foe->angry)), 3);
    act_push(s->root, watch_end(s, "bound", act_block(act_bind(delay(s, 9), &foe->x))), 4);
    act_push(s->root, watch_end(s, "call", act_call(s->world, add_one, &foe->hits)), 4);
    act_push(s->root, watch_end(s, "object", destroy(s, foe)), 4);
    update(s, 1);
    forget_and_free(s, foe);
    update(s, 10);
    assert_log(s, "@1 float:cancelled until:cancelled bound:cancelled call:cancelled "
                  "object:cancelled curve:cancelled");
}

TEST(exactly_the_bytes_of_the_object_count) {
    static const char memory[600];
    act bound[sizeof memory];
    for (size_t i = 0; i < sizeof memory; i++) {
        bound[i] = act_bind(delay(s, 1), &memory[i]);
    }
    act_forget(s->world, &memory[5], 0);
    act_forget(s->world, &memory[33], 500);
    for (size_t i = 0; i < sizeof memory; i++) {
        assert_int_equal(act_is_finished(bound[i]), i >= 33 && i < 533);
    }
}

TEST(a_huge_object_is_searched_to_its_last_byte) {
    enum {
        SIZE = 1 << 22
    };
    char *level = malloc(SIZE + 1);
    act inside = act_bind(delay(s, 1), level + SIZE - 1);
    act outside = act_bind(delay(s, 1), level + SIZE);
    act_forget(s->world, level, SIZE);
    assert_true(act_is_finished(inside));
    assert_false(act_is_finished(outside));
    act_cancel(outside);
    free(level);
}

TEST(an_action_can_be_bound_to_several_objects) {
    act first = act_bind(act_bind(delay(s, 1), &s->x), &s->y);
    act second = act_bind(act_bind(delay(s, 1), &s->y), &s->x);
    forget_x(s);
    assert_true(act_is_finished(first) && act_is_finished(second));
}

TEST(a_serial_that_loses_a_step_goes_too_and_so_on_upwards) {
    act attack = watch_end(s, "attack", act_serial(delay(s, 1), x_to(s, 1, 1), say(s, "hit")));
    play(s, watch_end(s, "turn", act_serial(attack, say(s, "gloat"))));
    update(s, 0.5);
    forget_x(s);
    update(s, 9);
    assert_log(s, "@0.5 attack:cancelled turn:cancelled");
}

TEST(a_serial_that_is_past_the_step_carries_on) {
    play(s, act_serial(x_to(s, 1, 1), delay(s, 1), say(s, "done")));
    update(s, 1.5);
    forget_x(s);
    update(s, 1);
    assert_log(s, "@2 done");
}

TEST(a_parallel_or_race_goes_only_if_it_loses_all_it_had_left) {
    play(s, watch_end(s, "some", act_parallel(x_by(s, 1, 9), delay(s, 2))));
    play(s, watch_end(s, "all", act_parallel(x_by(s, 1, 9), x_by(s, 1, 9), delay(s, 0.5))));
    play(s, watch_end(s, "race_some", act_race(x_by(s, 1, 9), delay(s, 2))));
    play(s, watch_end(s, "race_all", act_race(x_by(s, 1, 9), act_serial(x_by(s, 1, 9)))));
    update(s, 1);
    forget_x(s);
    update(s, 1);
    assert_log(s, "@1 all:cancelled race_all:cancelled @2 some:completed race_some:completed");
}

TEST(a_list_or_custom_action_just_loses_the_child) {
    act list = watch_end(s, "list", act_list(s->world, true));
    act state = logged_custom(s, "state");
    act_push(list, x_by(s, 1, 9), 0);
    act_push(state, x_by(s, 1, 9), 0);
    play(s, act_serial(list, state));
    forget_x(s);
    update(s, 0);
    assert_log(s, "list:completed state:startup state:update(0)");
}

TEST(every_repeat_around_goes_even_after_the_action_has_played) {
    act list = act_list(s->world, true);
    act_push(list, x_by(s, 1, 1), 0);
    act_push(list, delay(s, 5), 0);
    act inner = watch_end(s, "inner", act_repeat(list, 2));
    play(s, watch_end(s, "outer", act_repeat(act_parallel(inner, delay(s, 99)), ACT_FOREVER)));
    update(s, 2);
    forget_x(s);
    assert_log(s, "@2 inner:cancelled outer:cancelled");
    assert_int_equal(act_count(s->world), 0);
}

TEST(destroy_object_forgets_and_then_destroys) {
    enemy *foe = spawn(s);
    play(s, watch_end(s, "wander", act_move_by(s->world, &foe->x, &foe->y, 9, 9, 9)));
    play(s, act_serial(act_fade(s->world, &foe->x, 1, 1), destroy(s, foe), say(s, "after")));
    update(s, 2);
    assert_log(s, "@1 wander:cancelled destroyed after");
}

TEST(a_second_destroy_is_cancelled_and_destroys_nothing) {
    enemy *foe = spawn(s);
    play(s, watch_end(s, "first", destroy(s, foe)));
    play(s, watch_end(s, "second", destroy(s, foe)));
    update(s, 0);
    assert_log(s, "second:cancelled destroyed first:completed");
}

TEST(destroy_object_does_not_spare_a_repeat_around_it) {
    play(s, watch_end(s, "repeat", act_repeat(act_serial(delay(s, 1), destroy(s, spawn(s))), 3)));
    update(s, 9);
    assert_log(s, "@1 repeat:cancelled destroyed");
}

/* Corner: act_destroy_object cancels a list around itself */
TEST(destroy_object_completes_even_if_it_takes_its_own_list_down) {
    enemy *foe = spawn(s);
    play(s, watch_end(s, "list",
                      act_serial(watch_end(s, "destroy", destroy(s, foe)),
                                 watch_end(s, "move", act_tween_to(s->world, &foe->x, 1, 1)))));
    update(s, 0);
    assert_log(s, "move:cancelled list:cancelled destroyed destroy:completed");
    assert_int_equal(act_count(s->world), 0);
}

/* Corner: the order within act_forget */
TEST(trees_outside_the_root_follow_oldest_first) {
    act spare = delay(s, 1);
    watch_end(s, "older", x_to(s, 1, 1));
    act_cancel(spare); /* so that the newer action gets the earlier memory */
    watch_end(s, "newer", x_to(s, 1, 1));
    play(s, watch_end(s, "pushed", x_to(s, 1, 1)));
    forget_x(s);
    assert_log(s, "pushed:cancelled older:cancelled newer:cancelled");
}

/* Corner: the order within act_forget */
TEST(what_forget_has_found_can_no_longer_be_completed) {
    play(s, command_on(s, x_by(s, 1, 1), ACT_CANCELLED, act_complete, &s->a));
    play(s, command_on(s, x_by(s, 1, 1), ACT_CANCELLED, act_skip, &s->b));
    s->a = play(s, watch_end(s, "a", x_by(s, 50, 1)));
    s->b = play(s, watch_end(s, "b", x_by(s, 50, 1)));
    forget_x(s);
    assert_log(s, "a:cancelled b:cancelled");
    assert_exactly(s->x, 0);
}

static void forget_x_now(act self, void *user) {
    (void)self;
    forget_x(user);
}

/* Corner: the order within act_forget */
TEST(an_action_already_ending_still_runs_its_shutdown) {
    act state = play(s, act_bind(logged_custom(s, "state"), &s->x));
    act_push(state, act_on(delay(s, 1), ACT_CANCELLED, forget_x_now, s), 0);
    act_complete(state);
    assert_log(s, "state:startup state:shutdown(completed)");
}

static void animate_x_again(act self, void *user) {
    (void)self;
    play(user, watch_end(user, "again", x_to(user, 5, 1)));
}

TEST(references_added_during_forget_are_forgotten_too) {
    play(s, act_on(x_to(s, 1, 1), ACT_CANCELLED, animate_x_again, s));
    forget_x(s);
    assert_log(s, "again:cancelled");
}

static void free_enemy_now(act self, void *user) {
    (void)self;
    enemy *foe = user;
    forget_and_free(foe->sandbox, foe);
}

TEST(a_tween_s_own_listener_can_free_its_object) {
    for (act_signal signal = ACT_STARTED; signal <= ACT_FINISHED; signal++) {
        enemy *foe = spawn(s);
        act move = play(s, act_move_by(s->world, &foe->x, &foe->y, 1, 1, 1));
        act_on(act_on(move, signal, free_enemy_now, foe), signal, add_one, &foe->hits);
        update(s, 0.5);
        act_pause(move);
        act_resume(move);
        if (signal == ACT_CANCELLED) {
            act_cancel(move);
        }
        update(s, 1);
        assert_int_equal(act_count(s->world), 0);
    }
}

static void forget_and_remove(act self, void *user) {
    enemy *foe = *(enemy **)user;
    act_forget(self.world, foe, sizeof *foe);
    remove_enemy(foe);
}

TEST(an_object_that_a_callback_frees_during_its_destruction_is_not_destroyed_again) {
    enemy *foe = spawn(s);
    play(s, act_on(act_tween_to(s->world, &foe->x, 1, 1), ACT_CANCELLED, forget_and_remove, &foe));
    play(s, destroy(s, foe));
    update(s, 0);
    assert_log(s, "destroyed");
}

static void skip_self_and_log(act self, void *user) {
    act_skip(self);
    write_log(user, "returned");
}

TEST(skipping_a_finished_action_does_not_hurry_a_forget) {
    play(s, act_on(x_by(s, 1, 1), ACT_FINISHED, skip_self_and_log, s));
    play(s, watch_end(s, "next", x_by(s, 1, 1)));
    forget_x(s);
    assert_log(s, "returned next:cancelled");
}

TEST(an_object_of_size_zero_is_still_destroyed_only_once) {
    enemy *foe = spawn(s);
    play(s, act_destroy_object(s->world, foe, 0, remove_enemy));
    play(s, act_destroy_object(s->world, foe, 0, remove_enemy));
    update(s, 0);
    assert_log(s, "destroyed");
}

static void await_the_fall(act self, void *user) {
    sandbox *s = user;
    ACT_SCRIPT(self) {
        act_push(self, s->a, 1);
        ACT_AWAIT(self, act_wait_for(s->world, s->a));
        write_log(s, "unlocked");
    }
}

TEST(a_script_that_waits_through_act_wait_for_outlives_the_object) {
    float piece = 0;
    s->a = act_tween_to(s->world, &piece, 1, 9);
    play(s, act_script(s->world, await_the_fall, s));
    update(s, 1);
    act_forget(s->world, &piece, sizeof piece);
    update(s, 1);
    assert_log(s, "@1 unlocked");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(listeners_inside_the_object_hear_nothing_more),
        IN_SANDBOX(every_kind_of_reference_is_cancelled_in_list_order),
        IN_SANDBOX(exactly_the_bytes_of_the_object_count),
        IN_SANDBOX(a_huge_object_is_searched_to_its_last_byte),
        IN_SANDBOX(an_action_can_be_bound_to_several_objects),
        IN_SANDBOX(a_serial_that_loses_a_step_goes_too_and_so_on_upwards),
        IN_SANDBOX(a_serial_that_is_past_the_step_carries_on),
        IN_SANDBOX(a_parallel_or_race_goes_only_if_it_loses_all_it_had_left),
        IN_SANDBOX(a_list_or_custom_action_just_loses_the_child),
        IN_SANDBOX(every_repeat_around_goes_even_after_the_action_has_played),
        IN_SANDBOX(destroy_object_forgets_and_then_destroys),
        IN_SANDBOX(a_second_destroy_is_cancelled_and_destroys_nothing),
        IN_SANDBOX(destroy_object_does_not_spare_a_repeat_around_it),
        IN_SANDBOX(destroy_object_completes_even_if_it_takes_its_own_list_down),
        IN_SANDBOX(trees_outside_the_root_follow_oldest_first),
        IN_SANDBOX(what_forget_has_found_can_no_longer_be_completed),
        IN_SANDBOX(an_action_already_ending_still_runs_its_shutdown),
        IN_SANDBOX(references_added_during_forget_are_forgotten_too),
        IN_SANDBOX(a_tween_s_own_listener_can_free_its_object),
        IN_SANDBOX(an_object_that_a_callback_frees_during_its_destruction_is_not_destroyed_again),
        IN_SANDBOX(skipping_a_finished_action_does_not_hurry_a_forget),
        IN_SANDBOX(an_object_of_size_zero_is_still_destroyed_only_once),
        IN_SANDBOX(a_script_that_waits_through_act_wait_for_outlives_the_object),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
