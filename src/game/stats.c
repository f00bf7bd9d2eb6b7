/* Counts frames, and sorts them by the processor time that they took. */
#include "game/game.h"

#include <math.h>
#include <stdio.h>

#define BUCKETS_PER_MILLISECOND 10.0

void stats_count_frame(struct stats *stats, const struct ui *ui) {
    clock_t now = clock();
    if (stats->frames++ == 0) {
        stats->first_frame = stopwatch_seconds();
    } else {
        double milliseconds = 1000.0 * (double)(now - stats->processor_time) / CLOCKS_PER_SEC;
        stats->costs[(int)fmin(milliseconds * BUCKETS_PER_MILLISECOND, STATS_BUCKETS - 1)]++;
    }
    stats->processor_time = now;

    if (canvas_textures_made(ui->canvas) != stats->textures) {
        stats->textures = canvas_textures_made(ui->canvas);
        stats->last_texture = act_now(ui->world);
    }
    if (act_count(ui->world) > stats->most_actions) {
        stats->most_actions = act_count(ui->world);
    }
}

/* The milliseconds within which that share of the frames were done. */
static double cost_of(const struct stats *stats, double share) {
    long counted = 0;
    int bucket = 0;
    while (bucket < STATS_BUCKETS && (double)counted < share * (double)(stats->frames - 1)) {
        counted += stats->costs[bucket++];
    }
    return bucket / BUCKETS_PER_MILLISECOND;
}

void stats_print(const struct stats *stats) {
    double rate = (double)(stats->frames - 1) / (stopwatch_seconds() - stats->first_frame);
    fprintf(stderr, "frames: %ld\n", stats->frames);
    fprintf(stderr, "frames per second: %.1f\n", stats->frames > 1 ? rate : 0);
    fprintf(stderr, "first frame: %.0f ms\n", 1000 * fmax(stats->first_frame - stats->launched, 0));
    fprintf(stderr, "processor time of the median frame: %.1f ms\n", cost_of(stats, 0.5));
    fprintf(stderr, "processor time of the 99th percentile: %.1f ms\n", cost_of(stats, 0.99));
    fprintf(stderr, "textures made: %zu\n", stats->textures);
    fprintf(stderr, "last texture made at: %.2f s\n", stats->last_texture);
    fprintf(stderr, "most actions alive: %zu\n", stats->most_actions);
}
