/* The three kinds of action that a program writes itself: custom, interval and instant. Each is a
 * node followed by a copy of the program's state, and passes the node's moments on to its hooks. */
#include "actions/actions.h"
#include "values/tween.h"

/* ---- Custom ---- */

/* Every frame visits all of these, so each byte counts. */
typedef struct custom {
    list list;
    const char *name;
    void (*startup)(act self, void *state);
    void (*shutdown)(act self, void *state, bool completed);
    void (*update)(act self, void *state, double dt);
    max_aligned state[];
} custom;

static void start_custom(act_world *world, node *action) {
    custom *self = (custom *)action;
    if (self->startup) {
        self->startup(handle_of(world, action), self->state);
    }
}

static void update_custom(act_world *world, node *action) {
    custom *self = (custom *)action;
    double dt = take_lap(world, &self->list) / TICKS_PER_SECOND;
    if (self->update) {
        self->update(handle_of(world, action), self->state, dt);
    }
}

static void stop_custom(act_world *world, node *action, bool completed) {
    (void)world;
    (void)completed;
    action->owes_shutdown = action->started && ((custom *)action)->shutdown;
}

static void shut_down_custom(act_world *world, node *action) {
    custom *self = (custom *)action;
    if (action->owes_shutdown) {
        action->owes_shutdown = false;
        self->shutdown(handle_of(world, action), self->state, action->completed);
    }
}

static void describe_custom(const node *action, act_info *info) {
    info->type = ((const custom *)action)->name;
}

static const node_type custom_type = {
    .name = "custom",
    .kind = ACT_KIND_CUSTOM,
    .has_children = true,
    .startup = start_custom,
    .poll = update_custom,
    .stop = stop_custom,
    .shutdown = shut_down_custom,
    .describe = describe_custom,
    .state_offset = offsetof(custom, state),
};

act act_custom(act_world *world, const act_custom_type *type, const void *state) {
    if (!check(world, __func__, type != NULL, "type is NULL")) {
        return NULL_HANDLE;
    }
    custom *built = act__new_node_with_state(world, __func__, &custom_type, state, type->size);
    if (built) {
        built->name = type->name;
        built->startup = type->startup;
        built->shutdown = type->shutdown;
        built->update = type->update;
    }
    return handle_of(world, built);
}

/* ---- Interval ---- */

typedef struct interval {
    node node;
    act_interval_type hooks;
    bool owes_last_update;
    max_aligned state[];
} interval;

static void start_interval(act_world *world, node *action) {
    interval *self = (interval *)action;
    if (self->hooks.on_startup) {
        self->hooks.on_startup(handle_of(world, action), self->state);
    }
}

void act__report_progress(act_world *world, node *action, double progress) {
    interval *self = (interval *)action;
    if (self->hooks.on_update) {
        self->hooks.on_update(handle_of(world, self), self->state, (float)progress);
    }
}

static void update_interval(act_world *world, node *action) {
    act__report_progress(world, action, act__progress_at(action, elapsed_now(world, action)));
}

static void stop_interval(act_world *world, node *action, bool completed) {
    (void)world;
    interval *self = (interval *)action;
    self->owes_last_update = completed;
    action->owes_shutdown = action->started && self->hooks.on_shutdown;
}

static void shut_down_interval(act_world *world, node *action) {
    interval *self = (interval *)action;
    if (self->owes_last_update) {
        self->owes_last_update = false;
        act__report_progress(world, action, action->yoyo ? 0 : 1);
    }
    if (action->owes_shutdown) {
        action->owes_shutdown = false;
        self->hooks.on_shutdown(handle_of(world, action), self->state, action->completed);
    }
}

static void describe_interval(const node *action, act_info *info) {
    info->type = ((const interval *)action)->hooks.name;
}

static const node_type interval_type = {
    .name = "interval",
    .kind = ACT_KIND_INTERVAL,
    .can_ease = true,
    .startup = start_interval,
    .poll = update_interval,
    .stop = stop_interval,
    .shutdown = shut_down_interval,
    .describe = describe_interval,
    .state_offset = offsetof(interval, state),
};

act act_interval(act_world *world, const act_interval_type *type, const void *state,
                 double seconds) {
    if (!check(world, __func__, type != NULL, "type is NULL") ||
        !act__check_seconds(world, __func__, seconds)) {
        return NULL_HANDLE;
    }
    interval *built = act__new_node_with_state(world, __func__, &interval_type, state, type->size);
    if (built) {
        built->hooks = *type;
        built->node.duration = duration_of(seconds);
    }
    return handle_of(world, built);
}

/* ---- Instant ---- */

typedef struct instant {
    node node;
    act_instant_type hooks;
    max_aligned state[];
} instant;

static void execute_instant(act_world *world, node *action) {
    instant *self = (instant *)action;
    if (self->hooks.execute) {
        self->hooks.execute(handle_of(world, action), self->state);
    }
}

static void describe_instant(const node *action, act_info *info) {
    info->type = ((const instant *)action)->hooks.name;
}

static const node_type instant_type = {
    .name = "instant",
    .kind = ACT_KIND_INSTANT,
    .is_instant = true,
    .startup = execute_instant,
    .describe = describe_instant,
    .state_offset = offsetof(instant, state),
};

act act_instant(act_world *world, const act_instant_type *type, const void *state) {
    if (!check(world, __func__, type != NULL, "type is NULL")) {
        return NULL_HANDLE;
    }
    instant *built = act__new_node_with_state(world, __func__, &instant_type, state, type->size);
    if (built) {
        built->hooks = *type;
    }
    return handle_of(world, built);
}

/* ---- All three ---- */

void *act_state(act action) {
    node *owner = node_of(action);
    return owner && owner->type->state_offset > 0 ? (char *)owner + owner->type->state_offset
                                                  : NULL;
}
