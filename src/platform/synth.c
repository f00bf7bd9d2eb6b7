/* The sound effects, written as notes. Most sit on one pentatonic scale, so that any two sound
   well together. */
#include "platform/sound.h"

#include <math.h>
#include <stdint.h>

#define TURN 6.2831853f
#define ATTACK_SECONDS 0.004f /* enough that a note does not begin with a click */

enum pitch {
    G3 = 196,
    A3 = 220,
    C4 = 262,
    E4 = 330,
    G4 = 392,
    A4 = 440,
    C5 = 523,
    D5 = 587,
    E5 = 659,
    G5 = 784,
    A5 = 880,
    C6 = 1047,
    E6 = 1319
};

enum timbre {
    PURE,
    BELL,
    BUZZ,
    NOISE /* its pitch is how bright it is */
};

struct note {
    enum sound_effect effect;
    enum timbre timbre;
    float start;
    float seconds;
    float from_hertz;
    float to_hertz;
    float loudness;
};

static const struct note NOTES[] = {
    {SOUND_FOCUS, PURE, 0, 0.05f, A5, A5, 0.12f},
    {SOUND_PRESS, BELL, 0, 0.08f, E5, E5, 0.22f},
    {SOUND_PRESS, BELL, 0.05f, 0.16f, A5, A5, 0.22f},
    {SOUND_BACK, BELL, 0, 0.08f, D5, D5, 0.20f},
    {SOUND_BACK, BELL, 0.05f, 0.16f, A4, A4, 0.20f},
    {SOUND_REFUSE, BUZZ, 0, 0.09f, A3, A3, 0.20f},
    {SOUND_REFUSE, BUZZ, 0.10f, 0.14f, G3, G3, 0.20f},
    {SOUND_WHOOSH, NOISE, 0, 0.28f, 300, 1600, 0.26f},
    {SOUND_CARD_ADD, PURE, 0, 0.10f, G4, G5, 0.30f},
    {SOUND_CARD_ADD, NOISE, 0, 0.02f, 4000, 2000, 0.10f},
    {SOUND_CARD_REMOVE, PURE, 0, 0.12f, E5, C4, 0.26f},
    {SOUND_CARD_TOGGLE, BELL, 0, 0.04f, C6, C6, 0.14f},
    {SOUND_CARD_TOGGLE, BELL, 0.04f, 0.07f, G5, G5, 0.16f},
    {SOUND_STEP, PURE, 0, 0.09f, E4, G3, 0.24f},
    {SOUND_STEP, NOISE, 0, 0.025f, 1800, 900, 0.10f},
    {SOUND_FADE, PURE, 0, 0.45f, E6, E5, 0.12f},
    {SOUND_FADE, PURE, 0.04f, 0.45f, A5, A4, 0.12f},
    {SOUND_ZAP, BUZZ, 0, 0.18f, 1800, A3, 0.22f},
    {SOUND_ZAP, NOISE, 0.03f, 0.22f, 5000, 600, 0.30f},
    {SOUND_DOOR, NOISE, 0, 0.20f, 500, 2200, 0.22f},
    {SOUND_DOOR, BUZZ, 0, 0.18f, G3, C4, 0.14f},
    {SOUND_EVENT_LOW, BELL, 0, 0.30f, C5, C5, 0.22f},
    {SOUND_EVENT_LOW, PURE, 0.11f, 0.34f, C5, C5, 0.09f},
    {SOUND_EVENT_MIDDLE, BELL, 0, 0.30f, G5, G5, 0.20f},
    {SOUND_EVENT_MIDDLE, PURE, 0.11f, 0.34f, G5, G5, 0.08f},
    {SOUND_EVENT_HIGH, BELL, 0, 0.30f, C6, C6, 0.17f},
    {SOUND_EVENT_HIGH, PURE, 0.11f, 0.34f, C6, C6, 0.07f},
    {SOUND_HEARD, PURE, 0, 0.07f, E5, A5, 0.16f},
    {SOUND_HEARD, BELL, 0.06f, 0.14f, E6, E6, 0.10f},
    {SOUND_ROUTINE, BUZZ, 0, 0.05f, G4, G4, 0.09f},
    {SOUND_ROUTINE, BUZZ, 0.05f, 0.05f, A4, A4, 0.09f},
    {SOUND_ROUTINE, BUZZ, 0.10f, 0.08f, D5, D5, 0.09f},
    {SOUND_SHIFT, NOISE, 0, 0.26f, 2000, 400, 0.22f},
    {SOUND_SHIFT, BELL, 0.02f, 0.20f, G4, G4, 0.16f},
    {SOUND_SHIFT, BELL, 0.12f, 0.32f, D5, D5, 0.16f},
    {SOUND_TICK, NOISE, 0, 0.03f, 3200, 1600, 0.16f},
    {SOUND_STUCK, PURE, 0, 0.22f, A4, G4, 0.22f},
    {SOUND_STUCK, PURE, 0.20f, 0.22f, G4, E4, 0.22f},
    {SOUND_STUCK, PURE, 0.40f, 0.50f, E4, G3, 0.22f},
    {SOUND_CRASH, PURE, 0, 0.32f, 170, 45, 0.45f},
    {SOUND_CRASH, NOISE, 0, 0.36f, 3000, 200, 0.45f},
    {SOUND_FELL_SHORT, BELL, 0, 0.20f, G4, G4, 0.22f},
    {SOUND_FELL_SHORT, BELL, 0.15f, 0.36f, E4, E4, 0.22f},
    {SOUND_SOLVED, BELL, 0, 0.30f, C5, C5, 0.22f},
    {SOUND_SOLVED, BELL, 0.09f, 0.30f, E5, E5, 0.22f},
    {SOUND_SOLVED, BELL, 0.18f, 0.40f, G5, G5, 0.22f},
    {SOUND_SOLVED, BELL, 0.27f, 0.80f, C6, C6, 0.22f},
    {SOUND_SOLVED, PURE, 0.27f, 0.80f, C4, C4, 0.16f},
    {SOUND_STAR, BELL, 0, 0.12f, C6, C6, 0.16f},
    {SOUND_STAR, BELL, 0.06f, 0.40f, E6, E6, 0.16f},
};

