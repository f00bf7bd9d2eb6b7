/* The game's state machine:
 *
 *     intro -> idle <-> active -> solved -> idle
 *
 * A state is a blocking script on the root's state lane. It ends by completing itself and pushing
 * the next. What it starts are its children, so a dialog holds them with it, and they are cancelled
 * when it ends. Each state begins by sending everything to where it should be, from wherever it is
 * now, and that is why Space can be pressed at any moment. */
#ifndef EXAMPLE_STATES_H
#define EXAMPLE_STATES_H

#include "game/game.h"

/* A script is a list too. It awaits on lane 0, and the rest goes on beside that. */
enum state_lane {
    LANE_SCRIPT,
    LANE_BESIDE,
    LANE_EDITING
};

act intro_state(struct game *game);
act idle_state(struct game *game);
act active_state(struct game *game);
act solved_state(struct game *game);

/* Completes the present state and pushes `next`, which starts once this callback returns. */
void state_change(struct game *game, act next);

/* A state's first step: makes it known, and slides its menu in. */
void state_begin(struct game *game, enum state state);

/* Completes with the next choice that the player makes in the state's menu. */
act state_choice(struct game *game);

/* Holds the state with a dialog or a screen. Returns that, to be awaited for its result. */
act state_interrupt(struct game *game, act screen);

/* In idle.c, and used by solved too: goes to idle on a shipped level, with the player's cards for
 * it; and answers a choice that is not a step to another state. */
void idle_on_level(struct game *game, int number);
void idle_answer(struct game *game, int choice);

#endif
