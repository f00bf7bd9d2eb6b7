/* The cost of building, starting and ending actions, and the memory they take. */
#include "tweeners.h"

#include <stdlib.h>

/* Stops the first `count` jobs of `order`, and times starting the same ones again. */
static double time_restart(const churner *how, void *self, const size_t *order, size_t count,
                           bool in_order) {
    for (size_t i = 0; i < count; i++) {
        how->stop(self, order[i]);
    }
    double start = cpu_nanoseconds();
    for (size_t i = 0; i < count; i++) {
        how->start(self, in_order ? i : order[i]);
    }
    how->settle(self);
    return (cpu_nanoseconds() - start) / (double)count;
}

void bench_building(double scale) {
    size_t count = (size_t)(64000 * scale);
    library_tweens ours = new_library_tweens(count, STYLE_TO, NULL);
    tweeny_tweens *tweeny = new_tweeny_tweens(count);
    churn(&library_churner, &ours, count);
    churn(&tweeny_churner, tweeny, count);

    for (int all = 1; all >= 0; all--) {
        size_t rebuilt = all ? count : count / 2;
        double our_times[TRIALS];
        double tweeny_times[TRIALS];
        for (int trial = 0; trial < TRIALS; trial++) {
            size_t *order = shuffled(count, 100 + (uint64_t)trial);
            our_times[trial] = time_restart(&library_churner, &ours, order, rebuilt, all);
            tweeny_times[trial] = time_restart(&tweeny_churner, tweeny, order, rebuilt, all);
            free(order);
        }
        report(all ? "build, push and start, all anew" : "build, push and start, a random half",
               rebuilt, "ns a tween", median(our_times), "tweeny, building", median(tweeny_times),
               2);
    }
    for (size_t job = 0; job < count; job++) {
        require(act_is_started(ours.handles[job]), "every tween started");
    }
    free_library_tweens(&ours);
    free_tweeny_tweens(tweeny);
}

static double time_ending(library_tweens *ours, size_t count, bool scattered) {
    dice random = {7};
    for (size_t job = 0; job < count; job++) {
        double seconds = 1 + (scattered ? roll_between(&random, 0.001, 0.999) : 0.5) * FRAME;
        ours->values[job] = 0;
        act_push(act_root(ours->world),
                 act_tween_to(ours->world, &ours->values[job], target_of(job), seconds), 0);
    }
    act_update(ours->world, 1);
    require(act_count(ours->world) == count, "no tween ended early");

    double start = cpu_nanoseconds();
    act_update(ours->world, FRAME);
    double taken = cpu_nanoseconds() - start;
    require(act_count(ours->world) == 0, "every tween ended");
    for (size_t job = 0; job < count; job++) {
        require(ours->values[job] == target_of(job), "every tween landed");
    }
    return taken / (double)count;
}

void bench_endings(double scale) {
    size_t count = (size_t)(64000 * scale);
    library_tweens ours = new_library_tweens(count, STYLE_TO, NULL);
    double scattered[TRIALS];
    double together[TRIALS];
    for (int trial = 0; trial < TRIALS; trial++) {
        scattered[trial] = time_ending(&ours, count, true);
        together[trial] = time_ending(&ours, count, false);
    }
    free_library_tweens(&ours);
    report("ending at different times in a frame", count, "ns a tween", median(scattered),
           "at one instant", median(together), 2);
}

/* The whole life of a wait on each of many lanes, pushed in random order; or all on one lane. */
static double time_lanes(act_world *world, const size_t *order, size_t count, bool own_lanes) {
    double start = cpu_nanoseconds();
    for (size_t i = 0; i < count; i++) {
        act wait = act_wait(world, 1 + (double)order[count - 1 - i] / (double)count);
        act_push(act_root(world), wait, own_lanes ? (int)order[i] : 0);
    }
    while (act_count(world) > 0) {
        act_update(world, FRAME);
    }
    return (cpu_nanoseconds() - start) / (double)count;
}

void bench_lanes(double scale) {
    size_t count = (size_t)(100000 * scale);
    size_t *order = shuffled(count, 3);
    act_world *world = act_world_create(NULL);
    double many[TRIALS];
    double one[TRIALS];
    for (int trial = 0; trial < TRIALS; trial++) {
        many[trial] = time_lanes(world, order, count, true);
        one[trial] = time_lanes(world, order, count, false);
    }
    act_world_destroy(world);
    free(order);
    report("life of a wait, on a lane each", count, "ns a wait", median(many), "on one lane",
           median(one), 0);
}

typedef struct ledger {
    size_t bytes, peak, allocations;
} ledger;

static void *count_memory(void *block, size_t old_size, size_t new_size, void *user) {
    ledger *books = user;
    books->bytes = books->bytes - old_size + new_size;
    books->peak = books->bytes > books->peak ? books->bytes : books->peak;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    books->allocations++;
    return realloc(block, new_size);
}

void bench_memory(double scale) {
    size_t count = (size_t)(64000 * scale);
    ledger books = {0};
    act_config config = {.reallocate = count_memory, .user = &books};
    library_tweens ours = new_library_tweens(count, STYLE_TO, &config);
    churn(&library_churner, &ours, count);
    report("memory at its peak", count, "bytes a tween", (double)books.peak / (double)count,
           "budget", 280, 1);

    size_t when_warm = books.allocations;
    act_cancel(act_root(ours.world));
    churn(&library_churner, &ours, count);
    require(books.allocations == when_warm, "a warm world allocates nothing");
    free_library_tweens(&ours);
}
