/* Draws pads, plates, sensors, doors and crates. */
#include "game/stage/scenery.h"

#include "game/scenery/events.h"
#include "ui/xray.h"

#include <math.h>

/* In tiles. */
#define CIRCUIT_DOT_PITCH 0.115f
#define CIRCUIT_DOT_SIZE 0.105f
#define FLOOR_LIGHT_SIZE 1.4f
#define PLATE_LIGHT_SIZE 2.0f
#define PLATE_TRAVEL 0.05f
#define PLATE_DOTS_RISE 0.04f
#define BLOCK_RISE 0.04f /* of a door or a crate, above the middle of its tile */
#define DOOR_TRAVEL 0.3f
#define DOOR_DOTS_RISE 0.18f
#define SENSOR_SIGN_SIZE 0.34f
#define BEACON_SIZE 0.44f
#define BEACON_SIGN_SIZE 0.24f
#define BEACON_REACH 0.33f
#define CRATE_SHADOW_WIDTH 1.5f

/* None is the hue of a signal, which a plate may send as well. */
static const struct color COLOR_CIRCUITS[CIRCUIT_COUNT] = {
    COLOR_HEX(0xe6ecfa),
    COLOR_HEX(0x3fd0dc),
    COLOR_HEX(0xff8f66),
    COLOR_HEX(0x8fabff),
};

static const char *const TILE_NAMES[TILE_SENSOR + 1] = {
    [TILE_CRATE] = "a crate", [TILE_BEAM] = "a beam",     [TILE_BLINKING_BEAM] = "a blinking beam",
    [TILE_DOOR] = "a door",   [TILE_SENSOR] = "a sensor",
};

struct color circuit_color(int circuit) {
    return COLOR_CIRCUITS[circuit];
}

/* 1 when a robot is right on the tile, falling to 0 as it moves off. */
static float robot_on(const struct stage *stage, int lane, struct point at) {
    struct pose pose = stage_robot_pose(stage, lane);
    return clamp(1.3f - 2.2f * hypotf(pose.x - at.x, pose.y - at.y), 0, 1);
}

/* A plate and its doors share a count of dots, so that colour is not the only link. */
static void draw_circuit_dots(const struct grid *grid, struct point at, int circuit) {
    for (int dot = 0; dot <= circuit; dot++) {
        float across = CIRCUIT_DOT_PITCH * ((float)dot - (float)circuit / 2);
        grid_sprite(grid, SPRITE_DOT, point_moved(at, across, 0), CIRCUIT_DOT_SIZE, COLOR_GROUND);
    }
}

static void draw_plate(const struct grid *grid, const struct stage *stage, struct point at,
                       int circuit) {
    float pressed = 0;
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        pressed = fmaxf(pressed, robot_on(stage, lane, at));
    }
    struct color color = circuit_color(circuit);
    struct point top = point_moved(at, 0, PLATE_TRAVEL * pressed);
    grid_sprite(grid, SPRITE_PLATE_BASE, at, 1, COLOR_WHITE);
    grid_sprite(grid, SPRITE_PLATE_TOP, top, 1, color);
    draw_circuit_dots(grid, point_moved(top, 0, -PLATE_DOTS_RISE), circuit);
    grid_light(grid, at, PLATE_LIGHT_SIZE, color_faded(color, 0.5f * pressed));
}

static void draw_pad(const struct grid *grid, const struct stage *stage, struct point at,
                     int lane) {
    float light = 0.12f + 0.2f * stage->hum + 0.4f * robot_on(stage, lane, at);
    grid_sprite(grid, SPRITE_PAD + lane, at, 1, COLOR_WHITE);
    grid_light(grid, at, FLOOR_LIGHT_SIZE, color_faded(COLOR_LANES[lane], light));
}

static void draw_sensor(const struct grid *grid, const struct stage *stage, struct place place) {
    enum event_color signal = shift_tile(grid->shift, place).event;
    float flash = stage->props[place.y][place.x].flash;
    struct color tint = color_mix(event_tint(signal), COLOR_WHITE, flash);
    struct point at = point_of(place);
    grid_sprite(grid, SPRITE_SENSOR_BASE, at, 1, COLOR_WHITE);
    grid_sprite(grid, SPRITE_SENSOR_LIGHTS, at, 1, tint);
    grid_sprite(grid, event_sprite(signal), at, SENSOR_SIGN_SIZE, tint);
    grid_light(grid, at, FLOOR_LIGHT_SIZE,
               color_faded(tint, 0.08f + 0.1f * stage->hum + 0.6f * flash));
}

