/* The words of each level's tip. */
#include "game/panels/tips.h"

#include "game/rules/level.h"

static const struct tip {
    enum icon icon;
    const char *title;
    const char *text;
    const char *gamepad_text; /* NULL if it is the same */
} TIPS[LEVEL_COUNT + 1] = {
    [0] = {ICON_PLUS, "Lay your cards",
           "Click a card in the Add row, drag it to a lane, or type its letter. The dots on the "
           "floor show where they lead.",
           "Press A on a lane, then pick the cards to add. The dots on the floor show where they "
           "lead."},
    [1] = {ICON_PLAY, "Press Space",
           "The robot will play the cards on its lane, from left to right.", NULL},
    [3] = {ICON_TRASH, "Change your mind",
           "A new card goes after the selected one. Backspace or a right-click takes a card away.",
           "A new card goes after the selected one. Y takes a card away."},
    [4] = {ICON_WAIT, "Look ahead",
           "A card's number is its beat. Select the card to see the beams on that beat. The pips "
           "over a beam are its rhythm.",
           NULL},
    [5] = {ICON_BLOCKING, "Unblock a card",
           "Select the Fade, then press B or click it again. Its bar goes, and the next card "
           "starts with it.",
           "Select the Fade, then press X. Its bar goes, and the next card starts with it."},
    [6] = {ICON_FADE, "Count the beats",
           "Cards with the same number start together. A dashed Fade covers that beat and the next "
           "two.",
           NULL},
    [7] = {ICON_REPEAT, "Set the count",
           "Select a Repeat, then press B or click it again, for two, three or four rounds.",
           "Select a Repeat, then press X, for two, three or four rounds."},
    [8] = {ICON_DOWN, "Pick a lane",
           "Click a robot or its lane, or press Up and Down. Cards with the same number play at "
           "the same time.",
           "Up and Down change lanes. Cards with the same number play at the same time."},
    [9] = {ICON_LOCK, "Hold it open",
           "A robot needs a door open for two beats: one to step in, and one to step out.", NULL},
    [10] = {ICON_BLOCKING, "Cut a corner",
            "Select a Move, press B to unblock it, and put a Move at right angles behind it.",
            "Select a Move, press X to unblock it, and put a Move at right angles behind it."},
    [11] = {ICON_STEP, "Look ahead",
            "Select a card. The small, faint drones show where the real ones will be when its beat "
            "ends.",
            NULL},
    [12] = {ICON_STEP, "Take it slowly",
            "A plate opens the door with the same colour and dots. In a run, N plays one beat at a "
            "time.",
            "A plate opens the door with the same colour and dots. In a run, Y plays one beat at a "
            "time."},
};

void tip_show(struct sidebar *sidebar, int level_number) {
    const struct tip *tip = TIPS[level_number].title ? &TIPS[level_number] : &TIPS[0];
    bool on_gamepad = input_last_device(sidebar->ui->input) == DEVICE_GAMEPAD;
    sidebar_note(sidebar, tip->icon, COLOR_ACCENT, tip->title,
                 on_gamepad && tip->gamepad_text ? tip->gamepad_text : tip->text);
}
