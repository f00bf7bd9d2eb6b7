/* The game's state machine:
 *
 *     intro -> idle <-> active -> solved -> idle
 *
 * A state is a blocking custom action on the root's state lane. It ends by completing itself and
 * pushing the next. Its animations are its children, so a dialog holds them with it, and they are
 * cancelled when it ends. Each state starts by sending everything to where it should be, from
 * wherever it is now, and that is why Space can be pressed at any moment. */
#ifndef STATES_STATES_H
#define STATES_STATES_H

#include "actionlist.h"

struct game;

enum state {
    STATE_INTRO,
    STATE_IDLE,
    STATE_ACTIVE,
    STATE_SOLVED,
    STATE_COUNT
};

act intro_state(struct game *game);
act idle_state(struct game *game);
act active_state(struct game *game);
act solved_state(struct game *game);

/* Completes the present state and pushes `next`, which starts once this callback returns. */
void state_change(struct game *game, act next);

/* The same, to idle, in the form that act_call takes. `user` is the game. */
void state_go_to_idle(act self, void *user);

/* For a state's startup hook: makes the change known to the window's title and to --headless. */
void state_announce(struct game *game, enum state state);

const char *state_name(enum state state);

/* The game, from the `state` of a custom action that holds just a pointer to it. */
struct game *game_in(void *state);

#endif
