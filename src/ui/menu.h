/* Buttons, and menus of them. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/ui.h"

/* ---- button.c ---- */

/* Fill in the first group; all of it but the rectangle may be left zero. */
struct button {
    const char *label;
    enum icon icon;
    int choice;        /* what a press means: see menu_choice */
    int key;           /* a shortcut, shown on the button */
    int pad_button;    /* the same for a gamepad */
    struct rect rect;  /* where it rests */
    struct color tint; /* of the icon, if it has its own */
    bool primary;      /* filled with the accent colour */
    bool compact;      /* smaller text */
    bool upright;      /* a small label under the icon, for a narrow bar */
    bool disabled;
    bool hidden; /* its menu leaves it out */

    bool is_hovered, is_focused;
    struct point offset; /* how far it has slid from there */
    float faded;         /* 1 when it has gone */
    float press;
};

struct rect button_rect(const struct ui *ui, const struct button *button); /* where it is drawn */
void button_draw(const struct ui *ui, const struct button *button);

/* For a button with a face of its own: draws the body, and returns where the face goes. */
struct rect button_draw_body(const struct ui *ui, const struct button *button);
/* `share` runs from 0 to 1. A switch is just a very short slider. */
void slider_draw(const struct ui *ui, struct rect track, float share, struct color color);

/* ---- menu.c ---- */

/* A group of buttons with one focus. The arrows move it to the nearest button that way, so the
 * same code serves a column, a row and a grid. */

#define MENU_HIDDEN_X (-232.0f) /* how far the buttons slide */

enum {
    MENU_CAPACITY = 24,
    MENU_NOTHING = -1
};

struct menu {
    struct button buttons[MENU_CAPACITY];
    int count;
    int focus;
    float faded;      /* how far the panel that it lies on is hidden, from 0 to 1 */
    bool takes_space; /* Space too presses the focused button */

    /* For menu_listen. */
    struct ui *ui;
    const struct hint *hints;
    bool focus_is_elsewhere; /* so it takes only clicks and shortcuts */
};

void menu_add(struct menu *menu, struct button button);

/* The button with that choice, or NULL. */
struct button *menu_find(struct menu *menu, int choice);

int buttons_shown(const struct button *buttons, int count);

/* Lays out those that are not hidden, to fill `area`: in a grid, or side by side. */
void buttons_arrange(struct button *buttons, int count, int columns, struct rect area);
void menu_spread(struct menu *menu, struct rect area);

/* An endless action that works the menu, and emits each press as an event. */
act menu_listen(struct ui *ui, struct menu *menu);

/* Waits for that event, and completes with the button's choice as its result. */
act menu_choice(struct ui *ui, struct menu *menu);

/* Emits it, as if the player had made that choice. */
void menu_choose(struct ui *ui, struct menu *menu, int choice);

/* For an action that polls the menu itself. Returns the index of the button pressed, or
 * MENU_NOTHING. Without the focus it still takes clicks and shortcuts. An arrow that leads to no
 * button is left for the caller. */
int menu_update(struct ui *ui, struct menu *menu, bool has_focus);

/* For a menu that has left by itself. A key that was already on its way to one of its buttons must
 * not land on whatever has that key next, so for a moment this takes them, and does nothing. */
act menu_linger(struct menu *menu);

/* Shows a press and sounds it. */
void button_press(struct ui *ui, struct button *button);

/* Puts the buttons off to the left, and returns an opening in which they slide in one by one. */
act menu_opening(struct ui *ui, struct menu *menu);

void menu_draw(const struct ui *ui, const struct menu *menu);

/* The way that the press on offer points, by arrow key, d-pad or stick; or 0, 0. */
struct point press_direction(const struct input *input);

#endif
