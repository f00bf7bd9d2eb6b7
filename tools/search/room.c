/* Fills in a room's tables from the rules of the board. */
#include "room.h"

static struct place step_of(int step) {
    return (struct place){step % 3 - 1, step / 3 - 1};
}

static int tile_at(const struct room *room, struct place place) {
    return place.y * room->width + place.x;
}

/* A step touches the tiles that it leaves and reaches, and the two that a diagonal cuts between. */
static struct place touched(struct place from, int step, int corner) {
    struct place by = step_of(step);
    return place_add(from, (struct place){corner % 2 * by.x, corner / 2 * by.y});
}

static int common_multiple(int a, int b) {
    int multiple = a;
    while (b > 0 && multiple % b != 0 && multiple <= ROOM_MAX_PERIOD) {
        multiple += a;
    }
    return multiple;
}

static int period_of(const struct shift *shift) {
    int period = 1;
    for (int i = 0; i < RHYTHM_COUNT; i++) {
        period = common_multiple(period, shift->rhythms[i].length);
    }
    for (int i = 0; i < shift->drone_count; i++) {
        period = common_multiple(period, shift->patrols[i].length);
    }
    return period;
}

/* Gives each crate and each circuit its bit. Returns false if there are too many crates. */
static bool survey_tiles(struct room *room, const struct shift *shift) {
    int crate_count = 0;
    for (int i = 0; i < room->tile_count; i++) {
        struct spot *spot = &room->spots[i];
        spot->place = (struct place){i % room->width, i / room->width};
        struct tile tile = shift_tile(shift, spot->place);
        if (tile.kind == TILE_CRATE) {
            if (crate_count == ROOM_MAX_CRATES) {
                return false;
            }
            spot->blockers[STANDING] = (uint64_t)1 << crate_count++;
            room->crates |= spot->blockers[STANDING];
        } else if (tile.kind == TILE_DOOR) {
            spot->blockers[STANDING] = (uint64_t)1 << (ROOM_MAX_CRATES + tile.group);
            room->doors |= spot->blockers[STANDING];
        } else if (tile.kind == TILE_PLATE) {
            spot->doors_opened = (uint64_t)1 << (ROOM_MAX_CRATES + tile.group);
        }
        if (tile.event != EVENT_NONE) {
            room->colors |= 1U << tile.event;
            spot->events = (uint8_t)(tile.kind == TILE_BLINKING_BEAM ? 0 : 1U << tile.event);
        }
    }
    return true;
}

static void survey_steps(struct room *room, const struct shift *shift, struct spot *spot) {
    for (int step = 0; step < STEP_COUNT; step++) {
        for (int corner = 0; corner < 4; corner++) {
            struct place place = touched(spot->place, step, corner);
            if (shift_tile(shift, place).kind != TILE_WALL) {
                spot->blockers[step] |= room->spots[tile_at(room, place)].blockers[STANDING];
            }
        }
        if (step % 2 == 1) { /* not a diagonal */
            spot->crates_beside |= spot->blockers[step] & room->crates;
        }
    }
}

static bool meets_a_drone(const struct shift *shift, struct place from, int step, int beat) {
    struct place to = place_add(from, step_of(step));
    for (int drone = 0; drone < shift->drone_count; drone++) {
        struct place drone_from = shift_drone_place(shift, drone, beat);
        struct place drone_to = shift_drone_place(shift, drone, beat + 1);
        if (place_equals(to, drone_to) ||
            place_equals(place_add(from, to), place_add(drone_from, drone_to))) {
            return true;
        }
    }
    return false;
}

static void survey_moment(struct moment *moment, const struct shift *shift, struct place from,
                          int beat) {
    for (int step = 0; step < STEP_COUNT; step++) {
        bool is_clear = !meets_a_drone(shift, from, step, beat);
        bool is_dark = true;
        for (int corner = 0; corner < 4; corner++) {
            struct place place = touched(from, step, corner);
            is_clear = is_clear && shift_tile(shift, place).kind != TILE_WALL;
            is_dark = is_dark && !shift_beam_is_lit(shift, place, beat);
        }
        moment->clear |= (uint16_t)(is_clear << step);
        moment->dark |= (uint16_t)(is_dark << step);
    }
}

bool room_step_is_possible(const struct room *room, int phase, int tile, int step) {
    const struct moment *moment = &room->moments[phase][tile];
    unsigned steps = room->has_fade ? moment->clear : moment->clear & moment->dark;
    return (steps >> step & 1) &&
           (room->has_zap || !(room->spots[tile].blockers[step] & room->crates));
}

uint64_t room_shut_doors(const struct room *room, const uint8_t tiles[MAX_LANES]) {
    uint64_t doors = room->doors;
    for (int robot = 0; robot < room->robot_count; robot++) {
        doors &= ~room->spots[tiles[robot]].doors_opened;
    }
    return doors;
}

bool room_robots_meet(const struct room *room, const uint8_t from[MAX_LANES],
                      const uint8_t to[MAX_LANES]) {
    const struct spot *spots = room->spots;
    for (int a = 1; a < room->robot_count; a++) {
        for (int b = 0; b < a; b++) {
            bool meet_half_way = from[a] + to[a] == from[b] + to[b] &&
                                 spots[from[a]].place.x + spots[to[a]].place.x ==
                                     spots[from[b]].place.x + spots[to[b]].place.x;
            if (meet_half_way || to[a] == to[b]) {
                return true;
            }
        }
    }
    return false;
}

