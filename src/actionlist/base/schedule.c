/* The schedule, as a timing wheel. Read a tick as a number in base 64. A moment is filed under the
 * highest digit in which its tick differs from now, much as you would file one appointment under
 * "Thursday" and another under "May". When the clock reaches a bucket, its moments are filed again
 * by their lower digits. Adding and removing take constant time, and nothing is ever sorted. */
#include "base/schedule.h"

#define DIGIT_BITS 6
#define UPCOMING_LEVEL 2 /* its buckets span about 6 ms */

typedef struct bucket_id {
    unsigned level, digit;
} bucket_id;

static bucket_id bucket_for(const schedule *moments, int64_t tick) {
    unsigned level = 0;
    for (int64_t differing = tick ^ moments->now; differing >= WHEEL_BUCKETS; level++) {
        differing >>= DIGIT_BITS;
    }
    return (bucket_id){level, (unsigned)(tick >> (level * DIGIT_BITS)) % WHEEL_BUCKETS};
}

static int64_t first_tick_of(const schedule *moments, bucket_id id) {
    unsigned shift = id.level * DIGIT_BITS;
    int64_t higher_digits = (moments->now >> shift) / WHEEL_BUCKETS;
    return (higher_digits * WHEEL_BUCKETS + id.digit) << shift;
}

static bucket *bucket_at(schedule *moments, bucket_id id) {
    return &moments->buckets[id.level][id.digit];
}

static node **strand_for(bucket *holder, int64_t tick) {
    /* One tick's moments share a strand, which keeps them in the order they came. */
    uint32_t scattered = (uint32_t)tick * 0x9E3779B1U >> 24;
    return &holder->strands[scattered * BUCKET_STRANDS >> 8];
}

void act__schedule_restart(schedule *moments) {
    moments->now = 0;
    memset(moments->occupied, 0, sizeof moments->occupied);
}

void act__schedule_add(schedule *moments, node *action, int64_t tick) {
    if (tick == moments->now) {
        action->queued = QUEUED_NOW;
        act__enqueue(&moments->due_now, action);
        return;
    }
    bucket_id id = bucket_for(moments, tick);
    bucket *holder = bucket_at(moments, id);
    node **strand = strand_for(holder, tick);
    action->queued = QUEUED_LATER;
    action->link.due = tick;
    action->link.previous = NULL;
    action->link.next = *strand;
    if (*strand) {
        (*strand)->link.previous = action;
    }
    *strand = action;
    uint64_t bit = (uint64_t)1 << id.digit;
    bool is_first = (moments->occupied[id.level] & bit) == 0;
    holder->earliest = is_first || tick < holder->earliest ? tick : holder->earliest;
    moments->occupied[id.level] |= bit;
}

void act__schedule_remove(schedule *moments, node *action) {
    if (action->queued == QUEUED_NOW) {
        act__dequeue(&moments->due_now, action);
        return;
    }
    if (action->link.next) {
        action->link.next->link.previous = action->link.previous;
    }
    if (action->link.previous) {
        action->link.previous->link.next = action->link.next;
    } else {
        int64_t tick = action->link.due;
        *strand_for(bucket_at(moments, bucket_for(moments, tick)), tick) = action->link.next;
    }
}

static bool find_earliest_bucket(const schedule *moments, bucket_id *found) {
    for (unsigned level = 0; level < WHEEL_LEVELS; level++) {
        if (moments->occupied[level] != 0) {
            *found = (bucket_id){level, lowest_bit(moments->occupied[level])};
            return true;
        }
    }
    return false;
}

/* Empties a bucket into `strands`, and returns how many of them hold anything. */
static unsigned take_strands(schedule *moments, bucket_id id, node **strands) {
    bucket *emptied = bucket_at(moments, id);
    unsigned count = 0;
    for (unsigned i = 0; i < BUCKET_STRANDS; i++) {
        strands[count] = emptied->strands[i];
        count += strands[count] != NULL;
    }
    *emptied = (bucket){0};
    moments->occupied[id.level] &= ~((uint64_t)1 << id.digit);
    return count;
}

/* Files a bucket's moments again, one from each strand in turn. Lists the first of them in `seen`,
 * and returns how many there were. */
static size_t refile_bucket(schedule *moments, bucket_id id, node **seen, size_t max_seen) {
    node *strands[BUCKET_STRANDS];
    unsigned strand_count = take_strands(moments, id, strands);
    size_t count = 0;
    for (unsigned i = 0; strand_count > 0; i = i + 1 < strand_count ? i + 1 : 0) {
        node *action = strands[i];
        strands[i] = action->link.next ? action->link.next : strands[--strand_count];
        prefetch(strands[i], sizeof(node));
        act__schedule_add(moments, action, action->link.due);
        if (count < max_seen) {
            seen[count] = action;
        }
        count++;
    }
    return count;
}

/* Going straight to its earliest moment saves filing that under each lower digit in turn. */
static void open_bucket(schedule *moments, bucket_id id, int64_t limit) {
    int64_t end = first_tick_of(moments, id) + ((int64_t)1 << (id.level * DIGIT_BITS));
    int64_t earliest = bucket_at(moments, id)->earliest;
    moments->now = earliest < limit ? earliest : limit;
    bool upcoming = id.level <= UPCOMING_LEVEL && moments->now >= moments->upcoming_until;
    size_t count = refile_bucket(moments, id, moments->upcoming, upcoming ? MAX_UPCOMING : 0);
    if (upcoming && count <= MAX_UPCOMING) {
        moments->upcoming_count = count;
        moments->upcoming_until = end;
    }
}

bool act__schedule_advance(schedule *moments, int64_t limit) {
    bucket_id id;
    moments->upcoming_count = 0;
    while (find_earliest_bucket(moments, &id) && first_tick_of(moments, id) <= limit) {
        open_bucket(moments, id, limit);
        if (moments->due_now.first) {
            return true;
        }
    }
    moments->now = limit;
    return false;
}

/* ---- Images: all that comes before the buckets, and then those that are occupied ---- */

size_t act__schedule_image_size(const schedule *moments) {
    size_t size = offsetof(schedule, buckets);
    for (unsigned level = 0; level < WHEEL_LEVELS; level++) {
        for (uint64_t digits = moments->occupied[level]; digits != 0; digits &= digits - 1) {
            size += sizeof(bucket);
        }
    }
    return size;
}

unsigned char *act__schedule_save(const schedule *moments, unsigned char *image) {
    image = save_bytes(image, moments, offsetof(schedule, buckets));
    for (unsigned level = 0; level < WHEEL_LEVELS; level++) {
        for (uint64_t digits = moments->occupied[level]; digits != 0; digits &= digits - 1) {
            image = save_bytes(image, &moments->buckets[level][lowest_bit(digits)], sizeof(bucket));
        }
    }
    return image;
}

const unsigned char *act__schedule_load(schedule *moments, const unsigned char *image) {
    for (unsigned level = 0; level < WHEEL_LEVELS; level++) {
        for (uint64_t digits = moments->occupied[level]; digits != 0; digits &= digits - 1) {
            moments->buckets[level][lowest_bit(digits)] = (bucket){0};
        }
    }
    image = load_bytes(image, moments, offsetof(schedule, buckets));
    for (unsigned level = 0; level < WHEEL_LEVELS; level++) {
        for (uint64_t digits = moments->occupied[level]; digits != 0; digits &= digits - 1) {
            image = load_bytes(image, &moments->buckets[level][lowest_bit(digits)], sizeof(bucket));
        }
    }
    moments->upcoming_until = 0;
    return image;
}
