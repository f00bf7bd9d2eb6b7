/* What is where in a room on a given beat, and where levels are found. level_file.c reads them. */
#include "game/rules/level.h"

#include <stdio.h>
#include <stdlib.h>

#include "platform/files.h"

struct tile shift_tile(const struct shift *shift, struct place place) {
    if (place.x < 0 || place.x >= shift->width || place.y < 0 || place.y >= shift->height) {
        return (struct tile){.kind = TILE_WALL};
    }
    return shift->tiles[place.y][place.x];
}

bool shift_beam_is_lit(const struct shift *shift, struct place place, int beat) {
    struct tile tile = shift_tile(shift, place);
    if (tile.kind == TILE_BLINKING_BEAM) {
        const struct rhythm *rhythm = &shift->rhythms[tile.group];
        return rhythm->lit[beat % rhythm->length];
    }
    return tile.kind == TILE_BEAM;
}

struct place shift_drone_place(const struct shift *shift, int drone, int beat) {
    const struct patrol *patrol = &shift->patrols[drone];
    return patrol->places[beat % patrol->length];
}

bool shift_tile_emits(const struct shift *shift, struct place place, int beat) {
    if (beat == 0) {
        return false;
    }
    if (shift_tile(shift, place).kind != TILE_SENSOR) {
        return shift_beam_is_lit(shift, place, beat - 1) && !shift_beam_is_lit(shift, place, beat);
    }
    for (int drone = 0; drone < shift->drone_count; drone++) {
        if (place_equals(shift_drone_place(shift, drone, beat), place) &&
            !place_equals(shift_drone_place(shift, drone, beat - 1), place)) {
            return true;
        }
    }
    return false;
}

bool shift_can_emit(const struct shift *shift, enum event_color color) {
    for (int y = 0; y < shift->height; y++) {
        for (int x = 0; x < shift->width; x++) {
            struct tile tile = shift->tiles[y][x];
            for (int beat = 1; tile.event == color && beat <= DRONE_MAX_BEATS; beat++) {
                if (shift_tile_emits(shift, (struct place){x, y}, beat)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool place_equals(struct place a, struct place b) {
    return a.x == b.x && a.y == b.y;
}

struct place place_add(struct place a, struct place b) {
    return (struct place){a.x + b.x, a.y + b.y};
}

/* ---- Finding levels ---- */

const struct level_chapter CHAPTERS[CHAPTER_COUNT] = {
    {"Lanes", 1, 12},     {"Events", 13, 18},   {"Loops", 19, 24},
    {"Routines", 25, 30}, {"Patterns", 31, 36},
};

bool level_load(struct level *level, const char *path, struct problem *problem) {
    size_t size = 0;
    char *text = files_read(path, LEVEL_MAX_BYTES, &size, problem);
    bool loaded = text && level_parse(level, path, text, size, problem);
    free(text);
    return loaded;
}

bool level_load_shipped(struct level *level, const char *asset_folder, int number,
                        struct problem *problem) {
    char name[32];
    snprintf(name, sizeof name, "levels/%02d.txt", number);
    struct path path;
    return path_join(&path, asset_folder, name, problem) && level_load(level, path.text, problem);
}

int level_chapter(int number) {
    int chapter = CHAPTER_COUNT - 1;
    while (chapter > 0 && number < CHAPTERS[chapter].first) {
        chapter--;
    }
    return chapter;
}
