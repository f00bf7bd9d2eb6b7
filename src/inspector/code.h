/* Colours a line of C and wraps it, for whoever draws code. */
#ifndef ACT_INSPECTOR_CODE_H
#define ACT_INSPECTOR_CODE_H

#include <stdbool.h>
#include <stdint.h>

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
    uint32_t color;      /* 0xRRGGBBAA */
    int row_end, token_end;
} code_piece;

/* Returns false at the end of the line, and `row` is then its last. */
bool act__next_piece(code_piece *piece);

#endif
