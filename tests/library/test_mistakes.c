/* Rule 20: each mistake is reported once, in these words, and leaves the world sound. */
#include "stage.h"

#define BAD_TIME ": time is negative, NaN or over 1e12 s"
#define BAD_TARGET ": target is not finite"
#define NO_FLOAT ": a float pointer is NULL"

#define assert_not_built(s, call, message) \
    do {                                   \
        assert_true(act_is_null(call));    \
        assert_error(s, message);          \
    } while (0)

#define assert_not_pushed(s, call, message) \
    do {                                    \
        assert_false(call);                 \
        assert_error(s, message);           \
    } while (0)

#define assert_reported(s, call, message) \
    do {                                  \
        call;                             \
        assert_error(s, message);         \
    } while (0)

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
    assert_not_built(s, act_destroy_object(w, &s->x, 1, NULL),
                     "act_destroy_object: destroy is NULL");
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

TEST(pushing_an_action_that_cannot_go_there) {
    act inner = act_list(s->world, false);
    act outer = act_serial(inner);
    assert_not_pushed(s, act_push(s->root, inner, 0), "act_push: the action already has a parent");
    assert_not_pushed(s, act_push_front(inner, outer, 0),
                      "act_push_front: the action contains the list");
    assert_not_pushed(s, act_push(outer, outer, 0), "act_push: the action contains the list");
    assert_not_pushed(s, act_push(outer, s->root, 0), "act_push: the root cannot have a parent");
    assert_not_built(s, act_parallel(inner), "act_parallel: the action already has a parent");
    assert_not_built(s, act_repeat(inner, 2), "act_repeat: the action already has a parent");
    assert_true(act_is_same(act_parent(inner), outer));
    assert_int_equal(act_count(s->world), 2);

    act twice = delay(s, 1);
    assert_not_built(s, act_race(twice, twice), "act_race: the action already has a parent");
}

TEST(mixing_two_worlds) {
    act_world *other = act_world_create(NULL);
    act stranger = act_wait(other, 1);
    assert_not_pushed(s, act_push(s->root, stranger, 0),
                      "act_push: the action belongs to another world");
    assert_not_built(s, act_serial(delay(s, 1), stranger),
                     "act_serial: the action belongs to another world");
    assert_not_built(s, act_wait_for(s->world, stranger),
                     "act_wait_for: the action belongs to another world");
    assert_int_equal(act_count(s->world), 0);
    assert_false(act_is_same(act_root(other), s->root));
    assert_true(act_push(act_root(other), stranger, 0));
    act_world_destroy(other);
}

/* Corner: what can be pushed on */
TEST(pushing_on_what_is_no_list) {
    act child = delay(s, 1);
    act others[] = {delay(s, 1), x_to(s, 1, 1), logged_interval(s, "a", 1), say(s, "A"),
                    act_repeat(delay(s, 1), 2)};
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        assert_not_pushed(s, act_push(others[i], child, 0), "act_push: the target is not a list");
    }
    assert_reported(s, act_cancel_lane(child, 0), "act_cancel_lane: the target is not a list");
    assert_true(act_push(s->root, child, 0));
}

static act wrapped(act action, int lists) {
    for (int i = 0; i < lists; i++) {
        action = act_serial(action);
    }
    return action;
}

TEST(nesting_over_256_deep) {
    play(s, wrapped(say(s, "deepest"), 255));
    update(s, 0);
    assert_log(s, "deepest");
    assert_not_pushed(s, act_push(s->root, wrapped(delay(s, 1), 256), 0),
                      "act_push: nesting is over 256 deep");
    assert_not_built(s, wrapped(delay(s, 1), 257), "act_serial: nesting is over 256 deep");
}

TEST(a_list_that_was_once_deep_is_judged_by_its_present_depth) {
    act list = act_list(s->world, false);
    act_push(list, wrapped(delay(s, 1), 250), 0);
    act_cancel_lane(list, 0);
    assert_false(act_is_null(wrapped(list, 250)));
}

static void skip_another(act self, void *user) {
    ++*(int *)user;
    act another = act_call(self.world, skip_another, user);
    act_skip(another);
    act_cancel(another);
}

