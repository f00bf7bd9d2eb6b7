/* C source, coloured and scrolling, whose lines can be lit. Lines count from 1, as in act_info. */
#ifndef UI_CODE_CODE_VIEW_H
#define UI_CODE_CODE_VIEW_H

#include "ui/code/scroll.h"

enum {
    CODE_MAX_LINES = 1024,
    CODE_GUTTER_COLUMNS = 5, /* for the line's number */
};

struct code_line {
    bool starts_in_comment;
    int row; /* the first that it takes; a long line wraps onto more */
    bool is_lit, stays_lit;
    float light;
    act dimming;
};

/* As in a debugger: wherever the code reads `->field`, the value is shown beside it. */
struct code_watch {
    const char *field;
    char value[24];
};

struct code_view {
    const char *const *text;
    int first, end; /* it shows line `first` up to, but not including, line `end` */
    struct code_line lines[CODE_MAX_LINES + 2]; /* by number, with one after the last */
    const struct code_watch *watches;           /* optional; ends with {0} */

    float text_size, column_width;
    int columns;
    struct scroll scroll; /* counts rows; give it the keys and the mouse */
};

/* `text` has a string for each line and ends with NULL. An `end` of 0 is the end of the text. */
void code_open(struct ui *ui, struct code_view *view, const char *const *text, int first, int end);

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

/* "src/example/idle.c" gives "idle.c". */
const char *file_name_of(const char *path);

#endif
