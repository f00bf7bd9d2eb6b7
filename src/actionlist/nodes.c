/* The memory of one action: taking it, and giving it back once nothing can still be looking. */
#include "internal.h"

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

extras *act__extras(act_world *world, node *action) {
    if (!action->extras) {
        action->extras = act__pool_take(&world->records, sizeof(extras));
        if (action->extras) {
            action->extras->speed = 1;
        }
    }
    return action->extras;
}

static void release_extras(act_world *world, extras *released) {
    while (released->first_attachment) {
        act__remove_attachment(world, released->first_attachment);
    }
    if (released->name) {
        act__pool_give_back(&world->records, released->name);
    }
    act__pool_give_back(&world->records, released);
}

static void recycle(act_world *world, node *action) {
    if (action->type->release) {
        action->type->release(world, action);
    }
    if (action->extras) {
        release_extras(world, action->extras);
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

act act__depend_on(act_world *world, const char *function, node *action, reference *added,
                   const void *address) {
    if (!act__refer(&world->addresses, added, action, address)) {
        act__abandon_node(world, function, action);
        return NULL_HANDLE;
    }
    return handle_of(world, action);
}
