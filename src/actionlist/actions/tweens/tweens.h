/* Building a tween of any kind. */
#ifndef ACT_TWEENS_H
#define ACT_TWEENS_H

#include "values/spring.h"
#include "values/tween.h"

/* The start of every tween_type. */
#define TWEEN_NODE_TYPE(type_name, eases)                                                          \
    {                                                                                              \
        .name = (type_name), .kind = ACT_KIND_TWEEN, .can_ease = (eases),                          \
        .begin = act__take_values, .suspend = act__suspend_values, .resume = act__resume_values,   \
        .stop = act__leave_values, .release = act__release_tween, .describe = act__describe_tween, \
    }

void act__release_tween(act_world *world, node *action);
void act__describe_tween(const node *action, act_info *info);

typedef struct tween_recipe {
    const char *function; /* to name in a mistake */
    const tween_type *type;
    size_t count;
    void *values;        /* so many in a row, of the type's `value` */
    const void *targets; /* or deltas, likewise; a custom kind need have none */
    double seconds;
    const void *settings; /* to copy, or NULL for zeros */
    size_t settings_size;
    void *const *apart; /* in place of `values`, if they are not in a row: where each is */
} tween_recipe;

/* Checks the recipe and builds it. After a mistake, returns the null handle. */
act act__new_tween(act_world *world, const tween_recipe *recipe);

/* ---- Kinds made as act_tween_custom makes them ---- */

extern const tween_type act__custom_floats, act__custom_bytes; /* for the recipe */

/* The settings of such a tween. */
typedef struct custom_tween {
    const char *name;
    void (*at)(const void *state, const float *from, float t, float *out);
    /* Optional, and only for speed: works out once what `at` would derive from `from`. */
    void (*start)(void *state, const float *from);
    void *state;
    float from[MAX_CHANNELS];
} custom_tween;

/* Its state is a copy of `state`, or else zeros, to be filled in through the second of these. */
act act__new_custom_tween(act_world *world, tween_recipe recipe, custom_tween kind,
                          const void *state, size_t size);
static inline void *custom_state_of(act built) {
    return ((custom_tween *)settings_of((tween *)node_of(built)))->state;
}

/* ---- Springs, which are timed by their own two numbers ---- */

typedef struct spring {
    spring_motion motion; /* first, where the sampler looks for it */
    double frequency, damping;
} spring;

/* Returns how many seconds the spring then lasts; or, after a mistake that leaves it alone, -1. */
double act__tune_spring(act_world *world, const char *function, spring *self, double frequency,
                        double damping);

#endif
