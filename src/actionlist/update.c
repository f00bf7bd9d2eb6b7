/* The frame: events in time order, then tweens, then polls. */
#include "internal.h"

#define RUNAWAY_STARTS 1000000

/* An instant may start each action that is alive now, and RUNAWAY_STARTS more. */
void act__begin_instant(act_world *world, timeline *time) {
    time->runaway_at = world->starts + (world->count - 1) + RUNAWAY_STARTS;
}

bool act__check_runaway(act_world *world, const timeline *time, const char *function) {
    return check(world, function, world->starts < time->runaway_at,
                 "runaway: actions keep starting and no time passes");
}

void act__run_event(act_world *world, timeline *time) {
    node *action = time->events.due_now.first;
    act__unbook(world, action);

    if (action->starved) {
        act__cancel(world, action);
        act__mistake(world, "act_update", OUT_OF_MEMORY);
    } else if (!action->started) {
        act__start(world, action);
    } else if (is_kind(action, ACT_KIND_REPEAT)) {
        act__end_round(world, (repeat *)action);
    } else {
        act__end(world, action, true); /* its time is up, or it is a list that is done */
    }
}

bool act__run_due_events(act_world *world) {
    while (world->main.events.due_now.first) {
        if (!act__check_runaway(world, &world->main, "act_update")) {
            return false;
        }
        act__run_event(world, &world->main);
        act__recycle_finished(world);
    }
    return true;
}

/* Moves the clock from event to event. Returns false after a runaway. */
static bool run_events_until(act_world *world, int64_t last_tick) {
    bool more_are_due = true;
    while (more_are_due) {
        act__begin_instant(world, &world->main);
        if (!act__run_due_events(world)) {
            return false;
        }
        more_are_due = act__schedule_advance(&world->main.events, last_tick);
        act__prefetch_upcoming(world);
    }
    return true;
}

static void wake_resting_repeats(act_world *world) {
    while (world->next_update.first) {
        act__book_next_event(world, world->next_update.first);
    }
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
                 dt * TICKS_PER_SECOND < (double)(LAST_TICK - world->main.events.now),
                 "the clock cannot count that far");
}

/* Read this first: it is the three steps that the header describes. */
void act_update(act_world *world, double dt) {
    if (!can_update(world, __func__, dt)) {
        return;
    }
    enter(world);
    world->updates++;
    wake_resting_repeats(world);

    int64_t last_tick = world->main.events.now + take_whole_ticks(world, dt);
    bool ran_away = !run_events_until(world, last_tick);
    act__sample(world);
    if (!ran_away) {
        act__poll_all(world);
    }
    leave(world);
}
