/* Objects that die. Forgetting has two halves. The first finds all that must go and dooms it,
 * without calling the program. The second cancels what was doomed, in list order.
 *
 * A callback of the second half may forget something else. That inner call sees to all that it
 * finds itself, even if the outer one had found it too, and leaves the rest. */
#include "actions/actions.h"

#define MAX_PASSES 1000

typedef struct forgetting {
    act_world *world;
    act_cause cause;
    void *object; /* it follows act_relocate; NULL once there is no more to look for */
    size_t size;
    bool is_withdrawn; /* a callback has forgotten the object too */
    node doomed;       /* the head of their ring */
    struct forgetting *outer;
} forgetting;

static node *first_doomed(forgetting *search) {
    return search->doomed.link.next != &search->doomed ? search->doomed.link.next : NULL;
}

static void sort_doomed(forgetting *search) {
    queue sorted = {0};
    for (node *action; (action = first_doomed(search)) != NULL;) {
        leave_doomed(action);
        act__enqueue(&sorted, action);
    }
    for (node *action; (action = sorted.first) != NULL;) {
        act__dequeue(&sorted, action);
        join_doomed(&search->doomed, action);
    }
}

/* ---- The first half ---- */

static void doom(forgetting *search, node *action);

/* Whether a list is pointless now that it has lost a child. */
static bool goes_with_child(const list *parent) {
    switch (parent->node.type->kind) {
    case ACT_KIND_SERIAL:
        return true;
    case ACT_KIND_PARALLEL:
    case ACT_KIND_RACE:
        return parent->unfinished == 0 && !parent->node.due;
    default:
        return false;
    }
}

/* The repeats and timelines that would play it again cannot go on without it. */
static void doom_what_replays(forgetting *search, const node *action) {
    for (; action->kept || action->sealed; action = parent_of(action)) {
        if (is_kind(parent_of(action), ACT_KIND_REPEAT) ||
            is_kind(parent_of(action), ACT_KIND_TIMELINE)) {
            doom(search, parent_of(action));
        }
    }
}

static void doom(forgetting *search, node *action) {
    if (!is_unfinished(action)) {
        return;
    }
    act__doom(search->world, action, search->cause, &search->doomed);
    if (action->parent && goes_with_child(action->parent)) {
        doom(search, parent_of(action));
    }
    for (node *above = parent_of(action); above; above = parent_of(above)) {
        if (lies_within(act__awaited_by(above), action)) {
            doom(search, above);
        }
    }
    doom_what_replays(search, action);
}

static bool will_play_again(const node *action) {
    const node *keeper = action;
    while (keeper->kept) {
        keeper = parent_of(keeper);
    }
    return keeper != action && is_live(keeper);
}

/* Dooms an action that cannot go on, and what goes with it. Returns false if it is no danger. */
static bool doom_dependent(forgetting *search, node *action) {
    if (!is_live(action) && !will_play_again(action)) {
        return false;
    }
    for (node *above = action; above && search->outer; above = parent_of(above)) {
        if (above->phase == PHASE_DOOMED) {
            leave_doomed(above); /* it cannot wait for the outer call that found it */
            join_doomed(&search->doomed, above);
        }
    }
    bool is_spared = is_uninterruptible(action);
    if (!is_spared) {
        doom(search, action);
    }
    doom_what_replays(search, action);
    return !is_spared;
}

/* A doomed action keeps its reference until it has ended, so that an inner search finds it too. */
static void forget_reference(reference *found, void *context) {
    forgetting *search = context;
    if (found->role == ROLE_LISTENER) {
        act__remove_attachment(search->world, attachment_of(found));
    } else if (found->role == ROLE_EVENT) {
        act__drop_event(search->world, found);
    } else if (found->role != ROLE_OBJECT && !doom_dependent(search, found->owner)) {
        act__unrefer(&search->world->addresses, found);
    }
}

static void forget_onlookers(act_world *world, const void *object, size_t size) {
    if (lies_in(world->observer_user, object, size)) {
        act_observe(world, NULL, NULL);
    }
    for (int i = 0; i < MAX_MONITORS && world->monitored != 0; i++) {
        if (lies_in(world->monitors[i].user, object, size)) {
            act_remove_monitor(world, world->monitors[i].hear, world->monitors[i].user);
        }
    }
}

