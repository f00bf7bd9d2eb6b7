/* An action's life: how it starts, how it ends, and the order of its hooks and signals. */
#include "core/core.h"

#define RUNAWAY_STARTS 1000000

/* ---- Moments ---- */

void act__run_moment(act_world *world, world_clock *clock) {
    node *action = clock->schedule.due_now.first;
    act__unschedule(world, action);

    if (action->out_of_memory) {
        act__cancel(world, action, ACT_CAUSE_MISTAKE);
        act__mistake(world, "act_update", OUT_OF_MEMORY);
    } else if (!action->started) {
        act__start(world, action);
    } else if (action->type->advance) {
        action->type->advance(world, action);
    } else {
        act__end(world, action, true); /* its time is up, or it is a list that is done */
    }
}

/* An instant may start each action that is alive now, and RUNAWAY_STARTS more. */
void act__begin_instant(act_world *world, world_clock *clock) {
    clock->runaway_at = world->starts + (world->count - 1) + RUNAWAY_STARTS;
}

bool act__check_runaway(act_world *world, const world_clock *clock, const char *function) {
    return check(world, function, world->starts < clock->runaway_at,
                 "runaway: actions keep starting and no time passes");
}

/* ---- Starting ---- */

/* ACT_STARTED normally follows the startup hook. If that hook ends the action, it goes out then. */
static void send_started_if_owed(act_world *world, node *action) {
    if (action->owes_started) {
        act__deliver(world, action); /* those listeners may end the action, and so send it */
    }
    if (action->owes_started) {
        action->owes_started = false;
        act__send(world, action, ACT_STARTED);
    }
}

void act__start(act_world *world, node *action) {
    const node_type *type = action->type;
    world->starts++;
    action->started = true;
    action->owes_started = true;
    action->since = world->clocks[action->clock]->schedule.now;
    if (type->begin) {
        type->begin(world, action);
    }
    act__pass_on_pace(world, action);

    if (type->startup) {
        type->startup(world, action);
    }
    send_started_if_owed(world, action);
    if (type->is_instant && is_live(action) && action->started) {
        act__end(world, action, true);
    }
}

/* ---- Ending: the ways in ---- */

void act__complete(act_world *world, node *action) {
    if (is_unfinished(action) && !action->started) {
        act__start(world, action);
    }
    if (is_live(action) && (action->started || action->phase == PHASE_DOOMED)) {
        act__end(world, action, true);
    }
}

void act__cancel(act_world *world, node *action, act_cause cause) {
    if (!is_live(action)) {
        return;
    }
    if (is_uninterruptible(action)) {
        act__refresh(world, action); /* it carries on, even if its list has ended */
        return;
    }
    if (action->cause == ACT_CAUSE_NONE) {
        action->cause = (uint8_t)cause;
    }
    act__end(world, action, false);
}

void act__doom(act_world *world, node *action, act_cause cause, node *ring) {
    action->phase = PHASE_DOOMED;
    action->cause = (uint8_t)cause;
    act__refresh(world, action);
    join_doomed(ring, action);
    if (action->parent) {
        action->parent->unfinished--;
    }
}

/* ---- Ending: first all the bookkeeping... ---- */

/* The list hears that a child has ended, and may now be due to complete. */
static void tell_parent(act_world *world, const node *child) {
    node *parent = parent_of(child);
    if (parent->type->child_ended) {
        parent->type->child_ended(world, parent, child);
    }
    if (child->parent->unfinished == 0) {
        act__reschedule(world, parent);
    }
}

void act__end(act_world *world, node *action, bool completed) {
    completed = completed && is_unfinished(action) && !action->type->never_completes;
    if (action->type->stop) {
        action->type->stop(world, action, completed);
    }
    if (action->phase == PHASE_DOOMED) {
        leave_doomed(action);
    } else if (action->parent) {
        action->parent->unfinished--;
    }
    action->phase = PHASE_ENDING;
    action->completed = completed;
    act__stop_running(world, action);
    if (action != &world->root->node) {
        act__leave_lane(world, action);
    }
    if (action->parent) {
        tell_parent(world, action);
    }
    act__finalize(world, action);
}

/* ---- ...and then all the callbacks ---- */

static void cancel_children(act_world *world, node *action) {
    for (node *child = first_child_of(action); child; child = child->next) {
        if (action->phase == PHASE_ENDING) {
            act__cancel(world, child, ACT_CAUSE_PARENT);
        }
    }
}

static void let_go_of_objects(act_world *world, node *action) {
    if (action->extras && action->extras->objects.last) {
        act__deliver(world, action); /* its listeners may still look at them */
        action->extras->let_objects_go(world, action);
    }
}

static void finish(act_world *world, node *action) {
    if (action->type->finish) {
        action->type->finish(world, action);
    }
    act__deliver(world, action); /* while those listeners can still add one for ACT_FINISHED */
    action->phase = PHASE_FINISHED;
    world->count--;
    action->link.next = world->finished;
    world->finished = action;
    act__send(world, action, ACT_FINISHED);
    let_go_of_objects(world, action);
}

/* A callback may need this action to be over at once, and call this again from inside. So every
 * step looks at the phase afresh, and does nothing the second time. */
void act__finalize(act_world *world, node *action) {
    if (action->phase == PHASE_ENDING) {
        send_started_if_owed(world, action);
        act__deliver(world, action);
        cancel_children(world, action);
    }
    if (action->phase == PHASE_ENDING) {
        if (action->type->shutdown) {
            action->type->shutdown(world, action);
        }
        act__deliver(world, action);
    }
    if (action->phase == PHASE_ENDING) {
        action->phase = PHASE_ENDED;
        act__send(world, action, action->completed ? ACT_COMPLETED : ACT_CANCELLED);
    }
    if (action->phase == PHASE_ENDED && action->kept) {
        let_go_of_objects(world, action);
    } else if (action->phase == PHASE_ENDED) {
        finish(world, action);
    }
}
