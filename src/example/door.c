/* A door is open in each beat that begins with a robot on a plate of its circuit. */
#include "example/run.h"

#include <math.h>

#define SLIDE_SECONDS 0.2

/* In tiles. */
#define DOOR_TRAVEL 0.3f
#define DOOR_DOTS_RISE 0.18f
#define PLATE_TRAVEL 0.05f
#define PLATE_DOTS_RISE 0.04f
#define PLATE_LIGHT_SIZE 2.0f
#define DOT_PITCH 0.115f
#define DOT_SIZE 0.105f

struct door {
    struct thing thing;
    float openness;
};

static bool is_plate_pressed(const struct door *door) {
    const struct run *run = door->thing.run;
    for (int lane = 0; lane < run->shift->robot_count; lane++) {
        struct tile tile = shift_tile(run->shift, run->robots[lane]->thing.place);
        if (tile.kind == TILE_PLATE && tile.group == door->thing.tile.group) {
            return true;
        }
    }
    return false;
}

static act slide(act_world *world, struct door *door, float to) {
    return act_ease(act_tween_to(world, &door->openness, to, SLIDE_SECONDS), ACT_EASE_OUT_CUBIC);
}

static void live(act self, void *user) {
    struct door *door = user;
    ACT_SCRIPT(self) {
        door->thing.hazard = HAZARD_DOOR;
        for (;;) {
            do {
                ACT_AWAIT(self, thing_wait_for_beat(&door->thing));
            } while (!is_plate_pressed(door));
            door->thing.hazard = HAZARD_NONE;
            sparks_sound(door->thing.run->sparks, SOUND_DOOR);
            ACT_AWAIT(self, slide(self.world, door, 1));

            do {
                ACT_AWAIT(self, thing_wait_for_beat(&door->thing));
            } while (is_plate_pressed(door));
            door->thing.hazard = HAZARD_DOOR;
            ACT_AWAIT(self, slide(self.world, door, 0));
        }
    }
}

/* A plate and its doors share a count of dots, so that colour is not the only link. */
static void draw_circuit_dots(const struct grid *grid, struct point at, int circuit) {
    for (int dot = 0; dot <= circuit; dot++) {
        float across = DOT_PITCH * ((float)dot - (float)circuit / 2);
        grid_sprite(grid, SPRITE_DOT, point_moved(at, across, 0), DOT_SIZE, COLOR_GROUND);
    }
}

static void draw_sill(const struct thing *thing, const struct view *view) {
    const struct door *door = (const struct door *)thing;
    struct color color = COLOR_CIRCUITS[door->thing.tile.group];
    grid_sprite(&view->grid, SPRITE_DOOR_SILL, door->thing.at, 1, color);
    grid_light(&view->grid, door->thing.at, FLOOR_LIGHT_SIZE,
               color_faded(color, 0.35f * door->openness));
}

/* It is a block that sinks into the floor. */
static void draw_block(const struct thing *thing, const struct view *view) {
    const struct door *door = (const struct door *)thing;
    const struct grid *grid = &view->grid;
    int circuit = door->thing.tile.group;
    struct point sunk = point_moved(door->thing.at, 0, DOOR_TRAVEL * door->openness - BLOCK_RISE);
    struct rect above_floor = rect_around(door->thing.at, 1 + 2 * BLOCK_RISE, 1 + BLOCK_RISE);
    draw_push_clip(grid->ui->canvas, grid_rect(grid, above_floor));
    draw_push(grid->ui->canvas, 0, 0, 1 - door->openness * door->openness);
    grid_sprite(grid, SPRITE_DOOR, sunk, 1, COLOR_CIRCUITS[circuit]);
    draw_circuit_dots(grid, point_moved(sunk, 0, -DOOR_DOTS_RISE), circuit);
    draw_pop(grid->ui->canvas);
    draw_pop(grid->ui->canvas);
}

const struct thing_kind DOOR = {
    .name = "a door",
    .size = sizeof(struct door),
    .live = live,
    .draw = {[LAYER_FLOOR] = draw_sill, [LAYER_STANDING] = draw_block},
};

/* ---- Its plate, which has no life of its own ---- */

static void draw_plate(const struct thing *plate, const struct view *view) {
    const struct grid *grid = &view->grid;
    float pressed = 0;
    for (int lane = 0; lane < plate->run->shift->robot_count; lane++) {
        pressed = fmaxf(pressed, thing_cover(plate, plate->run->robots[lane]));
    }
    struct color color = COLOR_CIRCUITS[plate->tile.group];
    struct point top = point_moved(plate->at, 0, PLATE_TRAVEL * pressed);
    grid_sprite(grid, SPRITE_PLATE_BASE, plate->at, 1, COLOR_WHITE);
    grid_sprite(grid, SPRITE_PLATE_TOP, top, 1, color);
    draw_circuit_dots(grid, point_moved(top, 0, -PLATE_DOTS_RISE), plate->tile.group);
    grid_light(grid, plate->at, PLATE_LIGHT_SIZE, color_faded(color, 0.5f * pressed));
}

const struct thing_kind PLATE = {
    .name = "a plate",
    .size = sizeof(struct thing),
    .emits = thing_is_reached,
    .draw = {[LAYER_FLOOR] = draw_plate, [LAYER_STANDING] = thing_draw_beacon},
};
