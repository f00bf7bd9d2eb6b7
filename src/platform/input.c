/* Turns SDL's events into presses, and hands each press to whoever takes it first. */
#include "platform/system.h"
#include "platform/window_state.h"

static const struct point away = {-10000, -10000}; /* a mouse that has left the window */
static const float drag_distance = 6;              /* units */

/* A click this soon after the last, and this near to it, belongs to the same gesture. */
static const double double_click_seconds = 0.4;
static const float double_click_distance = 20;

/* A stick or trigger presses past the first of these and must come back within the second. The
 * gap keeps one that trembles at the threshold from pressing again and again. */
static const float axis_pressed = 0.6f;
static const float axis_released = 0.35f;

static const int BUTTON_KEYS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = PAD_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = PAD_BACK,
    [SDL_CONTROLLER_BUTTON_START] = PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PAD_LEFT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PAD_RIGHT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = PAD_LEFT_STICK,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PAD_RIGHT,
};

/* ---- What the player does ---- */

void input_open(struct input *input) {
    bool is_touch = system_expects_touch();
    *input = (struct input){
        .mouse = {.position = away, .gesture = 1, .is_touch = is_touch},
        .zoom = 1,
        .last_device = is_touch ? DEVICE_MOUSE : DEVICE_KEYBOARD,
    };
}

void input_begin_step(struct input *input, double now) {
    input->now = now;
    input->press = (struct press){0};
    input->wheel = 0;

    struct mouse *mouse = &input->mouse;
    mouse->moved = false;
    mouse->travel = (struct point){0, 0};
    mouse->is_dragging = mouse->is_dragging && mouse->is_down;
    if (mouse->is_touch && !mouse->is_down) {
        mouse->position = away;
    }
}

static float distance_from_click(const struct mouse *mouse) {
    return hypotf(mouse->position.x - mouse->pressed_at.x, mouse->position.y - mouse->pressed_at.y);
}

void input_offer(struct input *input, struct press press) {
    struct mouse *mouse = &input->mouse;
    if (press.key == KEY_NONE || press.key == (mouse->is_down ? MOUSE_LEFT : MOUSE_LEFT_RELEASED)) {
        return; /* the button is that way already */
    }
    if (press.key == MOUSE_LEFT) {
        if (input->now - input->clicked_at > double_click_seconds ||
            distance_from_click(mouse) > double_click_distance) {
            mouse->gesture++;
        }
        mouse->is_down = true;
        mouse->pressed_at = mouse->position;
        input->clicked_at = input->now;
    } else if (press.key == MOUSE_LEFT_RELEASED) {
        mouse->is_down = false;
    }
    input->press = press;
    input->last_device = DEVICE_KEYBOARD;
    if (press.key >= MOUSE_LEFT) {
        input->last_device = press.key >= PAD_A ? DEVICE_GAMEPAD : DEVICE_MOUSE;
    }
}

void input_move_mouse(struct input *input, struct point to, bool is_touch) {
    struct mouse *mouse = &input->mouse;
    struct point from = mouse->position;
    mouse->position = to;
    mouse->is_touch = is_touch;
    if (to.x != from.x || to.y != from.y) {
        mouse->moved = true;
        input->last_device = DEVICE_MOUSE;
    }
    if (mouse->is_down) {
        mouse->travel.x += to.x - from.x;
        mouse->travel.y += to.y - from.y;
        mouse->is_dragging = mouse->is_dragging || distance_from_click(mouse) > drag_distance;
    }
}

void input_turn_wheel(struct input *input, float notches) {
    input->wheel += notches;
    input->last_device = DEVICE_MOUSE;
}

void input_add_gamepads(struct input *input, int change) {
    input->gamepad_count += change;
    if (input->gamepad_count == 0 && input->last_device == DEVICE_GAMEPAD) {
        input->last_device = DEVICE_KEYBOARD;
    }
}

/* ---- From SDL's events ---- */

static void handle_key(struct input *input, SDL_Keysym keysym) {
    int modifiers = (keysym.mod & KMOD_SHIFT ? MODIFIER_SHIFT : 0) |
                    (keysym.mod & (KMOD_CTRL | KMOD_GUI) ? MODIFIER_CONTROL : 0) |
                    (keysym.mod & KMOD_ALT ? MODIFIER_ALT : 0);
    input_offer(input, (struct press){key_from_keysym(keysym), modifiers});
}

static void handle_mouse_button(struct input *input, SDL_MouseButtonEvent event, float scale) {
    bool is_down = event.state == SDL_PRESSED;
    struct point at = {(float)event.x * scale, (float)event.y * scale};
    input_move_mouse(input, at, event.which == SDL_TOUCH_MOUSEID);
    if (event.button == SDL_BUTTON_LEFT) {
        input_offer(input, (struct press){.key = is_down ? MOUSE_LEFT : MOUSE_LEFT_RELEASED});
    } else if (event.button == SDL_BUTTON_RIGHT && is_down) {
        input_offer(input, (struct press){.key = MOUSE_RIGHT});
    }
}

