/* Builds a room from a map. We look down on it from a little to the south, so a wall shows its
 * front wherever there is floor below it, and walls that touch share one roof. */
#include "game/stage/parts.h"

#include <math.h>

/* In tiles. */
#define FRONT_HEIGHT 0.4375f /* the shape of the wall sprites */
#define RIM_TOP 0.72f
#define RIM_SIDE 0.3f
#define EDGE_WIDTH 0.04f
#define SEAM_WIDTH 0.025f
#define OUTLINE_WIDTH 0.07f
#define ROOF_FITTING_SIZE 0.86f
#define PAD_LIGHT_SIZE 3.0f
#define LIGHT_POOL_SIZE 2.6f
#define LAMP_DROP 0.25f
#define LAMP_POOL_DROP 0.95f

static const struct color COLOR_ROOF = COLOR_HEX(0x3b4771);
static const struct color COLOR_ROOF_EDGE = COLOR_HEX(0x6577b0);
static const struct color COLOR_LAMP = COLOR_HEX(0x8fb4ff);

typedef void (*tile_painter)(const struct grid *grid, const struct shift *shift,
                             struct place place);

static bool is_wall(const struct shift *shift, struct place place, int dx, int dy) {
    return shift_tile(shift, (struct place){place.x + dx, place.y + dy}).kind == TILE_WALL;
}

/* A number that looks random but is always the same for a tile, to choose its decoration. */
static unsigned variety(const struct shift *shift, struct place place) {
    unsigned mixed = (unsigned)(place.x * 7349 + place.y * 9151 + shift->pads[0].x * 613);
    return (mixed * mixed * 2654435761U) >> 20;
}

struct rect room_extent(const struct shift *shift) {
    struct point least = {INFINITY, INFINITY};
    struct point most = {0, 0};
    for (int y = 0; y < shift->height; y++) {
        for (int x = 0; x < shift->width; x++) {
            if (shift->tiles[y][x].kind != TILE_WALL) {
                least = (struct point){fminf(least.x, (float)x), fminf(least.y, (float)y)};
                most = (struct point){fmaxf(most.x, (float)x), fmaxf(most.y, (float)y)};
            }
        }
    }
    return (struct rect){least.x - 0.5f - RIM_SIDE, least.y - 0.5f - RIM_TOP,
                         most.x - least.x + 1 + 2 * RIM_SIDE,
                         most.y - least.y + 1 + RIM_TOP + RIM_SIDE};
}

static void paint_floor(const struct grid *grid, const struct shift *shift, struct place place) {
    if (is_wall(shift, place, 0, 0)) {
        return;
    }
    struct point at = point_of(place);
    unsigned choice = variety(shift, place) % 11;
    int slab = choice < 3 ? SPRITE_FLOOR_RIVETED : SPRITE_FLOOR_PLAIN;
    float shade = (place.x + place.y) % 2 == 0 ? 0 : 0.07f;
    grid_sprite(grid, choice == 3 ? SPRITE_FLOOR_GRATE : slab, at, 1,
                color_mix(COLOR_WHITE, COLOR_BLACK, shade));
    if (is_wall(shift, place, 0, -1)) {
        grid_sprite(grid, SPRITE_SHADE_DOWN, at, 1, color_faded(COLOR_BLACK, 0.6f));
    }
    if (is_wall(shift, place, -1, 0)) {
        grid_sprite(grid, SPRITE_SHADE_RIGHT, at, 1, color_faded(COLOR_BLACK, 0.5f));
    }
}

static bool shows_front(const struct shift *shift, struct place place, int dx) {
    return is_wall(shift, place, dx, 0) && !is_wall(shift, place, dx, 1);
}

static int front_sprite(const struct shift *shift, struct place place) {
    static const int FRONTS[] = {SPRITE_WALL_PLAIN, SPRITE_WALL_VENT, SPRITE_WALL_PLAIN,
                                 SPRITE_WALL_SCREEN, SPRITE_WALL_PLAIN};
    enum tile_kind below = shift_tile(shift, (struct place){place.x, place.y + 1}).kind;
    if (below == TILE_BEAM || below == TILE_BLINKING_BEAM) {
        return SPRITE_WALL_PLAIN; /* an emitter goes here */
    }
    return (place.x + place.y) % 3 == 2 ? SPRITE_WALL_LAMP : FRONTS[variety(shift, place) % 5];
}

static void paint_front(const struct grid *grid, const struct shift *shift, struct place place) {
    if (shows_front(shift, place, 0)) {
        struct point at = point_moved(point_of(place), 0, 0.5f - FRONT_HEIGHT / 2);
        grid_sprite(grid, front_sprite(shift, place), at, 1, COLOR_WHITE);
    }
}

static void paint_edge(const struct grid *grid, struct rect tiles) {
    draw_rect(grid->ui->canvas, grid_rect(grid, tiles), 0, COLOR_ROOF_EDGE);
}

