/* Kinds of tween that have a shape: a program's own, keyframes, curves, rotation, colour. */
#include "dice.h"
#include "mistakes.h"

#define PI 3.14159265358979323846
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* ---- A kind of one's own ---- */

typedef struct hop {
    float distance, height;
} hop;

static void hop_at(const void *state, const float *from, float t, float *out) {
    const hop *self = state;
    assert_true((uintptr_t)state % _Alignof(long double) == 0);
    out[0] = from[0] + self->distance * t;
    out[1] = from[1] + self->height * 4 * t * (1 - t);
}

static act new_hop(sandbox *s, float xy[2], double seconds) {
    act_tween_type type = {"hop", sizeof(hop), hop_at}; /* it is copied */
    return act_tween_custom(s->world, &type, &(hop){100, 10}, xy, 2, seconds);
}

TEST(it_sets_out_from_where_the_values_are_and_is_eased_and_named) {
    float xy[2] = {0};
    act hopping = play(s, act_ease(new_hop(s, xy, 1), ACT_EASE_IN_QUAD));
    xy[0] = 5;
    update(s, 0.5);
    assert_near(xy[0], 30);
    assert_near(xy[1], 7.5);
    assert_string_equal(act_inspect(hopping).type, "hop");
    assert_int_equal(act_inspect(hopping).kind, ACT_KIND_TWEEN);
    update(s, 1);
    assert_true(xy[0] == 105 && xy[1] == 0);
}

TEST(it_loses_one_value_and_keeps_the_other) {
    float xy[2] = {3, 1};
    play(s, new_hop(s, xy, 1));
    play(s, act_serial(delay(s, 0.25), act_yoyo(act_tween_to(s->world, xy, 0, 0.1))));
    update(s, 0.5);
    assert_near(xy[0], 28);
    assert_near(xy[1], 11);
}

static void swap_at(const void *state, const float *from, float t, float *out) {
    (void)state;
    out[0] = from[0] + (from[1] - from[0]) * t;
    out[1] = from[1] + (from[0] - from[1]) * t;
}

TEST(it_still_knows_where_a_value_that_it_has_lost_set_out) {
    float xy[2] = {30, 10};
    play(s, act_tween_custom(s->world, &(act_tween_type){"swap", 0, swap_at}, NULL, xy, 2, 1));
    play(s, act_serial(delay(s, 0.25), act_tween_to(s->world, xy, 0, 0.1)));
    update(s, 0.5);
    assert_near(xy[1], 20);
    update(s, 1);
    assert_true(xy[0] == 0 && xy[1] == 30);
}

TEST(it_can_be_repeated_skipped_sought_and_played_back) {
    float xy[2] = {0};
    act_skip(act_serial(act_repeat(new_hop(s, xy, 1), 2), act_yoyo(new_hop(s, xy, 1))));
    assert_exactly(xy[0], 200);
    act timeline = act_timeline(act_repeat(new_hop(s, xy, 1), 3));
    act_seek(timeline, 2.5);
    assert_true(xy[0] == 450 && xy[1] == 10);
    act_seek(timeline, 0.5);
    assert_true(xy[0] == 250 && xy[1] == 10);
}

TEST(it_follows_a_move_and_a_rollback_and_is_forgotten) {
    float *old = calloc(2, sizeof(float));
    float xy[2] = {0};
    act hopping = play(s, new_hop(s, old, 1));
    update(s, 0.25);
    act_relocate(s->world, (uintptr_t)old, xy, sizeof xy);
    free(old);
    act_snapshot *snapshot = act_snapshot_create(s->world);
    act_snapshot_take(snapshot);
    update(s, 5);
    act_snapshot_restore(snapshot);
    act_snapshot_destroy(snapshot);
    update(s, 0.25);
    assert_true(xy[0] == 50 && xy[1] == 10);
    act_forget(s->world, &xy[1], sizeof(float));
    assert_true(act_is_finished(hopping));
}

/* ---- Keyframes ---- */

TEST(two_keys_at_one_time_are_a_jump) {
    act_key keys[] = {{.seconds = 0}, {.seconds = 1.2, .value = 80}, {.seconds = 1.2, .value = 65}};
    s->x = 999;
    act keyed = play(s, act_keyframes(s->world, &s->x, keys, 3));
    memset(keys, 0, sizeof keys); /* they were copied */
    assert_near(act_duration(keyed), 1.2);
    update(s, 0);
    assert_exactly(s->x, 0);
    update(s, 0.6);
    assert_near(s->x, 40);
    update(s, 0.6);
    assert_exactly(s->x, 65);
}

