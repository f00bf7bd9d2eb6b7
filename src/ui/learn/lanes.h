/* A lesson's lanes, as rows of cards. A list that has started opens into rows of its own. */
#ifndef UI_LEARN_LANES_H
#define UI_LEARN_LANES_H

#include "ui/ui.h"

enum {
    LANES_MAX_ROWS = 12
};

/* The actions on one lane. */
struct lane_row {
    act first;
    size_t count;
    int depth; /* how many lists lie between it and the lesson's */
    int lane;  /* of the lesson's list */
};

struct lanes {
    act list;       /* the lesson's */
    act motion;     /* the list on which the cards slide and fade */
    int lanes_used; /* lanes below this number keep their rows when they are empty */
    int shut;       /* how many of the deepest levels there has been no room for */
    int max_rows, row_count;
    struct lane_row rows[LANES_MAX_ROWS];
};

void lanes_draw(const struct ui *ui, struct lanes *lanes, struct rect area);

#endif
