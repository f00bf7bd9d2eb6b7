/* Drawing in tiles rather than canvas units. A point with whole numbers is the middle of a tile. */
#ifndef SCENERY_GRID_H
#define SCENERY_GRID_H

#include "game/art.h"
#include "game/rules/level.h"
#include "ui/ui.h"

#define SHADOW_DROP 0.36f /* from the middle of a tile to where a thing on it meets the floor */

struct grid {
    const struct ui *ui;
    const struct art *art;
    struct point origin; /* the middle of tile 0, 0 */
    float tile;          /* the side of a tile, in canvas units */
};

struct point point_of(struct place place);
struct point point_moved(struct point point, float dx, float dy);
struct point point_between(struct point from, struct point to, float share);

/* From tiles to canvas units. */
struct point grid_point(const struct grid *grid, struct point at);
struct rect grid_rect(const struct grid *grid, struct rect tiles);
struct rect grid_tile(const struct grid *grid, struct point at);

/* `size` is in tiles. Keep it fixed and animate `scale`, which costs no new texture. */
void grid_sprite(const struct grid *grid, int sprite, struct point at, float size,
                 struct color tint);
void grid_sprite_posed(const struct grid *grid, int sprite, struct point at, float size,
                       struct color tint, struct point scale, float degrees);

void grid_light(const struct grid *grid, struct point at, float size, struct color color);
void grid_shadow(const struct grid *grid, struct point at, float width, float strength);
void grid_line(const struct grid *grid, struct point from, struct point to, float thickness,
               struct color color);

/* The colour that joins a plate to its doors. */
struct color circuit_color(int circuit);

#endif
