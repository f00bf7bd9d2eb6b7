/* Plays timed input as real SDL events, so that it takes the same path as a player's. Keys and the
 * mouse are pushed on SDL's event queue. The gamepad is a virtual SDL joystick. */
#include "platform/window_state.h"

#include "platform/keys.h"

#include <math.h>

double playback_next_time(const struct playback *playback) {
    const struct timed_input *timed = &playback->timed;
    return playback->next < timed->count ? timed->events[playback->next].seconds : INFINITY;
}

double playback_last_time(const struct playback *playback) {
    const struct timed_input *timed = &playback->timed;
    return timed->count > 0 ? timed->events[timed->count - 1].seconds : 0;
}

/* ---- Keyboard and mouse ---- */

static void tap_key(struct press press) {
    int held = (press.modifiers & MODIFIER_SHIFT ? KMOD_LSHIFT : 0) |
               (press.modifiers & MODIFIER_CONTROL ? KMOD_LCTRL : 0) |
               (press.modifiers & MODIFIER_ALT ? KMOD_LALT : 0);
    SDL_Keysym keysym = {.sym = key_to_sdl(press.key), .mod = (Uint16)held};
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .state = SDL_RELEASED, .keysym = keysym}});
}

static void push_mouse_button(Uint32 mouse, Uint8 button, bool is_down, SDL_Point at) {
    SDL_Event event = {.button = {.which = mouse, .button = button, .x = at.x, .y = at.y}};
    event.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    event.button.state = is_down ? SDL_PRESSED : SDL_RELEASED;
    SDL_PushEvent(&event);
}

/* ---- The virtual gamepad ---- */

static void set_axis(SDL_Joystick *gamepad, int axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(gamepad, axis, value);
    SDL_JoystickUpdate();
}

static void plug_in(struct playback *playback) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    playback->gamepad = SDL_JoystickOpen(index);
    SDL_JoystickSetVirtualAxis(playback->gamepad, SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                               SDL_JOYSTICK_AXIS_MIN);
    set_axis(playback->gamepad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
}

static void unplug(struct playback *playback) {
    if (!playback->gamepad) {
        return;
    }
    SDL_JoystickID id = SDL_JoystickInstanceID(playback->gamepad);
    SDL_JoystickClose(playback->gamepad);
    playback->gamepad = NULL;
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) {
            SDL_JoystickDetachVirtual(index);
        }
    }
}

static void tap_button(SDL_Joystick *gamepad, int key) {
    if (key == PAD_LEFT_TRIGGER || key == PAD_RIGHT_TRIGGER) {
        int axis = key == PAD_LEFT_TRIGGER ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                           : SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
        set_axis(gamepad, axis, SDL_JOYSTICK_AXIS_MAX);
        set_axis(gamepad, axis, SDL_JOYSTICK_AXIS_MIN);
        return;
    }
    SDL_JoystickSetVirtualButton(gamepad, key_to_sdl(key), SDL_PRESSED);
    SDL_JoystickUpdate();
    SDL_JoystickSetVirtualButton(gamepad, key_to_sdl(key), SDL_RELEASED);
    SDL_JoystickUpdate();
}

static void flick_stick(SDL_Joystick *gamepad, int key) {
    bool is_right_stick = key >= PAD_LOOK_UP;
    int direction = is_right_stick ? key - PAD_LOOK_UP + PAD_UP : key;
    bool is_negative = direction == PAD_LEFT || direction == PAD_UP;
    int across = is_right_stick ? SDL_CONTROLLER_AXIS_RIGHTX : SDL_CONTROLLER_AXIS_LEFTX;
    int down = is_right_stick ? SDL_CONTROLLER_AXIS_RIGHTY : SDL_CONTROLLER_AXIS_LEFTY;
    int axis = direction == PAD_LEFT || direction == PAD_RIGHT ? across : down;
    set_axis(gamepad, axis, is_negative ? SDL_JOYSTICK_AXIS_MIN : SDL_JOYSTICK_AXIS_MAX);
    set_axis(gamepad, axis, 0);
}

/* ---- Playing ---- */

static void play_press(struct playback *playback, struct press press, Uint32 mouse, SDL_Point at) {
    if (key_is_on_gamepad(press.key)) {
        tap_button(playback->gamepad, press.key);
    } else if (press.key == MOUSE_RIGHT) {
        push_mouse_button(mouse, SDL_BUTTON_RIGHT, true, at);
        push_mouse_button(mouse, SDL_BUTTON_RIGHT, false, at);
    } else if (press.key == MOUSE_LEFT || press.key == MOUSE_LEFT_RELEASED) {
        push_mouse_button(mouse, SDL_BUTTON_LEFT, press.key == MOUSE_LEFT, at);
    } else {
        tap_key(press);
    }
}

void playback_play_next(struct playback *playback, SDL_Window *window, struct input *input) {
    const struct timed_event *event = &playback->timed.events[playback->next++];
    SDL_Point at = {(int)lroundf(event->point.x / input->units_per_point),
                    (int)lroundf(event->point.y / input->units_per_point)};
    Uint32 mouse = event->is_touch ? SDL_TOUCH_MOUSEID : 0;
    switch (event->kind) {
    case TIMED_PRESS:
        play_press(playback, event->press, mouse, at);
        break;
    case TIMED_STICK:
        flick_stick(playback->gamepad, event->press.key);
        break;
    case TIMED_MOVE:
        SDL_PushEvent(
            &(SDL_Event){.motion = {SDL_MOUSEMOTION, .which = mouse, .x = at.x, .y = at.y}});
        break;
    case TIMED_WHEEL:
        /* Not through SDL's queue, where sdl2-compat would keep only whole notches. */
        input_handle_event(input,
                           &(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = event->point.y}});
        break;
    case TIMED_RESIZE:
        SDL_SetWindowSize(window, (int)event->point.x, (int)event->point.y);
        break;
    case TIMED_PLUG:
        plug_in(playback);
        break;
    case TIMED_UNPLUG:
        unplug(playback);
        break;
    case TIMED_QUIT:
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
        break;
    }
}

void playback_close(struct playback *playback) {
    unplug(playback);
    timed_input_free(&playback->timed);
}
