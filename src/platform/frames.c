/* Paces a window's frames, and cuts each into steps at the moments when input arrives. */
#include "platform/window_state.h"

#include "platform/system_calls.h"

#include <math.h>

enum {
    MINIMISED_RATE = 15,
    HEADLESS_SECONDS_AFTER_INPUT = 10,
};

/* ---- The clock: the one timer that the game keeps outside the library ---- */

static const double longest_step = 0.1;
/* A gap this long is no slow frame. The window was dragged, or the machine was asleep. */
static const double stall = 0.25;
static const double step_after_stall = 1.0 / 60;
/* Real time is counted in tenths of a millisecond, so that a recording can state it exactly. */
static const double counts_per_second = 10000;

double stopwatch_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* Vsync cannot be trusted to wait: some drivers report it and never do. */
static void wait_for_frame(struct frame_clock *clock, int rate) {
    /* A shade fast, so that where vsync does work, it sets the pace and no refresh is missed. */
    double period = (clock->fixed_rate ? 1 : 0.99) / rate;
    double real_time = stopwatch_seconds();
    system_wait_for_frame(clock->next_due - real_time);
    clock->next_due = fmax(clock->next_due, real_time) + period;
}

static double end_of_fixed_step(struct frame_clock *clock) {
    if (clock->now >= clock->whole_steps / clock->fixed_rate) {
        clock->whole_steps++;
    }
    return clock->whole_steps / clock->fixed_rate;
}

static double end_of_real_step(struct frame_clock *clock, double real_time) {
    double elapsed = clock->last_frame > 0 ? real_time - clock->last_frame : 0;
    clock->last_frame = real_time;
    double step = elapsed > stall ? step_after_stall : fmin(elapsed, longest_step);
    return round((clock->now + step) * counts_per_second) / counts_per_second;
}

double frame_clock_advance(struct frame_clock *clock, double real_time, double limit) {
    double end = clock->fixed_rate ? end_of_fixed_step(clock) : end_of_real_step(clock, real_time);
    double before = clock->now;
    clock->now = fmax(before, fmin(end, limit));
    return clock->now - before;
}

/* ---- Frames ---- */

static int frame_rate(const struct window *window) {
    if (window->clock.fixed_rate) {
        return window->clock.fixed_rate;
    }
    if (window->is_minimised) {
        return MINIMISED_RATE;
    }
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return SDL_max(mode.refresh_rate, USUAL_FRAME_RATE);
}

static double time_to_quit(const struct window *window) {
    if (window->options.quit_after > 0) {
        return window->options.quit_after;
    }
    return window->options.headless
               ? playback_last_time(&window->playback) + HEADLESS_SECONDS_AFTER_INPUT
               : INFINITY;
}

bool window_begin_frame(struct window *window) {
    if (window->is_quitting || window->clock.now >= time_to_quit(window)) {
        return false;
    }
    if (!window->options.headless) {
        wait_for_frame(&window->clock, frame_rate(window));
    }
    frame_clock_advance(&window->clock, stopwatch_seconds(), time_to_quit(window));
    window->is_before_first_step = true;
    SDL_PumpEvents();
    canvas_begin_frame(window->canvas);
    return true;
}

void window_end_frame(struct window *window) {
    if (window_is_visible(window)) {
        SDL_RenderPresent(window->renderer);
    } else {
        canvas_flush(window->canvas);
    }
}

bool window_is_visible(const struct window *window) {
    return !window->options.headless && !window->is_minimised;
}

void window_quit(struct window *window) {
    window->is_quitting = true;
}

/* ---- Steps ---- */

static SDL_Point size_in_points(const struct window *window) {
    SDL_Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    return size;
}

static float units_per_point(const struct window *window) {
    SDL_Point size = size_in_points(window);
    return 1 / canvas_scale_to_fit(size.x, size.y);
}

static void handle_event(struct window *window, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        window->is_quitting = true;
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        canvas_drop_textures(window->canvas);
    } else if (event->type == SDL_WINDOWEVENT) {
        Uint8 change = event->window.event;
        if (change == SDL_WINDOWEVENT_MINIMIZED) {
            window->is_minimised = true;
        } else if (change == SDL_WINDOWEVENT_RESTORED || change == SDL_WINDOWEVENT_MAXIMIZED ||
                   change == SDL_WINDOWEVENT_SHOWN) {
            window->is_minimised = false;
        }
    }
    input_handle_event(&window->input, event);
}

/* Stops at the first press. Later ones wait in SDL's queue for steps of their own. */
static bool read_events(struct window *window) {
    SDL_Event event;
    while (window->input.press.key == KEY_NONE && !window->is_quitting &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        handle_event(window, &event);
    }
    recorder_add_step(&window->recorder, window->now, &window->input, size_in_points(window));
    return input_has_news(&window->input);
}

/* Reads what is waiting, and then plays the timed input that is due, until there is something to
 * tell the game. */
static bool take_input(struct window *window) {
    while (!read_events(window)) {
        if (window->is_quitting || playback_next_time(&window->playback) > window->now) {
            return false;
        }
        playback_play_next(&window->playback, window->handle, &window->input);
        /* That may have been a change of size. */
        canvas_begin_frame(window->canvas);
        window->input.units_per_point = units_per_point(window);
    }
    return true;
}

bool window_next_step(struct window *window, double *seconds) {
    bool is_first = window->is_before_first_step;
    window->is_before_first_step = false;
    input_begin_step(&window->input, window->now, units_per_point(window));
    *seconds = 0;
    if (!is_first && take_input(window)) {
        return true;
    }
    if (window->is_quitting || (!is_first && window->now == window->clock.now)) {
        return false;
    }
    double until = fmin(window->clock.now, playback_next_time(&window->playback));
    *seconds = until - window->now;
    window->now = until;
    return true;
}
