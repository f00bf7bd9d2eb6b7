/* Lanebots. The loop reads input, moves the world of actions on, and draws. That is all it does:
 * whatever moves, waits or takes input is an action on the root list.
 *
 * README.md, beside this file, follows a press of Space from here to the end of a crate. */
#include "game/game.h"
#include "platform/system.h"

#include <stdlib.h>

enum {
    EXIT_USAGE = 2
};

static void play(struct game *game, struct stats *stats) {
    while (window_begin_frame(game->window)) {
        /* A frame is cut at each press, so that the game answers it at its own instant. */
        double seconds;
        while (window_next_step(game->window, &seconds)) {
            game_update(game, seconds);
        }
        if (window_is_visible(game->window) || game->options.prints_stats ||
            act_inspector_is_open(game->inspector.tool)) {
            game_draw(game);
        }
        window_end_frame(game->window);
        stats_count_frame(stats, &game->ui);
    }
}

static int report(const struct problem *problem, int status) {
    system_report_failure(problem->text);
    return status;
}

int main(int argc, char **argv) {
    struct stats stats = {.launched = stopwatch_seconds()};
    struct options options;
    struct problem problem;
    system_start();
    if (!options_parse(&options, argc, argv, &problem)) {
        return report(&problem, EXIT_USAGE);
    }

    struct game *game = game_create(&options, &problem);
    if (!game) {
        return report(&problem, EXIT_FAILURE);
    }
    play(game, &stats);
    if (options.prints_stats) {
        stats_print(&stats);
    }
    return game_destroy(game, &problem) ? EXIT_SUCCESS : report(&problem, EXIT_FAILURE);
}
