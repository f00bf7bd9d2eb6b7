/* Skipping. The action is given a clock of its own, which then runs ahead of the world's for as
 * long as it takes. Its moments happen just as they would in act_update.
 *
 * Time passes while there is a moment worth waiting for. When there is none, the skip completes an
 * OBSTACLE: something that will never end by itself. */
#include "actions/actions.h"
#include "actions/timeline/timeline.h"

typedef struct skip {
    node *skipped;
    world_clock *clock;
    size_t worth_waiting_for; /* how many of the moments in its schedule are */
    bool follows_event;       /* it is running what an event set off */
    bool met_unskippable;
} skip;

/* ---- What is worth waiting for ---- */

static bool is_endless(const node *action) {
    return is_endless_repeat(action) || act__is_endless_script(action) ||
           action->type->never_completes;
}

static bool is_in_something_endless(const skip *self, const node *action) {
    bool found = action->started && is_endless(action);
    while (!found && action != self->skipped) {
        action = parent_of(action);
        found = is_endless(action);
    }
    return found;
}

/* Whether it runs beside what a script awaits, and so decides nothing about that script's end. */
static bool is_dispensable(const node *action) {
    const node *parent = parent_of(action);
    return is_kind(parent, ACT_KIND_SCRIPT) && act__awaited_by(parent) != action;
}

/* Nobody can tell whether a loop will end. So one that nothing depends on, such as the rain behind
 * a story, plays while time passes but does not make it pass. */
static bool is_in_background_loop(const skip *self, const node *action) {
    bool is_in_loop = false;
    for (; action != self->skipped; action = parent_of(action)) {
        is_in_loop = is_in_loop || act__is_looping_script(action);
        if (is_in_loop && is_dispensable(action)) {
            return true;
        }
    }
    return false;
}

/* The clock calls this whenever an action's place in its schedule has changed. */
static void notice_moment(void *driver, node *action) {
    skip *self = driver;
    self->worth_waiting_for -= action->skip_waits_for_it;
    action->skip_waits_for_it = action->queued != QUEUED_NOWHERE &&
                                !is_in_something_endless(self, action) &&
                                !is_in_background_loop(self, action);
    self->worth_waiting_for += action->skip_waits_for_it;
    if (action->unskippable && action->started) {
        self->met_unskippable = true;
    }
}

/* ---- Obstacles ---- */

static node *first_obstacle(const skip *self, node *action, bool looks_aside);

/* Whether it waits for an action elsewhere in the skip, which needs only time. */
static bool waits_for_time(const skip *self, const node *action) {
    node *other = act__awaited_by(action) ? act__awaited_by(action) : act__waited_for(action);
    return other && other->clock == action->clock && !first_obstacle(self, other, false);
}

/* Returns NULL if all that `action` needs is time. */
static node *first_obstacle(const skip *self, node *action, bool looks_aside) {
    if (is_endless(action) || !action->running) {
        return action;
    }
    bool needs_time = action->queued != QUEUED_NOWHERE;
    for (node *child = act__first_live_child(action); child; child = child->next) {
        if (is_live(child) && !child->held) {
            node *obstacle = first_obstacle(self, child, looks_aside);
            if (obstacle) {
                return obstacle;
            }
            needs_time = true;
        }
    }
    const node *awaited = act__awaited_by(action);
    if (act__waited_for(action) || (awaited && parent_of(awaited) != action)) {
        needs_time = action->due || (looks_aside && waits_for_time(self, action));
    }
    return needs_time ? NULL : action;
}

/* ---- Playing ---- */

static bool has_more_to_play(const act_world *world, const skip *self) {
    if (self->skipped == &world->root->node && world->root->unfinished == 0) {
        return false; /* the root never completes */
    }
    return self->clock->subject && !self->met_unskippable;
}

/* An event and all that it sets off always come, even inside something endless. */
static bool should_run(const skip *self, const node *due) {
    return self->worth_waiting_for > 0 || self->clock->next_event || self->follows_event ||
           !is_in_something_endless(self, due);
}

static void take_one_step(act_world *world, skip *self) {
    world_clock *clock = self->clock;
    const node *due = clock->schedule.due_now.first;
    if (due && should_run(self, due)) {
        act__run_moment(world, clock);
        return;
    }
    self->follows_event = clock->next_event != NULL;
    if (clock->next_event) {
        act__deliver_event(world, clock);
        return;
    }
    node *obstacle = self->worth_waiting_for > 0 ? NULL : first_obstacle(self, self->skipped, true);
    if (obstacle) {
        act__complete(world, obstacle);
    } else if (due) {
        act__run_moment(world, clock);
    } else {
        act__schedule_advance(&clock->schedule, LAST_TICK);
    }
}

