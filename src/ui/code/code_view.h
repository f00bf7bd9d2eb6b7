/* C source, coloured and scrolling, whose lines can be lit. Lines count from 1, as in act_info. */
#ifndef UI_CODE_CODE_VIEW_H
#define UI_CODE_CODE_VIEW_H

#include "ui/ui.h"

enum {
    CODE_MAX_LINES = 1024
};

struct code_line {
    int row; /* the first that it takes; a long line wraps onto more */
    bool starts_in_comment;

    /* For the view's owner to set. Give a line its value before the first layout. */
    float light;
    const char *value; /* shown at its end, as in a debugger; or NULL */
    int name_at;       /* where in the line the name is that has this value */
};

struct code_view {
    const char *const *text;
    int home, end; /* it opens with line `home` at the top, and stops short of line `end` */
    struct code_line lines[CODE_MAX_LINES + 2]; /* by number, with one after the last */

    struct rect area;
    struct text_style style;
    float column_width;
    int columns;

    float target;     /* the row that should be at the top */
    float top;        /* eases after it */
    bool has_strayed; /* the reader has scrolled it */
};

/* `text` has a string for each line and ends with NULL. */
void code_open(struct ui *ui, struct code_view *view, const char *const *text, int home);
/* Call it after opening, and then once a frame. The line at the top stays there. */
void code_lay_out(struct ui *ui, struct code_view *view, struct rect area);

/* Takes the keys, the wheel and the drags that scroll. */
void code_take_input(struct ui *ui, struct code_view *view);
void code_go_home(struct ui *ui, struct code_view *view);
/* Scrolls no further than it takes to show a line, with a little room around it. */
void code_reveal(struct ui *ui, struct code_view *view, int line);
bool code_is_in_view(const struct code_view *view, int line);

void code_draw(const struct ui *ui, const struct code_view *view);
/* Where a line is now, in view or not; and that line by itself, in a place of that size. */
struct rect code_line_rect(const struct code_view *view, int line);
void code_draw_line(const struct ui *ui, const struct code_view *view, int line, struct rect area);

#endif
