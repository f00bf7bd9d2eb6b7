/* Immediate mode: act_smooth and act_presence. */
#include "mistakes.h"

static float smooth(sandbox *s, float target) {
    return act_smooth(s->root, 7, target, 1);
}

static float presence(sandbox *s, bool shown) {
    return act_presence(s->root, 7, shown, 1);
}

TEST(it_first_returns_its_target_and_then_follows_with_no_overshoot_and_arrives_on_time) {
    assert_exactly(smooth(s, 10), 10);
    update(s, 0.1);
    float last = smooth(s, 20);
    assert_exactly(last, 10);
    for (int frame = 1; frame < 60; frame++) {
        update(s, 1 / 60.0);
        float value = smooth(s, 20);
        assert_true(value > last && value < 20);
        assert_exactly(smooth(s, 20), value);
        last = value;
    }
    update(s, 1 / 60.0);
    assert_exactly(smooth(s, 20), 20);
}

TEST(a_new_target_makes_no_jump_in_value_or_velocity) {
    smooth(s, 0);
    smooth(s, 100);
    update(s, 0.499);
    float before = smooth(s, 100);
    update(s, 0.001);
    assert_near(smooth(s, -100), 50);
    update(s, 0.001);
    assert_within(smooth(s, -100) - 50, 50 - before, 0.001);
    update(s, 0.998);
    assert_true(smooth(s, -100) > -100);
    update(s, 0.001);
    assert_exactly(smooth(s, -100), -100);
}

TEST(the_frame_rate_does_not_change_it) {
    float values[2];
    for (uint64_t id = 0; id < 2; id++) {
        int frames = id == 0 ? 1 : 36;
        act_smooth(s->root, id, 0, 1);
        for (int frame = 0; frame < 2 * frames; frame++) {
            act_smooth(s->root, id, frame < frames ? 100 : 30, 1);
            update(s, 0.25 / frames);
        }
        values[id] = act_smooth(s->root, id, 30, 1);
    }
    assert_exactly(values[0], values[1]);
}

TEST(no_duration_is_a_jump) {
    smooth(s, 0);
    smooth(s, 10);
    update(s, 0.5);
    assert_exactly(act_smooth(s->root, 7, 3, 0), 3);
    assert_exactly(smooth(s, 3), 3);
    assert_exactly(act_presence(s->root, 7, true, 0), 1);
}

TEST(presence_starts_at_nought_runs_linearly_and_turns_round_from_where_it_is) {
    assert_exactly(presence(s, true), 0);
    update(s, 0.75);
    assert_exactly(presence(s, false), 0.75);
    update(s, 0.25);
    assert_exactly(presence(s, true), 0.5);
    update(s, 0.5);
    assert_exactly(presence(s, false), 1);
    update(s, 1);
    assert_exactly(presence(s, false), 0);
}

TEST(each_list_has_its_own_ids_for_each_function) {
    act other = play(s, act_list(s->world, false));
    assert_exactly(smooth(s, 5), 5);
    assert_exactly(presence(s, true), 0);
    assert_exactly(act_smooth(other, 7, 9, 1), 9);
    assert_exactly(smooth(s, 5), 5);
}

TEST(it_is_paused_slowed_and_ended_with_its_list_but_not_held_by_what_is_on_it) {
    act ui = play(s, act_set_speed(act_list(s->world, false), 0.5));
    act_push(ui, act_block(delay(s, 100)), 0);
    act_presence(ui, 1, true, 1);
    update(s, 0.5);
    assert_exactly(act_presence(ui, 1, true, 1), 0.25);
    act_pause(ui);
    run_frames(s, 100, 0.1);
    assert_exactly(act_presence(ui, 1, true, 1), 0.25);
    assert_string_equal(act_inspect(act_first_child(act_first_child(ui))).type, "presence");
    act_cancel(ui);
    assert_int_equal(act_count(s->world), 0);
    assert_exactly(act_presence(ui, 1, true, 1), 1);
}

