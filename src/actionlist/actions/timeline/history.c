/* What each value of a timeline is at any time. The checkpoints come from passing every edge once,
 * by the rules of values/writers.c. After that, a value is the base at its last checkpoint, plus
 * whatever the steps that are still active make of it. */
#include "actions/timeline/timeline.h"

#define NOT_STOPPED UINT32_MAX

/* ---- Steps ---- */

/* An interval action is like a shake: nothing takes it over, and it leaves nothing behind. */
static tween_manner manner_of_step(const step *asked) {
    bool is_tween = is_kind(asked->action, ACT_KIND_TWEEN);
    return is_tween ? type_of_tween(asked->action)->manner : MANNER_SHAKE;
}

/* Each round of a repeat starts from other values, so a tween is told its start every time. */
static const channel *channel_of(const step *asked) {
    tween *action = (tween *)asked->action;
    const tween_type *type = type_of_tween(asked->action);
    const step *first = asked - asked->channel;
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        action->channels[i].from = first[i].from;
    }
    if (type->prepare) {
        type->prepare(action, asked->velocity);
    }
    return &action->channels[asked->channel];
}

static scalar part_at(const step *asked, double tick) {
    return act__part_at(channel_of(asked), elapsed_in(asked, tick));
}

static double velocity_at(const step *asked, double tick) {
    return act__velocity_at(channel_of(asked), elapsed_in(asked, tick), asked->rate);
}

/* ---- Finding the histories ---- */

/* A history's reference joins the back of its address's ring, so that is where to look for it. */
static history *history_for(act_world *world, timeline_node *self, const channel *writer) {
    value_type type = type_of_channel(writer)->value;
    reference *last = writer->reference.entry->first->previous;
    for (; lies_in(last, self->histories, self->history_count * sizeof(history));
         last = last->previous) {
        if (((history *)last)->type == type) {
            return (history *)last;
        }
    }
    history *added = &self->histories[self->history_count++];
    added->timeline = self;
    added->type = type;
    /* The step refers to this address already, so no memory is needed. */
    act__refer(&world->addresses, &added->writer.channel.reference, writer->reference.owner,
               address_of(&writer->reference));
    return added;
}

void act__gather_histories(act_world *world, timeline_node *self) {
    self->history_count = 1;
    for (step *each = self->steps; each < self->steps + self->step_count; each++) {
        if (is_kind(each->action, ACT_KIND_TWEEN)) {
            const channel *writer = &((tween *)each->action)->channels[each->channel];
            each->history = touches_value(writer) ? history_for(world, self, writer) : NULL;
        } else if (is_kind(each->action, ACT_KIND_INTERVAL)) {
            each->history = &self->histories[0];
        }
        if (each->history) {
            each->history->last += 2; /* for now, how many checkpoints it is going to add */
        }
    }
    checkpoint *room = self->checkpoints;
    for (history *past = self->histories; past < self->histories + self->history_count; past++) {
        past->checkpoints = room;
        room += past->last + 1;
        past->last = 0;
    }
}

/* ---- Adding checkpoints ---- */

static void stop_step(step *stopped, checkpoint *now, scalar part) {
    value_type type = stopped->history->type;
    tween_manner manner = manner_of_step(stopped);
    if (manner == MANNER_ABSOLUTE) {
        set_ground(&now->ground, type, part);
    } else if (manner == MANNER_RELATIVE) {
        keep_offset(&now->ground, type, round_scalar(type, part));
    }
    stopped->stop = (uint32_t)now->passed;
    stopped->outliver = active_step(stopped->previous, now->passed);
    now->newest = active_step(now->newest, now->passed);
    now->takeable -= manner != MANNER_SHAKE;
    if (--now->active == 0) {
        now->ground.base = fit_scalar(type, now->ground.base); /* the next step reads it afresh */
    }
}

/* Stops all the active steps but shakes. The count spares us passing over old shakes again. */
static void take_over_steps(step *newcomer, checkpoint *now) {
    for (step *older = now->newest; now->takeable > 0;
         older = active_step(older->previous, now->passed)) {
        if (manner_of_step(older) == MANNER_SHAKE) {
            continue;
        }
        if (type_of_tween(newcomer->action)->is_spring) {
            newcomer->velocity += velocity_at(older, newcomer->begin) / newcomer->rate;
        }
        stop_step(older, now, part_at(older, newcomer->begin));
    }
    now->ground.kept = zero_scalar();
}

static void begin_step(step *begun, checkpoint *now) {
    if (manner_of_step(begun) == MANNER_ABSOLUTE) {
        take_over_steps(begun, now);
    }
    begun->from = now->ground.base;
    begun->stop = NOT_STOPPED;
    begun->previous = now->newest;
    now->newest = begun;
    now->active++;
    now->takeable += manner_of_step(begun) != MANNER_SHAKE;
}

