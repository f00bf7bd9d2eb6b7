/* "My cards as C". */
#ifndef LISTING_LISTING_H
#define LISTING_LISTING_H

#include "game/rules/level.h"
#include "ui/code/code_view.h"
#include "ui/modal.h"

/* ---- program.c: a plan as a whole program that needs only the library ---- */

enum {
    PROGRAM_MAX_BYTES = 256 * 1024 /* more than full lanes and the longest runs can take */
};

struct program {
    char text[PROGRAM_MAX_BYTES];
    int cards_line; /* where the player's own cards begin, from 1 */
};

/* The program prints each card as it ends, and each event, at the times at which they come in the
 * game. It has no walls: it takes the board's events from a run by the real rules, stops where that
 * run fails, and like the game leaves out the shifts after that. */
void program_write(struct program *program, const struct level *level, const struct plan *plan);

/* ---- listing_screen.c: the screen that shows that program, and copies it ---- */

struct listing_screen {
    struct modal modal;
    struct program program;
    char cut_text[PROGRAM_MAX_BYTES]; /* the same, cut into... */
    const char *lines[CODE_MAX_LINES + 1];
    struct code_view view;
};

void listing_screen_init(struct listing_screen *screen, struct ui *ui);

/* A script, to push in front of the state. It keeps neither `level` nor `plan`. */
act listing_screen_show(struct listing_screen *screen, const struct level *level,
                        const struct plan *plan);

#endif