TEST(with_no_key_at_zero_it_sets_out_from_the_value_and_each_easing_leads_into_its_key) {
    const act_key keys[] = {{1, 20, ACT_EASE_IN_QUAD}, {3, 0, ACT_EASE_OUT_QUAD}};
    play(s, act_keyframes(s->world, &s->x, keys, 2));
    s->x = 4;
    update(s, 0.5);
    assert_near(s->x, 8);
    update(s, 1.5);
    assert_near(s->x, 5);
}

/* A sprite sheet with one picture to a frame must show each picture once. */
TEST(a_jump_comes_exactly_on_its_frame) {
    act_key keys[2 * 47];
    for (int i = 0; i < 2 * 47; i++) {
        int frame = i / 2 + 1;
        keys[i] = (act_key){.seconds = frame / 60.0, .value = (float)(frame - 1 + i % 2)};
    }
    play(s, act_keyframes(s->world, &s->x, keys, COUNT_OF(keys)));
    for (int frame = 1; frame <= 47; frame++) {
        update(s, 1 / 60.0);
        assert_exactly(s->x, frame);
    }
}

TEST(one_key_at_zero_sets_the_value) {
    act_skip(act_keyframes(s->world, &s->x, &(act_key){.value = 3}, 1));
    act_skip(act_keyframes_smooth(s->world, &s->y, &(act_key){.value = 4}, 1));
    assert_true(s->x == 3 && s->y == 4);
}

TEST(smooth_keys_on_a_line_in_real_time_stay_on_it) {
    const act_key keys[] = {{0, 0, 0}, {1, 10, ACT_EASE_IN_BACK}, {2, 20, 0}, {12, 120, 0}};
    play(s, act_keyframes_smooth(s->world, &s->x, keys, 4));
    for (int frame = 1; frame <= 24; frame++) {
        update(s, 0.5);
        assert_near(s->x, 5 * frame);
    }
}

TEST(smooth_keys_never_leave_the_range_of_their_neighbours_and_have_no_corners) {
    dice random = seeded_dice(1);
    act_key keys[40] = {{0}};
    for (size_t i = 1; i < COUNT_OF(keys); i++) {
        keys[i].seconds = keys[i - 1].seconds + (1 + random_below(&random, 9)) / 8.0;
        keys[i].value = (float)random_below(&random, 5) * (float)random_below(&random, 5);
    }
    act timeline = act_timeline(act_keyframes_smooth(s->world, &s->x, keys, COUNT_OF(keys)));
    for (size_t i = 1; i + 1 < COUNT_OF(keys); i++) {
        for (int part = 0; part <= 20; part++) {
            act_seek(timeline,
                     keys[i].seconds + (keys[i + 1].seconds - keys[i].seconds) * part / 20);
            assert_true(s->x >= fminf(keys[i].value, keys[i + 1].value));
            assert_true(s->x <= fmaxf(keys[i].value, keys[i + 1].value));
        }
        act_seek(timeline, keys[i].seconds - 0.0005);
        float before = (keys[i].value - s->x) / 0.0005f;
        act_seek(timeline, keys[i].seconds + 0.0005);
        assert_within((s->x - keys[i].value) / 0.0005f, before, 4); /* slopes go up to 128 */
    }
}

/* ---- Paths ---- */

TEST(a_curve_through_points_on_a_line_keeps_to_it_at_one_speed) {
    float xy[2] = {0};
    play(s, act_move_through(s->world, xy, 2, (const float[]){10, 0, 100, 0}, 2, 1));
    for (int frame = 1; frame <= 100; frame++) {
        update(s, 0.01);
        assert_within(xy[0], frame, 1e-3);
        assert_exactly(xy[1], 0);
    }
    assert_exactly(xy[0], 100);
}

static double distance(const float a[3], const float b[3]) {
    return hypot(hypot((double)a[0] - b[0], (double)a[1] - b[1]), (double)a[2] - b[2]);
}

