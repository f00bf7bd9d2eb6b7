/* Lines and curves. A stroke is painted into masks one square tile at a time, so a long
 * diagonal costs only the tiles that it passes through. */
#include "platform/canvas.h"

enum {
    TILE = 48,          /* pixels */
    MAX_SEGMENTS = 256, /* that are drawn in one tile */
};

struct segment {
    struct point from, to;
};

/* The part of a stroke that shows in one tile, in pixels from the tile's corner. */
struct tile {
    int width, height;
    float half_thickness;
    unsigned count;
    struct segment segments[MAX_SEGMENTS];
};

static float distance_to(struct segment segment, float x, float y) {
    float along_x = segment.to.x - segment.from.x;
    float along_y = segment.to.y - segment.from.y;
    float dx = x - segment.from.x;
    float dy = y - segment.from.y;
    float length_squared = along_x * along_x + along_y * along_y;
    float t = length_squared > 0 ? clamp((dx * along_x + dy * along_y) / length_squared, 0, 1) : 0;
    dx -= t * along_x;
    dy -= t * along_y;
    return sqrtf(dx * dx + dy * dy);
}

static float tile_coverage(const void *shape, float x, float y) {
    const struct tile *tile = shape;
    float nearest = INFINITY;
    for (size_t i = 0; i < tile->count; i++) {
        nearest = fminf(nearest, distance_to(tile->segments[i], x, y));
    }
    return 0.5f + tile->half_thickness - nearest;
}

/* Finer steps than this would not be seen, and would only make more masks. */
static float to_eighths(float pixels) {
    return (float)nearest_pixel(pixels * 8) / 8;
}

static struct point within(const struct canvas *canvas, SDL_Rect place, struct point point) {
    point = canvas_point_to_pixels(canvas, point);
    return (struct point){to_eighths(point.x - (float)place.x),
                          to_eighths(point.y - (float)place.y)};
}

static void draw_tile(struct canvas *canvas, SDL_Rect place, const struct point *points,
                      size_t count, float half_thickness, struct color color) {
    struct tile tile; /* too large to clear each time */
    tile.width = place.w;
    tile.height = place.h;
    tile.half_thickness = half_thickness;
    tile.count = 0;
    float reach = 0.71f * TILE + half_thickness + 1; /* from the tile's centre past its corners */
    struct segment segment = {.to = within(canvas, place, points[0])};
    for (size_t i = 1; i < count && tile.count < MAX_SEGMENTS; i++) {
        segment = (struct segment){segment.to, within(canvas, place, points[i])};
        if (distance_to(segment, TILE / 2.0f, TILE / 2.0f) < reach) {
            tile.segments[tile.count++] = segment;
        }
    }
    if (tile.count > 0) {
        size_t size = offsetof(struct tile, segments) + tile.count * sizeof segment;
        SDL_Rect mask = atlas_shape(&canvas->shapes, &tile, size, place.w, place.h, tile_coverage);
        canvas_copy(canvas, canvas->shapes.texture, mask, place, color);
    }
}

void draw_polyline(struct canvas *canvas, const struct point *points, size_t count, float thickness,
                   struct color color) {
    float half_thickness = to_eighths(thickness * canvas->view.scale / 2);
    int margin = nearest_pixel(half_thickness) + 2;
    SDL_Rect bounds = {0};
    for (size_t i = 0; i < count; i++) {
        struct point at = canvas_point_to_pixels(canvas, points[i]);
        SDL_Rect around = {nearest_pixel(at.x) - margin, nearest_pixel(at.y) - margin, 2 * margin,
                           2 * margin};
        SDL_UnionRect(&bounds, &around, &bounds);
    }
    SDL_Rect seen;
    if (half_thickness <= 0 || !canvas_shows(canvas, bounds, color) ||
        !SDL_IntersectRect(&bounds, &canvas->view.clip, &seen)) {
        return;
    }
    for (int y = 0; y < seen.h; y += TILE) {
        for (int x = 0; x < seen.w; x += TILE) {
            SDL_Rect place = {seen.x + x, seen.y + y, SDL_min(TILE, seen.w - x),
                              SDL_min(TILE, seen.h - y)};
            draw_tile(canvas, place, points, count, half_thickness, color);
        }
    }
}

void draw_line(struct canvas *canvas, struct point from, struct point to, float thickness,
               struct color color) {
    if (from.x == to.x || from.y == to.y) {
        struct rect span = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x),
                            fabsf(to.y - from.y)};
        draw_rect(canvas, rect_inset(span, -thickness / 2), thickness / 2, color);
    } else {
        draw_polyline(canvas, (struct point[]){from, to}, 2, thickness, color);
    }
}
