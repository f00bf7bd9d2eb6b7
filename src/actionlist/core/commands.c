/* Commands for one action, or for every action on a lane. */
#include "core/core.h"

#include <limits.h>

typedef void (*command)(act_world *world, node *action);

static void run_command(const char *function, act handle, command run) {
    node *action = node_of(handle);
    if (action && check_unsealed(handle.world, function, action)) {
        enter(handle.world);
        run(handle.world, action);
        leave(handle.world);
    }
}

/* Runs a command on `first` and those behind it, up to a lane, but not on any that a callback
 * pushes meanwhile. */
static void run_on_children(act_world *world, node *first, int last_lane, command run) {
    int64_t newest = world->positions;
    for (node *child = first; child && child->lane <= last_lane; child = child->next) {
        if (child->position <= newest && child->position >= -newest) {
            run(world, child);
        }
    }
}

static void run_on_lane(const char *function, act target, int lane, command run) {
    node *parent = node_of(target);
    if (!parent || !takes_commands(parent) || !check_unsealed(target.world, function, parent) ||
        !check(target.world, function, parent->type->has_children, "the target is not a list")) {
        return;
    }
    node *first = act__first_on_lane((list *)parent, lane);
    if (first && check_unsealed(target.world, function, first)) {
        enter(target.world);
        run_on_children(target.world, first, lane, run);
        leave(target.world);
    }
}

static void cancel_action(act_world *world, node *action) {
    if (action == &world->root->node) {
        run_on_children(world, world->root->first, INT_MAX, cancel_action);
    } else {
        act__cancel(world, action, ACT_CAUSE_COMMAND);
    }
}

static void complete_action(act_world *world, node *action) {
    if (action == &world->root->node) {
        cancel_action(world, action);
    } else {
        act__complete(world, action);
    }
}

static void set_paused(act_world *world, node *action, bool paused) {
    if (takes_commands(action) && action->paused != paused) {
        act__deliver(world, action); /* its listeners may change either of those */
    }
    if (takes_commands(action) && action->paused != paused) {
        action->paused = paused;
        act__refresh(world, action);
        act__send(world, action, paused ? ACT_PAUSED : ACT_RESUMED);
    }
}

static void pause_action(act_world *world, node *action) {
    set_paused(world, action, true);
}

static void resume_action(act_world *world, node *action) {
    set_paused(world, action, false);
}

static void set_blocking(act_world *world, node *action, bool blocking) {
    if (!takes_commands(action)) {
        return;
    }
    action->blocking = blocking;
    if (action->parent) {
        act__decide_who_is_held(world, action->next);
    }
}

static void block_action(act_world *world, node *action) {
    set_blocking(world, action, true);
}

static void unblock_action(act_world *world, node *action) {
    set_blocking(world, action, false);
}

void act_cancel(act action) {
    run_command(__func__, action, cancel_action);
}

void act_complete(act action) {
    run_command(__func__, action, complete_action);
}

void act_pause(act action) {
    run_command(__func__, action, pause_action);
}

void act_resume(act action) {
    run_command(__func__, action, resume_action);
}

act act_block(act action) {
    run_command(__func__, action, block_action);
    return action;
}

act act_unblock(act action) {
    run_command(__func__, action, unblock_action);
    return action;
}

void act_cancel_lane(act parent, int lane) {
    run_on_lane(__func__, parent, lane, cancel_action);
}

void act_pause_lane(act parent, int lane) {
    run_on_lane(__func__, parent, lane, pause_action);
}

void act_resume_lane(act parent, int lane) {
    run_on_lane(__func__, parent, lane, resume_action);
}

void act_block_lane(act parent, int lane) {
    run_on_lane(__func__, parent, lane, block_action);
}

void act_unblock_lane(act parent, int lane) {
    run_on_lane(__func__, parent, lane, unblock_action);
}

act act_set_speed(act action, double factor) {
    node *changed = node_of(action);
    if (changed && takes_commands(changed) && check_unsealed(action.world, __func__, changed) &&
        check(action.world, __func__, factor >= 0 && isfinite(factor),
              "speed is negative or not finite") &&
        check(action.world, __func__, act__extras(action.world, changed) != NULL, OUT_OF_MEMORY)) {
        changed->extras->speed = factor;
        act__refresh(action.world, changed);
    }
    return action;
}

act act_set_result(act action, int result) {
    node *changed = node_of(action);
    if (!changed || !takes_commands(changed)) {
        return action;
    }
    if (act__extras(action.world, changed)) {
        changed->extras->result = result;
        changed->extras->result_origin = RESULT_SET;
    } else {
        enter(action.world);
        if (changed != &action.world->root->node) {
            act__cancel(action.world, changed, ACT_CAUSE_MISTAKE);
        }
        act__mistake(action.world, __func__, OUT_OF_MEMORY);
        leave(action.world);
    }
    return action;
}
