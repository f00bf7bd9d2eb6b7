/* Repeats. A repeat is a list with one child, its body. Everything in the body is KEPT: when it
 * ends it stays where it is, so that the next round has only to rewind it. */
#include "internal.h"

#include <limits.h>

static void begin_repeat(act_world *world, node *action) {
    (void)world;
    repeat *loop = (repeat *)action;
    loop->played = 0;
    loop->round_began = 0;
    loop->rests_until = 0;
}

static const node_type repeat_type = {
    .name = "repeat",
    .kind = ACT_KIND_REPEAT,
    .has_children = true,
    .begin = begin_repeat,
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
        loop->list.auto_complete = true; /* for a repeat, that event is the end of a round */
        if (act__adopt(world, __func__, &loop->list, body, 0, false)) {
            return handle;
        }
    }
    act_cancel(handle);
    act__discard(world, body);
    return NULL_HANDLE;
}

/* The outermost repeat that keeps this action; or the action itself, if none does. */
static const node *keeper_of(const node *action) {
    while (action->kept) {
        action = parent_of(action);
    }
    return action;
}

static void keep(node *action) {
    if (action->kept || !is_unfinished(action) || action->unstoppable) {
        return;
    }
    action->kept = true;
    for (node *child = first_child_of(action); child; child = child->next) {
        keep(child);
    }
}

void act__keep_if_repeated(node *action) {
    const node *keeper = keeper_of(parent_of(action));
    if (is_kind(keeper, ACT_KIND_REPEAT) && !keeper->started) {
        keep(action);
    }
}

bool act__will_play_again(const node *action) {
    return action->kept && is_live(keeper_of(action));
}

/* The outermost repeat is over, so what it kept can finish. */
void act__release_kept(act_world *world, node *action) {
    for (node *child = first_child_of(action); child; child = child->next) {
        if (!child->kept) {
            continue;
        }
        child->kept = false;
        if (is_live(child) && is_kind(child, ACT_KIND_REPEAT)) {
            continue; /* it has yet to be cancelled, and until then is the outermost itself */
        }
        act__release_kept(world, child);
        if (child->stage == STAGE_ENDED) {
            act__finish(world, child); /* one that is still ending will see to this itself */
        }
    }
}

/* If a callback from inside the body is skipping the repeat, part of the body is still half-way
 * through ending. That has to be over before the next round. */
static void wind_up_children(act_world *world, node *action) {
    for (node *child = first_child_of(action); child; child = child->next) {
        wind_up_children(world, child);
        if (child->kept) {
            act__wind_up(world, child);
            act__deliver(world, child);
        }
    }
}

static void rewind_children(list *parent) {
    parent->won = false;
    for (node *child = parent->first; child; child = child->next) {
        if (child->kept && !is_live(child)) {
            child->stage = STAGE_LIVE;
            child->started = false;
            child->completed = false;
            child->starved = false;
            child->elapsed = 0;
            parent->unfinished++;
            if (child->type->has_children) {
                rewind_children((list *)child);
            }
        }
        child->held = act__is_held_back(child);
    }
}

static void begin_next_round(act_world *world, repeat *loop) {
    node *action = &loop->list.node;
    if (world->calls > 1) {
        wind_up_children(world, action);
        if (!is_unfinished(action) || loop->list.unfinished > 0) {
            return;
        }
    }
    loop->rests_until = 0;
    loop->round_began = elapsed_now(world, action);
    rewind_children(&loop->list);
    act__book_next_event(world, action);
    act__refresh(world, loop->list.first);
}

void act__end_round(act_world *world, repeat *loop) {
    node *action = &loop->list.node;
    if (loop->rests_until != 0) {
        begin_next_round(world, loop); /* this is the end of a rest, not of a round */
        return;
    }
    if (loop->played < (is_endless(action) ? INT_MAX : loop->rounds)) {
        loop->played++;
    }
    if (loop->played == loop->rounds) {
        act__end(world, action, true);
    } else if (is_endless(action) && elapsed_now(world, action) == loop->round_began) {
        loop->rests_until = world->updates + 1; /* or this update would never return */
        act__book_next_event(world, action);
    } else {
        begin_next_round(world, loop);
    }
}
