/* What the player does, with keyboard, mouse, finger or gamepad.
 *
 * Each step of a frame (see window.h) offers at most one press. Whoever takes that press consumes
 * it; if nobody does, it is gone when the step ends. So presses are always handled in the order
 * they were made, however slow the frames. A key or stick that is held is one press. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include "platform/geometry.h"

/* A key that prints something is its lower-case ASCII character: 'b', '1', '-'. Where the
 * keyboard's layout lacks a letter or a digit, it is the key in that place on a US keyboard. */
enum key {
    KEY_NONE = 0,
    KEY_SPACE = ' ',

    KEY_ENTER = 128,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_UP,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F11 = KEY_F1 + 10,
    KEY_F12,

    MOUSE_LEFT,
    MOUSE_RIGHT,
    MOUSE_LEFT_RELEASED, /* ends a click or a drag */

    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_LEFT_STICK, /* pressed in */
    PAD_UP,         /* these four come from the d-pad and from the left stick */
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LOOK_UP, /* and these from the right stick */
    PAD_LOOK_DOWN,
    PAD_LOOK_LEFT,
    PAD_LOOK_RIGHT,

    KEY_COUNT
};

enum modifier {
    MODIFIER_SHIFT = 1,
    MODIFIER_CONTROL = 2, /* or Command */
    MODIFIER_ALT = 4,
};

struct press {
    int key;       /* an enum key or a character */
    int modifiers; /* any of enum modifier */
};

enum device {
    DEVICE_KEYBOARD,
    DEVICE_MOUSE,
    DEVICE_GAMEPAD,
};

/* In canvas units. While a mouse press is on offer, `position` is where it happened. A finger is
 * the left button of a mouse that leaves the window whenever it is lifted. */
struct mouse {
    struct point position;   /* far off the canvas while the mouse is outside the window */
    struct point pressed_at; /* where the left button last went down */
    struct point travel;     /* how far it has moved in this step, with that button down */
    unsigned gesture;        /* counts the clicks, but a double or triple click only once */
    bool moved;              /* in this step */
    bool is_down;            /* the left button */
    bool is_dragging;        /* it has travelled while down; still true as it is released */
    bool is_touch;           /* it was last worked by a finger */
};

struct input;

/* The press on offer, left where it is. Its key is KEY_NONE if there is none. */
struct press input_peek(const struct input *input);
/* Takes the press on offer if it is `key`. Shift is ignored; Control and Alt must not be held. */
bool input_take(struct input *input, int key);
/* Takes it if it is `key` with exactly these modifiers. */
bool input_take_with(struct input *input, int key, int modifiers);
/* Takes it if it is either of the two, as for a key and its gamepad button. */
bool input_take_either(struct input *input, int key, int other_key);
/* Takes it if it is the left mouse button going down within `area`. */
bool input_take_click(struct input *input, struct rect area);
/* Takes it whatever it is. */
struct press input_take_any(struct input *input);
/* Takes this step's turn of the wheel, in notches. Positive is away from the player. */
float input_take_wheel(struct input *input);

struct mouse input_mouse(const struct input *input);
/* For what is drawn under draw_push_scale about 0, 0: until it is set back to 1, input_mouse and
 * input_take_click divide positions by `zoom`. */
void input_set_zoom(struct input *input, float zoom);
/* What the player touched last, so that hints can name the right buttons. */
enum device input_last_device(const struct input *input);
int input_gamepad_count(const struct input *input);

#endif
