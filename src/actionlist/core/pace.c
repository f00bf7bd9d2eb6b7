/* Who runs, how fast, and when their next moment is. Pause, blocking and speed all come down to
 * pace_of(). */
#include "core/core.h"

#define NEVER (-1)

typedef struct pace {
    bool running;
    double rate;
    uint8_t clock;
} pace;

static const pace standing_still = {.running = false};

/* What an action's surroundings allow it. */
static pace pace_inside_parent(const act_world *world, const node *action) {
    const node *parent = parent_of(action);
    if (!parent) {
        return (pace){.running = action == &world->root->node, .rate = 1};
    }
    return (pace){parent->running && parent->started, parent->rate, parent->clock};
}

static pace pace_of(const act_world *world, const node *action) {
    if (!is_unfinished(action) || action->sealed) {
        return standing_still;
    }
    pace around = pace_inside_parent(world, action);
    /* A clock of its own overrides everything but a newer clock of a list around it. */
    for (unsigned own = world->clock_count - 1; own > around.clock; own--) {
        if (world->clocks[own]->subject == action) {
            return (pace){.running = true, .rate = 1, .clock = (uint8_t)own};
        }
    }
    const node *leader = action->type->leader ? action->type->leader(action) : NULL;
    if (!around.running || action->held || action->paused || (leader && leader->paused)) {
        return standing_still;
    }
    around.rate = leader ? rate_inside(around.rate, leader) : around.rate;
    return (pace){true, rate_inside(around.rate, action), around.clock};
}

/* Adds up the time that an action has run at its old pace, and goes on from there at the new. */
static void change_pace(act_world *world, node *action, pace next) {
    act__unschedule(world, action);
    action->elapsed = action->started ? elapsed_now(world, action) : 0;
    action->running = next.running;
    action->rate = next.rate;
    action->clock = next.clock;
    action->since = world->clocks[next.clock]->schedule.now;
}

/* Tells the action's kind, the pollers, the schedule and the children about its pace. */
void act__pass_on_pace(act_world *world, node *action) {
    if (!action->started) {
        act__reschedule(world, action);
        return;
    }
    const node_type *type = action->type;
    if (type->resume) {
        type->resume(world, action);
    }
    if (type->poll && !act__set_polling(world, action, action->running && action->clock == 0)) {
        action->out_of_memory = true;
    }
    act__reschedule(world, action);
    for (node *child = first_child_of(action); child; child = child->next) {
        act__refresh(world, child);
    }
}

/* Works out an action's pace afresh. A change spreads to all that is inside it. */
void act__refresh(act_world *world, node *action) {
    if (action->type->follower && action->type->follower(action)) {
        act__refresh(world, action->type->follower(action));
    }
    pace next = pace_of(world, action);
    if (next.running == action->running && next.rate == action->rate &&
        next.clock == action->clock) {
        return;
    }
    if (action->started && action->type->suspend) {
        action->type->suspend(world, action);
    }
    change_pace(world, action, next);
    act__pass_on_pace(world, action);
}

/* For an action that has just ended. Its children are left alone: they are about to end too. */
void act__stop_running(act_world *world, node *action) {
    change_pace(world, action, standing_still);
    if (action->poll_number != 0) {
        act__set_polling(world, action, false);
    }
    for (unsigned own = 1; own < world->clock_count; own++) {
        if (world->clocks[own]->subject == action) {
            world->clocks[own]->subject = NULL;
        }
    }
}

/* ---- The next moment ---- */

/* The tick of an action's next moment: its start, its list's completion or the end of its time. */
static int64_t next_moment_of(const node *action, int64_t now) {
    if (!action->started || action->due || action->out_of_memory) {
        return now;
    }
    const node_type *type = action->type;
    if (type->has_children && !type->next_moment) {
        const list *group = (const list *)action;
        return group->auto_complete && group->unfinished == 0 ? now : NEVER;
    }
    double remaining =
        (type->next_moment ? type->next_moment(action) : action->duration) - action->elapsed;
    if (remaining <= 0) {
        return now;
    }
    if (remaining >= action->rate * (double)(LAST_TICK - action->since)) {
        return NEVER;
    }
    return action->since + nearest_tick(remaining / action->rate);
}

void act__reschedule(act_world *world, node *action) {
    if (!action->running) {
        return;
    }
    act__unschedule(world, action);
    world_clock *clock = world->clocks[action->clock];
    int64_t tick = next_moment_of(action, clock->schedule.now);
    if (tick != NEVER) {
        act__schedule_add(&clock->schedule, action, tick);
    }
    if (clock->notice) {
        clock->notice(clock->driver, action);
    }
}

void act__unschedule(act_world *world, node *action) {
    if (action->queued == QUEUED_NOWHERE) {
        return;
    }
    world_clock *clock = world->clocks[action->clock];
    act__schedule_remove(&clock->schedule, action);
    action->queued = QUEUED_NOWHERE;
    if (clock->notice) {
        clock->notice(clock->driver, action);
    }
}

void act__cancel_for_memory(act_world *world, node *action) {
    action->out_of_memory = true;
    act__reschedule(world, action);
}

void act__make_due(act_world *world, node *action) {
    action->due = true;
    act__reschedule(world, action);
}
