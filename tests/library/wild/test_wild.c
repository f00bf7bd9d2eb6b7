/* Runs the wild driver on seeded noise. Some runs are repeated with each allocation failing in
 * turn.
 *
 *     test_wild [COUNT [FIRST_SEED]]
 *
 * Each seed is printed before it runs, so after a crash the last line names it. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "../dice.h"
#include "wild.h"

enum {
    DEFAULT_COUNT = 3000,
    BYTES = 1500,
    SEEDS_PER_FAILURE_SWEEP = 100
};

static void fail_each_allocation(const uint8_t *bytes, size_t allocations) {
    for (size_t which = 1; which <= allocations; which++) {
        run_wild(bytes, BYTES, &(heap){.fail_at = which});
        run_wild(bytes, BYTES, &(heap){.fail_at = which, .keep_failing = true});
    }
}

int main(int argc, char **argv) {
    uint64_t count = argc > 1 ? strtoull(argv[1], NULL, 10) : DEFAULT_COUNT;
    uint64_t first = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
    if (count == 0) {
        fprintf(stderr, "usage: %s [COUNT [FIRST_SEED]]\n", argv[0]);
        return EXIT_FAILURE;
    }
    for (uint64_t seed = first; seed - first < count; seed++) {
        fprintf(stderr, "test_wild 1 %" PRIu64 "\n", seed);
        uint8_t bytes[BYTES];
        dice noise = seeded_dice(seed);
        for (size_t i = 0; i < BYTES; i++) {
            bytes[i] = (uint8_t)random_bits(&noise, 8);
        }
        heap memory = {0};
        run_wild(bytes, BYTES, &memory);
        if (seed % SEEDS_PER_FAILURE_SWEEP == 0) {
            fail_each_allocation(bytes, memory.requests);
        }
    }
    return EXIT_SUCCESS;
}
