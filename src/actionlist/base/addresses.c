/* The address index, as a hash table. Neighbouring addresses go to neighbouring buckets, so all of
 * one object is found by looking through a few buckets in a row. */
#include "base/addresses.h"

#include <string.h>

#define GRAIN_BYTES 8 /* addresses this close share a bucket */
#define GRAINS_PER_PAGE 512
#define FIRST_BUCKET_COUNT 256
#define MAX_BUCKETS_PER_ENTRY 8

/* Each page of memory starts at a scattered bucket, and its grains follow in order. Multiplying by
 * the golden ratio spreads consecutive pages evenly round the table. */
static address_entry **bucket_of_grain(const address_index *index, uintptr_t grain) {
    uint64_t scattered = (grain / GRAINS_PER_PAGE) * UINT64_C(0x9E3779B97F4A7C15) >> 32;
    uint64_t page_start = scattered * index->bucket_count >> 32;
    return &index->buckets[(page_start + grain % GRAINS_PER_PAGE) & (index->bucket_count - 1)];
}

address_entry **act__bucket_of(const address_index *index, const void *address) {
    return bucket_of_grain(index, (uintptr_t)address / GRAIN_BYTES);
}

static void file_entry(address_index *index, address_entry *filed) {
    address_entry **chain_start = act__bucket_of(index, filed->address);
    filed->next_in_bucket = *chain_start;
    *chain_start = filed;
}

void act__destroy_address_index(address_index *index) {
    free_memory(index->entries.memory, index->buckets,
                index->bucket_capacity * sizeof(address_entry *));
    act__pool_destroy(&index->entries);
}

/* Empties the table, and returns its entries as one chain. */
static address_entry *take_all_entries(address_index *index) {
    address_entry *entries = NULL;
    for (size_t i = 0; i < index->bucket_count; i++) {
        while (index->buckets[i]) {
            address_entry *taken = index->buckets[i];
            index->buckets[i] = taken->next_in_bucket;
            taken->next_in_bucket = entries;
            entries = taken;
        }
    }
    return entries;
}

static void refile_entries(address_index *index, size_t bucket_count) {
    address_entry *entries = take_all_entries(index);
    index->bucket_count = bucket_count;
    memset(index->buckets, 0, bucket_count * sizeof(address_entry *));
    while (entries) {
        address_entry *moved = entries;
        entries = moved->next_in_bucket;
        file_entry(index, moved);
    }
}

static bool grow_index(address_index *index) {
    size_t count = index->bucket_count > 0 ? index->bucket_count * 2 : FIRST_BUCKET_COUNT;
    if (count > index->bucket_capacity) {
        allocator memory = index->entries.memory;
        address_entry **buckets =
            memory.reallocate(index->buckets, index->bucket_capacity * sizeof(address_entry *),
                              count * sizeof(address_entry *), memory.user);
        if (!buckets) {
            return false;
        }
        index->buckets = buckets;
        index->bucket_capacity = count;
    }
    refile_entries(index, count);
    return true;
}

void act__fit_address_index(address_index *index) {
    size_t count = index->bucket_count;
    while (count > FIRST_BUCKET_COUNT && index->entry_count < count / MAX_BUCKETS_PER_ENTRY) {
        count /= 2;
    }
    if (count < index->bucket_count) {
        refile_entries(index, count);
    }
}

static address_entry *find_entry(const address_index *index, const void *address) {
    address_entry *found = index->bucket_count > 0 ? *act__bucket_of(index, address) : NULL;
    while (found && found->address != address) {
        found = found->next_in_bucket;
    }
    return found;
}

reference *act__first_reference(const address_index *index, const void *address) {
    const address_entry *entry = find_entry(index, address);
    return entry ? entry->first : NULL;
}

static address_entry *find_or_add_entry(address_index *index, const void *address) {
    address_entry *entry = find_entry(index, address);
    if (entry) {
        return entry;
    }
    if (index->entry_count == index->bucket_count && !grow_index(index)) {
        return NULL;
    }
    entry = act__pool_take(&index->entries, sizeof *entry);
    if (entry) {
        entry->address = (void *)address;
        file_entry(index, entry);
        index->entry_count++;
    }
    return entry;
}

static void unfile_entry(address_index *index, const address_entry *removed) {
    address_entry **link = act__bucket_of(index, removed->address);
    while (*link != removed) {
        link = &(*link)->next_in_bucket;
    }
    *link = removed->next_in_bucket;
}

