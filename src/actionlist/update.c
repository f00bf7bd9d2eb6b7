/* The frame: moments in time order, then tweens, then polls. */
#include "actions/actions.h"
#include "actions/timeline/timeline.h"

#define PREFETCH_AHEAD 8
#define POLLER_BYTES 224 /* a custom action, and the start of its state */

/* No callback is running, so nothing can still be looking at what has gone. */
static void reuse_memory(act_world *world) {
    if (world->objects.destroyed) {
        act__release_objects(world);
    }
    if (world->finished) {
        act__recycle_finished(world);
    }
}

static bool is_anything_due(const world_clock *clock) {
    return clock->schedule.due_now.first || clock->next_event;
}

/* Runs all that is due at this instant. An event is delivered only when nothing else is, so all
 * that one sets off comes before the next. Returns false after a runaway. */
static bool run_due_moments(act_world *world) {
    world_clock *clock = &world->main;
    reuse_memory(world);
    while (is_anything_due(clock)) {
        if (!act__check_runaway(world, clock, "act_update")) {
            return false;
        }
        if (clock->schedule.due_now.first) {
            act__run_moment(world, clock);
        } else {
            act__deliver_event(world, clock);
        }
        reuse_memory(world);
    }
    return true;
}

/* Moves the clock from moment to moment. Returns false after a runaway. */
static bool run_moments_until(act_world *world, int64_t last_tick) {
    schedule *moments = &world->main.schedule;
    bool more_are_due = true;
    while (more_are_due) {
        act__begin_instant(world, &world->main);
        if (!run_due_moments(world)) {
            return false;
        }
        if (moments->now < last_tick) {
            act__drop_remains(world); /* the results of this instant */
        }
        more_are_due = act__schedule_advance(moments, last_tick);
        act__prefetch_upcoming(world);
    }
    return true;
}

/* An action that starts or resumes meanwhile joins at the end, where this walk does not reach. */
static void poll_all(act_world *world) {
    act__sort_pollers(&world->pollers);
    size_t count = world->pollers.count;
    for (size_t i = 0; i < count; i++) {
        if (i + PREFETCH_AHEAD < count) {
            prefetch(world->pollers.actions[i + PREFETCH_AHEAD], POLLER_BYTES);
        }
        node *action = world->pollers.actions[i];
        if (!action) {
            continue; /* an earlier hook stopped it */
        }
        action->type->poll(world, action);
        if (is_anything_due(&world->main) && !run_due_moments(world)) {
            return;
        }
    }
    reuse_memory(world);
}

/* Rounds dt to whole ticks, and carries what is left over to the next update. */
static int64_t take_whole_ticks(act_world *world, double dt) {
    double exact = dt * TICKS_PER_SECOND + world->tick_excess;
    int64_t ticks = nearest_tick(exact);
    world->tick_excess = exact - (double)ticks;
    return ticks;
}

static bool can_update(act_world *world, const char *function, double dt) {
    return check(world, function, world != NULL, "world is NULL") &&
           check(world, function, world->calls == 0, "called from a callback") &&
           act__check_seconds(world, function, dt) &&
           check(world, function,
                 dt * TICKS_PER_SECOND < (double)(LAST_TICK - world->main.schedule.now),
                 "the clock cannot count that far");
}

/* Read this first: it is the three steps that the header describes. */
void act_update(act_world *world, double dt) {
    if (!can_update(world, __func__, dt)) {
        return;
    }
    enter(world);
    act__age_remains(world);
    act__wake_repeats(world);

    int64_t last_tick = world->main.schedule.now + take_whole_ticks(world, dt);
    bool ran_away = !run_moments_until(world, last_tick);
    act__write_values(world);
    act__write_timelines(world);
    if (!ran_away) {
        poll_all(world);
    }
    leave(world);
}
