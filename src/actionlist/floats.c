/* Who writes a float. It has either one absolute writer, or any number of relative ones whose
 * offsets add up. A tween that starts joins them if it can, and otherwise takes the float over.
 *
 * Throughout, a `writer` is one tween's channel to one float, and `where` is that float's place. */
#include "internal.h"

#define VELOCITY_STEP 1e-4 /* of a tween's duration */

static bool is_writing(const channel *writer) {
    return writer->reference.role == ROLE_WRITER;
}

static bool is_relative(const channel *writer) {
    return type_of_tween(writer->reference.owner)->relative;
}

/* Writers come first among the references to a place, so these two need no search. */
static channel *first_writer(const place *where) {
    return where->first->role == ROLE_WRITER ? (channel *)where->first : NULL;
}

static bool has_many_writers(const place *where) {
    return where->first->next != where->first && where->first->next->role == ROLE_WRITER;
}

static void set_offset(channel *writer, float offset) {
    writer->reference.place->offsets += (double)offset - writer->offset;
    writer->offset = offset;
}

static void write_sum(place *where, float base) {
    float *value = where->address;
    where->base = base;
    where->written = (float)(base + where->offsets);
    *value = where->written;
}

/* The base, as moved by anything the program has written since we last did. */
static float present_base(const place *where) {
    return moved_base(where->base, where->written, *(float *)where->address);
}

static float value_now(const act_world *world, const channel *writer) {
    return (float)act__channel_at(writer, elapsed_now(world, writer->reference.owner));
}

void act__write_float(act_world *world, channel *writer) {
    place *where = writer->reference.place;
    if (is_relative(writer)) {
        set_offset(writer, value_now(world, writer));
        write_sum(where, present_base(where));
    } else {
        *(float *)where->address = value_now(world, writer);
    }
}

static void start_sampling(act_world *world, channel *writer) {
    node *owner = writer->reference.owner;
    if (is_writing(writer) && owner->running && owner->timeline == 0 &&
        writer->reference.track == 0 &&
        !act__track(&world->sampler, writer, has_many_writers(writer->reference.place))) {
        act__starve(world, owner);
    }
}

static void stop_sampling(act_world *world, channel *writer) {
    if (writer->reference.track != 0) {
        act__untrack(&world->sampler, writer);
    }
}

/* Stops sampling a float, and leaves it at its value for this very instant. Between frames that is
 * what it holds already, so nothing is written. */
static void settle(act_world *world, channel *writer) {
    const node *owner = writer->reference.owner;
    stop_sampling(world, writer);
    if (!is_writing(writer) || !owner->running) {
        return;
    }
    if (owner->timeline != 0 || world->main.events.now != world->sampler.sampled_at) {
        act__write_float(world, writer);
    } else if (is_relative(writer)) {
        set_offset(writer, value_now(world, writer));
    }
}

/* A relative writer leaves its offset behind, in the base. */
static void stop_writing(channel *writer) {
    place *where = writer->reference.place;
    bool was_alone = !has_many_writers(where);
    act__set_writing(&writer->reference, false);
    if (is_relative(writer)) {
        where->base += writer->offset;
        where->offsets = was_alone ? 0 : where->offsets - writer->offset;
    }
}

/* How fast a writer is changing its float, per tick of the clock. */
static double velocity_of(const act_world *world, const channel *writer) {
    const node *owner = writer->reference.owner;
    if (owner->duration == 0 || act__moves_in_steps(owner)) {
        return 0;
    }
    double now = fmin(elapsed_now(world, owner), owner->duration);
    double before = fmax(now - owner->duration * VELOCITY_STEP, 0);
    double after = fmin(now + owner->duration * VELOCITY_STEP, owner->duration);
    double change = act__channel_at(writer, after) - act__channel_at(writer, before);
    return change / (after - before) * owner->rate;
}

/* Dismisses every writer of a float. Returns how fast they were moving it, if that is wanted. */
static double take_over(act_world *world, place *where, bool wants_velocity) {
    double velocity = 0;
    for (channel *older = first_writer(where); older; older = first_writer(where)) {
        if (wants_velocity) {
            velocity += velocity_of(world, older);
        }
        settle(world, older);
        stop_writing(older);
    }
    return velocity;
}

static void start_relative(act_world *world, channel *writer) {
    place *where = writer->reference.place;
    channel *older = first_writer(where);
    writer->offset = 0;
    if (older && is_relative(older)) {
        /* The older one may have been sampled as the float's only writer. */
        settle(world, older);
        act__set_writing(&writer->reference, true);
        start_sampling(world, older);
        return;
    }
    take_over(world, where, false);
    where->base = *(float *)where->address;
    where->written = where->base;
    where->offsets = 0;
    act__set_writing(&writer->reference, true);
}

void act__take_floats(act_world *world, node *action) {
    const tween_type *type = type_of_tween(action);
    double velocity = 0;
    for (unsigned i = 0; i < action->float_count; i++) {
        channel *writer = &((tween *)action)->channels[i];
        if (!type->relative) {
            velocity = take_over(world, writer->reference.place, type->prepare != NULL);
            writer->from = *(float *)address_of(&writer->reference);
            act__set_writing(&writer->reference, true);
        } else if (writer->delta != 0) {
            start_relative(world, writer);
        }
    }
    if (type->prepare) {
        type->prepare((tween *)action, action->rate > 0 ? velocity / action->rate : 0);
    }
}

/* Puts a float exactly on its end value, and stops writing it. */
static void land_float(act_world *world, channel *writer) {
    const node *owner = writer->reference.owner;
    const tween_type *type = type_of_tween(owner);
    place *where = writer->reference.place;
    bool returns = owner->yoyo || type->returns;
    stop_sampling(world, writer);
    if (type->relative) {
        where->base = present_base(where);
        set_offset(writer, returns ? 0 : writer->delta);
        stop_writing(writer);
        write_sum(where, where->base);
    } else {
        float end = returns ? writer->from : writer->to;
        *(float *)where->address = type->clamped ? clamp_to_unit(end) : end;
        stop_writing(writer);
    }
}

void act__leave_floats(act_world *world, node *action, bool completed) {
    for (unsigned i = 0; i < action->float_count; i++) {
        channel *writer = &((tween *)action)->channels[i];
        if (!is_writing(writer)) {
            continue;
        }
        if (completed) {
            land_float(world, writer);
        } else {
            settle(world, writer);
            stop_writing(writer);
        }
    }
}

void act__suspend_floats(act_world *world, node *action) {
    for (unsigned i = 0; i < action->float_count; i++) {
        settle(world, &((tween *)action)->channels[i]);
    }
}

void act__resume_floats(act_world *world, node *action) {
    for (unsigned i = 0; i < action->float_count; i++) {
        start_sampling(world, &((tween *)action)->channels[i]);
    }
}