static void add_checkpoint(step *reached, bool ends, uint32_t passed) {
    checkpoint *now = &reached->history->checkpoints[++reached->history->last];
    *now = now[-1];
    now->passed = passed;
    if (!ends) {
        begin_step(reached, now);
    } else if (reached->stop == NOT_STOPPED) {
        scalar parts[MAX_CHANNELS] = {{0}};
        if (manner_of_step(reached) != MANNER_SHAKE) {
            act__parts_at_end(tween_of(channel_of(reached)), parts);
        }
        stop_step(reached, now, parts[reached->channel]);
    }
}

void act__fill_histories(timeline_node *self) {
    for (uint32_t i = 0; i < self->history_count; i++) {
        self->histories[i].last = 0;
    }
    for (uint32_t i = 0; i < self->edge_count; i++) {
        step *first = &self->steps[self->edges[i].step];
        for (step *each = first; each < first + steps_of(first->action); each++) {
            if (each->history) {
                add_checkpoint(each, self->edges[i].ends, i + 1);
            }
        }
    }
}

/* ---- Looking up ---- */

static scalar value_at(const history *past, uint32_t passed, double tick) {
    value_type type = past->type;
    const checkpoint *last = checkpoint_at(past, passed);
    ground under = last->ground;
    scalar offsets = zero_scalar();
    for (step *active = last->newest; active; active = active_step(active->previous, passed)) {
        if (manner_of_step(active) == MANNER_ABSOLUTE) {
            set_ground(&under, type, part_at(active, tick));
        } else {
            offsets = add_scalars(type, offsets, round_scalar(type, part_at(active, tick)));
        }
    }
    return fit_scalar(type, add_scalars(type, under.base, offsets));
}

/* At an odd speed, rounding must not take it past an edge, or back over one. */
double act__playhead_now(const act_world *world, const timeline_node *self) {
    if (!self->play) {
        return self->playhead;
    }
    double played = floor(elapsed_now(world, self->play) + 0.5);
    if (!plays_forwards(self)) {
        return fmax(self->play_from - played, self->play_to);
    }
    const edge *ahead = edge_ahead(self);
    return clamp_real(self->play_from + played, self->playhead,
                      ahead ? ahead->tick : self->play_to);
}

/* ---- Writing ---- */

void act__write_history(history *past, uint32_t passed, double tick) {
    const channel *writer = &past->writer.channel;
    if (!is_writing(writer)) {
        return;
    }
    const address_entry *entry = writer->reference.entry;
    value_type type = past->type;
    if (past->timeline->has_called && !entry->sum && !isnan(as_real(type, past->written)) &&
        !same_scalar(type, load_scalar(type, entry->address), past->written)) {
        past->timeline->was_disturbed = true;
    }
    past->written = value_at(past, passed, tick);
    change_base(entry->sum, type, entry->address, past->written);
}

/* For when something else takes one value over. */
static double catch_up_history(act_world *world, timeline_writer *writer) {
    history *past = (history *)writer;
    const timeline_node *self = past->timeline;
    if (!self->play) {
        return 0; /* the taker is this timeline, with a value of another type at one address */
    }
    double tick = act__playhead_now(world, self);
    uint32_t passed = edges_until(self, tick, true);
    if (tick != self->playhead || self->values_lag) {
        act__write_history(past, passed, tick);
    }
    double velocity = 0;
    step *active = past->type == VALUE_FLOAT ? checkpoint_at(past, passed)->newest : NULL;
    for (; active; active = active_step(active->previous, passed)) {
        velocity += manner_of_step(active) != MANNER_SHAKE ? velocity_at(active, tick) : 0;
    }
    return velocity * (plays_forwards(self) ? self->play->rate : -self->play->rate);
}

void act__take_history(act_world *world, history *past) {
    const timeline_node *self = past->timeline;
    if (is_writing(&past->writer.channel)) {
        return;
    }
    past->writer.catch_up = catch_up_history;
    past->written = act__take_value(world, &past->writer.channel,
                                    self->play ? self->play : &self->list.node, NULL);
}

void act__take_histories(act_world *world, timeline_node *self) {
    for (uint32_t i = 1; i < self->history_count; i++) {
        history *past = &self->histories[i];
        act__take_history(world, past);
        if (!self->has_start_values) {
            past->checkpoints[0].ground.base = past->written;
        }
    }
    if (!self->has_start_values) {
        self->has_start_values = true;
        act__fill_histories(self);
    }
}

void act__leave_histories(act_world *world, timeline_node *self) {
    for (uint32_t i = 1; i < self->history_count; i++) {
        if (is_writing(&self->histories[i].writer.channel)) {
            act__leave_value(world, &self->histories[i].writer.channel);
        }
    }
}
