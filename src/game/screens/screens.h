/* The overlays: all that comes up over the table. A screen or a dialog takes only its own data, and
 * gives back a result. What to do about it is for the state that asked. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "example/dialog.h"
#include "game/listing/listing.h"
#include "game/profile.h"
#include "game/table.h"
#include "ui/learn/learn.h"

/* ---- level_screen.c ---- */

/* The level screen: a page for each chapter, and on it a card for each level. None is locked. */
struct level_screen {
    const struct level *levels;
    const struct save *save;
    struct modal modal;
    int present; /* the number of the level on the table */
    int chapter; /* the one on show */
    act deal;    /* an opening, in which the cards rise one after another */
};

void level_screen_init(struct level_screen *screen, struct ui *ui, const struct level *levels,
                       const struct save *save);

/* Its result is the number of the level picked, or MODAL_BACK, which is 0. */
act level_screen_ask(struct level_screen *screen, int present);

/* "3 of 36 solved, 8 of 108 stars" */
struct phrase levels_tally(const struct level *levels, const struct save *save);

/* ---- settings.c ---- */

/* The settings screen: volume, full screen and reduced motion. */
struct settings_screen {
    struct profile *profile;
    struct modal modal;
};

void settings_init(struct settings_screen *screen, struct profile *profile);

/* Each change takes effect, and is saved, as it is made. */
act settings_show(struct settings_screen *screen);

/* ---- cards_screen.c ---- */

/* The screen that brings back the cards of the player's bests, and copies a link to theirs. */
struct cards_screen {
    struct modal modal;
    struct table *table;
    struct guest *guest;
    struct phrase labels[BEST_COUNT];
    struct problem remark;
};

void cards_screen_init(struct cards_screen *screen, struct ui *ui);

/* A best can be brought back only while the cards can be edited. */
act cards_screen_show(struct cards_screen *screen, struct table *table, struct guest *guest);

/* ---- ending.c ---- */

/* The screen that follows the last level. */
struct ending {
    const struct level *levels;
    const struct save *save;
    struct modal modal;
    struct body robots[MAX_LANES];
    struct point places[MAX_LANES];
    struct sparks sparks;
    int fireworks; /* how many have gone up */
};

void ending_init(struct ending *ending, struct ui *ui, const struct level *levels,
                 const struct save *save);

/* Its result is CHOICE_LEARN, CHOICE_LEVELS or CHOICE_BACK. */
act ending_show(struct ending *ending);

/* ---- overlays.c: all of them together ---- */

enum {
    OVERLAY_MODAL_COUNT = 8
};

struct overlays {
    struct level_screen levels;
    struct settings_screen settings;
    struct listing_screen listing;
    struct cards_screen cards;
    struct ending ending;
    struct modal quit, pause, leave_cards;     /* dialogs */
    struct modal *modals[OVERLAY_MODAL_COUNT]; /* of those, from back to front */
    struct toaster toaster;
    struct learn *learn;
};

void overlays_init(struct overlays *overlays, struct ui *ui, const struct level *levels,
                   struct profile *profile);
void overlays_lay_out(struct overlays *overlays, const struct layout *layout);

/* How far they hide the table, from 0 to 1. */
float overlays_cover(const struct overlays *overlays);

/* The screens and dialogs. Learn and the toasts go on top of these. */
void overlays_draw(const struct overlays *overlays);

#endif
