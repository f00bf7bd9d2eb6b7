/* Turns the map of a level file into tiles, and a drone's stops into a patrol. */
#include "game/rules/level_map.h"

#include <string.h>

/* A symbol's position among those of its row is the tile's group. */
static const struct {
    const char *symbols;
    enum tile_kind kind;
} LEGEND[] = {
    {".", TILE_FLOOR},         {"#", TILE_WALL},
    {"abcd", TILE_PAD},        {"x", TILE_CRATE},
    {"|", TILE_BEAM},          {"-", TILE_BEAM},
    {"!", TILE_BLINKING_BEAM}, {"123456789", TILE_BLINKING_BEAM},
    {"pqrs", TILE_PLATE},      {"PQRS", TILE_DOOR},
    {"=", TILE_DOOR},          {"X", TILE_CRATE},
};

/* The line on which each thing was first seen, or 0. */
struct sightings {
    int robots[MAX_LANES];
    int pads[MAX_LANES];
    int plates[CIRCUIT_COUNT];
    int doors[CIRCUIT_COUNT];
};

bool level_next_line(struct lines *lines, struct span *line) {
    while (lines_next(lines, line)) {
        if (line->length < 2 || memcmp(line->start, "//", 2) != 0) {
            return true;
        }
    }
    return false;
}

static bool look_up(char symbol, struct tile *tile) {
    for (size_t i = 0; i < sizeof LEGEND / sizeof LEGEND[0]; i++) {
        const char *found = strchr(LEGEND[i].symbols, symbol);
        if (found) {
            *tile = (struct tile){LEGEND[i].kind, (int)(found - LEGEND[i].symbols), symbol == '|'};
            return true;
        }
    }
    return false;
}

static bool see_once(const struct lines *lines, int *sighting, char symbol) {
    if (*sighting != 0) {
        return lines_fail(lines, "there is already a \"%c\" on line %d", symbol, *sighting);
    }
    *sighting = lines->number;
    return true;
}

static bool read_tile(struct level *level, const struct lines *lines, struct sightings *seen,
                      struct place place, char symbol) {
    struct tile *tile = &level->tiles[place.y][place.x];
    if (symbol >= 'A' && symbol < 'A' + MAX_LANES) {
        level->homes[symbol - 'A'] = place;
        return see_once(lines, &seen->robots[symbol - 'A'], symbol);
    }
    if (!look_up(symbol, tile)) {
        return lines_fail(
            lines, "column %d is not a tile; use . # x | - ! 1-9 A-D a-d p-s P-S =", place.x + 1);
    }
    if (tile->kind == TILE_PAD) {
        level->pads[tile->group] = place;
        return see_once(lines, &seen->pads[tile->group], symbol);
    }
    if (tile->kind == TILE_PLATE) {
        seen->plates[tile->group] = lines->number;
    }
    if (tile->kind == TILE_DOOR) {
        seen->doors[tile->group] = lines->number;
    }
    if (tile->kind == TILE_BLINKING_BEAM && level->rhythms[tile->group].length == 0) {
        return lines_fail(lines, "the beam \"%c\" has no rhythm; add a line like \"blink %c: ..*\"",
                          symbol, symbol);
    }
    return true;
}

static bool read_row(struct level *level, const struct lines *lines, struct sightings *seen,
                     struct span row) {
    if (row.length > LEVEL_MAX_WIDTH || level->height == LEVEL_MAX_HEIGHT) {
        return lines_fail(lines, "a map is limited to %d columns and %d rows", LEVEL_MAX_WIDTH,
                          LEVEL_MAX_HEIGHT);
    }
    int width = (int)row.length;
    for (int x = 0; x < width; x++) {
        if (!read_tile(level, lines, seen, (struct place){x, level->height}, row.start[x])) {
            return false;
        }
    }
    if (level->height > 0 && width != level->width) {
        return lines_fail(lines, "this row has %d tiles, but the first has %d", width,
                          level->width);
    }
    level->width = width;
    level->height++;
    return true;
}

/* Robots need their pads and doors their plates, and the other way round. */
static bool check_pair(struct lines lines, int first_line, char first, int second_line,
                       char second) {
    if ((first_line == 0) == (second_line == 0)) {
        return true;
    }
    lines.number = first_line ? first_line : second_line;
    return lines_fail(&lines, "the map has \"%c\" but no \"%c\" to go with it",
                      first_line ? first : second, first_line ? second : first);
}

