/* Skipping. The action is moved to a timeline of its own, whose clock then runs ahead of the
 * world's for as long as it takes. Its events happen just as they would in act_update. */
#include "internal.h"

static node *first_unfinished_child(const node *action) {
    node *child = first_child_of(action);
    while (child && !is_live(child)) {
        child = child->next;
    }
    return child;
}

/* With no finite event left, this is the first thing that cannot end by itself. */
static node *first_obstacle(node *skipped) {
    node *action = skipped;
    while (!is_endless(action) && (action == skipped || !action->paused)) {
        node *child = first_unfinished_child(action);
        if (!child) {
            break;
        }
        action = child;
    }
    return action;
}

static bool has_more_to_play(const act_world *world, const node *skipped) {
    if (skipped == &world->root->node && world->root->unfinished == 0) {
        return false; /* the root never completes */
    }
    return skipped->skipping;
}

static void take_one_step(act_world *world, timeline *time) {
    if (time->finite_events == 0) {
        act__complete(world, first_obstacle(time->skipped));
    } else if (time->events.due_now.first) {
        act__run_event(world, time);
    } else {
        act__schedule_advance(&time->events, LAST_TICK);
    }
}

static void play_out(act_world *world, timeline *time) {
    node *skipped = time->skipped;
    skipped->skipping = true;
    act__refresh(world, skipped);
    act__begin_instant(world, time);

    while (has_more_to_play(world, skipped) && act__check_runaway(world, time, "act_skip")) {
        if (world->calls == 1) {
            act__recycle_finished(world); /* no callback is waiting for us to return */
        }
        take_one_step(world, time);
    }

    /* If it has not ended, it goes back to where it was. */
    skipped->skipping = false;
    act__refresh(world, skipped);
}

/* A timeline is large, so one that a skip has used is kept for the next. */
static timeline *spare_timeline(act_world *world) {
    timeline **spare = &world->timelines[world->timeline_count];
    if (!*spare) {
        *spare = act__pool_take(&world->records, sizeof(timeline));
    }
    return *spare;
}

static void skip_action(act_world *world, node *action) {
    if (!check(world, "act_skip", world->timeline_count < MOST_TIMELINES,
               "skips are nested over 255 deep") ||
        !check(world, "act_skip", spare_timeline(world) != NULL, OUT_OF_MEMORY)) {
        return;
    }
    timeline *time = world->timelines[world->timeline_count++];
    time->skipped = action;
    act__schedule_restart(&time->events);
    play_out(world, time);
    world->timeline_count--;
}

void act_skip(act action) {
    node *skipped = node_of(action);
    if (!skipped || !is_live(skipped)) {
        return;
    }
    enter(action.world);
    act__cancel_doomed(action.world);
    if (is_live(skipped) && !skipped->skipping) {
        skip_action(action.world, skipped);
    }
    leave(action.world);
}
