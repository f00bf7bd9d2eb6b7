/* Keyframes: a value passes through keys, by an easing between each two or on one smooth curve. */
#include "actions/tweens/tweens.h"

typedef struct timed_key {
    double t; /* as a part of the whole duration; rounded to a float, as a frame's progress is */
    float value;
    act_easing easing;
} timed_key;

/* The first key is at 0. If none was given there, it stands for wherever the value is. */
typedef struct keyframes {
    size_t count;
    bool has_stated_start;
    timed_key keys[];
} keyframes;

static void prepare_keys(tween *action, double velocity) {
    (void)velocity;
    keyframes *self = settings_of(action);
    if (!self->has_stated_start) {
        self->keys[0].value = (float)action->channels[0].from.real;
    }
}

/* The last key that is not after `t`. So the one after it, if any, is later than it. */
static size_t key_reached(const keyframes *self, float t) {
    return count_up_to(t, self->keys + 1, self->count - 1, sizeof(timed_key));
}

static void eased_keys_shape(const tween *action, double progress, scalar *parts) {
    const keyframes *self = settings_of(action);
    float t = (float)progress;
    size_t i = key_reached(self, t);
    double value = self->keys[i].value;
    if (i + 1 < self->count) {
        const timed_key *next = &self->keys[i + 1];
        float along = (float)((t - self->keys[i].t) / (next->t - self->keys[i].t));
        value += (next->value - value) * act_easing_at(next->easing, along);
    }
    parts[0].real = value;
}

/* ---- Smooth: Fritsch and Butland's monotone cubic ---- */

typedef struct segment {
    double time, slope;
} segment;

/* From key `i` to the next. Past the last key, or at a jump, it takes no time. */
static segment segment_after(const keyframes *self, size_t i) {
    double time = i + 1 < self->count ? self->keys[i + 1].t - self->keys[i].t : 0;
    if (time == 0) {
        return (segment){0, 0};
    }
    return (segment){time, (self->keys[i + 1].value - (double)self->keys[i].value) / time};
}

/* The slope at the key between two segments. A harmonic mean is never steep enough to overshoot.
 */
static double slope_at_key(segment own, segment other) {
    if (other.time == 0) {
        return own.slope;
    }
    if (own.slope * other.slope <= 0) {
        return 0; /* a peak, a valley or the edge of a plateau */
    }
    double own_weight = own.time + 2 * other.time;
    double other_weight = other.time + 2 * own.time;
    return (own_weight + other_weight) * own.slope * other.slope /
           (own_weight * other.slope + other_weight * own.slope);
}

static void smooth_keys_shape(const tween *action, double progress, scalar *parts) {
    const keyframes *self = settings_of(action);
    float t = (float)progress;
    size_t i = key_reached(self, t);
    double value = self->keys[i].value;
    segment own = segment_after(self, i);
    if (own.time > 0) {
        segment before = i > 0 ? segment_after(self, i - 1) : (segment){0, 0};
        double leaving = slope_at_key(own, before) - own.slope;
        double arriving = slope_at_key(own, segment_after(self, i + 1)) - own.slope;
        double along = clamp_real((t - self->keys[i].t) / own.time, 0, 1);
        double bulge = (1 - along) * (leaving * (1 - along) - arriving * along);
        value += own.time * along * (own.slope + bulge);
    }
    parts[0].real = value;
}

/* ---- Building ---- */

static bool check_keys(act_world *world, const char *function, const act_key *keys, size_t count) {
    bool fine = check(world, function, count > 0, "there are no keys") &&
                check(world, function, keys != NULL, "keys is NULL") &&
                check(world, function, count < POOL_MAX_BLOCK / sizeof(timed_key), OUT_OF_MEMORY);
    for (size_t i = 0; fine && i < count; i++) {
        fine =
            act__check_seconds(world, function, keys[i].seconds) &&
            check(world, function, i == 0 || keys[i].seconds >= keys[i - 1].seconds,
                  "the keys are out of order") &&
            check(world, function, isfinite(keys[i].value), "a key's value is not finite") &&
            check(world, function, (unsigned)keys[i].easing < ACT_EASING_COUNT, "unknown easing");
    }
    return fine;
}

static void copy_keys(keyframes *self, const act_key *keys, size_t count) {
    double duration = duration_of(keys[count - 1].seconds);
    self->has_stated_start = duration_of(keys[0].seconds) == 0;
    self->count = self->has_stated_start ? 0 : 1;
    for (size_t i = 0; i < count; i++) {
        float t = duration > 0 ? (float)(duration_of(keys[i].seconds) / duration) : 0;
        self->keys[self->count++] = (timed_key){t, keys[i].value, keys[i].easing};
    }
}

static act new_keyframes(act_world *world, const char *function, const tween_type *type,
                         float *value, const act_key *keys, size_t count) {
    if (!check_keys(world, function, keys, count)) {
        return NULL_HANDLE;
    }
    tween_recipe recipe = {function, type, 1, value, .seconds = keys[count - 1].seconds};
    size_t size = sizeof(keyframes) + (count + 1) * sizeof(timed_key);
    act built = act__new_tween(world, &recipe, NULL, size);
    if (!act_is_null(built)) {
        copy_keys(settings_in(built), keys, count);
    }
    return built;
}

act act_keyframes(act_world *world, float *value, const act_key *keys, size_t count) {
    static const tween_type type = {TWEEN_NODE_TYPE("keyframes", true), .ends_on_shape = true,
                                    .prepare = prepare_keys, .shape = eased_keys_shape};
    return new_keyframes(world, __func__, &type, value, keys, count);
}

act act_keyframes_smooth(act_world *world, float *value, const act_key *keys, size_t count) {
    static const tween_type type = {TWEEN_NODE_TYPE("keyframes_smooth", true),
                                    .ends_on_shape = true, .prepare = prepare_keys,
                                    .shape = smooth_keys_shape};
    return new_keyframes(world, __func__, &type, value, keys, count);
}
