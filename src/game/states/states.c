/* The step from one state to the next. */
#include "game/game.h"

#include <stdio.h>

void state_change(struct game *game, act next) {
    act_complete(game->state_action);
    game->state_action = act_block(next);
    act_push(act_root(game->world), next, LANE_STATE);
}

void state_go_to_idle(act self, void *user) {
    (void)self;
    state_change(user, idle_state(user));
}

void state_announce(struct game *game, enum state state) {
    game->state = state;
    if (game->options.window.headless) {
        printf("%.3f %s\n", act_now(game->world), state_name(state));
        fflush(stdout);
    }
}

const char *state_name(enum state state) {
    static const char *const NAMES[STATE_COUNT] = {"intro", "idle", "active", "solved"};
    return NAMES[state];
}

struct game *game_in(void *state) {
    return *(struct game **)state;
}
