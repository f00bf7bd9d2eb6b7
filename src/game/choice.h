/* The game's states, and what the player can ask for in each. */
#ifndef GAME_CHOICE_H
#define GAME_CHOICE_H

#include "ui/modal.h"

enum state {
    STATE_INTRO,
    STATE_IDLE,
    STATE_ACTIVE,
    STATE_SOLVED,
    STATE_COUNT
};

/* A button carries one of these, and whoever waits for its menu gets that as the result. */
enum choice {
    CHOICE_BACK = MODAL_BACK,

    CHOICE_RUN,
    CHOICE_LEVELS,
    CHOICE_LEARN,
    CHOICE_SETTINGS,
    CHOICE_QUIT,
    CHOICE_HINT,
    CHOICE_LISTING,
    CHOICE_CARDS,

    CHOICE_STOP,
    CHOICE_PAUSE,
    CHOICE_FAST,
    CHOICE_ONE_BEAT,
    CHOICE_SKIP,

    CHOICE_NEXT,
    CHOICE_EDIT,

    CHOICE_SLOW_MOTION,
    CHOICE_INSPECTOR
};

const char *state_name(enum state state);

/* In example/menus.c: a state's buttons, and the keys that the hint bar names with them. */
struct menu menu_for_state(enum state state);

#endif
