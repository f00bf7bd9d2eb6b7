/* The whole game: one world of actions, and the floats that they move.
 *
 * Nothing here is a timer or an "is animating" flag. Actions change these values and game_draw
 * shows them. To see the actions at work, press Tab in the game. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/profile.h"
#include "game/screens/screens.h"
#include "game/table.h"

#include <time.h>

/* The lanes of the root list. They run side by side, and are offered input in this order. */
enum root_lane {
    LANE_BACKGROUND, /* loading, and whatever keeps watch all the time */
    LANE_STATE,      /* the state, and any dialog or screen pushed in front of it */
    LANE_TOASTS,
    LANE_EFFECTS, /* animations that nothing waits for */
    LANE_PRESSES  /* turns the presses that nobody took into events */
};

/* The command line: zero or NULL wherever a flag was not given. The strings are those of argv. */
struct options {
    struct window_options window;
    int level_number;
    const char *level_path;
    const char *link;
    int lesson;
    const char *save_folder;
    const char *screenshot_path;
    const char *tunings_path;
    bool prints_stats;
};

struct game {
    struct options options;
    struct window *window;
    act_world *world;
    struct ui ui;
    struct inspector inspector;
    int mistakes; /* how many the library has reported; the tests insist on none */

    /* Only the states see all four of these. Everything else is handed the part that it needs. */
    struct level levels[LEVEL_COUNT];
    struct profile profile;
    struct table table;
    struct overlays overlays;

    struct guest guest;
    struct guest invited; /* from a link that has been read, but is not on the table yet */
    int gamepad_count;    /* as the player was last told */
    struct path asset_folder;
    act loading;
    struct problem failure; /* why the game could not start, or load; empty if it could */
    enum state state;
    act state_action;
};

/* In options.c. It carries out --help, --version and --check-level itself, and exits. */
bool options_parse(struct options *options, int argc, char **argv, struct problem *problem);

/* NULL if the game cannot start. */
struct game *game_create(const struct options *options, struct problem *problem);

/* Returns false if the game ended in a failure, or its screenshot or recording was not written. */
bool game_destroy(struct game *game, struct problem *problem);

/* One step of a frame: time passes, or input arrives. See window_next_step. */
void game_update(struct game *game, double seconds);

void game_draw(struct game *game);

/* In assets.c. It ends by opening the sound or, if an asset cannot be read, by quitting. */
act assets_load(struct game *game);

/* In watchers.c and sharing.c: endless actions that save each edit, work the hint bar, and follow
 * what comes from outside, such as a gamepad, a link or another window. */
act watchers(struct game *game);
act sharing_watch(struct game *game);

/* ---- stats.c: what frames cost, for --stats. It measures, and animates nothing. ---- */

enum {
    STATS_BUCKETS = 1000 /* of a tenth of a millisecond each */
};

struct stats {
    double launched; /* by stopwatch_seconds; the rest starts as zeros */
    double first_frame;
    clock_t processor_time;
    long frames;
    long costs[STATS_BUCKETS]; /* how many frames took each amount of processor time */
    size_t textures;
    double last_texture; /* game time */
    size_t most_actions;
};

void stats_count_frame(struct stats *stats, const struct ui *ui);

/* Prints a "name: value" line for each figure, on standard error. */
void stats_print(const struct stats *stats);

#endif
