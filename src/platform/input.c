/* Turns SDL's events into presses, and hands each press to whoever takes it first. */
#include "platform/input_state.h"
#include "platform/keys.h"
#include "platform/system.h"

#include <math.h>

static const float drag_distance = 6; /* units */

/* A click this soon after the last, and this near to it, belongs to the same gesture. */
static const double double_click_seconds = 0.4;
static const float double_click_distance = 20;

/* A stick or trigger presses past the first of these and must come back within the second. The
 * gap keeps one that trembles at the threshold from pressing again and again. */
static const float axis_pressed = 0.6f;
static const float axis_released = 0.35f;

static void offer(struct input *input, int key, int modifiers, enum device device) {
    if (key != KEY_NONE) {
        input->press = (struct press){key, modifiers};
        input->last_device = device;
    }
}

/* ---- Keyboard and mouse ---- */

static void handle_key(struct input *input, const SDL_KeyboardEvent *event) {
    if (event->repeat) {
        return;
    }
    int held = event->keysym.mod;
    int modifiers = (held & KMOD_SHIFT ? MODIFIER_SHIFT : 0) |
                    (held & (KMOD_CTRL | KMOD_GUI) ? MODIFIER_CONTROL : 0) |
                    (held & KMOD_ALT ? MODIFIER_ALT : 0);
    offer(input, key_from_keysym(event->keysym), modifiers, DEVICE_KEYBOARD);
}

static void move_mouse(struct input *input, Uint32 which, int x, int y) {
    struct mouse *mouse = &input->mouse;
    mouse->is_touch = which == SDL_TOUCH_MOUSEID;
    struct point to = {(float)x * input->units_per_point, (float)y * input->units_per_point};
    if (to.x == mouse->position.x && to.y == mouse->position.y) {
        return;
    }
    if (mouse->is_down) {
        mouse->travel.x += to.x - mouse->position.x;
        mouse->travel.y += to.y - mouse->position.y;
    }
    mouse->position = to;
    mouse->moved = true;
    input->last_device = DEVICE_MOUSE;
    float travelled = hypotf(to.x - mouse->pressed_at.x, to.y - mouse->pressed_at.y);
    if (mouse->is_down && travelled > drag_distance) {
        mouse->is_dragging = true;
    }
}

static void begin_click(struct input *input) {
    struct mouse *mouse = &input->mouse;
    struct point last = mouse->pressed_at;
    if (input->now - input->clicked_at > double_click_seconds ||
        hypotf(mouse->position.x - last.x, mouse->position.y - last.y) > double_click_distance) {
        mouse->gesture++;
    }
    mouse->pressed_at = mouse->position;
    input->clicked_at = input->now;
}

static void handle_mouse_button(struct input *input, const SDL_MouseButtonEvent *event) {
    struct mouse *mouse = &input->mouse;
    bool is_down = event->state == SDL_PRESSED;
    move_mouse(input, event->which, event->x, event->y);
    if (event->button == SDL_BUTTON_RIGHT && is_down) {
        offer(input, MOUSE_RIGHT, 0, DEVICE_MOUSE);
    } else if (event->button == SDL_BUTTON_LEFT && is_down != mouse->is_down) {
        mouse->is_down = is_down;
        if (is_down) {
            begin_click(input);
        }
        offer(input, is_down ? MOUSE_LEFT : MOUSE_LEFT_RELEASED, 0, DEVICE_MOUSE);
    }
}

static void handle_window_event(struct input *input, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_LEAVE && !input->mouse.is_down) {
        input->mouse.position = (struct point){MOUSE_AWAY, MOUSE_AWAY};
        input->mouse.moved = true;
    }
}

/* ---- Gamepads ---- */

static struct gamepad *find_gamepad(struct input *input, SDL_JoystickID id) {
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        if (input->gamepads[i].controller && input->gamepads[i].id == id) {
            return &input->gamepads[i];
        }
    }
    return NULL;
}

static void plug_in(struct input *input, int device_index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    for (int i = 0; i < MAX_GAMEPADS && !find_gamepad(input, id); i++) {
        if (!input->gamepads[i].controller) {
            input->gamepads[i] = (struct gamepad){SDL_GameControllerOpen(device_index), .id = id};
        }
    }
}

static void unplug(struct input *input, SDL_JoystickID id) {
    struct gamepad *gamepad = find_gamepad(input, id);
    if (gamepad) {
        SDL_GameControllerClose(gamepad->controller);
        gamepad->controller = NULL;
    }
    if (input->last_device == DEVICE_GAMEPAD && input_gamepad_count(input) == 0) {
        input->last_device = DEVICE_KEYBOARD;
    }
}

