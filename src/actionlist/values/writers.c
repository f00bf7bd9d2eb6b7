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
    return writer->reference.owner->in_timeline;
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

static void write_part(const act_world *world, channel *writer, scalar part) {
    const tween_type *type = type_of_channel(writer);
    const address_entry *entry = writer->reference.entry;
    if (type->manner == MANNER_ABSOLUTE) {
        change_base(entry->sum, type->value, entry->address, part);
        return;
    }
    scalar others = other_offsets(world, writer, type->value);
    writer->offset = round_scalar(type->value, part);
    change_offsets(entry->sum, type->value, entry->address,
                   add_scalars(type->value, others, writer->offset));
}

static void write_parts(const act_world *world, tween *action, const scalar *parts) {
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        if (is_writing(&action->channels[i])) {
            write_part(world, &action->channels[i], parts[i]);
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

bool act__resume_values(act_world *world, node *action) {
    bool is_sampled = action->running && action->clock == 0 && writes_anything((tween *)action);
    return !is_sampled || act__track(world, (tween *)action);
}

/* ---- Leaving ---- */

void act__abandon_value(act_world *world, channel *writer) {
    address_entry *entry = writer->reference.entry;
    act__untrack_channel(world, writer);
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
    act__abandon_value(world, writer);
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

/* Brings one writer's part up to this instant. Returns its velocity, if that is wanted. */
static double catch_up(act_world *world, channel *writer, bool wants_velocity) {
    if (is_timeline_writer(writer)) {
        return ((timeline_writer *)writer)->catch_up(world, (timeline_writer *)writer);
    }
    const node *owner = writer->reference.owner;
    double elapsed = elapsed_now(world, owner);
    act__untrack_channel(world, writer);
    if (lags(world, owner)) {
        write_part(world, writer, act__part_at(writer, elapsed));
    }
    return wants_velocity ? act__velocity_at(writer, elapsed, owner->rate) : 0;
}

/* Dismisses a value's writers, and its shakes too if asked. The count lets us stop before we have
 * passed over all the old shakes again. */
static void dismiss_writers(act_world *world, const address_entry *entry, const node *winner,
                            bool shakes_too, double *velocity) {
    uint32_t left = entry->sum ? entry->sum->writers - (shakes_too ? 0 : entry->sum->shakes) : 1;
    for (channel *older = first_writer(entry), *next; older && left > 0; older = next) {
        next = next_writer(older);
        if (manner_of(older) == MANNER_SHAKE && !shakes_too) {
            continue;
        }
        if (older->reference.owner != winner) { /* it may have been given one pointer twice */
            double its_velocity = catch_up(world, older, velocity != NULL);
            if (velocity) {
                *velocity += its_velocity;
            }
        }
        act__leave_value(world, older);
        older->taken_by = winner->slot;
        left--;
    }
}

/* As happens in a union, or when memory is reused without act_forget. */
static void dismiss_other_types(act_world *world, const channel *newcomer, const node *winner) {
    const channel *older = first_writer(newcomer->reference.entry);
    if (older && type_of_channel(older)->value != type_of_channel(newcomer)->value) {
        dismiss_writers(world, newcomer->reference.entry, winner, true, NULL);
    }
}

scalar act__take_value(act_world *world, channel *writer, const node *winner, double *velocity) {
    const address_entry *entry = writer->reference.entry;
    value_type type = type_of_channel(writer)->value;
    dismiss_other_types(world, writer, winner);
    dismiss_writers(world, entry, winner, false, velocity);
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
    dismiss_other_types(world, rider, rider->reference.owner);
    channel *newest = first_writer(entry);
    if (!entry->sum) {
        entry->sum = act__pool_take(&world->records, sizeof(sum));
        if (!entry->sum) {
            return false;
        }
        entry->sum->ground.base = load_scalar(type_of_channel(rider)->value, entry->address);
        entry->sum->writers = newest ? 1 : 0;
    }
    if (newest && newest->reference.track != 0 && !act__share_track(world, newest)) {
        return false;
    }
    entry->sum->writers++;
    entry->sum->shakes += manner_of(rider) == MANNER_SHAKE;
    rider->offset = zero_scalar();
    act__set_role(&rider->reference, ROLE_WRITER);
    return true;
}

/* Whatever starts next must find its first value there, even with no frame between them. */
static bool may_jump_at_once(const tween *action) {
    const tween_type *type = type_of_tween(&action->node);
    double from = action->channels[0].from.real;
    return type->ends_on_shape || own_curve_of(&action->node) ||
           (type->clamped && !(from >= 0 && from <= 1));
}

bool act__take_values(act_world *world, node *action) {
    tween *self = (tween *)action;
    const tween_type *type = type_of_tween(action);
    double velocity = 0;
    for (unsigned i = 0; i < action->channel_count; i++) {
        channel *writer = &self->channels[i];
        if (type->manner == MANNER_ABSOLUTE) {
            writer->from =
                act__take_value(world, writer, action, type->is_spring ? &velocity : NULL);
        } else if (touches_value(writer) && !start_riding(world, writer)) {
            return false;
        }
    }
    if (type->prepare) {
        type->prepare(self, action->rate > 0 ? velocity / action->rate : 0);
    }
    if (may_jump_at_once(self)) {
        write_tween_now(world, self);
    }
    return true;
}
