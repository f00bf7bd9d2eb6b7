/* A view onto more rows than fit, with a scroll bar. */
#ifndef UI_CODE_SCROLL_H
#define UI_CODE_SCROLL_H

#include "ui/ui.h"

/* Its owner sets the first three. */
struct scroll {
    struct rect view;
    float row_height;
    int rows;

    float target; /* the row that should be at the top */
    float top;    /* eases after it */
};

/* Takes the wheel, and drags of the bar or the rows. Returns true if the player scrolled. */
bool scroll_take_mouse(struct ui *ui, struct scroll *scroll);
/* Takes the keys that move up and down, and returns by how many rows; an arrow moves `step`. */
int scroll_take_keys(struct ui *ui, const struct scroll *scroll, int step);

void scroll_to(struct ui *ui, struct scroll *scroll, float row);
void scroll_jump_to(struct ui *ui, struct scroll *scroll, float row);
/* Scrolls no further than it takes to show the row. */
void scroll_reveal(struct ui *ui, struct scroll *scroll, int row);

int scroll_rows_in_view(const struct scroll *scroll);
struct rect scroll_row_rect(const struct scroll *scroll, int row);
void scroll_draw_bar(const struct ui *ui, const struct scroll *scroll);

#endif
