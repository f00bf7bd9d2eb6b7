/* What frames cost, for --stats. It measures, and animates nothing. */
#ifndef GAME_STATS_H
#define GAME_STATS_H

#include "ui/ui.h"

#include <time.h>

enum {
    STATS_BUCKETS = 1000 /* of a tenth of a millisecond each */
};

struct stats {
    double launched; /* by stopwatch_seconds; the rest starts as zeros */
    double first_frame;
    double last_frame;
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