TEST(skips_nested_without_end) {
    act_complete(act_call(s->world, skip_another, &s->count));
    assert_error(s, "act_skip: skips are nested over 255 deep");
    assert_int_equal(s->count, 256);
}

static void refer_to_x_again(act self, void *user) {
    (void)self;
    stage *s = user;
    act_on(x_to(s, 1, 1), ACT_CANCELLED, refer_to_x_again, s);
}

TEST(callbacks_that_refer_to_a_dying_object_without_end) {
    refer_to_x_again(s->root, s);
    act_forget(s->world, &s->x, sizeof s->x);
    assert_error(s, "act_forget: runaway: callbacks keep referring to the object");
}

static void update_and_destroy(act self, void *user) {
    (void)user;
    act_update(self.world, 1);
    act_world_destroy(self.world);
}

/* Rule 12 */
TEST(updating_or_destroying_the_world_from_a_callback) {
    play(s, act_serial(act_call(s->world, update_and_destroy, NULL), say(s, "after")));
    update(s, 0);
    assert_error(s,
                 "act_update: called from a callback | act_world_destroy: called from a callback");
    assert_log(s, "after");
}

TEST(no_half_built_sequence_runs) {
    act before = watch_end(s, "before", say(s, "no"));
    act after = watch_end(s, "after", say(s, "no"));
    act whole = act_parallel(act_repeat(act_serial(before, delay(s, -1), after), 2), say(s, "no"));
    assert_not_pushed(s, act_push(s->root, whole, 0), "act_wait" BAD_TIME);
    assert_log(s, "before:cancelled after:cancelled");
    assert_int_equal(act_count(s->world), 0);
}

TEST(a_finished_child_makes_a_composite_null_without_a_report) {
    act finished = delay(s, 1);
    act_cancel(finished);
    assert_not_built(s, act_race(finished, delay(s, 1)), "");
    assert_not_built(s, act_stagger(1, delay(s, 1), finished, delay(s, 1)), "");
    assert_not_built(s, act_serial((act){0}), "");
    assert_not_built(s, act_stagger(1, (act){0}), "");
    assert_int_equal(act_count(s->world), 0);
}

TEST(a_finished_list_cancels_the_child_it_refuses_unless_that_has_a_parent) {
    act finished = act_list(s->world, true);
    act_cancel(finished);
    assert_false(act_push(finished, watch_end(s, "loose", delay(s, 1)), 0));
    assert_false(act_push((act){0}, watch_end(s, "lost", delay(s, 1)), 0));
    assert_false(act_push(finished, play(s, watch_end(s, "placed", delay(s, 1))), 0));
    assert_false(act_push(finished, s->root, 0));
    assert_log(s, "loose:cancelled lost:cancelled");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_STAGE(a_time_that_is_negative_nan_or_too_long),
        ON_STAGE(a_clock_that_would_overflow_stops_instead),
        ON_STAGE(a_target_that_is_not_finite),
        ON_STAGE(a_null_pointer_given_to_a_constructor),
        ON_STAGE(a_null_pointer_given_to_a_command),
        ON_STAGE(a_null_world_is_survived),
        ON_STAGE(a_number_out_of_range_given_to_a_constructor),
        ON_STAGE(a_size_that_no_memory_could_hold),
        ON_STAGE(a_bad_setting_leaves_the_action_as_it_was),
        ON_STAGE(easing_what_has_no_progress),
        ON_STAGE(pushing_an_action_that_cannot_go_there),
        ON_STAGE(mixing_two_worlds),
        ON_STAGE(pushing_on_what_is_no_list),
        ON_STAGE(nesting_over_256_deep),
        ON_STAGE(a_list_that_was_once_deep_is_judged_by_its_present_depth),
        ON_STAGE(skips_nested_without_end),
        ON_STAGE(callbacks_that_refer_to_a_dying_object_without_end),
        ON_STAGE(updating_or_destroying_the_world_from_a_callback),
        ON_STAGE(no_half_built_sequence_runs),
        ON_STAGE(a_finished_child_makes_a_composite_null_without_a_report),
        ON_STAGE(a_finished_list_cancels_the_child_it_refuses_unless_that_has_a_parent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
