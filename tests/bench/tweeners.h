/* Three ways to do one job: take each of many floats from 0 to a target, with an easing. */
#ifndef TWEENERS_H
#define TWEENERS_H

#ifdef __cplusplus
extern "C" {
#endif

#include "bench.h"

#define TWEEN_SECONDS 60 /* long enough that none ends while it is measured */

static inline float target_of(size_t job) {
    return 100 + (float)(job % 50);
}

/* The library. */
typedef enum tween_style {
    STYLE_TO,      /* act_tween_to, out-quad */
    STYLE_MOVE_BY, /* act_move_by, out-quad: two floats a job */
    STYLE_MIXED    /* act_tween_to, every easing in turn */
} tween_style;

typedef struct library_tweens {
    act_world *world;
    tween_style style;
    float *values;
    act *handles;
} library_tweens;

extern const churner library_churner;
library_tweens new_library_tweens(size_t count, tween_style style, const act_config *config);
void free_library_tweens(library_tweens *self);

/* A loop written by hand for out-quad alone. */
typedef struct loop_tweens {
    struct loop_item *items;
    size_t *item_of_job;
    size_t count;
    float *values;
} loop_tweens;

extern const churner loop_churner;
loop_tweens new_loop_tweens(size_t count);
void step_loop_tweens(loop_tweens *self, float dt);
void free_loop_tweens(loop_tweens *self);

/* tweeny, out-quad, in a std::vector. */
typedef struct tweeny_tweens tweeny_tweens;

extern const churner tweeny_churner;
tweeny_tweens *new_tweeny_tweens(size_t count);
void step_tweeny_tweens(tweeny_tweens *self, int milliseconds);
const float *tweeny_values(const tweeny_tweens *self);
void free_tweeny_tweens(tweeny_tweens *self);

#ifdef __cplusplus
}
#endif

#endif
