/* Turns the map of a level file into tiles, and a drone's stops into a patrol. */
#include "game/rules/level_file.h"

#include <stdio.h>
#include <string.h>

/* The line on which each thing was first seen, or 0. */
struct sightings {
    int robots[MAX_LANES];
    int pads[MAX_LANES];
    int plates[CIRCUIT_COUNT];
    int doors[CIRCUIT_COUNT];
};

static bool look_up(char symbol, struct tile *tile) {
    for (size_t i = 0; i < sizeof LEGEND / sizeof LEGEND[0]; i++) {
        const char *found = strchr(LEGEND[i].symbols, symbol);
        if (found) {
            int group = (int)(found - LEGEND[i].symbols);
            *tile = (struct tile){.kind = LEGEND[i].kind, .group = group, .upright = symbol == '|'};
            if (tile->kind == TILE_SENSOR) {
                tile->event = (enum event_color)(EVENT_YELLOW + group);
            }
            return true;
        }
    }
    return false;
}

static bool refuse_tile(const struct lines *lines, int column) {
    char symbols[256] = "ABCD";
    for (size_t i = 0; i < sizeof LEGEND / sizeof LEGEND[0]; i++) {
        size_t length = strlen(symbols);
        snprintf(symbols + length, sizeof symbols - length, " %s", LEGEND[i].symbols);
    }
    return lines_fail(lines, "column %d is not a tile; use one of %s", column, symbols);
}

static bool see_once(const struct lines *lines, int *sighting, char symbol) {
    if (*sighting != 0) {
        return lines_fail(lines, "there is already a \"%c\" on line %d", symbol, *sighting);
    }
    *sighting = lines->number;
    return true;
}

static bool read_tile(struct shift *shift, const struct lines *lines, struct sightings *seen,
                      struct place place, char symbol) {
    struct tile *tile = &shift->tiles[place.y][place.x];
    if (symbol >= 'A' && symbol < 'A' + MAX_LANES) {
        shift->homes[symbol - 'A'] = place;
        return see_once(lines, &seen->robots[symbol - 'A'], symbol);
    }
    if (!look_up(symbol, tile)) {
        return refuse_tile(lines, place.x + 1);
    }
    if (tile->kind == TILE_PAD) {
        shift->pads[tile->group] = place;
        return see_once(lines, &seen->pads[tile->group], symbol);
    }
    if (tile->kind == TILE_PLATE) {
        seen->plates[tile->group] = lines->number;
    }
    if (tile->kind == TILE_DOOR) {
        seen->doors[tile->group] = lines->number;
    }
    if (tile->kind == TILE_BLINKING_BEAM && shift->rhythms[tile->group].length == 0) {
        return lines_fail(lines, "the beam \"%c\" has no rhythm; add a line like \"blink %c: ..*\"",
                          symbol, symbol);
    }
    return true;
}

