/* Drawing shapes on the canvas.
 *
 * The canvas is measured in units. It is at least 1280 by 720 of them and fills the window: where
 * the window is not 16:9, one side has more units. A window that is taller than it is wide is
 * narrow, and has at least 432 by 768. A small window, such as a phone's, is not scaled down but
 * gets fewer units, one to a point, so that text stays readable and a finger can hit things: down
 * to 360 by 640 upright, or 640 by 320 sideways. Shapes, text and
 * sprites are all rasterised at the window's true pixel size, with smooth edges. */
#ifndef PLATFORM_DRAW_H
#define PLATFORM_DRAW_H

#include "platform/geometry.h"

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
/* A round light, strongest at its centre and gone at `radius`. */
void draw_glow(struct canvas *canvas, struct point center, float radius, struct color color);

/* Many small squares of one colour, centred on the points: the cheapest way to draw a crowd. */
void draw_dots(struct canvas *canvas, const struct point *centers, size_t count, float size,
               struct color color);

/* Each push applies to all that is drawn until its draw_pop. They nest, up to 32 deep. */

/* Moves and fades. */
void draw_push(struct canvas *canvas, float dx, float dy, float opacity);
/* Grows or shrinks about `pivot`. Text and sprites are stretched rather than rasterised again, so
 * it is cheap to animate, and sharpest at 1. */
void draw_push_scale(struct canvas *canvas, struct point pivot, float scale);
/* Hides whatever falls outside `rect`. */
void draw_push_clip(struct canvas *canvas, struct rect rect);
/* Adds colours to what is beneath them, as light does. */
void draw_push_additive(struct canvas *canvas);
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

#endif
