/* Works out the samples of each sound effect from a few notes. */
#ifndef PLATFORM_SYNTH_H
#define PLATFORM_SYNTH_H

#include <stddef.h>

#include "platform/sound.h"

enum {
    SYNTH_SAMPLE_RATE = 44100
};

/* One channel of samples between -1 and 1. */
struct clip {
    float *samples; /* for the caller to free(); NULL if memory ran out */
    size_t length;
};

struct clip synth_render(enum sound_effect effect);

#endif
