/* The row of keys that work right now.
 *
 * Whichever action reads input sets `ui->hints` in its update. A held action is not updated, so
 * when a dialog blocks the game the row changes by itself. */
#ifndef UI_HINTS_H
#define UI_HINTS_H

#include "ui/ui.h"

/* Hints come in static arrays that end with {0}. */
struct hint {
    const char *key;    /* NULL if only a gamepad does this */
    const char *button; /* on a gamepad; NULL if only the keyboard does this */
    const char *label;
};

/* For any dialog or screen that is just buttons. */
extern const struct hint HINTS_FOR_A_MENU[];

/* Draws as many of `ui->hints` as fit in `row`, for the device last used. */
void hints_draw(const struct ui *ui, struct rect row);

/* "Space" or "Start", by the device last used; empty for a finger, or a key with no name here. */
struct key_name {
    char text[8];
};
struct key_name key_name(const struct ui *ui, int key, int pad_button);

/* A key's name in a small box, whose left edge and middle are at `at`. Returns its width. */
float keycap_draw(const struct ui *ui, const char *name, struct point at, struct color ink);
float keycap_width(const struct ui *ui, const char *name);

#endif
