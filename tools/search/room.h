/* A shift, worked out in advance into tables, so that a beat is a few look-ups. */
#ifndef SEARCH_ROOM_H
#define SEARCH_ROOM_H

#include <stdint.h>

#include "game/rules/level.h"

enum {
    ROOM_MAX_TILES = 256,
    ROOM_MAX_PERIOD = 512,
    ROOM_MAX_CRATES = 60, /* which leaves a bit for each circuit of doors */
    STEP_COUNT = 9,       /* numbered by step_number */
    STANDING = 4,
    NEVER = 999 /* as a number of beats or Moves */
};

/* What a tile is like on one beat of the room's period. Each mask has a bit for each step from it.
 */
struct moment {
    uint16_t clear; /* of walls and drones */
    uint16_t dark;
    uint16_t beats_to_pad[MAX_LANES]; /* at the least: with every door open, and no other robot */
};

struct spot {
    struct place place;
    uint64_t blockers[STEP_COUNT]; /* the crates and doors that each step touches */
    uint64_t crates_beside;
    uint64_t doors_opened;
    uint8_t events; /* as a robot arrives; a bit for each colour */
    /* With only the walls in the way. The second has a bit for each Move that cannot be done
     * without. */
    uint16_t moves_to_pad[MAX_LANES];
    uint8_t moves_needed[MAX_LANES];
};

/* Tiles go by their numbers in reading order. */
struct room {
    int width;
    int tile_count;
    int robot_count;
    uint8_t homes[MAX_LANES];
    uint8_t pads[MAX_LANES];
    bool has_fade;
    bool has_zap;
    int period; /* after which every beam and drone is as it was */
    uint64_t crates;
    uint64_t doors;
    unsigned colors; /* a bit for each that the board can emit */
    struct spot spots[ROOM_MAX_TILES];
    uint8_t events[ROOM_MAX_PERIOD]; /* those that come with no robot's help */
    struct moment moments[ROOM_MAX_PERIOD][ROOM_MAX_TILES];
};

/* `room` must be all zeros. Fails if the shift is over one of the limits above. */
bool room_survey(struct room *room, const struct level *level, int number, struct problem *problem);

/* With the best of luck: every door open, and any Fade or Zap that the level offers. */
bool room_step_is_possible(const struct room *room, int phase, int tile, int step);

uint64_t room_shut_doors(const struct room *room, const uint8_t tiles[MAX_LANES]);
bool room_robots_meet(const struct room *room, const uint8_t from[MAX_LANES],
                      const uint8_t to[MAX_LANES]);

static inline int step_number(int x, int y) {
    return 3 * (y + 1) + x + 1;
}

static inline int room_tile_after(const struct room *room, int tile, int step) {
    return tile + (step / 3 - 1) * room->width + step % 3 - 1;
}

#endif
