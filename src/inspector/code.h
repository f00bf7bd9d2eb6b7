/* Colours a line of C and wraps it, for whoever draws code. */
#ifndef ACT_INSPECTOR_CODE_H
#define ACT_INSPECTOR_CODE_H

#include <stdbool.h>
#include <stdint.h>

/* A token, or as much of it as is on one row. */
typedef struct code_piece {
    char text[128];
    int at; /* in the line */
    int row, column;
    uint32_t color; /* 0xRRGGBBAA */
} code_piece;

typedef void (*code_piece_fn)(const code_piece *piece, void *user);

/* Hands each piece to `draw`, unless that is NULL, and returns how many rows the line takes.
 * `*in_comment` carries a comment over from one line to the next. */
int act__lay_out_code(const char *line, int columns, bool *in_comment, code_piece_fn draw,
                      void *user);

#endif
