/* What the states have in common. */
#include "example/states.h"

#include <stdio.h>

void state_change(struct game *game, act next) {
    act_complete(game->state_action);
    game->state_action = act_block(next);
    act_push(act_root(game->world), next, LANE_STATE);
}

void state_begin(struct game *game, enum state state) {
    struct sidebar *sidebar = &game->table.sidebar;
    game->state = state;
    sidebar_show_state(sidebar, state);
    act_push(game->state_action, menu_listen(&game->ui, &sidebar->menus[state]), LANE_BESIDE);
    if (game->options.window.headless) {
        printf("%.3f %s\n", act_now(game->world), state_name(state));
        fflush(stdout);
    }
}

act state_choice(struct game *game) {
    return menu_choice(&game->ui, &game->table.sidebar.menus[game->state]);
}

act state_interrupt(struct game *game, act screen) {
    act_push_front(act_root(game->world), act_block(screen), LANE_STATE);
    return screen;
}
