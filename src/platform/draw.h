/* Drawing shapes, text and sprites on the canvas.
 *
 * The canvas is measured in units. It is at least 1280 by 720 of them and fills the window: where
 * the window is not 16:9, one side has more units. A window that is taller than it is wide is
 * narrow, and has at least 432 by 768. A small window, such as a phone's, is not scaled down but
 * gets fewer units, one to a point, so that text stays readable and a finger can hit things: down
 * to 360 by 640 upright, or 640 by 320 sideways. Shapes, text and sprites are all rasterised at the
 * window's true pixel size, with smooth edges. */
#ifndef PLATFORM_DRAW_H
#define PLATFORM_DRAW_H

#include "platform/geometry.h"
#include "platform/problem.h"

#include <stddef.h>

enum {
    CANVAS_MIN_WIDTH = 1280,
    CANVAS_MIN_HEIGHT = 720,
    NARROW_MIN_WIDTH = 360,
    NARROW_MIN_HEIGHT = 640,
    SHORT_MIN_WIDTH = 640,
    SHORT_MIN_HEIGHT = 320,
};

struct canvas;

/* The whole canvas; x and y are 0. It changes when the window is resized. */
struct rect canvas_bounds(const struct canvas *canvas);
/* How many textures have ever been made. A steady frame adds none. */
size_t canvas_textures_made(const struct canvas *canvas);
/* Carries out the drawing asked for so far, so that its cost can be measured. */
void canvas_flush(struct canvas *canvas);

void draw_clear(struct canvas *canvas, struct color color);
/* A translucent colour over much of the canvas. Without a GPU it is far cheaper than draw_rect. */
void draw_wash(struct canvas *canvas, struct rect rect, struct color color);

/* A `radius` rounds the corners, and may be 0. Outlines lie inside their shape. */
void draw_rect(struct canvas *canvas, struct rect rect, float radius, struct color color);
void draw_outline(struct canvas *canvas, struct rect rect, float radius, float thickness,
                  struct color color);
void draw_dashed_outline(struct canvas *canvas, struct rect rect, float radius, float thickness,
                         struct color color);
void draw_circle(struct canvas *canvas, struct point center, float radius, struct color color);
void draw_ring(struct canvas *canvas, struct point center, float radius, float thickness,
               struct color color);

/* Strokes have round ends. */
void draw_line(struct canvas *canvas, struct point from, struct point to, float thickness,
               struct color color);
void draw_polyline(struct canvas *canvas, const struct point *points, size_t count, float thickness,
                   struct color color);

/* A rounded rectangle whose edge fades out over `blur` units to either side of it. In black it is
 * a shadow, and in a bright colour a halo. */
void draw_shadow(struct canvas *canvas, struct rect rect, float radius, float blur,
                 struct color color);
/* A round light, strongest at its centre and gone at `radius`. It adds to what is beneath. */
void draw_glow(struct canvas *canvas, struct point center, float radius, struct color color);

/* Many small squares of one colour, centred on the points: the cheapest way to draw a crowd. */
void draw_dots(struct canvas *canvas, const struct point *centers, size_t count, float size,
               struct color color);

/* Each push applies to all that is drawn until its draw_pop. They nest, up to 63 deep. */

/* Moves and fades. */
void draw_push(struct canvas *canvas, float dx, float dy, float opacity);
/* Grows or shrinks about `pivot`. Text and sprites are stretched rather than rasterised again, so
 * it is cheap to animate, and sharpest at 1. */
void draw_push_scale(struct canvas *canvas, struct point pivot, float scale);
/* Hides whatever falls outside `rect`. */
void draw_push_clip(struct canvas *canvas, struct rect rect);
void draw_pop(struct canvas *canvas);

/* Where `rect` would show on the canvas, after all the pushes so far. It has no size if it is
 * clipped away or faded out. */
struct rect canvas_visible_part(const struct canvas *canvas, struct rect rect);

/* The backdrop is one opaque picture that is kept from frame to frame, for scenery that is costly
 * to draw. It is stale when `version`, the size of `area` or the window has changed:
 *
 *     if (draw_begin_backdrop(canvas, area, version)) {
 *         ...cover the area...
 *     }
 *     draw_end_backdrop(canvas);
 */
bool draw_begin_backdrop(struct canvas *canvas, struct rect area, unsigned version);
void draw_end_backdrop(struct canvas *canvas);

/* ---- Text, in UTF-8. Words are rasterised once and kept. Digits are kept one by one, so a
 * changing number costs nothing; in FONT_MONO it does not jitter either. ---- */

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

/* ---- Sprites: SVG files, rasterised at the size at which they are shown ---- */

/* The canvas owns the sprite. NULL if the file is missing or no SVG. */
struct sprite *sprite_load(struct canvas *canvas, const char *path, struct problem *problem);

/* Fits the sprite into `box`, keeping its shape. Its colours are multiplied by `tint`, so white
 * art takes the tint's colour, and a white tint changes nothing. A NULL sprite draws nothing.
 *
 * Each new size of box makes a texture, so animate `scale` rather than the box. */
void draw_sprite(struct canvas *canvas, struct sprite *sprite, struct rect box, struct color tint);
/* The same, then stretched by `scale` and turned clockwise, both about the centre of the box. */
void draw_sprite_posed(struct canvas *canvas, struct sprite *sprite, struct rect box,
                       struct color tint, struct point scale, float degrees);

#endif
