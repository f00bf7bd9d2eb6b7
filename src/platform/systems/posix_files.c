/* Looking at files and making folders, on Unix and in the files that Emscripten keeps in memory. */
#define _POSIX_C_SOURCE 200809L

#include "platform/system_calls.h"

#include <sys/stat.h>

const char system_separator = '/';

enum file_kind system_look_at(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return FILE_NONE;
    }
    if (S_ISDIR(status.st_mode)) {
        return FILE_FOLDER;
    }
    return S_ISREG(status.st_mode) ? FILE_PLAIN : FILE_DEVICE;
}

bool system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}
