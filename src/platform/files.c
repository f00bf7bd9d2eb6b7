/* Files and folders. Replacing and locking a file differ by system, and are in systems/. */
#define _DEFAULT_SOURCE /* for S_IFMT, since Windows has no S_ISDIR */

#include "platform/system_calls.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    STAMPED_BYTES = 1024 * 1024
};

bool problem_from_errno(struct problem *problem, const char *path) {
    return problem_set(problem, "%s: %s", path, strerror(errno));
}

bool path_join(struct path *path, const char *folder, const char *name, struct problem *problem) {
    size_t length = strlen(folder);
    bool needs_slash = length > 0 && !strchr(system_separators, folder[length - 1]);
    int needed =
        snprintf(path->text, sizeof path->text, "%s%s%s", folder, needs_slash ? "/" : "", name);
    if (needed < 0 || (size_t)needed >= sizeof path->text) {
        return problem_set(problem, "%.80s...: the path is too long", folder);
    }
    return true;
}

/* Reads into room for limit + 1 bytes. That one extra byte shows up a file that has too much. */
static bool read_within(const char *path, size_t limit, char *bytes, size_t *size,
                        struct problem *problem) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return problem_from_errno(problem, path);
    }
    *size = fread(bytes, 1, limit + 1, file);
    bool is_read = !ferror(file) || problem_from_errno(problem, path);
    fclose(file);
    if (*size > limit) {
        return problem_set(problem, "%s: the file is over the limit of %zu bytes", path, limit);
    }
    bytes[*size] = '\0';
    return is_read;
}

char *files_read(const char *path, size_t limit, size_t *size, struct problem *problem) {
    char *bytes = malloc(limit + 1);
    if (!bytes) {
        problem_set(problem, "%s: out of memory", path);
    } else if (!read_within(path, limit, bytes, size, problem)) {
        free(bytes);
        bytes = NULL;
    }
    return bytes;
}

/* S_IFREG for a plain file, S_IFDIR for a folder and so on, or 0 if nothing is there. */
static unsigned kind_at(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mode & S_IFMT : 0;
}

static bool is_folder(const char *path) {
    return kind_at(path) == S_IFDIR;
}

/* A pipe is not read, since that would take its bytes or wait for more. */
uint64_t files_stamp(const char *path) {
    unsigned kind = kind_at(path);
    struct problem unused;
    size_t size = 0;
    char *bytes = kind == S_IFREG ? files_read(path, STAMPED_BYTES, &size, &unused) : NULL;
    uint64_t checksum = bytes ? SDL_crc32(0, bytes, size) : 0;
    free(bytes);
    return (uint64_t)kind << 32 | checksum;
}

/* It tries each beginning of the path that ends in a name, and so need not know what a root looks
 * like. On Windows, stat does not find a folder whose path ends in a separator, unless a root. */
bool files_make_folder(const char *path, struct problem *problem) {
    struct path start;
    bool is_made = false;
    int cause = ENOTDIR; /* if a file is in the way */
    size_t end = strspn(path, system_separators);
    while (path[end] != '\0') {
        end += strcspn(path + end, system_separators);
        if (end >= sizeof start.text) {
            return problem_set(problem, "%.80s...: the path is too long", path);
        }
        SDL_strlcpy(start.text, path, end + 1);
        is_made = is_folder(start.text) || system_make_folder(start.text);
        if (!is_made && errno != ENOENT && errno != EEXIST) {
            cause = errno;
        }
        end += strspn(path + end, system_separators);
    }
    return is_made || is_folder(path) || problem_set(problem, "%s: %s", path, strerror(cause));
}

bool files_preference_folder(struct path *folder, struct problem *problem) {
    char *found = SDL_GetPrefPath("", "lanebots");
    if (!found) {
        return problem_set(problem, "%s", SDL_GetError());
    }
    bool fits = path_join(folder, found, "", problem);
    SDL_free(found);
    return fits;
}

bool files_asset_folder(struct path *folder, struct problem *problem) {
    char *base = SDL_GetBasePath();
    if (!base) {
        return problem_set(problem, "cannot tell where the program is: %s", SDL_GetError());
    }
    bool found = (path_join(folder, base, "assets", problem) && is_folder(folder->text)) ||
                 (path_join(folder, base, "../share/lanebots", problem) && is_folder(folder->text));
    if (!found) {
        problem_set(problem, "cannot find the assets in %sassets or %s../share/lanebots", base,
                    base);
    }
    SDL_free(base);
    return found;
}
