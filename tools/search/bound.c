/* A depth-first search over steps, with one more beat allowed each time. */
#include "bound.h"

#include <stdlib.h>

enum {
    SEEN_BITS = 20
};

struct tour {
    const struct room *room;
    int limit;
    int64_t effort;
    uint64_t seen[1 << SEEN_BITS]; /* places and times that lead nowhere; some are forgotten */
};

static bool can_finish(struct tour *tour, const uint8_t tiles[MAX_LANES], int beat);

/* Tries each step for this robot with each step for those after it. */
static bool try_steps(struct tour *tour, const uint8_t from[MAX_LANES], uint8_t to[MAX_LANES],
                      int robot, int beat) {
    const struct room *room = tour->room;
    if (robot >= room->robot_count || robot >= MAX_LANES) {
        return !room_robots_meet(room, from, to) && can_finish(tour, to, beat + 1);
    }
    const struct moment *next = room->moments[(beat + 1) % room->period];
    uint64_t shut_doors = room_shut_doors(room, from);
    for (int step = 0; step < STEP_COUNT; step++) {
        tour->effort--;
        if (room_step_is_possible(room, beat % room->period, from[robot], step) &&
            !(room->spots[from[robot]].blockers[step] & shut_doors)) {
            to[robot] = (uint8_t)room_tile_after(room, from[robot], step);
            if (beat + 1 + next[to[robot]].beats_to_pad[robot] <= tour->limit &&
                try_steps(tour, from, to, robot + 1, beat)) {
                return true;
            }
        }
    }
    return false;
}

/* Running out of effort counts as finishing, since it proves nothing. */
static bool can_finish(struct tour *tour, const uint8_t tiles[MAX_LANES], int beat) {
    bool is_home = true;
    uint64_t key = (uint64_t)(tour->limit + 1) << 16 | (uint64_t)beat;
    for (int robot = 0; robot < tour->room->robot_count && robot < MAX_LANES; robot++) {
        is_home = is_home && tiles[robot] == tour->room->pads[robot];
        key = key << 8 | tiles[robot];
    }
    if (is_home || tour->effort < 0) {
        return true;
    }
    uint64_t *seen = &tour->seen[key * 0x9E3779B97F4A7C15U >> (64 - SEEN_BITS)];
    if (*seen == key) {
        return false;
    }
    *seen = key;
    uint8_t next[MAX_LANES] = {0};
    return try_steps(tour, tiles, next, 0, beat);
}

int bound_on_beats(const struct room *room, int most, int64_t effort) {
    struct tour *tour = calloc(1, sizeof *tour);
    if (!tour) {
        return 0;
    }
    tour->room = room;
    tour->effort = effort;
    while (tour->limit < most && !can_finish(tour, room->homes, 0)) {
        tour->limit++;
    }
    int bound = tour->limit;
    free(tour);
    return bound;
}
