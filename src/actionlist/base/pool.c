/* The pool. It hands out the lowest free slot of a chunk rather than the last one freed, so actions
 * built together lie together in memory however long the game has been running. */
#include "base/pool.h"

/* Tell AddressSanitizer which blocks are free, so that it catches a use of finished state. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define POOL_SANITIZED
#endif
#endif
#if defined(POOL_SANITIZED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#define MARKS_BLOCKS true
#define MARK_FREE(start, size) ASAN_POISON_MEMORY_REGION(start, size)
#define MARK_USED(start, size) ASAN_UNPOISON_MEMORY_REGION(start, size)
#else
#define MARKS_BLOCKS false
#define MARK_FREE(start, size) ((void)0)
#define MARK_USED(start, size) ((void)0)
#endif

#define SIZE_STEP 8
#define MAX_STEPPED_SIZE 4096
#define CHUNK_BYTES 16384
#define DENSE_SHARE 4 /* a chunk is copied whole if one slot in so many is used */
#define MAX_CHUNKS (UINT32_MAX / POOL_CHUNK_SLOTS / 2)

typedef struct size_class {
    size_t number, slot_size;
} size_class;

/* Sizes go up in small steps, and then by doubling. */
static size_class class_for(size_t size) {
    if (size <= MAX_STEPPED_SIZE) {
        size_t steps = (size + SIZE_STEP - 1) / SIZE_STEP;
        return (size_class){steps, steps * SIZE_STEP};
    }
    size_class found = {MAX_STEPPED_SIZE / SIZE_STEP, MAX_STEPPED_SIZE};
    while (found.slot_size < size) {
        found.number++;
        found.slot_size *= 2;
    }
    return found;
}

static bool make_room_for_chunk(pool *blocks) {
    if (blocks->chunk_count + 1 < blocks->chunk_capacity) {
        return true;
    }
    uint32_t capacity = blocks->chunk_capacity > 0 ? blocks->chunk_capacity * 2 : 16;
    if (capacity > MAX_CHUNKS) {
        return false;
    }
    pool_chunk *chunks =
        blocks->memory.reallocate(blocks->chunks, blocks->chunk_capacity * sizeof(pool_chunk),
                                  capacity * sizeof(pool_chunk), blocks->memory.user);
    if (!chunks) {
        return false;
    }
    blocks->chunks = chunks;
    blocks->chunk_capacity = capacity;
    return true;
}

static size_t slots_per_chunk(size_t slot_size) {
    size_t count = CHUNK_BYTES / slot_size;
    if (count > POOL_CHUNK_SLOTS) {
        return POOL_CHUNK_SLOTS;
    }
    return count > 0 ? count : 1;
}

static uint64_t all_slots(const pool_chunk *chunk) {
    return UINT64_MAX >> (POOL_CHUNK_SLOTS - chunk->slot_count);
}

static size_t bytes_of(const pool_chunk *chunk) {
    return (size_t)chunk->slot_count * chunk->slot_size;
}

static void offer_room(pool *blocks, uint32_t number) {
    pool_chunk *chunk = &blocks->chunks[number];
    chunk->next_with_room = blocks->with_room[chunk->size_class];
    blocks->with_room[chunk->size_class] = number;
}

static bool add_chunk(pool *blocks, size_class sized) {
    if (!make_room_for_chunk(blocks)) {
        return false;
    }
    size_t count = slots_per_chunk(sized.slot_size);
    unsigned char *bytes =
        blocks->memory.reallocate(NULL, 0, count * sized.slot_size, blocks->memory.user);
    if (!bytes) {
        return false;
    }
    uint32_t number = ++blocks->chunk_count;
    blocks->chunks[number] = (pool_chunk){
        .bytes = bytes,
        .free_slots = UINT64_MAX >> (POOL_CHUNK_SLOTS - count),
        .slot_size = (uint32_t)sized.slot_size,
        .slot_count = (uint8_t)count,
        .size_class = (uint16_t)sized.number,
    };
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = number * POOL_CHUNK_SLOTS + i;
        *(pool_slot *)pool_block(blocks, index) = (pool_slot){.index = index};
    }
    offer_room(blocks, number);
    return true;
}

