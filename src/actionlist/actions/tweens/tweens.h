/* Building a tween of any kind. */
#ifndef ACT_TWEENS_H
#define ACT_TWEENS_H

#include "core/core.h"
#include "values/tween.h"

#define FULL_TURN 6.283185307179586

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
    double frequency, damping;
    /* For the rest, the unit of time is its whole duration, so that time is progress. */
    double decay;    /* how fast the swings die down; under 20 */
    double swings;   /* how many it makes */
    double velocity; /* at the start */
    double left;     /* the way that would still be to go at the end */
} spring;

/* NULL if the action is no spring. */
spring *act__spring_of(const node *action);

/* Returns false after a mistake. */
bool act__check_spring(act_world *world, const char *function, double frequency, double damping);
void act__tune_spring(node *action, double frequency, double damping);

/* The sine of up to two thousand million turns: mirrored into -0.25 to 0.25, and then by its Taylor
 * series. + - * / and sqrt give the same bits everywhere, as libm's sin, exp and pow do not. */
static inline double sine_of_turns(double turns) {
    double shifted = fabs(turns) + 0.25;
    double fraction = shifted - (double)(int32_t)shifted;
    double x = (0.25 - fabs(fraction - 0.5)) * copysign(FULL_TURN, turns);
    double square = x * x;
    double series = 1.0 / 39916800 - square * (1.0 / 6227020800.0);
    series = 1.0 / 362880 - square * series;
    series = 1.0 / 5040 - square * series;
    series = 1.0 / 120 - square * series;
    series = 1.0 / 6 - square * series;
    return x - x * square * series;
}

#endif
