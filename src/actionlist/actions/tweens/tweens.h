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
    const void *targets; /* or deltas, likewise; a kind that ends on its shape needs none */
    double seconds;
    void *const *apart; /* in place of `values`, if they are not in a row: where each is */
} tween_recipe;

/* Checks the recipe and builds it, with a copy of `settings` or, if that is NULL, with so many
 * zeros. After a mistake, returns the null handle. */
act act__new_tween(act_world *world, const tween_recipe *recipe, const void *settings, size_t size);

/* For a kind that fills its settings in afterwards; NULL for the null handle. */
static inline void *settings_in(act built) {
    return built.world ? settings_of((tween *)node_of(built)) : NULL;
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