/* Follows a curve in small steps, and checks that all are alike, and that it meets every point. */
static void check_curve(sandbox *s, size_t dimensions, const float *points, size_t count) {
    enum {
        STEPS = 8000
    };
    float at[3] = {0};
    double shortest = INFINITY;
    double longest = 0;
    size_t met = 0;
    play(s, act_move_through(s->world, at, dimensions, points, count, 1));
    for (int step = 0; step < STEPS; step++) {
        float last[3] = {at[0], at[1], at[2]};
        update(s, 1.0 / STEPS);
        shortest = fmin(shortest, distance(at, last));
        longest = fmax(longest, distance(at, last));
        float point[3] = {0};
        memcpy(point, points + (met < count ? met : 0) * dimensions, dimensions * sizeof(float));
        met += met < count && distance(at, point) <= longest;
    }
    assert_int_equal(met, count);
    assert_true(longest < shortest * 1.02);
    assert_memory_equal(at, points + (count - 1) * dimensions, dimensions * sizeof(float));
}

TEST(its_speed_is_within_two_percent_round_any_bend) {
    for (int degrees = 0; degrees <= 160; degrees += 20) {
        for (int length = 4; length <= 100; length *= 5) {
            float x = 100 + (float)(length * cos(degrees * PI / 180));
            float y = (float)(length * sin(degrees * PI / 180));
            check_curve(s, 2, (const float[]){100, 0, x, y}, 2);
        }
    }
    check_curve(s, 3, (const float[]){10, 0, 5, 10, 40, -5, -30, 20, 50, 0, 0, 0}, 4);
}

TEST(two_near_points_make_no_loop) {
    float xy[2] = {0};
    play(s, act_move_through(s->world, xy, 2, (const float[]){100, 100, 101, 100, 200, 0}, 3, 1));
    for (int frame = 0; frame < 2000; frame++) {
        float last = xy[0];
        update(s, 0.0005);
        assert_true(xy[0] > last);
    }
}

TEST(a_curve_may_repeat_points_turn_back_or_go_nowhere) {
    float xy[2] = {0};
    play(s, act_serial(act_move_through(s->world, xy, 2, (const float[]){0, 0, 0, 0}, 2, 1),
                       act_move_through(s->world, xy, 2, (const float[]){0, 0, 10, 0, 10, 0, 0, 0},
                                        4, 2)));
    for (int frame = 1; frame <= 30; frame++) {
        update(s, 0.1);
        assert_within(xy[0], fmax(0, 10 - abs(frame - 20)), 1e-3);
        assert_exactly(xy[1], 0);
    }
}

TEST(an_overshoot_does_not_swing_along_a_leg_too_short_to_see) {
    static const act_point points[] = {{0, 0}, {100, 0}, {100, 0.0001f}};
    for (int curved = 0; curved < 2; curved++) {
        float xy[2] = {0, 0.0001f};
        float lowest = 0;
        act move = curved ? act_move_through(s->world, xy, 2, &points[0].x, 3, 1)
                          : act_move_along(s->world, xy, xy + 1, points, 3, 1);
        play(s, act_ease(move, ACT_EASE_IN_OUT_BACK));
        for (int frame = 0; frame < 100; frame++) {
            update(s, 0.01);
            assert_within(xy[1], 0, curved ? 0.05 : 0.001);
            lowest = fminf(lowest, xy[0]);
        }
        assert_within(lowest, -10, 0.05);
    }
}

/* ---- Rotation ---- */

static void set_turn(float q[4], double degrees) {
    double half = degrees * PI / 360;
    const float turn[4] = {(float)(0.6 * sin(half)), 0, (float)(0.8 * sin(half)), (float)cos(half)};
    memcpy(q, turn, sizeof turn);
}

static void assert_same_rotation(const float a[4], const float b[4]) {
    float sign = a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3] < 0 ? -1 : 1;
    for (int i = 0; i < 4; i++) {
        assert_within(a[i], sign * b[i], 1e-6);
    }
}

