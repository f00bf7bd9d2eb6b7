/* Building a tween of any kind. */
#ifndef ACT_TWEENS_H
#define ACT_TWEENS_H

#include "core/core.h"
#include "values/spring.h"
#include "values/tween.h"

/* The start of every tween_type. */
#define TWEEN_NODE_TYPE(type_name, eases)                                                          \
    {                                                                                              \
        .name = (type_name), .kind = ACT_KIND_TWEEN, .can_ease = (eases),                          \
        .begin = act__begin_tween, .suspend = act__suspend_values, .resume = act__resume_values,   \
        .stop = act__leave_values, .release = act__release_tween, .describe = act__describe_tween, \
    }

void act__begin_tween(act_world *world, node *action);
void act__release_tween(act_world *world, node *action);
void act__describe_tween(const node *action, act_info *info);

typedef struct tween_recipe {
    const char *function; /* to name in a mistake */
    const tween_type *type;
    size_t channel_count;
    void *values[MAX_CHANNELS];
    scalar targets[MAX_CHANNELS]; /* or deltas */
    double seconds;
    size_t settings_size;
} tween_recipe;

/* Points a recipe's channels at an array, or reports a mistake and returns false. */
bool act__aim_at_array(act_world *world, tween_recipe *recipe, void *values);

/* Checks the recipe and builds it. After a mistake, returns NULL. */
tween *act__new_tween(act_world *world, const tween_recipe *recipe);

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

/* Builds one whose state is zeros, and returns its settings; or NULL, and the null handle. */
custom_tween *act__new_custom_tween(act_world *world, tween_recipe recipe,
                                    const act_tween_type *kind, act *built);

/* ---- Springs, which are timed by their own two numbers ---- */

typedef struct spring {
    spring_motion motion; /* first, where the sampler looks for it */
    double frequency, damping;
} spring;

/* NULL if the action is no spring. */
spring *act__spring_of(const node *action);

/* Returns false after a mistake. */
bool act__check_spring(act_world *world, const char *function, double frequency, double damping);
void act__tune_spring(node *action, double frequency, double damping);

#endif
