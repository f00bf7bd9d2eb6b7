/* Looking inside: questions about an action, names, walking the tree, and searching it. */
#include "core/core.h"

#define NAME_SIZE_STEP 32 /* so that names of many lengths share the pool's chunks */

typedef struct name_copy {
    pool_slot slot;
    char text[];
} name_copy;

bool act_is_null(act action) {
    return action.world == NULL;
}

bool act_is_same(act a, act b) {
    return a.world == b.world && a.index == b.index && a.generation == b.generation;
}

bool act_is_started(act action) {
    const node *found = node_of(action);
    return found && found->started;
}

bool act_is_paused(act action) {
    const node *found = node_of(action);
    return found && found->paused;
}

bool act_is_blocking(act action) {
    const node *found = node_of(action);
    return found && found->blocking;
}

bool act_is_finished(act action) {
    const node *found = node_of(action);
    return !found || !is_live(found);
}

bool act_is_completed(act action) {
    const node *found = node_of(action);
    return found && found->completed;
}

act act_parent(act action) {
    const node *found = node_of(action);
    return found ? handle_of(action.world, found->parent) : NULL_HANDLE;
}

int act_lane(act action) {
    const node *found = node_of(action);
    return found ? found->lane : 0;
}

act act_first_child(act parent) {
    const node *found = node_of(parent);
    return found ? handle_of(parent.world, first_child_of(found)) : NULL_HANDLE;
}

act act_next_sibling(act action) {
    const node *found = node_of(action);
    return found && found->parent ? handle_of(action.world, found->next) : NULL_HANDLE;
}

act act_name(act action, const char *text) {
    act_world *world = action.world;
    node *named = node_of(action);
    if (!named || !check(world, __func__, text != NULL, "name is NULL")) {
        return action;
    }
    size_t length = strlen(text);
    size_t size = ((sizeof(name_copy) + length) / NAME_SIZE_STEP + 1) * NAME_SIZE_STEP;
    name_copy *copy = act__extras(world, named) ? act__pool_take(&world->records, size) : NULL;
    if (!copy) {
        act__mistake(world, __func__, OUT_OF_MEMORY);
        return action;
    }
    memcpy(copy->text, text, length + 1);
    if (named->extras->name) {
        act__pool_give_back(&world->records, named->extras->name);
    }
    named->extras->name = copy;
    return action;
}

static act note_call_site(act action, call_site site) {
    const char *function = "act_built_at";
    node *built = node_of(action);
    if (built && check(action.world, function, site.file != NULL, "file is NULL") &&
        check(action.world, function, act__extras(action.world, built) != NULL, OUT_OF_MEMORY)) {
        site.call = site.call ? site.call : built->extras->built.call;
        built->extras->built = site;
    }
    return action;
}

act act_built_at(act action, const char *file, int line) {
    return note_call_site(action, (call_site){NULL, file, line});
}

act act_built_(act action, const char *call, const char *file, int line) {
    act_action_at_(action, NULL, NULL, 0); /* that call is over */
    return note_call_site(action, (call_site){call, file, line});
}

act_cause act_cancel_cause(act action) {
    const node *found = node_of(action);
    if (!found || is_live(found) || found->completed) {
        return ACT_CAUSE_NONE;
    }
    return found->cause != ACT_CAUSE_NONE ? (act_cause)found->cause : ACT_CAUSE_COMMAND;
}

act act_held_by(act action) {
    const node *held = act_is_finished(action) ? NULL : node_of(action);
    while (held && !held->held) {
        held = parent_of(held);
    }
    const node *ahead = held ? act__first_on_lane(held->parent, held->lane) : NULL;
    while (ahead && !(ahead->blocking && is_live(ahead))) {
        ahead = ahead->next;
    }
    return handle_of(action.world, ahead);
}

static act_status status_of(const node *action) {
    if (!is_live(action)) {
        return ACT_STATUS_FINISHED;
    }
    for (const node *above = action; above && !above->running; above = parent_of(above)) {
        if (above->paused) {
            return ACT_STATUS_PAUSED;
        }
        if (above->held) {
            return ACT_STATUS_HELD;
        }
    }
    return action->started ? ACT_STATUS_RUNNING : ACT_STATUS_WAITING;
}

static void describe_time(const act_world *world, const node *action, act_info *info) {
    double elapsed = action->started ? elapsed_now(world, action) : 0;
    if (isfinite(action->duration)) {
        elapsed = action->completed ? action->duration : fmin(elapsed, action->duration);
        info->duration = action->duration / TICKS_PER_SECOND;
        info->progress =
            action->duration > 0 ? (float)(elapsed / action->duration) : (float)action->completed;
    }
    if (action->type->has_children) {
        elapsed += ((const list *)action)->earlier_laps;
    }
    info->elapsed = elapsed / TICKS_PER_SECOND;
    info->speed = speed_of(action);
}

act_info act_inspect(act action) {
    act_info info = {.type = "", .name = "", .duration = -1, .progress = -1};
    const node *found = node_of(action);
    if (!found) {
        return info;
    }
    info.kind = found->type->kind;
    info.status = status_of(found);
    info.type = NULL;
    info.lane = found->lane;
    info.blocking = found->blocking;
    info.started = found->started;
    describe_time(action.world, found, &info);
    if (found->extras) {
        info.call = found->extras->built.call;
        info.file = found->extras->built.file;
        info.line = found->extras->built.line;
    }
    if (found->type->has_children) {
        info.children = ((const list *)found)->unfinished;
    }
    if (found->type->describe) {
        found->type->describe(found, &info);
    }
    info.type = info.type ? info.type : found->type->name;
    info.name = found->extras && found->extras->name ? found->extras->name->text : info.type;
    return info;
}

/* ---- Finding the actions that point into an object ---- */

typedef struct findings {
    act_world *world;
    act *actions; /* in list order */
    size_t count, capacity;
} findings;

static void note_owner(reference *found, void *context) {
    findings *all = context;
    if (found->role == ROLE_LISTENER || !found->owner || !is_live(found->owner)) {
        return;
    }
    size_t slot = all->count;
    while (slot > 0 && act__comes_before(found->owner, node_of(all->actions[slot - 1]))) {
        slot--;
    }
    bool known = slot > 0 && node_of(all->actions[slot - 1]) == found->owner;
    if (known || slot == all->capacity) {
        return;
    }
    all->count += all->count < all->capacity;
    memmove(&all->actions[slot + 1], &all->actions[slot], (all->count - 1 - slot) * sizeof(act));
    all->actions[slot] = handle_of(all->world, found->owner);
}

size_t act_find(act_world *world, const void *object, size_t size, act *found, size_t capacity) {
    if (!check(world, __func__, world != NULL, "world is NULL") ||
        !check(world, __func__, object != NULL, "object is NULL") ||
        !check(world, __func__, found != NULL || capacity == 0, "found is NULL")) {
        return 0;
    }
    findings all = {world, found, 0, capacity};
    act__visit_references(&world->addresses, (uintptr_t)object, size, note_owner, &all);
    return all.count;
}
