/* Finds and loads levels. level_parse.c reads the text. */
#include "game/rules/level.h"

#include <stdio.h>
#include <stdlib.h>

#include "platform/files.h"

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
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        if (number >= CHAPTERS[chapter].first && number <= CHAPTERS[chapter].last) {
            return chapter;
        }
    }
    return 0;
}
