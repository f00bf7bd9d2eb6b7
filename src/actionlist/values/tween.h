/* What a tween is on the inside, and what the files of this folder do with one. None of them calls
 * the program, but for its pure functions: an easing, or the `at` of a kind of tween. */
#ifndef ACT_TWEEN_H
#define ACT_TWEEN_H

#include "core/core.h"
#include "values/scalars.h"

#define MAX_CHANNELS 4

/* Asks that all that a hot function calls be inlined, so that it is fitted to its arguments. */
#ifdef __GNUC__
#define FLATTEN __attribute__((flatten))
#else
#define FLATTEN
#endif

/* A tween has a CHANNEL for each value that it changes. While it does, that is one of the value's
 * WRITERS, and what it makes of the value is its PART. */
typedef struct channel {
    reference reference; /* to the value */
    union {
        scalar from;        /* where an absolute tween set out */
        scalar offset;      /* what any other adds now */
        pool_slot taken_by; /* once another action has taken the value over */
    };
    scalar to; /* the target; or the delta, or the amplitude */
} channel;

/* A kind that needs more than its channels keeps its settings after them. */
typedef struct tween {
    node node;
    channel channels[];
} tween;

/* How a tween gets on with the others on its value. The last two RIDE: they add an offset. */
typedef enum tween_manner {
    MANNER_ABSOLUTE, /* it takes over from all but shakes, and sets the base */
    MANNER_RELATIVE, /* its offset stays when it ends */
    MANNER_SHAKE     /* its offset goes when it ends */
} tween_manner;

typedef struct tween_type {
    node_type node;
    value_type value;
    tween_manner manner;
    bool straight;      /* its parts are linear in its eased progress... */
    bool clamped;       /* ...but for being kept within 0..1 */
    bool is_spring;     /* it takes over velocity too; its settings begin with a spring_motion */
    bool is_custom;     /* its settings begin with an act_tween_type */
    bool ends_on_shape; /* rather than on its channels' `to` */
    /* Called once `from` is known. `velocity` is per tick of its own time. */
    void (*prepare)(tween *action, double velocity);
    /* Each channel's part at some eased progress. NULL means the line from `from` to `to`. A
     * channel that has lost its value has no `from`, and its part is not used. */
    void (*shape)(const tween *action, double progress, scalar *parts);
} tween_type;

static inline const tween_type *type_of_tween(const node *action) {
    return (const tween_type *)action->type;
}

static inline tween *tween_of(const channel *writer) {
    return (tween *)writer->reference.owner;
}

static inline const tween_type *type_of_channel(const channel *writer) {
    return type_of_tween(writer->reference.owner);
}

static inline void *settings_of(const tween *action) {
    return (void *)&action->channels[action->node.channel_count];
}

/* A delta of zero does not touch its value. */
static inline bool touches_value(const channel *writer) {
    const tween_type *type = type_of_channel(writer);
    return type->manner == MANNER_ABSOLUTE || !same_scalar(type->value, writer->to, zero_scalar());
}

static inline bool is_writing(const channel *writer) {
    return writer->reference.role == ROLE_WRITER;
}

/* How many of these records come no later than `limit`. Each begins with a double, and they are in
 * order of it. This is a binary search with no branch for the processor to guess wrong. */
static inline size_t count_up_to(double limit, const void *records, size_t count, size_t size) {
    size_t passed = 0;
    for (size_t rest = count; rest > 0; rest /= 2) {
        const void *middle = (const char *)records + (passed + rest / 2) * size;
        passed += *(const double *)middle <= limit ? rest - rest / 2 : 0;
    }
    return passed;
}

/* ---- easing.c: a block of values in 0..1 at a time, by one easing or by a bezier each ---- */

#define BLOCK_TRACKS 64

void act__ease_block(act_easing easing, const float *restrict t, float *restrict eased);
void act__bezier_block(const bezier *curves, const float *restrict t, float *restrict eased);

/* ---- evaluate.c: from time to values. `elapsed` is in ticks of the action's own time. ---- */

/* The eased progress of a tween or an interval action. */
double act__progress_at(const node *action, double elapsed);

/* The part of every channel at some eased progress; and, exactly, as its tween completes. */
void act__parts_at(const tween *action, double progress, scalar parts[MAX_CHANNELS]);
void act__parts_at_end(const tween *action, scalar parts[MAX_CHANNELS]);
scalar act__part_at(const channel *writer, double elapsed);

/* How fast a channel is moving its float, per tick of a clock against which it runs at `rate`. */
double act__velocity_at(const channel *writer, double elapsed, double rate);

