/* Calls the whole API from everywhere it may be called: between frames, in hooks and listeners, in
 * on_error, and while the world is destroyed. A string of bytes makes every choice, bad arguments
 * and failed allocations included. Objects are really freed once forgotten.
 *
 * There is no expected result, only promises that must hold whatever happens. The program aborts
 * if one is broken. */
#ifndef WILD_WILD_H
#define WILD_WILD_H

#include <stddef.h>
#include <stdint.h>

#include "../heap.h"

/* The world allocates from `memory`, which may be set to fail. */
void run_wild(const uint8_t *bytes, size_t size, heap *memory);

#endif
