/* What each value of a timeline is at any time. The checkpoints come from passing every edge once,
 * by the rules of values/writers.c. After that, a value is the base at its last checkpoint, plus
 * whatever the changes that are still active make of it. */
#include "actions/timeline/timeline.h"

static const tween_type *type_of_change(const change *asked) {
    return type_of_channel(asked->channel);
}

/* Each round of a repeat starts from other values, so a tween is told its start every time. */
static const channel *channel_of(const change *asked) {
    tween *action = tween_of(asked->channel);
    const tween_type *type = type_of_change(asked);
    for (unsigned i = 0; i < action->node.channel_count && type->manner == MANNER_ABSOLUTE; i++) {
        action->channels[i].from = asked->step->changes[i]->from;
    }
    if (type->prepare) {
        type->prepare(action, asked->step->velocity);
    }
    return asked->channel;
}

static scalar part_at(const change *asked, double tick) {
    return act__part_at(channel_of(asked), elapsed_in(asked->step, tick));
}

static double velocity_at(const change *asked, double tick) {
    return act__velocity_at(channel_of(asked), elapsed_in(asked->step, tick), asked->step->rate);
}

/* ---- Adding checkpoints ---- */

static void stop_change(change *stopped, checkpoint *added, scalar part) {
    const tween_type *type = type_of_change(stopped);
    if (type->manner == MANNER_ABSOLUTE) {
        set_ground(&added->ground, type->value, part);
    } else if (type->manner == MANNER_RELATIVE) {
        keep_offset(&added->ground, type->value, round_scalar(type->value, part));
    }
    stopped->stop = added->edge;
    added->stopped++;
}

/* Stops all the changes before an absolute one, but shakes. */
static void take_over_changes(change *newcomer, checkpoint *added, double tick) {
    history *past = newcomer->history;
    for (; &past->changes[past->settled] != newcomer; past->settled++) {
        change *older = &past->changes[past->settled];
        if (older->stop != NOT_STOPPED || type_of_change(older)->manner == MANNER_SHAKE) {
            continue;
        }
        if (type_of_change(newcomer)->is_spring) {
            newcomer->step->velocity += velocity_at(older, tick) / newcomer->step->rate;
        }
        stop_change(older, added, part_at(older, tick));
    }
    added->ground.kept = zero_scalar();
}

static void pass_value_edge(change *passed, const edge *at, checkpoint *added) {
    const tween_type *type = type_of_change(passed);
    if (!at->ends && type->manner == MANNER_ABSOLUTE) {
        take_over_changes(passed, added, at->tick);
    } else if (at->ends && passed->stop == NOT_STOPPED) {
        scalar parts[MAX_CHANNELS] = {{0}};
        const tween *action = tween_of(channel_of(passed));
        act__parts_at_end(action, parts);
        stop_change(passed, added, parts[passed->channel - action->channels]);
    }
    if (added->started == added->stopped) {
        added->ground.base = fit_scalar(type->value, added->ground.base); /* it is read afresh */
    }
    passed->from = at->ends ? passed->from : added->ground.base;
}

static void add_checkpoint(change *passed, const edge *at, uint32_t edge_number) {
    history *past = passed->history;
    checkpoint *added = &past->checkpoints[past->checkpoint_count++];
    *added = added > past->checkpoints ? added[-1] : (checkpoint){.ground.base = past->start};
    added->edge = edge_number;
    if (passed->channel) {
        pass_value_edge(passed, at, added);
    } else {
        added->change = passed;
        passed->stop = edge_number; /* its end comes last, and so stays */
    }
    added->started += !at->ends;
}

/* These links let act__active_change leap over the changes that have stopped. */
static void link_to_longer_changes(history *past) {
    for (uint32_t i = 0; i < past->change_count; i++) {
        const change *longer = act__active_change(past, i, past->changes[i].stop + 1);
        past->changes[i].outlived_by = longer ? (uint32_t)(longer - past->changes) + 1 : 0;
    }
}

void act__fill_histories(timeline_node *self) {
    for (uint32_t i = 0; i < self->edge_count; i++) {
        const step *passed = &self->steps[self->edges[i].step];
        for (unsigned k = 0; k < MAX_CHANNELS; k++) {
            if (passed->changes[k]) {
                add_checkpoint(passed->changes[k], &self->edges[i], i);
            }
        }
    }
    for (uint32_t i = 0; i < self->history_count; i++) {
        link_to_longer_changes(&self->histories[i]);
    }
}

/* ---- Looking up ---- */

change *act__active_change(const history *past, uint32_t count, uint32_t passed) {
    while (count > 0 && past->changes[count - 1].stop < passed) {
        count = past->changes[count - 1].outlived_by;
    }
    return count > 0 ? &past->changes[count - 1] : NULL;
}

static const change *next_active(const change *active, uint32_t passed) {
    const history *past = active->history;
    return act__active_change(past, (uint32_t)(active - past->changes), passed);
}

/* The last that has been passed, by the same search as act__edges_until. */
static checkpoint last_checkpoint(const history *past, uint32_t passed) {
    uint32_t count = 0;
    for (uint32_t rest = past->checkpoint_count; rest > 0; rest /= 2) {
        count += past->checkpoints[count + rest / 2].edge < passed ? rest - rest / 2 : 0;
    }
    return count > 0 ? past->checkpoints[count - 1] : (checkpoint){.ground.base = past->start};
}

uint32_t act__count_active(const history *past, uint32_t passed) {
    checkpoint last = last_checkpoint(past, passed);
    return last.started - last.stopped;
}

static scalar value_at(const history *past, uint32_t passed, double tick) {
    value_type type = type_of_change(past->changes)->value;
    checkpoint last = last_checkpoint(past, passed);
    scalar offsets = zero_scalar();
    for (const change *active = act__active_change(past, last.started, passed); active;
         active = next_active(active, passed)) {
        if (type_of_change(active)->manner == MANNER_ABSOLUTE) {
            set_ground(&last.ground, type, part_at(active, tick));
        } else {
            offsets = add_scalars(type, offsets, round_scalar(type, part_at(active, tick)));
        }
    }
    return fit_scalar(type, add_scalars(type, last.ground.base, offsets));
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
    value_type type = type_of_channel(writer)->value;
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
    uint32_t passed = act__edges_until(self, tick, true);
    if (tick != self->playhead || self->values_lag) {
        act__write_history(past, passed, tick);
    }
    double velocity = 0;
    const change *active = act__active_change(past, last_checkpoint(past, passed).started, passed);
    for (; active && type_of_change(active)->value == VALUE_FLOAT;
         active = next_active(active, passed)) {
        velocity += type_of_change(active)->manner != MANNER_SHAKE ? velocity_at(active, tick) : 0;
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
    for (uint32_t i = 0; i < self->history_count; i++) {
        history *past = &self->histories[i];
        if (has_value(past)) {
            act__take_history(world, past);
            past->start = self->has_start_values ? past->start : past->written;
        }
    }
    if (!self->has_start_values) {
        self->has_start_values = true;
        act__fill_histories(self);
    }
}

void act__leave_histories(act_world *world, timeline_node *self) {
    for (uint32_t i = 0; i < self->history_count; i++) {
        if (is_writing(&self->histories[i].writer.channel)) {
            act__leave_value(world, &self->histories[i].writer.channel);
        }
    }
}