static pool_chunk *chunk_with_room(pool *blocks, size_class sized) {
    uint32_t *first = &blocks->with_room[sized.number];
    /* A chunk that has run out of generations retires, or its oldest handles would come back. */
    while (*first != 0 && blocks->chunks[*first].last_generation == POOL_NO_GENERATION - 1) {
        *first = blocks->chunks[*first].next_with_room;
    }
    return *first != 0 || add_chunk(blocks, sized) ? &blocks->chunks[*first] : NULL;
}

void *act__pool_take(pool *blocks, size_t size) {
    if (size > POOL_MAX_BLOCK) {
        return NULL;
    }
    size_class sized = class_for(size);
    pool_chunk *chunk = chunk_with_room(blocks, sized);
    if (!chunk) {
        return NULL;
    }
    unsigned char *block = chunk->bytes + lowest_bit(chunk->free_slots) * sized.slot_size;
    chunk->free_slots &= chunk->free_slots - 1; /* clears that lowest bit */
    chunk->used_count++;
    if (chunk->free_slots == 0) {
        blocks->with_room[sized.number] = chunk->next_with_room;
    }
    MARK_USED(block, size);
    ((pool_slot *)(void *)block)->generation = ++chunk->last_generation;
    memset(block + sizeof(pool_slot), 0, size - sizeof(pool_slot));
    return block;
}

void act__pool_give_back(pool *blocks, void *block) {
    pool_slot *slot = block;
    uint32_t number = slot->index / POOL_CHUNK_SLOTS;
    pool_chunk *chunk = &blocks->chunks[number];
    MARK_FREE(slot + 1, chunk->slot_size - sizeof(pool_slot));

    slot->generation = 0;
    chunk->used_count--;
    if (chunk->free_slots == 0) {
        offer_room(blocks, number);
    }
    chunk->free_slots |= (uint64_t)1 << (slot->index % POOL_CHUNK_SLOTS);
}

void act__pool_destroy(pool *blocks) {
    for (uint32_t number = 1; number <= blocks->chunk_count; number++) {
        pool_chunk *chunk = &blocks->chunks[number];
        MARK_USED(chunk->bytes, bytes_of(chunk));
        free_memory(blocks->memory, chunk->bytes, bytes_of(chunk));
    }
    free_memory(blocks->memory, blocks->chunks, blocks->chunk_capacity * sizeof(pool_chunk));
}

/* ---- Images ----
 *
 * For each chunk that is not empty, an image has a heading and then the bytes: the whole chunk if
 * it is dense, and otherwise only the blocks in use. A heading with the number 0 ends it. */

typedef struct chunk_heading {
    uint64_t free_slots;
    uint32_t number, used_count;
} chunk_heading;

static bool is_dense(const pool_chunk *chunk) {
    return chunk->used_count * DENSE_SHARE >= chunk->slot_count;
}

static uint64_t used_slots(const pool_chunk *chunk) {
    return all_slots(chunk) & ~chunk->free_slots;
}

static size_t blocks_in_image(const pool_chunk *chunk) {
    return is_dense(chunk) ? chunk->slot_count : chunk->used_count;
}

static pool_slot *lowest_slot(const pool_chunk *chunk, uint64_t slots) {
    return (pool_slot *)(void *)(chunk->bytes + (size_t)lowest_bit(slots) * chunk->slot_size);
}

static void mark_free_slots(const pool_chunk *chunk) {
    for (uint64_t slots = MARKS_BLOCKS ? chunk->free_slots : 0; slots != 0; slots &= slots - 1) {
        MARK_FREE(lowest_slot(chunk, slots) + 1, chunk->slot_size - sizeof(pool_slot));
    }
}

