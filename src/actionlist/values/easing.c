/* The built-in easings. Each family is written once, as its "in" curve: "out" is that curve turned
 * upside down and back to front, and "in-out" is the two at half size, joined in the middle.
 *
 * The sampler eases many floats at a time, so the curves avoid branches and calls into libm. That
 * lets the compiler work on several at once. The same code, for a count of one, serves all else.
 * They are within 0.00001 of the exact formulas. */
#include "values/tween.h"

#define BEZIER_HALVINGS 9

typedef enum easing_direction {
    DIRECTION_IN,
    DIRECTION_OUT,
    DIRECTION_IN_OUT
} easing_direction;

/* The sine of -0.25 to 0.25 turns, by its Taylor series. */
static inline float near_sine(float turns) {
    float x = turns * 6.2831853f;
    float square = x * x;
    float series = 1.0f / 362880 - square * (1.0f / 39916800.0f);
    series = 1.0f / 5040 - square * series;
    series = 1.0f / 120 - square * series;
    series = 1.0f / 6 - square * series;
    return x - x * square * series;
}

/* The sine of 0 or more turns, by mirroring them into that range. */
static inline float any_sine(float turns) {
    float shifted = turns + 0.25f;
    float fraction = shifted - (float)(int)shifted;
    return near_sine(0.25f - fabsf(fraction - 0.5f));
}

/* 2 to the power 10t - 10: a Taylor series for its eighth root, squared three times. */
static inline float in_expo(float t) {
    float x = (t - 1) * (10 * 0.69314718f / 8);
    float series = 1.0f / 120 + x * (1.0f / 720);
    series = 1.0f / 24 + x * series;
    series = 1.0f / 6 + x * series;
    series = 0.5f + x * series;
    float root = 1 + x + x * x * series;
    root *= root;
    root *= root;
    return root * root;
}

static inline float in_back(float t, float overshoot) {
    return t * t * (t + overshoot * (t - 1));
}

static inline float in_elastic(float t, float swings) {
    return in_expo(t) * any_sine((1 - t) * swings + 0.25f);
}

static inline float higher(float a, float b) {
    return a > b ? a : b;
}

static inline float hop(float t, float middle, float height) {
    return height - 7.5625f * (t - middle) * (t - middle);
}

/* Four hops, each a quarter as high as the next. The one above the ground is the highest. */
static inline float in_bounce(float t) {
    float small = higher(hop(t, 0.125f / 2.75f, 1.0f / 64), hop(t, 0.5f / 2.75f, 1.0f / 16));
    float large = higher(hop(t, 1.25f / 2.75f, 0.25f), hop(t, 1, 1));
    return higher(small, large);
}

/* Replaces each `t` of an array with an expression of it. */
#define MAP(values, count, expression)       \
    for (unsigned i = 0; i < (count); i++) { \
        float t = (values)[i];               \
        (values)[i] = (expression);          \
    }

static void ease_in(act_easing family, bool in_out, float *values, unsigned count) {
    /* At half size, these two families would look too timid without stronger settings. */
    float overshoot = in_out ? 1.70158f * 1.525f : 1.70158f;
    float swings = in_out ? 10 / 4.5f : 10 / 3.0f;

    /* clang-format off */
    switch (family) {
    case ACT_EASE_IN_QUAD:    MAP(values, count, t * t)                        break;
    case ACT_EASE_IN_CUBIC:   MAP(values, count, t * t * t)                    break;
    case ACT_EASE_IN_QUART:   MAP(values, count, (t * t) * (t * t))            break;
    case ACT_EASE_IN_QUINT:   MAP(values, count, (t * t) * (t * t) * t)        break;
    case ACT_EASE_IN_SINE:    MAP(values, count, 1 - near_sine((1 - t) / 4))   break;
    case ACT_EASE_IN_EXPO:    MAP(values, count, in_expo(t))                   break;
    case ACT_EASE_IN_CIRC:    MAP(values, count, 1 - sqrtf((1 - t) * (1 + t))) break;
    case ACT_EASE_IN_BACK:    MAP(values, count, in_back(t, overshoot))        break;
    case ACT_EASE_IN_ELASTIC: MAP(values, count, in_elastic(t, swings))        break;
    default:                  MAP(values, count, in_bounce(t))                 break;
    }
    /* clang-format on */
}

