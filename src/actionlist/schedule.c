/* The schedule, as a timing wheel. Read a tick as a number in base 64. An event is filed under the
 * highest digit in which its tick differs from now, much as you would file one appointment under
 * "Thursday" and another under "May". When the clock reaches a bucket, its events are filed again
 * by their lower digits. Adding and removing take constant time, and nothing is ever sorted. */
#include "schedule.h"

#define DIGIT_BITS 6

typedef struct bucket_id {
    unsigned level, digit;
} bucket_id;

static bucket_id bucket_for(const schedule *events, int64_t tick) {
    unsigned level = 0;
    for (int64_t differing = tick ^ events->now; differing >= WHEEL_BUCKETS; level++) {
        differing >>= DIGIT_BITS;
    }
    return (bucket_id){level, (unsigned)(tick >> (level * DIGIT_BITS)) % WHEEL_BUCKETS};
}

static int64_t first_tick_of(const schedule *events, bucket_id bucket) {
    unsigned shift = bucket.level * DIGIT_BITS;
    int64_t higher_digits = (events->now >> shift) / WHEEL_BUCKETS;
    return (higher_digits * WHEEL_BUCKETS + bucket.digit) << shift;
}

static void set_bucket(schedule *events, bucket_id bucket, node *first) {
    uint64_t bit = (uint64_t)1 << bucket.digit;
    events->buckets[bucket.level][bucket.digit] = first;
    if (first) {
        events->occupied[bucket.level] |= bit;
    } else {
        events->occupied[bucket.level] &= ~bit;
    }
}

void act__schedule_add(schedule *events, node *action, int64_t tick) {
    if (tick == events->now) {
        action->booking = BOOKED_NOW;
        act__enqueue(&events->due_now, action);
        return;
    }
    bucket_id bucket = bucket_for(events, tick);
    action->booking = BOOKED_LATER;
    action->link.due = tick;
    action->link.previous = NULL;
    action->link.next = events->buckets[bucket.level][bucket.digit];
    if (action->link.next) {
        action->link.next->link.previous = action;
    }
    set_bucket(events, bucket, action);
}

void act__schedule_remove(schedule *events, node *action) {
    if (action->booking == BOOKED_NOW) {
        act__dequeue(&events->due_now, action);
        return;
    }
    if (action->link.next) {
        action->link.next->link.previous = action->link.previous;
    }
    if (action->link.previous) {
        action->link.previous->link.next = action->link.next;
    } else {
        set_bucket(events, bucket_for(events, action->link.due), action->link.next);
    }
}

static bool find_earliest_bucket(const schedule *events, bucket_id *found) {
    for (unsigned level = 0; level < WHEEL_LEVELS; level++) {
        if (events->occupied[level] != 0) {
            *found = (bucket_id){level, lowest_bit(events->occupied[level])};
            return true;
        }
    }
    return false;
}

static void open_bucket(schedule *events, bucket_id bucket) {
    node *action = events->buckets[bucket.level][bucket.digit];
    events->now = first_tick_of(events, bucket);
    set_bucket(events, bucket, NULL);
    while (action) {
        node *next = action->link.next;
        act__schedule_add(events, action, action->link.due);
        action = next;
    }
}

bool act__schedule_advance(schedule *events, int64_t limit) {
    bucket_id bucket;
    while (find_earliest_bucket(events, &bucket) && first_tick_of(events, bucket) <= limit) {
        open_bucket(events, bucket);
        if (events->due_now.first) {
            return true;
        }
    }
    events->now = limit;
    return false;
}