size_t act__pool_image_size(const pool *blocks) {
    size_t size = sizeof(chunk_heading);
    for (uint32_t number = 1; number <= blocks->chunk_count; number++) {
        const pool_chunk *chunk = &blocks->chunks[number];
        if (chunk->used_count > 0) {
            size += sizeof(chunk_heading) + blocks_in_image(chunk) * chunk->slot_size;
        }
    }
    return size;
}

static unsigned char *save_chunk(const pool_chunk *chunk, unsigned char *image) {
    if (is_dense(chunk)) {
        return save_bytes(image, chunk->bytes, bytes_of(chunk));
    }
    for (uint64_t slots = used_slots(chunk); slots != 0; slots &= slots - 1) {
        image = save_bytes(image, lowest_slot(chunk, slots), chunk->slot_size);
    }
    return image;
}

unsigned char *act__pool_save(const pool *blocks, unsigned char *image) {
    for (uint32_t number = 1; number <= blocks->chunk_count; number++) {
        const pool_chunk *chunk = &blocks->chunks[number];
        if (chunk->used_count > 0) {
            chunk_heading heading = {chunk->free_slots, number, chunk->used_count};
            MARK_USED(chunk->bytes, bytes_of(chunk));
            image = save_chunk(chunk, save_bytes(image, &heading, sizeof heading));
            mark_free_slots(chunk);
        }
    }
    return save_bytes(image, &(chunk_heading){0}, sizeof(chunk_heading));
}

static const unsigned char *load_chunk(pool_chunk *chunk, chunk_heading heading,
                                       const unsigned char *image) {
    uint64_t vanishing = used_slots(chunk) & heading.free_slots;
    chunk->free_slots = heading.free_slots;
    chunk->used_count = (uint8_t)heading.used_count;
    if (is_dense(chunk)) {
        return load_bytes(image, chunk->bytes, bytes_of(chunk));
    }
    for (; vanishing != 0; vanishing &= vanishing - 1) {
        lowest_slot(chunk, vanishing)->generation = 0;
    }
    for (uint64_t slots = used_slots(chunk); slots != 0; slots &= slots - 1) {
        image = load_bytes(image, lowest_slot(chunk, slots), chunk->slot_size);
    }
    return image;
}

/* From the last chunk to the first, so that the first is the first to be filled. */
static void offer_all_room(pool *blocks) {
    memset(blocks->with_room, 0, sizeof blocks->with_room);
    for (uint32_t number = blocks->chunk_count; number > 0; number--) {
        if (blocks->chunks[number].free_slots != 0) {
            offer_room(blocks, number);
        }
    }
}

const unsigned char *act__pool_load(pool *blocks, const unsigned char *image) {
    chunk_heading next;
    image = load_bytes(image, &next, sizeof next);
    for (uint32_t number = 1; number <= blocks->chunk_count; number++) {
        pool_chunk *chunk = &blocks->chunks[number];
        if (number != next.number && chunk->used_count == 0) {
            continue;
        }
        MARK_USED(chunk->bytes, bytes_of(chunk));
        if (number == next.number) {
            image = load_bytes(load_chunk(chunk, next, image), &next, sizeof next);
        } else {
            load_chunk(chunk, (chunk_heading){.free_slots = all_slots(chunk)}, image);
        }
        mark_free_slots(chunk);
    }
    offer_all_room(blocks);
    return image;
}

bool act__pool_image_has(const pool *blocks, const unsigned char *image, block_test test,
                         const void *context) {
    chunk_heading heading;
    for (image = load_bytes(image, &heading, sizeof heading); heading.number != 0;
         image = load_bytes(image, &heading, sizeof heading)) {
        pool_chunk saved = blocks->chunks[heading.number];
        saved.used_count = (uint8_t)heading.used_count;
        for (size_t i = 0; i < blocks_in_image(&saved); i++, image += saved.slot_size) {
            pool_slot slot;
            load_bytes(image, &slot, sizeof slot);
            if (slot.generation != 0 && test(image, context)) {
                return true;
            }
        }
    }
    return false;
}
