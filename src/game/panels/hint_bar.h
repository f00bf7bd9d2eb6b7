/* The bar along the bottom: the keys that work now, and two buttons that work over any screen. */
#ifndef PANELS_HINT_BAR_H
#define PANELS_HINT_BAR_H

#include "game/choice.h"

struct hint_bar {
    struct ui *ui;
    struct menu menu;
    struct rect area;
};

void hint_bar_init(struct hint_bar *bar, struct ui *ui);
void hint_bar_lay_out(struct hint_bar *bar, struct rect area, float opacity);

/* The keys are named from the start. The bar under them, and its buttons, come with `opacity`. */
void hint_bar_draw(const struct hint_bar *bar, float opacity);

#endif
