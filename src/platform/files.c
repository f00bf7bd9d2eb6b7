/* Files and folders, through POSIX and SDL. */
#define _POSIX_C_SOURCE 200809L

#include "platform/files.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define CHANGE_NANOSECONDS(status) ((status).st_ctimensec)
#else
#define CHANGE_NANOSECONDS(status) ((status).st_ctim.tv_nsec)
#endif

static bool fail_with_errno(struct problem *problem, const char *path) {
    return problem_set(problem, "%s: %s", path, strerror(errno));
}

static bool path_make(struct path *path, const char *first, const char *between, const char *last,
                      struct problem *problem) {
    int length = snprintf(path->text, sizeof path->text, "%s%s%s", first, between, last);
    if (length < 0 || (size_t)length >= sizeof path->text) {
        return problem_set(problem, "%.80s...: the path is too long", first);
    }
    return true;
}

bool path_join(struct path *path, const char *folder, const char *name, struct problem *problem) {
    size_t length = strlen(folder);
    bool needs_slash = length > 0 && folder[length - 1] != '/';
    return path_make(path, folder, needs_slash ? "/" : "", name, problem);
}

/* Reads into room for limit + 1 bytes. That one extra byte shows up a pipe that has too much. */
static bool read_within(FILE *file, const char *path, size_t limit, char *bytes, size_t *size,
                        struct problem *problem) {
    struct stat status;
    bool too_large = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) &&
                     (uintmax_t)status.st_size > limit;
    if (!too_large) {
        *size = fread(bytes, 1, limit + 1, file);
        too_large = *size > limit;
    }
    if (too_large) {
        return problem_set(problem, "%s: the file is over the limit of %zu bytes", path, limit);
    }
    if (ferror(file)) {
        return fail_with_errno(problem, path);
    }
    bytes[*size] = '\0';
    return true;
}

char *files_read(const char *path, size_t limit, size_t *size, struct problem *problem) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_with_errno(problem, path);
        return NULL;
    }
    char *bytes = malloc(limit + 1);
    if (!bytes) {
        fail_with_errno(problem, path);
    } else if (!read_within(file, path, limit, bytes, size, problem)) {
        free(bytes);
        bytes = NULL;
    }
    fclose(file);
    return bytes;
}

/* Returns once the bytes are on the disk itself. After a failure, errno says why. */
static bool write_to_disk(const char *path, const char *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    if (fwrite(bytes, 1, size, file) != size || fflush(file) != 0 || fsync(fileno(file)) != 0) {
        int cause = errno;
        fclose(file);
        errno = cause;
        return false;
    }
    return fclose(file) == 0;
}

bool files_replace(const char *path, const char *bytes, size_t size, struct problem *problem) {
    /* The process id keeps two running copies of the game out of each other's draft. */
    char suffix[32];
    snprintf(suffix, sizeof suffix, "%ld.tmp", (long)getpid());
    struct path draft;
    if (!path_make(&draft, path, ".", suffix, problem)) {
        return false;
    }
    if (!write_to_disk(draft.text, bytes, size) || rename(draft.text, path) != 0) {
        fail_with_errno(problem, path);
        remove(draft.text);
        return false;
    }
    return true;
}

bool files_exist(const char *path) {
    return access(path, F_OK) == 0;
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool files_make_folder(const char *path, struct problem *problem) {
    struct path partial;
    if (!path_join(&partial, path, "", problem)) {
        return false;
    }
    for (char *slash = strchr(partial.text, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool is_root = slash == partial.text;
        if (!is_root && !is_folder(partial.text) && mkdir(partial.text, 0777) != 0) {
            errno = errno == EEXIST ? ENOTDIR : errno;
            return fail_with_errno(problem, partial.text);
        }
        *slash = '/';
    }
    return true;
}

uint64_t files_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    /* The file's number is part of it because many editors save by swapping in a new file. */
    const uint64_t facts[] = {(uint64_t)status.st_ino, (uint64_t)status.st_size,
                              (uint64_t)status.st_ctime, (uint64_t)CHANGE_NANOSECONDS(status)};
    uint64_t stamp = 0;
    for (size_t i = 0; i < SDL_arraysize(facts); i++) {
        stamp = stamp * 1000000007U + facts[i];
    }
    return stamp != 0 ? stamp : 1;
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
