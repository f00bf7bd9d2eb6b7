/* Tweens of ints, doubles, bytes and angles. */
#include "mistakes.h"

#include <float.h>
#include <limits.h>

/* ---- What every type has in common ---- */

typedef enum value_type {
    INT,
    INT64,
    DOUBLE,
    BYTE,
    ANGLE,
    TYPE_COUNT
} value_type;

typedef struct values {
    int whole;
    int64_t score;
    double precise;
    uint8_t byte;
    float angle;
} values;

static act to(sandbox *s, values *all, value_type type, int target, double seconds) {
    switch (type) {
    case INT:
        return act_tween_int_to(s->world, &all->whole, target, seconds);
    case INT64:
        return act_tween_int64_to(s->world, &all->score, target, seconds);
    case DOUBLE:
        return act_tween_double_to(s->world, &all->precise, target, seconds);
    case BYTE:
        return act_tween_bytes_to(s->world, &all->byte, &(uint8_t){(uint8_t)target}, 1, seconds);
    default:
        return act_turn_to(s->world, &all->angle, (float)target, 1000, seconds);
    }
}

static act by(sandbox *s, values *all, value_type type, int delta, double seconds) {
    switch (type) {
    case INT:
        return act_tween_int_by(s->world, &all->whole, delta, seconds);
    case INT64:
        return act_tween_int64_by(s->world, &all->score, delta, seconds);
    default:
        return act_tween_double_by(s->world, &all->precise, delta, seconds);
    }
}

/* Only one is ever moved, so this is its value, unless a tween wrote beside it. */
static double sum(const values *all) {
    return all->whole + (double)all->score + all->precise + all->byte + all->angle;
}

TEST(each_type_reads_its_start_as_it_starts_and_is_eased) {
    for (value_type type = INT; type < TYPE_COUNT; type++) {
        values all = {0};
        play(s, act_serial(to(s, &all, type, 20, 0),
                           act_ease(to(s, &all, type, 120, 1), ACT_EASE_IN_QUAD)));
        update(s, 0.5);
        assert_near(sum(&all), 45);
        update(s, 0.5);
        assert_exactly(sum(&all), 120);
    }
}

TEST(each_type_can_yoyo) {
    for (value_type type = INT; type < TYPE_COUNT; type++) {
        values all = {0};
        play(s, act_yoyo(to(s, &all, type, 100, 1)));
        update(s, 1.25);
        assert_near(sum(&all), 75);
        update(s, 0.75);
        assert_exactly(sum(&all), 0);
    }
}

TEST(each_type_takes_over_from_the_value_at_that_instant) {
    for (value_type type = INT; type < TYPE_COUNT; type++) {
        values all = {0};
        play(s, to(s, &all, type, 100, 2));
        play(s, act_serial(delay(s, 0.5), to(s, &all, type, 225, 0.5)));
        update(s, 0.75);
        assert_near(sum(&all), 125);
        update(s, 2);
        assert_exactly(sum(&all), 225);
    }
}

TEST(each_type_stops_at_the_instant_of_a_cancel_at_any_frame_rate) {
    static const int rates[] = {1, 7, 30, 60, 144};
    for (value_type type = INT; type < TYPE_COUNT; type++) {
        for (size_t i = 0; i < sizeof rates / sizeof rates[0]; i++) {
            values all = {0};
            play(s, act_race(to(s, &all, type, 200, 1), delay(s, 0.49)));
            run_frames(s, rates[i], 1.0 / rates[i]);
            assert_near(sum(&all), 98);
        }
    }
}

TEST(each_type_lands_when_completed_or_skipped) {
    for (value_type type = INT; type < TYPE_COUNT; type++) {
        values all = {0};
        act_complete(to(s, &all, type, 100, 1));
        assert_exactly(sum(&all), 100);
        act_skip(act_race(to(s, &all, type, 200, 1), delay(s, 0.25)));
        assert_near(sum(&all), 125);
    }
}

TEST(each_type_is_forgotten_and_inspected) {
    static const char *const names[] = {"tween_int_to", "tween_int64_to", "tween_double_to",
                                        "tween_bytes_to", "turn_to"};
    for (value_type type = INT; type < TYPE_COUNT; type++) {
        values *all = calloc(1, sizeof *all);
        act tween = play(s, to(s, all, type, 100, 2));
        update(s, 0.5);
        act_info info = act_inspect(tween);
        assert_int_equal(info.kind, ACT_KIND_TWEEN);
        assert_string_equal(info.type, names[type]);
        assert_near(info.progress, 0.25);
        act_forget(s->world, all, sizeof *all);
        free(all);
        assert_true(act_is_finished(tween));
        update(s, 1);
    }
}

