/* Building a timeline, and seeking. Its body never runs. It is written out as a score (score.h), in
 * which values are looked up (history.c) as the playhead moves (playhead.c and play.c). */
#include "actions/timeline/timeline.h"

#include "actions/actions.h"
#include "actions/duration.h"
#include "actions/timeline/intervals.h"
#include "actions/timeline/playhead.h"
#include "base/world.h"
#include "core/core.h"
#include "values/scalars.h"

#include <stdio.h>

#define MAX_TIMELINE_LEAVES 1000000
#define TIMELINE_SIZE_STEP 512 /* so that timelines of many sizes share the pool's chunks */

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

static const char *fault_of(const node *action) {
    if (!can_go_backwards(action)) {
        return is_endless_repeat(action) ? "never ends" : "cannot be in a timeline";
    }
    if (action->started || !is_unfinished(action)) {
        return "has started or ended";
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
        char cause[128];
        if (info.name == info.type) {
            snprintf(cause, sizeof cause, "%.40s %s", info.type, fault_of(offender));
        } else {
            snprintf(cause, sizeof cause, "%.40s (%.40s) %s", info.name, info.type,
                     fault_of(offender));
        }
        return check(world, function, false, cause);
    }
    return check(world, function, act__measure_score(body).leaves <= MAX_TIMELINE_LEAVES,
                 "the body has over a million steps, counting each round") &&
           check(world, function, act__lay_out(body, NULL, NULL) <= MAX_SECONDS * TICKS_PER_SECOND,
                 "the body lasts over 1e12 s");
}

/* ---- The action ---- */

static void stop_timeline(act_world *world, node *action, bool completed) {
    (void)completed;
    act__stop_playing(world, (timeline_node *)action); /* its plays hear its signal, and cancel */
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
    .stop = stop_timeline,
    .describe = describe_timeline,
};

static void seal(node *action) {
    action->in_timeline = true;
    for (node *child = first_child_of(action); child; child = child->next) {
        seal(child);
    }
}

static timeline_node *build_timeline(act_world *world, const char *function, node *body) {
    score_size size = act__measure_score(body);
    size_t bytes = offsetof(timeline_node, memory) + act__bytes_for_score(size);
    timeline_node *built = act__new_node(world, function, &timeline_type,
                                         (bytes / TIMELINE_SIZE_STEP + 1) * TIMELINE_SIZE_STEP);
    if (!built) {
        return NULL;
    }
    act handle = handle_of(world, built);
    if (!act__adopt(world, function, &built->list, handle_of(world, body), 0, false)) {
        act_cancel(handle);
        return NULL;
    }
    seal(body);
    built->list.node.duration = act__lay_out(body, NULL, NULL);
    act__write_score(&built->score, size, body, built->memory);
    return built;
}

act act_timeline(act body) {
    act_world *world = body.world;
    if (act_is_finished(body)) {
        return NULL_HANDLE;
    }
    timeline_node *built = check_body(world, __func__, node_of(body))
                               ? build_timeline(world, __func__, node_of(body))
                               : NULL;
    if (!built) {
        act__discard(world, body, ACT_CAUSE_MISTAKE);
    }
    return handle_of(world, built);
}

/* ---- Using one ---- */

timeline_node *act__timeline_for(const char *function, act handle) {
    node *action = node_of(handle);
    bool fine = action && is_live(action) &&
                check(handle.world, function, action->type == &timeline_type,
                      "the action is not a timeline");
    return fine ? (timeline_node *)action : NULL;
}

double act__tick_on(const timeline_node *self, double seconds) {
    return fmin(duration_of(clamp_real(seconds, 0, MAX_SECONDS)), self->list.node.duration);
}

void act_seek(act timeline, double seconds) {
    act_world *world = timeline.world;
    timeline_node *self = act__timeline_for(__func__, timeline);
    if (!self || !check(world, __func__, !isnan(seconds), "time is NaN")) {
        return;
    }
    enter(world);
    node *play = self->play;
    act__stop_playing(world, self);
    act__jump_playhead(world, self, act__tick_on(self, seconds));
    if (play) {
        act__cancel(world, play, ACT_CAUSE_REPLACED);
    }
    act__show_intervals(world, self);
    leave(world);
}

double act_playhead(act timeline) {
    const timeline_node *self = act__timeline_for(__func__, timeline);
    return self ? act__playhead_now(timeline.world, self) / TICKS_PER_SECOND : 0;
}

const node *act__play_around(const node *action) {
    while (action->in_timeline) {
        action = parent_of(action);
    }
    return ((const timeline_node *)action)->play;
}
