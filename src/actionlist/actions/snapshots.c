/* Snapshots. All that a world holds lies in its struct, its pools and two arrays, and nothing in
 * the pools ever moves. So a snapshot is a copy of those bytes, with no pointer to translate. The
 * arrays never give memory back, which is why restoring needs none. */
#include "actions/actions.h"

#define PLAIN_OFFSET offsetof(act_world, root)
#define PLAIN_SIZE (sizeof(act_world) - PLAIN_OFFSET)

struct act_snapshot {
    chained link;     /* to the others of its world */
    act_world *world; /* NULL once that is destroyed */
    allocator memory;
    unsigned char *image; /* NULL until it has been taken */
    size_t capacity;
    bool points_at_freed_memory;

    pollers pollers; /* for their counts */
    size_t bucket_count, entry_count;
};

static size_t bytes_of_pollers(const act_world *world) {
    return world->pollers.count * sizeof(node *);
}

static size_t bytes_of_buckets(const act_world *world) {
    return world->addresses.bucket_count * sizeof(address_entry *);
}

static size_t image_size(const act_world *world) {
    return act__pool_image_size(&world->addresses.entries) + act__pool_image_size(&world->nodes) +
           act__pool_image_size(&world->records) + act__pool_image_size(&world->track_blocks) +
           act__schedule_image_size(&world->main.schedule) + PLAIN_SIZE + bytes_of_pollers(world) +
           bytes_of_buckets(world);
}

static void save_world(act_snapshot *snapshot) {
    const act_world *world = snapshot->world;
    snapshot->points_at_freed_memory = false;
    snapshot->pollers = world->pollers;
    snapshot->bucket_count = world->addresses.bucket_count;
    snapshot->entry_count = world->addresses.entry_count;

    unsigned char *image = act__pool_save(&world->addresses.entries, snapshot->image);
    image = act__pool_save(&world->nodes, image);
    image = act__pool_save(&world->records, image);
    image = act__pool_save(&world->track_blocks, image);
    image = act__schedule_save(&world->main.schedule, image);
    image = save_bytes(image, (const char *)world + PLAIN_OFFSET, PLAIN_SIZE);
    image = save_bytes(image, world->pollers.actions, bytes_of_pollers(world));
    save_bytes(image, world->addresses.buckets, bytes_of_buckets(world));
}

static void load_world(const act_snapshot *snapshot) {
    act_world *world = snapshot->world;
    world->pollers.count = snapshot->pollers.count;
    world->pollers.sorted = snapshot->pollers.sorted;
    world->pollers.has_gaps = snapshot->pollers.has_gaps;
    world->addresses.bucket_count = snapshot->bucket_count;
    world->addresses.entry_count = snapshot->entry_count;

    const unsigned char *image = act__pool_load(&world->addresses.entries, snapshot->image);
    image = act__pool_load(&world->nodes, image);
    image = act__pool_load(&world->records, image);
    image = act__pool_load(&world->track_blocks, image);
    image = act__schedule_load(&world->main.schedule, image);
    image = load_bytes(image, (char *)world + PLAIN_OFFSET, PLAIN_SIZE);
    image = load_bytes(image, world->pollers.actions, bytes_of_pollers(world));
    load_bytes(image, world->addresses.buckets, bytes_of_buckets(world));
    world->main.next_event = world->events.queue.first;
}

/* ---- Snapshots that can no longer be restored ---- */

typedef struct freed_memory {
    const void *start;
    size_t size;
} freed_memory;

static bool is_entry_for_freed(const unsigned char *entry, const void *context) {
    const freed_memory *freed = context;
    void *address;
    load_bytes(entry + offsetof(address_entry, address), &address, sizeof address);
    return lies_in(address, freed->start, freed->size);
}

/* An image begins with the address entries, which are all the pointers of the program's it has. */
void act__spoil_snapshots(act_world *world, const void *object, size_t size) {
    for (act_snapshot *one = world->snapshots.first; one; one = one->link.next) {
        if (one->image && !one->points_at_freed_memory) {
            one->points_at_freed_memory =
                act__pool_image_has(&world->addresses.entries, one->image, is_entry_for_freed,
                                    &(freed_memory){object, size});
        }
    }
}

void act__orphan_snapshots(act_world *world) {
    for (act_snapshot *one = world->snapshots.first; one; one = one->link.next) {
        one->world = NULL;
    }
}

/* ---- The calls ---- */

/* It takes some to spare, so that a world that is growing does not reallocate it in every frame. */
static bool reserve_image(act_snapshot *snapshot, size_t size) {
    if (size <= snapshot->capacity) {
        return true;
    }
    size_t capacity = size + size / 4;
    unsigned char *image = snapshot->memory.reallocate(snapshot->image, snapshot->capacity,
                                                       capacity, snapshot->memory.user);
    if (image) {
        snapshot->image = image;
        snapshot->capacity = capacity;
    }
    return image != NULL;
}

static bool can_copy_world(const char *function, const act_snapshot *snapshot) {
    act_world *world = snapshot ? snapshot->world : NULL;
    return check(NULL, function, snapshot != NULL, "snapshot is NULL") &&
           check(NULL, function, world != NULL, "its world has been destroyed") &&
           check(world, function, world->calls == 0, "called from a callback") &&
           check(world, function, world->finalizers == 0,
                 "a C++ closure or anchor that has a destructor is alive");
}

act_snapshot *act_snapshot_create(act_world *world) {
    if (!check(world, __func__, world != NULL, "world is NULL")) {
        return NULL;
    }
    allocator memory = world->nodes.memory;
    act_snapshot *snapshot = memory.reallocate(NULL, 0, sizeof *snapshot, memory.user);
    if (!snapshot) {
        act__mistake(world, __func__, OUT_OF_MEMORY);
        return NULL;
    }
    *snapshot = (act_snapshot){.world = world, .memory = memory};
    chain_add_last(&world->snapshots, &snapshot->link);
    return snapshot;
}

bool act_snapshot_take(act_snapshot *snapshot) {
    if (!can_copy_world(__func__, snapshot)) {
        return false;
    }
    act_world *world = snapshot->world;
    act__fit_address_index(&world->addresses);
    if (!check(world, __func__, reserve_image(snapshot, image_size(world)), OUT_OF_MEMORY)) {
        return false;
    }
    save_world(snapshot);
    return true;
}

bool act_snapshot_restore(act_snapshot *snapshot) {
    if (!can_copy_world(__func__, snapshot) ||
        !check(snapshot->world, __func__, snapshot->image != NULL,
               "the snapshot has not been taken") ||
        !check(snapshot->world, __func__, !snapshot->points_at_freed_memory,
               "it would bring back an object that act_destroy_object has freed; "
               "use act_object_create")) {
        return false;
    }
    load_world(snapshot);
    return true;
}

void act_snapshot_destroy(act_snapshot *snapshot) {
    if (!snapshot) {
        return;
    }
    if (snapshot->world) {
        chain_remove(&snapshot->world->snapshots, &snapshot->link);
    }
    free_memory(snapshot->memory, snapshot->image, snapshot->capacity);
    free_memory(snapshot->memory, snapshot, sizeof *snapshot);
}
