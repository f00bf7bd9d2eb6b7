/* Mixes the effects that are playing into SDL's audio device. */
#include "platform/sound.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

#include "platform/synth.h"

enum {
    VOICE_COUNT = 12,
    BUFFER_SAMPLES = 512
};

/* One effect in mid-play. It is free when it has no clip. */
struct voice {
    const struct clip *clip;
    size_t position;
};

/* SDL mixes on a thread of its own: lock the device before touching the voices or the gain. */
struct sound {
    SDL_AudioDeviceID device;
    void *alsa; /* the library, where there is one: see hush_alsa */
    struct clip clips[SOUND_EFFECT_COUNT];
    struct voice voices[VOICE_COUNT];
    float gain;
};

static float next_sample(struct voice *voice) {
    if (voice->clip && voice->position < voice->clip->length) {
        return voice->clip->samples[voice->position++];
    }
    voice->clip = NULL;
    return 0;
}

static void mix(void *user, Uint8 *stream, int size) {
    struct sound *sound = user;
    float *samples = (void *)stream;
    for (size_t i = 0; i < (size_t)size / sizeof *samples; i++) {
        float sum = 0;
        for (int voice = 0; voice < VOICE_COUNT; voice++) {
            sum += next_sample(&sound->voices[voice]);
        }
        samples[i] = tanhf(sum * sound->gain); /* rounds off a pile-up that would clip */
    }
}

typedef void alsa_listener(const char *file, int line, const char *function, int error,
                           const char *format, ...);

static void ignore_alsa(const char *file, int line, const char *function, int error,
                        const char *format, ...) {
    (void)file;
    (void)line;
    (void)function;
    (void)error;
    (void)format;
}

/* With no sound card, Linux's ALSA prints eight lines of errors, and SDL has no way to stop it.
 * Returns the library, which must stay loaded to remember our listener, or NULL. */
static void *hush_alsa(void) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    void *address = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (address) {
        int (*set_listener)(alsa_listener *) = NULL;
        SDL_memcpy((void *)&set_listener, (void *)&address, sizeof set_listener);
        set_listener(ignore_alsa);
    }
    return alsa;
}

struct sound *sound_open(void) {
    struct sound *sound = calloc(1, sizeof *sound);
    if (!sound) {
        return NULL;
    }
    sound->alsa = hush_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        SDL_UnloadObject(sound->alsa);
        free(sound);
        return NULL;
    }
    const SDL_AudioSpec format = {
        .freq = SYNTH_SAMPLE_RATE,
        .format = AUDIO_F32SYS,
        .channels = 1,
        .samples = BUFFER_SAMPLES,
        .callback = mix,
        .userdata = sound,
    };
    sound->device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    if (sound->device == 0) {
        sound_close(sound);
        return NULL;
    }
    for (int effect = 0; effect < SOUND_EFFECT_COUNT; effect++) {
        sound->clips[effect] = synth_render((enum sound_effect)effect);
    }
    sound->gain = 1;
    SDL_PauseAudioDevice(sound->device, 0);
    return sound;
}

void sound_close(struct sound *sound) {
    if (!sound) {
        return;
    }
    if (sound->device != 0) {
        SDL_CloseAudioDevice(sound->device);
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_UnloadObject(sound->alsa);
    for (int effect = 0; effect < SOUND_EFFECT_COUNT; effect++) {
        free(sound->clips[effect].samples);
    }
    free(sound);
}

void sound_set_volume(struct sound *sound, int percent) {
    if (!sound) {
        return;
    }
    float share = (float)SDL_clamp(percent, 0, 100) / 100;
    SDL_LockAudioDevice(sound->device);
    sound->gain = share * share; /* to the ear, this makes the steps more even */
    SDL_UnlockAudioDevice(sound->device);
}

/* A voice that is just about to play this very clip; else a free one; else the oldest. */
static struct voice *choose_voice(struct sound *sound, const struct clip *clip) {
    struct voice *choice = sound->voices;
    for (struct voice *voice = sound->voices; voice < sound->voices + VOICE_COUNT; voice++) {
        if (voice->clip == clip && voice->position == 0) {
            return voice;
        }
        if (!voice->clip || (choice->clip && voice->position > choice->position)) {
            choice = voice;
        }
    }
    return choice;
}

void sound_play(struct sound *sound, enum sound_effect effect) {
    if (!sound) {
        return;
    }
    const struct clip *clip = &sound->clips[effect];
    SDL_LockAudioDevice(sound->device);
    *choose_voice(sound, clip) = (struct voice){.clip = clip};
    SDL_UnlockAudioDevice(sound->device);
}

struct cue {
    struct sound *sound;
    enum sound_effect effect;
};

static void play_cue(act self, void *state) {
    (void)self;
    const struct cue *cue = state;
    sound_play(cue->sound, cue->effect);
}

static const act_instant_type CUE = {
    .name = "play a sound", .size = sizeof(struct cue), .execute = play_cue};

act sound_cue(act_world *world, struct sound *sound, enum sound_effect effect) {
    return act_instant(world, &CUE, &(struct cue){sound, effect});
}
