/* C source, coloured and scrolling, whose lines can be lit. Lines count from 1, as in act_info. */
#ifndef UI_CODE_CODE_VIEW_H
#define UI_CODE_CODE_VIEW_H

#include "ui/ui.h"

/* ---- scroll.c: a view onto more rows than fit, with a scroll bar ---- */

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

/* ---- code_view.c ---- */

enum {
    CODE_MAX_LINES = 1024
};

/* As in a debugger: wherever the code reads `->field`, the value is shown at the line's end. */
struct code_watch {
    const char *field;
    char value[24];
};

struct code_line {
    bool starts_in_comment;
    int row; /* the first that it takes; a long line wraps onto more */
    const struct code_watch *watch;
    int watched_at; /* where in the line its field is named */
    bool is_lit, stays_lit;
    float light;
};

struct code_view {
    const char *const *text;
    int first, end; /* it shows line `first` up to, but not including, line `end` */
    struct code_line lines[CODE_MAX_LINES + 2]; /* by number, with one after the last */

    float text_size, column_width;
    int columns;
    struct scroll scroll; /* counts rows; give it the keys and the mouse */
};

/* `text` has a string for each line and ends with NULL. An `end` of 0 is the end of the text. */
void code_open(struct ui *ui, struct code_view *view, const char *const *text, int first, int end);
/* Call it before the first layout. The watch is not copied, so its value may change. */
void code_add_watch(struct code_view *view, const struct code_watch *watch);

/* Call it after opening, and then once a frame. The line at the top stays there. */
void code_lay_out(struct ui *ui, struct code_view *view, struct rect area);

/* Lights a line, if the view has it. It dims at the first update for which it was not lit anew. */
void code_light(struct code_view *view, int line);
void code_update_lights(struct ui *ui, struct code_view *view);

/* Puts a line at the top, at once. */
void code_show(struct ui *ui, struct code_view *view, int line);
/* Scrolls no further than it takes to show a line, with a little room around it. */
void code_reveal(struct ui *ui, struct code_view *view, int line);
bool code_is_in_view(const struct code_view *view, int line);

void code_draw(const struct ui *ui, const struct code_view *view);
/* Where a line is now, in view or not; and that line by itself, in a place of that size. */
struct rect code_line_rect(const struct code_view *view, int line);
void code_draw_line(const struct ui *ui, const struct code_view *view, int line, struct rect area);

#endif
