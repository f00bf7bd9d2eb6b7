/* The screen that shows the player's cards as a C program, and copies it. */
#ifndef LISTING_LISTING_SCREEN_H
#define LISTING_LISTING_SCREEN_H

#include "game/listing/program.h"
#include "ui/code/code_view.h"
#include "ui/modal.h"

struct listing_screen {
    struct modal modal;
    struct program program;
    char cut_text[PROGRAM_MAX_BYTES]; /* the same, cut into... */
    const char *lines[CODE_MAX_LINES + 1];
    struct code_view view;
    struct rect note, well;
};

void listing_screen_init(struct listing_screen *screen, struct ui *ui);

/* A script, to push in front of the state. It keeps neither `level` nor `plan`. */
act listing_screen_show(struct listing_screen *screen, const struct level *level,
                        const struct plan *plan);

#endif
