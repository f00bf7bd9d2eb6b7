/* The calls that the files in systems/ provide for the rest of the platform layer, and for each
 * other. Paths are UTF-8, and after a call on a file fails, errno says why. */
#ifndef PLATFORM_SYSTEM_CALLS_H
#define PLATFORM_SYSTEM_CALLS_H

#include "platform/files.h"
#include "platform/system.h"

#include <SDL.h>
#include <stdio.h>

enum {
    LOCK_PATIENCE_MILLISECONDS = 2000
};

/* What may stand between the folders of a path. */
extern const char system_separators[];

/* Makes one folder, whose parent exists. */
bool system_make_folder(const char *path);

/* These three are the steps of files_replace on a desktop. */
bool system_follow_links(const char *path, struct path *target);
bool system_flush_to_disk(FILE *file);
bool system_move_over(const char *draft, const char *target);

bool system_is_full_screen(SDL_Window *window);
void system_set_full_screen(SDL_Window *window, bool full_screen);

/* False if it was refused at once. If not, the outcome may still be a while in coming. */
bool system_copy_text(const char *text);
enum copy_outcome system_copy_outcome(void);

/* Gives the processor back for about that long, which may be no time. A browser ignores `seconds`,
 * and comes back when it is ready to draw or has a press. */
void system_wait_for_frame(double seconds);

#endif
