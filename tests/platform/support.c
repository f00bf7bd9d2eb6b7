/* See support.h. */
#include "support.h"

#include "platform/canvas.h"

#include <stdio.h>

struct window *open_headless(struct window_options options, const char *script) {
    char path[64];
    snprintf(path, sizeof path, "script-%" SDL_PRIu64 ".input", SDL_GetPerformanceCounter());
    if (script) {
        FILE *file = fopen(path, "w");
        assert_non_null(file);
        fputs(script, file);
        fclose(file);
        options.input_path = path;
    }
    options.headless = true;
    struct problem problem;
    struct window *window = window_open(&options, &problem);
    remove(path);
    if (!window) {
        fail_msg("%s", problem.text);
    }
    return window;
}

void next_frame(struct window *window) {
    double seconds = 0;
    window_end_frame(window);
    assert_true(window_begin_frame(window));
    while (window_next_step(window, &seconds)) {
    }
}

struct press next_press(struct window *window) {
    double seconds = 0;
    struct press press = {0};
    while (press.key == KEY_NONE && window_next_step(window, &seconds)) {
        press = input_peek(window_input(window));
    }
    return press;
}

SDL_Surface *read_picture(struct window *window) {
    const struct canvas *canvas = window_canvas(window);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, canvas->pixels.x, canvas->pixels.y, 24,
                                                          SDL_PIXELFORMAT_RGB24);
    assert_int_equal(SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24,
                                          picture->pixels, picture->pitch),
                     0);
    return picture;
}

uint32_t pixel_of(const SDL_Surface *picture, int x, int y) {
    const uint8_t *pixel = (const uint8_t *)picture->pixels + y * picture->pitch + x * 3;
    return (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

uint32_t pixel_at(struct window *window, int x, int y) {
    SDL_Surface *picture = read_picture(window);
    uint32_t pixel = pixel_of(picture, x, y);
    SDL_FreeSurface(picture);
    return pixel;
}
