/* A bad argument is reported once, in these words, and changes nothing. */
#include "mistakes.h"

#define NO_FLOAT ": a float pointer is NULL"

static const act_interval_type plain_interval = {0};
static const act_point somewhere = {1, 1};

static void keep(void *object) {
    (void)object;
}

TEST(a_time_that_is_negative_nan_or_too_long) {
    static const double times[] = {-1e-9, NAN, INFINITY, -INFINITY, 1.0001e12};
    act_world *w = s->world;
    for (size_t i = 0; i < sizeof times / sizeof times[0]; i++) {
        double bad = times[i];
        assert_not_built(s, act_wait(w, bad), "act_wait" BAD_TIME);
        assert_not_built(s, act_tween_to(w, &s->x, 1, bad), "act_tween_to" BAD_TIME);
        assert_not_built(s, act_tween_by(w, &s->x, 1, bad), "act_tween_by" BAD_TIME);
        assert_not_built(s, act_move_to(w, &s->x, &s->y, 1, 1, bad), "act_move_to" BAD_TIME);
        assert_not_built(s, act_move_by(w, &s->x, &s->y, 1, 1, bad), "act_move_by" BAD_TIME);
        assert_not_built(s, act_fade(w, &s->x, 1, bad), "act_fade" BAD_TIME);
        assert_not_built(s, act_tween_vector_to(w, &s->x, &s->y, 1, bad),
                         "act_tween_vector_to" BAD_TIME);
        assert_not_built(s, act_tween_vector_by(w, &s->x, &s->y, 1, bad),
                         "act_tween_vector_by" BAD_TIME);
        assert_not_built(s, act_shake(w, &s->x, 1, bad, 0), "act_shake" BAD_TIME);
        assert_not_built(s, act_move_along(w, &s->x, &s->y, &somewhere, 1, bad),
                         "act_move_along" BAD_TIME);
        assert_not_built(s, act_interval(w, &plain_interval, NULL, bad), "act_interval" BAD_TIME);
        assert_not_built(s, act_stagger(bad, delay(s, 1)), "act_stagger" BAD_TIME);
        assert_reported(s, update(s, bad), "act_update" BAD_TIME);
    }
    assert_exactly(act_now(w), 0);
    assert_int_equal(act_count(w), 0);
}

TEST(a_clock_that_would_overflow_stops_instead) {
    for (int i = 0; i < 20 && !s->errors[0]; i++) {
        update(s, 1e12);
    }
    assert_error(s, "act_update: the clock cannot count that far");
    assert_true(act_now(s->world) >= 1e12);
}

TEST(a_target_that_is_not_finite) {
    static const float targets[] = {NAN, INFINITY, -INFINITY};
    act_world *w = s->world;
    for (size_t i = 0; i < sizeof targets / sizeof targets[0]; i++) {
        float bad = targets[i];
        const act_point path[] = {{0, bad}, {1, 1}};
        assert_not_built(s, act_tween_to(w, &s->x, bad, 1), "act_tween_to" BAD_TARGET);
        assert_not_built(s, act_tween_by(w, &s->x, bad, 1), "act_tween_by" BAD_TARGET);
        assert_not_built(s, act_move_to(w, &s->x, &s->y, 1, bad, 1), "act_move_to" BAD_TARGET);
        assert_not_built(s, act_move_by(w, &s->x, &s->y, bad, 1, 1), "act_move_by" BAD_TARGET);
        assert_not_built(s, act_fade(w, &s->x, bad, 1), "act_fade" BAD_TARGET);
        assert_not_built(s, act_tween_vector_to(w, &s->x, &bad, 1, 1),
                         "act_tween_vector_to" BAD_TARGET);
        assert_not_built(s, act_spring_to(w, &s->x, bad, 1, 1), "act_spring_to" BAD_TARGET);
        assert_not_built(s, act_shake(w, &s->x, bad, 1, 0), "act_shake" BAD_TARGET);
        assert_not_built(s, act_move_along(w, &s->x, &s->y, path, 2, 1),
                         "act_move_along" BAD_TARGET);
    }
    assert_int_equal(act_count(w), 0);
}

