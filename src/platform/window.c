/* Opens and closes the window, sets its title, icon and size, and saves its picture. Its frames are
 * in frames.c. */
#include "platform/window_state.h"

#include "platform/system_calls.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    SUBSYSTEMS = SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER
};

/* ---- Starting SDL, with the fastest way to draw ---- */

static bool start_video(bool is_headless, struct problem *problem) {
    if (is_headless) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    }
    if (!SDL_getenv("XDG_RUNTIME_DIR")) {
        /* Wayland cannot work without it, and says so on standard error unless given a path. */
        SDL_setenv("WAYLAND_DISPLAY", "/dev/null", false);
    }
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_InitSubSystem(SUBSYSTEMS) == 0) {
        /* With no display SDL falls back, silently, to a driver that shows nothing. */
        const char *driver = SDL_GetCurrentVideoDriver();
        const char *asked_for = SDL_getenv("SDL_VIDEODRIVER");
        bool shows_nothing = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
        if (!shows_nothing || (asked_for && SDL_strcasecmp(asked_for, driver) == 0)) {
            return true;
        }
        SDL_SetError("only its off-screen driver would start");
    }
    return problem_set(problem, "no display found (SDL: %s)%s", SDL_GetError(),
                       is_headless ? "" : "; to run without one, use --headless");
}

/* Without a GPU, X11 still offers OpenGL, emulated on the processor. SDL's own software renderer
 * draws this game much faster than that. Loading OpenGL only to find out takes longer than all the
 * rest of starting up, so we first look for a GPU's device: Mesa's, NVIDIA's or that of WSL. */
static bool may_have_gpu(void) {
    return files_stamp("/dev/dri") || files_stamp("/dev/nvidiactl") || files_stamp("/dev/dxg");
}

static bool is_emulated_opengl(void) {
    const unsigned gl_renderer = 0x1f01;
    const char *(*get_string)(unsigned name) = NULL;
    void *address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    SDL_memcpy(&get_string, &address, sizeof address); /* ISO C has no cast for this */
    const char *name = get_string ? get_string(gl_renderer) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

/* SDL_RENDER_DRIVER, in the environment, overrides the choice. */
static SDL_Renderer *create_renderer(SDL_Window *window) {
    const char *video = SDL_GetCurrentVideoDriver();
    const char *asked_for = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    bool is_x11 = strcmp(video, "x11") == 0;
    bool wants_software = asked_for ? SDL_strcasecmp(asked_for, "software") == 0 : !may_have_gpu();
    bool skips_gpu = strcmp(video, "dummy") == 0 || (is_x11 && wants_software);
    if (!skips_gpu) {
        SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
        bool is_slow = renderer && is_x11 && !asked_for && is_emulated_opengl();
        if (!is_slow) {
            return renderer;
        }
        SDL_DestroyRenderer(renderer);
    }
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); /* or OpenGL would show its frames */
    /* On sdl2-compat this hint, which may come from the environment, outweighs the flag. */
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

/* ---- Opening and closing ---- */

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

static bool create_window(struct window *window, struct problem *problem) {
    const struct window_options *options = &window->options;
    SDL_Point size = starting_size(options);
    window->handle = SDL_CreateWindow(
        options->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle) {
        SDL_SetWindowMinimumSize(window->handle, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
        SDL_StopTextInput(); /* or an input method may swallow keys */
        window->canvas.renderer = create_renderer(window->handle);
    }
    if (!window->canvas.renderer) {
        return problem_set(problem, "%s", SDL_GetError());
    }
    canvas_begin_frame(&window->canvas, window->handle);
    return fonts_open(&window->canvas, options->font_path, problem);
}

static bool load_timed_input(struct timed_input *timed, const char *path, struct problem *problem) {
    size_t size = 0;
    char *text = files_read(path, TIMED_INPUT_MAX_BYTES, &size, problem);
    bool is_good = text && timed_input_parse(timed, path, text, size, problem);
    free(text);
    return is_good;
}

static bool start_recording(struct window *window, const char *path, struct problem *problem) {
    window->recording = fopen(path, "w");
    if (!window->recording) {
        return problem_set(problem, "%s: cannot record there: %s", path, strerror(errno));
    }
    fprintf(window->recording, "version %d\n", TIMED_INPUT_VERSION);
    return true;
}

struct window *window_open(const struct window_options *options, struct problem *problem) {
    struct window *window = calloc(1, sizeof *window);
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
    if ((options->input_path && !load_timed_input(&window->timed, options->input_path, problem)) ||
        !start_video(options->headless, problem) || !create_window(window, problem) ||
        (options->record_path && !start_recording(window, options->record_path, problem))) {
        window_close(window);
        return NULL;
    }
    SDL_ShowWindow(window->handle);
    return window;
}

bool window_end_recording(struct window *window, struct problem *problem) {
    FILE *file = window->recording;
    if (!file) {
        return true;
    }
    window->recording = NULL;
    fprintf(file, "%.12g quit\n", window->now);
    bool has_failed = ferror(file) != 0;
    if (fclose(file) != 0 || has_failed) {
        return problem_set(problem, "%s: the recording could not be written in full",
                           window->options.record_path);
    }
    return true;
}

/* SDL's calls accept what was never made. A renderer takes its textures with it. */
void window_close(struct window *window) {
    if (!window) {
        return;
    }
    window_end_recording(window, &(struct problem){0});
    fonts_close(&window->canvas);
    sprites_destroy(&window->canvas);
    SDL_DestroyRenderer(window->canvas.renderer);
    SDL_DestroyWindow(window->handle);
    SDL_QuitSubSystem(SUBSYSTEMS);
    if (!SDL_WasInit(0)) {
        SDL_Quit();
    }
    free(window->timed.events);
    free(window);
}

struct canvas *window_canvas(struct window *window) {
    return &window->canvas;
}

struct input *window_input(struct window *window) {
    return &window->input;
}

/* ---- Title, full screen, icon and screenshot ---- */

void window_set_title(struct window *window, const char *title) {
    if (strcmp(title, SDL_GetWindowTitle(window->handle)) != 0) {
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
    const Uint32 format = SDL_PIXELFORMAT_RGB24;
    SDL_Rect whole = {0, 0, window->canvas.pixels.x, window->canvas.pixels.y};
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, whole.w, whole.h, 24, format);
    bool is_saved = picture &&
                    SDL_RenderReadPixels(window->canvas.renderer, &whole, format, picture->pixels,
                                         picture->pitch) == 0 &&
                    IMG_SavePNG(picture, path) == 0;
    SDL_FreeSurface(picture);
    return is_saved ||
           problem_set(problem, "%s: the screenshot was not saved (SDL: %s)", path, SDL_GetError());
}
