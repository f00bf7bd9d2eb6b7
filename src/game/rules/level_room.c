/* Reads the rooms of a level file: each shift's rhythms, map and drones, and what emits. */
#include "game/rules/level_file.h"

#include <ctype.h>
#include <string.h>

/* ---- Rhythms ---- */

static void read_rhythm(struct rhythm *rhythm, const struct entry *entry) {
    *rhythm = (struct rhythm){0};
    for (size_t i = 0; i < entry->value.length; i++) {
        char mark = entry->value.start[i];
        entry_check(entry, strchr(".* \t", mark),
                    "a rhythm has * for a lit beat and . for a dark one");
        if (!isblank(mark) && entry_check(entry, rhythm->length < RHYTHM_MAX_BEATS,
                                          "a rhythm is limited to %d beats", RHYTHM_MAX_BEATS)) {
            rhythm->lit[rhythm->length++] = mark == '*';
        }
    }
    entry_check(entry, rhythm->length > 0, "the rhythm is empty");
}

static void read_rhythms(struct shift *shift, struct entry entry) {
    bool is_given[RHYTHM_COUNT] = {false};
    while (entry_find(&entry, "blink")) {
        int number = 1;
        bool is_beam = entry.label.length == 0 || span_is(entry.label, "!") ||
                       span_to_int(entry.label, 1, RHYTHM_COUNT, &number);
        entry_check(&entry, is_beam, "a blinking beam is \"!\" or a digit from 1 to 9");
        entry_check(&entry, !is_given[number - 1], "this beam already has a rhythm");
        is_given[number - 1] = true;
        read_rhythm(&shift->rhythms[number - 1], &entry);
    }
}

/* ---- The map ---- */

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

static void refuse_tile(const struct entry *row, int column) {
    char text[256];
    struct buffer symbols = {text, sizeof text, 0};
    for (size_t i = 0; i < sizeof LEGEND / sizeof LEGEND[0]; i++) {
        buffer_add(&symbols, " %s", LEGEND[i].symbols);
    }
    entry_check(row, false, "column %d is not a tile; use one of ABCD%s", column, text);
}

/* `seen` has, for each symbol, the line on which it last stood; or 0. */
static void read_tile(struct shift *shift, const struct entry *row, struct place place,
                      int seen[]) {
    struct tile *tile = &shift->tiles[place.y][place.x];
    char symbol = row->line.start[place.x];
    int *line = &seen[symbol == '=' ? 'P' : symbol];
    bool is_robot = symbol >= 'A' && symbol < 'A' + MAX_LANES;
    if (is_robot) {
        shift->homes[symbol - 'A'] = place;
        shift->robot_count++;
    } else if (!look_up(symbol, tile)) {
        refuse_tile(row, place.x + 1);
    } else if (tile->kind == TILE_PAD) {
        shift->pads[tile->group] = place;
    } else if (tile->kind == TILE_BLINKING_BEAM) {
        entry_check(row, shift->rhythms[tile->group].length > 0,
                    "the beam \"%c\" has no rhythm; add a line like \"blink %c: ..*\"", symbol,
                    symbol);
    }
    if (is_robot || tile->kind == TILE_PAD) {
        entry_check(row, *line == 0, "there is already a \"%c\" on line %d", symbol, *line);
    }
    *line = row->lines.number;
}

static void read_row(struct shift *shift, const struct entry *row, int seen[]) {
    int width = (int)row->line.length;
    if (!entry_check(row, width <= LEVEL_MAX_WIDTH && shift->height < LEVEL_MAX_HEIGHT,
                     "a map is limited to %d columns and %d rows", LEVEL_MAX_WIDTH,
                     LEVEL_MAX_HEIGHT)) {
        return;
    }
    for (int x = 0; x < width; x++) {
        read_tile(shift, row, (struct place){x, shift->height}, seen);
    }
    entry_check(row, shift->height == 0 || width == shift->width,
                "this row has %d tiles, but the first has %d", width, shift->width);
    shift->width = width;
    shift->height++;
}

static void check_partner(struct entry map, const int seen[], int symbol, int partner) {
    map.lines.number = seen[symbol];
    entry_check(&map, seen[symbol] == 0 || seen[partner] > 0,
                "the map has \"%c\" but no \"%c\" to go with it", symbol, partner);
}