/* ---- The second half ---- */

/* Returns false if nothing was doomed. An action leaves the ring as it ends, whoever ends it. */
static bool cancel_doomed(forgetting *search) {
    bool any = first_doomed(search) != NULL;
    sort_doomed(search);
    while (first_doomed(search)) {
        act__cancel(search->world, first_doomed(search), search->cause);
    }
    return any;
}

/* ---- Both ---- */

static void begin_forgetting(act_world *world, forgetting *search, act_cause cause) {
    *search = (forgetting){.world = world, .cause = cause, .outer = world->forgetting};
    search->doomed.link.previous = &search->doomed;
    search->doomed.link.next = &search->doomed;
    world->forgetting = search;
}

/* Once this call is over the memory may be freed, and used for something else. So an outer call
 * that was looking at the same memory must look no more. */
static void relieve_outer_calls(const forgetting *search) {
    for (forgetting *outer = search->outer; outer; outer = outer->outer) {
        if (lies_in(outer->object, search->object, search->size)) {
            size_t covered = search->size - ((uintptr_t)outer->object - (uintptr_t)search->object);
            outer->is_withdrawn = true;
            outer->object = covered < outer->size ? (char *)outer->object + covered : NULL;
            outer->size -= covered < outer->size ? covered : outer->size;
        }
    }
}

void *act__forget(act_world *world, const char *function, void *object, size_t size) {
    forgetting search;
    begin_forgetting(world, &search, ACT_CAUSE_FORGOTTEN);
    search.object = object;
    search.size = size;
    relieve_outer_calls(&search);

    /* A callback may point something new at the object, so look until nothing is found. */
    int passes = 0;
    do {
        forget_onlookers(world, search.object, search.size);
        act__visit_references(&world->addresses, (uintptr_t)search.object, search.size,
                              forget_reference, &search);
    } while (cancel_doomed(&search) && search.object &&
             check(world, function, ++passes < MAX_PASSES,
                   "runaway: callbacks keep referring to the object"));
    world->forgetting = search.outer;
    return search.is_withdrawn ? NULL : search.object;
}

void act_forget(act_world *world, const void *object, size_t size) {
    if (check(world, __func__, world != NULL, "world is NULL") &&
        check(world, __func__, object != NULL, "object is NULL") && size > 0) {
        enter(world);
        act__forget(world, __func__, (void *)object, size);
        leave(world);
    }
}

/* If something else is moved on top of the object, the search would find that instead. */
void act__relocate_forgettings(act_world *world, uintptr_t from, void *to, size_t size) {
    for (forgetting *search = world->forgetting; search; search = search->outer) {
        uintptr_t offset = (uintptr_t)search->object - from;
        if (search->object && offset < size && search->size <= size - offset) {
            search->object = (char *)to + offset;
        } else if (lies_in(search->object, to, size) &&
                   from - (uintptr_t)search->object >= search->size) {
            search->object = NULL;
        }
    }
}

/* ---- Binding an action to an object that its own state points at ---- */

void act__cancel_unbound(act_world *world, const char *function, node *action) {
    enter(world);
    forgetting search;
    begin_forgetting(world, &search, ACT_CAUSE_MISTAKE);
    doom_dependent(&search, action);
    cancel_doomed(&search);
    world->forgetting = search.outer;
    act__mistake(world, function, OUT_OF_MEMORY);
    leave(world);
}

act act_bind(act action, const void *object) {
    act_world *world = action.world;
    node *bound = node_of(action);
    if (!bound || !takes_commands(bound) ||
        !check(world, __func__, object != NULL, "object is NULL") ||
        !check(world, __func__, bound != &world->root->node, "the root cannot be bound")) {
        return action;
    }
    attachment *binding = act__add_binding(world, bound, object);
    if (binding) {
        binding->from_bind = true;
    } else {
        act__cancel_unbound(world, __func__, bound);
    }
    return action;
}

void *act_bound_object(act action) {
    const node *bound = node_of(action);
    const attachment *found = bound && bound->extras ? bound->extras->attachments.first : NULL;
    while (found && !found->from_bind) {
        found = found->link.next;
    }
    return found ? address_of(&found->reference) : NULL;
}
