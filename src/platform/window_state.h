/* The inside of a window and of its input, which it fills from SDL's events and from timed input.
 * Private to the platform layer. */
#ifndef PLATFORM_WINDOW_STATE_H
#define PLATFORM_WINDOW_STATE_H

#include "platform/canvas.h"
#include "platform/input.h"
#include "platform/lines.h"
#include "platform/window.h"

#include <stdio.h>

enum {
    MAX_GAMEPADS = 64,
    TIMED_INPUT_VERSION = 2,
    TIMED_INPUT_MAX_BYTES = 32 * 1024 * 1024,
    USUAL_FRAME_RATE = 60,
};

/* ---- In input.c ---- */

struct gamepad {
    float axes[SDL_CONTROLLER_AXIS_MAX];
    int held[SDL_CONTROLLER_AXIS_MAX]; /* what a stick or trigger pressed, until it comes back */
};

struct input {
    struct press press;
    float wheel;
    struct mouse mouse;
    double now, clicked_at; /* the window's time, which slow motion does not touch */
    float zoom;
    enum device last_device;
    int gamepad_count;
    struct gamepad gamepads[MAX_GAMEPADS]; /* by SDL's id, which counts up, and wraps round here */
};

void input_open(struct input *input);
/* Drops whatever the last step left untaken. */
void input_begin_step(struct input *input, double now);
/* SDL reports the mouse in points, which are not pixels on HiDPI. */
void input_handle_event(struct input *input, const SDL_Event *event, float units_per_point);

/* What SDL's events come to. Timed input makes the same calls. */
void input_offer(struct input *input, struct press press);
void input_move_mouse(struct input *input, struct point to, bool is_touch);
void input_turn_wheel(struct input *input, float notches);
void input_add_gamepads(struct input *input, int change);

/* ---- In keys.c. These give KEY_NONE for what the game has no use for. ---- */

int key_from_keysym(SDL_Keysym keysym);
int key_from_name(struct span name);    /* on the keyboard */
int button_from_name(struct span name); /* on the gamepad */
/* NULL for a key that is named by its own character. The mouse's buttons have no names. */
const char *key_spelling(int key);

/* ---- In timed_input.c: a text with a line for each thing that a player does, such as "2.5 space".
 * docs/input-files.md describes the format. ---- */

enum timed_kind {
    TIMED_PRESS,  /* `press`, on the keyboard or the gamepad */
    TIMED_MOUSE,  /* it goes to `point`, and there makes `press`, if that has a key */
    TIMED_WHEEL,  /* by `point.y` notches */
    TIMED_RESIZE, /* to a width and height of `point` */
    TIMED_PLUG,
    TIMED_UNPLUG,
    TIMED_QUIT,
};

struct timed_event {
    double seconds;
    enum timed_kind kind;
    struct press press;
    struct point point;
    bool is_touch; /* a finger does it, and not the mouse */
};

/* The events, in time order. A line may stand for several: a click is a press and a release. */
struct timed_input {
    struct timed_event *events; /* for the caller to free(), unless parsing failed */
    size_t count;
};

/* `name` is the file's, for messages. */
bool timed_input_parse(struct timed_input *timed, const char *name, const char *text, size_t size,
                       struct problem *problem);
/* Writes the lines for all that a step has brought, before any of it is taken. */
void timed_input_write(FILE *file, double seconds, const struct input *input);

/* ---- In window.c and frames.c ---- */

struct frame_clock {
    double now;        /* game time */
    int fixed_rate;    /* frames a second, or 0 to follow the real clock */
    double frames;     /* so far */
    double last_frame; /* real time */
    double next_due;   /* real time */
};

struct window {
    struct window_options options;
    SDL_Window *handle;
    struct canvas canvas;
    struct input input;
    struct frame_clock clock; /* it stands at the end of this frame */
    double now;               /* the game time that the frame's steps have reached */
    bool is_before_first_step;
    struct timed_input timed;
    size_t played;   /* of the timed input's events */
    FILE *recording; /* or NULL */
    SDL_Point recorded_size;
    bool recorded_gamepad;
    bool is_full_screen; /* as last asked for; it is the truth only when headless */
    bool is_quitting;
};

/* Moves on by a frame, but not past the game time `limit`. */
void frame_clock_advance(struct frame_clock *clock, double real_time, double limit);

#endif
