/* The inside of a window, shared by the files that open it, run its frames, and play and record its
 * input. Private to the platform layer. */
#ifndef PLATFORM_WINDOW_STATE_H
#define PLATFORM_WINDOW_STATE_H

#include "platform/canvas.h"
#include "platform/input_state.h"
#include "platform/timed_input.h"
#include "platform/window.h"

#include <stdio.h>

enum {
    USUAL_FRAME_RATE = 60
};

struct frame_clock {
    double now;         /* game time */
    int fixed_rate;     /* frames a second, or 0 to follow the real clock */
    double whole_steps; /* at the fixed rate, so far */
    double last_frame;  /* real time; 0 before the first frame */
    double next_due;    /* real time */
};

struct playback {
    struct timed_input timed;
    size_t next;
    SDL_Joystick *gamepad; /* a virtual one, while it is plugged in */
};

/* While it is all zero, it records nothing. */
struct recorder {
    FILE *file;
    const char *path;
    SDL_Point window_size; /* as last written */
};

struct window {
    struct window_options options;
    SDL_Window *handle;
    SDL_Renderer *renderer;
    struct canvas *canvas;
    struct input input;
    struct frame_clock clock; /* it stands at the end of this frame */
    double now;               /* the game time that the frame's steps have reached */
    bool is_before_first_step;
    struct playback playback;
    struct recorder recorder;
    bool is_full_screen; /* as last asked for; it is the truth only when headless */
    bool is_minimised;
    bool is_quitting;
};

/* In frames.c. Moves on by a frame, but not past the game time `limit`, and returns the step. */
double frame_clock_advance(struct frame_clock *clock, double real_time, double limit);

/* In video.c. After a failure there is nothing to stop, and SDL_GetError says why. */
bool video_start(const struct window_options *options);
void video_stop(void);
/* SDL_RENDER_DRIVER, in the environment, overrides the choice. */
SDL_Renderer *video_create_renderer(SDL_Window *window);

/* In playback.c. */
/* When the next event is due, or INFINITY. */
double playback_next_time(const struct playback *playback);
/* When the last event is due, or 0. */
double playback_last_time(const struct playback *playback);
void playback_play_next(struct playback *playback, SDL_Window *window, struct input *input);
void playback_close(struct playback *playback);

/* In recorder.c. */
bool recorder_open(struct recorder *recorder, const char *path);
/* Call it once the step's input has been read, before any is taken. */
void recorder_add_step(struct recorder *recorder, double seconds, const struct input *input,
                       SDL_Point window_size);
/* False if any of the recording was lost. */
bool recorder_close(struct recorder *recorder, double seconds);

#endif
