/* Draws a room tile by tile, with only what tells one level from another. */
#include "game/screens/level_screen.h"

#include "game/scenery/grid.h"

#include <math.h>

static void draw_map_tile(const struct grid *grid, struct tile tile, struct point at) {
    struct canvas *canvas = grid->ui->canvas;
    struct rect square = grid_rect(grid, rect_around(at, 1, 1));
    if (tile.kind != TILE_WALL) {
        draw_rect(canvas, square, 0, COLOR_WELL);
    }
    if (tile.kind == TILE_PAD) {
        grid_sprite(grid, SPRITE_BADGE + tile.group, at, 0.7f, COLOR_LANES[tile.group]);
    } else if (tile.kind == TILE_CRATE) {
        grid_sprite(grid, SPRITE_CRATE, at, 1, COLOR_WHITE);
    } else if (tile.kind == TILE_BEAM || tile.kind == TILE_BLINKING_BEAM) {
        grid_sprite(grid, tile.upright ? SPRITE_BEAM_UPRIGHT : SPRITE_BEAM_LEVEL, at, 1,
                    COLOR_WHITE);
    } else if (tile.kind == TILE_DOOR || tile.kind == TILE_PLATE) {
        grid_sprite(grid, tile.kind == TILE_DOOR ? SPRITE_DOOR : SPRITE_PLATE_TOP, at, 1,
                    circuit_color(tile.group));
    }
}

void map_draw(const struct ui *ui, const struct art *art, const struct shift *shift,
              struct rect area) {
    struct point size = {(float)shift->width, (float)shift->height};
    float tile = floorf(fminf(area.width / size.x, area.height / size.y));
    struct point origin =
        point_moved(rect_center(area), (1 - size.x) * tile / 2, (1 - size.y) * tile / 2);
    struct grid grid = {ui, art, origin, tile};

    struct rect walls = rect_around(rect_center(area), size.x * tile, size.y * tile);
    draw_rect(ui->canvas, rect_inset(walls, tile / 3), 6, COLOR_EDGE);
    for (struct place place = {0, 0}; place.y < shift->height; place.y++) {
        for (place.x = 0; place.x < shift->width; place.x++) {
            draw_map_tile(&grid, shift_tile(shift, place), point_of(place));
        }
    }
    for (int lane = 0; lane < shift->robot_count; lane++) {
        grid_sprite(&grid, SPRITE_ROBOT + lane, point_of(shift->homes[lane]), 1.3f, COLOR_WHITE);
    }
    for (int drone = 0; drone < shift->drone_count; drone++) {
        grid_sprite(&grid, SPRITE_DRONE, point_of(shift_drone_place(shift, drone, 0)), 1.1f,
                    COLOR_WHITE);
    }
}