static bool read_row(struct shift *shift, const struct lines *lines, struct sightings *seen,
                     struct span row) {
    if (row.length > LEVEL_MAX_WIDTH || shift->height == LEVEL_MAX_HEIGHT) {
        return lines_fail(lines, "a map is limited to %d columns and %d rows", LEVEL_MAX_WIDTH,
                          LEVEL_MAX_HEIGHT);
    }
    int width = (int)row.length;
    for (int x = 0; x < width; x++) {
        if (!read_tile(shift, lines, seen, (struct place){x, shift->height}, row.start[x])) {
            return false;
        }
    }
    if (shift->height > 0 && width != shift->width) {
        return lines_fail(lines, "this row has %d tiles, but the first has %d", width,
                          shift->width);
    }
    shift->width = width;
    shift->height++;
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

static bool check_sightings(struct shift *shift, const struct lines *lines,
                            const struct sightings *seen) {
    for (int lane = 0; lane < MAX_LANES; lane++) {
        char robot = robot_letter(lane);
        if (!check_pair(*lines, seen->robots[lane], robot, seen->pads[lane], "abcd"[lane])) {
            return false;
        }
        if (seen->robots[lane] == 0) {
            continue;
        }
        if (shift->robot_count != lane) { /* the letter before this one was left out */
            return check_pair(*lines, seen->robots[lane], robot, 0, robot_letter(lane - 1));
        }
        shift->robot_count++;
    }
    if (shift->robot_count == 0) {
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
static bool ends_on_wall(const struct shift *shift, struct place place, enum card_kind way) {
    struct tile first = shift_tile(shift, place);
    struct tile tile = first;
    while (tile.kind == first.kind && tile.group == first.group) {
        place = place_add(place, card_step(way));
        tile = shift_tile(shift, place);
    }
    return tile.kind == TILE_WALL;
}

/* A door or a blinking beam is upright, unless it reaches from wall to wall only by lying flat. */
static void orient(struct shift *shift, struct place place) {
    struct tile *tile = &shift->tiles[place.y][place.x];
    if (tile->kind == TILE_DOOR || tile->kind == TILE_BLINKING_BEAM) {
        bool fits_upright =
            ends_on_wall(shift, place, CARD_UP) && ends_on_wall(shift, place, CARD_DOWN);
        bool fits_flat =
            ends_on_wall(shift, place, CARD_LEFT) && ends_on_wall(shift, place, CARD_RIGHT);
        tile->upright = fits_upright || !fits_flat;
    }
}

bool level_read_map(struct shift *shift, struct lines *lines) {
    const struct lines heading = *lines;
    struct sightings seen = {0};
    struct lines ahead = *lines;
    struct span row;
    while (level_next_line(&ahead, &row)) {
        row = level_cut_comment(row);
        if (memchr(row.start, ':', row.length)) {
            break;
        }
        *lines = ahead;
        if (!read_row(shift, lines, &seen, row)) {
            return false;
        }
    }
    for (int y = 0; y < shift->height; y++) {
        for (int x = 0; x < shift->width; x++) {
            orient(shift, (struct place){x, y});
        }
    }
    return check_sightings(shift, &heading, &seen);
}

bool level_wire_tiles(struct shift *shift, const struct lines *lines, char symbol,
                      enum event_color color, bool *is_found) {
    struct tile wanted;
    if (!look_up(symbol, &wanted) || (wanted.kind != TILE_PAD && wanted.kind != TILE_PLATE &&
                                      wanted.kind != TILE_BLINKING_BEAM)) {
        return lines_fail(lines,
                          "list the pads, plates and blinking beams that emit: a-d p-s ! 1-9");
    }
    for (int y = 0; y < shift->height; y++) {
        for (struct tile *tile = shift->tiles[y]; tile < shift->tiles[y] + shift->width; tile++) {
            if (tile->kind != wanted.kind || tile->group != wanted.group) {
                continue;
            }
            if (tile->event != EVENT_NONE) {
                return lines_fail(lines, "\"%c\" already emits %s", symbol,
                                  event_name(tile->event));
            }
            tile->event = color;
            *is_found = true;
        }
    }
    return true;
}

/* Takes the next "column,row" off the front of `stops`. */
static bool read_stop(const struct shift *shift, const struct lines *lines, struct span *stops,
                      struct place *stop) {
    struct span quoted = *stops;
    struct span column;
    struct span row;
    if (!span_split(*stops, ',', &column, stops) || !span_next_word(stops, &row) ||
        !span_to_int(column, 1, shift->width, &stop->x) ||
        !span_to_int(row, 1, shift->height, &stop->y)) {
        return lines_fail(lines, "expected column,row between 1,1 and %d,%d at \"%.*s\"",
                          shift->width, shift->height, SPAN_QUOTE(quoted));
    }
    *stop = place_add(*stop, (struct place){-1, -1});
    return true;
}

static int sign(int value) {
    return (value > 0) - (value < 0);
}

/* Adds each place from one stop up to, but not including, the next. */
static bool fly(const struct shift *shift, const struct lines *lines, struct patrol *patrol,
                struct place from, struct place to) {
    if (from.x != to.x && from.y != to.y) {
        return lines_fail(lines, "a drone flies along rows and columns, so not from %d,%d to %d,%d",
                          from.x + 1, from.y + 1, to.x + 1, to.y + 1);
    }
    struct place step = {sign(to.x - from.x), sign(to.y - from.y)};
    do {
        if (shift_tile(shift, from).kind == TILE_WALL) {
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

bool level_read_patrol(struct shift *shift, const struct lines *lines, struct span stops) {
    if (shift->drone_count == LEVEL_MAX_DRONES) {
        return lines_fail(lines, "a level is limited to %d drones", LEVEL_MAX_DRONES);
    }
    struct patrol *patrol = &shift->patrols[shift->drone_count++];
    struct place first = {0};
    if (!read_stop(shift, lines, &stops, &first)) {
        return false;
    }
    struct place latest = first;
    while (stops.length > 0) {
        struct place stop = {0};
        if (!read_stop(shift, lines, &stops, &stop) || !fly(shift, lines, patrol, latest, stop)) {
            return false;
        }
        latest = stop;
    }
    return fly(shift, lines, patrol, latest, first);
}
