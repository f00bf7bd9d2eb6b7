/* What the benchmarks share: a clock, seeded randomness, churn, and the table of results. */
#ifndef BENCH_H
#define BENCH_H

#include "actionlist.h"

#define FRAME (1 / 60.0)
#define TRIALS 9 /* every figure is the median of this many, taken in turn with its rival's */

/* Nanoseconds of processor time that this thread has used. */
double cpu_nanoseconds(void);
double median(double trials[TRIALS]);

typedef struct dice {
    uint64_t state;
} dice;
size_t roll(dice *random, size_t sides);
double roll_between(dice *random, double low, double high);

/* The numbers below `count`, shuffled. Free the result. */
size_t *shuffled(size_t count, uint64_t seed);

/* Zeroed memory, or the end of the program. */
void *allocate(size_t count, size_t size);

/* Ends the program unless the contenders did the same work. */
void require(bool same_work, const char *what);

/* Churn, the same for every contender: `count` jobs are started, and then each is stopped and
 * started again three times over, in random order. `settle` is called every so often. */
typedef struct churner {
    void (*start)(void *self, size_t job);
    void (*stop)(void *self, size_t job);
    void (*settle)(void *self);
} churner;
void churn(const churner *how, void *self, size_t count);

/* One row: our figure, the rival's, and the highest ratio of the two that we aim for (0: none). */
void report(const char *work, size_t count, const char *unit, double ours, const char *rival,
            double theirs, double goal);

/* Each runs one group of benchmarks at `scale` times its standard size. */
void bench_frames(double scale);
void bench_waits(double scale);
void bench_crowd(double scale);
void bench_building(double scale);
void bench_endings(double scale);
void bench_customs(double scale);
void bench_memory(double scale);
void bench_lanes(double scale);

#endif
