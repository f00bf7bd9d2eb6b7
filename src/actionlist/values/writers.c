/* Who writes a value, and how their parts add up.
 *
 * A value has at most one absolute writer, which sets its base, and any number of riders, which add
 * their offsets. */
#include "values/tween.h"

#define FEW_WRITERS 8

/* Newest first. */
static channel *first_writer(const address_entry *entry) {
    return (channel *)find_active(entry->first, ROLE_WRITER);
}

static channel *next_writer(const channel *writer) {
    return (channel *)find_active(next_in_ring(&writer->reference), ROLE_WRITER);
}

static bool is_timeline_writer(const channel *writer) {
    return writer->reference.owner->sealed;
}

static tween_manner manner_of(const channel *writer) {
    return is_timeline_writer(writer) ? MANNER_ABSOLUTE : type_of_channel(writer)->manner;
}

/* ---- Writing ---- */

/* A running total gathers rounding errors, but to add up a crowd each time is quadratic. */
static scalar other_offsets(const act_world *world, const channel *rider, value_type type) {
    const address_entry *entry = rider->reference.entry;
    if (entry->sum->writers > FEW_WRITERS) {
        return subtract_scalars(type, entry->sum->offsets, rider->offset);
    }
    scalar offsets = zero_scalar();
    const channel *other = entry->sum->writers > 1 ? first_writer(entry) : NULL;
    for (; other; other = next_writer(other)) {
        if (other != rider && manner_of(other) != MANNER_ABSOLUTE) {
            offsets = add_scalars(type, offsets, act__offset_of(world, other));
        }
    }
    return offsets;
}

static void write_parts(const act_world *world, tween *action, const scalar *parts) {
    const tween_type *type = type_of_tween(&action->node);
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        channel *writer = &action->channels[i];
        const address_entry *entry = writer->reference.entry;
        if (is_writing(writer) && type->manner == MANNER_ABSOLUTE) {
            change_base(entry->sum, type->value, entry->address, parts[i]);
        } else if (is_writing(writer)) {
            scalar others = other_offsets(world, writer, type->value);
            writer->offset = round_scalar(type->value, parts[i]);
            change_offsets(entry->sum, type->value, entry->address,
                           add_scalars(type->value, others, writer->offset));
        }
    }
}

FLATTEN void act__write_tween(const act_world *world, tween *action, double progress) {
    scalar parts[MAX_CHANNELS] = {{0}};
    act__parts_at(action, progress, parts);
    write_parts(world, action, parts);
}

/* ---- Running and standing still ---- */

/* Values are written once a frame, so in mid-frame they lag. Between frames they do not, and the
 * program may have written them since. */
static bool lags(const act_world *world, const node *action) {
    return action->running &&
           (action->clock != 0 || world->main.schedule.now != world->sampler.sampled_at);
}

static bool writes_anything(const tween *action) {
    bool any = false;
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        any = any || is_writing(&action->channels[i]);
    }
    return any;
}

void act__suspend_values(act_world *world, node *action) {
    act__untrack(world, (tween *)action);
    if (lags(world, action) && writes_anything((tween *)action)) {
        write_tween_now(world, (tween *)action);
    }
}

void act__resume_values(act_world *world, node *action) {
    if (action->running && action->clock == 0 && !act__track(world, (tween *)action)) {
        act__cancel_for_memory(world, action);
    }
}

/* ---- Leaving ---- */

static void stop_writing(act_world *world, channel *writer) {
    address_entry *entry = writer->reference.entry;
    act__set_role(&writer->reference, ROLE_DEPENDENT);
    writer->taken_by = (pool_slot){0};
    if (!entry->sum) {
        return;
    }
    entry->sum->shakes -= manner_of(writer) == MANNER_SHAKE;
    if (--entry->sum->writers == 0) {
        act__pool_give_back(&world->records, entry->sum);
        entry->sum = NULL;
    }
}

void act__abandon_value(act_world *world, channel *writer) {
    act__untrack(world, tween_of(writer));
    stop_writing(world, writer);
    act__resume_values(world, writer->reference.owner);
}

/* A relative writer leaves its offset behind, in the base. A shake takes its offset away. */
void act__leave_value(act_world *world, channel *writer) {
    const address_entry *entry = writer->reference.entry;
    value_type type = type_of_channel(writer)->value;
    tween_manner manner = manner_of(writer);
    sum *parts = entry->sum;
    bool others_go_on = parts && parts->writers > 1 && !world->destroying;
    if (parts && (manner == MANNER_SHAKE || (manner == MANNER_RELATIVE && others_go_on))) {
        notice_programs_write(parts, type, entry->address);
        if (manner == MANNER_RELATIVE) {
            keep_offset(&parts->ground, type, writer->offset);
        }
        parts->offsets = other_offsets(world, writer, type);
        store_scalar(type, entry->address, total_of(parts, type));
    }
    stop_writing(world, writer);
}