static bool shorten(uint16_t *distance, int other) {
    bool is_shorter = other + 1 < *distance;
    *distance = is_shorter ? (uint16_t)(other + 1) : *distance;
    return is_shorter;
}

/* Tries every step from every tile on every beat, once. Returns whether any was a short cut. */
static bool shorten_beats(struct room *room, int robot) {
    bool has_changed = false;
    for (int phase = room->period - 1; phase >= 0; phase--) {
        const struct moment *next = room->moments[(phase + 1) % room->period];
        for (int tile = 0; tile < room->tile_count; tile++) {
            struct moment *moment = &room->moments[phase][tile];
            for (int step = 0; step < STEP_COUNT; step++) {
                if (room_step_is_possible(room, phase, tile, step)) {
                    int onward = next[room_tile_after(room, tile, step)].beats_to_pad[robot];
                    has_changed |= shorten(&moment->beats_to_pad[robot], onward);
                }
            }
        }
    }
    return has_changed;
}

static void count_beats(struct room *room, int robot) {
    for (int phase = 0; phase < room->period; phase++) {
        for (int tile = 0; tile < room->tile_count; tile++) {
            room->moments[phase][tile].beats_to_pad[robot] = tile == room->pads[robot] ? 0 : NEVER;
        }
    }
    while (shorten_beats(room, robot)) {
    }
}

/* Spreads back from `place`, which is `moves[its tile]` from the pad, using no `banned` Move. */
static void count_moves(const struct room *room, const struct shift *shift, struct place place,
                        enum card_kind banned, uint16_t moves[]) {
    for (enum card_kind move = CARD_LEFT; move <= CARD_RIGHT; move++) {
        struct place from = {place.x - CARDS[move].step.x, place.y - CARDS[move].step.y};
        if (move != banned && shift_tile(shift, from).kind != TILE_WALL &&
            shorten(&moves[tile_at(room, from)], moves[tile_at(room, place)])) {
            count_moves(room, shift, from, banned, moves);
        }
    }
}

static void survey_ways(struct room *room, const struct shift *shift, int robot) {
    for (enum card_kind banned = CARD_LEFT; banned <= CARD_WAIT; banned++) {
        uint16_t moves[ROOM_MAX_TILES];
        for (int tile = 0; tile < ROOM_MAX_TILES; tile++) {
            moves[tile] = tile == room->pads[robot] ? 0 : NEVER;
        }
        count_moves(room, shift, shift->pads[robot], banned, moves);
        for (int tile = 0; tile < room->tile_count; tile++) {
            if (banned == CARD_WAIT) {
                room->spots[tile].moves_to_pad[robot] = moves[tile];
            } else if (moves[tile] == NEVER) {
                room->spots[tile].moves_needed[robot] |= (uint8_t)(1U << banned);
            }
        }
    }
}

static bool knows_every_tile(const struct shift *shift) {
    for (int i = 0; i < shift->width * shift->height; i++) {
        if (shift->tiles[i / shift->width][i % shift->width].kind > TILE_SENSOR) {
            return false;
        }
    }
    return true;
}

bool room_survey(struct room *room, const struct level *level, int number,
                 struct problem *problem) {
    const struct shift *shift = &level->shifts[number];
    if (!knows_every_tile(shift)) {
        return problem_set(problem, "the search has no rules for a kind of tile in this level");
    }
    room->width = shift->width;
    room->tile_count = shift->width * shift->height;
    room->robot_count = shift->robot_count;
    room->has_fade = level->allowance.offered[CARD_FADE];
    room->has_zap = level->allowance.offered[CARD_ZAP];
    room->period = period_of(shift);
    if (room->tile_count > ROOM_MAX_TILES || room->period > ROOM_MAX_PERIOD ||
        !survey_tiles(room, shift)) {
        return problem_set(
            problem,
            "the search is limited to %d tiles and %d crates, and to beams and drones "
            "that all come round again within %d beats",
            ROOM_MAX_TILES, ROOM_MAX_CRATES, ROOM_MAX_PERIOD);
    }
    for (int tile = 0; tile < room->tile_count; tile++) {
        struct place place = room->spots[tile].place;
        enum event_color color = shift_tile(shift, place).event;
        survey_steps(room, shift, &room->spots[tile]);
        for (int phase = 0; phase < room->period; phase++) {
            survey_moment(&room->moments[phase][tile], shift, place, phase);
            if (color != EVENT_NONE && shift_tile_emits(shift, place, room->period + phase)) {
                room->events[phase] |= (uint8_t)(1U << color);
            }
        }
    }
    for (int robot = 0; robot < room->robot_count; robot++) {
        room->homes[robot] = (uint8_t)tile_at(room, shift->homes[robot]);
        room->pads[robot] = (uint8_t)tile_at(room, shift->pads[robot]);
        count_beats(room, robot);
        survey_ways(room, shift, robot);
    }
    return true;
}
