/* The model's act_forget. */
#include "model.h"

#include <stdlib.h>

typedef struct range {
    const void *start;
    size_t size;
} range;

static bool lies_in(const void *address, range object) {
    return (uintptr_t)address - (uintptr_t)object.start < object.size;
}

void add_reference(node *action, const void *address) {
    if (action->reference_count == MAX_REFERENCES) {
        abort();
    }
    action->references[action->reference_count++] = address;
}

static void remove_listeners(node *action, range object) {
    for (int i = 0; i < action->listener_count; i++) {
        if (lies_in(action->listeners[i].user, object)) {
            action->listeners[i].function = NULL;
        }
    }
}

/* One that is destroying is spared, and then no longer counts. */
static bool refers_to(node *action, range object) {
    bool found = false;
    for (int i = 0; i < action->reference_count; i++) {
        if (lies_in(action->references[i], object)) {
            action->references[i] = action->destroying ? NULL : action->references[i];
            found = true;
        }
    }
    return found;
}

static bool loses_all_it_had_left(const node *list) {
    for (node *child = list->first_child; child; child = child->next) {
        if (!child->ended && !child->doomed) {
            return false;
        }
    }
    return !list->won;
}

static bool will_play_again(const node *action) {
    const node *keeper = action;
    while (keeper->kept) {
        keeper = keeper->parent;
    }
    return keeper != action && !keeper->ended;
}

static void doom(node *action);

static void doom_repeats_that_keep(const node *action) {
    for (; action->parent && action->kept; action = action->parent) {
        if (action->parent->kind == REPEAT) {
            doom(action->parent);
        }
    }
}

static void doom(node *action) {
    if (action->ended || action->doomed || action->destroying || action->self.index == 0) {
        return;
    }
    action->doomed = action->self.world->forgets;
    release_floats(action);
    after_change(action->self.world);
    node *list = action->parent;
    if (!list) {
        return;
    }
    bool is_group = list->kind == PARALLEL || list->kind == RACE;
    if (list->kind == SERIAL || (is_group && loses_all_it_had_left(list))) {
        doom(list);
    }
    for (node *script = list; script; script = script->parent) {
        if (contains(action, script->awaited)) {
            doom(script);
        }
    }
    doom_repeats_that_keep(action);
}

/* The root's tree in list order, and then the others, oldest first. Returns whether any were. */
static bool cancel_doomed(act_world *world) {
    roster all;
    all.count = 0;
    for (int i = 0; i < world->node_count; i++) {
        if (!world->nodes[i]->parent) {
            add_subtree(&all, world->nodes[i]);
        }
    }
    bool any = false;
    for (int i = 0; i < all.count; i++) {
        if (all.nodes[i]->doomed == world->forgets && !all.nodes[i]->ended) {
            end_node(all.nodes[i], false);
            any = true;
        }
    }
    return any;
}

/* An inner act_forget takes over what an outer one has doomed, if it depends on its object too. */
static void doom_dependent(node *action) {
    for (node *around = action; around; around = around->parent) {
        if (around->doomed) {
            around->doomed = action->self.world->forgets;
        }
    }
    doom(action);
    doom_repeats_that_keep(action);
}

static void doom_dependents(act_world *world, range object) {
    for (int i = 0; i < world->event_count; i++) {
        if (lies_in(world->events[i].address, object)) {
            world->events[i].address = NULL;
        }
    }
    for (int i = 0; i < world->node_count; i++) {
        node *action = world->nodes[i];
        remove_listeners(action, object);
        if (refers_to(action, object) && (!action->ended || will_play_again(action))) {
            doom_dependent(action);
        }
    }
}

static void forget(act_world *world, range object, const node *destroyer) {
    /* Whoever forgets an object may free it, so any other destruction of it must not. */
    for (int i = 0; i < world->node_count; i++) {
        node *other = world->nodes[i];
        if (other != destroyer && other->destroying && lies_in(other->user, object)) {
            other->user = NULL;
        }
    }
    int depth = ++world->forgets;
    for (int outer = 1; outer < depth; outer++) {
        if (lies_in(world->forgotten[outer], object)) {
            world->forgotten[outer] = NULL;
        }
    }
    /* The callbacks of what is cancelled may point at the object again. */
    world->forgotten[depth] = object.start;
    do {
        doom_dependents(world, object);
    } while (cancel_doomed(world) && world->forgotten[depth]);
    world->forgets--;
}

void act_forget(act_world *world, const void *object, size_t size) {
    forget(world, (range){object, size}, NULL);
}

void destroy_object(node *destroyer) {
    destroyer->destroying = true;
    forget(destroyer->self.world, (range){destroyer->user, destroyer->size}, destroyer);
    if (destroyer->user) {
        destroyer->destroy(destroyer->user);
    }
}

act act_bind(act action, const void *object) {
    node *found = find_node(action);
    if (found) {
        add_reference(found, object);
    }
    return action;
}
