/* The array of the actions that poll. Only those that are running are in it. */
#include "core/core.h"

#define FIRST_CAPACITY 64

static size_t bytes_for_pollers(size_t capacity) {
    return 2 * capacity * sizeof(node *);
}

static bool make_room_for_poller(act_world *world) {
    pollers *all = &world->pollers;
    if (all->count < all->capacity) {
        return true;
    }
    size_t capacity = all->capacity > 0 ? all->capacity * 2 : FIRST_CAPACITY;
    node **actions = world->config.reallocate(all->actions, bytes_for_pollers(all->capacity),
                                              bytes_for_pollers(capacity), world->config.user);
    if (!actions) {
        return false;
    }
    all->actions = actions;
    all->capacity = capacity;
    return true;
}

bool act__set_polling(act_world *world, node *action, bool polling) {
    pollers *all = &world->pollers;
    if (polling == (action->poll_number != 0)) {
        return true;
    }
    if (!polling) {
        all->actions[action->poll_number - 1] = NULL;
        all->has_gaps = true;
        action->poll_number = 0;
    } else if (make_room_for_poller(world)) {
        all->actions[all->count++] = action;
        action->poll_number = (uint32_t)all->count;
    } else {
        return false;
    }
    return true;
}

static void close_gaps(pollers *all) {
    size_t kept = 0;
    size_t kept_sorted = 0;
    for (size_t i = 0; i < all->count; i++) {
        if (all->actions[i]) {
            all->actions[kept++] = all->actions[i];
        }
        if (i < all->sorted) {
            kept_sorted = kept;
        }
    }
    all->count = kept;
    all->sorted = kept_sorted;
    all->has_gaps = false;
}

void act__sort_pollers(pollers *all) {
    if (!all->has_gaps && all->sorted == all->count) {
        return;
    }
    close_gaps(all);
    act__sort(all->actions, all->sorted, all->count, all->actions + all->capacity);
    all->sorted = all->count;
    for (size_t i = 0; i < all->count; i++) {
        all->actions[i]->poll_number = (uint32_t)(i + 1);
    }
}

void act__destroy_pollers(act_world *world) {
    free_memory(world->nodes.memory, world->pollers.actions,
                bytes_for_pollers(world->pollers.capacity));
}
