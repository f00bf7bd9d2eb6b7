/* An action's memory: what every constructor does, and giving the memory back. */
#include "core/core.h"

void *act__new_node(act_world *world, const char *function, const node_type *type, size_t size) {
    if (!check(world, function, world != NULL, "world is NULL") || world->destroying) {
        return NULL;
    }
    node *action = act__pool_take(&world->nodes, size);
    if (!action) {
        act__mistake(world, function, OUT_OF_MEMORY);
        return NULL;
    }
    action->type = type;
    action->duration = INFINITY;
    act__join_unpushed(world, action);
    world->count++;
    return action;
}

void *act__new_node_with_state(act_world *world, const char *function, const node_type *type,
                               const void *state, size_t state_size) {
    if (!check(world, function, state_size < POOL_MAX_BLOCK, OUT_OF_MEMORY)) {
        return NULL;
    }
    size_t size = type->state_offset + aligned_size(state_size);
    unsigned char *built = act__new_node(world, function, type, size);
    if (built && state) {
        memcpy(built + type->state_offset, state, state_size);
    }
    return built;
}

static reference *reference_of(node *action) {
    return (reference *)(void *)((char *)action + action->type->reference_offset);
}

void *act__new_node_with_pointer(act_world *world, const char *function, const node_type *type,
                                 size_t size, const void *address) {
    node *built = act__new_node(world, function, type, size);
    if (built && !act__refer(&world->addresses, reference_of(built), built, address)) {
        act__abandon_node(world, function, built);
        return NULL;
    }
    return built;
}

static void recycle(act_world *world, node *action) {
    if (action->type->reference_offset > 0) {
        act__unrefer(&world->addresses, reference_of(action));
    }
    if (action->type->release) {
        action->type->release(world, action);
    }
    if (action->type->has_children) {
        act__release_lane_index(world, (list *)action);
    }
    if (action->extras) {
        outcome ended = act__outcome_of(handle_of(world, action));
        act__release_extras(world, action->extras);
        if (ended.has_result) {
            act__leave_remains(world, action, ended);
            return;
        }
    }
    act__pool_give_back(&world->nodes, action);
}

void act__recycle_finished(act_world *world) {
    while (world->finished) {
        node *action = world->finished;
        world->finished = action->link.next;
        recycle(world, action);
    }
}

void act__abandon_node(act_world *world, const char *function, node *action) {
    act__leave_lane(world, action);
    world->count--;
    recycle(world, action);
    act__mistake(world, function, OUT_OF_MEMORY);
}
