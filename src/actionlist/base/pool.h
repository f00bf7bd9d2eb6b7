/* Memory for the library's small records. Blocks of one size share a chunk, never move, and can be
 * found by index, which is what makes handles possible. */
#ifndef ACT_POOL_H
#define ACT_POOL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define POOL_CHUNK_SLOTS 64
#define POOL_MAX_BLOCK ((size_t)1 << 30)
#define POOL_SIZE_CLASSES 532
#define POOL_NO_GENERATION UINT32_MAX /* it is never given out */
#define CACHE_LINE 64

typedef struct allocator {
    void *(*reallocate)(void *block, size_t old_size, size_t new_size, void *user);
    void *user;
} allocator;

static inline void free_memory(allocator memory, void *start, size_t size) {
    if (start) {
        memory.reallocate(start, size, 0, memory.user);
    }
}

/* Every block begins with this. The generation is 0 while the block is free, and otherwise one
 * that its chunk has never given out before, not even in a future that a snapshot has undone. */
typedef struct pool_slot {
    uint32_t index, generation;
} pool_slot;

typedef struct pool_chunk {
    unsigned char *bytes;
    uint64_t free_slots; /* a bit each */
    uint32_t slot_size;
    uint32_t next_with_room;
    uint32_t last_generation;
    uint8_t slot_count, used_count;
    uint16_t size_class;
} pool_chunk;

/* Chunks are numbered from 1, so that 0 can mean none. All zero but `memory` is an empty pool. */
typedef struct pool {
    allocator memory;
    pool_chunk *chunks;
    uint32_t chunk_count, chunk_capacity;
    uint32_t with_room[POOL_SIZE_CLASSES];
} pool;

/* Returns a block that is zero after its slot, or NULL. A size that is a multiple of the alignment
 * you need gives a block with that alignment. */
void *act__pool_take(pool *blocks, size_t size);
void act__pool_give_back(pool *blocks, void *block);
void act__pool_destroy(pool *blocks);

/* An IMAGE is a copy of every block that is in use. Chunks never move and are never freed, so when
 * it is loaded, all pointers between blocks are good again. Both return the end of the image. */
size_t act__pool_image_size(const pool *blocks);
unsigned char *act__pool_save(const pool *blocks, unsigned char *image);
const unsigned char *act__pool_load(pool *blocks, const unsigned char *image);

/* Whether any block in an image passes a test. The block that it is given is not aligned. */
typedef bool (*block_test)(const unsigned char *block, const void *context);
bool act__pool_image_has(const pool *blocks, const unsigned char *image, block_test test,
                         const void *context);

static inline unsigned char *save_bytes(unsigned char *image, const void *bytes, size_t size) {
    if (size > 0) {
        memcpy(image, bytes, size);
    }
    return image + size;
}

static inline const unsigned char *load_bytes(const unsigned char *image, void *bytes,
                                              size_t size) {
    if (size > 0) {
        memcpy(bytes, image, size);
    }
    return image + size;
}

/* The block with this index, in use or not. */
static inline void *pool_block(const pool *blocks, uint32_t index) {
    const pool_chunk *chunk = &blocks->chunks[index / POOL_CHUNK_SLOTS];
    return chunk->bytes + (size_t)(index % POOL_CHUNK_SLOTS) * chunk->slot_size;
}

/* The number of the lowest bit that is set. `bits` must not be 0. */
static inline unsigned lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned number = 0;
    for (; (bits & 1) == 0; bits >>= 1) {
        number++;
    }
    return number;
#endif
}

/* Asks the processor for memory ahead of time: see look_ahead.c. It is only a hint, so the
 * memory is not read, and `start` may be NULL. */
static inline void prefetch(const void *start, size_t size) {
#ifdef __GNUC__
    const char *bytes = start;
    if (bytes) {
        for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
            __builtin_prefetch(bytes + offset);
        }
        __builtin_prefetch(bytes + size - 1);
        __asm__ volatile(""); /* or GCC drops a function that does nothing but prefetch */
    }
#else
    (void)start;
    (void)size;
#endif
}

#endif
