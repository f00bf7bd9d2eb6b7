/* Points, rectangles and colours. All are floats, so that actions can tween them in place. */
#ifndef PLATFORM_GEOMETRY_H
#define PLATFORM_GEOMETRY_H

#include <stdbool.h>

struct point {
    float x, y;
};

struct rect {
    float x, y, width, height;
};

/* Each part runs from 0 to 1. */
struct color {
    float red, green, blue, alpha;
};

/* The initialiser of an opaque colour: `static const struct color sky = COLOR_HEX(0x4cc9f0);` */
#define COLOR_HEX(hex)                                                             \
    {                                                                              \
        (float)((hex) >> 16 & 0xff) / 255.0f, (float)((hex) >> 8 & 0xff) / 255.0f, \
            (float)((hex) >> 0 & 0xff) / 255.0f, 1.0f                              \
    }

/* The colour with its alpha multiplied by `opacity`. */
struct color color_faded(struct color color, float opacity);
/* `from` when `amount` is 0, `to` when it is 1. */
struct color color_mix(struct color from, struct color to, float amount);

bool rect_contains(struct rect rect, struct point point);
struct point rect_center(struct rect rect);
struct rect rect_around(struct point center, float width, float height);
/* Smaller by `margin` on every side; a negative margin grows it. */
struct rect rect_inset(struct rect rect, float margin);
struct rect rect_moved(struct rect rect, float dx, float dy);
/* What the two share. Its width or height is 0 if that is nothing. */
struct rect rect_overlap(struct rect first, struct rect second);

/* For layout: each slices a strip off one side of `*area`, which shrinks, and returns the strip. */
struct rect rect_cut_left(struct rect *area, float width);
struct rect rect_cut_right(struct rect *area, float width);
struct rect rect_cut_top(struct rect *area, float height);
struct rect rect_cut_bottom(struct rect *area, float height);

float clamp(float value, float lowest, float highest);

#endif
