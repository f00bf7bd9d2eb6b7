/* What a tween is on the inside: a node, and a channel for each float that it changes. */
#ifndef ACT_TWEEN_H
#define ACT_TWEEN_H

#include "addresses.h"

#define MOST_FLOATS 4

typedef struct channel {
    reference reference; /* to the float */
    union {
        struct {
            float from, to; /* of an absolute tween */
        };
        struct {
            float offset, delta; /* of a relative one: what it adds now, and at the end */
        };
    };
} channel;

/* A spring, shake or path keeps its settings after the channels. */
typedef struct tween {
    node node;
    channel channels[];
} tween;

typedef struct tween_type {
    node_type node;
    bool relative;
    bool clamped; /* to 0..1 */
    bool returns; /* it ends where it began */
    /* Called as it starts. `velocity` is how fast its float was moving, per tick of its own. */
    void (*prepare)(tween *action, double velocity);
    /* A float's value, or its offset, at some eased progress. NULL means a straight line. */
    double (*shape)(const tween *action, const channel *writer, double progress);
} tween_type;

/* The start of every tween_type. */
#define TWEEN_NODE_TYPE(type_name, eases)                                                    \
    {                                                                                        \
        .name = (type_name), .kind = ACT_KIND_TWEEN, .can_ease = (eases),                    \
        .begin = act__take_floats, .stop = act__leave_floats, .release = act__release_tween, \
    }

static inline const tween_type *type_of_tween(const node *action) {
    return (const tween_type *)action->type;
}

static inline float clamp_to_unit(float value) {
    float not_over = value < 1 ? value : 1;
    return not_over > 0 ? not_over : 0;
}

/* tweens.c */

typedef struct tween_recipe {
    const char *function; /* to name in a mistake */
    const tween_type *type;
    size_t float_count;
    float *floats[MOST_FLOATS];
    float targets[MOST_FLOATS]; /* or deltas */
    double seconds;
    size_t settings_size;
} tween_recipe;

/* Checks the recipe and builds it. After a mistake, returns NULL. */
tween *act__new_tween(act_world *world, const tween_recipe *recipe);
void act__release_tween(act_world *world, node *action);

/* A float's value, or its offset, after `elapsed` ticks of its tween's time. */
double act__channel_at(const channel *writer, double elapsed);

/* floats.c */

void act__take_floats(act_world *world, node *action);
void act__leave_floats(act_world *world, node *action, bool completed);

/* Call these around any change to the pace or easing of a tween. */
void act__suspend_floats(act_world *world, node *action);
void act__resume_floats(act_world *world, node *action);

/* Writes one float for the present instant. */
void act__write_float(act_world *world, channel *writer);

/* The base of a relative float, after the program may have changed what was last written. */
static inline float moved_base(float base, float written, float found) {
    return found == written ? base : found - (written - base);
}

#endif
