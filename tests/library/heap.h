/* An allocator for act_config that counts, checks the sizes it is told, and can be made to fail. */
#ifndef TESTS_HEAP_H
#define TESTS_HEAP_H

#include <stdbool.h>
#include <stddef.h>

typedef struct heap {
    size_t bytes;      /* now in use */
    size_t requests;   /* calls that asked for memory */
    size_t refusals;   /* how many of those failed */
    size_t fail_at;    /* the request to refuse, counting from 1; or 0 for none */
    bool keep_failing; /* refuse every later request too */
} heap;

void *heap_reallocate(heap *memory, void *block, size_t old_size, size_t new_size);

/* Refuses every request until heap_recover. */
void heap_run_out(heap *memory);
void heap_recover(heap *memory);

#endif
