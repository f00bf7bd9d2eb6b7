/* What the player can ask of the game. A button carries one of these, and whoever waits for its
 * menu gets that as the result. */
#ifndef GAME_CHOICE_H
#define GAME_CHOICE_H

#include "ui/modal.h"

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

#endif
