/* The whole game: one world of actions, and the floats that they move.
 *
 * Nothing here is a timer or an "is animating" flag. Actions change these values and game_draw
 * shows them. To see the actions at work, press Tab in the game. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/assets.h"
#include "game/options.h"
#include "game/profile.h"
#include "game/screens/screens.h"
#include "game/table.h"

/* The lanes of the root list. They run side by side, and are offered input in this order. */
enum root_lane {
    LANE_BACKGROUND, /* loading, and whatever keeps watch all the time */
    LANE_STATE,      /* the state, and any dialog or screen pushed in front of it */
    LANE_TOASTS,
    LANE_EFFECTS, /* animations that nothing waits for */
    LANE_PRESSES  /* turns the presses that nobody took into events */
};

struct game {
    struct options options;
    struct window *window;
    act_world *world;
    struct ui ui;
    struct inspector inspector;
    int mistakes; /* how many the library has reported; the tests insist on none */

    /* Only the states see all four of these. Everything else is handed the part that it needs. */
    struct assets assets;
    struct profile profile;
    struct table table;
    struct overlays overlays;

    struct guest guest;
    struct guest invited; /* from a link that has been read, but is not on the table yet */
    int gamepad_count;    /* as the player was last told */
    act loading;
    enum state state;
    act state_action;
};

/* NULL if the game cannot start. */
struct game *game_create(const struct options *options, struct problem *problem);

/* Returns false if the game ended in a failure, or its screenshot or recording was not written. */
bool game_destroy(struct game *game, struct problem *problem);

/* One step of a frame: time passes, or input arrives. See window_next_step. */
void game_update(struct game *game, double seconds);

void game_draw(struct game *game);

/* In watchers.c and sharing.c: endless actions that save each edit, work the hint bar, and follow
 * what comes from outside, such as a gamepad, a link or another window. */
act watchers(struct game *game);
act sharing_watch(struct game *game);

#endif
