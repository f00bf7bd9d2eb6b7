/* The model's starts, ends, signals and rounds. */
#include "model.h"

void deliver(node *action) {
    while (action->heard < action->audience) {
        subscription next = action->listeners[action->heard++];
        if (next.function && next.signal == action->signal) {
            next.function(action->self, next.user);
        }
    }
}

void send_signal(node *action, act_signal signal) {
    deliver(action); /* a signal never overtakes the one before */
    action->signal = signal;
    action->heard = 0;
    action->audience = action->listener_count;
    act_world *world = action->self.world;
    if (world->observer) {
        world->observer(action->self, signal, world->observer_user);
    }
    deliver(action);
}

/* ---- Starting ---- */

static void run_startup(node *action) {
    switch (action->kind) {
    case CUSTOM:
        action->custom->startup(action->self, action->state);
        break;
    case INTERVAL:
        action->interval->on_startup(action->self, action->state);
        break;
    case INSTANT:
        action->instant->execute(action->self, action->state);
        break;
    case CALL:
        action->function(action->self, action->user);
        break;
    case DESTROY:
        destroy_object(action);
        break;
    case TWEEN:
        claim_floats(action);
        after_change(action->self.world);
        break;
    case REPEAT:
        if (!action->kept) {
            keep_contents(action);
        }
        break;
    case WAIT_FOR:
        start_waiting(action, action->other);
        break;
    case SCRIPT:
        action->line = action->furthest_line = action->awaited_result = 0;
        run_script(action);
        break;
    default:
        break;
    }
}

static void announce_start(node *action) {
    if (action->starting) {
        deliver(action); /* those listeners may end it, and so announce it */
    }
    if (action->starting) {
        action->starting = false;
        send_signal(action, ACT_STARTED);
    }
}

void start_node(node *action) {
    action->started = true;
    action->starting = true;
    action->due = action->saw_an_event = false;
    after_change(action->self.world);
    run_startup(action);
    announce_start(action);
    bool is_instant = action->kind == INSTANT || action->kind == CALL || action->kind == DESTROY;
    if (is_instant && action->started) {
        end_node(action, true);
    }
}

/* ---- Ending ---- */

static void finish(node *action);

static void finish_what_was_kept(node *list) {
    roster children;
    take_children(&children, list);
    for (int i = 0; i < children.count; i++) {
        node *child = children.nodes[i];
        if (child->kept) {
            child->kept = false;
            if (child->ended || child->kind != REPEAT) {
                finish_what_was_kept(child);
            }
            finish(child);
        }
    }
}

static void finish(node *action) {
    if (action->next_step != FINISH || action->kept) {
        return;
    }
    action->next_step = NOTHING;
    if (action->kind == REPEAT) {
        finish_what_was_kept(action);
    }
    send_signal(action, ACT_FINISHED);
    action->gone = true;
    action->gone_at = action->self.world->now;
    action->gone_in = action->self.world->updates;
}

void cancel_children(node *list) {
    roster children;
    take_children(&children, list);
    for (int i = 0; i < children.count; i++) {
        if (list->self.index == 0 || list->next_step == CANCEL_CHILDREN) {
            end_node(children.nodes[i], false);
        }
    }
}

static bool take_step(node *action, ending_step step) {
    if (action->next_step != step) {
        return false;
    }
    action->next_step++;
    return true;
}

/* The callbacks of an ending. It goes by steps because one of them may skip a repeat around the
 * action, and the remaining steps must then be taken before the next round. */
static void wind_up(node *action) {
    if (action->next_step == CANCEL_CHILDREN) {
        announce_start(action);
        deliver(action);
        cancel_children(action);
        take_step(action, CANCEL_CHILDREN);
    }
    if (take_step(action, LAST_UPDATE) && action->kind == INTERVAL && action->completed) {
        action->interval->on_update(action->self, action->state, action->yoyo ? 0 : 1);
    }
    if (take_step(action, SHUT_DOWN)) {
        if (action->started && action->kind == INTERVAL) {
            action->interval->on_shutdown(action->self, action->state, action->completed);
        } else if (action->started && action->kind == CUSTOM) {
            action->custom->shutdown(action->self, action->state, action->completed);
        }
        deliver(action);
    }
    if (take_step(action, SIGNAL)) {
        send_signal(action, action->completed ? ACT_COMPLETED : ACT_CANCELLED);
    }
    finish(action);
}

void end_node(node *action, bool completed) {
    if (completed && !action->started && !action->ended && !action->doomed) {
        start_node(action);
        if (!action->started) {
            return; /* it has ended already, and been rewound */
        }
    }
    if (action->ended || (action->destroying && !completed)) {
        return;
    }
    action->ended = true;
    action->completed = completed && !action->doomed;
    action->skip_depth = 0;
    if (action->completed) {
        write_floats(action, action->yoyo ? 0 : 1);
    }
    release_floats(action);
    stop_waiting(action);
    action->may_await = false;
    tell_parent_of_end(action);
    after_change(action->self.world);
    action->next_step = CANCEL_CHILDREN;
    wind_up(action);
}

/* ---- Rounds ---- */

static void wind_up_all_inside(node *list) {
    roster children;
    take_children(&children, list);
    for (int i = 0; i < children.count; i++) {
        wind_up_all_inside(children.nodes[i]);
        if (children.nodes[i]->kept) {
            wind_up(children.nodes[i]);
            deliver(children.nodes[i]);
        }
    }
}

static void rewind_node(node *action) {
    if (!action->kept || !action->ended) {
        return;
    }
    action->started = action->ended = action->completed = false;
    action->won = action->resting = action->has_rested = false;
    action->next_step = NOTHING;
    action->elapsed = 0;
    action->rounds = 0;
    action->has_result = action->result_was_set;
    action->result = action->result_was_set ? action->result : 0;
    for (node *child = action->first_child; child; child = child->next) {
        rewind_node(child);
    }
}

/* A repeat's `elapsed` is the time that this round has taken. */
void end_round(node *repeat) {
    if (!repeat->has_rested) {
        repeat->rounds++;
        if (!is_endless(repeat) && repeat->rounds >= repeat->times) {
            end_node(repeat, true);
            return;
        }
        if (is_endless(repeat) && repeat->elapsed == 0 && !repeat->saw_an_event) {
            repeat->resting = repeat->has_rested = repeat->self.world->has_rested = true;
            return;
        }
    }
    wind_up_all_inside(repeat);
    if (!repeat->ended && repeat->first_child->ended) {
        repeat->has_rested = repeat->saw_an_event = false;
        repeat->elapsed = 0;
        rewind_node(repeat->first_child);
    }
}

bool model_has_rested(const act_world *world) {
    return world->has_rested;
}