/* 360 degrees further on is -q. */
TEST(a_rotation_goes_the_short_way_at_one_speed) {
    static const double turns[][2] = {{90, 90}, {179, 179}, {270, -90}, {0.001, 0.001},
                                      {0, 0},   {360, 0},   {-400, -40}};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        float q[4];
        float to[4];
        float expected[4];
        set_turn(q, 20);
        set_turn(to, 20 + turns[i][0]);
        play(s, act_ease(act_rotate_to(s->world, q, to, 1), ACT_EASE_IN_OUT_BACK));
        for (int frame = 1; frame <= 16; frame++) {
            update(s, 1 / 16.0);
            set_turn(expected,
                     20 + turns[i][1] * act_easing_at(ACT_EASE_IN_OUT_BACK, (float)frame / 16));
            assert_same_rotation(q, expected);
        }
        assert_memory_equal(q, to, sizeof q);
    }
}

TEST(a_rotation_is_of_unit_length_whatever_it_is_given) {
    for (int length = 0; length <= 3; length += 3) {
        float q[4] = {0, 0, 0, (float)length};
        float expected[4];
        play(s, act_rotate_to(s->world, q, (const float[]){6, 0, 8, 10}, 1));
        update(s, 0.5);
        set_turn(expected, 45);
        assert_same_rotation(q, expected);
        update(s, 0.5);
        set_turn(expected, 90);
        assert_same_rotation(q, expected);
    }
}

/* ---- Colour ---- */

TEST(red_goes_to_green_through_yellow_and_alpha_is_linear) {
    for (size_t count = 3; count <= 4; count++) {
        uint8_t color[4] = {255, 0, 0, 200};
        play(s, act_tween_color_to(s->world, color, (const uint8_t[]){0, 255, 0, 0}, count, 1));
        update(s, 0.5);
        assert_memory_equal(color, ((uint8_t[]){208, 168, 0, count == 4 ? 100 : 200}), 4);
        update(s, 0.5);
    }
}

TEST(every_colour_begins_and_ends_on_its_very_bytes) {
    dice random = seeded_dice(1);
    for (int i = 0; i < 3000; i++) {
        uint8_t ends[8];
        for (int k = 0; k < 8; k++) {
            ends[k] = (uint8_t)(random_below(&random, 256) >> random_below(&random, 2) * 6);
        }
        uint8_t color[4] = {ends[0], ends[1], ends[2], ends[3]};
        act_complete(act_yoyo(act_tween_color_to(s->world, color, ends + 4, 4, 1)));
        assert_memory_equal(color, ends, 4);
        act_complete(act_tween_color_to(s->world, color, ends + 4, 4, 1));
        assert_memory_equal(color, ends + 4, 4);
    }
}

/* ---- All of them ---- */

/* Work in the square of the count could not finish before the test runner gives up. */
TEST(very_many_keys_and_points_are_searched_and_not_walked) {
    enum {
        COUNT = 100000
    };
    act_key *keys = calloc(COUNT, sizeof *keys);
    float(*points)[2] = calloc(COUNT, sizeof *points);
    for (int i = 0; i < COUNT; i++) {
        keys[i] = (act_key){.seconds = (i + 1) / 1000.0, .value = (float)(i + 1)};
        points[i][0] = keys[i].value;
    }
    float xy[2] = {0};
    play(s, act_parallel(act_keyframes(s->world, &s->x, keys, COUNT),
                         act_keyframes_smooth(s->world, &s->y, keys, COUNT),
                         act_move_through(s->world, xy, 2, points[0], COUNT, COUNT / 1000.0)));
    free(keys);
    free(points);
    for (int frame = 1; frame <= COUNT; frame++) {
        update(s, 0.001);
        assert_within(s->x, frame, 0.02);
        assert_within(s->y, frame, 0.02);
        assert_within(xy[0], frame, 0.02);
    }
}