static void ease(act_easing easing, const float *restrict t, float *restrict eased,
                 unsigned count) {
    if (easing == ACT_EASE_LINEAR) {
        memcpy(eased, t, count * sizeof(float));
        return;
    }
    easing_direction direction = (easing_direction)((easing - ACT_EASE_IN_QUAD) % 3);
    act_easing family = (act_easing)((unsigned)easing - (unsigned)direction);

    if (direction == DIRECTION_IN) {
        memcpy(eased, t, count * sizeof(float));
        ease_in(family, false, eased, count);
    } else if (direction == DIRECTION_OUT) {
        for (unsigned i = 0; i < count; i++) {
            eased[i] = 1 - t[i];
        }
        ease_in(family, false, eased, count);
        for (unsigned i = 0; i < count; i++) {
            eased[i] = 1 - eased[i];
        }
    } else {
        for (unsigned i = 0; i < count; i++) {
            eased[i] = 1 - fabsf(2 * t[i] - 1);
        }
        ease_in(family, true, eased, count);
        for (unsigned i = 0; i < count; i++) {
            eased[i] = 0.5f + copysignf(0.5f, t[i] - 0.5f) * (1 - eased[i]);
        }
    }

    /* Some formulas come only close to 0, but a tween must begin exactly where it was. */
    if (family >= ACT_EASE_IN_SINE) {
        for (unsigned i = 0; i < count; i++) {
            float value = eased[i];
            eased[i] = t[i] > 0 ? value : 0;
        }
    }
}

/* One coordinate of a cubic bezier from 0 to 1, given three times those of its control points. */
static inline float along_bezier(float first, float second, float along) {
    float rest = 1 - along;
    return along * (rest * (rest * first + along * second) + along * along);
}

/* Halves the stretch of each curve in which x reaches `t`, until it is as good as straight. */
static void ease_by_beziers(const bezier *curves, const float *restrict t, float *restrict eased,
                            unsigned count) {
    float x1[BLOCK_TRACKS];
    float x2[BLOCK_TRACKS];
    float *along = eased;
    for (unsigned i = 0; i < count; i++) {
        x1[i] = 3 * curves[i].x1;
        x2[i] = 3 * curves[i].x2;
        along[i] = 0;
    }
    float stride = 1;
    for (int halving = 0; halving < BEZIER_HALVINGS; halving++) {
        stride /= 2;
        for (unsigned i = 0; i < count; i++) {
            float x = along_bezier(x1[i], x2[i], along[i] + stride);
            along[i] += stride / 2 + copysignf(stride / 2, t[i] - x);
        }
    }
    for (unsigned i = 0; i < count; i++) {
        float low = along_bezier(x1[i], x2[i], along[i]);
        float high = along_bezier(x1[i], x2[i], along[i] + stride);
        float to_go = (high - t[i]) / (fabsf(high - low) + FLT_MIN);
        to_go = clamp_to_unit(to_go);
        float reached = along[i] + stride * (1 - to_go);
        eased[i] = along_bezier(3 * curves[i].y1, 3 * curves[i].y2, reached);
    }
}

FLATTEN void act__ease_block(act_easing easing, const float *restrict t, float *restrict eased) {
    ease(easing, t, eased, BLOCK_TRACKS);
}

FLATTEN void act__bezier_block(const bezier *curves, const float *restrict t,
                               float *restrict eased) {
    ease_by_beziers(curves, t, eased, BLOCK_TRACKS);
}

FLATTEN double act__bezier_at(const curve *own, double t) {
    float eased;
    ease_by_beziers(&own->bezier, &(float){(float)t}, &eased, 1);
    return t > 0 && t < 1 ? eased : t;
}

static bool is_easing(act_easing easing) {
    return (unsigned)easing < ACT_EASING_COUNT;
}

FLATTEN float act_easing_at(act_easing easing, float t) {
    float clamped = t > 0 ? clamp_to_unit(t) : 0; /* NaN too */
    float eased = clamped;
    if (clamped < 1 && is_easing(easing)) {
        ease(easing, &clamped, &eased, 1);
    }
    return eased;
}

#define NAMES(family) "in_" family, "out_" family, "in_out_" family

const char *act_easing_name(act_easing easing) {
    static const char *const names[ACT_EASING_COUNT] = {
        "linear",       NAMES("quad"),    NAMES("cubic"),  NAMES("quart"),
        NAMES("quint"), NAMES("sine"),    NAMES("expo"),   NAMES("circ"),
        NAMES("back"),  NAMES("elastic"), NAMES("bounce"),
    };
    return is_easing(easing) ? names[easing] : "unknown";
}
