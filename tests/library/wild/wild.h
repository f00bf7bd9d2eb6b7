/* Calls the whole API from everywhere it may be called: between frames, in hooks and listeners, in
 * on_error, and while the world is destroyed. A string of bytes makes every choice, bad arguments
 * and failed allocations included. Objects are really freed once forgotten.
 *
 * There is no expected result, only promises that must hold whatever happens. The program aborts
 * if one is broken. */
#ifndef WILD_WILD_H
#define WILD_WILD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "../heap.h"

typedef struct wild_run {
    const uint8_t *bytes;
    size_t size;
    heap memory;     /* the world's; it may be set to fail */
    bool may_starve; /* the bytes may make an allocation fail too */
    bool rolls_back; /* snapshots disturb the run, as rollback.c describes */
} wild_run;

/* Returns a hash of all that the run saw. */
uint64_t run_wild(wild_run *run);

/* Runs the bytes with and without failing allocations and rollback. With enough memory, rollback
 * must make no difference. */
void run_wild_every_way(const uint8_t *bytes, size_t size);

/* Likewise, but the first byte picks one way, and mostly a quick one. */
void run_wild_one_way(const uint8_t *bytes, size_t size);

#endif
