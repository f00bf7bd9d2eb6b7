/* The sound effects, written as notes. Most sit on one pentatonic scale, so that any two sound
   well together. */
#include "platform/synth.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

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
#define NOTE_COUNT (sizeof NOTES / sizeof NOTES[0])

struct oscillator {
    float angle;
    float noise;
    uint32_t seed;
};

/* Random numbers, smoothed: the smaller the step, the duller the sound. */
static float next_noise(struct oscillator *oscillator, float step) {
    oscillator->seed = oscillator->seed * 1664525U + 1013904223U;
    float random = (float)oscillator->seed / (float)UINT32_MAX * 2 - 1;
    oscillator->noise += (random - oscillator->noise) * step;
    return oscillator->noise;
}

static float next_sample(struct oscillator *oscillator, enum timbre timbre, float hertz) {
    float step = TURN * hertz / SYNTH_SAMPLE_RATE;
    float angle = fmodf(oscillator->angle + step, TURN);
    oscillator->angle = angle;
    switch (timbre) {
    case BELL:
        return 0.8f * sinf(angle) + 0.2f * sinf(2 * angle);
    case BUZZ:
        return 0.8f * sinf(angle) + 0.27f * sinf(3 * angle) + 0.12f * sinf(5 * angle);
    case NOISE:
        return next_noise(oscillator, step);
    default:
        return sinf(angle);
    }
}

static size_t samples_in(float seconds) {
    return (size_t)(seconds * SYNTH_SAMPLE_RATE);
}

static void add_note(struct clip clip, const struct note *note) {
    struct oscillator oscillator = {.seed = 1};
    float *samples = clip.samples + samples_in(note->start);
    size_t length = samples_in(note->seconds);
    for (size_t i = 0; i < length; i++) {
        float progress = (float)i / (float)length;
        float hertz = note->from_hertz * powf(note->to_hertz / note->from_hertz, progress);
        float attack = fminf(1, (float)i / (ATTACK_SECONDS * SYNTH_SAMPLE_RATE));
        float decay = (1 - progress) * (1 - progress);
        float loudness = note->loudness * attack * decay;
        samples[i] += loudness * next_sample(&oscillator, note->timbre, hertz);
    }
}

struct clip synth_render(enum sound_effect effect) {
    size_t length = 1;
    for (const struct note *note = NOTES; note < NOTES + NOTE_COUNT; note++) {
        size_t end = samples_in(note->start) + samples_in(note->seconds);
        if (note->effect == effect && end > length) {
            length = end;
        }
    }
    struct clip clip = {calloc(length, sizeof(float)), length};
    if (!clip.samples) {
        return (struct clip){0};
    }
    for (const struct note *note = NOTES; note < NOTES + NOTE_COUNT; note++) {
        if (note->effect == effect) {
            add_note(clip, note);
        }
    }
    return clip;
}
