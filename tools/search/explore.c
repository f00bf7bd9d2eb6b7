/* A depth-first search over tokens. */
#include "explore.h"

#include <stdlib.h>
#include <string.h>

#include "game/run/outcome.h"
#include "grammar.h"

enum {
    MEMORY_SIZE = 1 << 21
};

struct memory {
    uint32_t key;
    uint16_t beats;
    uint16_t cards;
};

struct explorer {
    const struct level *level;
    struct room rooms[LEVEL_MAX_SHIFTS];
    struct program program;
    struct score limits;
    long effort;
    unsigned must_block;
    uint64_t salt; /* changing it forgets everything */
    struct memory memories[MEMORY_SIZE];
};

struct node {
    struct simulation shifts[LEVEL_MAX_SHIFTS];
    struct colors colors;
    int cards;
};

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int count_bits(unsigned bits) {
    int count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

/* The first token of its lane that a player may yet play. */
static int earliest_token(const struct player *player) {
    if (player->repeat_start) {
        return player->repeat_start - 1;
    }
    return player->until_start ? player->until_start - 1 : player->next;
}

/* ---- The fewest cards that are still to be written ---- */

struct remainder {
    unsigned kinds;
    int moves;
};

static struct remainder remainder_of(const struct track *track, int first) {
    struct remainder rest = {0};
    for (int i = first; i < track->count; i++) {
        rest.kinds |= 1U << track->tokens[i].kind;
        rest.moves += track->tokens[i].kind <= CARD_RIGHT;
    }
    return rest;
}

struct debt {
    unsigned
        kinds; /* the Moves that a robot needs, and that are in neither its lane nor the routine */
    int cards; /* on its own lane */
};

static struct debt debt_of(const struct explorer *explorer, const struct node *node, int robot,
                           unsigned routine_kinds) {
    const bool *offered = explorer->level->allowance.offered;
    const struct track *track = &explorer->program.tracks[robot];
    bool can_loop = offered[CARD_UNTIL] || offered[CARD_REPEAT];
    struct debt debt = {0};
    for (int shift = 0; shift < explorer->level->shift_count; shift++) {
        const struct position *position = &node->shifts[shift].position;
        const struct player *player = &position->players[0][robot];
        const struct spot *spot = &explorer->rooms[shift].spots[position->tiles[robot]];
        if (!player->is_playing) {
            continue;
        }
        struct remainder rest = remainder_of(track, earliest_token(player));
        unsigned missing = spot->moves_needed[robot] & ~rest.kinds;
        int moves = spot->moves_to_pad[robot] - rest.moves;
        debt.kinds |= missing & ~routine_kinds;
        if ((rest.kinds >> CARD_ROUTINE & 1) || position->players[1][robot].is_playing ||
            position->players[2][robot].is_playing) {
            continue;
        }
        int cards = count_bits(missing);
        if (!(rest.kinds & (1U << OPEN_REPEAT | 1U << OPEN_UNTIL))) {
            cards = can_loop ? cards + (moves > cards) : larger(cards, moves);
        }
        debt.cards = larger(debt.cards, offered[CARD_ROUTINE] ? cards > 0 : cards);
    }
    return debt;
}

static int cards_owed(const struct explorer *explorer, const struct node *node) {
    unsigned routine_kinds = remainder_of(&explorer->program.tracks[ROUTINE_LANE], 0).kinds;
    bool can_share =
        explorer->level->allowance.offered[CARD_ROUTINE] && !(routine_kinds >> END_OF_LANE & 1);
    unsigned shared_moves = 0;
    int own_moves = 0;
    int own_cards = 0;
    for (int robot = 0; robot < explorer->level->robot_count; robot++) {
        struct debt debt = debt_of(explorer, node, robot, routine_kinds);
        shared_moves |= debt.kinds;
        own_moves += count_bits(debt.kinds);
        own_cards += debt.cards;
    }
    /* A colour that is sent needs a listener, and one that is awaited needs a sender. */
    const struct colors *colors = &node->colors;
    unsigned unmatched =
        (colors->sent & ~colors->awaited) | (colors->awaited & ~colors->sent & ~colors->of_board);
    return larger(own_cards,
                  (can_share ? count_bits(shared_moves) : own_moves) + count_bits(unmatched));
}

/* ---- Remembering ---- */

static void mix(uint64_t *hash, uint64_t word) {
    *hash = (*hash ^ word) * 0x9E3779B97F4A7C15U;
    *hash ^= *hash >> 31;
}

static void mix_track(uint64_t *hash, const struct track *track, int first) {
    for (int i = first; i < track->count; i++) {
        mix(hash, (uint64_t)track->tokens[i].kind << 8 | track->tokens[i].value);
    }
    mix(hash, grammar_can_open_repeat(track) ? UINT32_MAX : UINT16_MAX);
}

/* Counts from the end of the lane, so that what was played and left behind makes no difference. */
static void mix_position(uint64_t *hash, const struct explorer *explorer,
                         struct position position) {
    for (int robot = 0; robot < explorer->level->robot_count; robot++) {
        struct player *player = &position.players[0][robot];
        int end = explorer->program.tracks[robot].count + 1;
        player->next = (uint8_t)(player->is_playing ? end - player->next : 0);
        player->repeat_start = (uint8_t)(player->repeat_start ? end - player->repeat_start : 0);
        player->until_start = (uint8_t)(player->until_start ? end - player->until_start : 0);
    }
    uint64_t words[sizeof position / sizeof(uint64_t)];
    memcpy(words, &position, sizeof words);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (words[i] != 0) {
            mix(hash, words[i] + (i << 56));
        }
    }
    mix(hash, 0);
}

