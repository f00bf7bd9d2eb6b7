/* Opens the window, and runs the start and the end of each frame. */
#include "platform/window.h"

#include "platform/canvas.h"
#include "platform/frame_clock.h"
#include "platform/playback.h"
#include "platform/recorder.h"
#include "platform/renderer.h"

#include <SDL_image.h>
#include <math.h>

enum {
    SUBSYSTEMS = SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER,
    USUAL_RATE = 60,
    MINIMISED_RATE = 15,
    HEADLESS_SECONDS_AFTER_INPUT = 10,
    ICON_SIDE = 128,
};

struct window {
    struct window_options options;
    bool has_started_sdl;
    SDL_Window *handle;
    SDL_Renderer *renderer;
    struct canvas *canvas;
    struct input input;
    struct frame_clock clock;
    struct playback playback;
    struct recorder recorder;
    bool is_minimised;
    bool is_quitting;
};

const char *platform_error(void) {
    return SDL_GetError();
}

/* ---- Opening and closing ---- */

static bool load_timed_input(struct window *window) {
    struct problem problem;
    const char *path = window->options.input_path;
    if (path && !timed_input_load(&window->playback.timed, path, &problem)) {
        SDL_SetError("%s", problem.text);
        return false;
    }
    return true;
}

/* With no display SDL falls back, silently, to a driver that shows nothing. */
static bool has_fallen_back_to_no_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked_for = SDL_getenv("SDL_VIDEODRIVER");
    bool shows_nothing = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    return shows_nothing && !(asked_for && SDL_strcasecmp(asked_for, driver) == 0);
}

static bool start_sdl(struct window *window) {
    bool headless = window->options.headless;
    if (headless) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    }
    if (!SDL_getenv("XDG_RUNTIME_DIR")) {
        /* Wayland cannot work without it, and says so on standard error unless given a path. */
        SDL_setenv("WAYLAND_DISPLAY", "/dev/null", false);
    }
    if (window->options.input_path) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    }
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    window->has_started_sdl = SDL_InitSubSystem(SUBSYSTEMS) == 0;
    if (!headless && (!window->has_started_sdl || has_fallen_back_to_no_display())) {
        SDL_SetError("no display found; to run without one, use --headless");
        return false;
    }
    return window->has_started_sdl;
}

/* One unit to the point on most desktops; less on a small one, and more on a very large one. */
static SDL_Point starting_size(const struct window_options *options) {
    if (options->width > 0 && options->height > 0) {
        return (SDL_Point){options->width, options->height};
    }
    SDL_Rect desktop;
    float scale = 1;
    if (!options->headless && SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        float room =
            fminf((float)desktop.w / CANVAS_MIN_WIDTH, (float)desktop.h / CANVAS_MIN_HEIGHT);
        float quarters = floorf(room * 3); /* about three quarters of the room, in quarter steps */
        scale = room < 1 ? 0.75f : fmaxf(1, quarters / 4);
    }
    return (SDL_Point){(int)(CANVAS_MIN_WIDTH * scale), (int)(CANVAS_MIN_HEIGHT * scale)};
}

