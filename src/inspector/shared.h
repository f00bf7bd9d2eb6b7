/* What it takes to show code and the actions that it built. Lanebots' Learn screen uses it too. */
#ifndef ACT_INSPECTOR_SHARED_H
#define ACT_INSPECTOR_SHARED_H

#include "actionlist.h"

/* Colours, as 0xRRGGBBAA. */
#define INK_WELL 0x0f1422ffu
#define INK_PANEL 0x171d30ffu
#define INK_RAISED 0x242c47ffu
#define INK_EDGE 0x364267ffu

#define INK_TEXT 0xedf1fcffu
#define INK_SOFT 0xbcc5deffu
#define INK_MUTED 0x98a4c4ffu
#define INK_COMMENT 0x8a97b8ffu
#define INK_FAINT 0x7481a6ffu

#define INK_ACCENT 0x45c8f5ffu
#define INK_GOOD 0x7fe07affu
#define INK_GOLD 0xffd15cffu
#define INK_DANGER 0xff6b8bffu
#define INK_ORANGE 0xffb347ffu
#define INK_VIOLET 0xbf8cffffu

#define FADED(color, alpha) (((color) & ~0xffu) | (alpha))

/* ---- code.c: colours a line of C, and wraps it ---- */

#define LONGEST_PIECE 127

/* A token, or as much of it as is on one row. Give the first three fields, and step through:
 *
 *     for (code_piece piece = {line, .columns = 80}; act__next_piece(&piece);) { ... } */
typedef struct code_piece {
    const char *line;
    int columns;
    bool in_comment; /* it carries a comment over from one line to the next */

    char text[LONGEST_PIECE + 1];
    int at, row, column; /* the first is in the line */
    uint32_t color;
    int row_end, token_end;
} code_piece;

/* Returns false at the end of the line, and `row` is then its last. */
bool act__next_piece(code_piece *piece);

/* ---- playhead.c: the library reports no action in a timeline's body as started ---- */

/* As act_inspect, but an action in a timeline is held until the playhead reaches it, running while
 * that is within it, and then finished. */
act_info act__inspect_at_playhead(act action);

act act__director_of(act action); /* the nearest script or timeline around it; or null */
bool act__is_in_timeline(act action);

/* Stores an action and all inside it, in list order, as far as they fit. Returns how many. */
size_t act__flatten(act action, act *found, size_t capacity);

#endif
