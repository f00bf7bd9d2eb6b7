/* Moving the playhead: act_seek at once, and act_play_to over time. Going forwards, each edge is
 * one of a play's moments, so calls are made at their exact time, as if the body were running. */
#include "actions/timeline/timeline.h"

#define FEW_STEPS 8

/* ---- The playhead. Nothing in this part calls the program. ---- */

static void write_histories(timeline_node *self, uint32_t passed) {
    for (uint32_t i = 1; i < self->history_count; i++) {
        act__write_history(&self->histories[i], passed, self->playhead);
    }
    self->has_called = false;
}

static void show_tick(timeline_node *self, double tick) {
    self->playhead = tick;
    self->passed = edges_until(self, tick, true);
    self->values_lag = false;
    write_histories(self, self->passed);
}

/* The calls at that very tick have then yet to be made. */
static void jump_to_tick(timeline_node *self, double tick) {
    show_tick(self, tick);
    bool is_on_edge = self->passed > 0 && self->edges[self->passed - 1].tick > tick - 0.5;
    self->next_edge = is_on_edge ? edges_until(self, tick, false) : self->passed;
}

static void follow_play(const act_world *world, timeline_node *self) {
    double tick = act__playhead_now(world, self);
    if (tick < self->playhead) {
        jump_to_tick(self, tick);
    } else if (tick > self->playhead || self->values_lag) {
        show_tick(self, tick);
    }
}

void act__write_timelines(act_world *world) {
    for (const chained *link = world->playing.first; link; link = link->next) {
        follow_play(world, (void *)((char *)link - offsetof(timeline_node, playing)));
    }
}

void act__stop_playing(act_world *world, timeline_node *self) {
    if (self->play) {
        follow_play(world, self);
        act__leave_histories(world, self);
        self->play = NULL;
        chain_remove(&world->playing, &self->playing);
    }
}

/* A step that begins takes its values back, as a tween would. One that ends lands them; but where
 * many overlap, the value is in mid-tween anyway, and to write it at each edge is quadratic. */
static void pass_edge(act_world *world, timeline_node *self) {
    const edge *passed = &self->edges[self->next_edge++];
    const step *reached = &self->steps[passed->step];
    self->playhead = passed->tick;
    self->passed = self->passed > self->next_edge ? self->passed : self->next_edge;
    self->values_lag = true;
    for (unsigned i = 0; i < reached->action->channel_count; i++) {
        history *past = reached[i].history;
        if (past && !passed->ends) {
            act__take_history(world, past);
        }
        if (past && checkpoint_at(past, self->next_edge)->active <= FEW_STEPS) {
            act__write_history(past, self->next_edge, passed->tick);
        }
    }
}

/* ---- A play ---- */

