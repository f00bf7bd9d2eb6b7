/* Sets up, places and draws each overlay. */
#include "game/overlays.h"

#include <math.h>

#define DIALOG_WIDTH 544.0f
#define DIALOG_HEIGHT 224.0f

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
    overlays->pause.modal.is_aside = true;
}

void overlays_lay_out(struct overlays *overlays, const struct layout *layout) {
    level_screen_lay_out(&overlays->levels);
    settings_lay_out(&overlays->settings);
    listing_screen_lay_out(&overlays->listing);
    cards_screen_lay_out(&overlays->cards);
    ending_lay_out(&overlays->ending);
    dialog_lay_out(&overlays->quit,
                   modal_centered(&overlays->quit.modal, DIALOG_WIDTH, DIALOG_HEIGHT));
    dialog_lay_out(&overlays->leave_cards, overlays->quit.modal.panel);
    dialog_lay_out(&overlays->pause, layout->aside);
}

float overlays_cover(const struct overlays *overlays) {
    const struct modal *const modals[] = {
        &overlays->levels.modal,      &overlays->settings.modal, &overlays->listing.modal,
        &overlays->ending.modal,      &overlays->quit.modal,     &overlays->pause.modal,
        &overlays->leave_cards.modal, &overlays->cards.modal,    NULL};
    float cover = learn_covers_canvas(overlays->learn) ? 1 : 0;
    for (int i = 0; modals[i]; i++) {
        cover = fmaxf(cover, modals[i]->shown);
    }
    return cover;
}

void overlays_draw(const struct overlays *overlays) {
    ending_draw(&overlays->ending);
    level_screen_draw(&overlays->levels);
    settings_draw(&overlays->settings);
    listing_screen_draw(&overlays->listing);
    cards_screen_draw(&overlays->cards);
    dialog_draw(&overlays->quit);
    dialog_draw(&overlays->leave_cards);
    dialog_draw(&overlays->pause);
}
