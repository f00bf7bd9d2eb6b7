/* The words of each level's tip. Where they differ by device, they are {keyboard|gamepad|touch}. */
#include "game/panels/panels.h"

static const struct tip {
    enum icon icon;
    const char *title;
    const char *text;
} TIPS[LEVEL_COUNT + 1] = {
    [1] = {ICON_PLAY, "{Press Space|Press Start|Tap Run}",
           "The robot will play the cards on its lane, from left to right."},
    [2] = {ICON_PLUS, "Lay your cards",
           "{Pick a card from the bottom row, drag it to a lane, or type its letter|Press A on a "
           "lane, then pick the cards to add|Tap a card under the lanes, or drag it to one}. The "
           "dots on the floor show where they lead."},
    [3] = {ICON_TRASH, "Change your mind",
           "A new card goes after the selected one. {Remove, or Backspace,|Y|Remove} takes a card "
           "away."},
    [4] = {ICON_WAIT, "Look ahead",
           "Each column is a beat. {Drag the playhead|Push the right stick sideways|Drag the "
           "playhead} to see the beams on any beat."},
    [5] = {ICON_BLOCKING, "Unblock a card",
           "Select the Fade, then {press B or Blocking|press X|tap Blocking}. Its bar goes, and "
           "the next card starts with it."},
    [6] = {ICON_FADE, "Read the columns",
           "Cards in one column play together. A dashed Fade covers the three beats under it."},
    [7] = {ICON_REPEAT, "Set the count",
           "Select a Repeat, then {press B or Times|press X|tap Times}, for two, three or four "
           "rounds."},
    [8] = {ICON_DOWN, "Pick a lane",
           "{Select a robot or its lane, or press Up and Down|Up and Down change lanes|Tap a robot "
           "or its lane}. Cards in one column play at the same time."},
    [9] = {ICON_LOCK, "Hold it open",
           "A robot needs a door open for two beats: one to step in, and one to step out."},
    [10] = {ICON_BLOCKING, "Cut a corner",
            "Select a Move, {press B or Blocking|press X to unblock it|tap Blocking}, and put a "
            "Move at right angles behind it."},
    [11] = {ICON_STEP, "Look ahead",
            "{Drag the playhead|Push the right stick sideways|Drag the playhead} to see where the "
            "drones will be, and where you will."},
    [12] = {ICON_STEP, "Take it slowly",
            "A plate opens the door with the same colour and dots. In a run, {N|Y|One beat} plays "
            "a beat at a time."},
    [13] = {ICON_HEART, "Pick a colour",
            "Each colour has its own shape. Select an Await, then {press B or Colour|press X|tap "
            "Colour} for the next one."},
    [14] = {ICON_EMIT, "See the events",
            "Each event shows above the lanes, on its beat. It is dim if nobody was awaiting it."},
    [15] = {ICON_LEVELS, "One plan for every shift",
            "Run plays each in turn, and their beats add up. To look at another, {pick its tab or "
            "press V|pull the right stick down|tap its tab}."},
    [19] = {ICON_UNTIL, "The Until comes last",
            "Lay the card to be played again, then an Until. {B or Colour|X|Colour} picks what "
            "stops it."},
    [20] = {ICON_UNTIL, "Take in more cards",
            "Select an Until, then {press Y or Span|push the right stick up|tap Span}. It plays up "
            "to four of the cards before it."},
    [22] = {ICON_LEVELS, "Compare the shifts",
            "Brackets mark the tiles that are different on another shift."},
    [23] = {ICON_EMIT, "Drones emit too",
            "A drone sets off a sensor, as a robot does. Brackets mark what is different on the "
            "other shift."},
    [25] =
        {ICON_ROUTINE, "The shared lane",
         "The routine is the bottom lane. You can select it and change its cards like any other."},
    [31] = {ICON_REPEAT, "Two ways to win",
            "From here on, one plan makes par for beats and another for cards. Your best of each "
            "is kept."},
    [32] = {ICON_UNTIL, "Loops in loops",
            "A Repeat can take in an Until. The Until starts afresh in every round."},
    [33] = {ICON_LOCK, "Double doors",
            "The step from one door to the next touches both, so both must be open for that beat."},
    [34] = {ICON_EMIT, "On the same beat",
            "Cards start first, and then events are heard. So an Emit gets out even if its Until "
            "ends on that beat."},
    [35] = {ICON_LEVELS, "Compare the shifts",
            "On each shift, count the tiles from A to the sensor, and then those of each flight."},
    [36] = {ICON_UNTIL, "Just in time",
            "Cards start, events are heard, and then robots step. So an Until can still call off a "
            "Move that has just started."},
};

/* For a level with no tip of its own, once the player knows how to lay cards. */
static const struct tip LATER_TIP = {ICON_HINT, "If you are stuck",
                                     "{Press H or Hint|Pick Hint in the menu|Tap Hint} for a "
                                     "nudge, and again for a stronger one. Hints cost no stars."};

enum wording {
    FOR_ALL,
    FOR_KEYBOARD,
    FOR_GAMEPAD,
    FOR_TOUCH
};

static struct phrase choose_words(const struct ui *ui, const char *text) {
    int wanted = input_last_device(ui->input) == DEVICE_GAMEPAD ? FOR_GAMEPAD : FOR_KEYBOARD;
    wanted = ui_is_touched(ui) ? FOR_TOUCH : wanted;
    int wording = FOR_ALL;
    struct phrase words = {""};
    for (size_t length = 0; *text != '\0' && length < sizeof words.text - 1; text++) {
        if (*text == '{' || *text == '|' || *text == '}') {
            wording = *text == '}' ? FOR_ALL : wording + 1;
        } else if (wording == FOR_ALL || wording == wanted) {
            words.text[length++] = *text;
        }
    }
    return words;
}

void tip_show(struct sidebar *sidebar, int level_number) {
    int number = level_number > 0 ? level_number : 2; /* a guest's tip is on how to lay cards */
    const struct tip *tip = TIPS[number].text ? &TIPS[number] : &LATER_TIP;
    sidebar_note(sidebar, tip->icon, COLOR_ACCENT, choose_words(sidebar->ui, tip->title).text,
                 choose_words(sidebar->ui, tip->text).text);
}
