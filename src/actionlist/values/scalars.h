/* Arithmetic on the types that can be tweened. Floats and doubles are worked out as doubles, and
 * the rest as 64-bit integers. Nothing wraps or overflows: it stops at the limit. */
#ifndef ACT_SCALARS_H
#define ACT_SCALARS_H

#include "base/node.h"

#include <float.h>

#define INT64_RANGE 9223372036854775808.0 /* 2 to the 63 */

typedef union scalar {
    double real;
    int64_t whole;
} scalar;

typedef enum value_type {
    VALUE_FLOAT,
    VALUE_DOUBLE,
    VALUE_BYTE,
    VALUE_INT,
    VALUE_INT64
} value_type;

static inline bool is_whole(value_type type) {
    return type >= VALUE_BYTE;
}

static inline scalar real_scalar(double real) {
    return (scalar){.real = real};
}

static inline scalar whole_scalar(int64_t whole) {
    return (scalar){.whole = whole};
}

static inline scalar zero_scalar(void) {
    return whole_scalar(0); /* which is 0.0 too */
}

static inline double as_real(value_type type, scalar value) {
    return is_whole(type) ? (double)value.whole : value.real;
}

static inline bool same_scalar(value_type type, scalar a, scalar b) {
    return is_whole(type) ? a.whole == b.whole : a.real == b.real;
}

static inline double clamp_real(double real, double low, double high) {
    double not_over = real > high ? high : real;
    return not_over < low ? low : not_over;
}

static inline float clamp_to_unit(float value) {
    float not_over = value < 1 ? value : 1;
    return not_over > 0 ? not_over : 0;
}

static inline double limit_real(double real, double limit) {
    return fabs(real) > limit ? copysign(limit, real) : real;
}

static inline int64_t clamp_whole(int64_t whole, int64_t low, int64_t high) {
    int64_t not_over = whole > high ? high : whole;
    return not_over < low ? low : not_over;
}

static inline int64_t nearest_whole(double real) {
    if (!(fabs(real) < INT64_RANGE)) {
        return real > 0 ? INT64_MAX : real < 0 ? INT64_MIN : 0;
    }
    int64_t whole = (int64_t)(real + 0.5);
    return whole - ((double)whole > real + 0.5); /* the cast rounds a negative number up */
}

static inline scalar add_scalars(value_type type, scalar a, scalar b) {
    if (!is_whole(type)) {
        return real_scalar(limit_real(a.real + b.real, DBL_MAX));
    }
    if (b.whole > 0) {
        return whole_scalar(a.whole > INT64_MAX - b.whole ? INT64_MAX : a.whole + b.whole);
    }
    return whole_scalar(a.whole < INT64_MIN - b.whole ? INT64_MIN : a.whole + b.whole);
}

static inline scalar subtract_scalars(value_type type, scalar a, scalar b) {
    if (!is_whole(type)) {
        return add_scalars(type, a, real_scalar(-b.real));
    }
    if (b.whole < 0) {
        return whole_scalar(a.whole > INT64_MAX + b.whole ? INT64_MAX : a.whole - b.whole);
    }
    return whole_scalar(a.whole < INT64_MIN + b.whole ? INT64_MIN : a.whole - b.whole);
}

static inline double blend_reals(double from, double to, double progress) {
    double value = from + (to - from) * progress;
    if (isfinite(value)) {
        return value;
    }
    /* Halved, the widest span is still finite. */
    return limit_real(2 * (from / 2 + (to / 2 - from / 2) * progress), DBL_MAX);
}

/* A double cannot hold every 64-bit integer. So it holds only the distance from the nearer end. */
static inline int64_t blend_int64s(int64_t from, int64_t to, double progress) {
    double span = to >= from ? (double)((uint64_t)to - (uint64_t)from)
                             : -(double)((uint64_t)from - (uint64_t)to);
    int64_t end = progress <= 0.5 ? from : to;
    double distance = span * (progress <= 0.5 ? progress : progress - 1);
    if (fabs(distance) >= INT64_RANGE) {
        return nearest_whole((double)end + distance);
    }
    return add_scalars(VALUE_INT64, whole_scalar(end), whole_scalar(nearest_whole(distance))).whole;
}

static inline scalar blend_scalars(value_type type, scalar from, scalar to, double progress) {
    if (type == VALUE_INT64) {
        return whole_scalar(blend_int64s(from.whole, to.whole, progress));
    }
    if (is_whole(type)) {
        double start = (double)from.whole;
        return whole_scalar(nearest_whole(start + ((double)to.whole - start) * progress));
    }
    return real_scalar(blend_reals(from.real, to.real, progress));
}

/* The nearest number that the type can hold. */
static inline scalar fit_scalar(value_type type, scalar value) {
    switch (type) {
    case VALUE_FLOAT:
        return real_scalar((float)limit_real(value.real, FLT_MAX));
    case VALUE_BYTE:
        return whole_scalar(clamp_whole(value.whole, 0, UINT8_MAX));
    case VALUE_INT:
        return whole_scalar(clamp_whole(value.whole, INT_MIN, INT_MAX));
    default:
        return value;
    }
}

/* The same for a base or an offset, but an integer may pass its type's limit. It then comes back
 * true if the next offset is the opposite. */
static inline scalar round_scalar(value_type type, scalar value) {
    return is_whole(type) ? value : fit_scalar(type, value);
}

static inline scalar load_scalar(value_type type, const void *address) {
    switch (type) {
    case VALUE_FLOAT:
        return real_scalar(*(const float *)address);
    case VALUE_DOUBLE:
        return real_scalar(*(const double *)address);
    case VALUE_BYTE:
        return whole_scalar(*(const uint8_t *)address);
    case VALUE_INT:
        return whole_scalar(*(const int *)address);
    default:
        return whole_scalar(*(const int64_t *)address);
    }
}

static inline void store_scalar(value_type type, void *address, scalar value) {
    scalar fitted = fit_scalar(type, value);
    switch (type) {
    case VALUE_FLOAT:
        *(float *)address = (float)fitted.real;
        break;
    case VALUE_DOUBLE:
        *(double *)address = fitted.real;
        break;
    case VALUE_BYTE:
        *(uint8_t *)address = (uint8_t)fitted.whole;
        break;
    case VALUE_INT:
        *(int *)address = (int)fitted.whole;
        break;
    case VALUE_INT64:
        *(int64_t *)address = fitted.whole;
        break;
    }
}

#endif