static uint64_t hash_of(const struct explorer *explorer, const struct node *node) {
    const struct level *level = explorer->level;
    uint64_t hash = explorer->salt;
    for (int robot = 0; robot < level->robot_count; robot++) {
        const struct track *track = &explorer->program.tracks[robot];
        int first = track->count;
        for (int shift = 0; shift < level->shift_count; shift++) {
            const struct player *player = &node->shifts[shift].position.players[0][robot];
            first = player->is_playing && earliest_token(player) < first ? earliest_token(player)
                                                                         : first;
        }
        mix_track(&hash, track, first);
    }
    mix_track(&hash, &explorer->program.tracks[ROUTINE_LANE], 0);
    for (int shift = 0; shift < level->shift_count; shift++) {
        mix_position(&hash, explorer, node->shifts[shift].position);
    }
    return hash;
}

static int beats_played(const struct explorer *explorer, const struct node *node) {
    int beats = 0;
    for (int shift = 0; shift < explorer->level->shift_count; shift++) {
        beats += node->shifts[shift].beats;
    }
    return beats;
}

static bool was_reached_as_cheaply(struct explorer *explorer, const struct node *node) {
    uint64_t hash = hash_of(explorer, node);
    struct memory *memory = &explorer->memories[hash % MEMORY_SIZE];
    int beats = explorer->limits.beats == ANY_BEATS ? 0 : beats_played(explorer, node);
    if (memory->key == hash >> 32 && memory->cards <= node->cards && memory->beats <= beats) {
        return true;
    }
    *memory = (struct memory){(uint32_t)(hash >> 32), (uint16_t)beats, (uint16_t)node->cards};
    return false;
}

/* ---- Searching ---- */

/* Plays on each shift that was waiting for one of `lanes`. Returns false if any fails. */
static bool play_shifts(const struct explorer *explorer, struct node *node, unsigned lanes) {
    int shift_count = explorer->level->shift_count;
    int spare = explorer->limits.beats;
    for (int shift = 0; shift < shift_count; shift++) {
        spare -= simulation_least_beats(&node->shifts[shift], &explorer->rooms[shift]);
    }
    for (int shift = 0; shift < shift_count && spare >= 0; shift++) {
        struct simulation *simulation = &node->shifts[shift];
        const struct room *room = &explorer->rooms[shift];
        if (simulation->status == STATUS_PLAYING || (simulation->dry_lanes & lanes)) {
            int limit = simulation_least_beats(simulation, room) + spare;
            simulation_play(simulation, room, &explorer->program,
                            limit < RUN_MAX_BEATS ? limit : RUN_MAX_BEATS);
            spare = limit - simulation_least_beats(simulation, room);
        }
        if (simulation->status >= STATUS_FAILED) {
            return false;
        }
    }
    return spare >= 0;
}

