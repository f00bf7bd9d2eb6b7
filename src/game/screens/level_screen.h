/* The level screen: a page for each chapter, and on it a card for each level. None is locked. */
#ifndef SCREENS_LEVEL_SCREEN_H
#define SCREENS_LEVEL_SCREEN_H

#include "game/assets.h"
#include "game/rules/save.h"
#include "ui/modal.h"

struct level_screen {
    const struct assets *assets;
    const struct save *save;
    struct modal modal;
    int present; /* the number of the level on the table */
    int chapter; /* the one on show */
    act deal;    /* an opening, in which the cards rise one after another */
};

void level_screen_init(struct level_screen *screen, const struct assets *assets,
                       const struct save *save);

/* Its result is the number of the level picked, or MODAL_BACK, which is 0. */
act level_screen_ask(struct level_screen *screen, int present);

/* In map.c: a room in miniature. */
void map_draw(const struct ui *ui, const struct art *art, const struct shift *shift,
              struct rect area);

#endif