static bool check_sightings(struct level *level, const struct lines *lines,
                            const struct sightings *seen) {
    for (int lane = 0; lane < MAX_LANES; lane++) {
        char robot = robot_letter(lane);
        if (!check_pair(*lines, seen->robots[lane], robot, seen->pads[lane], "abcd"[lane])) {
            return false;
        }
        if (seen->robots[lane] == 0) {
            continue;
        }
        if (level->robot_count != lane) { /* the letter before this one was left out */
            return check_pair(*lines, seen->robots[lane], robot, 0, robot_letter(lane - 1));
        }
        level->robot_count++;
    }
    if (level->robot_count == 0) {
        return lines_fail(lines, "the map has no robot; add \"A\" and its pad, \"a\"");
    }
    for (int i = 0; i < CIRCUIT_COUNT; i++) {
        char plate = "pqrs"[i];
        char door = "PQRS"[i];
        if (!check_pair(*lines, seen->plates[i], plate, seen->doors[i], door)) {
            return false;
        }
    }
    return true;
}

/* Whether the line of like tiles through a place ends on a wall, going one way. */
static bool ends_on_wall(const struct level *level, struct place place, enum card_kind way) {
    struct tile first = level_tile(level, place);
    struct tile tile = first;
    while (tile.kind == first.kind && tile.group == first.group) {
        place = place_add(place, card_step(way));
        tile = level_tile(level, place);
    }
    return tile.kind == TILE_WALL;
}

/* A door or a blinking beam is upright, unless it reaches from wall to wall only by lying flat. */
static void orient(struct level *level, struct place place) {
    struct tile *tile = &level->tiles[place.y][place.x];
    if (tile->kind == TILE_DOOR || tile->kind == TILE_BLINKING_BEAM) {
        bool fits_upright =
            ends_on_wall(level, place, CARD_UP) && ends_on_wall(level, place, CARD_DOWN);
        bool fits_flat =
            ends_on_wall(level, place, CARD_LEFT) && ends_on_wall(level, place, CARD_RIGHT);
        tile->upright = fits_upright || !fits_flat;
    }
}

bool level_read_map(struct level *level, struct lines *lines) {
    const struct lines heading = *lines;
    struct sightings seen = {0};
    struct lines ahead = *lines;
    struct span row;
    while (level_next_line(&ahead, &row) && !memchr(row.start, ':', row.length)) {
        *lines = ahead;
        if (!read_row(level, lines, &seen, row)) {
            return false;
        }
    }
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            orient(level, (struct place){x, y});
        }
    }
    return check_sightings(level, &heading, &seen);
}

/* Takes the next "column,row" off the front of `stops`. */
static bool read_stop(const struct level *level, const struct lines *lines, struct span *stops,
                      struct place *stop) {
    struct span quoted = *stops;
    struct span column;
    struct span row;
    if (!span_split(*stops, ',', &column, stops) || !span_next_word(stops, &row) ||
        !span_to_int(column, 1, level->width, &stop->x) ||
        !span_to_int(row, 1, level->height, &stop->y)) {
        return lines_fail(lines, "expected column,row between 1,1 and %d,%d at \"%.*s\"",
                          level->width, level->height, SPAN_QUOTE(quoted));
    }
    *stop = place_add(*stop, (struct place){-1, -1});
    return true;
}

static int sign(int value) {
    return (value > 0) - (value < 0);
}

/* Adds each place from one stop up to, but not including, the next. */
static bool fly(const struct level *level, const struct lines *lines, struct patrol *patrol,
                struct place from, struct place to) {
    if (from.x != to.x && from.y != to.y) {
        return lines_fail(lines, "a drone flies along rows and columns, so not from %d,%d to %d,%d",
                          from.x + 1, from.y + 1, to.x + 1, to.y + 1);
    }
    struct place step = {sign(to.x - from.x), sign(to.y - from.y)};
    do {
        if (level_tile(level, from).kind == TILE_WALL) {
            return lines_fail(lines, "the drone meets a wall at %d,%d", from.x + 1, from.y + 1);
        }
        if (patrol->length == DRONE_MAX_BEATS) {
            return lines_fail(lines, "a patrol is limited to %d beats", DRONE_MAX_BEATS);
        }
        patrol->places[patrol->length++] = from;
        from = place_add(from, step);
    } while (!place_equals(from, to));
    return true;
}

bool level_read_patrol(struct level *level, const struct lines *lines, struct span stops) {
    if (level->drone_count == LEVEL_MAX_DRONES) {
        return lines_fail(lines, "a level is limited to %d drones", LEVEL_MAX_DRONES);
    }
    struct patrol *patrol = &level->patrols[level->drone_count++];
    struct place first = {0};
    if (!read_stop(level, lines, &stops, &first)) {
        return false;
    }
    struct place latest = first;
    while (stops.length > 0) {
        struct place stop = {0};
        if (!read_stop(level, lines, &stops, &stop) || !fly(level, lines, patrol, latest, stop)) {
            return false;
        }
        latest = stop;
    }
    return fly(level, lines, patrol, latest, first);
}