void act__leave_values(act_world *world, node *action, bool completed) {
    tween *self = (tween *)action;
    if (!writes_anything(self)) {
        return;
    }
    if (completed) {
        scalar parts[MAX_CHANNELS] = {{0}};
        act__untrack(world, self);
        act__parts_at_end(self, parts);
        write_parts(world, self, parts);
    } else {
        act__suspend_values(world, action);
    }
    for (unsigned i = 0; i < action->channel_count; i++) {
        if (is_writing(&self->channels[i])) {
            act__leave_value(world, &self->channels[i]);
        }
    }
}

/* ---- Taking over ---- */

/* Brings a writer up to this instant, and makes it stop. Returns its velocity, if that is wanted.
 */
static double dismiss(act_world *world, channel *older, const node *winner, bool wants_velocity) {
    node *owner = older->reference.owner;
    bool is_rival = owner != winner; /* it may have been given one pointer twice */
    double velocity = 0;
    if (is_timeline_writer(older)) {
        velocity = ((timeline_writer *)older)->catch_up(world, (timeline_writer *)older);
    } else if (is_rival) {
        act__suspend_values(world, owner);
        velocity =
            wants_velocity ? act__velocity_at(older, elapsed_now(world, owner), owner->rate) : 0;
    }
    act__leave_value(world, older);
    older->taken_by = winner->slot;
    if (is_rival) {
        act__resume_values(world, owner);
    }
    return velocity;
}

/* A newcomer dismisses all writers of another type, as happens in a union, or when memory is reused
 * without act_forget. If it is absolute, it dismisses those of its own type too, but for shakes.
 * The count lets us stop before we have passed over all the old shakes again. */
static void make_way_for(act_world *world, const channel *newcomer, const node *winner,
                         double *velocity) {
    const sum *parts = newcomer->reference.entry->sum;
    channel *older = first_writer(newcomer->reference.entry);
    bool is_alien = older && type_of_channel(older)->value != type_of_channel(newcomer)->value;
    if (!older || (!is_alien && manner_of(newcomer) != MANNER_ABSOLUTE)) {
        return;
    }
    uint32_t left = parts ? parts->writers - (is_alien ? 0 : parts->shakes) : 1;
    for (channel *next; older && left > 0; older = next) {
        next = next_writer(older);
        if (is_alien || manner_of(older) != MANNER_SHAKE) {
            double its_velocity = dismiss(world, older, winner, velocity != NULL);
            if (velocity && !is_alien) {
                *velocity += its_velocity;
            }
            left--;
        }
    }
}

scalar act__take_value(act_world *world, channel *writer, const node *winner, double *velocity) {
    const address_entry *entry = writer->reference.entry;
    value_type type = type_of_channel(writer)->value;
    make_way_for(world, writer, winner, velocity);
    act__set_role(&writer->reference, ROLE_WRITER);
    if (!entry->sum) {
        return load_scalar(type, entry->address);
    }
    notice_programs_write(entry->sum, type, entry->address);
    entry->sum->ground.kept = zero_scalar();
    entry->sum->writers++;
    return entry->sum->ground.base;
}

/* ---- Riding ---- */

static bool start_riding(act_world *world, channel *rider) {
    address_entry *entry = rider->reference.entry;
    make_way_for(world, rider, rider->reference.owner, NULL);
    channel *newest = first_writer(entry);
    if (!entry->sum) {
        entry->sum = act__pool_take(&world->records, sizeof(sum));
        if (!entry->sum) {
            return false;
        }
        entry->sum->ground.base = load_scalar(type_of_channel(rider)->value, entry->address);
        entry->sum->writers = newest ? 1 : 0;
    }
    entry->sum->writers++;
    entry->sum->shakes += manner_of(rider) == MANNER_SHAKE;
    rider->offset = zero_scalar();
    act__set_role(&rider->reference, ROLE_WRITER);
    if (entry->sum->writers == 2 && newest->reference.track != 0) {
        act__untrack(world, tween_of(newest)); /* it was tracked as if it were alone */
        act__resume_values(world, newest->reference.owner);
    }
    return true;
}

/* Whatever starts next must find its first value there, even with no frame between them. */
static bool may_jump_at_once(const tween *action) {
    const tween_type *type = type_of_tween(&action->node);
    double from = action->channels[0].from.real;
    return type->ends_on_shape || own_curve_of(&action->node) ||
           (type->clamped && !(from >= 0 && from <= 1));
}

void act__take_values(act_world *world, node *action) {
    tween *self = (tween *)action;
    const tween_type *type = type_of_tween(action);
    double velocity = 0;
    for (unsigned i = 0; i < action->channel_count; i++) {
        channel *writer = &self->channels[i];
        if (type->manner == MANNER_ABSOLUTE) {
            writer->from =
                act__take_value(world, writer, action, type->is_spring ? &velocity : NULL);
        } else if (touches_value(writer) && !start_riding(world, writer)) {
            act__cancel_for_memory(world, action);
            return;
        }
    }
    if (type->prepare) {
        type->prepare(self, action->rate > 0 ? velocity / action->rate : 0);
    }
    if (may_jump_at_once(self)) {
        write_tween_now(world, self);
    }
}