/* SDL may announce a gamepad twice. It closes those that are still open when it quits. */
static void handle_plug(struct input *input, SDL_ControllerDeviceEvent event) {
    bool is_added = event.type == SDL_CONTROLLERDEVICEADDED;
    SDL_JoystickID id = is_added ? SDL_JoystickGetDeviceInstanceID(event.which) : event.which;
    SDL_GameController *known = SDL_GameControllerFromInstanceID(id);
    if (is_added && !known && SDL_GameControllerOpen(event.which)) {
        input_add_gamepads(input, 1);
    } else if (!is_added && known) {
        SDL_GameControllerClose(known);
        input_add_gamepads(input, -1);
    }
}

static void push_axis(struct input *input, int *held, float tilt, int key) {
    if (tilt < axis_released) {
        *held = KEY_NONE;
    } else if (tilt > axis_pressed && *held == KEY_NONE) {
        *held = key;
        input_offer(input, (struct press){.key = key});
    }
}

/* `up` is PAD_UP or PAD_LOOK_UP, which the other three directions follow. */
static int stick_direction(int up, float x, float y) {
    if (fabsf(x) > fabsf(y)) {
        return up + (x < 0 ? PAD_LEFT : PAD_RIGHT) - PAD_UP;
    }
    return up + (y < 0 ? PAD_UP : PAD_DOWN) - PAD_UP;
}

/* SDL's axes are x and y of the left stick, x and y of the right, and then the two triggers. */
static void handle_axis(struct input *input, SDL_ControllerAxisEvent event) {
    struct gamepad *gamepad = &input->gamepads[(unsigned)event.which % MAX_GAMEPADS];
    gamepad->axes[event.axis] = (float)event.value / SDL_JOYSTICK_AXIS_MAX;
    if (event.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        int key = PAD_LEFT_TRIGGER + event.axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        push_axis(input, &gamepad->held[event.axis], gamepad->axes[event.axis], key);
        return;
    }
    int stick = event.axis - event.axis % 2;
    int up = stick == SDL_CONTROLLER_AXIS_LEFTX ? PAD_UP : PAD_LOOK_UP;
    float x = gamepad->axes[stick];
    float y = gamepad->axes[stick + 1];
    /* A quick flick to the far side may never be reported near the middle. */
    if (gamepad->held[stick] == stick_direction(up, -x, -y)) {
        gamepad->held[stick] = KEY_NONE;
    }
    push_axis(input, &gamepad->held[stick], hypotf(x, y), stick_direction(up, x, y));
}

void input_handle_event(struct input *input, const SDL_Event *event, float units_per_point) {
    Uint32 type = event->type;
    if (type == SDL_KEYDOWN && !event->key.repeat) {
        handle_key(input, event->key.keysym);
    } else if (type == SDL_MOUSEMOTION) {
        struct point to = {(float)event->motion.x * units_per_point,
                           (float)event->motion.y * units_per_point};
        input_move_mouse(input, to, event->motion.which == SDL_TOUCH_MOUSEID);
    } else if (type == SDL_MOUSEBUTTONDOWN || type == SDL_MOUSEBUTTONUP) {
        handle_mouse_button(input, event->button, units_per_point);
    } else if (type == SDL_MOUSEWHEEL) {
        input_turn_wheel(input, event->wheel.preciseY);
    } else if (type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE &&
               !input->mouse.is_down) {
        input->mouse.position = away;
        input->mouse.moved = true;
    } else if (type == SDL_CONTROLLERDEVICEADDED || type == SDL_CONTROLLERDEVICEREMOVED) {
        handle_plug(input, event->cdevice);
    } else if (type == SDL_CONTROLLERBUTTONDOWN &&
               event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
        input_offer(input, (struct press){.key = BUTTON_KEYS[event->cbutton.button]});
    } else if (type == SDL_CONTROLLERAXISMOTION) {
        handle_axis(input, event->caxis);
    }
}

/* ---- For the game ---- */

struct press input_peek(const struct input *input) {
    return input->press;
}

struct press input_take_any(struct input *input) {
    struct press press = input->press;
    input->press = (struct press){0};
    return press;
}

bool input_take_with(struct input *input, int key, int modifiers) {
    if (key == KEY_NONE || input->press.key != key || input->press.modifiers != modifiers) {
        return false;
    }
    input_take_any(input);
    return true;
}

/* Shift may be held or not. With Ctrl or Alt, it is a different press. */
bool input_take(struct input *input, int key) {
    return input_take_with(input, key, input->press.modifiers & MODIFIER_SHIFT);
}

bool input_take_either(struct input *input, int key, int other_key) {
    return input_take(input, key) || input_take(input, other_key);
}

bool input_take_click(struct input *input, struct rect area) {
    return rect_contains(area, input_mouse(input).position) && input_take(input, MOUSE_LEFT);
}

float input_take_wheel(struct input *input) {
    float notches = input->wheel;
    input->wheel = 0;
    return notches;
}

static struct point zoomed(const struct input *input, struct point point) {
    return (struct point){point.x / input->zoom, point.y / input->zoom};
}

struct mouse input_mouse(const struct input *input) {
    struct mouse mouse = input->mouse;
    mouse.position = zoomed(input, mouse.position);
    mouse.pressed_at = zoomed(input, mouse.pressed_at);
    mouse.travel = zoomed(input, mouse.travel);
    return mouse;
}

void input_set_zoom(struct input *input, float zoom) {
    input->zoom = zoom;
}

enum device input_last_device(const struct input *input) {
    return input->last_device;
}

int input_gamepad_count(const struct input *input) {
    return input->gamepad_count;
}
