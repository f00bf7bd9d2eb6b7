/* One beat on the board: Zaps, then doors, then every robot steps at once. */
#include "game/rules/board.h"

#include <stdlib.h>

/* How much of a step is done when a robot touches something. These decide which of two crashes in
   one beat comes first, and make a robot stop against a thing rather than inside it. */
#define REACH_OWN_TILE 0.05f
#define REACH_SOLID 0.25f
#define REACH_HEAD_ON 0.2f
#define REACH_CORNER_BEAM 0.45f
#define REACH_SAME_TILE 0.5f
#define REACH_BEAM 0.7f
#define REACH_TOO_FAST 0.02f
#define REACH_NOTHING 2.0f

static uint64_t column_bit(struct place place) {
    return (uint64_t)1 << place.x;
}

void board_reset(struct board *board, const struct shift *shift) {
    *board = (struct board){.shift = shift};
    for (int lane = 0; lane < shift->robot_count; lane++) {
        board->robots[lane] = shift->homes[lane];
    }
    for (int y = 0; y < shift->height; y++) {
        for (int x = 0; x < shift->width; x++) {
            if (shift->tiles[y][x].kind == TILE_CRATE) {
                board->crates[y] |= column_bit((struct place){x, y});
            }
        }
    }
}

enum event_color board_signal_at(const struct board *board, struct place place) {
    struct tile tile = shift_tile(board->shift, place);
    if (tile.event == EVENT_NONE || shift_tile_emits(board->shift, place, board->beat)) {
        return tile.event;
    }
    for (int lane = 0; tile.kind != TILE_BLINKING_BEAM && lane < board->shift->robot_count;
         lane++) {
        if (board->has_moved[lane] && place_equals(board->robots[lane], place)) {
            return tile.event;
        }
    }
    return EVENT_NONE;
}

bool board_has_crate(const struct board *board, struct place place) {
    return shift_tile(board->shift, place).kind == TILE_CRATE &&
           (board->crates[place.y] & column_bit(place)) != 0;
}

bool board_door_is_open(const struct board *board, struct place place) {
    struct tile tile = shift_tile(board->shift, place);
    return tile.kind == TILE_DOOR && board->circuit_on[tile.group];
}

bool board_is_faded(const struct board *board, int lane, int beat) {
    return beat < board->fade_ends[lane];
}

bool board_is_on_pad(const struct board *board, int lane) {
    return place_equals(board->robots[lane], board->shift->pads[lane]);
}

void board_zap(struct board *board, int lane) {
    for (int side = CARD_LEFT; side <= CARD_RIGHT; side++) {
        struct place place = place_add(board->robots[lane], card_step((enum card_kind)side));
        if (board_has_crate(board, place)) {
            board->crates[place.y] &= ~column_bit(place);
        }
    }
}

static void press_plates(struct board *board) {
    for (int circuit = 0; circuit < CIRCUIT_COUNT; circuit++) {
        board->circuit_on[circuit] = false;
    }
    for (int lane = 0; lane < board->shift->robot_count; lane++) {
        struct tile tile = shift_tile(board->shift, board->robots[lane]);
        if (tile.kind == TILE_PLATE) {
            board->circuit_on[tile.group] = true;
        }
    }
}

/* One robot's step, and the earliest crash that anyone's step has come to so far. */
struct attempt {
    const struct board *board;
    int lane;
    struct place from;
    struct place step;
    struct crash *earliest;
};

static void hit(const struct attempt *attempt, enum crash_cause cause, struct place at, int other,
                float reach) {
    if (reach >= attempt->earliest->reach) {
        return;
    }
    const struct board *board = attempt->board;
    int fade_end = board->fade_ends[attempt->lane];
    *attempt->earliest = (struct crash){
        .cause = cause,
        .lane = attempt->lane,
        .from = attempt->from,
        .step = attempt->step,
        .at = at,
        .other = other,
        .fade_ran_out = cause == CRASH_BEAM && fade_end > 0 && fade_end == board->beat,
        .faded = board_is_faded(board, attempt->lane, board->beat),
        .reach = reach,
    };
}