/* Returns the unskippable action before whose start it stopped, or NULL. */
static node *play_out(act_world *world, skip *self) {
    act__begin_instant(world, self->clock);
    while (has_more_to_play(world, self) && act__check_runaway(world, self->clock, "act_skip")) {
        if (world->calls == 1) {
            act__recycle_finished(world); /* no callback is waiting for us to return */
        }
        node *due = self->clock->schedule.due_now.first;
        if (due && due->unskippable) {
            return due;
        }
        take_one_step(world, self);
    }
    return NULL;
}

/* ---- Beginning and ending a skip ---- */

/* A clock is large, so the world keeps one that a skip has used for the next. */
static world_clock *spare_clock(act_world *world) {
    world_clock **spare = &world->clocks[world->clock_count];
    if (!*spare) {
        *spare = world->config.reallocate(NULL, 0, sizeof **spare, world->config.user);
        if (*spare) {
            memset(*spare, 0, sizeof **spare);
        }
    }
    return *spare;
}

static bool add_clock(act_world *world, skip *self) {
    if (!check(world, "act_skip", world->clock_count < MAX_CLOCKS,
               "skips are nested over 255 deep") ||
        !check(world, "act_skip", spare_clock(world) != NULL, OUT_OF_MEMORY)) {
        return false;
    }
    world_clock *clock = world->clocks[world->clock_count++];
    clock->subject = self->skipped;
    clock->notice = notice_moment;
    clock->driver = self;
    clock->next_event = NULL;
    act__schedule_restart(&clock->schedule);
    self->clock = clock;
    act__refresh(world, self->skipped);
    return true;
}

static void remove_clock(act_world *world, skip *self) {
    self->clock->subject = NULL;
    act__refresh(world, self->skipped); /* if it has not ended, it goes back to its old clock */
    self->clock->driver = NULL;
    world->clock_count--;
}

/* A callback of act_forget may skip something in which that has doomed a part. */
static void cancel_doomed_inside(act_world *world, node *action) {
    if (action->phase == PHASE_DOOMED) {
        act__cancel(world, action, ACT_CAUSE_FORGOTTEN);
    }
    for (node *child = first_child_of(action); child; child = child->next) {
        cancel_doomed_inside(world, child);
    }
}

/* `running` is not enough: a list that is cancelling its children has not told them to stop. */
static bool is_free_to_start(const node *action) {
    for (const node *above = action; above; above = parent_of(above)) {
        if (!above->running) {
            return false;
        }
    }
    return !action->started && action->clock == 0;
}

static bool can_be_skipped(const act_world *world, const node *action) {
    for (unsigned i = 1; i < world->clock_count; i++) {
        if (world->clocks[i]->subject == action) {
            return false; /* it is being skipped already */
        }
    }
    for (const node *above = action; above; above = parent_of(above)) {
        if (above->phase == PHASE_DOOMED) {
            return false;
        }
    }
    return !action->unskippable;
}

void act_skip(act action) {
    act_world *world = action.world;
    skip self = {.skipped = node_of(action)};
    if (!self.skipped || !is_live(self.skipped) || !check_unsealed(world, __func__, self.skipped) ||
        !can_be_skipped(world, self.skipped) || !add_clock(world, &self)) {
        return;
    }
    enter(world);
    if (world->forgetting) {
        cancel_doomed_inside(world, self.skipped);
    }
    node *stopped_at = play_out(world, &self);
    remove_clock(world, &self);

    /* It starts only now, so that it does not take itself for skipped. */
    if (stopped_at && is_free_to_start(stopped_at)) {
        act__start(world, stopped_at);
    }
    leave(world);
}

bool act_is_skipping(act action) {
    const node *asked = node_of(action);
    if (asked && asked->sealed) {
        asked = act__timeline_around(asked)->play;
    }
    for (unsigned i = 1; asked && i < action.world->clock_count; i++) {
        const skip *self = action.world->clocks[i]->driver;
        if (lies_within(asked, self->skipped)) {
            return true;
        }
    }
    return false;
}

act act_unskippable(act action) {
    node *changed = node_of(action);
    if (changed && takes_commands(changed) && check_unsealed(action.world, __func__, changed)) {
        changed->unskippable = true;
        if (changed->clock != 0) {
            notice_moment(action.world->clocks[changed->clock]->driver, changed);
        }
    }
    return action;
}
