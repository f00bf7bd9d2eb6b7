/* Paces a window's frames, and cuts each into steps at the moments when input arrives. */
#include "platform/window_state.h"

#include "platform/system_calls.h"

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

void frame_clock_advance(struct frame_clock *clock, double real_time, double limit) {
    double elapsed = clock->frames > 0 ? real_time - clock->last_frame : 0;
    double step = elapsed > stall ? step_after_stall : fmin(elapsed, longest_step);
    double real_end = round((clock->now + step) * counts_per_second) / counts_per_second;
    clock->last_frame = real_time;
    clock->frames++;
    clock->now = fmin(limit, clock->fixed_rate ? clock->frames / clock->fixed_rate : real_end);
}

/* ---- Frames ---- */

static bool is_minimised(const struct window *window) {
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED) != 0;
}

static int frame_rate(const struct window *window) {
    if (window->clock.fixed_rate) {
        return window->clock.fixed_rate;
    }
    if (is_minimised(window)) {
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
    const struct timed_input *timed = &window->timed;
    double last_input = timed->count > 0 ? timed->events[timed->count - 1].seconds : 0;
    return window->options.headless ? last_input + HEADLESS_SECONDS_AFTER_INPUT : INFINITY;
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
    canvas_begin_frame(&window->canvas, window->handle);
    return true;
}

void window_end_frame(struct window *window) {
    if (window_is_visible(window)) {
        SDL_RenderPresent(window->canvas.renderer);
    } else {
        canvas_flush(&window->canvas);
    }
}

bool window_is_visible(const struct window *window) {
    return !window->options.headless && !is_minimised(window);
}

void window_quit(struct window *window) {
    window->is_quitting = true;
}

/* ---- Steps ---- */

static void handle_event(struct window *window, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        window->is_quitting = true;
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        canvas_drop_textures(&window->canvas);
    }
    input_handle_event(&window->input, event, window->canvas.units_per_point);
}

static void play_event(struct window *window, struct timed_event event) {
    struct input *input = &window->input;
    if (event.kind == TIMED_MOUSE) {
        float step = window->canvas.units_per_point; /* a real mouse stands on whole points */
        struct point to = {roundf(event.point.x / step) * step,
                           roundf(event.point.y / step) * step};
        input_move_mouse(input, to, event.is_touch);
    } else if (event.kind == TIMED_WHEEL) {
        input_turn_wheel(input, event.point.y);
    } else if (event.kind == TIMED_PLUG || event.kind == TIMED_UNPLUG) {
        input_add_gamepads(input, event.kind == TIMED_PLUG ? 1 : -1);
    } else if (event.kind == TIMED_RESIZE) {
        SDL_SetWindowSize(window->handle, (int)event.point.x, (int)event.point.y);
        canvas_begin_frame(&window->canvas, window->handle);
    } else if (event.kind == TIMED_QUIT) {
        window->is_quitting = true;
    }
    input_offer(input, event.press);
}

static double time_of_next_event(const struct window *window) {
    const struct timed_input *timed = &window->timed;
    return window->played < timed->count ? timed->events[window->played].seconds : INFINITY;
}

static void record_step(struct window *window) {
    SDL_Point size = window->canvas.points;
    if (size.x != window->recorded_size.x || size.y != window->recorded_size.y) {
        window->recorded_size = size;
        fprintf(window->recording, "%.12g resize %dx%d\n", window->now,
                SDL_clamp(size.x, WINDOW_MIN_WIDTH, WINDOW_MAX_SIDE),
                SDL_clamp(size.y, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE));
    }
    bool has_gamepad = window->input.gamepad_count > 0;
    if (has_gamepad != window->recorded_gamepad) {
        window->recorded_gamepad = has_gamepad;
        fprintf(window->recording, "%.12g pad %s\n", window->now, has_gamepad ? "plug" : "unplug");
    }
    timed_input_write(window->recording, window->now, &window->input);
    fflush(window->recording); /* a recording is most wanted after a crash */
}

/* Reads what SDL has, and then plays the timed input that is due, until there is something to tell
 * the game. It stops at the first press: later ones wait for steps of their own. */
static bool take_input(struct window *window) {
    const struct input *input = &window->input;
    bool has_news = false;
    while (input->press.key == KEY_NONE && !window->is_quitting) {
        SDL_Event event;
        if (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
            handle_event(window, &event);
        } else if (!has_news && time_of_next_event(window) <= window->now) {
            play_event(window, window->timed.events[window->played++]);
        } else {
            break;
        }
        has_news = input->press.key != KEY_NONE || input->mouse.moved || input->wheel != 0;
    }
    if (window->recording) {
        record_step(window);
    }
    return has_news;
}

bool window_next_step(struct window *window, double *seconds) {
    bool is_first = window->is_before_first_step;
    window->is_before_first_step = false;
    input_begin_step(&window->input, window->now);
    *seconds = 0;
    if (!is_first && take_input(window)) {
        return true;
    }
    if (window->is_quitting || (!is_first && window->now == window->clock.now)) {
        return false;
    }
    double until = fmin(window->clock.now, time_of_next_event(window));
    *seconds = until - window->now;
    window->now = until;
    return true;
}