TEST(a_null_pointer_given_to_a_constructor) {
    act_world *w = s->world;
    assert_not_built(s, act_tween_to(w, NULL, 1, 1), "act_tween_to" NO_FLOAT);
    assert_not_built(s, act_move_by(w, &s->x, NULL, 1, 1, 1), "act_move_by" NO_FLOAT);
    assert_not_built(s, act_tween_vector_to(w, NULL, &s->x, 1, 1), "act_tween_vector_to" NO_FLOAT);
    assert_not_built(s, act_tween_vector_by(w, &s->x, NULL, 1, 1), "act_tween_vector_by" NO_FLOAT);
    assert_not_built(s, act_spring_to(w, NULL, 1, 1, 1), "act_spring_to" NO_FLOAT);
    assert_not_built(s, act_shake(w, NULL, 1, 1, 0), "act_shake" NO_FLOAT);
    assert_not_built(s, act_move_along(w, &s->x, &s->y, NULL, 1, 1),
                     "act_move_along: points is NULL");
    assert_not_built(s, act_call(w, NULL, NULL), "act_call: function is NULL");
    assert_not_built(s, act_wait_until(w, NULL, NULL), "act_wait_until: ready is NULL");
    assert_not_built(s, act_custom(w, NULL, NULL), "act_custom: type is NULL");
    assert_not_built(s, act_interval(w, NULL, NULL, 1), "act_interval: type is NULL");
    assert_not_built(s, act_instant(w, NULL, NULL), "act_instant: type is NULL");
    assert_not_built(s, act_serial_n(w, NULL, 1), "act_serial: children is NULL");
    assert_not_built(s, act_stagger_n(w, NULL, 1, 1), "act_stagger: children is NULL");
    assert_not_built(s, act_destroy_object(w, NULL, 1, keep), "act_destroy_object: object is NULL");
    assert_not_built(
        s, act_destroy_object(w, &s->x, 1, NULL),
        "act_destroy_object: destroy is NULL, and the object is not from act_object_create");
    assert_int_equal(act_count(w), 0);
}

TEST(a_null_pointer_given_to_a_command) {
    act move = x_to(s, 1, 1);
    assert_reported(s, act_on(move, ACT_STARTED, NULL, NULL), "act_on: listener is NULL");
    assert_reported(s, act_off(move, ACT_STARTED, NULL, NULL), "act_off: listener is NULL");
    assert_reported(s, act_ease_with(move, NULL, NULL), "act_ease_with: curve is NULL");
    assert_reported(s, act_bind(move, NULL), "act_bind: object is NULL");
    assert_reported(s, act_name(move, NULL), "act_name: name is NULL");
    assert_reported(s, act_built_at(move, NULL, 1), "act_built_at: file is NULL");
    assert_reported(s, act_forget(s->world, NULL, 1), "act_forget: object is NULL");
    assert_false(act_is_finished(move));
}

/* With no world there is no on_error, so these go to stderr. */
TEST(a_null_world_is_survived) {
    assert_true(act_is_null(act_root(NULL)) && act_is_null(act_wait(NULL, 1)));
    assert_true(act_is_null(act_tween_to(NULL, &s->x, 1, 1)) && act_is_null(act_list(NULL, true)));
    assert_exactly(act_now(NULL), 0);
    assert_int_equal(act_count(NULL), 0);
    act_update(NULL, 1);
    act_forget(NULL, &s->x, 1);
    act_observe(NULL, NULL, NULL);
    act_world_destroy(NULL);
}

TEST(a_number_out_of_range_given_to_a_constructor) {
    act_world *w = s->world;
    float five[5] = {0};
    assert_not_built(s, act_repeat(delay(s, 1), -2), "act_repeat: times is negative");
    assert_not_built(s, act_wait_frames(w, -1), "act_wait_frames: frames is negative");
    assert_not_built(s, act_tween_vector_to(w, five, five, 5, 1),
                     "act_tween_vector_to: count is not 1 to 4");
    assert_not_built(s, act_tween_vector_by(w, five, five, 0, 1),
                     "act_tween_vector_by: count is not 1 to 4");
    assert_not_built(s, act_move_along(w, &s->x, &s->y, &somewhere, 0, 1),
                     "act_move_along: there are no points");
    assert_not_built(s, act_spring_to(w, &s->x, 1, 0, 1),
                     "act_spring_to: frequency is not a finite number above 0");
    assert_not_built(s, act_spring_to(w, &s->x, 1, INFINITY, 1),
                     "act_spring_to: frequency is not a finite number above 0");
    assert_not_built(s, act_spring_to(w, &s->x, 1, 1, 0),
                     "act_spring_to: damping is not above 0 and at most 1");
    assert_not_built(s, act_spring_to(w, &s->x, 1, 1, 1.1),
                     "act_spring_to: damping is not above 0 and at most 1");
    assert_int_equal(act_count(w), 0);
}

