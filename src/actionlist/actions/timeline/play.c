/* act_play_to: an action that moves a timeline's playhead. Going forwards, each edge of the score
 * is one of its moments, so calls are made at their exact time, as if the body were running. */
#include "actions/timeline/intervals.h"
#include "actions/timeline/playhead.h"
#include "actions/timeline/score.h"
#include "actions/timeline/timeline.h"
#include "base/world.h"
#include "core/core.h"

typedef struct play_node {
    node node;
    act timeline;
    double to;
    node *superseded; /* the play that it took the playhead from, until that is cancelled */
} play_node;

static timeline_node *timeline_of(const node *action) {
    node *played = node_of(((const play_node *)action)->timeline);
    return played && is_live(played) ? (timeline_node *)played : NULL;
}

/* Its timeline, if this is the play that is moving it. */
static timeline_node *moved_by(const node *action) {
    timeline_node *played = timeline_of(action);
    return played && played->play == action ? played : NULL;
}

static void begin_play(act_world *world, node *action) {
    play_node *self = (play_node *)action;
    timeline_node *played = timeline_of(action);
    self->superseded = played ? played->play : NULL;
    if (played) {
        act__begin_playing(world, played, action, self->to);
        action->duration = fabs(self->to - played->playhead);
    }
}

static void start_play(act_world *world, node *action) {
    node *superseded = ((play_node *)action)->superseded;
    if (!timeline_of(action)) {
        act__cancel(world, action,
                    ACT_CAUSE_PARENT); /* a repeat has played it again, after its timeline ended */
    } else if (superseded) {
        act__cancel(world, superseded, ACT_CAUSE_REPLACED);
    }
}

static void suspend_play(act_world *world, node *action) {
    if (moved_by(action)) {
        act__follow_play(world, moved_by(action));
    }
}

static double next_moment_of_play(const node *action) {
    const timeline_node *played = moved_by(action);
    const edge *ahead = played ? act__edge_ahead(played) : NULL;
    return ahead ? ahead->tick - played->play_from : action->duration;
}

static void advance_play(act_world *world, node *action) {
    timeline_node *played = moved_by(action);
    const edge *ahead = played ? act__edge_ahead(played) : NULL;
    if (!ahead) {
        act__end(world, action, played != NULL);
        return;
    }
    act__pass_edge(world, played);
    act__reschedule(world, action);

    node *reached = played->score.steps[ahead->step].action;
    if (is_kind(reached, ACT_KIND_INSTANT) && !ahead->ends && is_unfinished(&played->list.node)) {
        reached->type->startup(world, reached);
    } else {
        act__cross_intervals(world, played);
    }
}

/* It may have made every call on its way, or have been completed early and so make no more. */
static void stop_play(act_world *world, node *action, bool completed) {
    timeline_node *played = moved_by(action);
    if (!played) {
        return;
    }
    bool passed_every_edge = played->play_to >= played->play_from && !act__edge_ahead(played);
    uint32_t next_edge = played->next_edge;
    act__stop_playing(world, played);
    if (completed && played->playhead != played->play_to) {
        act__jump_playhead(world, played, played->play_to);
        played->next_edge = passed_every_edge ? next_edge : played->next_edge;
    }
}

static void show_play(act_world *world, node *action) {
    if (timeline_of(action)) {
        act__show_intervals(world, timeline_of(action));
    }
}

static void cancel_with_timeline(act ended, void *action) {
    act__cancel(ended.world, action, ACT_CAUSE_PARENT);
}

static void release_play(act_world *world, node *action) {
    act__unwatch(world, action, ((play_node *)action)->timeline, cancel_with_timeline);
}

static const node_type play_type = {
    .name = "play_to",
    .kind = ACT_KIND_PLAY,
    .begin = begin_play,
    .startup = start_play,
    .poll = show_play,
    .suspend = suspend_play,
    .next_moment = next_moment_of_play,
    .advance = advance_play,
    .stop = stop_play,
    .shutdown = show_play,
    .release = release_play,
};

act act_play_to(act timeline, double seconds) {
    act_world *world = timeline.world;
    timeline_node *played = act__timeline_for(__func__, timeline);
    if (!played || !check(world, __func__, !isnan(seconds), "time is NaN")) {
        return NULL_HANDLE;
    }
    play_node *built = act__new_node(world, __func__, &play_type, sizeof *built);
    if (!built) {
        return NULL_HANDLE;
    }
    built->timeline = timeline;
    built->to = act__tick_on(played, seconds);
    if (!act__watch(world, &built->node, &played->list.node, cancel_with_timeline)) {
        act__abandon_node(world, __func__, &built->node);
        return NULL_HANDLE;
    }
    return handle_of(world, built);
}

act act_timeline_of(act play) {
    const node *asked = node_of(play);
    return asked && asked->type == &play_type ? ((const play_node *)asked)->timeline : NULL_HANDLE;
}