/* `up` is PAD_UP or PAD_LOOK_UP, which the other three directions follow. */
static int stick_direction(int up, float x, float y) {
    if (fabsf(x) > fabsf(y)) {
        return up + (x < 0 ? PAD_LEFT : PAD_RIGHT) - PAD_UP;
    }
    return up + (y < 0 ? PAD_UP : PAD_DOWN) - PAD_UP;
}

static void move_stick(struct input *input, struct stick *stick, int up, float x, float y) {
    stick->tilt = (struct point){x, y};
    float tilt = hypotf(x, y);
    /* A quick flick to the far side may never be reported near the middle. */
    bool has_crossed = stick_direction(up, -x, -y) == stick->key;
    if (tilt < axis_released || has_crossed) {
        stick->key = KEY_NONE;
    }
    if (tilt > axis_pressed && stick->key == KEY_NONE) {
        stick->key = stick_direction(up, x, y);
        offer(input, stick->key, 0, DEVICE_GAMEPAD);
    }
}

static void move_trigger(struct input *input, bool *is_down, float value, int key) {
    if (value > axis_pressed && !*is_down) {
        offer(input, key, 0, DEVICE_GAMEPAD);
    }
    *is_down = value > (*is_down ? axis_released : axis_pressed);
}

static void handle_axis(struct input *input, const SDL_ControllerAxisEvent *event) {
    struct gamepad *gamepad = find_gamepad(input, event->which);
    if (!gamepad) {
        return;
    }
    float value = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    struct stick *left = &gamepad->left_stick;
    struct stick *right = &gamepad->right_stick;
    if (event->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        move_stick(input, left, PAD_UP, value, left->tilt.y);
    } else if (event->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        move_stick(input, left, PAD_UP, left->tilt.x, value);
    } else if (event->axis == SDL_CONTROLLER_AXIS_RIGHTX) {
        move_stick(input, right, PAD_LOOK_UP, value, right->tilt.y);
    } else if (event->axis == SDL_CONTROLLER_AXIS_RIGHTY) {
        move_stick(input, right, PAD_LOOK_UP, right->tilt.x, value);
    } else if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        move_trigger(input, &gamepad->trigger_is_down[0], value, PAD_LEFT_TRIGGER);
    } else if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        move_trigger(input, &gamepad->trigger_is_down[1], value, PAD_RIGHT_TRIGGER);
    }
}

/* ---- For the window ---- */

void input_open(struct input *input) {
    bool is_touch = system_expects_touch();
    *input = (struct input){
        .mouse = {.position = {MOUSE_AWAY, MOUSE_AWAY}, .gesture = 1, .is_touch = is_touch},
        .zoom = 1,
        .last_device = is_touch ? DEVICE_MOUSE : DEVICE_KEYBOARD,
    };
}

void input_begin_step(struct input *input, double now, float units_per_point) {
    input->now = now;
    input->press = (struct press){0};
    input->wheel = 0;
    input->units_per_point = units_per_point;

    struct mouse *mouse = &input->mouse;
    mouse->moved = false;
    mouse->travel = (struct point){0, 0};
    mouse->is_dragging = mouse->is_dragging && mouse->is_down;
    if (mouse->is_touch && !mouse->is_down) {
        mouse->position = (struct point){MOUSE_AWAY, MOUSE_AWAY};
    }
}

bool input_has_news(const struct input *input) {
    return input->press.key != KEY_NONE || input->mouse.moved || input->wheel != 0;
}

void input_handle_event(struct input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
        handle_key(input, &event->key);
        break;
    case SDL_MOUSEMOTION:
        move_mouse(input, event->motion.which, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_mouse_button(input, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        input->wheel += event->wheel.preciseY;
        input->last_device = DEVICE_MOUSE;
        break;
    case SDL_WINDOWEVENT:
        handle_window_event(input, &event->window);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        offer(input, key_from_code(event->cbutton.button, true), 0, DEVICE_GAMEPAD);
        break;
    case SDL_CONTROLLERAXISMOTION:
        handle_axis(input, &event->caxis);
        break;
    default:
        break;
    }
}

void input_close(struct input *input) {
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        unplug(input, input->gamepads[i].id);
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
    int count = 0;
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        count += input->gamepads[i].controller != NULL;
    }
    return count;
}
