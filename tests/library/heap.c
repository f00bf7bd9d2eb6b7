/* The counting allocator. Each block carries its size in a header. */
#include "heap.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef union header {
    size_t size;
    max_align_t alignment;
} header;

/* New memory is never zero, so the library cannot rely on that by luck. */
enum {
    JUNK = 0xA5
};

static bool refuses(heap *memory) {
    memory->requests++;
    bool refused = memory->requests == memory->fail_at ||
                   (memory->keep_failing && memory->requests > memory->fail_at);
    memory->refusals += refused;
    return refused;
}

void *heap_reallocate(heap *memory, void *block, size_t old_size, size_t new_size) {
    header *old = block ? (header *)block - 1 : NULL;
    size_t true_size = old ? old->size : 0;
    if (old_size != true_size) {
        fprintf(stderr, "a block of %zu bytes was said to have %zu\n", true_size, old_size);
        abort();
    }

    header *fresh = NULL;
    if (new_size > 0) {
        if (refuses(memory) || new_size > (size_t)1 << 30) {
            return NULL;
        }
        fresh = malloc(sizeof *fresh + new_size);
        if (!fresh) {
            return NULL;
        }
        fresh->size = new_size;
        memset(fresh + 1, JUNK, new_size);
        if (old) {
            memcpy(fresh + 1, block, old_size < new_size ? old_size : new_size);
        }
    }
    /* A block that grows always moves, so that a pointer kept into it is caught. */
    free(old);
    memory->bytes = memory->bytes - old_size + new_size;
    return fresh ? fresh + 1 : NULL;
}

void heap_run_out(heap *memory) {
    memory->fail_at = memory->requests + 1;
    memory->keep_failing = true;
}

void heap_recover(heap *memory) {
    memory->fail_at = 0;
    memory->keep_failing = false;
}