static bool create_window(struct window *window) {
    const struct window_options *options = &window->options;
    SDL_Point size = starting_size(options);
    window->handle = SDL_CreateWindow(
        options->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    SDL_StopTextInput(); /* or an input method may swallow keys */
    window->renderer = renderer_create(window->handle);
    window->canvas = window->renderer ? canvas_create(window->renderer, options->font_path) : NULL;
    if (!window->canvas) {
        return false;
    }
    SDL_ShowWindow(window->handle);
    window_set_full_screen(window, options->full_screen);
    return true;
}

struct window *window_open(const struct window_options *options) {
    struct window *window = SDL_calloc(1, sizeof *window);
    if (!window) {
        SDL_OutOfMemory();
        return NULL;
    }
    window->options = *options;
    window->input.mouse.position = (struct point){MOUSE_AWAY, MOUSE_AWAY};
    window->clock.fixed_rate = options->frames_per_second;
    if (options->headless && options->frames_per_second == 0) {
        window->clock.fixed_rate = USUAL_RATE;
    }
    /* The recording comes last, so that a failed start does not wipe out an older one. */
    if (load_timed_input(window) && start_sdl(window) && create_window(window) &&
        (!options->record_path || recorder_open(&window->recorder, options->record_path))) {
        return window;
    }
    struct problem cause;
    problem_set(&cause, "%s", SDL_GetError());
    window_close(window);
    SDL_SetError("%s", cause.text);
    return NULL;
}

bool window_close(struct window *window) {
    if (!window) {
        return true;
    }
    input_close(&window->input);
    playback_close(&window->playback);
    canvas_destroy(window->canvas);
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    if (window->has_started_sdl) {
        SDL_QuitSubSystem(SUBSYSTEMS);
    }
    if (!SDL_WasInit(0)) {
        SDL_Quit();
    }
    bool is_recorded = recorder_close(&window->recorder, window->clock.now);
    SDL_free(window);
    return is_recorded;
}

struct canvas *window_canvas(struct window *window) {
    return window->canvas;
}

struct input *window_input(struct window *window) {
    return &window->input;
}

/* ---- Frames ---- */

static SDL_Point size_in_points(const struct window *window) {
    SDL_Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    return size;
}

static float units_per_point(const struct window *window) {
    SDL_Point size = size_in_points(window);
    return fmaxf((float)CANVAS_MIN_WIDTH / (float)size.x, (float)CANVAS_MIN_HEIGHT / (float)size.y);
}

static int frame_rate(const struct window *window) {
    if (window->clock.fixed_rate) {
        return window->clock.fixed_rate;
    }
    if (window->is_minimised) {
        return MINIMISED_RATE;
    }
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return SDL_max(mode.refresh_rate, USUAL_RATE);
}

static double time_to_quit(const struct window *window) {
    if (window->options.quit_after > 0) {
        return window->options.quit_after;
    }
    return window->options.headless
               ? playback_last_time(&window->playback) + HEADLESS_SECONDS_AFTER_INPUT
               : INFINITY;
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

/* Stops at the first press. Later ones wait in SDL's queue for frames of their own. */
static void read_events(struct window *window) {
    SDL_PumpEvents();
    input_begin_frame(&window->input, units_per_point(window));
    SDL_Event event;
    while (window->input.press.key == KEY_NONE &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        handle_event(window, &event);
    }
}

bool window_begin_frame(struct window *window, double *seconds) {
    struct frame_clock *clock = &window->clock;
    *seconds = 0;
    if (window->is_quitting || clock->now >= time_to_quit(window)) {
        return false;
    }
    if (!window->options.headless) {
        frame_clock_wait(clock, frame_rate(window));
    }
    /* A frame ends early to meet timed input, which so lands on its exact time at any rate. */
    double input_time = playback_next_time(&window->playback);
    *seconds =
        frame_clock_advance(clock, stopwatch_seconds(), fmin(input_time, time_to_quit(window)));
    if (input_time <= clock->now) {
        playback_play_next(&window->playback, window->handle, units_per_point(window));
    }
    read_events(window);
    recorder_add_frame(&window->recorder, clock->now, &window->input, size_in_points(window));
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

/* ---- Picture, title and icon ---- */

bool window_save_screenshot(struct window *window, const char *path) {
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(
        0, window->canvas->pixel_width, window->canvas->pixel_height, 24, SDL_PIXELFORMAT_RGB24);
    if (!picture) {
        return false;
    }
    SDL_Rect whole = {0, 0, picture->w, picture->h};
    bool is_saved = SDL_RenderReadPixels(window->renderer, &whole, SDL_PIXELFORMAT_RGB24,
                                         picture->pixels, picture->pitch) == 0 &&
                    IMG_SavePNG(picture, path) == 0;
    SDL_FreeSurface(picture);
    if (!is_saved) {
        SDL_SetError("%s: the screenshot cannot be written there", path);
    }
    return is_saved;
}

void window_set_title(struct window *window, const char *title) {
    if (SDL_strcmp(title, SDL_GetWindowTitle(window->handle)) != 0) {
        SDL_SetWindowTitle(window->handle, title);
    }
}

void window_set_full_screen(struct window *window, bool full_screen) {
    bool is_full_screen = (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
    if (full_screen != is_full_screen && !window->options.headless) {
        SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

bool window_set_icon(struct window *window, const char *svg_path) {
    SDL_RWops *file = SDL_RWFromFile(svg_path, "rb");
    SDL_Surface *icon = file ? IMG_LoadSizedSVG_RW(file, ICON_SIDE, ICON_SIDE) : NULL;
    if (file) {
        SDL_RWclose(file);
    }
    if (!icon) {
        SDL_SetError("%s: missing, or not an SVG picture", svg_path);
        return false;
    }
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
    return true;
}
