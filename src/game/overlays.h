/* The overlays: all that comes up over the table. A screen or a dialog takes only its own data, and
 * gives back a result. What to do about it is for the state that asked. */
#ifndef GAME_OVERLAYS_H
#define GAME_OVERLAYS_H

#include "example/dialog.h"
#include "game/layout.h"
#include "game/listing/listing_screen.h"
#include "game/screens/cards_screen.h"
#include "game/screens/ending.h"
#include "game/screens/level_screen.h"
#include "game/screens/settings.h"
#include "ui/learn/learn.h"
#include "ui/toast.h"

enum {
    OVERLAY_MODAL_COUNT = 8
};

struct overlays {
    struct level_screen levels;
    struct settings_screen settings;
    struct listing_screen listing;
    struct cards_screen cards;
    struct ending ending;
    struct dialog quit;
    struct dialog pause;
    struct dialog leave_cards;
    struct modal *modals[OVERLAY_MODAL_COUNT]; /* of those, from back to front */
    struct toaster toaster;
    struct learn *learn;
};

void overlays_init(struct overlays *overlays, const struct assets *assets, struct profile *profile);
void overlays_lay_out(struct overlays *overlays, const struct layout *layout);

/* How far they hide the table, from 0 to 1. */
float overlays_cover(const struct overlays *overlays);

/* The screens and dialogs. Learn and the toasts go on top of these. */
void overlays_draw(const struct overlays *overlays);

#endif
