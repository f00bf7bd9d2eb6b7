/* ACT_LOCALS. slips.sh checks that ordinary locals are refused. */
#include "scripting.h"

SCRIPT(burst) {
    ACT_LOCALS(self, my, int shot, total; float flash;);
    ACT_SCRIPT(self) {
        for (my->shot = 0; my->shot < 3; my->shot++) {
            ACT_AWAIT(self, act_tween_by(self.world, &my->flash, 10, 1));
            my->total += (int)my->flash;
        }
        log_result(s, my->total);
    }
}

TEST(locals_outlive_awaits_and_each_script_has_its_own) {
    play(s, script(s, burst));
    play(s, act_serial(delay(s, 0.5), script(s, burst)));
    update(s, 9);
    assert_log(s, "@3 =60 @3.5 =60");
}

TEST(locals_are_zeros_in_each_round) {
    play(s, act_repeat(script(s, burst), 3));
    update(s, 9);
    assert_log(s, "@3 =60 @6 =60 @9 =60");
}

TEST(locals_are_zeros_in_each_round_of_a_skip) {
    act_skip(play(s, act_repeat(script(s, burst), 2)));
    assert_log(s, "=60 =60");
}

TEST(locals_are_part_of_a_snapshot) {
    play(s, script(s, burst));
    update(s, 1.5);
    act_snapshot *past = act_snapshot_create(s->world);
    act_snapshot_take(past);
    update(s, 9);
    act_snapshot_restore(past);
    update(s, 9);
    assert_log(s, "@3 =60 =60");
    act_snapshot_destroy(past);
}

SCRIPT(leaves_a_tween_behind) {
    ACT_LOCALS(self, my, float glow;);
    ACT_SCRIPT(self) {
        play(s, watch_end(s, "glow", act_tween_to(self.world, &my->glow, 1, 9)));
        ACT_AWAIT(self, delay(s, 1));
    }
}

TEST(locals_are_forgotten_as_the_script_ends) {
    play(s, watch_end(s, "repeat", act_repeat(script(s, leaves_a_tween_behind), 2)));
    update(s, 9);
    assert_log(s, "@1 glow:cancelled @2 glow:cancelled repeat:completed");
}

SCRIPT(owns_an_object_too) {
    ACT_LOCALS(self, my, void *object;);
    ACT_SCRIPT(self) {
        my->object = act_object_create(self, 1);
        assert_ptr_equal(act_first_object(self), my->object);
        assert_null(act_next_object(my->object));
        act_object_destroy(self.world, my);
        act_cancel(self);
        s->flag = my->object != NULL; /* they last until it returns */
    }
}

TEST(locals_are_not_among_a_script_s_objects) {
    play(s, script(s, owns_an_object_too));
    update(s, 1);
    assert_error(s, "act_object_destroy: this is not a live object from act_object_create");
    assert_true(s->flag);
}

SCRIPT(has_two) {
    ACT_LOCALS(self, my, int a;);
    ACT_LOCALS(self, more, double b[9];);
    write_log(s, "no");
}

TEST(a_second_set_of_locals_is_a_mistake) {
    play(s, watch_end(s, "script", script(s, has_two)));
    update(s, 1);
    assert_error(s, "ACT_LOCALS: a script has only one");
    assert_log(s, "script:cancelled");
}

TEST(locals_in_something_that_is_no_script) {
    play(s, act_call(s->world, burst, s));
    update(s, 1);
    assert_error(s, "ACT_LOCALS: self is not a script whose function is running");
}

TEST(a_script_with_no_memory_for_its_locals_is_cancelled) {
    play(s, watch_end(s, "script", script(s, burst)));
    heap_run_out(&s->memory);
    update(s, 1);
    assert_error(s, "ACT_LOCALS: out of memory");
    assert_log(s, "script:cancelled");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(locals_outlive_awaits_and_each_script_has_its_own),
        IN_SANDBOX(locals_are_zeros_in_each_round),
        IN_SANDBOX(locals_are_zeros_in_each_round_of_a_skip),
        IN_SANDBOX(locals_are_part_of_a_snapshot),
        IN_SANDBOX(locals_are_forgotten_as_the_script_ends),
        IN_SANDBOX(locals_are_not_among_a_script_s_objects),
        IN_SANDBOX(a_second_set_of_locals_is_a_mistake),
        IN_SANDBOX(locals_in_something_that_is_no_script),
        IN_SANDBOX(a_script_with_no_memory_for_its_locals_is_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
