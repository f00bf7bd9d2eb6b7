/* What Unix and Windows do alike. */
#include "platform/system_calls.h"

#include <errno.h>

bool system_can_quit(void) {
    return true;
}

bool system_shows_files(void) {
    return true;
}

bool system_has_full_screen(void) {
    return true;
}

bool system_expects_touch(void) {
    return false;
}

const char *system_page_address(void) {
    return "";
}

void system_set_address(const char *name, int number) {
    (void)name;
    (void)number;
}

bool system_is_full_screen(SDL_Window *window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void system_set_full_screen(SDL_Window *window, bool full_screen) {
    SDL_SetWindowFullscreen(window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void system_wait_for_frame(double seconds) {
    if (seconds > 0) {
        SDL_Delay((Uint32)(seconds * 1000));
    }
}

/* ---- The clipboard ---- */

bool system_copy_text(const char *text) {
    if (SDL_SetClipboardText(text) != 0) {
        puts(text);
        return false;
    }
    return true;
}

enum copy_outcome system_copy_outcome(void) {
    return COPY_DONE;
}

bool clipboard_take_paste(struct input *input, char *text, size_t size) {
    if (!input_take_with(input, 'v', MODIFIER_CONTROL)) {
        return false;
    }
    char *pasted = SDL_GetClipboardText();
    SDL_utf8strlcpy(text, pasted ? pasted : "", size);
    SDL_free(pasted);
    return true;
}

/* ---- Files ---- */

/* Returns once the bytes are on the disk itself. */
static bool write_to_disk(const char *path, const char *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    if (fwrite(bytes, 1, size, file) != size || fflush(file) != 0 || !system_flush_to_disk(file)) {
        int cause = errno;
        fclose(file);
        errno = cause;
        return false;
    }
    return fclose(file) == 0;
}

bool files_replace(const char *path, const char *bytes, size_t size, struct problem *problem) {
    struct path target;
    if (!system_follow_links(path, &target)) {
        return problem_from_errno(problem, path);
    }
    /* The number keeps two running copies of the game out of each other's draft. */
    char draft[sizeof target.text + 32];
    SDL_snprintf(draft, sizeof draft, "%s.%" SDL_PRIu64 ".tmp", target.text,
                 SDL_GetPerformanceCounter());
    if (!write_to_disk(draft, bytes, size) || !system_move_over(draft, target.text)) {
        problem_from_errno(problem, path);
        remove(draft);
        return false;
    }
    return true;
}
