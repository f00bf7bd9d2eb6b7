/* One beat: every player goes as far as it can, the events are heard, and the robots step. */
#include "simulator.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_EVENTS = 64 /* in one beat */
};

struct beat {
    struct simulation *simulation;
    const struct room *room;
    const struct program *program;
    struct position next;
    unsigned dry_robots;
    bool is_too_intricate;
    uint8_t events[MAX_EVENTS];
    int event_count;
};

/* ---- Playing the cards ---- */

static void send(struct beat *beat, int color) {
    if (beat->event_count == MAX_EVENTS) {
        beat->is_too_intricate = true;
    } else {
        beat->events[beat->event_count++] = (uint8_t)color;
    }
}

static void start_timed_card(struct player *player, struct token token) {
    struct running *running = player->until_start ? &player->inside : &player->outside;
    uint8_t beats = token.kind == CARD_FADE ? FADE_BEATS : 1;
    running->beats_left = running->beats_left > beats ? running->beats_left : beats;
    running->fade_left = token.kind == CARD_FADE ? beats : running->fade_left;
    running->x = (int8_t)(running->x + (token.kind == CARD_RIGHT) - (token.kind == CARD_LEFT));
    running->y = (int8_t)(running->y + (token.kind == CARD_DOWN) - (token.kind == CARD_UP));
    player->held_beats = token.value ? beats : 0;
}

/* Whether a Routine that the robot has started keeps it from going past a token. */
static bool waits_for_routine(const struct beat *beat, int robot, int kind) {
    for (int index = 1; index < PLAYER_COUNT; index++) {
        const struct player *routine = &beat->next.players[index][robot];
        if (routine->is_playing &&
            (routine->blocks_caller || kind == CARD_REPEAT || kind == END_OF_LANE ||
             (kind == CARD_UNTIL && routine->is_in_callers_until))) {
            return true;
        }
    }
    return false;
}

static void play_lane(struct beat *beat, int robot, int index);

static void start_routine(struct beat *beat, int robot, struct token token) {
    for (int index = 1; index < PLAYER_COUNT; index++) {
        struct player *routine = &beat->next.players[index][robot];
        if (!routine->is_playing) {
            routine->is_playing = true;
            routine->blocks_caller = token.value;
            routine->is_in_callers_until = beat->next.players[0][robot].until_start != 0;
            play_lane(beat, robot, index);
            return;
        }
    }
    beat->is_too_intricate = true;
}

static void end_repeat_round(struct player *player, int times) {
    if (++player->rounds_played < times) {
        player->next = player->repeat_start;
    } else {
        player->repeat_start = player->rounds_played = 0;
    }
}

static void play_token(struct beat *beat, int robot, struct player *player, struct token token) {
    switch (token.kind) {
    case CARD_ZAP:
        beat->next.crates &= ~beat->room->spots[beat->next.tiles[robot]].crates_beside;
        break;
    case CARD_EMIT:
        send(beat, token.value);
        break;
    case CARD_AWAIT:
        player->awaited = token.value;
        break;
    case CARD_ROUTINE:
        start_routine(beat, robot, token);
        break;
    case OPEN_REPEAT:
        player->repeat_start = player->next;
        break;
    case CARD_REPEAT:
        end_repeat_round(player, token.value);
        break;
    case OPEN_UNTIL:
        player->until_start = player->next;
        player->until_color = token.value;
        player->inside.beats_left = 1; /* a round lasts at least a beat */
        break;
    case CARD_UNTIL:
        player->next = player->until_start;
        player->inside.beats_left = 1;
        break;
    case END_OF_LANE:
        *player = (struct player){0};
        break;
    default:
        start_timed_card(player, token);
    }
}

static void run_dry(struct beat *beat, int robot, int lane, bool is_idle) {
    struct simulation *simulation = beat->simulation;
    simulation->wanted_lane = beat->dry_robots == 0 ? lane : simulation->wanted_lane;
    simulation->dry_lanes |= 1U << lane;
    simulation->idle_lanes |= (unsigned)is_idle << lane;
    beat->dry_robots |= 1U << robot;
}

static bool must_wait_at(const struct player *player, int kind) {
    return kind == CARD_UNTIL
               ? player->inside.beats_left > 0
               : (kind == CARD_REPEAT || kind == END_OF_LANE) && player->outside.beats_left > 0;
}

