/* A browser, through Emscripten. Most of its calls are in web.js.
 *
 * Files live in memory. One that is replaced is also copied to the browser's localStorage,
 * from which the next visit, or another tab, takes it. */
#include "platform/system_calls.h"

const char system_separators[] = "/";

void web_get_address(char *text, size_t size);
bool web_store_file(const char *path, const char *bytes, size_t size);
bool web_fetch_stored_files(void);

void system_start(void) {
    /* We give way to the browser in one place, system_wait_for_frame, and SDL is not to. */
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
    web_fetch_stored_files();
}

const char *system_page_address(void) {
    static char address[2048];
    web_get_address(address, sizeof address);
    return address;
}

/* Storage that is blocked has already refused the lock. */
bool files_replace(const char *path, const char *bytes, size_t size, struct problem *problem) {
    return web_store_file(path, bytes, size) ||
           problem_set(problem, "This browser's storage for the site is full.");
}

/* There is no lock to take, but whoever asks for one is about to read what another tab wrote. */
struct file_lock *files_lock(const char *path, struct problem *problem) {
    (void)path;
    if (!web_fetch_stored_files()) {
        problem_set(problem, "This browser does not let the page store anything.");
        return NULL;
    }
    return (struct file_lock *)problem; /* anything but NULL */
}

void files_unlock(struct file_lock *lock) {
    (void)lock;
}
