/* Telling the interval actions in a timeline where the playhead is. Their effects are the
 * program's, so they cannot be looked up as values can. Each one that the playhead has crossed
 * hears of it, in the order crossed, and then those that it is inside. */
#include "actions/actions.h"
#include "actions/timeline/timeline.h"

static void show_progress(act_world *world, step *shown, float progress) {
    if (progress != shown->shown && shown->action->started) {
        shown->shown = progress;
        act__report_progress(world, shown->action, progress);
    }
}

/* Takes the playhead over the edge that led to a checkpoint. */
static void cross_edge(act_world *world, const timeline_node *self, uint32_t number,
                       bool forwards) {
    const edge *at = &self->edges[(size_t)self->histories[0].checkpoints[number].passed - 1];
    step *crossed = &self->steps[at->step];
    node *action = crossed->action;
    if (at->ends == forwards) {
        /* It is left. Before a later round, it is where the last one left it. */
        bool has_played = at->ends || crossed->again;
        show_progress(world, crossed, has_played && !action->yoyo ? 1.0F : 0.0F);
        return;
    }
    crossed->shown = NAN;
    if (!action->started) {
        action->started = true;
        action->owes_started = true; /* the body signals only when the timeline ends */
        action->type->startup(world, action);
    }
}

void act__cross_intervals(act_world *world, timeline_node *self) {
    const history *past = &self->histories[0];
    while (is_unfinished(&self->list.node)) {
        const checkpoint *told = &past->checkpoints[self->intervals_told];
        if (self->intervals_told < past->last && told[1].passed <= self->passed) {
            cross_edge(world, self, ++self->intervals_told, true);
        } else if (told->passed > self->passed) {
            cross_edge(world, self, self->intervals_told--, false);
        } else {
            return;
        }
    }
}

void act__show_intervals(act_world *world, timeline_node *self) {
    act__cross_intervals(world, self);
    step *oldest = NULL;
    for (step *active = self->histories[0].checkpoints[self->intervals_told].newest; active;
         active = active_step(active->previous, self->passed)) {
        active->later = oldest;
        oldest = active;
    }
    /* A callback may end the timeline, or move it and so finish this job for us. */
    unsigned showing = ++self->showings;
    for (step *active = oldest;
         active && is_unfinished(&self->list.node) && self->showings == showing;
         active = active->later) {
        double elapsed = elapsed_in(active, self->playhead);
        show_progress(world, active, (float)act__progress_at(active->action, elapsed));
    }
}
