/* A job takes one object's value from 0 towards a target, and a contender is one way to run many
 * jobs. The objects, and the order in which jobs start and stop, are decided here, so they are the
 * same for every contender. */
#ifndef JOBS_H
#define JOBS_H

#ifdef __cplusplus
extern "C" {
#endif

#include "bench.h"

#define SHORTEST_JOB_MILLISECONDS 6000 /* tweeny counts whole milliseconds */

static inline float target_of(size_t job) {
    return 100 + (float)(job % 50);
}

/* Lengths differ, so that neighbours are at different points of their curves. */
static inline int milliseconds_of(size_t job) {
    return SHORTEST_JOB_MILLISECONDS + 100 * (int)(job % 37);
}

static inline double seconds_of(size_t job) {
    return milliseconds_of(job) / 1000.0;
}

typedef struct contender contender;

typedef struct runner {
    void *(*create)(const contender *who, size_t count);
    void (*start)(void *self, size_t job, void *object);
    void (*stop)(void *self, size_t job);
    void (*step)(void *self, int milliseconds);
    void (*destroy)(void *self);
} runner;

struct contender {
    const runner *run;
    size_t values_a_job, value_size;
    act (*build)(act_world *world, size_t job, void *object); /* if the library is the runner */
};

typedef struct jobs {
    const contender *who;
    void *self;
    size_t count;
    void **objects;
    char *array; /* all the objects, unless they are churned */
} jobs;

/* Starts `count` jobs. Plain, they start in order and their objects lie in one array. Churned, each
 * object is a block from malloc, and each job and its object are then destroyed and made again
 * three times over, in random order. */
jobs start_jobs(const contender *who, size_t count, bool churned);
void free_jobs(jobs *all);

/* library.c */
extern const runner library_runner;
extern const contender plain_tweens, mixed_easings, relative_moves, yoyos, beziers, own_curves,
    springs, shakes, paths, shared_floats, shaken_tweens, turns, ints, scores, relative_ints,
    int64s, doubles, tints, ridden_tweens, keyframes, smooth_keyframes, curves, rotations, colors;

/* customs.c */
extern const contender our_customs, book_customs;

extern const contender loop_tweens;   /* loop.c */
extern const contender tweeny_tweens; /* tweeny.cpp */

#ifdef __cplusplus
}
#endif

#endif
