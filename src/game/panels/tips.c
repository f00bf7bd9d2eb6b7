/* The words of each level's tip. */
#include "game/panels/tips.h"

static const struct tip {
    enum icon icon;
    const char *title;
    const char *text;
    const char *gamepad_text; /* NULL if it is the same */
} TIPS[] = {
    [0] = {ICON_PLUS, "Lay your cards",
           "Pick a card from the bottom row, drag it to a lane, or type its letter. The dots on "
           "the floor show where they lead.",
           "Press A on a lane, then pick the cards to add. The dots on the floor show where they "
           "lead."},
    [1] = {ICON_PLAY, NULL, "The robot will play the cards on its lane, from left to right.", NULL},
    [3] = {ICON_TRASH, "Change your mind",
           "A new card goes after the selected one. Remove, or Backspace, takes a card away.",
           "A new card goes after the selected one. Y takes a card away."},
    [4] = {ICON_WAIT, "Look ahead",
           "Each column is a beat. Drag the playhead above the lanes to see the beams on any beat.",
           "Each column is a beat. Push the right stick sideways to see the beams on any beat."},
    [5] = {ICON_BLOCKING, "Unblock a card",
           "Select the Fade, then press B or Blocking. Its bar goes, and the next card starts with "
           "it.",
           "Select the Fade, then press X. Its bar goes, and the next card starts with it."},
    [6] = {ICON_FADE, "Read the columns",
           "Cards in one column play together. A dashed Fade covers the three beats under it.",
           NULL},
    [7] = {ICON_REPEAT, "Set the count",
           "Select a Repeat, then press B or Times, for two, three or four rounds.",
           "Select a Repeat, then press X, for two, three or four rounds."},
    [8] = {ICON_DOWN, "Pick a lane",
           "Select a robot or its lane, or press Up and Down. Cards in one column play at the same "
           "time.",
           "Up and Down change lanes. Cards in one column play at the same time."},
    [9] = {ICON_LOCK, "Hold it open",
           "A robot needs a door open for two beats: one to step in, and one to step out.", NULL},
    [10] = {ICON_BLOCKING, "Cut a corner",
            "Select a Move, press B or Blocking, and put a Move at right angles behind it.",
            "Select a Move, press X to unblock it, and put a Move at right angles behind it."},
    [11] =
        {ICON_STEP, "Look ahead",
         "Drag the playhead above the lanes to see where the drones will be, and where you will.",
         "Push the right stick sideways to see where the drones will be, and where you will."},
    [12] = {ICON_STEP, "Take it slowly",
            "A plate opens the door with the same colour and dots. In a run, N plays one beat at a "
            "time.",
            "A plate opens the door with the same colour and dots. In a run, Y plays one beat at a "
            "time."},
    [13] =
        {ICON_HEART, "Pick a colour",
         "Each colour has its own shape. Select an Await, then press B or Colour for the next one.",
         "Each colour has its own shape. Select an Await, then press X for the next one."},
    [14] = {ICON_EMIT, "See the events",
            "Each event shows above the lanes, on its beat. It is dim if nobody was awaiting it.",
            NULL},
    [15] =
        {ICON_LEVELS, "One plan for every shift",
         "Run plays each in turn, and their beats add up. To look at one, pick its tab or press V.",
         "Run plays each in turn, and their beats add up. Pull the right stick down to look at the "
         "next."},
    [19] = {ICON_UNTIL, "The Until comes last",
            "Lay the card to be played again, then an Until. B or Colour picks what stops it.",
            "Lay the card to be played again, then an Until. X picks the colour that stops it."},
    [20] = {ICON_UNTIL, "Take in more cards",
            "Select an Until, then press Y or Span. It plays up to four of the cards before it.",
            "Select an Until, then push the right stick up. It plays up to four of the cards "
            "before it."},
    [22] = {ICON_LEVELS, "Compare the shifts",
            "Brackets mark the tiles that are different on another shift.", NULL},
    [23] = {ICON_EMIT, "Drones emit too",
            "A drone sets off a sensor, as a robot does. Brackets mark what is different on the "
            "other shift.",
            NULL},
    [25] =
        {ICON_ROUTINE, "The shared lane",
         "The routine is the bottom lane. You can select it and change its cards like any other.",
         NULL},
};

/* For a level with no tip of its own, once the player knows how to lay cards. */
static const struct tip LATER_TIP = {
    ICON_HINT, "If you are stuck",
    "Press H or Hint for a nudge, and again for a stronger one. Hints cost no stars.",
    "Pick Hint in the menu for a nudge, and again for a stronger one. Hints cost no stars."};

enum {
    LAST_BEGINNERS_LEVEL = 2
};

static const struct tip *tip_for(int level_number) {
    if ((size_t)level_number < sizeof TIPS / sizeof *TIPS && TIPS[level_number].text) {
        return &TIPS[level_number];
    }
    return level_number > LAST_BEGINNERS_LEVEL ? &LATER_TIP : &TIPS[0];
}

/* The first level's title: the one thing that a newcomer has to do. */
static const char *how_to_run(const struct ui *ui) {
    if (input_last_device(ui->input) == DEVICE_GAMEPAD) {
        return "Press Start";
    }
    return ui_is_touched(ui) || canvas_is_narrow(ui->canvas) ? "Press Run" : "Press Space";
}

void tip_show(struct sidebar *sidebar, int level_number) {
    const struct tip *tip = tip_for(level_number);
    bool on_gamepad = input_last_device(sidebar->ui->input) == DEVICE_GAMEPAD;
    sidebar_note(sidebar, tip->icon, COLOR_ACCENT,
                 tip->title ? tip->title : how_to_run(sidebar->ui),
                 on_gamepad && tip->gamepad_text ? tip->gamepad_text : tip->text);
}
