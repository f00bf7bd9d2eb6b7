/* What dialogs and screens have in common: a panel of buttons that comes up over the game.
 *
 * Each is a blocking script, pushed in front of the game's state. That is the whole mechanism.
 * While it is there the state is held, so it hears no press and its animations stand still. Nothing
 * anywhere asks "is a dialog open?". dialog.c is the shortest example. */
#ifndef UI_MODAL_H
#define UI_MODAL_H

#include "ui/menu.h"

enum {
    MODAL_BACK = 0 /* the choice that Esc makes, or a click outside the panel */
};

/* It outlives the script, so that it can close after the game has resumed. */
struct modal {
    struct ui *ui;
    const char *title;
    const char *text; /* under the title; may be NULL */
    struct menu menu;
    struct point size; /* or as much of that as fits */
    bool is_list;      /* its buttons fill it, one under another, rather than stand in a row */
    float dimming;     /* of the game behind it; at 1 that need not be drawn */

    /* A screen with more to it sets these. Each takes over the job for all that is in `body`. */
    void (*lay_out)(void *screen);
    void (*draw)(const void *screen);
    void *screen;

    struct rect panel, title_row, body;
    act opening;
    float shown;
};

void modal_init(struct modal *modal, struct ui *ui, const char *title, struct point size);

/* Brings the panel up. Its menu works for as long as `script` runs. */
void modal_open(struct modal *modal, act script);
void modal_close(struct modal *modal);

/* Completes with the choice of the next button to be pressed, or with MODAL_BACK. */
act modal_choice(struct modal *modal);

/* In the middle of `room`, which is usually all that the hint bar leaves. */
struct rect modal_room(const struct ui *ui);
void modal_lay_out(struct modal *modal, struct rect room);
void modal_draw(const struct modal *modal);

#endif