TEST(relative_tweens_add_up_on_a_base_that_writes_move) {
    for (value_type type = INT; type <= DOUBLE; type++) {
        values all = {0};
        play(s, act_parallel(by(s, &all, type, 100, 1), by(s, &all, type, -40, 2)));
        update(s, 0.5);
        assert_near(sum(&all), 40);
        all.whole += type == INT ? 1000 : 0;
        all.score += type == INT64 ? 1000 : 0;
        all.precise += type == DOUBLE ? 1000 : 0;
        update(s, 2);
        assert_near(sum(&all), 1060);
    }
}

TEST(a_zero_delta_takes_nothing_over) {
    for (value_type type = INT; type <= DOUBLE; type++) {
        values all = {0};
        play(s, act_parallel(to(s, &all, type, 100, 1), by(s, &all, type, 0, 1)));
        update(s, 1);
        assert_exactly(sum(&all), 100);
    }
}

/* ---- Integers ---- */

TEST(integers_round_to_the_nearest) {
    int up = 0;
    int down = 0;
    play(s, act_tween_int_to(s->world, &up, 10, 1));
    play(s, act_tween_int_by(s->world, &down, -10, 1));
    update(s, 0.14);
    assert_true(up == 1 && down == -1);
    update(s, 0.02);
    assert_true(up == 2 && down == -2);
}

TEST(a_large_integer_is_as_exact_on_the_way_as_at_the_end) {
    play(s, act_tween_int_to(s->world, &s->count, 123456789, 3));
    update(s, 1);
    assert_int_equal(s->count, 41152263);
    update(s, 2);
    assert_int_equal(s->count, 123456789);
}

/* Frames compute small integers in a quicker way, which must not show. */
TEST(integers_of_every_size_are_the_nearest_in_every_frame) {
    for (int size = 1; size < INT_MAX / 3; size *= 3) {
        int absolute = -size;
        int relative = size;
        int eased = 0;
        play(s, act_tween_int_to(s->world, &absolute, size, 1));
        play(s, act_set_speed(act_tween_int_by(s->world, &relative, -2 * size, 3), 3));
        play(s, act_ease(act_tween_int_to(s->world, &eased, size, 1), ACT_EASE_IN_QUAD));
        for (int frame = 1; frame <= 144; frame++) {
            update(s, 1 / 144.0);
            double t = frame / 144.0;
            assert_within(absolute, size * (2 * t - 1), 0.501);
            assert_within(relative, size * (1 - 2 * t), 0.501);
            assert_within(eased, size * t * t, 0.501 + size * 3e-7); /* an easing is a float */
        }
    }
}

/* A change of speed leaves a tween between two ticks, and an ending moves another into its place.
 */
TEST(large_counts_stay_exact_through_changes_of_speed_and_company) {
    enum {
        COUNT = 100
    };
    int scores[COUNT] = {0};
    act tweens[COUNT];
    for (int i = 0; i < COUNT; i++) {
        tweens[i] = play(s, act_tween_int_to(s->world, &scores[i], 20000000 * (i + 1), 1));
    }
    update(s, 1 / 720.0);
    for (int i = 0; i < COUNT; i++) {
        act_set_speed(tweens[i], 0.7);
    }
    for (int i = 0; i < COUNT; i += 3) {
        act_cancel(tweens[i]);
    }
    play(s, act_tween_int_by(s->world, &scores[1], 1000, 0.5));
    update(s, 0.5);
    for (int i = 0; i < COUNT; i++) {
        double t = 1 / 720.0 + (i % 3 == 0 ? 0 : 0.35);
        assert_within(scores[i], 2e7 * (i + 1) * t + (i == 1 ? 1000 : 0), 0.501);
    }
}

TEST(an_int64_beyond_what_a_double_holds_counts_in_ones) {
    const int64_t start = INT64_MAX - 1000;
    int64_t absolute = start;
    int64_t relative = -start;
    play(s, act_tween_int64_to(s->world, &absolute, start + 10, 1));
    play(s, act_tween_int64_by(s->world, &relative, -10, 1));
    for (int step = 1; step <= 10; step++) {
        update(s, 0.1);
        assert_true(absolute == start + step);
        assert_true(relative == -start - step);
    }
}