/* A shake's settings, and its offset in -1..1. The sampler needs them too, and so they are here. */
typedef struct shaking {
    double jolts;
    uint32_t seed;
} shaking;
double act__shake_at(const shaking *how, double progress);

/* The duration that its constructor was given, in ticks. */
static inline double one_way_duration(const node *action) {
    return action->yoyo ? action->duration / 2 : action->duration;
}

/* The easings that are not built in, for `curve.at`. */
double act__bezier_at(const curve *own, double t);
double act__steps_at(const curve *own, double t);

static inline const curve *own_curve_of(const node *action) {
    return action->extras && action->extras->curve.at ? &action->extras->curve : NULL;
}

/* ---- writers.c: who writes a value, and how their parts add up ---- */

/* What riders ride on. */
typedef struct ground {
    scalar base; /* the value, less the offsets of those that are riding now */
    scalar kept; /* how much of that is from relative tweens, since an absolute one started */
} ground;

static inline void set_ground(ground *under, value_type type, scalar absolute_part) {
    scalar part = fit_scalar(type, absolute_part);
    under->base = round_scalar(type, add_scalars(type, part, under->kept));
}

static inline void keep_offset(ground *under, value_type type, scalar offset) {
    under->base = round_scalar(type, add_scalars(type, under->base, offset));
    under->kept = add_scalars(type, under->kept, offset);
}

/* A value has one of these from when a rider starts on it until its last writer has left. */
typedef struct sum {
    pool_slot slot;
    ground ground;
    scalar offsets;
    uint32_t writers, shakes;
    void *address; /* the sampler's copy, which spares it a visit to the entry */
} sum;

static inline scalar total_of(const sum *parts, value_type type) {
    return add_scalars(type, parts->ground.base, parts->offsets);
}

/* If the value differs from its sum, the program has written it, and the base moves to match. */
static inline void notice_programs_write(sum *parts, value_type type, const void *address) {
    scalar found = load_scalar(type, address);
    if (!same_scalar(type, found, fit_scalar(type, total_of(parts, type)))) {
        parts->ground.base = round_scalar(type, subtract_scalars(type, found, parts->offsets));
    }
}

static inline void change_offsets(sum *parts, value_type type, void *address, scalar offsets) {
    notice_programs_write(parts, type, address);
    parts->offsets = offsets;
    store_scalar(type, address, total_of(parts, type));
}

/* `parts` is NULL for a value that has no riders. */
static inline void change_base(sum *parts, value_type type, void *address, scalar part) {
    if (parts) {
        set_ground(&parts->ground, type, part);
    }
    store_scalar(type, address, parts ? total_of(parts, type) : part);
}

/* A tween's hooks. */
void act__take_values(act_world *world, node *action);
void act__suspend_values(act_world *world, node *action);
void act__resume_values(act_world *world, node *action);
void act__leave_values(act_world *world, node *action, bool completed);

/* Write a tween's values at some eased progress, or as they are at this instant. */
void act__write_tween(const act_world *world, tween *action, double progress);
static inline void write_tween_now(const act_world *world, tween *action) {
    act__write_tween(world, action,
                     act__progress_at(&action->node, elapsed_now(world, &action->node)));
}

/* A timeline writes each of its values as one absolute writer, whatever its steps are. */
typedef struct timeline_writer {
    channel channel; /* its owner is one of those steps, which gives it its type */
    /* Writes the value as it is at this instant, and returns its velocity. */
    double (*catch_up)(act_world *world, struct timeline_writer *self);
} timeline_writer;

/* Makes a channel its value's absolute writer, for `winner`. Returns the value, less any shakes. */
scalar act__take_value(act_world *world, channel *writer, const node *winner, double *velocity);

/* Both make a writer stop. The second is for a value that was overwritten: it does not touch it. */
void act__leave_value(act_world *world, channel *writer);
void act__abandon_value(act_world *world, channel *writer);

/* ---- tracks.c and sampler.c: writing every running tween, once an update ---- */

/* Starts sampling a tween as it now is, or returns false if there is no memory; and stops. Do both
 * whenever its pace or its easing changes, it loses a value, or it gets company on one. */
bool act__track(act_world *world, tween *action);
void act__untrack(act_world *world, tween *action);

/* Tells a track where its value is. */
void act__aim_track(const act_world *world, const channel *tracked, void *address);

/* A rider's offset, which its track keeps while it has one. */
scalar act__offset_of(const act_world *world, const channel *rider);

void act__write_values(act_world *world);

#endif