void props_draw_beacon(const struct grid *grid, const struct stage *stage, struct place place,
                       struct point at) {
    enum event_color signal = shift_tile(grid->shift, place).event;
    if (signal != EVENT_NONE) {
        struct color tint = event_tint(signal);
        grid_sprite(grid, SPRITE_BEACON, at, BEACON_SIZE, COLOR_WHITE);
        grid_sprite(grid, event_sprite(signal), at, BEACON_SIGN_SIZE, tint);
        grid_light(grid, at, 1, color_faded(tint, stage->props[place.y][place.x].flash));
    }
}

void props_draw_covered_sensors(const struct grid *grid, const struct stage *stage) {
    for (int drone = 0; drone < stage->run.shift->drone_count; drone++) {
        struct place start = shift_drone_place(stage->run.shift, drone, 0);
        if (shift_tile(stage->run.shift, start).kind == TILE_SENSOR) {
            props_draw_beacon(grid, stage, start,
                              point_moved(point_of(start), BEACON_REACH, BEACON_REACH));
        }
    }
}

void props_draw_flat(const struct grid *grid, const struct stage *stage, struct place place) {
    struct tile tile = shift_tile(grid->shift, place);
    const struct prop *prop = &stage->props[place.y][place.x];
    struct point at = point_of(place);
    if (tile.kind == TILE_PAD) {
        draw_pad(grid, stage, at, tile.group);
    } else if (tile.kind == TILE_PLATE) {
        draw_plate(grid, stage, at, tile.group);
    } else if (tile.kind == TILE_SENSOR) {
        draw_sensor(grid, stage, place);
    } else if (tile.kind == TILE_DOOR) {
        grid_sprite(grid, SPRITE_DOOR_SILL, at, 1, circuit_color(tile.group));
        grid_light(grid, at, FLOOR_LIGHT_SIZE,
                   color_faded(circuit_color(tile.group), 0.35f * prop->amount));
    } else if (tile.kind == TILE_CRATE) {
        grid_shadow(grid, point_moved(at, 0, SHADOW_DROP), CRATE_SHADOW_WIDTH, 0.9f * prop->amount);
    }
}

/* A door is a block that sinks into the floor. */
static void draw_door(const struct grid *grid, struct point at, int circuit, float open) {
    struct point sunk = point_moved(at, 0, DOOR_TRAVEL * open - BLOCK_RISE);
    draw_push_clip(grid->ui->canvas,
                   grid_rect(grid, rect_around(at, 1 + 2 * BLOCK_RISE, 1 + BLOCK_RISE)));
    draw_push(grid->ui->canvas, 0, 0, 1 - open * open);
    grid_sprite(grid, SPRITE_DOOR, sunk, 1, circuit_color(circuit));
    draw_circuit_dots(grid, point_moved(sunk, 0, -DOOR_DOTS_RISE), circuit);
    draw_pop(grid->ui->canvas);
    draw_pop(grid->ui->canvas);
}

void props_draw_standing(const struct grid *grid, const struct stage *stage, struct place place) {
    struct tile tile = shift_tile(grid->shift, place);
    const struct prop *prop = &stage->props[place.y][place.x];
    if (tile.kind == TILE_DOOR) {
        draw_door(grid, point_of(place), tile.group, prop->amount);
    } else if (tile.kind == TILE_CRATE) {
        float swell = 1 + 0.3f * (1 - prop->amount);
        grid_sprite_posed(grid, SPRITE_CRATE, point_moved(point_of(place), 0, -BLOCK_RISE), 1,
                          color_faded(COLOR_WHITE, prop->amount), (struct point){swell, swell}, 0);
    } else if (tile.kind == TILE_PLATE || tile.kind == TILE_PAD) {
        props_draw_beacon(grid, stage, place,
                          point_moved(point_of(place), BEACON_REACH, BEACON_REACH));
    }
    if (TILE_NAMES[tile.kind]) {
        XRAY(grid->ui, grid_tile(grid, point_of(place)), TILE_NAMES[tile.kind], prop);
    }
}