TEST(integers_cross_their_whole_range) {
    int whole = INT_MIN;
    int64_t score = INT64_MAX;
    int64_t added = INT64_MAX;
    play(s, act_tween_int_to(s->world, &whole, INT_MAX, 1));
    play(s, act_tween_int64_to(s->world, &score, INT64_MIN, 1));
    play(s, act_tween_int64_by(s->world, &added, INT64_MIN + 1, 1));
    update(s, 0.5);
    assert_within(whole, 0, 1);
    assert_within((double)score, 0, 4096);
    update(s, 0.5);
    assert_true(whole == INT_MAX && score == INT64_MIN && added == 0);
}

TEST(an_overshoot_stops_at_the_limit_of_the_type) {
    uint8_t bytes[] = {0, 255};
    int whole = 0;
    int64_t score = 0;
    play(s, act_ease(act_tween_bytes_to(s->world, bytes, (uint8_t[]){255, 0}, 2, 1),
                     ACT_EASE_OUT_BACK));
    play(s, act_ease(act_tween_int_to(s->world, &whole, INT_MIN, 1), ACT_EASE_OUT_BACK));
    play(s, act_ease(act_tween_int64_to(s->world, &score, INT64_MAX, 1), ACT_EASE_OUT_BACK));
    update(s, 0.6);
    assert_true(bytes[0] == 255 && bytes[1] == 0);
    assert_true(whole == INT_MIN && score == INT64_MAX);
}

TEST(so_does_that_of_a_small_integer_under_a_huge_curve) {
    int relative = 0;
    play(s,
         act_ease_bezier(act_tween_int_to(s->world, &s->count, 7000000, 1), 0.3f, 900, 0.7f, 900));
    play(s,
         act_ease_bezier(act_tween_int_by(s->world, &relative, -7000000, 1), 0.3f, 900, 0.7f, 900));
    update(s, 0.5);
    assert_true(s->count == INT_MAX && relative == INT_MIN);
    update(s, 0.5);
    assert_true(s->count == 7000000 && relative == -7000000);
}

TEST(a_sum_stops_at_the_limit_of_the_type) {
    int whole = INT_MAX - 5;
    int64_t score = INT64_MIN + 5;
    for (int i = 0; i < 3; i++) {
        play(s, act_tween_int_by(s->world, &whole, INT_MAX, 1));
        play(s, act_tween_int64_by(s->world, &score, INT64_MIN, 1));
    }
    for (int frame = 0; frame < 4; frame++) {
        update(s, 0.25);
        assert_true(whole == INT_MAX && score == INT64_MIN);
    }
}

TEST(an_overshoot_that_met_the_limit_still_ends_on_its_sum) {
    int whole = INT_MAX - 100;
    int64_t score = INT64_MAX - 100;
    play(s, act_ease(act_tween_int_by(s->world, &whole, 99, 1), ACT_EASE_OUT_BACK));
    play(s, act_ease(act_tween_int64_by(s->world, &score, 99, 1), ACT_EASE_OUT_BACK));
    run_frames(s, 10, 0.1);
    assert_int_equal(whole, INT_MAX - 1);
    assert_true(score == INT64_MAX - 1);
}

TEST(overlapping_relative_integers_never_drift) {
    for (int i = 0; i < 1000; i++) {
        play(s, act_ease(act_tween_int_by(s->world, &s->count, 7, 0.1 + i % 13 * 0.03),
                         (act_easing)(i % ACT_EASING_COUNT)));
        update(s, 1 / 144.0);
    }
    update(s, 1);
    assert_int_equal(s->count, 7000);
}

static float wild_curve(float t, void *user) {
    (void)t;
    return *(const float *)user;
}

TEST(a_curve_that_gives_no_number_does_no_harm_to_an_integer) {
    const float results[] = {NAN, INFINITY, -FLT_MAX};
    for (size_t i = 0; i < sizeof results / sizeof results[0]; i++) {
        s->y = results[i];
        int64_t score = 0;
        s->count = 0;
        play(s, act_ease_with(act_tween_int_to(s->world, &s->count, 9, 1), wild_curve, &s->y));
        play(s, act_ease_with(act_tween_int64_by(s->world, &score, 9, 1), wild_curve, &s->y));
        run_frames(s, 2, 0.5);
        assert_true(s->count == 9 && score == 9);
    }
}

/* ---- Doubles and bytes ---- */