static void touch(const struct attempt *attempt, struct place offset, float solid_reach,
                  float beam_reach) {
    const struct board *board = attempt->board;
    struct place place = place_add(attempt->from, offset);
    enum tile_kind kind = shift_tile(board->shift, place).kind;
    if (kind == TILE_WALL) {
        hit(attempt, CRASH_WALL, place, 0, solid_reach);
    } else if (kind == TILE_CRATE && board_has_crate(board, place)) {
        hit(attempt, CRASH_CRATE, place, 0, solid_reach);
    } else if (kind == TILE_DOOR && !board_door_is_open(board, place)) {
        hit(attempt, CRASH_DOOR, place, 0, solid_reach);
    } else if (shift_beam_is_lit(board->shift, place, board->beat) &&
               !board_is_faded(board, attempt->lane, board->beat)) {
        hit(attempt, CRASH_BEAM, place, 0, beam_reach);
    }
}

static void touch_tiles(const struct attempt *attempt) {
    struct place step = attempt->step;
    if (abs(step.x) > 1 || abs(step.y) > 1) {
        hit(attempt, CRASH_TOO_FAST, attempt->from, 0, REACH_TOO_FAST);
        return;
    }
    touch(attempt, (struct place){0, 0}, REACH_OWN_TILE, REACH_OWN_TILE);
    if (step.x != 0 && step.y != 0) {
        touch(attempt, (struct place){step.x, 0}, REACH_SOLID, REACH_CORNER_BEAM);
        touch(attempt, (struct place){0, step.y}, REACH_SOLID, REACH_CORNER_BEAM);
    }
    touch(attempt, step, REACH_SOLID, REACH_BEAM);
}

/* Checks the step against another robot's or a drone's. Two steps share their middle exactly when
   the sums of their ends are equal. */
static void meet(const struct attempt *attempt, enum crash_cause cause, int other,
                 struct place other_from, struct place other_to) {
    struct place to = place_add(attempt->from, attempt->step);
    if (place_equals(place_add(attempt->from, to), place_add(other_from, other_to))) {
        hit(attempt, cause, to, other, REACH_HEAD_ON);
    } else if (place_equals(to, other_to)) {
        hit(attempt, cause, to, other, REACH_SAME_TILE);
    }
}

static void meet_others(const struct attempt *attempt, const struct intent intents[]) {
    const struct board *board = attempt->board;
    const struct shift *shift = board->shift;
    /* Between two robots, the one that stands still is never to blame. */
    bool is_moving = attempt->step.x != 0 || attempt->step.y != 0;
    for (int other = 0; is_moving && other < shift->robot_count; other++) {
        if (other != attempt->lane) {
            struct place from = board->robots[other];
            meet(attempt, CRASH_ROBOT, other, from, place_add(from, intents[other].step));
        }
    }
    for (int drone = 0; drone < shift->drone_count; drone++) {
        meet(attempt, CRASH_DRONE, drone, shift_drone_place(shift, drone, board->beat),
             shift_drone_place(shift, drone, board->beat + 1));
    }
}

bool board_play_beat(struct board *board, const struct intent intents[], struct crash *crash) {
    int robot_count = board->shift->robot_count;
    for (int lane = 0; lane < robot_count; lane++) {
        if (intents[lane].zap) {
            board_zap(board, lane);
        }
        if (intents[lane].fade) {
            board->fade_ends[lane] = board->beat + FADE_BEATS;
        }
    }
    press_plates(board);

    struct crash earliest = {.reach = REACH_NOTHING};
    for (int lane = 0; lane < robot_count; lane++) {
        struct attempt attempt = {board, lane, board->robots[lane], intents[lane].step, &earliest};
        touch_tiles(&attempt);
        meet_others(&attempt, intents);
    }
    board->beat++;
    if (earliest.reach < REACH_NOTHING) {
        *crash = earliest;
        return false;
    }
    for (int lane = 0; lane < robot_count; lane++) {
        board->has_moved[lane] = !place_equals(intents[lane].step, (struct place){0, 0});
        board->robots[lane] = place_add(board->robots[lane], intents[lane].step);
    }
    return true;
}
