/* Opening a window, failing to, and the pace of frames. */
#define _POSIX_C_SOURCE 200809L

#include "support.h"

#include "platform/window_state.h"

#include <SDL_image.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static struct problem problem;

static void assert_refused(struct window_options options, const char *message) {
    assert_null(window_open(&options, &problem));
    if (!SDL_strstr(problem.text, message)) {
        fail_msg("wanted '%s' in '%s'", message, problem.text);
    }
}

static void bad_files_are_named(void **state) {
    (void)state;
    assert_refused((struct window_options){.headless = true, .font_path = FIXTURES "/face.svg"},
                   "face.svg: cannot be read as a font");
    assert_refused((struct window_options){.headless = true, .input_path = "no-such.input"},
                   "no-such.input");
    assert_refused((struct window_options){.headless = true, .record_path = "no-such/a.input"},
                   "no-such/a.input: cannot record there");
}

static int count_frames(struct window *window) {
    int frames = 0;
    while (window_begin_frame(window)) {
        frames++;
    }
    window_close(window);
    return frames;
}

static void a_headless_run_always_ends(void **state) {
    (void)state;
    struct window_options timed = {.frames_per_second = 144, .quit_after = 2};
    assert_int_equal(count_frames(open_headless(timed, NULL)), 288);
    assert_int_equal(count_frames(open_headless((struct window_options){0}, "1 space")), 11 * 60);
}

static double step_at(struct frame_clock *clock, double real_time) {
    double before = clock->now;
    frame_clock_advance(clock, real_time, INFINITY);
    return clock->now - before;
}

static void a_stall_causes_no_jump(void **state) {
    (void)state;
    struct frame_clock clock = {0};
    assert_true(step_at(&clock, 100) == 0);
    assert_float_equal(step_at(&clock, 100.02), 0.02, 1e-6);
    assert_float_equal(step_at(&clock, 104), 1.0 / 60, 1e-4);
    assert_float_equal(step_at(&clock, 104.2), 0.1, 1e-6);
}

static double seconds_for_frames(struct window *window, int frames) {
    double started = stopwatch_seconds();
    for (int i = 0; i < frames; i++) {
        next_frame(window);
    }
    return stopwatch_seconds() - started;
}

static Uint32 window_flags;

/* This stands in for SDL's, since the dummy driver cannot minimise a window. */
Uint32 SDL_GetWindowFlags(SDL_Window *window) {
    (void)window;
    return window_flags;
}

/* The dummy driver has no vsync. Only lower bounds are checked, so load cannot fail this. */
static void frames_are_limited_without_vsync_and_when_minimised(void **state) {
    (void)state;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    struct window *window = window_open(&(struct window_options){0}, &problem);
    assert_non_null(window);
    assert_true(seconds_for_frames(window, 13) > 0.18);
    assert_true(window_is_visible(window));

    window_flags = SDL_WINDOW_MINIMIZED;
    assert_true(seconds_for_frames(window, 6) > 0.25);
    assert_false(window_is_visible(window));

    window_flags = 0;
    next_frame(window);
    assert_true(window_is_visible(window));
    window_close(window);
}

static void a_screenshot_holds_the_frame(void **state) {
    (void)state;
    struct window *window =
        open_headless((struct window_options){.width = 961, .height = 541}, NULL);
    draw_clear(window_canvas(window), (struct color)COLOR_HEX(0x123456));
    assert_false(window_save_screenshot(window, "no-such/frame.png", &problem));
    assert_true(window_save_screenshot(window, "frame.png", &problem));
    SDL_Surface *loaded = IMG_Load("frame.png");
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGB24, 0);
    assert_true(picture->w == 961 && picture->h == 541);
    assert_int_equal(pixel_of(picture, 960, 540), 0x123456);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(loaded);
    remove("frame.png");
    window_close(window);
}

#ifdef __linux__
/* It changes the environment for good, so it comes last. */
static void no_display_is_explained(void **state) {
    (void)state;
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_RUNTIME_DIR", FIXTURES, 1);
    setenv("SDL_KMSDRM_DEVICE_INDEX", "99", 1);
    assert_refused((struct window_options){0}, "use --headless");
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_files_are_named),
        cmocka_unit_test(a_headless_run_always_ends),
        cmocka_unit_test(a_stall_causes_no_jump),
        cmocka_unit_test(frames_are_limited_without_vsync_and_when_minimised),
        cmocka_unit_test(a_screenshot_holds_the_frame),
#ifdef __linux__
        cmocka_unit_test(no_display_is_explained),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