TEST(a_double_keeps_its_precision) {
    double far = 1e9;
    double fine = 0;
    play(s, act_tween_double_to(s->world, &far, 1e9 + 0.1, 3));
    play(s, act_tween_double_by(s->world, &fine, 1e9, 3));
    update(s, 1);
    assert_within(far, 1e9 + 0.1 / 3, 1e-6);
    assert_within(fine, 1e9 / 3, 1e-6);
    update(s, 2);
    assert_exactly(far, 1e9 + 0.1);
    assert_exactly(fine, 1e9);
}

TEST(a_double_crosses_its_whole_range) {
    double value = -DBL_MAX;
    play(s, act_tween_double_to(s->world, &value, DBL_MAX, 1));
    update(s, 0.5);
    assert_exactly(value, 0);
}

TEST(a_relative_double_goes_on_from_a_good_write_after_a_bad_one) {
    double value = 0;
    play(s, act_tween_double_by(s->world, &value, 100, 1));
    update(s, 0.25);
    value = NAN;
    update(s, 0.25);
    value = 10;
    update(s, 0.5);
    assert_near(value, 60);
}

TEST(each_byte_of_a_colour_is_a_value_of_its_own) {
    uint8_t colour[] = {9, 0, 100, 200, 0, 9};
    uint8_t target[] = {200, 100, 0, 200};
    play(s, act_tween_bytes_to(s->world, colour + 1, target, 4, 1));
    memset(target, 1, sizeof target); /* it was copied */
    update(s, 0.5);
    assert_memory_equal(colour, ((uint8_t[]){9, 100, 100, 100, 100, 9}), sizeof colour);
    play(s, act_tween_bytes_to(s->world, colour + 4, &(uint8_t){0}, 1, 0.25));
    update(s, 0.5);
    assert_memory_equal(colour, ((uint8_t[]){9, 200, 100, 0, 0, 9}), sizeof colour);
}

TEST(forgetting_one_byte_spares_its_neighbours) {
    uint8_t bytes[3] = {0};
    for (int i = 0; i < 3; i++) {
        play(s, act_tween_bytes_to(s->world, &bytes[i], &(uint8_t){100}, 1, 1));
    }
    update(s, 0.5);
    act_forget(s->world, &bytes[1], 1);
    update(s, 0.5);
    assert_memory_equal(bytes, ((uint8_t[]){100, 50, 100}), sizeof bytes);
}

/* As happens in a union, or when memory is reused without act_forget. */
TEST(tweens_of_different_types_on_one_address_do_not_add_up) {
    union {
        int whole;
        float real;
    } both = {0};
    play(s, act_tween_by(s->world, &both.real, 5, 2));
    update(s, 0);
    play(s, act_tween_int_by(s->world, &both.whole, 10, 1));
    update(s, 2);
    assert_int_equal(both.whole, 10);
}

/* ---- Angles ---- */

TEST(a_turn_goes_the_short_way_and_lands_on_its_target) {
    static const struct {
        float from, to, full_turn, half_way;
    } turns[] = {{179, -179, 360, 180}, {-179, 179, 360, -180},
                 {10, 350, 360, 0},     {350, 10, 360, 360},
                 {0, 180, 360, 90},     {0, -180, 360, 90},
                 {180, 0, 360, 270},    {730, 0, 360, 725},
                 {0, 720, 360, 0},      {3, -3, 6.2831855f, 3.1415927f}};
    for (size_t i = 0; i < sizeof turns / sizeof turns[0]; i++) {
        play(s, act_turn_to(s->world, &s->x, turns[i].to, turns[i].full_turn, 1));
        s->x = turns[i].from; /* the way is picked as it starts */
        update(s, 0.5);
        assert_near(s->x, turns[i].half_way);
        update(s, 0.5);
        assert_exactly(s->x, turns[i].to);
    }
}

TEST(a_turn_and_a_plain_tween_take_over_from_each_other) {
    s->x = 300;
    play(s, x_by(s, 100, 2));
    play(s, act_serial(delay(s, 1), act_turn_to(s->world, &s->x, 10, 360, 2)));
    play(s, act_serial(delay(s, 2), x_to(s, 0, 2)));
    update(s, 3);
    assert_near(s->x, 180);
}

/* ---- Mistakes ---- */