/* A side of a roof is bare along floor, and along the front of the wall next to it. */
static void paint_side_edge(const struct grid *grid, const struct shift *shift, struct place place,
                            struct rect roof, int dx) {
    struct rect edge =
        dx < 0 ? rect_cut_left(&roof, EDGE_WIDTH) : rect_cut_right(&roof, EDGE_WIDTH);
    struct rect corner = {edge.x, edge.y, EDGE_WIDTH, EDGE_WIDTH};
    if (!is_wall(shift, place, dx, 0)) {
        paint_edge(grid, edge);
    } else if (shows_front(shift, place, dx) && !shows_front(shift, place, 0)) {
        paint_edge(grid, rect_cut_bottom(&edge, FRONT_HEIGHT + EDGE_WIDTH));
    }
    if (!is_wall(shift, place, dx, -1)) {
        paint_edge(grid, corner);
    }
}

/* The roof is made of panels, two tiles long and laid like bricks. */
static void paint_seams(const struct grid *grid, const struct shift *shift, struct place place) {
    struct rect panel = rect_around(point_of(place), 1, 1);
    struct color seam = color_mix(COLOR_ROOF, COLOR_BLACK, 0.16f);
    if (is_wall(shift, place, 0, 0) && is_wall(shift, place, 0, -1) && place.y > 0) {
        struct rect across = {panel.x, panel.y, 1, SEAM_WIDTH};
        draw_rect(grid->ui->canvas, grid_rect(grid, across), 0, seam);
    }
    if (is_wall(shift, place, 0, 0) && (place.x + place.y) % 2 == 0 && place.x > 0) {
        draw_rect(grid->ui->canvas, grid_rect(grid, rect_cut_left(&panel, SEAM_WIDTH)), 0, seam);
    }
}

static void paint_roof(const struct grid *grid, const struct shift *shift, struct place place) {
    if (!is_wall(shift, place, 0, 0)) {
        return;
    }
    struct rect roof = rect_around(point_of(place), 1, 1);
    struct rect within_rim = rect_overlap(roof, room_extent(shift));
    unsigned choice = variety(shift, place) % 8;
    if (shows_front(shift, place, 0)) {
        roof.height -= FRONT_HEIGHT;
        paint_edge(grid, (struct rect){roof.x, roof.y + roof.height - EDGE_WIDTH, 1, EDGE_WIDTH});
    } else if (choice < 3 && within_rim.width * within_rim.height > 0.99f) {
        grid_sprite(grid, SPRITE_ROOF_FAN + (int)choice, point_of(place), ROOF_FITTING_SIZE,
                    COLOR_WHITE);
    }
    if (!is_wall(shift, place, 0, -1)) {
        paint_edge(grid, (struct rect){roof.x, roof.y, 1, EDGE_WIDTH});
    }
    paint_side_edge(grid, shift, place, roof, -1);
    paint_side_edge(grid, shift, place, roof, 1);
}

static void paint_light(const struct grid *grid, const struct shift *shift, struct place place) {
    struct point at = point_of(place);
    struct tile tile = shift_tile(shift, place);
    if (tile.kind == TILE_PAD) {
        grid_light(grid, at, PAD_LIGHT_SIZE, color_faded(COLOR_LANES[tile.group], 0.22f));
    } else if (tile.kind == TILE_BEAM) {
        grid_light(grid, at, LIGHT_POOL_SIZE, color_faded(COLOR_DANGER, 0.13f));
    } else if (shows_front(shift, place, 0) && front_sprite(shift, place) == SPRITE_WALL_LAMP) {
        grid_light(grid, point_moved(at, 0, LAMP_POOL_DROP), LIGHT_POOL_SIZE,
                   color_faded(COLOR_LAMP, 0.17f));
        grid_light(grid, point_moved(at, 0, LAMP_DROP), 1, color_faded(COLOR_LAMP, 0.4f));
    }
}

/* The ring of wall just outside the map is painted too, since a map need not have its own. */
static void paint_tiles(const struct grid *grid, const struct shift *shift, tile_painter paint) {
    for (int y = -1; y <= shift->height; y++) {
        for (int x = -1; x <= shift->width; x++) {
            paint(grid, shift, (struct place){x, y});
        }
    }
}

void room_draw(const struct grid *grid, const struct shift *shift, struct rect extent) {
    struct canvas *canvas = grid->ui->canvas;
    struct rect room = grid_rect(grid, extent);
    float radius = RIM_SIDE * grid->tile;
    draw_rect(canvas, room, radius, COLOR_ROOF);
    draw_push_clip(canvas, room);
    paint_tiles(grid, shift, paint_seams);
    paint_tiles(grid, shift, paint_floor);
    paint_tiles(grid, shift, paint_front);
    paint_tiles(grid, shift, paint_roof);
    paint_tiles(grid, shift, paint_light);
    draw_pop(canvas);
    draw_outline(canvas, room, radius, OUTLINE_WIDTH * grid->tile,
                 color_mix(COLOR_ROOF, COLOR_BLACK, 0.3f));
}
