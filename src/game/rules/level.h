/* A level: the room, what is in it and the cards that go with it. It is a plain value that never
   changes during play. docs/levels.md describes the file. */
#ifndef RULES_LEVEL_H
#define RULES_LEVEL_H

#include "game/rules/plan.h"

enum {
    LEVEL_COUNT = 12, /* those that come with the game, numbered from 1 */

    LEVEL_MAX_BYTES = 64 * 1024,
    LEVEL_MAX_WIDTH = 48,
    LEVEL_MAX_HEIGHT = 32,
    LEVEL_MAX_DRONES = 16,
    LEVEL_MAX_TITLE = 60, /* bytes */
    LEVEL_MAX_HINT = 200, /* bytes */
    DRONE_MAX_BEATS = 128,
    RHYTHM_MAX_BEATS = 32,
    RHYTHM_COUNT = 9,
    CIRCUIT_COUNT = 4
};

enum tile_kind {
    TILE_FLOOR,
    TILE_WALL,
    TILE_PAD,
    TILE_CRATE,
    TILE_BEAM,
    TILE_BLINKING_BEAM,
    TILE_PLATE,
    TILE_DOOR
};

struct tile {
    enum tile_kind kind;
    /* A pad's lane, a blinking beam's rhythm, or the circuit that joins plates to doors. */
    int group;
    /* Whether a beam or a door runs from top to bottom rather than from side to side. */
    bool upright;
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

struct level {
    char title[LEVEL_MAX_TITLE + 1];
    char hint[LEVEL_MAX_HINT + 1];

    int width; /* the shipped rooms include their outer walls */
    int height;
    struct tile tiles[LEVEL_MAX_HEIGHT][LEVEL_MAX_WIDTH];
    struct rhythm rhythms[RHYTHM_COUNT];

    int robot_count; /* robot 0, "A", follows lane 0, and so on */
    struct place homes[MAX_LANES];
    struct place pads[MAX_LANES];

    int drone_count;
    struct patrol patrols[LEVEL_MAX_DRONES];

    struct allowance allowance;
    int par; /* in beats */
    struct plan starting_plan;
    struct plan solution;
    int solution_line; /* where the file gives it, for messages */
};

/* These three leave `level` as it was when they fail. The problem reads "FILE:LINE: cause". */
bool level_parse(struct level *level, const char *name, const char *text, size_t size,
                 struct problem *problem);
bool level_load(struct level *level, const char *path, struct problem *problem);
bool level_load_shipped(struct level *level, const char *asset_folder, int number,
                        struct problem *problem);

/* Everything outside the map is wall. */
struct tile level_tile(const struct level *level, struct place place);

/* Beats count from 0. False for a tile that has no beam. */
bool level_beam_is_lit(const struct level *level, struct place place, int beat);
struct place level_drone_place(const struct level *level, int drone, int beat);

bool place_equals(struct place a, struct place b);
struct place place_add(struct place a, struct place b);

#endif
