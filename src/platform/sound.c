/* Plays an effect by adding it to a loop of tape, which SDL's audio device plays and wipes. */
#include "platform/sound.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

struct clip {
    const float *samples;
    size_t length;
    Uint64 playable_at; /* on the tape: just past where it was last added */
};

struct sound {
    SDL_AudioDeviceID device;
    float samples[SOUND_ALL_SAMPLES]; /* of the clips, end to end */
    struct clip clips[SOUND_EFFECT_COUNT];
    /* SDL plays on a thread of its own: lock the device before touching these. */
    float tape[SOUND_TAPE_SAMPLES];
    Uint64 played; /* samples so far */
    float gain;
};

static void play_tape(void *user, Uint8 *stream, int size) {
    struct sound *sound = user;
    float *samples = (void *)stream;
    for (size_t i = 0; i < (size_t)size / sizeof *samples; i++) {
        float *next = &sound->tape[sound->played++ % SOUND_TAPE_SAMPLES];
        samples[i] = tanhf(*next * sound->gain); /* rounds off a pile-up that would clip */
        *next = 0;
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
 * The library must stay loaded to remember our listener. */
static void hush_alsa(void) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    void *address = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (address) {
        int (*set_listener)(alsa_listener *) = NULL;
        SDL_memcpy((void *)&set_listener, (void *)&address, sizeof set_listener);
        set_listener(ignore_alsa);
    }
}

struct sound *sound_open(void) {
    hush_alsa();
    struct sound *sound = calloc(1, sizeof *sound);
    if (!sound || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        free(sound);
        return NULL;
    }
    const SDL_AudioSpec format = {
        .freq = SYNTH_SAMPLE_RATE,
        .format = AUDIO_F32SYS,
        .channels = 1,
        .samples = 512,
        .callback = play_tape,
        .userdata = sound,
    };
    sound->device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    if (sound->device == 0) {
        sound_close(sound);
        return NULL;
    }
    size_t used = 0;
    for (enum sound_effect effect = 0; effect < SOUND_EFFECT_COUNT; effect++) {
        size_t length = synth_render(effect, sound->samples + used, SOUND_ALL_SAMPLES - used);
        sound->clips[effect] = (struct clip){.samples = sound->samples + used, .length = length};
        used += length;
    }
    sound->gain = 1;
    SDL_PauseAudioDevice(sound->device, 0);
    return sound;
}

void sound_close(struct sound *sound) {
    if (sound) {
        SDL_CloseAudioDevice(sound->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(sound);
    }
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

void sound_play(struct sound *sound, enum sound_effect effect) {
    if (!sound) {
        return;
    }
    struct clip *clip = &sound->clips[effect];
    SDL_LockAudioDevice(sound->device);
    if (sound->played >= clip->playable_at) {
        clip->playable_at = sound->played + 1;
        for (size_t i = 0; i < clip->length; i++) {
            sound->tape[(sound->played + i) % SOUND_TAPE_SAMPLES] += clip->samples[i];
        }
    }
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