TEST(a_size_that_no_memory_could_hold) {
    static const act_custom_type huge = {.size = SIZE_MAX - 8};
    static const act_custom_type gigabyte = {.size = (1 << 30) - 1};
    assert_not_built(s, act_custom(s->world, &gigabyte, NULL), "act_custom: out of memory");
    assert_not_built(s, act_custom(s->world, &huge, NULL), "act_custom: out of memory");
    assert_not_built(s, act_move_along(s->world, &s->x, &s->y, &somewhere, SIZE_MAX / 2, 1),
                     "act_move_along: out of memory");
}

TEST(a_bad_setting_leaves_the_action_as_it_was) {
    const char *bad_speed = "act_set_speed: speed is negative or not finite";
    const char *bad_bezier = "act_ease_bezier: x is outside 0..1, or y is not finite";
    act move = play(s, act_ease(x_to(s, 100, 1), ACT_EASE_IN_QUAD));
    assert_reported(s, act_set_speed(move, -1), bad_speed);
    assert_reported(s, act_set_speed(move, NAN), bad_speed);
    assert_reported(s, act_set_speed(move, INFINITY), bad_speed);
    assert_reported(s, act_ease(move, (act_easing)ACT_EASING_COUNT), "act_ease: unknown easing");
    assert_reported(s, act_ease_bezier(move, -0.1f, 0, 1, 1), bad_bezier);
    assert_reported(s, act_ease_bezier(move, 1.1f, 0, 1, 1), bad_bezier);
    assert_reported(s, act_ease_bezier(move, 0, 0, -0.1f, 1), bad_bezier);
    assert_reported(s, act_ease_bezier(move, 0, 0, 1.1f, 1), bad_bezier);
    assert_reported(s, act_ease_bezier(move, 0, NAN, 1, 1), bad_bezier);
    assert_reported(s, act_ease_bezier(move, 0, 0, 1, INFINITY), bad_bezier);
    assert_reported(s, act_ease_steps(move, 0, ACT_JUMP_END), "act_ease_steps: too few steps");
    assert_reported(s, act_ease_steps(move, 1, ACT_JUMP_NONE), "act_ease_steps: too few steps");
    assert_reported(s, act_ease_steps(move, 2, (act_jump)4), "act_ease_steps: unknown jump");
    assert_reported(s, act_on(move, (act_signal)6, add_one, NULL), "act_on: unknown signal");
    assert_reported(s, act_bind(s->root, &s->y), "act_bind: the root cannot be bound");
    update(s, 0.25);
    assert_reported(s, act_yoyo(move), "act_yoyo: the action has started");
    update(s, 0.25);
    assert_near(s->x, 25);
}

TEST(easing_what_has_no_progress) {
    act others[] = {delay(s, 1), act_serial(x_to(s, 1, 1)), say(s, "A"), logged_custom(s, "a"),
                    act_spring_to(s->world, &s->x, 1, 1, 1)};
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        act other = others[i];
        assert_reported(s, act_ease(other, ACT_EASE_IN_QUAD),
                        "act_ease: the action has no progress");
        assert_reported(s, act_ease_bezier(other, 0, 0, 1, 1),
                        "act_ease_bezier: the action has no progress");
        assert_reported(s, act_ease_steps(other, 2, ACT_JUMP_END),
                        "act_ease_steps: the action has no progress");
        assert_reported(s, act_yoyo(other), "act_yoyo: the action has no progress");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_time_that_is_negative_nan_or_too_long),
        IN_SANDBOX(a_clock_that_would_overflow_stops_instead),
        IN_SANDBOX(a_target_that_is_not_finite),
        IN_SANDBOX(a_null_pointer_given_to_a_constructor),
        IN_SANDBOX(a_null_pointer_given_to_a_command),
        IN_SANDBOX(a_null_world_is_survived),
        IN_SANDBOX(a_number_out_of_range_given_to_a_constructor),
        IN_SANDBOX(a_size_that_no_memory_could_hold),
        IN_SANDBOX(a_bad_setting_leaves_the_action_as_it_was),
        IN_SANDBOX(easing_what_has_no_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
