/* A shift: one version of a level's room, with all that is in it. It is a plain value that never
   changes during play. */
#ifndef RULES_SHIFT_H
#define RULES_SHIFT_H

#include "game/rules/plan.h"
#include "game/rules/tile.h"

enum {
    LEVEL_MAX_WIDTH = 48,
    LEVEL_MAX_HEIGHT = 32,
    LEVEL_MAX_DRONES = 16,
    DRONE_MAX_BEATS = 128,
    RHYTHM_MAX_BEATS = 32,
    RHYTHM_COUNT = 9,
    CIRCUIT_COUNT = 4
};

/* The beats on which a blinking beam is lit. It loops. */
struct rhythm {
    bool lit[RHYTHM_MAX_BEATS];
    int length;
};

/* Where a drone is as each beat begins. It loops. */
struct patrol {
    struct place places[DRONE_MAX_BEATS];
    int length;
};

/* The shifts of a level have the same size and the same number of robots. */
struct shift {
    int width; /* the shipped rooms include their outer walls */
    int height;
    struct tile tiles[LEVEL_MAX_HEIGHT][LEVEL_MAX_WIDTH];
    struct rhythm rhythms[RHYTHM_COUNT];

    int robot_count; /* robot 0, "A", follows lane 0, and so on */
    struct place homes[MAX_LANES];
    struct place pads[MAX_LANES];

    int drone_count;
    struct patrol patrols[LEVEL_MAX_DRONES];
};

/* Everything outside the map is wall. */
struct tile shift_tile(const struct shift *shift, struct place place);

/* Beats count from 0. False for a tile that has no beam. */
bool shift_beam_is_lit(const struct shift *shift, struct place place, int beat);
struct place shift_drone_place(const struct shift *shift, int drone, int beat);

/* Whether a tile emits as a beat begins with no robot's help: by going dark, or under a drone.
   Nothing has changed yet on beat 0, so nothing emits then. */
bool shift_tile_emits(const struct shift *shift, struct place place, int beat);

/* Whether shift_tile_emits can ever be true of a tile of this colour. */
bool shift_can_emit(const struct shift *shift, enum event_color color);

bool place_equals(struct place a, struct place b);
struct place place_add(struct place a, struct place b);

#endif
