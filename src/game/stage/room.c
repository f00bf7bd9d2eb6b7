/* Builds a room from a map. It starts as all roof, and each tile of floor is a hole cut in that. We
 * look down from a little to the south, so a wall shows its front wherever floor lies below it. */
#include "game/stage/stage.h"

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
#define LAMP_RISE 0.75f

static const struct color COLOR_ROOF = COLOR_HEX(0x3b4771);
static const struct color COLOR_ROOF_EDGE = COLOR_HEX(0x6577b0);
static const struct color COLOR_LAMP = COLOR_HEX(0x8fb4ff);

struct room {
    const struct grid *grid;
    const struct shift *shift;
    struct rect extent;
};

static bool is_wall(const struct room *room, struct place place, int dx, int dy) {
    return shift_tile(room->shift, (struct place){place.x + dx, place.y + dy}).kind == TILE_WALL;
}

/* It takes in every shift, so that what they have in common stays put when the shift changes. */
struct rect room_extent(const struct level *level) {
    struct point least = {INFINITY, INFINITY};
    struct point most = {0, 0};
    for (int shift = 0; shift < level->shift_count; shift++) {
        for (int y = 0; y < level->shifts[shift].height; y++) {
            for (int x = 0; x < level->shifts[shift].width; x++) {
                if (level->shifts[shift].tiles[y][x].kind != TILE_WALL) {
                    least = (struct point){fminf(least.x, (float)x), fminf(least.y, (float)y)};
                    most = (struct point){fmaxf(most.x, (float)x), fmaxf(most.y, (float)y)};
                }
            }
        }
    }
    return (struct rect){least.x - 0.5f - RIM_SIDE, least.y - 0.5f - RIM_TOP,
                         most.x - least.x + 1 + 2 * RIM_SIDE,
                         most.y - least.y + 1 + RIM_TOP + RIM_SIDE};
}

/* A number that looks random but is always the same for a tile, to choose its decoration. */
static unsigned variety(const struct room *room, struct place place) {
    unsigned mixed = (unsigned)(place.x * 7349 + place.y * 9151 + room->shift->pads[0].x * 613);
    return (mixed * mixed * 2654435761U) >> 20;
}

/* The roof is made of panels, two tiles long and laid like bricks. The rim has no fittings. */
static void paint_roof(const struct room *room, struct place place) {
    struct point at = point_of(place);
    struct rect panel = rect_around(at, 1, 1);
    struct color seam = color_mix(COLOR_ROOF, COLOR_BLACK, 0.16f);
    grid_fill(room->grid, rect_cut_top(&panel, SEAM_WIDTH), seam);
    if ((place.x + place.y) % 2 == 0) {
        grid_fill(room->grid, rect_cut_left(&panel, SEAM_WIDTH), seam);
    }
    int fitting = (int)(variety(room, place) % 8);
    bool is_inside = rect_contains(rect_inset(room->extent, 0.5f), at);
    if (fitting < 3 && is_inside && is_wall(room, place, 0, 1)) {
        grid_sprite(room->grid, SPRITE_ROOF_FAN + fitting, at, ROOF_FITTING_SIZE, COLOR_WHITE);
    }
}

/* Each hole is first painted a little too large. What the floors leave of that is the edge. */
static void paint_edge(const struct room *room, struct place place) {
    float front = is_wall(room, place, 0, -1) ? FRONT_HEIGHT : 0;
    struct rect hole = rect_around(point_moved(point_of(place), 0, -front / 2), 1, 1 + front);
    grid_fill(room->grid, rect_inset(hole, -EDGE_WIDTH), COLOR_ROOF_EDGE);
}

/* For the wall above a tile of floor. */
static int front_sprite(const struct room *room, struct place place) {
    static const int FRONTS[] = {SPRITE_WALL_PLAIN, SPRITE_WALL_VENT, SPRITE_WALL_PLAIN,
                                 SPRITE_WALL_SCREEN, SPRITE_WALL_PLAIN};
    struct place wall = {place.x, place.y - 1};
    enum tile_kind kind = shift_tile(room->shift, place).kind;
    if (kind == TILE_BEAM || kind == TILE_BLINKING_BEAM) {
        return SPRITE_WALL_PLAIN; /* an emitter goes here */
    }
    return (wall.x + wall.y) % 3 == 2 ? SPRITE_WALL_LAMP : FRONTS[variety(room, wall) % 5];
}

