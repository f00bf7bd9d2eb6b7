/* A chain of records, linked both ways: listeners, objects, queued events and snapshots. */
#ifndef ACT_CHAIN_H
#define ACT_CHAIN_H

#include "base/pool.h"

/* Every record of a chain begins with this. */
typedef struct chained {
    pool_slot slot;
    void *previous, *next;
} chained;

/* All zero is an empty chain. */
typedef struct chain {
    void *first, *last;
} chain;

/* Makes two records neighbours. NULL stands for an end of the chain. */
static inline void chain_join(chain *all, chained *ahead, chained *behind) {
    *(ahead ? &ahead->next : &all->first) = behind;
    *(behind ? &behind->previous : &all->last) = ahead;
}

static inline void chain_add_first(chain *all, chained *added) {
    chain_join(all, added, all->first);
    chain_join(all, NULL, added);
}

static inline void chain_add_last(chain *all, chained *added) {
    chain_join(all, all->last, added);
    chain_join(all, added, NULL);
}

/* The record keeps its own `next`, so a walk that is standing on it can carry on. */
static inline void chain_remove(chain *all, const chained *removed) {
    chain_join(all, removed->previous, removed->next);
}

#endif
