/* Sets up, places and draws each overlay. */
#include "game/screens/screens.h"

#include <math.h>
#include <string.h>

#define LEAST_COVER 0.75f /* even a modal that does not dim the table is in front of it */

static const struct question QUIT = {
    .title = "Quit Lanebots?",
    .text = "The robots will keep their places until you are back.",
    .no = "Keep playing",
    .yes = "Quit",
};

static const struct question PAUSE = {
    .title = "Paused",
    .text = "This dialog is a blocking action in front of the game, so the run behind it is held.",
    .no = "Carry on",
    .yes = "Stop",
};

static const struct question LEAVE_CARDS = {
    .title = "Open the link?",
    .text = "The cards on the table are not saved. To keep them, copy a link to them first.",
    .no = "Stay",
    .yes = "Open it",
};

void overlays_init(struct overlays *overlays, const struct assets *assets,
                   struct profile *profile) {
    level_screen_init(&overlays->levels, assets, &profile->save);
    settings_init(&overlays->settings, profile);
    listing_screen_init(&overlays->listing, assets->ui);
    cards_screen_init(&overlays->cards, assets->ui);
    ending_init(&overlays->ending, assets, &profile->save);
    dialog_init(&overlays->quit, assets->ui, QUIT);
    dialog_init(&overlays->leave_cards, assets->ui, LEAVE_CARDS);
    dialog_init(&overlays->pause, assets->ui, PAUSE);
    overlays->pause.modal.dimming = 0;
    overlays->pause.modal.size.y = CANVAS_MIN_HEIGHT; /* it fills the room that it is given */
    struct modal *const modals[OVERLAY_MODAL_COUNT] = {
        &overlays->ending.modal,      &overlays->levels.modal, &overlays->settings.modal,
        &overlays->listing.modal,     &overlays->cards.modal,  &overlays->quit.modal,
        &overlays->leave_cards.modal, &overlays->pause.modal};
    memcpy(overlays->modals, modals, sizeof modals);
}

void overlays_lay_out(struct overlays *overlays, const struct layout *layout) {
    for (int i = 0; i < OVERLAY_MODAL_COUNT; i++) {
        struct modal *modal = overlays->modals[i];
        modal_lay_out(modal, modal->dimming > 0 ? modal_room(modal->ui) : layout->aside);
    }
}

float overlays_cover(const struct overlays *overlays) {
    float cover = learn_covers_canvas(overlays->learn) ? 1 : 0;
    for (int i = 0; i < OVERLAY_MODAL_COUNT; i++) {
        const struct modal *modal = overlays->modals[i];
        cover = fmaxf(cover, modal->shown * fmaxf(modal->dimming, LEAST_COVER));
    }
    return cover;
}

void overlays_draw(const struct overlays *overlays) {
    for (int i = 0; i < OVERLAY_MODAL_COUNT; i++) {
        modal_draw(overlays->modals[i]);
    }
}
