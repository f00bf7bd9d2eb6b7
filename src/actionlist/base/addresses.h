/* Every pointer into the program's memory that the library holds, indexed by address. This is how
 * act_forget finds what to cancel, and how two tweens find that they share a value. */
#ifndef ACT_ADDRESSES_H
#define ACT_ADDRESSES_H

#include "base/node.h"

typedef enum reference_role {
    ROLE_DEPENDENT, /* its owner cannot go on without the address */
    ROLE_LISTENER,  /* only a listener goes with the address; its owner carries on */
    ROLE_EVENT,     /* an event in the queue, which has no owner */
    ROLE_OBJECT,    /* an object that the world owns, so that it can be told from other memory */
    /* These two are dependents that are ACTIVE. They come first in the ring, for speed. */
    ROLE_WRITER, /* a tween that is now changing the value there */
    ROLE_WAITER  /* an act_wait_event that has started */
} reference_role;

typedef struct reference {
    struct address_entry *entry; /* NULL if it refers to nothing */
    node *owner;
    struct reference *previous, *next; /* a ring of all references to the address */
    uint32_t track;                    /* where the sampler has a writer; or 0 */
    uint8_t role;
} reference;

/* One address that something refers to. */
typedef struct address_entry {
    pool_slot slot;
    void *address;
    struct address_entry *next_in_bucket;
    reference *first;
    struct sum *sum; /* NULL unless tweens are adding up there: see values/writers.c */
} address_entry;

typedef struct address_index {
    pool entries;
    address_entry **buckets;
    size_t bucket_count;    /* a power of two, or 0 */
    size_t bucket_capacity; /* more than that, after a snapshot of a smaller table was restored */
    size_t entry_count;
} address_index;

/* Points a reference at an address, which may be NULL. Returns false if there is no memory. */
bool act__refer(address_index *index, reference *added, node *owner, const void *address);
void act__unrefer(address_index *index, reference *removed);

/* The start of the ring of references to an address; NULL if there are none. */
reference *act__first_reference(const address_index *index, const void *address);

void act__set_role(reference *changed, reference_role role);

/* Calls `visit` for each reference into a range of memory, in no particular order. It may remove
 * the reference that it is given, or make it inactive, but no other. */
typedef void (*reference_visitor)(reference *found, void *context);
void act__visit_references(const address_index *index, uintptr_t start, size_t size,
                           reference_visitor visit, void *context);

/* Points each reference into one range at the same spot in another, where nothing is writing. */
void act__move_references(address_index *index, uintptr_t from, void *to, size_t size);

address_entry **act__bucket_of(const address_index *index, const void *address);
/* Shrinks a table that has grown far larger than it now needs to be. It keeps the memory. */
void act__fit_address_index(address_index *index);
void act__destroy_address_index(address_index *index);

static inline bool lies_in(const void *address, const void *start, size_t size) {
    return address && (uintptr_t)address - (uintptr_t)start < size;
}

static inline void *address_of(const reference *to) {
    return to->entry ? to->entry->address : NULL;
}

/* Walks the ring from its first reference, and then returns NULL. */
static inline reference *next_in_ring(const reference *current) {
    return current->next == current->entry->first ? NULL : current->next;
}

/* The first reference with an active role, from `candidate` on; or NULL. */
static inline reference *find_active(reference *candidate, reference_role role) {
    for (; candidate && candidate->role >= ROLE_WRITER; candidate = next_in_ring(candidate)) {
        if (candidate->role == role) {
            return candidate;
        }
    }
    return NULL;
}

#endif
