/* Draws in tiles. */
#include "game/scenery/scenery.h"

#include <math.h>

#define LARGEST_TILE 96.0f
#define SHADOW_FLATNESS 0.42f
#define BEACON_SIZE 0.44f
#define BEACON_SIGN_SIZE 0.24f

struct point point_of(struct place place) {
    return (struct point){(float)place.x, (float)place.y};
}

struct point point_moved(struct point point, float dx, float dy) {
    return (struct point){point.x + dx, point.y + dy};
}

struct point point_between(struct point from, struct point to, float share) {
    return point_moved(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

struct grid grid_fit(const struct ui *ui, struct rect tiles, struct rect area) {
    float fit = fminf(area.width / tiles.width, area.height / tiles.height);
    float tile = floorf(fminf(fit, LARGEST_TILE));
    struct point middle = rect_center(tiles);
    struct point origin = point_moved(rect_center(area), -middle.x * tile, -middle.y * tile);
    return (struct grid){ui, {roundf(origin.x), roundf(origin.y)}, tile};
}

struct point grid_point(const struct grid *grid, struct point at) {
    return point_moved(grid->origin, at.x * grid->tile, at.y * grid->tile);
}

struct rect grid_rect(const struct grid *grid, struct rect tiles) {
    struct point corner = grid_point(grid, (struct point){tiles.x, tiles.y});
    return (struct rect){corner.x, corner.y, tiles.width * grid->tile, tiles.height * grid->tile};
}

struct rect grid_tile(const struct grid *grid, struct point at) {
    return grid_rect(grid, rect_around(at, 1, 1));
}

void grid_sprite_posed(const struct grid *grid, int sprite, struct point at, float size,
                       struct color tint, struct point scale, float degrees) {
    struct rect box = rect_around(grid_point(grid, at), size * grid->tile, size * grid->tile);
    draw_sprite_posed(grid->ui->canvas, grid->ui->pictures[sprite], box, tint, scale, degrees);
}

void grid_sprite(const struct grid *grid, int sprite, struct point at, float size,
                 struct color tint) {
    grid_sprite_posed(grid, sprite, at, size, tint, (struct point){1, 1}, 0);
}

void grid_fill(const struct grid *grid, struct rect tiles, struct color color) {
    draw_rect(grid->ui->canvas, grid_rect(grid, tiles), 0, color);
}

void grid_light(const struct grid *grid, struct point at, float size, struct color color) {
    draw_glow(grid->ui->canvas, grid_point(grid, at), size * grid->tile / 2, color);
}

void grid_shadow(const struct grid *grid, struct point at, float width, float strength) {
    struct point scale = {width, width * SHADOW_FLATNESS};
    grid_sprite_posed(grid, SPRITE_GLOW, at, 1, color_faded(COLOR_BLACK, strength), scale, 0);
}

void grid_beacon(const struct grid *grid, enum event_color color, struct point at, float flash) {
    if (color != EVENT_NONE) {
        grid_sprite(grid, SPRITE_BEACON, at, BEACON_SIZE, COLOR_WHITE);
        grid_sprite(grid, (int)SIGNS[color].icon, at, BEACON_SIGN_SIZE, SIGNS[color].tint);
        grid_light(grid, at, 1, color_faded(SIGNS[color].tint, flash));
    }
}
