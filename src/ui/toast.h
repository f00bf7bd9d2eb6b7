/* Toasts: short messages that come and go by themselves.
 *
 * Each is a blocking action on a lane kept for them, so they queue with no queue written here. */
#ifndef UI_TOAST_H
#define UI_TOAST_H

#include "ui/ui.h"

enum toast_tone {
    TOAST_NEWS,
    TOAST_WARNING,
    TOAST_ERROR /* stays until toast_dismiss_all */
};

struct toast {
    struct toaster *toaster;
    char text[1024];
    enum toast_tone tone;
};

struct toaster {
    struct ui *ui;
    act list; /* toasts go on this lane of this list */
    int lane;
    struct toast message; /* the one on show */
    act opening;
    float shown;
};

void toast_init(struct toaster *toaster, struct ui *ui, act list, int lane);

/* Copies the text. The same words are not queued again while they wait or show. */
void toast_show(struct toaster *toaster, enum toast_tone tone, const char *text);

/* Takes down the toast on show, and drops those that wait. */
void toast_dismiss_all(struct toaster *toaster);

/* Draws at the top of `area`. */
void toast_draw(const struct toaster *toaster, struct rect area);

#endif