static void play_lane(struct beat *beat, int robot, int index) {
    struct player *player = &beat->next.players[index][robot];
    int lane = index == 0 ? robot : ROUTINE_LANE;
    const struct track *track = &beat->program->tracks[lane];
    while (player->is_playing && !player->held_beats && !player->awaited) {
        bool is_cut = player->until_start && !player->until_color;
        int kind = player->next < track->count ? track->tokens[player->next].kind : CARD_WAIT;
        if (must_wait_at(player, kind) || (index == 0 && waits_for_routine(beat, robot, kind))) {
            return;
        }
        if (player->next == track->count) {
            run_dry(beat, robot, lane, is_cut);
            return;
        }
        struct token token = track->tokens[player->next++];
        if (!is_cut) {
            play_token(beat, robot, player, token);
        } else if (kind == CARD_UNTIL) {
            player->until_start = 0;
        }
    }
}

/* A Routine goes first, since its end may let the robot's own lane go on. */
static void play_lanes(struct beat *beat, int robot) {
    for (int index = 1; index < PLAYER_COUNT; index++) {
        if (beat->next.players[index][robot].is_playing) {
            play_lane(beat, robot, index);
        }
    }
    const struct player *own = &beat->next.players[0][robot];
    if (own->is_playing && !own->awaited && !own->held_beats) {
        play_lane(beat, robot, 0);
    }
}

static void cut_until(struct player *player) {
    player->until_color = player->awaited = player->held_beats = 0;
    player->inside = (struct running){0};
}

static void hear(struct beat *beat, int robot, int color) {
    bool is_own_cut = beat->next.players[0][robot].until_color == color;
    bool is_heard = false;
    for (int index = 0; index < PLAYER_COUNT; index++) {
        struct player *player = &beat->next.players[index][robot];
        is_heard = is_heard || player->until_color == color || player->awaited == color;
        if (is_own_cut && player->is_in_callers_until) {
            *player = (struct player){0};
        } else if (player->until_color == color) {
            cut_until(player);
        } else if (player->awaited == color) {
            player->awaited = 0;
        }
    }
    if (is_heard) {
        play_lanes(beat, robot);
    }
}

static void play_cards(struct beat *beat) {
    for (int color = EVENT_YELLOW; color < EVENT_COLOR_END; color++) {
        if (beat->next.events >> color & 1) {
            send(beat, color);
        }
    }
    for (int robot = 0; robot < beat->room->robot_count; robot++) {
        play_lanes(beat, robot);
    }
    for (int i = 0; i < beat->event_count; i++) {
        for (int robot = 0; robot < beat->room->robot_count; robot++) {
            hear(beat, robot, beat->events[i]);
        }
    }
}

/* ---- Stepping ---- */

/* What all of a robot's players ask of it. */
struct intent_sum {
    int x;
    int y;
    bool is_faded;
    bool is_listening;
};

static void count_down(uint8_t *beats) {
    *beats = (uint8_t)(*beats - (*beats > 0));
}

static inline void spend(struct running *running, struct intent_sum *sum) {
    sum->x += running->x;
    sum->y += running->y;
    sum->is_faded = sum->is_faded || running->fade_left > 0;
    running->x = running->y = 0;
    count_down(&running->beats_left);
    count_down(&running->fade_left);
}

static struct intent_sum spend_a_beat(struct position *position, int robot) {
    struct intent_sum sum = {0};
    for (int index = 0; index < PLAYER_COUNT; index++) {
        struct player *player = &position->players[index][robot];
        if (player->is_playing) {
            sum.is_listening = sum.is_listening || player->awaited || player->until_color;
            spend(&player->outside, &sum);
            spend(&player->inside, &sum);
            count_down(&player->held_beats);
        }
    }
    return sum;
}

/* Returns false if it crashes into anything but a robot. While a lane is dry, an Emit may yet
   change what a listener does and a Zap may clear a crate, so those are given the benefit. */
