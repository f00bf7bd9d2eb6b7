/* Repeats. A repeat is a list with one child, its body. Everything in the body is KEPT: when it
 * ends it stays where it is, so that the next round has only to rewind it. */
#include "actions/actions.h"

/* ---- Keeping the body, and letting it go ---- */

static void keep_children(node *action) {
    for (node *child = first_child_of(action); child; child = child->next) {
        if (is_unfinished(child) && !is_uninterruptible(child)) {
            child->kept = true;
            keep_children(child);
        }
    }
}

/* The outermost repeat is over, so what it kept can finish. */
static void let_children_finish(act_world *world, node *action) {
    for (node *child = first_child_of(action); child; child = child->next) {
        if (!child->kept) {
            continue;
        }
        child->kept = false;
        if (is_live(child) && is_kind(child, ACT_KIND_REPEAT)) {
            continue; /* it has yet to be cancelled, and until then is the outermost itself */
        }
        let_children_finish(world, child);
        if (child->phase == PHASE_ENDED) {
            act__finalize(world, child); /* one that is still ending will see to this itself */
        }
    }
}

/* ---- Resting. Empty rounds, one straight after another, would never let an update return. ---- */

static void begin_rest(act_world *world, repeat *loop) {
    loop->state = REPEAT_RESTING;
    loop->previous_resting = NULL;
    loop->next_resting = world->resting_repeats;
    if (loop->next_resting) {
        loop->next_resting->previous_resting = loop;
    }
    world->resting_repeats = loop;
}

static void end_rest(act_world *world, repeat *loop) {
    loop->state = REPEAT_RESTED;
    if (loop->previous_resting) {
        loop->previous_resting->next_resting = loop->next_resting;
    } else {
        world->resting_repeats = loop->next_resting;
    }
    if (loop->next_resting) {
        loop->next_resting->previous_resting = loop->previous_resting;
    }
}

void act__wake_repeats(act_world *world) {
    while (world->resting_repeats) {
        repeat *loop = world->resting_repeats;
        end_rest(world, loop);
        act__reschedule(world, &loop->list.node);
    }
}

/* ---- Rounds ---- */

static void begin_repeat(act_world *world, node *action) {
    repeat *loop = (repeat *)action;
    loop->played = 0;
    loop->events_before = world->events.delivered;
    loop->state = REPEAT_PLAYING;
    if (!action->kept) {
        keep_children(action); /* more may have been pushed into the body since it was built */
    }
}

static double end_of_round(const node *action) {
    const repeat *loop = (const repeat *)action;
    bool is_over = loop->rounds == 0 || loop->list.unfinished == 0;
    return is_over && loop->state != REPEAT_RESTING ? 0 : INFINITY;
}

/* If a callback from inside the body is skipping the repeat, part of the body is still half-way
 * through ending. That has to be over before the next round. */
static void finalize_children(act_world *world, node *action) {
    for (node *child = first_child_of(action); child; child = child->next) {
        finalize_children(world, child);
        if (child->kept) {
            act__finalize(world, child);
            act__deliver(world, child);
        }
    }
}

static void rewind_action(node *action) {
    action->phase = PHASE_LIVE;
    action->cause = ACT_CAUSE_NONE;
    action->started = false;
    action->completed = false;
    action->due = false;
    action->out_of_memory = false;
    action->elapsed = 0;
    act__clear_passed_result(action);
}

static void rewind_children(list *parent) {
    parent->spent = NULL;
    for (node *child = parent->first; child; child = child->next) {
        if (child->kept && !is_live(child)) {
            rewind_action(child);
            parent->unfinished++;
            if (child->type->has_children) {
                ((list *)child)->earlier_laps = 0;
                rewind_children((list *)child);
            }
        }
        child->held = act__is_held_back(child);
    }
}

static void begin_next_round(act_world *world, repeat *loop) {
    node *action = &loop->list.node;
    if (world->calls > 1) {
        finalize_children(world, action);
        if (!is_unfinished(action) || loop->list.unfinished > 0) {
            return;
        }
    }
    if (loop->state == REPEAT_RESTING) {
        end_rest(world, loop); /* those callbacks played a round of their own */
    }
    loop->state = REPEAT_PLAYING;
    loop->events_before = world->events.delivered;
    take_lap(world, &loop->list);
    rewind_children(&loop->list);
    act__reschedule(world, action);
    act__refresh(world, loop->list.first);
}

static bool round_was_empty(const act_world *world, const repeat *loop) {
    return elapsed_now(world, &loop->list.node) == 0 &&
           loop->events_before == world->events.delivered;
}

static void end_round(act_world *world, node *action) {
    repeat *loop = (repeat *)action;
    bool is_endless = loop->rounds == ACT_FOREVER;
    if (loop->state == REPEAT_RESTED) {
        begin_next_round(world, loop); /* this is the end of a rest, not of a round */
        return;
    }
    if (loop->played < (is_endless ? INT_MAX : loop->rounds)) {
        loop->played++;
    }
    if (loop->played == loop->rounds) {
        act__end(world, action, true);
    } else if (is_endless && round_was_empty(world, loop)) {
        begin_rest(world, loop);
    } else {
        begin_next_round(world, loop);
    }
}

static void stop_repeat(act_world *world, node *action, bool completed) {
    (void)completed;
    repeat *loop = (repeat *)action;
    if (loop->state == REPEAT_RESTING) {
        end_rest(world, loop);
    }
}

/* ---- Building ---- */

static void describe_repeat(const node *action, act_info *info) {
    const repeat *loop = (const repeat *)action;
    info->round = action->started ? loop->played : 0;
    info->rounds = loop->rounds;
}

static const node_type repeat_type = {
    .name = "repeat",
    .kind = ACT_KIND_REPEAT,
    .has_children = true,
    .is_closed = true,
    .begin = begin_repeat,
    .next_moment = end_of_round,
    .child_ended = act__take_childs_result,
    .stop = stop_repeat,
    .describe = describe_repeat,
    .advance = end_round,
    .finish = let_children_finish,
};

act act_repeat(act body, int times) {
    act_world *world = body.world;
    if (act_is_finished(body)) {
        return NULL_HANDLE;
    }
    repeat *loop = NULL;
    if (check(world, __func__, times >= 0 || times == ACT_FOREVER, "times is negative")) {
        loop = act__new_node(world, __func__, &repeat_type, sizeof *loop);
    }
    act handle = handle_of(world, loop);
    if (loop) {
        loop->rounds = times;
        if (act__adopt(world, __func__, &loop->list, body, 0, false)) {
            keep_children(&loop->list.node);
            return handle;
        }
    }
    act__discard(world, handle, ACT_CAUSE_MISTAKE);
    act__discard(world, body, ACT_CAUSE_MISTAKE);
    return NULL_HANDLE;
}
