/* Points, rectangles and colours. All are floats, so that actions can tween them in place. */
#ifndef PLATFORM_GEOMETRY_H
#define PLATFORM_GEOMETRY_H

#include <math.h>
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

static inline float clamp(float value, float lowest, float highest) {
    return fmaxf(lowest, fminf(value, highest));
}

/* The colour with its alpha multiplied by `opacity`. */
static inline struct color color_faded(struct color color, float opacity) {
    color.alpha *= opacity;
    return color;
}

/* `from` when `amount` is 0, `to` when it is 1. */
static inline struct color color_mix(struct color from, struct color to, float amount) {
    from.red += (to.red - from.red) * amount;
    from.green += (to.green - from.green) * amount;
    from.blue += (to.blue - from.blue) * amount;
    from.alpha += (to.alpha - from.alpha) * amount;
    return from;
}

static inline bool rect_contains(struct rect rect, struct point point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline struct point rect_center(struct rect rect) {
    return (struct point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline struct rect rect_around(struct point center, float width, float height) {
    return (struct rect){center.x - width / 2, center.y - height / 2, width, height};
}

/* Smaller by `margin` on every side; a negative margin grows it. */
static inline struct rect rect_inset(struct rect rect, float margin) {
    return rect_around(rect_center(rect), rect.width - 2 * margin, rect.height - 2 * margin);
}

static inline struct rect rect_moved(struct rect rect, float dx, float dy) {
    return (struct rect){rect.x + dx, rect.y + dy, rect.width, rect.height};
}

/* What the two share. Its width or height is 0 if that is nothing. */
static inline struct rect rect_overlap(struct rect first, struct rect second) {
    float left = fmaxf(first.x, second.x);
    float top = fmaxf(first.y, second.y);
    float right = fminf(first.x + first.width, second.x + second.width);
    float bottom = fminf(first.y + first.height, second.y + second.height);
    return (struct rect){left, top, fmaxf(0, right - left), fmaxf(0, bottom - top)};
}

/* For layout: each slices a strip off one side of `*area`, which shrinks, and returns the strip. */
static inline struct rect rect_cut_left(struct rect *area, float width) {
    struct rect strip = {area->x, area->y, width, area->height};
    area->x += width;
    area->width -= width;
    return strip;
}

static inline struct rect rect_cut_right(struct rect *area, float width) {
    area->width -= width;
    return (struct rect){area->x + area->width, area->y, width, area->height};
}

static inline struct rect rect_cut_top(struct rect *area, float height) {
    struct rect strip = {area->x, area->y, area->width, height};
    area->y += height;
    area->height -= height;
    return strip;
}

static inline struct rect rect_cut_bottom(struct rect *area, float height) {
    area->height -= height;
    return (struct rect){area->x, area->y + area->height, area->width, height};
}

#endif