static void remove_entry(address_index *index, address_entry *removed) {
    unfile_entry(index, removed);
    index->entry_count--;
    act__pool_give_back(&index->entries, removed);
}

static void join_ring_at_back(reference *added) {
    reference *first = added->entry->first;
    if (!first) {
        added->previous = added;
        added->next = added;
        added->entry->first = added;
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
    if (removed->entry->first == removed) {
        removed->entry->first = removed->next != removed ? removed->next : NULL;
    }
}

bool act__refer(address_index *index, reference *added, node *owner, const void *address) {
    added->owner = owner;
    if (!address) {
        return true;
    }
    added->entry = find_or_add_entry(index, address);
    if (!added->entry) {
        return false;
    }
    join_ring_at_back(added);
    return true;
}

void act__unrefer(address_index *index, reference *removed) {
    if (!removed->entry) {
        return;
    }
    leave_ring(removed);
    if (!removed->entry->first) {
        remove_entry(index, removed->entry);
    }
    removed->entry = NULL;
}

void act__set_role(reference *changed, reference_role role) {
    changed->role = (uint8_t)role;
    if (changed->next == changed) {
        return;
    }
    leave_ring(changed);
    join_ring_at_back(changed);
    if (role >= ROLE_WRITER) {
        changed->entry->first = changed; /* in a ring, the back is just before the front */
    }
}

/* ---- Ranges of memory ---- */

typedef struct range_search {
    uintptr_t start;
    size_t size;
    reference_visitor visit;
    void *context;
} range_search;

/* A visitor may send a reference to the back of the ring, so the walk ends at the present last. */
static void visit_ring(const range_search *search, const address_entry *entry) {
    const reference *last = entry->first->previous;
    for (reference *found = entry->first, *next; found; found = next) {
        next = found == last ? NULL : found->next;
        search->visit(found, search->context);
    }
}

/* Other addresses share the bucket, so only those from `first` to `last` count. */
static void search_bucket(const range_search *search, address_entry *entry, uintptr_t first,
                          uintptr_t last) {
    while (entry) {
        address_entry *next = entry->next_in_bucket;
        uintptr_t address = (uintptr_t)entry->address;
        if (address >= first && address <= last && address - search->start < search->size) {
            visit_ring(search, entry);
        }
        entry = next;
    }
}

void act__visit_references(const address_index *index, uintptr_t start, size_t size,
                           reference_visitor visit, void *context) {
    range_search search = {start, size, visit, context};
    if (size / GRAIN_BYTES >= index->bucket_count) {
        /* For an object bigger than the table, it is quicker to look in every bucket once. */
        for (size_t i = 0; i < index->bucket_count; i++) {
            search_bucket(&search, index->buckets[i], 0, UINTPTR_MAX);
        }
        return;
    }
    size_t grains = (start % GRAIN_BYTES + size + GRAIN_BYTES - 1) / GRAIN_BYTES;
    for (uintptr_t grain = start / GRAIN_BYTES; grains > 0; grain++, grains--) {
        uintptr_t first = grain * GRAIN_BYTES;
        search_bucket(&search, *bucket_of_grain(index, grain), first, first + GRAIN_BYTES - 1);
    }
}

typedef struct entries_in_transit {
    address_index *index;
    address_entry *entries;
} entries_in_transit;

static void lift_entry(reference *found, void *context) {
    entries_in_transit *moving = context;
    if (found == found->entry->first) {
        unfile_entry(moving->index, found->entry);
        found->entry->next_in_bucket = moving->entries;
        moving->entries = found->entry;
    }
}

/* Actions that have finished, or were not forgotten, may still refer to the new address. */
static void absorb_entry(address_index *index, address_entry *moved, address_entry *old) {
    while (old->first) {
        reference *joining = old->first;
        leave_ring(joining);
        joining->entry = moved;
        join_ring_at_back(joining);
        act__set_role(joining, (reference_role)joining->role);
    }
    remove_entry(index, old);
}

void act__move_references(address_index *index, uintptr_t from, void *to, size_t size) {
    /* All come out before any goes back, since the ranges may overlap. */
    entries_in_transit moving = {index, NULL};
    act__visit_references(index, from, size, lift_entry, &moving);
    while (moving.entries) {
        address_entry *moved = moving.entries;
        moving.entries = moved->next_in_bucket;
        moved->address = (char *)to + ((uintptr_t)moved->address - from);
        address_entry *old = find_entry(index, moved->address);
        if (old) {
            absorb_entry(index, moved, old);
        }
        file_entry(index, moved);
    }
}