static float wave(enum timbre timbre, float angle) {
    switch (timbre) {
    case BELL:
        return 0.8f * sinf(angle) + 0.2f * sinf(2 * angle);
    case BUZZ:
        return 0.8f * sinf(angle) + 0.27f * sinf(3 * angle) + 0.12f * sinf(5 * angle);
    default:
        return sinf(angle);
    }
}

/* Returns the sample at which it ends. */
static size_t add_note(float *samples, size_t room, const struct note *note) {
    uint32_t seed = 1;
    float angle = 0;
    float sample = 0;
    size_t start = (size_t)(note->start * SYNTH_SAMPLE_RATE);
    size_t length = (size_t)(note->seconds * SYNTH_SAMPLE_RATE);
    for (size_t i = 0; i < length && start + i < room; i++) {
        float progress = (float)i / (float)length;
        float hertz = note->from_hertz * powf(note->to_hertz / note->from_hertz, progress);
        float step = TURN * hertz / SYNTH_SAMPLE_RATE;
        if (note->timbre == NOISE) { /* random numbers, smoothed: a smaller step sounds duller */
            seed = seed * 1664525U + 1013904223U;
            float random = (float)seed / (float)UINT32_MAX * 2 - 1;
            sample += (random - sample) * step;
        } else {
            angle = fmodf(angle + step, TURN);
            sample = wave(note->timbre, angle);
        }
        float attack = fminf(1, (float)i / (ATTACK_SECONDS * SYNTH_SAMPLE_RATE));
        float decay = (1 - progress) * (1 - progress);
        samples[start + i] += note->loudness * attack * decay * sample;
    }
    return start + length;
}

size_t synth_render(enum sound_effect effect, float *samples, size_t room) {
    size_t length = 0;
    for (size_t i = 0; i < sizeof NOTES / sizeof NOTES[0]; i++) {
        size_t end = NOTES[i].effect == effect ? add_note(samples, room, &NOTES[i]) : 0;
        length = end > length ? end : length;
    }
    return length < room ? length : room;
}
