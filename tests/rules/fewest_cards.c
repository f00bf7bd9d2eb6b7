/* Searches, cheapest first, the sets of tiles that a robot could be on after each string of cards.
   fewest_cards.h says why that gives a lower bound. */
#include "fewest_cards.h"

#include <stdint.h>
#include <stdlib.h>

enum {
    MOST_TILES = 128,
    MOST_REACHES = 4096,
    WAYS = 4
};

/* Where a robot could be on each shift, a bit for each tile, and how many cards that takes. */
struct reach {
    uint64_t tiles[LEVEL_MAX_SHIFTS][MOST_TILES / 64];
    int cards;
};

struct bound {
    const struct level *level;
    struct reach reaches[MOST_REACHES];
    int count;
};

/* A single Move, or the round of an Until. Its Moves are the digits of `ways` in base 4. */
struct phrase {
    int ways;
    int length;
    bool loops;
};

static int bit_of(const struct level *level, struct place place) {
    return place.y * level->shifts[0].width + place.x;
}

static bool has(const uint64_t tiles[], int bit) {
    return (tiles[bit / 64] >> (bit % 64)) & 1;
}

static void put(uint64_t tiles[], int bit) {
    tiles[bit / 64] |= (uint64_t)1 << (bit % 64);
}

static bool is_solid(const struct level *level, int shift, struct place place) {
    enum tile_kind kind = shift_tile(&level->shifts[shift], place).kind;
    return kind == TILE_WALL || (kind == TILE_CRATE && !level->allowance.offered[CARD_ZAP]);
}

/* Adds every tile on the way. A round that comes back to where it began has no more to add. */
static void walk(const struct level *level, int shift, struct place from, struct phrase phrase,
                 int first, uint64_t tiles[]) {
    struct place place = from;
    for (int step = 0; step == 0 || phrase.loops; step++) {
        if (step > 0 && step % phrase.length == 0 && place_equals(place, from)) {
            return;
        }
        int way = (phrase.ways >> (2 * ((first + step) % phrase.length))) % WAYS;
        place = place_add(place, CARDS[(enum card_kind)way].step);
        if (is_solid(level, shift, place)) {
            return;
        }
        put(tiles, bit_of(level, place));
    }
}

static struct reach extend(const struct level *level, const struct reach *before,
                           struct phrase phrase) {
    struct reach after = *before;
    after.cards += phrase.length + phrase.loops;
    int width = level->shifts[0].width;
    for (int shift = 0; shift < level->shift_count; shift++) {
        for (int bit = 0; bit < MOST_TILES; bit++) {
            for (int first = 0; first < phrase.length && has(before->tiles[shift], bit); first++) {
                struct place from = {bit % width, bit / width};
                walk(level, shift, from, phrase, first, after.tiles[shift]);
            }
        }
    }
    return after;
}

static bool is_as_good(const struct reach *a, const struct reach *b) {
    for (int shift = 0; shift < LEVEL_MAX_SHIFTS; shift++) {
        for (int word = 0; word < MOST_TILES / 64; word++) {
            if (b->tiles[shift][word] & ~a->tiles[shift][word]) {
                return false;
            }
        }
    }
    return a->cards <= b->cards;
}

static bool is_outdone(const struct bound *bound, const struct reach *reach) {
    for (const struct reach *other = bound->reaches; other < bound->reaches + bound->count;
         other++) {
        if (other != reach && is_as_good(other, reach)) {
            return true;
        }
    }
    return false;
}

static void visit(struct bound *bound, struct reach reach) {
    if (is_outdone(bound, &reach)) {
        return;
    }
    if (bound->count == MOST_REACHES) {
        abort();
    }
    bound->reaches[bound->count++] = reach;
}

static void expand(struct bound *bound, const struct reach *reach) {
    const struct level *level = bound->level;
    for (int way = 0; way < WAYS; way++) {
        visit(bound, extend(level, reach, (struct phrase){way, 1, false}));
    }
    int longest = level->allowance.offered[CARD_UNTIL] ? UNTIL_MAX_SPAN : 0;
    for (int length = 1; length <= longest; length++) {
        for (int ways = 0; ways < 1 << (2 * length); ways++) {
            visit(bound, extend(level, reach, (struct phrase){ways, length, true}));
        }
    }
}

static bool has_every_pad(const struct level *level, int robot, const struct reach *reach) {
    for (int shift = 0; shift < level->shift_count; shift++) {
        if (!has(reach->tiles[shift], bit_of(level, level->shifts[shift].pads[robot]))) {
            return false;
        }
    }
    return true;
}

static int fewest_for_robot(struct bound *bound, int robot) {
    const struct level *level = bound->level;
    struct reach home = {0};
    for (int shift = 0; shift < level->shift_count; shift++) {
        put(home.tiles[shift], bit_of(level, level->shifts[shift].homes[robot]));
    }
    bound->count = 0;
    visit(bound, home);
    for (int cards = 0; cards < MOST_TILES; cards++) {
        for (struct reach *reach = bound->reaches; reach < bound->reaches + bound->count; reach++) {
            if (reach->cards != cards || is_outdone(bound, reach)) {
                continue;
            }
            if (has_every_pad(level, robot, reach)) {
                return cards;
            }
            expand(bound, reach);
        }
    }
    abort();
}

int fewest_cards_without_routine(const struct level *level) {
    struct bound *bound = malloc(sizeof *bound);
    if (!bound || level->shifts[0].width * level->shifts[0].height > MOST_TILES) {
        abort();
    }
    bound->level = level;
    int cards = 0;
    for (int robot = 0; robot < level->robot_count; robot++) {
        cards += fewest_for_robot(bound, robot);
    }
    free(bound);
    return cards;
}
