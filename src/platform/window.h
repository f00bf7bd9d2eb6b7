/* The window and the pace of its frames. It owns the canvas and the input. A program is:
 *
 *     while (window_begin_frame(window)) {
 *         double seconds;
 *         while (window_next_step(window, &seconds)) {
 *             ...look at window_input(window)...
 *             act_update(world, seconds);
 *         }
 *         ...draw on window_canvas(window)...
 *         window_end_frame(window);
 *     }
 */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "platform/problem.h"

enum {
    WINDOW_MIN_WIDTH = 320,
    WINDOW_MIN_HEIGHT = 180,
    WINDOW_MAX_SIDE = 8192,
};

/* Every field may be left zero. */
struct window_options {
    const char *title;
    int width, height;       /* by default, 16:9 at a size that suits the desktop */
    bool headless;           /* no display and no waiting; 1280x720 and 60 fps by default */
    int frames_per_second;   /* a fixed step in place of the real clock */
    double quit_after;       /* seconds of game time */
    const char *font_path;   /* a font to use for all text */
    const char *input_path;  /* timed input to play; see docs/input-files.md */
    const char *record_path; /* where to write the player's input, in the same format */
};

struct window;

/* NULL if there is no display, or a file in the options is no good. */
struct window *window_open(const struct window_options *options, struct problem *problem);
/* False if the recording, where there is one, could not be written in full. */
bool window_end_recording(struct window *window, struct problem *problem);
/* Accepts NULL. */
void window_close(struct window *window);

struct canvas *window_canvas(struct window *window);
struct input *window_input(struct window *window);

/* Waits until the next frame is due. A stall, as when the window is dragged, counts as one short
 * frame. Returns false when it is time to quit: the window was closed, window_quit was called or
 * `quit_after` has passed. Without `quit_after`, a headless run ends ten seconds after its last
 * timed input. */
bool window_begin_frame(struct window *window);
/* A frame is cut into steps, and this returns false when it has no more. A step either lets
 * `*seconds` of game time pass, or takes no time and brings input, with at most one press. So a
 * press is handled at its own instant, however many share the frame. */
bool window_next_step(struct window *window, double *seconds);
/* Shows what was drawn. */
void window_end_frame(struct window *window);
/* False when headless or minimised. Nobody would see the frame, so drawing can be left out. */
bool window_is_visible(const struct window *window);
void window_quit(struct window *window);

/* Saves, as a PNG, what has been drawn since the last window_end_frame. For a picture of the last
 * frame, draw once more after the loop and then call this. */
bool window_save_screenshot(struct window *window, const char *path, struct problem *problem);

/* It does nothing if nothing changes, so it may be called every frame. */
void window_set_title(struct window *window, const char *title);
/* The real state. A browser may refuse a change, or make one of its own. */
bool window_is_full_screen(const struct window *window);
void window_set_full_screen(struct window *window, bool full_screen);
bool window_set_icon(struct window *window, const char *svg_path, struct problem *problem);

/* Real seconds since some fixed moment. It is for measuring cost; nothing is animated by it. */
double stopwatch_seconds(void);

#endif
