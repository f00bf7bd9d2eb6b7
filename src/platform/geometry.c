/* Arithmetic on points, rectangles and colours. */
#include "platform/geometry.h"

#include <math.h>

float clamp(float value, float lowest, float highest) {
    return fmaxf(lowest, fminf(value, highest));
}

static float mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

struct color color_faded(struct color color, float opacity) {
    color.alpha *= opacity;
    return color;
}

struct color color_mix(struct color from, struct color to, float amount) {
    return (struct color){mix(from.red, to.red, amount), mix(from.green, to.green, amount),
                          mix(from.blue, to.blue, amount), mix(from.alpha, to.alpha, amount)};
}

bool rect_contains(struct rect rect, struct point point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

struct point rect_center(struct rect rect) {
    return (struct point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

struct rect rect_around(struct point center, float width, float height) {
    return (struct rect){center.x - width / 2, center.y - height / 2, width, height};
}

struct rect rect_inset(struct rect rect, float margin) {
    return rect_around(rect_center(rect), rect.width - 2 * margin, rect.height - 2 * margin);
}

struct rect rect_moved(struct rect rect, float dx, float dy) {
    return (struct rect){rect.x + dx, rect.y + dy, rect.width, rect.height};
}

struct rect rect_overlap(struct rect first, struct rect second) {
    float left = fmaxf(first.x, second.x);
    float top = fmaxf(first.y, second.y);
    float right = fminf(first.x + first.width, second.x + second.width);
    float bottom = fminf(first.y + first.height, second.y + second.height);
    return (struct rect){left, top, fmaxf(0, right - left), fmaxf(0, bottom - top)};
}

struct rect rect_cut_left(struct rect *area, float width) {
    struct rect strip = {area->x, area->y, width, area->height};
    area->x += width;
    area->width -= width;
    return strip;
}

struct rect rect_cut_right(struct rect *area, float width) {
    area->width -= width;
    return (struct rect){area->x + area->width, area->y, width, area->height};
}

struct rect rect_cut_top(struct rect *area, float height) {
    struct rect strip = {area->x, area->y, area->width, height};
    area->y += height;
    area->height -= height;
    return strip;
}

struct rect rect_cut_bottom(struct rect *area, float height) {
    area->height -= height;
    return (struct rect){area->x, area->y + area->height, area->width, height};
}
