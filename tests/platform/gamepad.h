/* A virtual SDL joystick, which the game cannot tell from a real gamepad. */
#ifndef TESTS_PLATFORM_GAMEPAD_H
#define TESTS_PLATFORM_GAMEPAD_H

#include <SDL.h>

static inline void gamepad_tilt(SDL_Joystick *gamepad, int axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(gamepad, axis, value);
    SDL_JoystickUpdate();
}

/* The window must have a frame, in which to open it, before it is used. */
static inline SDL_Joystick *gamepad_plug(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    SDL_Joystick *gamepad = SDL_JoystickOpen(index);
    SDL_JoystickSetVirtualAxis(gamepad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    gamepad_tilt(gamepad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return gamepad;
}

static inline void gamepad_unplug(SDL_Joystick *gamepad) {
    SDL_JoystickID id = SDL_JoystickInstanceID(gamepad);
    SDL_JoystickClose(gamepad);
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) {
            SDL_JoystickDetachVirtual(index);
        }
    }
}

static inline void gamepad_tap(SDL_Joystick *gamepad, int button) {
    SDL_JoystickSetVirtualButton(gamepad, button, SDL_PRESSED);
    SDL_JoystickUpdate();
    SDL_JoystickSetVirtualButton(gamepad, button, SDL_RELEASED);
    SDL_JoystickUpdate();
}

/* A stick or a trigger goes to `value`, and back to rest. */
static inline void gamepad_flick(SDL_Joystick *gamepad, int axis, Sint16 value) {
    gamepad_tilt(gamepad, axis, value);
    gamepad_tilt(gamepad, axis, axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 0 : SDL_JOYSTICK_AXIS_MIN);
}

#endif
