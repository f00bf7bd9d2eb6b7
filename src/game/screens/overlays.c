/* Sets up, places and draws each overlay. */
#include "game/screens/screens.h"

#include <math.h>
#include <string.h>

#define LEAST_COVER 0.75f /* even a modal that does not dim the table is in front of it */

void overlays_init(struct overlays *overlays, struct ui *ui, const struct level *levels,
                   struct profile *profile) {
    level_screen_init(&overlays->levels, ui, levels, &profile->save);
    settings_init(&overlays->settings, profile);
    listing_screen_init(&overlays->listing, ui);
    cards_screen_init(&overlays->cards, ui);
    ending_init(&overlays->ending, ui, levels, &profile->save);

    dialog_init(&overlays->quit, ui, "Quit Lanebots?", "Keep playing", "Quit",
                "The robots will keep their places until you are back.");
    dialog_init(&overlays->leave_cards, ui, "Open the link?", "Stay", "Open it",
                "The cards on the table are not saved. To keep them, copy a link to them first.");
    dialog_init(&overlays->pause, ui, "Paused", "Carry on", "Stop",
                "This dialog is a blocking action in front of the game, so the run behind it "
                "is held.");
    overlays->pause.dimming = 0;
    overlays->pause.size.y = CANVAS_MIN_HEIGHT; /* it fills the room that it is given */

    struct modal *const modals[OVERLAY_MODAL_COUNT] = {
        &overlays->ending.modal,  &overlays->levels.modal, &overlays->settings.modal,
        &overlays->listing.modal, &overlays->cards.modal,  &overlays->quit,
        &overlays->leave_cards,   &overlays->pause};
    memcpy(overlays->modals, modals, sizeof modals);
}

void overlays_lay_out(struct overlays *overlays, const struct layout *layout) {
    for (int i = 0; i < OVERLAY_MODAL_COUNT; i++) {
        struct modal *modal = overlays->modals[i];
        modal_lay_out(modal, modal->dimming > 0 ? modal_room(modal->ui) : layout->aside);
    }
    learn_lay_out(overlays->learn);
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