static bool step_robot(struct beat *beat, int robot, uint64_t shut_doors) {
    const struct room *room = beat->room;
    int tile = beat->next.tiles[robot];
    struct intent_sum sum = spend_a_beat(&beat->next, robot);
    if (beat->dry_robots && (sum.is_listening || (beat->dry_robots >> robot & 1))) {
        return true;
    }
    if (abs(sum.x) > 1 || abs(sum.y) > 1) {
        return false;
    }
    int step = step_number(sum.x, sum.y);
    const struct moment *moment = &room->moments[beat->simulation->position.phase][tile];
    unsigned safe = sum.is_faded ? moment->clear : moment->clear & moment->dark;
    uint64_t solid = shut_doors | (beat->dry_robots ? 0 : beat->next.crates);
    if (!(safe >> step & 1) || (room->spots[tile].blockers[step] & solid)) {
        return false;
    }
    tile = room_tile_after(room, tile, step);
    beat->next.tiles[robot] = (uint8_t)tile;
    if (step != STANDING) {
        beat->next.events |= room->spots[tile].events;
    }
    return true;
}

static bool step_robots(struct beat *beat) {
    const struct room *room = beat->room;
    const struct position *before = &beat->simulation->position;
    uint64_t shut_doors = room_shut_doors(room, before->tiles);
    beat->next.phase = (uint16_t)(before->phase + 1 == room->period ? 0 : before->phase + 1);
    beat->next.events = room->events[beat->next.phase];
    for (int robot = 0; robot < room->robot_count; robot++) {
        if (!step_robot(beat, robot, shut_doors)) {
            return false;
        }
    }
    return beat->dry_robots || !room_robots_meet(room, before->tiles, beat->next.tiles);
}

/* ---- A run ---- */

static int beats_to_go(const struct position *position, const struct room *room) {
    int most = 0;
    for (int robot = 0; robot < room->robot_count; robot++) {
        int beats = room->moments[position->phase][position->tiles[robot]].beats_to_pad[robot];
        most = beats > most ? beats : most;
    }
    return most;
}

int simulation_least_beats(const struct simulation *simulation, const struct room *room) {
    return simulation->beats + beats_to_go(&simulation->position, room);
}

static enum status play_beat(struct beat *beat, int beat_limit) {
    const struct room *room = beat->room;
    play_cards(beat);
    if (beat->is_too_intricate) {
        return STATUS_TOO_INTRICATE;
    }
    bool is_over = true;
    for (int robot = 0; robot < room->robot_count; robot++) {
        if (beat->next.players[0][robot].is_playing) {
            is_over = false;
        } else if (beat->next.tiles[robot] != room->pads[robot]) {
            return STATUS_FAILED;
        }
    }
    if (is_over) {
        return STATUS_SOLVED;
    }
    /* A dry lane may yet end the run on this beat, before anything can crash. */
    bool may_end = beat->dry_robots && beats_to_go(&beat->next, room) == 0;
    if (!step_robots(beat) && !may_end) {
        return STATUS_FAILED;
    }
    if (beat->dry_robots) {
        return STATUS_NEEDS_CARD;
    }
    bool is_in_time = beat->simulation->beats + 1 + beats_to_go(&beat->next, room) <= beat_limit;
    return is_in_time ? STATUS_PLAYING : STATUS_FAILED;
}

void simulation_start(struct simulation *simulation, const struct room *room) {
    *simulation = (struct simulation){.position.crates = room->crates};
    for (int robot = 0; robot < room->robot_count; robot++) {
        simulation->position.tiles[robot] = room->homes[robot];
        simulation->position.players[0][robot].is_playing = true;
    }
}

/* A run that would never end comes back to a position. To notice that, it is enough to remember
   one, and to change it after 2, 4, 8 and so on beats. */
void simulation_play(struct simulation *simulation, const struct room *room,
                     const struct program *program, int beat_limit) {
    struct position remembered;
    struct beat beat;
    beat.simulation = simulation;
    beat.room = room;
    beat.program = program;
    beat.next = simulation->position;
    beat.dry_robots = simulation->dry_lanes = simulation->idle_lanes = 0;
    beat.is_too_intricate = false;
    for (int played = 1;; played++) {
        beat.event_count = 0;
        simulation->status = play_beat(&beat, beat_limit);
        if (simulation->status != STATUS_PLAYING) {
            return;
        }
        simulation->position = beat.next;
        simulation->beats++;
        if (played > 2 && memcmp(&remembered, &beat.next, sizeof remembered) == 0) {
            simulation->status = STATUS_FAILED;
            return;
        }
        if (played >= 2 && (played & (played - 1)) == 0) {
            remembered = beat.next;
        }
    }
}
