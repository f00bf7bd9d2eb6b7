/* Building a timeline: what its body may hold, and the action that owns it. */
#include "actions/timeline/timeline.h"

#include "actions/actions.h"

#include <stdio.h>

#define MAX_TIMELINE_LEAVES 1000000

/* ---- What a body may hold ---- */

static bool can_go_backwards(const node *action) {
    switch (action->type->kind) {
    case ACT_KIND_SERIAL:
    case ACT_KIND_PARALLEL:
    case ACT_KIND_TWEEN:
    case ACT_KIND_INTERVAL:
        return true;
    case ACT_KIND_REPEAT:
        return !is_endless_repeat(action);
    case ACT_KIND_WAIT:
        return !action->type->poll && isfinite(action->duration);
    case ACT_KIND_INSTANT:
        return !action->type->irreversible;
    default:
        return false;
    }
}

/* The body sends no signals as it plays. */
static bool has_vain_listener(const node *action) {
    const attachment *each = action->extras ? action->extras->attachments.first : NULL;
    while (each && !(each->listener && comes_only_in_play(each->signal))) {
        each = each->link.next;
    }
    return each != NULL;
}

static const char *fault_of(const node *action) {
    if (!can_go_backwards(action)) {
        return is_kind(action, ACT_KIND_REPEAT) ? "never ends" : "cannot be in a timeline";
    }
    if (action->started || !is_unfinished(action)) {
        return "has started or ended";
    }
    if (has_vain_listener(action)) {
        return "has a listener that would never hear; use act_call";
    }
    if (action->unskippable) {
        return "is unskippable, which only a play can be";
    }
    return action->paused || speed_of(action) == 0 ? "is paused or at speed 0" : NULL;
}

static const node *first_offender(const node *action) {
    const node *offender = fault_of(action) ? action : NULL;
    for (const node *child = first_child_of(action); child && !offender; child = child->next) {
        offender = first_offender(child);
    }
    return offender;
}

static bool check_body(act_world *world, const char *function, node *body) {
    const node *offender = first_offender(body);
    if (offender) {
        act_info info = act_inspect(handle_of(world, offender));
        char cause[140];
        if (info.name == info.type) {
            snprintf(cause, sizeof cause, "%.40s %s", info.type, fault_of(offender));
        } else {
            snprintf(cause, sizeof cause, "%.40s (%.40s) %s", info.name, info.type,
                     fault_of(offender));
        }
        return check(world, function, false, cause);
    }
    return check(world, function, act__measure_tables(body).leaves <= MAX_TIMELINE_LEAVES,
                 "the body has over a million steps, counting each round") &&
           check(world, function, act__length_of(body) <= MAX_SECONDS * TICKS_PER_SECOND,
                 "the body lasts over 1e12 s");
}

/* ---- The action ---- */

static void stop_timeline(act_world *world, node *action, bool completed) {
    (void)completed;
    act__stop_playing(world, (timeline_node *)action); /* its plays hear its signal, and cancel */
}

static node *follower_of_timeline(const node *action) {
    return ((const timeline_node *)action)->play;
}

static void describe_timeline(const node *action, act_info *info) {
    double playhead = ((const timeline_node *)action)->playhead;
    info->elapsed = playhead / TICKS_PER_SECOND;
    info->progress = action->duration > 0 ? (float)(playhead / action->duration) : 0;
}

static const node_type timeline_type = {
    .name = "timeline",
    .kind = ACT_KIND_TIMELINE,
    .has_children = true,
    .is_closed = true,
    .never_completes = true,
    .follower = follower_of_timeline,
    .stop = stop_timeline,
    .release = act__release_tables,
    .describe = describe_timeline,
};

static void seal(node *action) {
    action->in_timeline = true;
    for (node *child = first_child_of(action); child; child = child->next) {
        seal(child);
    }
}

/* A monitor hears of the body's adoption, and may change it. So it is then checked again. */
static bool take_body(act_world *world, const char *function, act timeline, act body) {
    if (!act__adopt(world, function, (list *)node_of(timeline), body, 0, false) ||
        act_is_finished(body) || !check_body(world, function, node_of(body))) {
        return false;
    }
    seal(node_of(body));
    return check(world, function, act__lay_out(world, (timeline_node *)node_of(timeline)),
                 OUT_OF_MEMORY);
}

act act_timeline(act body) {
    act_world *world = body.world;
    if (act_is_finished(body)) {
        return NULL_HANDLE;
    }
    act built = NULL_HANDLE;
    if (check_body(world, __func__, node_of(body))) {
        built =
            handle_of(world, act__new_node(world, __func__, &timeline_type, sizeof(timeline_node)));
    }
    if (!act_is_null(built) && take_body(world, __func__, built, body)) {
        return built;
    }
    act__discard(world, built, ACT_CAUSE_MISTAKE);
    act__discard(world, body, ACT_CAUSE_MISTAKE);
    return NULL_HANDLE;
}

/* ---- For those who have one of its steps ---- */

timeline_node *act__timeline_around(const node *action) {
    while (action->in_timeline) {
        action = parent_of(action);
    }
    return (timeline_node *)action;
}

/* The start values wait in the steps' channels, while the histories are made afresh. */
static void refill_tables(act_world *world, timeline_node *self) {
    for (uint32_t i = 0; i < self->change_count; i++) {
        if (self->changes[i].channel) {
            self->changes[i].channel->from = self->changes[i].history->start;
        }
    }
    act__lay_out(world, self);
    for (uint32_t i = 0; i < self->history_count; i++) {
        if (has_value(&self->histories[i])) {
            self->histories[i].start = self->histories[i].changes->channel->from;
        }
    }
    if (self->has_start_values) {
        act__fill_histories(self);
    }
}

void act__lay_out_again(act_world *world, timeline_node *self) {
    bool was_at_end = self->playhead > 0 && self->playhead == self->list.node.duration;
    bool has_made_calls = self->next_edge == self->passed;
    refill_tables(world, self);
    if (self->has_start_values) {
        double end = self->list.node.duration;
        self->playhead = was_at_end ? end : fmin(self->playhead, end);
        self->passed = act__edges_until(self, self->playhead, true);
        self->next_edge = act__edges_until(self, self->playhead, has_made_calls);
        self->showings++; /* any walk that is under way has lost its place */
    }
}
