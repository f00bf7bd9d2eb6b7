/* What the panel is showing, for a test that cannot include its header beside the game's. */
#ifndef TESTS_PEEK_H
#define TESTS_PEEK_H

#include "actionlist_inspector.h"

struct peek {
    int rows;
    const char *file; /* in the source pane */
    int line;
    bool is_tunable;   /* the selected row */
    const void *value; /* that it moves */
    char edited_line[256];
};
struct peek peek(act_inspector *inspector);

/* Of no width if nothing on screen has a name that begins so. */
act_rect peek_at_mark(const act_inspector *inspector, const char *name);

#endif