TEST(bad_arguments_are_mistakes_that_name_their_cause) {
    act_world *w = s->world;
    float q[4] = {0};
    uint8_t color[4] = {0};
    const act_tween_type type = {"hop", sizeof(hop), hop_at};
    assert_not_built(s, act_tween_custom(w, NULL, NULL, q, 2, 1), "act_tween_custom: type is NULL");
    assert_not_built(s, act_tween_custom(w, &(act_tween_type){.name = "a"}, NULL, q, 2, 1),
                     "act_tween_custom: the type has no `at`");
    assert_not_built(s, act_tween_custom(w, &(act_tween_type){"a", SIZE_MAX, hop_at}, q, q, 2, 1),
                     "act_tween_custom: out of memory");
    assert_not_built(s, act_tween_custom(w, &type, NULL, q, 5, 1),
                     "act_tween_custom: count is not 1 to 4");
    assert_not_built(s, act_tween_custom(w, &type, NULL, q, 2, -1), "act_tween_custom" BAD_TIME);

    assert_not_built(s, act_keyframes(w, q, NULL, 1), "act_keyframes: keys is NULL");
    assert_not_built(s, act_keyframes(w, q, &(act_key){0}, 0), "act_keyframes: there are no keys");
    assert_not_built(s, act_keyframes(w, NULL, &(act_key){0}, 1),
                     "act_keyframes: a float pointer is NULL");
    assert_not_built(s, act_keyframes(w, q, (act_key[]){{.seconds = 2}, {.seconds = 1}}, 2),
                     "act_keyframes: the keys are out of order");
    assert_not_built(s, act_keyframes(w, q, &(act_key){.seconds = NAN}, 1),
                     "act_keyframes" BAD_TIME);
    assert_not_built(s, act_keyframes(w, q, &(act_key){.easing = (act_easing)31}, 1),
                     "act_keyframes: unknown easing");
    assert_not_built(s, act_keyframes_smooth(w, q, &(act_key){.value = NAN}, 1),
                     "act_keyframes_smooth: a key's value is not finite");

    assert_not_built(s, act_move_through(w, q, 4, q, 1, 1),
                     "act_move_through: dimensions is not 2 or 3");
    assert_not_built(s, act_move_through(w, q, 2, q, 0, 1),
                     "act_move_through: there are no points");
    assert_not_built(s, act_move_through(w, q, 2, q, SIZE_MAX, 1),
                     "act_move_through: out of memory");
    assert_not_built(s, act_move_through(w, q, 3, (const float[]){0, 0, NAN}, 1, 1),
                     "act_move_through" BAD_TARGET);

    assert_not_built(s, act_rotate_to(w, q, q, 1), "act_rotate_to: the quaternion is zero");
    assert_not_built(s, act_rotate_to(w, q, (const float[]){0, NAN, 0, 1}, 1),
                     "act_rotate_to" BAD_TARGET);
    assert_not_built(s, act_tween_color_to(w, color, color, 2, 1),
                     "act_tween_color_to: count is not 3 or 4");
    assert_not_built(s, act_tween_color_to(w, color, NULL, 3, 1),
                     "act_tween_color_to: a value pointer is NULL");
    assert_int_equal(act_count(w), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(it_sets_out_from_where_the_values_are_and_is_eased_and_named),
        IN_SANDBOX(it_loses_one_value_and_keeps_the_other),
        IN_SANDBOX(it_still_knows_where_a_value_that_it_has_lost_set_out),
        IN_SANDBOX(it_can_be_repeated_skipped_sought_and_played_back),
        IN_SANDBOX(it_follows_a_move_and_a_rollback_and_is_forgotten),
        IN_SANDBOX(two_keys_at_one_time_are_a_jump),
        IN_SANDBOX(
            with_no_key_at_zero_it_sets_out_from_the_value_and_each_easing_leads_into_its_key),
        IN_SANDBOX(a_jump_comes_exactly_on_its_frame),
        IN_SANDBOX(one_key_at_zero_sets_the_value),
        IN_SANDBOX(smooth_keys_on_a_line_in_real_time_stay_on_it),
        IN_SANDBOX(smooth_keys_never_leave_the_range_of_their_neighbours_and_have_no_corners),
        IN_SANDBOX(a_curve_through_points_on_a_line_keeps_to_it_at_one_speed),
        IN_SANDBOX(its_speed_is_within_two_percent_round_any_bend),
        IN_SANDBOX(two_near_points_make_no_loop),
        IN_SANDBOX(a_curve_may_repeat_points_turn_back_or_go_nowhere),
        IN_SANDBOX(an_overshoot_does_not_swing_along_a_leg_too_short_to_see),
        IN_SANDBOX(a_rotation_goes_the_short_way_at_one_speed),
        IN_SANDBOX(a_rotation_is_of_unit_length_whatever_it_is_given),
        IN_SANDBOX(red_goes_to_green_through_yellow_and_alpha_is_linear),
        IN_SANDBOX(every_colour_begins_and_ends_on_its_very_bytes),
        IN_SANDBOX(very_many_keys_and_points_are_searched_and_not_walked),
        IN_SANDBOX(bad_arguments_are_mistakes_that_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
