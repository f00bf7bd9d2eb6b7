/* The effects' samples, and what reaches the device, as recorded by SDL's disk driver. */
#define _POSIX_C_SOURCE 200809L

#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "platform/sound.h"

struct clip {
    float *samples;
    size_t length;
};

static struct clip clip_of(enum sound_effect effect) {
    float *samples = calloc(SOUND_TAPE_SAMPLES, sizeof *samples);
    return (struct clip){samples, synth_render(effect, samples, SOUND_TAPE_SAMPLES)};
}

static float peak_of(const float *samples, size_t length) {
    float peak = 0;
    for (size_t i = 0; i < length; i++) {
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    return peak;
}

static void every_effect_is_short_audible_and_free_of_clicks(void **state) {
    (void)state;
    size_t total = 0;
    for (int effect = 0; effect < SOUND_EFFECT_COUNT; effect++) {
        struct clip clip = clip_of((enum sound_effect)effect);
        assert_true(clip.length >= SYNTH_SAMPLE_RATE / 50);
        assert_true(clip.length < SOUND_TAPE_SAMPLES);
        total += clip.length;
        assert_true(total < SOUND_ALL_SAMPLES);
        float peak = peak_of(clip.samples, clip.length);
        assert_true(peak > 0.03f && peak < 0.9f);
        assert_float_equal(clip.samples[0], 0, 0.001f);
        assert_float_equal(clip.samples[clip.length - 1], 0, 0.001f);
        free(clip.samples);
    }
}

static void no_device_is_not_an_error(void **state) {
    (void)state;
    setenv("SDL_AUDIODRIVER", "there is no such driver", 1);
    struct sound *sound = sound_open();
    assert_null(sound);
    sound_set_volume(sound, 50);
    sound_play(sound, SOUND_ZAP);
    sound_close(sound);
}

/* Waits until the recording has a whole effect in it, and returns the peak. */
static float recorded_peak(const char *path, size_t effect_length) {
    for (int attempt = 0; attempt < 6000; attempt++) {
        struct problem problem;
        size_t size = 0;
        float *samples = (void *)files_read(path, 64 << 20, &size, &problem);
        size_t length = samples ? size / sizeof *samples : 0;
        bool is_whole = length > effect_length && peak_of(samples, length - effect_length) > 0;
        float peak = peak_of(samples, length);
        free(samples);
        if (is_whole) {
            return peak;
        }
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    return 0;
}

static void a_cue_reaches_the_device_at_the_set_volume(void **state) {
    struct path recording = path_in(*state, "sound.raw");
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", recording.text, 1);
    struct sound *sound = sound_open();
    assert_non_null(sound);
    sound_set_volume(sound, 50);

    act_world *world = strict_world();
    act_push(act_root(world), sound_cue(world, sound, SOUND_PRESS), 0);
    act_update(world, 0);
    act_world_destroy(world);

    struct clip clip = clip_of(SOUND_PRESS);
    float expected = peak_of(clip.samples, clip.length) / 4;
    free(clip.samples);
    float peak = recorded_peak(recording.text, clip.length);
    sound_close(sound);
    assert_float_equal(peak, expected, 0.002f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_is_short_audible_and_free_of_clicks),
        cmocka_unit_test(no_device_is_not_an_error),
        SCRATCH_TEST(a_cue_reaches_the_device_at_the_set_volume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
