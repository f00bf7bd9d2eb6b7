/* Telling the interval actions in a timeline where the playhead is. Their effects are the
 * program's, so they cannot be looked up as values can. Each one that the playhead has crossed
 * hears of it, in the order crossed, and then those that it is inside. */
#include "actions/actions.h"
#include "actions/timeline/timeline.h"

static void show_progress(act_world *world, change *shown, float progress) {
    if (progress != shown->shown && shown->step->action->started) {
        shown->shown = progress;
        act__report_progress(world, shown->step->action, progress);
    }
}

static void enter_interval(act_world *world, change *entered) {
    node *action = entered->step->action;
    entered->shown = NAN;
    if (!action->started) {
        action->started = true;
        action->owes_started = true; /* the body signals only when the timeline ends */
        action->type->startup(world, action);
    }
}

/* Takes one checkpoint towards the playhead. Returns false if there is none to take. */
static bool cross_checkpoint(act_world *world, timeline_node *self, const history *past) {
    uint32_t shown = self->intervals_told;
    bool forwards = shown < past->checkpoint_count && past->checkpoints[shown].edge < self->passed;
    bool backwards = shown > 0 && past->checkpoints[shown - 1].edge >= self->passed;
    if (!forwards && !backwards) {
        return false;
    }
    const checkpoint *crossed =
        &past->checkpoints[forwards ? self->intervals_told++ : --self->intervals_told];
    bool at_end = crossed->edge == crossed->change->stop;
    if (at_end != forwards) {
        enter_interval(world, crossed->change);
    } else {
        /* Before a later round, it is where the last one left it. */
        const step *left = crossed->change->step;
        bool has_played = at_end || left->again;
        show_progress(world, crossed->change, has_played && !left->action->yoyo ? 1.0F : 0.0F);
    }
    return true;
}

/* Returns the first of the changes that the playhead is inside, with the rest chained after it. */
static change *chain_active_changes(const timeline_node *self, const history *past) {
    uint32_t count =
        self->intervals_told > 0 ? past->checkpoints[self->intervals_told - 1].started : 0;
    change *first = NULL;
    for (change *active; (active = act__active_change(past, count, self->passed)) != NULL;) {
        active->later = first;
        first = active;
        count = (uint32_t)(active - past->changes);
    }
    return first;
}

/* Their history sorts first. */
static const history *history_of_intervals(const timeline_node *self) {
    const history *first = self->histories;
    return self->history_count > 0 && !has_value(first) ? first : NULL;
}

void act__cross_intervals(act_world *world, timeline_node *self) {
    const history *past = history_of_intervals(self);
    bool crossing = past != NULL;
    while (crossing) {
        crossing = is_unfinished(&self->list.node) && cross_checkpoint(world, self, past);
    }
}

void act__show_intervals(act_world *world, timeline_node *self) {
    const history *past = history_of_intervals(self);
    act__cross_intervals(world, self);
    unsigned showing = ++self->showings;
    /* A callback may end the timeline, or move it and so finish this job for us. */
    for (change *active = past ? chain_active_changes(self, past) : NULL;
         active && is_unfinished(&self->list.node) && self->showings == showing;
         active = active->later) {
        double elapsed = elapsed_in(active->step, self->playhead);
        show_progress(world, active, (float)act__progress_at(active->step->action, elapsed));
    }
}
