/* Short sound effects, synthesised at start. With no audio device there is no `struct sound`:
   every function here accepts NULL and stays silent. */
#ifndef PLATFORM_SOUND_H
#define PLATFORM_SOUND_H

#include "actionlist.h"

enum sound_effect {
    SOUND_FOCUS, /* the focus moves to another control */
    SOUND_PRESS,
    SOUND_BACK,
    SOUND_REFUSE,
    SOUND_WHOOSH, /* a panel slides */
    SOUND_CARD_ADD,
    SOUND_CARD_REMOVE,
    SOUND_CARD_TOGGLE,
    SOUND_STEP,
    SOUND_FADE,
    SOUND_ZAP,
    SOUND_DOOR,
    SOUND_EVENT_LOW, /* a pitch for each colour of event */
    SOUND_EVENT_MIDDLE,
    SOUND_EVENT_HIGH,
    SOUND_HEARD,
    SOUND_ROUTINE,
    SOUND_SHIFT,
    SOUND_TICK, /* the playhead is moved over a beat */
    SOUND_STUCK,
    SOUND_CRASH,
    SOUND_FELL_SHORT,
    SOUND_SOLVED,
    SOUND_STAR,
    SOUND_EFFECT_COUNT
};

/* Starts SDL's audio by itself. Returns NULL if there is no device, which is not an error. */
struct sound *sound_open(void);
void sound_close(struct sound *sound);

void sound_set_volume(struct sound *sound, int percent);

/* Plays an effect now. Asking for one many times at once, as a skip does, plays it once. */
void sound_play(struct sound *sound, enum sound_effect effect);

/* An instant action that plays an effect, to put in a sequence. */
act sound_cue(act_world *world, struct sound *sound, enum sound_effect effect);

enum {
    SYNTH_SAMPLE_RATE = 44100,
    SOUND_TAPE_SAMPLES = 65536,                 /* no effect may be longer */
    SOUND_ALL_SAMPLES = 10 * SYNTH_SAMPLE_RATE, /* nor all of them together */
};

/* For sound.c, from synth.c: works out an effect's samples, which lie between -1 and 1, and adds
 * them to one channel of silence that has `room` for so many. Returns how many it has used. */
size_t synth_render(enum sound_effect effect, float *samples, size_t room);

#endif