static void pay_for(struct node *node, struct token token) {
    node->cards += token_cost(token);
    if (token.kind == CARD_EMIT) {
        node->colors.sent |= 1U << token.value;
    } else if (token.kind == CARD_AWAIT || token.kind == OPEN_UNTIL) {
        node->colors.awaited |= 1U << token.value;
    }
}

/* The lane that the shift furthest behind is waiting for; -1 if all are solved. */
static int wanted_lane(const struct explorer *explorer, const struct node *node) {
    const struct simulation *last = NULL;
    for (int shift = 0; shift < explorer->level->shift_count; shift++) {
        const struct simulation *simulation = &node->shifts[shift];
        if (simulation->status == STATUS_NEEDS_CARD && (!last || simulation->beats < last->beats)) {
            last = simulation;
        }
    }
    return last ? last->wanted_lane : -1;
}

static bool is_idle_on_every_shift(const struct explorer *explorer, const struct node *node,
                                   int lane) {
    bool is_idle = lane != ROUTINE_LANE;
    for (int shift = 0; shift < explorer->level->shift_count; shift++) {
        is_idle = is_idle && (node->shifts[shift].idle_lanes >> lane & 1);
    }
    return is_idle;
}

static bool is_worth_going_on(struct explorer *explorer, const struct node *parent,
                              struct node *node, int lane) {
    int spare_cards = explorer->limits.cards - node->cards;
    if (!play_shifts(explorer, node, 1U << lane) || cards_owed(explorer, node) > spare_cards) {
        return false;
    }
    /* Within a beat, or with no cards left, there is too little to gain by remembering. */
    return spare_cards == 0 || beats_played(explorer, node) == beats_played(explorer, parent) ||
           !was_reached_as_cheaply(explorer, node);
}

static bool go_on(struct explorer *explorer, const struct node *node) {
    int lane = wanted_lane(explorer, node);
    if (lane < 0) {
        return true;
    }
    struct track *track = &explorer->program.tracks[lane];
    struct token choices[MAX_CHOICES];
    int count = grammar_list_choices(track, lane, &explorer->level->allowance, node->colors,
                                     is_idle_on_every_shift(explorer, node, lane), choices);
    for (int i = 0; i < count && node->cards + token_cost(choices[i]) <= explorer->limits.cards;
         i++) {
        if (choices[i].value == 0 && (explorer->must_block >> choices[i].kind & 1)) {
            continue;
        }
        if (--explorer->effort < 0) {
            return false;
        }
        struct node next = *node;
        pay_for(&next, choices[i]);
        track->tokens[track->count++] = choices[i];
        if (is_worth_going_on(explorer, node, &next, lane) && go_on(explorer, &next)) {
            return true;
        }
        track->count--;
    }
    return false;
}

enum finding explore(struct explorer *explorer, struct program *program, struct score limits,
                     long *effort) {
    explorer->program = *program;
    explorer->limits = limits;
    explorer->effort = *effort;
    mix(&explorer->salt, 1);

    struct node first = {0};
    for (int shift = 0; shift < explorer->level->shift_count; shift++) {
        simulation_start(&first.shifts[shift], &explorer->rooms[shift]);
        first.colors.of_board |= explorer->rooms[shift].colors;
    }
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        for (int i = 0; i < program->tracks[lane].count; i++) {
            pay_for(&first, program->tracks[lane].tokens[i]);
        }
    }
    bool is_found =
        first.cards <= limits.cards && play_shifts(explorer, &first, 0) && go_on(explorer, &first);
    *effort = explorer->effort;
    if (is_found) {
        *program = explorer->program;
        return FOUND_PLAN;
    }
    return *effort < 0 ? FOUND_NO_ANSWER : FOUND_NONE;
}

struct explorer *explorer_create(const struct level *level, struct problem *problem) {
    struct explorer *explorer = calloc(1, sizeof *explorer);
    if (!explorer) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    explorer->level = level;
    for (int shift = 0; shift < level->shift_count; shift++) {
        if (!room_survey(&explorer->rooms[shift], level, shift, problem)) {
            free(explorer);
            return NULL;
        }
    }
    return explorer;
}

void explorer_destroy(struct explorer *explorer) {
    free(explorer);
}

void explorer_forbid_unblocking(struct explorer *explorer, unsigned kinds) {
    explorer->must_block = kinds;
}

const struct room *explorer_room(const struct explorer *explorer, int shift) {
    return &explorer->rooms[shift];
}
