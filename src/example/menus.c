/* A table for each state's buttons, and one for its hints. menu_listen (ui/menu.h) answers a
 * button's key, or a click on it, by emitting its choice as an event. */
#include "game/choice.h"

#include "platform/system.h"

static const struct button NO_BUTTONS[] = {{0}};
static const struct hint INTRO_HINTS[] = {{"Space", "Start", "skip"}, {0}};

/* In idle it is the tray that names the keys, since they depend on where the focus is. */
static const struct button IDLE_BUTTONS[] = {
    {"Run", ICON_PLAY, CHOICE_RUN, KEY_SPACE, PAD_START, .primary = true},
    {"Levels", ICON_LEVELS, .choice = CHOICE_LEVELS, .key = 'l'},
    {"Learn", ICON_LEARN, .choice = CHOICE_LEARN},
    {"Settings", ICON_SETTINGS, .choice = CHOICE_SETTINGS},
    {"Hint", ICON_HINT, .choice = CHOICE_HINT, .key = 'h', .compact = true},
    {"As C", ICON_CODE, .choice = CHOICE_LISTING, .key = 'c', .compact = true},
    {"Cards", ICON_SHARE, .choice = CHOICE_CARDS, .compact = true},
    {"Quit", ICON_QUIT, .choice = CHOICE_QUIT, .compact = true},
    {0},
};

static const struct button ACTIVE_BUTTONS[] = {
    {"Stop", ICON_STOP, CHOICE_STOP, .key = KEY_SPACE, .pad_button = PAD_START},
    {"Pause", ICON_PAUSE, CHOICE_PAUSE, .key = KEY_ESCAPE, .pad_button = PAD_B},
    {"Fast", ICON_FAST, CHOICE_FAST, .key = 'f', .pad_button = PAD_X},
    {"One beat", ICON_STEP, CHOICE_ONE_BEAT, .key = 'n', .pad_button = PAD_Y},
    {"Skip", ICON_SKIP, CHOICE_SKIP, .key = 's', .pad_button = PAD_RIGHT_SHOULDER},
    {0},
};
static const struct hint ACTIVE_HINTS[] = {
    {"Space", "Start", "stop"},
    {"F", "X", "fast-forward"},
    {"N", "Y", "one beat"},
    {"S", "RB", "skip"},
    {"Esc", "B", "pause"},
    {",  .", "Right stick", "playhead"},
    {0},
};

static const struct button SOLVED_BUTTONS[] = {
    {"Next", ICON_RIGHT, CHOICE_NEXT, KEY_SPACE, PAD_START, .primary = true},
    {"Edit cards", ICON_UNDO, CHOICE_EDIT, .key = KEY_ESCAPE, .pad_button = PAD_B},
    {"Levels", ICON_LEVELS, CHOICE_LEVELS, .key = 'l'},
    {"Cards as C", ICON_CODE, CHOICE_LISTING, .key = 'c'},
    {"Share", ICON_SHARE, .choice = CHOICE_CARDS},
    {0},
};
static const struct hint SOLVED_HINTS[] = {
    {"Space", "Start", "next"},
    {"Esc", "B", "edit the cards"},
    {"Arrows", "D-pad", "choose"},
    {"Enter", "A", "select"},
    {0},
};

static const struct {
    const struct button *buttons;
    const struct hint *hints;
} MENUS[STATE_COUNT] = {
    [STATE_INTRO] = {NO_BUTTONS, INTRO_HINTS},
    [STATE_IDLE] = {IDLE_BUTTONS, NULL},
    [STATE_ACTIVE] = {ACTIVE_BUTTONS, ACTIVE_HINTS},
    [STATE_SOLVED] = {SOLVED_BUTTONS, SOLVED_HINTS},
};

struct menu menu_for_state(enum state state) {
    struct menu menu = {.hints = MENUS[state].hints};
    for (const struct button *button = MENUS[state].buttons; button->label; button++) {
        if (button->choice != CHOICE_QUIT || system_can_quit()) {
            menu_add(&menu, *button);
        }
    }
    return menu;
}
