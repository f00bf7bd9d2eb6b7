/* Loads a level, and answers what is where on a given beat. level_parse.c reads the text. */
#include "game/rules/level.h"

#include <stdio.h>
#include <stdlib.h>

#include "platform/files.h"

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

struct tile level_tile(const struct level *level, struct place place) {
    if (place.x < 0 || place.x >= level->width || place.y < 0 || place.y >= level->height) {
        return (struct tile){.kind = TILE_WALL};
    }
    return level->tiles[place.y][place.x];
}

bool level_beam_is_lit(const struct level *level, struct place place, int beat) {
    struct tile tile = level_tile(level, place);
    if (tile.kind == TILE_BLINKING_BEAM) {
        const struct rhythm *rhythm = &level->rhythms[tile.group];
        return rhythm->lit[beat % rhythm->length];
    }
    return tile.kind == TILE_BEAM;
}

struct place level_drone_place(const struct level *level, int drone, int beat) {
    const struct patrol *patrol = &level->patrols[drone];
    return patrol->places[beat % patrol->length];
}

bool place_equals(struct place a, struct place b) {
    return a.x == b.x && a.y == b.y;
}

struct place place_add(struct place a, struct place b) {
    return (struct place){a.x + b.x, a.y + b.y};
}
