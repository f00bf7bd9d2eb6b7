/* Who writes a float. It has either one absolute writer, or any number of relative ones whose
 * offsets add up. A tween that starts joins them if it can, and otherwise takes the float over.
 *
 * Throughout, `of` is the channel of one tween to one float, and `where` is that float's place. */
#include "internal.h"

#define VELOCITY_STEP 1e-4 /* of a tween's duration */

static bool is_writing(const channel *of) {
    return of->reference.role == ROLE_WRITER;
}

static bool is_relative(const channel *of) {
    return type_of_tween(of->reference.owner)->relative;
}

/* Writers come first among the references to a place, so these two need no search. */
static channel *first_writer(const place *where) {
    return where->first->role == ROLE_WRITER ? (channel *)where->first : NULL;
}

static bool has_many_writers(const place *where) {
    return where->first->next != where->first && where->first->next->role == ROLE_WRITER;
}

static void set_offset(channel *of, float offset) {
    of->reference.place->offsets += (double)offset - of->offset;
    of->offset = offset;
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

static float value_now(const act_world *world, const channel *of) {
    return (float)act__channel_at(of, elapsed_now(world, of->reference.owner));
}

void act__write_float(act_world *world, channel *of) {
    place *where = of->reference.place;
    if (is_relative(of)) {
        set_offset(of, value_now(world, of));
        write_sum(where, present_base(where));
    } else {
        *(float *)where->address = value_now(world, of);
    }
}

static void start_sampling(act_world *world, channel *of) {
    node *owner = of->reference.owner;
    if (is_writing(of) && owner->running && owner->timeline == 0 && of->reference.track == 0 &&
        !act__track(&world->sampler, of, has_many_writers(of->reference.place))) {
        act__starve(world, owner);
    }
}

static void stop_sampling(act_world *world, channel *of) {
    if (of->reference.track != 0) {
        act__untrack(&world->sampler, of);
    }
}

/* Stops sampling a float, and leaves it at its value for this very instant. Between frames that is
 * what it holds already, so nothing is written. */
static void settle(act_world *world, channel *of) {
    const node *owner = of->reference.owner;
    stop_sampling(world, of);
    if (!is_writing(of) || !owner->running) {
        return;
    }
    if (owner->timeline != 0 || world->main.events.now != world->sampler.sampled_at) {
        act__write_float(world, of);
    } else if (is_relative(of)) {
        set_offset(of, value_now(world, of));
    }
}

/* A relative writer leaves its offset behind, in the base. */
static void stop_writing(channel *of) {
    place *where = of->reference.place;
    bool was_alone = !has_many_writers(where);
    act__set_writing(&of->reference, false);
    if (is_relative(of)) {
        where->base += of->offset;
        where->offsets = was_alone ? 0 : where->offsets - of->offset;
    }
}

/* How fast a writer is changing its float, per tick of the clock. */
static double velocity_of(const act_world *world, const channel *of) {
    const node *owner = of->reference.owner;
    if (owner->duration == 0 || act__moves_in_steps(owner)) {
        return 0;
    }
    double now = fmin(elapsed_now(world, owner), owner->duration);
    double before = fmax(now - owner->duration * VELOCITY_STEP, 0);
    double after = fmin(now + owner->duration * VELOCITY_STEP, owner->duration);
    double change = act__channel_at(of, after) - act__channel_at(of, before);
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

static void start_relative(act_world *world, channel *of) {
    place *where = of->reference.place;
    channel *older = first_writer(where);
    of->offset = 0;
    if (older && is_relative(older)) {
        /* The older one may have been sampled as the float's only writer. */
        settle(world, older);
        act__set_writing(&of->reference, true);
        start_sampling(world, older);
        return;
    }
    take_over(world, where, false);
    where->base = *(float *)where->address;
    where->written = where->base;
    where->offsets = 0;
    act__set_writing(&of->reference, true);
}

void act__take_floats(act_world *world, node *action) {
    const tween_type *type = type_of_tween(action);
    double velocity = 0;
    for (unsigned i = 0; i < action->float_count; i++) {
        channel *of = &((tween *)action)->channels[i];
        if (!type->relative) {
            velocity = take_over(world, of->reference.place, type->prepare != NULL);
            of->from = *(float *)address_of(&of->reference);
            act__set_writing(&of->reference, true);
        } else if (of->delta != 0) {
            start_relative(world, of);
        }
    }
    if (type->prepare) {
        type->prepare((tween *)action, action->rate > 0 ? velocity / action->rate : 0);
    }
}

/* Puts a float exactly on its end value, and stops writing it. */
static void land_float(act_world *world, channel *of) {
    const node *owner = of->reference.owner;
    const tween_type *type = type_of_tween(owner);
    place *where = of->reference.place;
    bool returns = owner->yoyo || type->returns;
    stop_sampling(world, of);
    if (type->relative) {
        where->base = present_base(where);
        set_offset(of, returns ? 0 : of->delta);
        stop_writing(of);
        write_sum(where, where->base);
    } else {
        float end = returns ? of->from : of->to;
        *(float *)where->address = type->clamped ? clamp_to_unit(end) : end;
        stop_writing(of);
    }
}

void act__leave_floats(act_world *world, node *action, bool completed) {
    for (unsigned i = 0; i < action->float_count; i++) {
        channel *of = &((tween *)action)->channels[i];
        if (!is_writing(of)) {
            continue;
        }
        if (completed) {
            land_float(world, of);
        } else {
            settle(world, of);
            stop_writing(of);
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
