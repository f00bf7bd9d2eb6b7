/* Who runs, how fast, and when their next event is. Pause, blocking, speed and skip all come down
 * to pace_of(). Nothing in this file calls the program. */
#include "internal.h"

#define FASTEST_RATE 1e30 /* nested speeds must not multiply up to infinity */
#define NEVER (-1)

typedef struct pace {
    bool running;
    double rate;
    uint8_t timeline;
} pace;

static const pace standing_still = {.running = false};

static uint8_t timeline_skipping(const act_world *world, const node *action) {
    unsigned number = world->timeline_count - 1;
    while (world->timelines[number]->skipped != action) {
        number--;
    }
    return (uint8_t)number;
}

/* What an action's surroundings allow it. */
static pace pace_inside_parent(const act_world *world, const node *action) {
    const node *parent = parent_of(action);
    if (!parent) {
        return (pace){.running = action == &world->root->node, .rate = 1};
    }
    return (pace){parent->running && parent->started, parent->rate, parent->timeline};
}

static pace pace_of(const act_world *world, const node *action) {
    if (!is_unfinished(action)) {
        return standing_still;
    }
    pace around = pace_inside_parent(world, action);
    if (action->skipping) {
        /* A skip overrides everything but a later skip of a list around it. */
        uint8_t own = timeline_skipping(world, action);
        if (own > around.timeline) {
            return (pace){.running = true, .rate = 1, .timeline = own};
        }
    }
    if (!around.running || action->held || action->paused) {
        return standing_still;
    }
    double rate = around.rate * speed_of(action);
    return (pace){true, rate < FASTEST_RATE ? rate : FASTEST_RATE, around.timeline};
}

/* Adds up the time that an action has run at its old pace, and goes on from there at the new. */
static void change_pace(act_world *world, node *action, pace next) {
    act__unbook(world, action);
    action->elapsed = action->started ? elapsed_now(world, action) : 0;
    action->running = next.running;
    action->rate = next.rate;
    action->timeline = next.timeline;
    action->since = world->timelines[next.timeline]->events.now;
}

/* Tells the schedule, the sampler, the pollers and the children about an action's pace. */
void act__pass_on_pace(act_world *world, node *action) {
    act__book_next_event(world, action);
    if (!action->started) {
        return;
    }
    if (is_kind(action, ACT_KIND_TWEEN)) {
        act__resume_floats(world, action);
    }
    if (action->type->poll) {
        act__set_polling(world, action, action->running && action->timeline == 0);
    }
    for (node *child = first_child_of(action); child; child = child->next) {
        act__refresh(world, child);
    }
}

/* Works out an action's pace afresh. A change spreads to all that is inside it. */
void act__refresh(act_world *world, node *action) {
    pace next = pace_of(world, action);
    if (next.running == action->running && next.rate == action->rate &&
        next.timeline == action->timeline) {
        return;
    }
    if (action->started && is_kind(action, ACT_KIND_TWEEN)) {
        act__suspend_floats(world, action);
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
}

static bool is_done(const list *group) {
    if (is_kind(&group->node, ACT_KIND_REPEAT) && ((const repeat *)group)->rounds == 0) {
        return true;
    }
    return group->won || (group->auto_complete && group->unfinished == 0);
}

/* The tick of an action's next event: its start, its list's completion or the end of its time. */
static int64_t next_event_of(const node *action, int64_t now) {
    if (!action->started || action->starved) {
        return now;
    }
    if (action->type->has_children) {
        return is_done((const list *)action) ? now : NEVER;
    }
    double remaining = action->duration - action->elapsed;
    if (remaining <= 0) {
        return now;
    }
    if (remaining >= action->rate * (double)(LAST_TICK - action->since)) {
        return NEVER;
    }
    return action->since + nearest_tick(remaining / action->rate);
}

/* Whether a skip should wait for this action's next event. */
static bool is_finite_event(const timeline *time, const node *action) {
    if (action->started && is_endless(action)) {
        return false;
    }
    while (action != time->skipped) {
        action = parent_of(action);
        if (is_endless(action)) {
            return false;
        }
    }
    return true;
}

static bool is_resting(const act_world *world, const node *action) {
    return action->started && is_kind(action, ACT_KIND_REPEAT) &&
           ((const repeat *)action)->rests_until > world->updates;
}

void act__book_next_event(act_world *world, node *action) {
    if (!action->running) {
        return;
    }
    act__unbook(world, action);
    if (is_resting(world, action)) {
        action->booking = BOOKED_NEXT_UPDATE;
        act__enqueue(&world->next_update, action);
        return;
    }
    timeline *time = world->timelines[action->timeline];
    int64_t tick = next_event_of(action, time->events.now);
    if (tick == NEVER) {
        return;
    }
    act__schedule_add(&time->events, action, tick);
    if (time->skipped && is_finite_event(time, action)) {
        action->finite = true;
        time->finite_events++;
    }
}

void act__unbook(act_world *world, node *action) {
    if (action->booking == BOOKED_NOWHERE) {
        return;
    }
    timeline *time = world->timelines[action->timeline];
    if (action->booking == BOOKED_NEXT_UPDATE) {
        act__dequeue(&world->next_update, action);
    } else if (action->booking == BOOKED_TO_CANCEL) {
        act__dequeue(&world->to_cancel, action);
    } else {
        act__schedule_remove(&time->events, action);
    }
    action->booking = BOOKED_NOWHERE;
    if (action->finite) {
        action->finite = false;
        time->finite_events--;
    }
}

void act__starve(act_world *world, node *action) {
    action->starved = true;
    act__book_next_event(world, action);
}
