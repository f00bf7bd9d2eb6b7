/* The address index, as a hash table. Neighbouring addresses go to neighbouring buckets, so all of
 * one object is found by looking through a few buckets in a row. */
#include "addresses.h"

#include <string.h>

#define GRAIN_BYTES 8 /* addresses this close share a bucket */
#define GRAINS_PER_PAGE 512
#define FIRST_BUCKET_COUNT 256

/* Each page of memory starts at a scattered bucket, and its grains follow in order. Multiplying by
 * the golden ratio spreads consecutive pages evenly round the table. */
static place **bucket_of_grain(const address_index *index, uintptr_t grain) {
    uint64_t scattered = (grain / GRAINS_PER_PAGE) * UINT64_C(0x9E3779B97F4A7C15) >> 32;
    uint64_t page_start = scattered * index->bucket_count >> 32;
    return &index->buckets[(page_start + grain % GRAINS_PER_PAGE) & (index->bucket_count - 1)];
}

place **act__bucket_of(const address_index *index, const void *address) {
    return bucket_of_grain(index, (uintptr_t)address / GRAIN_BYTES);
}

static void file_place(address_index *index, place *filed) {
    place **bucket = act__bucket_of(index, filed->address);
    filed->next_in_bucket = *bucket;
    *bucket = filed;
}

void act__destroy_address_index(address_index *index) {
    allocator memory = index->places->memory;
    if (index->buckets) {
        memory.reallocate(index->buckets, index->bucket_count * sizeof(place *), 0, memory.user);
    }
}

static bool grow_index(address_index *index) {
    address_index old = *index;
    allocator memory = index->places->memory;
    size_t count = old.bucket_count > 0 ? old.bucket_count * 2 : FIRST_BUCKET_COUNT;
    place **buckets = memory.reallocate(NULL, 0, count * sizeof(place *), memory.user);
    if (!buckets) {
        return false;
    }
    memset(buckets, 0, count * sizeof(place *));
    index->buckets = buckets;
    index->bucket_count = count;
    for (size_t i = 0; i < old.bucket_count; i++) {
        while (old.buckets[i]) {
            place *moved = old.buckets[i];
            old.buckets[i] = moved->next_in_bucket;
            file_place(index, moved);
        }
    }
    act__destroy_address_index(&old);
    return true;
}

static place *find_or_add_place(address_index *index, const void *address) {
    if (index->place_count == index->bucket_count && !grow_index(index)) {
        return NULL;
    }
    for (place *found = *act__bucket_of(index, address); found; found = found->next_in_bucket) {
        if (found->address == address) {
            return found;
        }
    }
    place *added = act__pool_take(index->places, sizeof *added);
    if (added) {
        added->address = (void *)address;
        file_place(index, added);
        index->place_count++;
    }
    return added;
}

static void remove_place(address_index *index, place *removed) {
    place **link = act__bucket_of(index, removed->address);
    while (*link != removed) {
        link = &(*link)->next_in_bucket;
    }
    *link = removed->next_in_bucket;
    index->place_count--;
    act__pool_give_back(index->places, removed);
}

static void join_ring_at_back(reference *added) {
    reference *first = added->place->first;
    if (!first) {
        added->previous = added;
        added->next = added;
        added->place->first = added;
        return;
    }
    added->previous = first->previous;
    added->next = first;
    first->previous->next = added;
    first->previous = added;
}

static void leave_ring(reference *removed) {
    removed->previous->next = removed->next;
    removed->next->previous = removed->previous;
    if (removed->place->first == removed) {
        removed->place->first = removed->next != removed ? removed->next : NULL;
    }
}

bool act__refer(address_index *index, reference *added, node *owner, const void *address) {
    added->owner = owner;
    if (!address) {
        return true;
    }
    added->place = find_or_add_place(index, address);
    if (!added->place) {
        return false;
    }
    join_ring_at_back(added);
    index->additions++;
    return true;
}

void act__unrefer(address_index *index, reference *removed) {
    if (!removed->place) {
        return;
    }
    leave_ring(removed);
    if (!removed->place->first) {
        remove_place(index, removed->place);
    }
    removed->place = NULL;
}

void act__set_writing(reference *changed, bool writing) {
    changed->role = writing ? ROLE_WRITER : ROLE_DEPENDENT;
    if (changed->next == changed) {
        return;
    }
    leave_ring(changed);
    join_ring_at_back(changed);
    if (writing) {
        changed->place->first = changed; /* in a ring, the back is just before the front */
    }
}

reference *act__find_reference(const address_index *index, address_search *search) {
    uintptr_t first_grain = (uintptr_t)search->start / GRAIN_BYTES;
    size_t grains = (search->size - 1 + (uintptr_t)search->start % GRAIN_BYTES) / GRAIN_BYTES + 1;
    /* For an object bigger than the table, it is quicker to look in every bucket once. */
    bool everywhere = search->size / GRAIN_BYTES >= index->bucket_count;
    size_t steps = everywhere ? index->bucket_count : grains;

    for (; search->step < steps; search->step++) {
        place *found = everywhere ? index->buckets[search->step]
                                  : *bucket_of_grain(index, first_grain + search->step);
        for (; found; found = found->next_in_bucket) {
            if (lies_in(found->address, search->start, search->size)) {
                return found->first;
            }
        }
    }
    return NULL;
}