TEST(bad_arguments_are_reported) {
    act_world *w = s->world;
    values all = {0};
    assert_not_built(s, act_tween_int_to(w, NULL, 1, 1),
                     "act_tween_int_to: a value pointer is NULL");
    assert_not_built(s, act_tween_int_by(w, &all.whole, 1, -1), "act_tween_int_by" BAD_TIME);
    assert_not_built(s, act_tween_int64_to(w, &all.score, 1, NAN), "act_tween_int64_to" BAD_TIME);
    assert_not_built(s, act_tween_int64_by(w, NULL, 1, 1),
                     "act_tween_int64_by: a value pointer is NULL");
    assert_not_built(s, act_tween_double_to(w, &all.precise, NAN, 1),
                     "act_tween_double_to" BAD_TARGET);
    assert_not_built(s, act_tween_double_by(w, &all.precise, INFINITY, 1),
                     "act_tween_double_by" BAD_TARGET);
    assert_not_built(s, act_tween_bytes_to(w, NULL, &all.byte, 1, 1),
                     "act_tween_bytes_to: a value pointer is NULL");
    assert_not_built(s, act_tween_bytes_to(w, &all.byte, NULL, 1, 1),
                     "act_tween_bytes_to: a value pointer is NULL");
    assert_not_built(s, act_tween_bytes_to(w, &all.byte, &all.byte, 0, 1),
                     "act_tween_bytes_to: count is not 1 to 4");
    assert_not_built(s, act_tween_bytes_to(w, &all.byte, &all.byte, 5, 1),
                     "act_tween_bytes_to: count is not 1 to 4");
    assert_not_built(s, act_turn_to(w, NULL, 1, 360, 1), "act_turn_to: a float pointer is NULL");
    assert_not_built(s, act_turn_to(w, &all.angle, NAN, 360, 1), "act_turn_to" BAD_TARGET);
    const float full_turns[] = {0, -360, NAN, INFINITY};
    for (size_t i = 0; i < sizeof full_turns / sizeof full_turns[0]; i++) {
        assert_not_built(s, act_turn_to(w, &all.angle, 1, full_turns[i], 1),
                         "act_turn_to: full_turn is not a finite number above 0");
    }
    assert_int_equal(act_count(w), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(each_type_reads_its_start_as_it_starts_and_is_eased),
        IN_SANDBOX(each_type_can_yoyo),
        IN_SANDBOX(each_type_takes_over_from_the_value_at_that_instant),
        IN_SANDBOX(each_type_stops_at_the_instant_of_a_cancel_at_any_frame_rate),
        IN_SANDBOX(each_type_lands_when_completed_or_skipped),
        IN_SANDBOX(each_type_is_forgotten_and_inspected),
        IN_SANDBOX(relative_tweens_add_up_on_a_base_that_writes_move),
        IN_SANDBOX(a_zero_delta_takes_nothing_over),
        IN_SANDBOX(integers_round_to_the_nearest),
        IN_SANDBOX(a_large_integer_is_as_exact_on_the_way_as_at_the_end),
        IN_SANDBOX(integers_of_every_size_are_the_nearest_in_every_frame),
        IN_SANDBOX(large_counts_stay_exact_through_changes_of_speed_and_company),
        IN_SANDBOX(an_int64_beyond_what_a_double_holds_counts_in_ones),
        IN_SANDBOX(integers_cross_their_whole_range),
        IN_SANDBOX(an_overshoot_stops_at_the_limit_of_the_type),
        IN_SANDBOX(so_does_that_of_a_small_integer_under_a_huge_curve),
        IN_SANDBOX(a_sum_stops_at_the_limit_of_the_type),
        IN_SANDBOX(an_overshoot_that_met_the_limit_still_ends_on_its_sum),
        IN_SANDBOX(overlapping_relative_integers_never_drift),
        IN_SANDBOX(a_curve_that_gives_no_number_does_no_harm_to_an_integer),
        IN_SANDBOX(a_double_keeps_its_precision),
        IN_SANDBOX(a_double_crosses_its_whole_range),
        IN_SANDBOX(a_relative_double_goes_on_from_a_good_write_after_a_bad_one),
        IN_SANDBOX(each_byte_of_a_colour_is_a_value_of_its_own),
        IN_SANDBOX(forgetting_one_byte_spares_its_neighbours),
        IN_SANDBOX(tweens_of_different_types_on_one_address_do_not_add_up),
        IN_SANDBOX(a_turn_goes_the_short_way_and_lands_on_its_target),
        IN_SANDBOX(a_turn_and_a_plain_tween_take_over_from_each_other),
        IN_SANDBOX(bad_arguments_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