typedef struct play_node {
    node node;
    act timeline;
    double to; /* INFINITY for the end, which act_set_timing may yet move */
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

static node *leader_of_play(const node *action) {
    return (node *)moved_by(action);
}

static void start_play(act_world *world, node *action) {
    timeline_node *played = timeline_of(action);
    if (!played) {
        /* A repeat has played it again, after its timeline ended. */
        act__cancel(world, action, ACT_CAUSE_PARENT);
        return;
    }
    node *superseded = played->play;
    act__stop_playing(world, played);
    played->play = action;
    played->play_from = played->playhead;
    played->play_to = fmin(((play_node *)action)->to, played->list.node.duration);
    chain_add_first(&world->playing, &played->playing);
    act__take_histories(world, played);
    show_tick(played, played->playhead);

    action->duration = fabs(played->play_to - played->play_from);
    act__refresh(world, action); /* its timeline's pause and speed count from now on */
    act__reschedule(world, action);
    if (superseded) {
        act__cancel(world, superseded, ACT_CAUSE_REPLACED);
    }
}

static void suspend_play(act_world *world, node *action) {
    if (moved_by(action)) {
        follow_play(world, moved_by(action));
    }
}

static double next_moment_of_play(const node *action) {
    const timeline_node *played = moved_by(action);
    const edge *ahead = played ? edge_ahead(played) : NULL;
    return ahead ? ahead->tick - played->play_from : action->duration;
}

/* With every value freshly written, any that is found changed was changed since this call began. */
static void make_call(act_world *world, timeline_node *played, node *call) {
    if (!played->has_called) {
        write_histories(played, played->next_edge);
        played->has_called = true;
    }
    call->type->startup(world, call);
}

static void advance_play(act_world *world, node *action) {
    timeline_node *played = moved_by(action);
    const edge *ahead = played ? edge_ahead(played) : NULL;
    if (!ahead) {
        act__end(world, action, played != NULL);
        return;
    }
    pass_edge(world, played);
    act__reschedule(world, action);

    node *reached = played->steps[ahead->step].action;
    if (is_kind(reached, ACT_KIND_INSTANT) && !ahead->ends && is_unfinished(&played->list.node)) {
        make_call(world, played, reached);
    } else {
        act__cross_intervals(world, played);
    }
}

/* A play that completes may be short of its target: early, or by rounding at an odd speed. It
 * jumps there, and makes no more calls; nor are those that it has made there made again. */
static void stop_play(act_world *world, node *action, bool completed) {
    timeline_node *played = moved_by(action);
    if (played && completed && act__playhead_now(world, played) != played->play_to) {
        if (edge_ahead(played)) {
            act__take_histories(world, played); /* as the steps on the way would have */
        }
        if (plays_forwards(played) && !edge_ahead(played)) {
            show_tick(played, played->play_to);
        } else {
            jump_to_tick(played, played->play_to);
        }
        played->play_from = played->play_to; /* so that it stays there */
    }
    if (played) {
        act__stop_playing(world, played);
    }
}

static void show_play(act_world *world, node *action) {
    timeline_node *played = timeline_of(action);
    if (played && played->was_disturbed) {
        played->was_disturbed = false;
        act__mistake(
            world, "act_play_to",
            "a call in the timeline changed one of its values; use a tween of no duration");
    }
    if (played) {
        act__show_intervals(world, played);
    }
}

static void cancel_with_timeline(act ended, void *action) {
    act__cancel(ended.world, action, ACT_CAUSE_PARENT);
}

static void release_play(act_world *world, node *action) {
    act__unwatch(world, action, ((play_node *)action)->timeline, cancel_with_timeline);
}

static void describe_play(const node *action, act_info *info) {
    if (moved_by(action) && moved_by(action)->list.node.paused) {
        info->status = ACT_STATUS_PAUSED;
    }
}

static const node_type play_type = {
    .name = "play_to",
    .kind = ACT_KIND_PLAY,
    .leader = leader_of_play,
    .startup = start_play,
    .poll = show_play,
    .suspend = suspend_play,
    .next_moment = next_moment_of_play,
    .advance = advance_play,
    .stop = stop_play,
    .shutdown = show_play,
    .release = release_play,
    .describe = describe_play,
};

/* ---- The ways in ---- */

/* The timeline that a handle names, if it has not ended. Any other live action is a mistake. */
static timeline_node *timeline_for(const char *function, act handle) {
    node *action = node_of(handle);
    bool fine = action && is_live(action) &&
                check(handle.world, function, is_kind(action, ACT_KIND_TIMELINE),
                      "the action is not a timeline");
    return fine && ((timeline_node *)action)->tables ? (timeline_node *)action : NULL;
}

static double tick_on(const timeline_node *self, double seconds) {
    return fmin(duration_of(clamp_real(seconds, 0, MAX_SECONDS)), self->list.node.duration);
}

act act_play_to(act timeline, double seconds) {
    act_world *world = timeline.world;
    timeline_node *played = timeline_for(__func__, timeline);
    if (!played || !check(world, __func__, !isnan(seconds), "time is NaN")) {
        return NULL_HANDLE;
    }
    play_node *built = act__new_node(world, __func__, &play_type, sizeof *built);
    if (!built) {
        return NULL_HANDLE;
    }
    double to = tick_on(played, seconds);
    built->timeline = timeline;
    built->to = seconds > 0 && to == played->list.node.duration ? INFINITY : to;
    if (!act__watch(world, &built->node, &played->list.node, cancel_with_timeline)) {
        act__abandon_node(world, __func__, &built->node);
        return NULL_HANDLE;
    }
    return handle_of(world, built);
}

void act_seek(act timeline, double seconds) {
    act_world *world = timeline.world;
    timeline_node *self = timeline_for(__func__, timeline);
    if (!self || !check(world, __func__, !isnan(seconds), "time is NaN")) {
        return;
    }
    enter(world);
    node *play = self->play;
    act__stop_playing(world, self);
    act__take_histories(world, self);
    jump_to_tick(self, tick_on(self, seconds));
    act__leave_histories(world, self);
    if (play) {
        act__cancel(world, play, ACT_CAUSE_REPLACED);
    }
    act__show_intervals(world, self);
    leave(world);
}

double act_playhead(act timeline) {
    const timeline_node *self = timeline_for(__func__, timeline);
    return self ? act__playhead_now(timeline.world, self) / TICKS_PER_SECOND : 0;
}

act act_timeline_of(act play) {
    const node *asked = node_of(play);
    return asked && asked->type == &play_type ? ((const play_node *)asked)->timeline : NULL_HANDLE;
}
