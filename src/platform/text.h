/* Measuring and drawing UTF-8 text. Words are rasterised once and kept. Digits are kept one by
 * one, so a changing number costs nothing; in FONT_MONO it does not jitter either. */
#ifndef PLATFORM_TEXT_H
#define PLATFORM_TEXT_H

#include "platform/geometry.h"

struct canvas;

enum font {
    FONT_REGULAR,
    FONT_BOLD,
    FONT_MONO,
    FONT_COUNT,
};

enum text_align {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT,
};

struct text_style {
    enum font font;
    float size; /* in canvas units, like a CSS font size; to animate it, use draw_push_scale */
    struct color color;
    enum text_align align;
};

float text_width(struct canvas *canvas, const char *text, struct text_style style);
/* The distance from one line of a paragraph to the next. */
float text_line_height(struct text_style style);
/* How tall draw_paragraph would make the text. */
float paragraph_height(struct canvas *canvas, const char *text, float width,
                       struct text_style style);

/* One line. `at.x` is its left end, middle or right end, as the style is aligned, and `at.y` is
 * half way up its capital letters. Returns its width. */
float draw_text(struct canvas *canvas, const char *text, struct point at, struct text_style style);
/* One line, aligned across `box` and centred in its height. If it is too long it ends in an
 * ellipsis. Returns its width. */
float draw_text_in(struct canvas *canvas, const char *text, struct rect box,
                   struct text_style style);
/* Lines from the top of `box` down, broken at spaces and at '\n'. If they do not all fit, the last
 * that does ends in an ellipsis; a box of height 0 has no bottom. Returns the height used. */
float draw_paragraph(struct canvas *canvas, const char *text, struct rect box,
                     struct text_style style);

#endif
