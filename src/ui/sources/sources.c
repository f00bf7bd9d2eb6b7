/* Finds a file's text by the name that the compiler gave it. */
#include "ui/sources/sources.h"

#include <stdbool.h>
#include <string.h>

/* Whole names must match. On Windows, `file` may have either kind of slash. */
static bool ends_in_path(const char *file, const char *path) {
    size_t at = strlen(file);
    size_t left = strlen(path);
    while (at > 0 && left > 0 && (file[at - 1] == '\\' ? '/' : file[at - 1]) == path[left - 1]) {
        at--;
        left--;
    }
    return left == 0 && (at == 0 || strchr("/\\", file[at - 1]));
}

const struct source *source_find(const char *file) {
    for (const struct source *source = SOURCES; file && source->path; source++) {
        if (ends_in_path(file, source->path)) {
            return source;
        }
    }
    return NULL;
}
