/* The profile: the player's cards, results and settings. Each change is saved as it is noted. */
#ifndef GAME_PROFILE_H
#define GAME_PROFILE_H

#include "game/rules/save.h"
#include "platform/window.h"
#include "ui/toast.h"

struct profile {
    struct ui *ui;
    struct window *window;
    struct toaster *toaster; /* for telling the player of trouble with the file */
    struct save save;
    struct save_store store;
};

/* Reads the save from `folder`, or from the usual place if that is NULL. A profile that has not
 * been opened keeps nothing. */
void profile_open(struct profile *profile, const char *folder);

/* Levels go by their numbers. Nothing is noted for 0, the player's own file. */
void profile_note_level(struct profile *profile, int number);
void profile_note_plan(struct profile *profile, int number, const struct plan *plan);
void profile_note_solved(struct profile *profile, int number, int beats, const struct plan *plan);

/* The cards to lay when a level opens. */
const struct plan *profile_plan_for(struct profile *profile, int number, const struct level *level);

/* Call it after changing `save.settings`. */
void profile_note_settings(struct profile *profile);
/* The setting says only how the next start is to be. Ask the window how it is now. */
void profile_toggle_full_screen(struct profile *profile);

#endif
