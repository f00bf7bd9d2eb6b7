/* The sampler writes every running tween's floats once per update. It is the library's hot loop,
 * and the rest of the library sees only these three functions. */
#ifndef ACT_SAMPLER_H
#define ACT_SAMPLER_H

#include "tween.h"

/* Floats that are computed alike share a shelf: one for each easing of absolute, clamped and
 * relative tweens, and one for everything unusual. */
#define SAMPLER_SHELVES (3 * ACT_EASING_COUNT + 1)

typedef struct sampler {
    pool blocks;
    struct track_block *shelves[SAMPLER_SHELVES];
    int64_t sampled_at; /* the tick at which it last ran */
} sampler;

/* Starts sampling a float at its tween's present pace. `shared` says that other tweens write it
 * too. Returns false if there is no memory. */
bool act__track(sampler *floats, channel *tracked, bool shared);
void act__untrack(sampler *floats, channel *tracked);

void act__sample(act_world *world);

#endif
