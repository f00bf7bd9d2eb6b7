/* A drone flies round its patrol, a tile in each beat, and catches any robot that it meets. */
#include "example/run.h"

#include <math.h>

#define DEGREES_PER_RADIAN 57.29578f

/* In tiles. */
#define DRONE_SIZE 0.94f
#define DRONE_HEIGHT 0.1f
#define DRONE_BOB 0.05f
#define DRONE_LIGHT_SIZE 1.7f
#define GHOST_SIZE 0.5f
#define ROTOR_SIZE 0.24f
#define ROUTE_WIDTH 0.04f
#define ROUTE_STOP_SIZE 0.17f
#define HEADING_REACH 0.66f
#define HEADING_SIZE 0.34f
static const struct point ROTOR_HUB = {0.294f, 0.235f};

static struct place place_on(const struct thing *drone, int beat) {
    return shift_drone_place(drone->run->shift, drone->tile.group, beat);
}

static struct place step_on(const struct thing *drone, int beat) {
    struct place from = place_on(drone, beat);
    struct place to = place_on(drone, beat + 1);
    return (struct place){to.x - from.x, to.y - from.y};
}

static void live(act self, void *user) {
    struct thing *drone = user;
    ACT_SCRIPT(self) {
        drone->hazard = HAZARD_DRONE;
        for (;;) {
            ACT_AWAIT(self, thing_wait_for_beat(drone));
            thing_step(drone, step_on(drone, drone->run->beat));
        }
    }
}

/* An arrow shows which way it sets off. */
static void draw_heading(const struct thing *drone, const struct view *view) {
    const struct grid *grid = &view->grid;
    struct point way = point_of(step_on(drone, 0));
    if (way.x != 0 || way.y != 0) {
        struct point at =
            point_moved(point_of(place_on(drone, 0)), HEADING_REACH * way.x, HEADING_REACH * way.y);
        grid_sprite_posed(grid, ICON_PLAY, at, HEADING_SIZE,
                          color_faded(COLOR_DANGER, view->editing), (struct point){1, 1},
                          atan2f(way.y, way.x) * DEGREES_PER_RADIAN);
    }
}

static void draw_route(const struct thing *drone, const struct view *view) {
    struct color color = color_mix(COLOR_RAISED, COLOR_DANGER, 0.42f);
    for (int beat = 0; beat < drone->run->shift->patrols[drone->tile.group].length; beat++) {
        struct point from = point_of(place_on(drone, beat));
        struct point way = point_of(step_on(drone, beat));
        struct rect line =
            rect_around(point_moved(from, way.x / 2, way.y / 2), fabsf(way.x), fabsf(way.y));
        grid_fill(&view->grid, rect_inset(line, -ROUTE_WIDTH / 2), color);
        grid_sprite(&view->grid, SPRITE_DOT, from, ROUTE_STOP_SIZE, color);
    }
    draw_heading(drone, view);

    /* Where it will be when the selected card has played. */
    if (view->marked_beat >= 0) {
        grid_sprite(&view->grid, SPRITE_DRONE, point_of(place_on(drone, view->marked_beat + 1)),
                    GHOST_SIZE, color_faded(COLOR_WHITE, 0.75f * view->planning));
    }
}

static void draw_drone(const struct thing *drone, const struct view *view) {
    const struct grid *grid = &view->grid;
    float height = DRONE_HEIGHT + ui_motion(grid->ui, DRONE_BOB * view->hum);
    struct point at = point_moved(drone->at, 0, -height);
    grid_light(grid, drone->at, DRONE_LIGHT_SIZE,
               color_faded(COLOR_DANGER, 0.2f + 0.1f * view->hum));
    grid_shadow(grid, point_moved(drone->at, 0, SHADOW_DROP), 1, 0.6f);
    grid_sprite(grid, SPRITE_DRONE, at, DRONE_SIZE, COLOR_WHITE);
    for (int rotor = 0; rotor < 4; rotor++) {
        float side = rotor % 2 == 0 ? -1 : 1;
        struct point hub =
            point_moved(at, ROTOR_HUB.x * side, rotor < 2 ? -ROTOR_HUB.y : ROTOR_HUB.y);
        grid_sprite_posed(grid, SPRITE_ROTOR, hub, ROTOR_SIZE, COLOR_WHITE, (struct point){1, 1},
                          side * ui_motion(grid->ui, view->spin) + 50.0f * (float)rotor);
    }
}

const struct thing_kind DRONE = {
    .name = "a drone",
    .size = sizeof(struct thing),
    .moves = true,
    .live = live,
    .draw = {[LAYER_ROUTES] = draw_route, [LAYER_AIR] = draw_drone},
};
