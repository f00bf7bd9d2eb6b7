/* The screen that brings back the cards of the player's bests, and copies a link to theirs. */
#ifndef SCREENS_CARDS_SCREEN_H
#define SCREENS_CARDS_SCREEN_H

#include "game/rules/guest.h"
#include "game/table.h"

struct cards_screen {
    struct modal modal;
    struct table *table;
    struct guest *guest;
    char labels[BEST_COUNT][64];
    struct problem remark;
};

void cards_screen_init(struct cards_screen *screen, struct ui *ui);

/* A best can be brought back only while the cards can be edited. */
act cards_screen_show(struct cards_screen *screen, struct table *table, struct guest *guest);

#endif