TEST(it_is_part_of_a_snapshot) {
    presence(s, true);
    update(s, 0.25);
    act_snapshot *snapshot = act_snapshot_create(s->world);
    act_snapshot_take(snapshot);
    presence(s, false);
    for (uint64_t id = 100; id < 200; id++) {
        act_presence(s->root, id, true, 1);
        update(s, 0.1);
    }
    act_snapshot_restore(snapshot);
    act_snapshot_destroy(snapshot);
    update(s, 0.25);
    assert_exactly(presence(s, true), 0.5);
}

TEST(an_id_at_rest_is_dropped_after_a_second_and_nothing_is_left) {
    for (int frames = 59; frames <= 61; frames += 2) {
        smooth(s, 0);
        for (int frame = 0; frame < frames; frame++) {
            act_smooth(s->root, 8, 0, 1);
            update(s, 1 / 60.0);
        }
        assert_exactly(smooth(s, 10), frames < 60 ? 0 : 10);
        run_frames(s, 61, 1 / 60.0);
        assert_int_equal(act_count(s->world), 0);
    }
}

TEST(neither_a_hitch_nor_a_long_motion_drops_one) {
    presence(s, true);
    act_presence(s->root, 8, true, 100);
    update(s, 20);
    update(s, 1 / 60.0);
    assert_exactly(presence(s, true), 1);
    run_frames(s, 299, 1 / 60.0);
    assert_near(act_presence(s->root, 8, true, 100), 0.25);
}

TEST(a_target_that_changes_in_every_frame_and_ids_that_come_and_go_need_no_more_memory) {
    size_t when_warm = 0;
    for (int frame = 0; frame < 3000; frame++) {
        smooth(s, (float)frame);
        act_presence(s->root, (uint64_t)frame, true, 0.1);
        update(s, 1 / 60.0);
        when_warm = frame < 1000 ? s->memory.requests : when_warm;
    }
    assert_int_equal(s->memory.requests, when_warm);
}

/* Ids such as addresses differ only in a few bits. Work in the square of the count would not end.
 */
TEST(very_many_ids_each_keep_their_own_value) {
    enum {
        COUNT = 100000
    };
    for (int frame = 0; frame < 3; frame++) {
        for (uint64_t i = 0; i < COUNT; i++) {
            float value = act_smooth(s->root, i << (i % 2 * 44), (float)i + (frame ? 2.0f : 0), 1);
            assert_exactly(value, (double)i + (frame == 2));
        }
        update(s, 0.5);
    }
}

TEST(after_a_mistake_it_returns_its_target) {
    assert_exactly(act_smooth(delay(s, 1), 1, 5, 1), 5);
    assert_error(s, "act_smooth: the target is not a list");
    assert_exactly(act_presence(s->root, 1, true, -1), 1);
    assert_error(s, "act_presence" BAD_TIME);
    smooth(s, 3);
    assert_reported(s, smooth(s, NAN), "act_smooth" BAD_TARGET);
    assert_exactly(smooth(s, 3), 3);
    assert_exactly(act_smooth((act){0}, 1, 5, 1), 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(
            it_first_returns_its_target_and_then_follows_with_no_overshoot_and_arrives_on_time),
        IN_SANDBOX(a_new_target_makes_no_jump_in_value_or_velocity),
        IN_SANDBOX(the_frame_rate_does_not_change_it),
        IN_SANDBOX(no_duration_is_a_jump),
        IN_SANDBOX(presence_starts_at_nought_runs_linearly_and_turns_round_from_where_it_is),
        IN_SANDBOX(each_list_has_its_own_ids_for_each_function),
        IN_SANDBOX(it_is_paused_slowed_and_ended_with_its_list_but_not_held_by_what_is_on_it),
        IN_SANDBOX(it_is_part_of_a_snapshot),
        IN_SANDBOX(an_id_at_rest_is_dropped_after_a_second_and_nothing_is_left),
        IN_SANDBOX(neither_a_hitch_nor_a_long_motion_drops_one),
        IN_SANDBOX(
            a_target_that_changes_in_every_frame_and_ids_that_come_and_go_need_no_more_memory),
        IN_SANDBOX(very_many_ids_each_keep_their_own_value),
        IN_SANDBOX(after_a_mistake_it_returns_its_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
