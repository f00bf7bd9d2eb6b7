/* Windows. The program's manifest makes UTF-8 its code page, so the calls that end in A, and the C
 * library's too, take the same paths as SDL does. The rest of its calls are in desktop.c. */
#include "platform/system_calls.h"

#include <direct.h>
#include <errno.h>
#include <io.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    REPLACE_ATTEMPTS = 20,
    MILLISECONDS_BETWEEN_ATTEMPTS = 10,
};

static bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* A program with a window gets no console, so we borrow that of whoever started us, if they have
 * one. Output that goes to a file or a pipe stays there. */
void system_start(void) {
    bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    bool has_errors = leads_somewhere(STD_ERROR_HANDLE);
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    if (!has_output) {
        freopen("CONOUT$", "w", stdout);
    }
    if (!has_errors) {
        freopen("CONOUT$", "w", stderr);
    }
}

void system_report_failure(const char *message) {
    fprintf(stderr, "lanebots: %s\n", message);
    if (!leads_somewhere(STD_ERROR_HANDLE)) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Lanebots", message, NULL);
    }
}

/* ---- Files ---- */

const char system_separators[] = "/\\";

bool system_make_folder(const char *path) {
    return _mkdir(path) == 0;
}

bool system_follow_links(const char *path, struct path *target) {
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
    DWORD length = GetFinalPathNameByHandleA(file, target->text, sizeof target->text, 0);
    if (length == 0 || length >= sizeof target->text) {
        SDL_strlcpy(target->text, path, sizeof target->text);
    }
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
    return true;
}

bool system_flush_to_disk(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

/* A file cannot be replaced while it is being read, as a virus scanner does to every new one. */
bool system_move_over(const char *draft, const char *target) {
    for (int attempt = 0; attempt < REPLACE_ATTEMPTS; attempt++) {
        if (MoveFileExA(draft, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        Sleep(MILLISECONDS_BETWEEN_ATTEMPTS);
    }
    errno = EACCES;
    return false;
}

/* One mutex serves for every file, since it is only ever held for a moment. */
struct file_lock *files_lock(const char *path, struct problem *problem) {
    HANDLE mutex = CreateMutexA(NULL, FALSE, "lanebots-files");
    if (mutex && WaitForSingleObject(mutex, LOCK_PATIENCE_MILLISECONDS) != WAIT_TIMEOUT) {
        return mutex;
    }
    files_unlock(mutex);
    problem_set(problem, "%s: another program has it locked", path);
    return NULL;
}

void files_unlock(struct file_lock *lock) {
    if (lock) {
        ReleaseMutex(lock);
        CloseHandle(lock);
    }
}
