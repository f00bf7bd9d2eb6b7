/* Starts and stops the parts of SDL that a window needs, and chooses the fastest way to draw. */
#include "platform/window_state.h"

#include "platform/files.h"

enum {
    SUBSYSTEMS = SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER
};

static void set_hints(const struct window_options *options) {
    if (options->headless) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    }
    if (!SDL_getenv("XDG_RUNTIME_DIR")) {
        /* Wayland cannot work without it, and says so on standard error unless given a path. */
        SDL_setenv("WAYLAND_DISPLAY", "/dev/null", false);
    }
    if (options->input_path) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    }
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
}

/* With no display SDL falls back, silently, to a driver that shows nothing. */
static bool has_fallen_back_to_no_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked_for = SDL_getenv("SDL_VIDEODRIVER");
    bool shows_nothing = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    return shows_nothing && !(asked_for && SDL_strcasecmp(asked_for, driver) == 0);
}

static bool fail_for_want_of_display(const char *reason) {
    struct problem problem;
    problem_set(&problem, "no display found (SDL: %s); to run without one, use --headless", reason);
    video_stop();
    SDL_SetError("%s", problem.text);
    return false;
}

bool video_start(const struct window_options *options) {
    set_hints(options);
    bool has_started = SDL_InitSubSystem(SUBSYSTEMS) == 0;
    if (options->headless) {
        return has_started;
    }
    if (!has_started) {
        return fail_for_want_of_display(SDL_GetError());
    }
    if (has_fallen_back_to_no_display()) {
        return fail_for_want_of_display("only its off-screen driver would start");
    }
    return true;
}

void video_stop(void) {
    SDL_QuitSubSystem(SUBSYSTEMS);
    if (!SDL_WasInit(0)) {
        SDL_Quit();
    }
}

/* ---- The renderer ---- */

/* Without a GPU, X11 still offers OpenGL, emulated on the processor. SDL's own software renderer
 * draws this game much faster than that. Loading OpenGL only to find out takes longer than all the
 * rest of starting up, so we first look for a GPU's device: Mesa's, NVIDIA's or that of WSL. */
static bool may_have_gpu(void) {
    return files_exist("/dev/dri") || files_exist("/dev/nvidiactl") || files_exist("/dev/dxg");
}

static bool is_emulated_opengl(void) {
    const unsigned gl_renderer = 0x1f01;
    const char *(*get_string)(unsigned name) = NULL;
    void *address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    SDL_memcpy(&get_string, &address, sizeof address); /* ISO C has no cast for this */
    const char *name = get_string ? get_string(gl_renderer) : NULL;
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe"));
}

static SDL_Renderer *create_software_renderer(SDL_Window *window) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); /* or OpenGL would show its frames */
    /* On sdl2-compat this hint, which may come from the environment, outweighs the flag. */
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

SDL_Renderer *video_create_renderer(SDL_Window *window) {
    const char *video = SDL_GetCurrentVideoDriver();
    const char *asked_for = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    bool is_x11 = SDL_strcmp(video, "x11") == 0;
    bool wants_software = asked_for ? SDL_strcasecmp(asked_for, "software") == 0 : !may_have_gpu();
    if (SDL_strcmp(video, "dummy") == 0 || (is_x11 && wants_software)) {
        return create_software_renderer(window);
    }
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer && is_x11 && !asked_for && is_emulated_opengl()) {
        SDL_DestroyRenderer(renderer);
        return create_software_renderer(window);
    }
    return renderer;
}
