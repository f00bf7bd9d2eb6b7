/* A button. */
#ifndef UI_BUTTON_H
#define UI_BUTTON_H

#include "ui/ui.h"

/* Fill in the first group; all of it but the rectangle may be left zero. */
struct button {
    const char *label;
    enum icon icon;
    int choice;     /* what a press means: see menu_choice */
    int key;        /* a shortcut, shown on the button */
    int pad_button; /* the same for a gamepad */
    bool primary;   /* filled with the accent colour */
    bool compact;   /* smaller text */
    bool upright;   /* a small label under the icon, for a narrow bar */
    bool disabled;
    bool hidden;      /* its menu leaves it out */
    struct rect rect; /* where it rests */

    struct point offset; /* how far it has slid from there */
    float faded;         /* 1 when it has gone */
    float press;
    bool is_hovered, is_focused;
};

/* Call once a frame while the button can be used. Returns true if it was clicked, or its shortcut
 * was pressed, or it has the focus and Enter or A was pressed. `opacity` is that of the panel that
 * it lies on. */
bool button_update(struct ui *ui, struct button *button, bool has_focus, float opacity);

/* Shows a press and sounds it. */
void button_press(struct ui *ui, struct button *button);

void button_draw(const struct ui *ui, const struct button *button);

/* For a button with a face of its own: draws the body, and returns where the face goes. */
struct rect button_draw_body(const struct ui *ui, const struct button *button);

#endif
