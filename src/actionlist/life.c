/* An action's life: how it starts, how it ends, and the order of its hooks and signals. */
#include "internal.h"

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
    action->since = world->timelines[action->timeline]->events.now;
    if (type->begin) {
        type->begin(world, action);
    }
    act__pass_on_pace(world, action);

    if (type->startup) {
        type->startup(world, action);
    }
    send_started_if_owed(world, action);
    if (type->kind == ACT_KIND_INSTANT && is_live(action) && action->started) {
        act__end(world, action, !action->doomed);
    }
}

/* The list hears that a child has ended, and may now be due to complete. */
static void tell_parent(act_world *world, const node *child) {
    list *parent = child->parent;
    if (!child->doomed) {
        parent->unfinished--; /* a doomed child has been counted off already */
    }
    if (child->completed && is_kind(&parent->node, ACT_KIND_RACE)) {
        parent->won = true;
    }
    if (parent->won || parent->unfinished == 0) {
        act__book_next_event(world, &parent->node);
    }
}

/* Ends a live action: first all the bookkeeping, then all the callbacks. */
void act__end(act_world *world, node *action, bool completed) {
    if (action->started && action->type->stop) {
        action->type->stop(world, action, completed);
    }
    action->stage = STAGE_ENDING;
    action->completed = completed;
    action->skipping = false;
    act__stop_running(world, action);
    if (action != &world->root->node) {
        act__leave_lane(world, action);
    }
    if (action->parent) {
        tell_parent(world, action);
    }
    act__wind_up(world, action);
}

static void cancel_children(act_world *world, node *action) {
    for (node *child = first_child_of(action); child; child = child->next) {
        if (action->stage == STAGE_ENDING) {
            act__cancel(world, child);
        }
    }
}

/* The callbacks of an action that is ending. Each step notes its stage before it calls the program,
 * so none is taken twice, even if a callback skips a repeat that needs this action wound up. */
void act__wind_up(act_world *world, node *action) {
    const node_type *type = action->type;
    if (action->stage == STAGE_ENDING) {
        send_started_if_owed(world, action);
        act__deliver(world, action);
        cancel_children(world, action);
    }
    if (action->stage == STAGE_ENDING) {
        action->stage = STAGE_LANDING;
        if (action->completed && type->land) {
            type->land(world, action);
        }
    }
    if (action->stage == STAGE_LANDING) {
        action->stage = STAGE_SHUTTING_DOWN;
        if (action->started && type->shutdown) {
            type->shutdown(world, action);
        }
        act__deliver(world, action);
    }
    if (action->stage == STAGE_SHUTTING_DOWN) {
        action->stage = STAGE_ENDED;
        act__send(world, action, action->completed ? ACT_COMPLETED : ACT_CANCELLED);
    }
    if (action->stage == STAGE_ENDED && !action->kept) {
        act__finish(world, action);
    }
}

void act__finish(act_world *world, node *action) {
    if (is_kind(action, ACT_KIND_REPEAT)) {
        act__release_kept(world, action);
    }
    act__deliver(world, action); /* while those listeners can still add one for ACT_FINISHED */
    action->stage = STAGE_FINISHED;
    world->count--;
    action->link.next = world->finished;
    world->finished = action;
    act__send(world, action, ACT_FINISHED);
}

void act__complete(act_world *world, node *action) {
    if (is_unfinished(action) && !action->started) {
        act__start(world, action);
    }
    if (is_live(action) && (action->started || action->doomed)) {
        act__end(world, action, !action->doomed); /* what act_forget found is never completed */
    }
}

void act__cancel(act_world *world, node *action) {
    if (!is_live(action)) {
        return;
    }
    if (action->unstoppable) {
        act__refresh(world, action); /* it carries on, even if its list has ended */
        return;
    }
    act__end(world, action, false);
}