/* Robots need their pads and doors their plates, and the other way round. */
static void check_partners(struct entry map, const int seen[]) {
    for (const char *symbol = "abcdpqrs"; *symbol; symbol++) {
        check_partner(map, seen, toupper(*symbol), *symbol);
        check_partner(map, seen, *symbol, toupper(*symbol));
    }
    for (int lane = 1; lane < MAX_LANES; lane++) { /* no letter may be left out */
        check_partner(map, seen, robot_letter(lane), robot_letter(lane - 1));
    }
    entry_check(&map, seen['A'] > 0, "the map has no robot; add \"A\" and its pad, \"a\"");
}

/* Whether the line of like tiles through a place ends on a wall, going one way. */
static bool ends_on_wall(const struct shift *shift, struct place place, enum card_kind way) {
    struct tile first = shift_tile(shift, place);
    struct tile tile = first;
    while (tile.kind == first.kind && tile.group == first.group) {
        place = place_add(place, CARDS[way].step);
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

static void read_map(struct shift *shift, const struct shift *first, struct entry map) {
    int seen['~' + 1] = {0}; /* level_file.c has seen to it that a row is ASCII */
    entry_check(&map, map.value.length == 0, "the rows of the map go on the lines below \"map:\"");
    for (struct entry row = map; entry_next(&row) && !row.is_field;) {
        read_row(shift, &row, seen);
    }
    check_partners(map, seen);
    entry_check(&map, shift->width == first->width && shift->height == first->height,
                "this map is %d by %d, but that of the first shift is %d by %d", shift->width,
                shift->height, first->width, first->height);
    entry_check(&map, shift->robot_count == first->robot_count,
                "this map must have the same robots as that of the first shift");
    for (int y = 0; y < shift->height; y++) {
        for (int x = 0; x < shift->width; x++) {
            orient(shift, (struct place){x, y});
        }
    }
}

/* ---- Drones ---- */

/* Takes the next "column,row" off the front of the value. */
static bool read_stop(const struct shift *shift, struct entry *entry, struct place *stop) {
    struct span quoted = entry->value;
    struct span column;
    struct span row;
    bool is_read = span_split(quoted, ',', &column, &entry->value) &&
                   span_next_word(&entry->value, &row) &&
                   span_to_int(column, 1, shift->width, &stop->x) &&
                   span_to_int(row, 1, shift->height, &stop->y);
    *stop = place_add(*stop, (struct place){-1, -1});
    return entry_check(entry, is_read, "expected column,row between 1,1 and %d,%d at \"%.*s\"",
                       shift->width, shift->height, SPAN_QUOTE(quoted));
}

static int sign(int value) {
    return (value > 0) - (value < 0);
}

/* Adds each place from one stop up to, but not including, the next. */
static void fly(struct patrol *patrol, const struct entry *entry, struct place from,
                struct place to) {
    entry_check(entry, from.x == to.x || from.y == to.y,
                "a drone flies along rows and columns, so not from %d,%d to %d,%d", from.x + 1,
                from.y + 1, to.x + 1, to.y + 1);
    struct place step = {sign(to.x - from.x), sign(to.y - from.y)};
    while (entry_check(entry, patrol->length < DRONE_MAX_BEATS, "a patrol is limited to %d beats",
                       DRONE_MAX_BEATS)) {
        patrol->places[patrol->length++] = from;
        from = place_add(from, step);
        if (place_equals(from, to)) {
            return;
        }
    }
}

static void read_patrol(struct shift *shift, struct entry *entry, const char *on_shift) {
    struct patrol *patrol = &shift->patrols[shift->drone_count++];
    struct place first = {0, 0};
    read_stop(shift, entry, &first);
    struct place latest = first;
    struct place stop = first;
    while (entry->value.length > 0 && read_stop(shift, entry, &stop)) {
        fly(patrol, entry, latest, stop);
        latest = stop;
    }
    fly(patrol, entry, latest, first);
    for (int beat = 0; beat < patrol->length; beat++) {
        struct place place = patrol->places[beat];
        entry_check(entry, shift_tile(shift, place).kind != TILE_WALL,
                    "the drone meets a wall at %d,%d%s", place.x + 1, place.y + 1, on_shift);
    }
}

static void read_drones(struct shift *shift, struct entry entry, int index) {
    static const char *const ON_SHIFT[LEVEL_MAX_SHIFTS] = {"", " on shift 2", " on shift 3"};
    while (entry_find(&entry, "drone")) {
        if (!span_is(entry.value, "none") &&
            entry_check(&entry, shift->drone_count < LEVEL_MAX_DRONES,
                        "a level is limited to %d drones", LEVEL_MAX_DRONES)) {
            read_patrol(shift, &entry, ON_SHIFT[index]);
        }
    }
}

/* ---- What emits ---- */

/* Makes every tile that has this symbol emit a colour. */
static void wire(struct level *level, const struct entry *entry, char symbol,
                 enum event_color color) {
    struct tile wanted = {.kind = TILE_FLOOR};
    look_up(symbol, &wanted);
    entry_check(entry,
                wanted.kind == TILE_PAD || wanted.kind == TILE_PLATE ||
                    wanted.kind == TILE_BLINKING_BEAM,
                "list the pads, plates and blinking beams that emit: a-d p-s ! 1-9");
    bool is_found = false;
    for (struct shift *shift = level->shifts; shift < level->shifts + level->shift_count; shift++) {
        for (int i = 0; i < shift->width * shift->height; i++) {
            struct tile *tile = &shift->tiles[i / shift->width][i % shift->width];
            if (tile->kind == wanted.kind && tile->group == wanted.group) {
                entry_check(entry, tile->event == EVENT_NONE, "\"%c\" already emits %s", symbol,
                            EVENT_NAMES[tile->event]);
                tile->event = color;
                is_found = true;
            }
        }
    }
    entry_check(entry, is_found, "there is no \"%c\" on the map", symbol);
}

static void read_emitters(struct level *level, struct entry entry) {
    while (entry_find(&entry, "emit")) {
        int color = span_index(entry.label, EVENT_NAMES);
        entry_check(&entry, color > EVENT_NONE,
                    "expected \"emit yellow:\", \"emit pink:\" or \"emit green:\"");
        entry_check(&entry, entry.value.length > 0, "the list of tiles is empty");
        for (size_t i = 0; i < entry.value.length && entry_is_sound(&entry); i++) {
            if (!strchr(" \t,", entry.value.start[i])) {
                wire(level, &entry, entry.value.start[i], (enum event_color)color);
            }
        }
    }
}

/* ---- Shifts ---- */

/* Cuts the file at each "shift N:" into parts that can be searched apart, and counts them. */
static int cut_into_shifts(struct entry entry, struct entry parts[LEVEL_MAX_SHIFTS]) {
    int count = 1;
    parts[0] = entry;
    while (entry_find(&entry, "shift") &&
           entry_check(&entry, count < LEVEL_MAX_SHIFTS, "a level is limited to %d shifts",
                       LEVEL_MAX_SHIFTS)) {
        parts[count - 1].lines.rest.length -= entry.lines.rest.length;
        parts[count++] = entry;
        int number = 0;
        entry_check(
            &entry, span_to_int(entry.label, count, count, &number) && entry.value.length == 0,
            "expected \"shift %d:\" on a line of its own; the first shift needs no heading", count);
    }
    return count;
}

/* A later shift takes a field from the first unless it gives it itself. */
static struct entry part_that_gives(const struct entry parts[], int index, const char *name) {
    struct entry search = parts[index];
    return entry_find(&search, name) ? parts[index] : parts[0];
}

void level_read_rooms(struct level *level, struct entry file) {
    struct entry parts[LEVEL_MAX_SHIFTS];
    level->shift_count = cut_into_shifts(file, parts);
    for (int index = 0; index < level->shift_count; index++) {
        struct shift *shift = &level->shifts[index];
        memmove(shift->rhythms, level->shifts[0].rhythms, sizeof shift->rhythms);
        read_rhythms(shift, parts[index]);

        struct entry map = part_that_gives(parts, index, "map");
        bool has_map = entry_find_only(&map, "map");
        entry_check(&map, has_map, "the %s ends without a \"map:\" line",
                    level->shift_count > 1 ? "first shift" : "file");
        read_map(shift, &level->shifts[0], map);
        read_drones(shift, part_that_gives(parts, index, "drone"), index);
    }
    level->robot_count = level->shifts[0].robot_count;
    read_emitters(level, file);
}
