/* Linux, macOS and the BSDs. The rest of their calls are in desktop.c. */
#define _DEFAULT_SOURCE /* for flock, which POSIX lacks and they all have */

#include "platform/system_calls.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40
};

void system_start(void) {
    /* An empty XDG_DATA_HOME means the default, but SDL would take it for the root folder. SDL 3
     * keeps its own copy of the environment, so unsetenv would not do. */
    const char *data_home = SDL_getenv("XDG_DATA_HOME");
    const char *home = SDL_getenv("HOME");
    if (data_home && data_home[0] == '\0' && home) {
        char usual[PATH_MAX];
        snprintf(usual, sizeof usual, "%s/.local/share", home);
        SDL_setenv("XDG_DATA_HOME", usual, true);
    }
}

void system_report_failure(const char *message) {
    fprintf(stderr, "lanebots: %s\n", message);
}

const char system_separators[] = "/";

bool system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

/* Unlike realpath, it also follows a link to a file that is yet to be made. */
bool system_follow_links(const char *path, struct path *target) {
    size_t length = SDL_strlcpy(target->text, path, sizeof target->text);
    for (int links = 0; links < MAX_LINKS && length < sizeof target->text; links++) {
        char link[PATH_MAX] = "";
        if (readlink(target->text, link, sizeof link - 1) < 0) {
            return true;
        }
        char *slash = strrchr(target->text, '/');
        *(slash && link[0] != '/' ? slash + 1 : target->text) = '\0';
        length = SDL_strlcat(target->text, link, sizeof target->text);
    }
    errno = length < sizeof target->text ? ELOOP : ENAMETOOLONG;
    return false;
}

bool system_flush_to_disk(FILE *file) {
    return fsync(fileno(file)) == 0;
}

bool system_move_over(const char *draft, const char *target) {
    return rename(draft, target) == 0;
}

/* The file itself comes and goes as it is replaced, so the lock is its open folder. */
struct file_lock *files_lock(const char *path, struct problem *problem) {
    struct path target;
    DIR *folder = system_follow_links(path, &target) ? opendir(dirname(target.text)) : NULL;
    if (!folder) {
        problem_from_errno(problem, path);
        return NULL;
    }
    for (int waited = 0; waited < LOCK_PATIENCE_MILLISECONDS; waited++) {
        /* Any other error means that this file system has no locks, and we must do without. */
        if (flock(dirfd(folder), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return (struct file_lock *)folder;
        }
        SDL_Delay(1);
    }
    closedir(folder);
    problem_set(problem, "%s: another program has it locked", path);
    return NULL;
}

void files_unlock(struct file_lock *lock) {
    if (lock) {
        closedir((DIR *)lock);
    }
}
