/* The inside of the input, which the window fills from SDL's events. Private to the platform
 * layer. */
#ifndef PLATFORM_INPUT_STATE_H
#define PLATFORM_INPUT_STATE_H

#include "platform/input.h"

#include <SDL.h>

enum {
    MAX_GAMEPADS = 8,
    MOUSE_AWAY = -10000, /* both coordinates of a mouse that has left the window */
};

struct stick {
    struct point tilt;
    int key; /* the direction that it last pressed, until it comes back */
};

struct gamepad {
    SDL_GameController *controller; /* NULL in a free slot */
    SDL_JoystickID id;
    struct stick left_stick, right_stick;
    bool trigger_is_down[2];
};

struct input {
    struct press press;
    float wheel;
    struct mouse mouse;
    double now, clicked_at; /* the window's time, which slow motion does not touch */
    float zoom;
    enum device last_device;
    float units_per_point; /* SDL reports the mouse in points, which are not pixels on HiDPI */
    struct gamepad gamepads[MAX_GAMEPADS];
};

void input_open(struct input *input);
/* Drops whatever the last step left untaken. */
void input_begin_step(struct input *input, double now, float units_per_point);
void input_handle_event(struct input *input, const SDL_Event *event);
/* True if this step has a press, or the mouse or its wheel has moved. */
bool input_has_news(const struct input *input);
void input_close(struct input *input);

#endif
