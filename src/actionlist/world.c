/* Creating and destroying a world. */
#include "actions/actions.h"

#include <stdlib.h>

static const node_type root_type = {
    .name = "root",
    .kind = ACT_KIND_LIST,
    .has_children = true,
};

static void *reallocate_with_libc(void *block, size_t old_size, size_t new_size, void *user) {
    (void)old_size;
    (void)user;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

static act_config with_defaults(const act_config *given) {
    act_config config = given ? *given : (act_config){NULL, NULL, NULL};
    if (!config.reallocate) {
        config.reallocate = reallocate_with_libc;
    }
    if (!config.on_error) {
        config.on_error = act__print_error;
    }
    return config;
}

static bool add_root(act_world *world) {
    world->root = act__pool_take(&world->nodes, sizeof(list));
    if (!world->root) {
        return false;
    }
    node *root = &world->root->node;
    root->type = &root_type;
    root->duration = INFINITY;
    root->started = true;
    world->count = 1;
    act__refresh(world, root);
    return true;
}

static void free_world(act_world *world) {
    for (unsigned i = 1; i < MAX_CLOCKS && world->clocks[i]; i++) {
        world->config.reallocate(world->clocks[i], sizeof(world_clock), 0, world->config.user);
    }
    act__destroy_pollers(world);
    act__destroy_address_index(&world->addresses);
    act__pool_destroy(&world->track_blocks);
    act__pool_destroy(&world->records);
    act__pool_destroy(&world->nodes);
    world->config.reallocate(world, sizeof *world, 0, world->config.user);
}

act_world *act_world_create(const act_config *config_or_null) {
    act_config config = with_defaults(config_or_null);
    act_world *world = config.reallocate(NULL, 0, sizeof *world, config.user);
    if (world) {
        memset(world, 0, sizeof *world);
        world->config = config;
        allocator memory = {config.reallocate, config.user};
        world->nodes.memory = memory;
        world->records.memory = memory;
        world->addresses.entries.memory = memory;
        world->track_blocks.memory = memory;
        world->clocks[0] = &world->main;
        world->clock_count = 1;
        if (add_root(world)) {
            return world;
        }
        free_world(world);
    }
    config.on_error("act_world_create: " OUT_OF_MEMORY, config.user);
    return NULL;
}

void act_world_destroy(act_world *world) {
    if (!world || !check(world, __func__, world->calls == 0, "called from a callback")) {
        return;
    }
    enter(world);
    world->destroying = true;
    act__tell_monitors(&(act_news){.kind = ACT_NEWS_DESTROYED, .world = world});
    act__end(world, &world->root->node, false);
    while (world->unpushed.first) {
        act__cancel(world, world->unpushed.first, ACT_CAUSE_PARENT);
    }
    act__orphan_snapshots(world);
    free_world(world);
}

act act_root(act_world *world) {
    if (!check(world, __func__, world != NULL, "world is NULL")) {
        return NULL_HANDLE;
    }
    return handle_of(world, world->root);
}

double act_now(const act_world *world) {
    if (!check(NULL, __func__, world != NULL, "world is NULL")) {
        return 0;
    }
    return (double)world->main.schedule.now / TICKS_PER_SECOND;
}

size_t act_count(const act_world *world) {
    if (!check(NULL, __func__, world != NULL, "world is NULL")) {
        return 0;
    }
    bool counts_root = world->root->node.phase != PHASE_FINISHED;
    return counts_root ? world->count - 1 : world->count;
}