static void paint_floor(const struct room *room, struct place place) {
    struct point at = point_of(place);
    unsigned choice = variety(room, place) % 11;
    int slab = choice < 3 ? SPRITE_FLOOR_RIVETED : SPRITE_FLOOR_PLAIN;
    float shade = (place.x + place.y) % 2 == 0 ? 0 : 0.07f;
    grid_sprite(room->grid, choice == 3 ? SPRITE_FLOOR_GRATE : slab, at, 1,
                color_mix(COLOR_WHITE, COLOR_BLACK, shade));
    if (is_wall(room, place, 0, -1)) {
        /* A small sprite may be a pixel out, so it has dark behind it and its edge on top. */
        struct rect front = {at.x - 0.5f, at.y - 0.5f - FRONT_HEIGHT, 1, FRONT_HEIGHT};
        struct rect edge = {front.x, front.y - EDGE_WIDTH, 1, EDGE_WIDTH};
        grid_fill(room->grid, front, COLOR_PANEL);
        grid_sprite(room->grid, front_sprite(room, place), rect_center(front), 1, COLOR_WHITE);
        grid_fill(room->grid, edge, COLOR_ROOF_EDGE);
        grid_sprite(room->grid, SPRITE_SHADE_DOWN, at, 1, color_faded(COLOR_BLACK, 0.6f));
    }
    if (is_wall(room, place, -1, 0)) {
        grid_sprite(room->grid, SPRITE_SHADE_RIGHT, at, 1, color_faded(COLOR_BLACK, 0.5f));
    }
}

static void paint_light(const struct room *room, struct place place) {
    struct point at = point_of(place);
    struct tile tile = shift_tile(room->shift, place);
    if (tile.kind == TILE_PAD) {
        grid_light(room->grid, at, PAD_LIGHT_SIZE, color_faded(COLOR_LANES[tile.group], 0.22f));
    } else if (tile.kind == TILE_BEAM) {
        grid_light(room->grid, at, LIGHT_POOL_SIZE, color_faded(COLOR_DANGER, 0.13f));
    }
    if (is_wall(room, place, 0, -1) && front_sprite(room, place) == SPRITE_WALL_LAMP) {
        grid_light(room->grid, at, LIGHT_POOL_SIZE, color_faded(COLOR_LAMP, 0.17f));
        grid_light(room->grid, point_moved(at, 0, -LAMP_RISE), 1, color_faded(COLOR_LAMP, 0.4f));
    }
}

/* Each wall, or else each tile that is not one. */
static void paint_each(const struct room *room, bool walls,
                       void (*paint)(const struct room *room, struct place place)) {
    for (struct place place = {0, 0}; place.y < room->shift->height; place.y++) {
        for (place.x = 0; place.x < room->shift->width; place.x++) {
            if (is_wall(room, place, 0, 0) == walls) {
                paint(room, place);
            }
        }
    }
}

void room_draw(const struct grid *grid, const struct shift *shift, struct rect extent) {
    struct canvas *canvas = grid->ui->canvas;
    struct room room = {grid, shift, extent};
    struct rect area = grid_rect(grid, extent);
    float radius = RIM_SIDE * grid->tile;
    draw_rect(canvas, area, radius, COLOR_ROOF);
    draw_push_clip(canvas, area);
    paint_each(&room, true, paint_roof);
    paint_each(&room, false, paint_edge);
    paint_each(&room, false, paint_floor);
    paint_each(&room, false, paint_light);
    draw_pop(canvas);
    draw_outline(canvas, area, radius, OUTLINE_WIDTH * grid->tile,
                 color_mix(COLOR_ROOF, COLOR_BLACK, 0.3f));
}
