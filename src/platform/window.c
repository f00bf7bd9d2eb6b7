/* Opens and closes the window, sets its title, icon and size, and saves its picture. Its frames are
 * in frames.c. */
#include "platform/window_state.h"

#include "platform/system_calls.h"

#include <SDL_image.h>
#include <math.h>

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
    window->renderer = video_create_renderer(window->handle);
    window->canvas = window->renderer
                         ? canvas_create(window->handle, window->renderer, options->font_path)
                         : NULL;
    if (!window->canvas) {
        return false;
    }
    SDL_ShowWindow(window->handle);
    return true;
}

struct window *window_open(const struct window_options *options, struct problem *problem) {
    struct window *window = SDL_calloc(1, sizeof *window);
    if (!window) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    window->options = *options;
    input_open(&window->input);
    window->clock.fixed_rate = options->frames_per_second;
    if (options->headless && options->frames_per_second == 0) {
        window->clock.fixed_rate = USUAL_FRAME_RATE;
    }
    /* The recording comes last, so that a failed start does not wipe out an older one. */
    if (load_timed_input(window) && video_start(options) && create_window(window) &&
        (!options->record_path || recorder_open(&window->recorder, options->record_path))) {
        return window;
    }
    problem_set(problem, "%s", SDL_GetError());
    window_close(window);
    return NULL;
}

bool window_end_recording(struct window *window, struct problem *problem) {
    bool is_recorded = recorder_close(&window->recorder, window->now);
    window->recorder.file = NULL;
    return is_recorded || problem_set(problem, "%s", SDL_GetError());
}

void window_close(struct window *window) {
    if (!window) {
        return;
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
    video_stop();
    recorder_close(&window->recorder, window->now);
    SDL_free(window);
}

struct canvas *window_canvas(struct window *window) {
    return window->canvas;
}

struct input *window_input(struct window *window) {
    return &window->input;
}

/* ---- Title, full screen, icon and screenshot ---- */

void window_set_title(struct window *window, const char *title) {
    if (SDL_strcmp(title, SDL_GetWindowTitle(window->handle)) != 0) {
        SDL_SetWindowTitle(window->handle, title);
    }
}

bool window_is_full_screen(const struct window *window) {
    return window->options.headless ? window->is_full_screen
                                    : system_is_full_screen(window->handle);
}

void window_set_full_screen(struct window *window, bool full_screen) {
    if (!window->options.headless) {
        system_set_full_screen(window->handle, full_screen);
    }
    window->is_full_screen = full_screen;
}

bool window_set_icon(struct window *window, const char *svg_path, struct problem *problem) {
    SDL_Surface *icon = IMG_Load(svg_path);
    if (!icon) {
        return problem_set(problem, "%s: missing, or not an SVG picture", svg_path);
    }
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
    return true;
}

bool window_save_screenshot(struct window *window, const char *path, struct problem *problem) {
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(
        0, window->canvas->pixel_width, window->canvas->pixel_height, 24, SDL_PIXELFORMAT_RGB24);
    if (!picture) {
        return problem_set(problem, "out of memory");
    }
    SDL_Rect whole = {0, 0, picture->w, picture->h};
    bool is_saved = SDL_RenderReadPixels(window->renderer, &whole, SDL_PIXELFORMAT_RGB24,
                                         picture->pixels, picture->pitch) == 0 &&
                    IMG_SavePNG(picture, path) == 0;
    SDL_FreeSurface(picture);
    if (!is_saved) {
        problem_set(problem, "%s: the screenshot was not saved (SDL: %s)", path, SDL_GetError());
    }
    return is_saved;
}
