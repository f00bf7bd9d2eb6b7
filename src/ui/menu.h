/* A group of buttons with one focus. The arrows move it to the nearest button that way, so the
 * same code serves a column, a row and a grid. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/button.h"

#define MENU_HIDDEN_X (-232.0f) /* how far the buttons slide */

enum {
    MENU_CAPACITY = 16,
    MENU_NOTHING = -1
};

struct menu {
    struct button buttons[MENU_CAPACITY];
    int count;
    int focus;
};

void menu_add(struct menu *menu, struct button button);

/* Lay the buttons out from the top of `area`, or to fill its width. */
void menu_stack(struct menu *menu, struct rect area);
void menu_spread(struct menu *menu, struct rect area);

/* Call once a frame while the menu can be used. Returns the index of the button pressed, or
 * MENU_NOTHING. Without the focus it still takes clicks and shortcuts. An arrow that leads to no
 * button is left for the caller. */
int menu_update(struct ui *ui, struct menu *menu, bool has_focus);

/* The same for a dialog or a screen, where Space too presses the focused button. */
int menu_update_modal(struct ui *ui, struct menu *menu);

void menu_rest(struct ui *ui, struct menu *menu);

/* Puts the buttons off to the left at once. */
void menu_hide(struct menu *menu);

/* The buttons slide side by side, from wherever they are now. Cancel one slide before building the
 * next, since relative moves add up. */
act menu_slide_in(struct ui *ui, struct menu *menu);
act menu_slide_out(struct ui *ui, struct menu *menu);

void menu_draw(const struct ui *ui, const struct menu *menu);

/* The way that the press on offer points, by arrow key, d-pad or stick; or 0, 0. */
struct point press_direction(const struct input *input);

#endif
