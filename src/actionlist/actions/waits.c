/* The simplest ready-made actions: the waits, and calling a function. */
#include "actions/actions.h"

/* ---- act_wait: nothing but a duration ---- */

static const node_type wait_type = {.name = "wait", .kind = ACT_KIND_WAIT};

act act_wait(act_world *world, double seconds) {
    if (!act__check_seconds(world, __func__, seconds)) {
        return NULL_HANDLE;
    }
    node *built = act__new_node(world, __func__, &wait_type, sizeof *built);
    if (built) {
        built->duration = duration_of(seconds);
    }
    return handle_of(world, built);
}

/* ---- act_call and act_wait_until: a function and its `user` ---- */

typedef struct caller {
    node node;
    reference user;
    union {
        act_fn function;
        bool (*ready)(void *user);
    };
} caller;

static void call_function(act_world *world, node *action) {
    caller *self = (caller *)action;
    self->function(handle_of(world, action), address_of(&self->user));
}

static const node_type call_type = {
    .name = "call",
    .kind = ACT_KIND_INSTANT,
    .is_instant = true,
    .startup = call_function,
    .reference_offset = offsetof(caller, user),
};

act act_call(act_world *world, act_fn function, void *user) {
    if (!check(world, __func__, function != NULL, "function is NULL")) {
        return NULL_HANDLE;
    }
    caller *built = act__new_node_with_pointer(world, __func__, &call_type, sizeof *built, user);
    if (built) {
        built->function = function;
    }
    return handle_of(world, built);
}

static void ask_if_ready(act_world *world, node *action) {
    caller *self = (caller *)action;
    if (self->ready(address_of(&self->user))) {
        act__complete(world, action);
    }
}

static const node_type wait_until_type = {
    .name = "wait_until",
    .kind = ACT_KIND_WAIT,
    .poll = ask_if_ready,
    .reference_offset = offsetof(caller, user),
};

act act_wait_until(act_world *world, bool (*ready)(void *user), void *user) {
    if (!check(world, __func__, ready != NULL, "ready is NULL")) {
        return NULL_HANDLE;
    }
    caller *built =
        act__new_node_with_pointer(world, __func__, &wait_until_type, sizeof *built, user);
    if (built) {
        built->ready = ready;
    }
    return handle_of(world, built);
}

/* ---- act_wait_frames ---- */

typedef struct frame_wait {
    node node;
    int frames, remaining;
} frame_wait;

static void begin_counting_frames(act_world *world, node *action) {
    (void)world;
    frame_wait *self = (frame_wait *)action;
    self->remaining = self->frames;
}

static void count_frame(act_world *world, node *action) {
    frame_wait *self = (frame_wait *)action;
    self->remaining--;
    if (self->remaining <= 0) {
        act__complete(world, action);
    }
}

static const node_type wait_frames_type = {
    .name = "wait_frames",
    .kind = ACT_KIND_WAIT,
    .begin = begin_counting_frames,
    .poll = count_frame,
};

act act_wait_frames(act_world *world, int frames) {
    if (!check(world, __func__, frames >= 0, "frames is negative")) {
        return NULL_HANDLE;
    }
    frame_wait *built = act__new_node(world, __func__, &wait_frames_type, sizeof *built);
    if (built) {
        built->frames = frames;
        built->node.duration = frames == 0 ? 0 : INFINITY;
    }
    return handle_of(world, built);
}

/* ---- act_wait_for: a wait with no end, until it is made due ----
 *
 * It listens from the time it is built, so it has the result however late it starts. */

typedef struct action_wait {
    node node;
    act other;
    outcome ended; /* how that last ended */
} action_wait;

static void take_result_of_other(act_world *world, action_wait *self) {
    if (!self->ended.is_known) {
        act__pass_result(world, &self->node, ACT_RESULT_UNKNOWN);
    } else if (self->ended.completed && self->ended.has_result) {
        act__pass_result(world, &self->node, self->ended.result);
    }
    act__make_due(world, &self->node);
}

static void hear_of_end(act other, void *waiter) {
    action_wait *self = waiter;
    self->ended = act__outcome_of(other);
    if (self->node.started && is_live(&self->node) && !self->node.due) {
        take_result_of_other(other.world, self);
    }
}

static void begin_waiting_for(act_world *world, node *action) {
    action_wait *self = (action_wait *)action;
    if (node_of(self->other)) {
        self->ended = act__outcome_of(self->other); /* it may have ended, and yet to signal */
    }
    if (act_is_finished(self->other)) {
        take_result_of_other(world, self);
    }
}

static void stop_listening(act_world *world, node *action) {
    act__unwatch(world, action, ((action_wait *)action)->other, hear_of_end);
}

static const node_type wait_for_type = {
    .name = "wait_for",
    .kind = ACT_KIND_WAIT,
    .begin = begin_waiting_for,
    .release = stop_listening,
};

act act_wait_for(act_world *world, act other) {
    if (!check(world, __func__, act_is_null(other) || other.world == world,
               "the action belongs to another world") ||
        (node_of(other) && !check_unsealed(world, __func__, node_of(other)))) {
        return NULL_HANDLE;
    }
    action_wait *built = act__new_node(world, __func__, &wait_for_type, sizeof *built);
    if (!built) {
        return NULL_HANDLE;
    }
    built->other = other;
    built->ended = act_is_null(other) ? (outcome){.is_known = true} : act__outcome_of(other);
    if (node_of(other) && !act__watch(world, &built->node, node_of(other), hear_of_end)) {
        act__abandon_node(world, __func__, &built->node);
        return NULL_HANDLE;
    }
    return handle_of(world, built);
}

node *act__waited_for(const node *action) {
    return action->type == &wait_for_type ? node_of(((const action_wait *)action)->other) : NULL;
}
