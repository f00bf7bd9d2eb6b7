/* A clock, and the moments that are due at it or after it. An action that is only waiting sits here
 * and costs nothing per frame. */
#ifndef ACT_SCHEDULE_H
#define ACT_SCHEDULE_H

#include "base/order.h"

#define LAST_TICK ((int64_t)1 << 62) /* about 200,000 years */
#define WHEEL_LEVELS 11
#define WHEEL_BUCKETS 64
#define BUCKET_STRANDS 7
#define MAX_UPCOMING 512

/* A bucket is several chains rather than one, so that they can be read from memory side by side. */
typedef struct bucket {
    int64_t earliest; /* none of its moments is due before this tick */
    node *strands[BUCKET_STRANDS];
} bucket;

/* All zero is an empty schedule at tick 0. */
typedef struct schedule {
    int64_t now;
    queue due_now;
    uint64_t occupied[WHEEL_LEVELS]; /* a bit for each bucket that may hold something */
    bucket buckets[WHEEL_LEVELS][WHEEL_BUCKETS];

    /* A hint for look_ahead.c, good only until the next moment: those due before
     * `upcoming_until`. */
    node *upcoming[MAX_UPCOMING];
    size_t upcoming_count;
    int64_t upcoming_until;
} schedule;

/* Sets the clock of an empty schedule back to 0. */
void act__schedule_restart(schedule *moments);

/* Files an action's next moment, at `now` or after. Each action has at most one. */
void act__schedule_add(schedule *moments, node *action, int64_t tick);
void act__schedule_remove(schedule *moments, node *action);

/* Moves the clock on to the next instant at which something is due, and returns true; or to `limit`
 * if there is none by then. Nothing may be due when it is called. */
bool act__schedule_advance(schedule *moments, int64_t limit);

/* An image of a schedule, as of a pool: see pool.h. */
size_t act__schedule_image_size(const schedule *moments);
unsigned char *act__schedule_save(const schedule *moments, unsigned char *image);
const unsigned char *act__schedule_load(schedule *moments, const unsigned char *image);

#endif
