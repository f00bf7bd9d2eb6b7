/* Pads and sensors lie on the floor, and do nothing but emit a colour as something arrives. */
#include "example/run.h"

#define SIGN_SIZE 0.34f

static void draw_pad(const struct thing *pad, const struct view *view) {
    int lane = pad->tile.group;
    float light = 0.12f + 0.2f * view->hum + 0.4f * thing_cover(pad, pad->run->robots[lane]);
    grid_sprite(&view->grid, SPRITE_PAD + lane, pad->at, 1, COLOR_WHITE);
    grid_light(&view->grid, pad->at, FLOOR_LIGHT_SIZE, color_faded(COLOR_LANES[lane], light));
}

const struct thing_kind PAD = {
    .name = "a pad",
    .size = sizeof(struct thing),
    .emits = thing_is_reached,
    .draw = {[LAYER_FLOOR] = draw_pad, [LAYER_STANDING] = thing_draw_beacon},
};

/* A sensor feels drones as well as robots. */
static bool feels_arrival(const struct thing *sensor) {
    const struct run *run = sensor->run;
    return thing_is_reached(sensor) || shift_tile_emits(run->shift, sensor->place, run->beat);
}

static void draw_sensor(const struct thing *sensor, const struct view *view) {
    const struct grid *grid = &view->grid;
    struct color tint = color_mix(SIGNS[sensor->tile.event].tint, COLOR_WHITE, sensor->flash);
    grid_sprite(grid, SPRITE_SENSOR_BASE, sensor->at, 1, COLOR_WHITE);
    grid_sprite(grid, SPRITE_SENSOR_LIGHTS, sensor->at, 1, tint);
    grid_sprite(grid, (int)SIGNS[sensor->tile.event].icon, sensor->at, SIGN_SIZE, tint);
    grid_light(grid, sensor->at, FLOOR_LIGHT_SIZE,
               color_faded(tint, 0.08f + 0.1f * view->hum + 0.6f * sensor->flash));
}

/* Its beacon is on top of everything, since a drone that starts on it would hide its colour. */
const struct thing_kind SENSOR = {
    .name = "a sensor",
    .size = sizeof(struct thing),
    .emits = feels_arrival,
    .draw = {[LAYER_FLOOR] = draw_sensor, [LAYER_LABELS] = thing_draw_beacon},
};
