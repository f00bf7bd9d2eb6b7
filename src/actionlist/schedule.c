/* The schedule, as a timing wheel. Read a tick as a number in base 64. An event is filed under the
 * highest digit in which its tick differs from now, much as you would file one appointment under
 * "Thursday" and another under "May". When the clock reaches a bucket, its events are filed again
 * by their lower digits. Adding and removing take constant time, and nothing is ever sorted. */
#include "schedule.h"

#include "prefetch.h"

#include <string.h>

#define DIGIT_BITS 6
#define UPCOMING_LEVEL 2 /* its buckets span about 6 ms */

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

static int64_t first_tick_of(const schedule *events, bucket_id id) {
    unsigned shift = id.level * DIGIT_BITS;
    int64_t higher_digits = (events->now >> shift) / WHEEL_BUCKETS;
    return (higher_digits * WHEEL_BUCKETS + id.digit) << shift;
}

static node **strand_for(schedule *events, bucket_id id, int64_t tick) {
    /* One tick's events share a strand, which keeps them in the order they came. */
    uint32_t scattered = (uint32_t)tick * 0x9E3779B1U >> 24;
    return &events->buckets[id.level][id.digit].strands[scattered % BUCKET_STRANDS];
}

void act__schedule_restart(schedule *events) {
    events->now = 0;
    memset(events->occupied, 0, sizeof events->occupied);
}

void act__schedule_add(schedule *events, node *action, int64_t tick) {
    if (tick == events->now) {
        action->booking = BOOKED_NOW;
        act__enqueue(&events->due_now, action);
        return;
    }
    bucket_id id = bucket_for(events, tick);
    node **strand = strand_for(events, id, tick);
    action->booking = BOOKED_LATER;
    action->link.due = tick;
    action->link.previous = NULL;
    action->link.next = *strand;
    if (*strand) {
        (*strand)->link.previous = action;
    }
    *strand = action;
    events->occupied[id.level] |= (uint64_t)1 << id.digit;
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
        int64_t tick = action->link.due;
        *strand_for(events, bucket_for(events, tick), tick) = action->link.next;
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

/* Empties a bucket into `strands`, and returns how many of them hold anything. */
static unsigned take_strands(schedule *events, bucket_id id, node **strands) {
    bucket *emptied = &events->buckets[id.level][id.digit];
    unsigned count = 0;
    for (unsigned i = 0; i < BUCKET_STRANDS; i++) {
        strands[count] = emptied->strands[i];
        count += strands[count] != NULL;
    }
    *emptied = (bucket){{NULL}};
    events->occupied[id.level] &= ~((uint64_t)1 << id.digit);
    return count;
}

/* Files a bucket's events again, one from each strand in turn. Lists the first of them in `seen`,
 * and returns how many there were. */
static size_t refile_bucket(schedule *events, bucket_id id, node **seen, size_t most_seen) {
    node *strands[BUCKET_STRANDS];
    unsigned strand_count = take_strands(events, id, strands);
    size_t count = 0;
    for (unsigned i = 0; strand_count > 0; i = i + 1 < strand_count ? i + 1 : 0) {
        node *action = strands[i];
        strands[i] = action->link.next ? action->link.next : strands[--strand_count];
        prefetch(strands[i], sizeof(node));
        act__schedule_add(events, action, action->link.due);
        if (count < most_seen) {
            seen[count] = action;
        }
        count++;
    }
    return count;
}

static void open_bucket(schedule *events, bucket_id id) {
    events->now = first_tick_of(events, id);
    bool upcoming = id.level <= UPCOMING_LEVEL && events->now >= events->upcoming_until;
    size_t count = refile_bucket(events, id, events->upcoming, upcoming ? MOST_UPCOMING : 0);
    if (upcoming && count <= MOST_UPCOMING) {
        events->upcoming_count = count;
        events->upcoming_until = events->now + ((int64_t)1 << (id.level * DIGIT_BITS));
    }
}

bool act__schedule_advance(schedule *events, int64_t limit) {
    bucket_id id;
    events->upcoming_count = 0;
    while (find_earliest_bucket(events, &id) && first_tick_of(events, id) <= limit) {
        open_bucket(events, id);
        if (events->due_now.first) {
            return true;
        }
    }
    events->now = limit;
    return false;
}
