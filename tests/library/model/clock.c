/* The model's time: act_update and act_skip. Both play the moments of one
 * subtree, the scope; they differ in which clock moves and in when they stop. */
#include "model.h"

#include <math.h>
#include <stdlib.h>

#define NEVER INFINITY

/* Ticks of its own time for each tick of the clock. */
static double rate_of(const node *action) {
    if (!action || (action->skip_depth > 0 && action->skip_depth == clock_of(action))) {
        return 1;
    }
    return action->speed * rate_of(action->parent);
}

static double ticks_to_end(const node *action) {
    double remaining = action->duration - action->elapsed;
    return remaining <= 0 ? 0 : round(remaining / rate_of(action));
}

static double ticks_to_moment(const node *action) {
    if (!is_running(action)) {
        return NEVER;
    }
    if (!action->started) {
        return 0;
    }
    switch (action->kind) {
    case WAIT:
    case TWEEN:
    case INTERVAL:
        return ticks_to_end(action);
    case WAIT_FRAMES:
        return action->times == 0 ? 0 : NEVER;
    case WAIT_FOR:
    case WAIT_EVENT:
    case SCRIPT:
        return action->due ? 0 : NEVER;
    case REPEAT:
        return action->times == 0 || (action->first_child->ended && !action->resting) ? 0 : NEVER;
    default:
        return action->won || (action->auto_complete && !first_unended_child(action)) ? 0 : NEVER;
    }
}

typedef struct moment {
    node *action;
    double ticks; /* from now */
} moment;

/* The soonest; and of those, the first in list order. */
static moment next_moment(node *scope) {
    moment soonest = {scope, ticks_to_moment(scope)};
    for (node *child = scope->first_child; child; child = child->next) {
        moment candidate = next_moment(child);
        if (candidate.ticks < soonest.ticks) {
            soonest = candidate;
        }
    }
    return soonest;
}

static void fire(node *action) {
    if (!action->started) {
        start_node(action);
    } else if (action->kind == REPEAT) {
        end_round(action);
    } else if (action->kind == SCRIPT) {
        run_script(action);
    } else {
        if (action->kind == WAIT_EVENT) {
            pass_result(action, action->awaited_result);
        }
        end_node(action, true);
    }
}

static void age(node *scope, double ticks) {
    if (scope->started && is_running(scope)) {
        scope->elapsed += ticks * rate_of(scope);
        write_floats(scope, eased_progress(scope));
    }
    for (node *child = scope->first_child; child; child = child->next) {
        age(child, ticks);
    }
}

/* Called whenever who runs may have changed. An action that stops running, however briefly, loses
 * its turn to poll or to hear an event. And while time is on the move, every running tween shows
 * its present value. */
void after_change(act_world *world) {
    for (int i = 0; i < world->node_count; i++) {
        node *action = world->nodes[i];
        action->poll_due = action->poll_due && clock_of(action) == 0;
        if (action->kind == WAIT_EVENT && clock_of(action) == STOPPED) {
            action->due = false;
        }
        if (action->unskippable && action->started && clock_of(action) > 0) {
            world->met_unskippable[clock_of(action)] = true;
        }
        if (action->kind == TWEEN && action->started &&
            clock_of(action) >= (world->moving ? 0 : 1)) {
            write_floats(action, eased_progress(action));
        }
    }
}

/* ---- act_update ---- */

static void move_clock(act_world *world, int64_t ticks) {
    if (ticks > 0) {
        world->now += ticks;
        world->moving = true;
        age(world->nodes[0], (double)ticks);
    }
}

static void play_until(act_world *world, int64_t deadline) {
    for (;;) {
        moment next = next_moment(world->nodes[0]);
        if (next.ticks > 0 && next_event(world)) {
            deliver_event(next_event(world), world->nodes[0]);
        } else if (next.ticks <= (double)(deadline - world->now)) {
            move_clock(world, (int64_t)next.ticks);
            fire(next.action);
        } else {
            break;
        }
    }
    move_clock(world, deadline - world->now);
}

static void poll_node(node *action) {
    bool done = false;
    if (action->kind == CUSTOM) {
        double dt = action->elapsed / TICKS_PER_SECOND;
        action->elapsed = 0;
        action->custom->update(action->self, action->state, dt);
    } else if (action->kind == INTERVAL) {
        action->interval->on_update(action->self, action->state, eased_progress(action));
    } else if (action->kind == WAIT_UNTIL) {
        done = action->ready(action->user);
    } else if (action->kind == WAIT_FRAMES) {
        done = ++action->rounds >= action->times;
    }
    if (done) {
        end_node(action, true);
    }
}

static void poll_all(act_world *world) {
    roster all;
    all.count = 0;
    add_subtree(&all, world->nodes[0]);
    for (int i = 0; i < all.count; i++) {
        node *action = all.nodes[i];
        bool polls = action->kind == CUSTOM || action->kind == INTERVAL ||
                     action->kind == WAIT_UNTIL || action->kind == WAIT_FRAMES;
        action->poll_due = polls && action->started && is_running(action);
    }
    for (int i = 0; i < all.count; i++) {
        if (all.nodes[i]->poll_due) {
            all.nodes[i]->poll_due = false;
            poll_node(all.nodes[i]);
            play_until(world, world->now);
        }
    }
}

void act_update(act_world *world, double dt) {
    for (int i = 0; i < world->node_count; i++) {
        world->nodes[i]->resting = false;
    }
    world->updates++;
    world->total_seconds += dt;
    play_until(world, llround(world->total_seconds * TICKS_PER_SECOND));
    age(world->nodes[0], 0);
    world->moving = false;
    poll_all(world);
}

/* ---- act_skip ---- */

static bool is_looping(const node *action) {
    return action->kind == SCRIPT && action->started && action->line != 0 &&
           action->line <= action->furthest_line;
}

/* `is_aside` says that a script that awaits something else can end without it. */
static bool has_finite_moment(const node *scope, bool is_aside) {
    if ((is_endless(scope) && scope->started) || (is_aside && is_looping(scope))) {
        return false;
    }
    bool found = ticks_to_moment(scope) != NEVER;
    for (node *child = scope->first_child; child && !found; child = child->next) {
        bool can_spare = scope->kind == SCRIPT && scope->awaited != child;
        found = has_finite_moment(child, is_aside || can_spare);
    }
    return found;
}

/* Returns NULL if all that it needs is time. */
static node *first_stuck(node *scope, bool looks_aside) {
    if (is_endless(scope) || !is_running(scope)) {
        return scope;
    }
    bool needs_time = ticks_to_moment(scope) != NEVER;
    for (node *child = scope->first_child; child; child = child->next) {
        if (!child->ended && !is_held(child)) {
            node *stuck = first_stuck(child, looks_aside);
            if (stuck) {
                return stuck;
            }
            needs_time = true;
        }
    }
    if (scope->awaited && scope->awaited->parent != scope) {
        needs_time =
            looks_aside && is_running(scope->awaited) && !first_stuck(scope->awaited, false);
    }
    return needs_time ? NULL : scope;
}

static bool is_in_endless(const node *scope, const node *action) {
    bool found = is_endless(action) && action->started;
    while (action != scope) {
        action = action->parent;
        found = found || is_endless(action);
    }
    return found;
}

/* Returns the unskippable action that was about to start, if that is why it stopped. */
static node *play_out(node *scope) {
    act_world *world = scope->self.world;
    bool after_event = false; /* all that an event sets off is played, even in an endless repeat */
    while (scope->skip_depth > 0 && (scope->self.index != 0 || first_unended_child(scope)) &&
           !world->met_unskippable[world->skips]) {
        moment next = next_moment(scope);
        after_event = after_event && next.ticks == 0;
        if (next.ticks == 0 && next.action->unskippable) {
            return next.action;
        }
        if (next.ticks > 0 && next_event(world)) {
            deliver_event(next_event(world), scope);
            after_event = true;
        } else if (!has_finite_moment(scope, false) && !after_event && !next_event(world) &&
                   (next.ticks > 0 || is_in_endless(scope, next.action)) &&
                   first_stuck(scope, true)) {
            end_node(first_stuck(scope, true), true);
        } else {
            if (next.ticks > 0) {
                age(scope, next.ticks);
            }
            fire(next.action);
        }
    }
    return NULL;
}

static void cancel_doomed_inside(node *scope) {
    if (scope->doomed) {
        end_node(scope, false);
    }
    for (node *child = scope->first_child; child; child = child->next) {
        if (!child->ended || child->kept) {
            cancel_doomed_inside(child);
        }
    }
}

void act_skip(act action) {
    act_world *world = action.world;
    node *scope = find_unended(action);
    for (const node *around = scope; around; around = around->parent) {
        if (around->doomed && !around->ended) {
            return;
        }
    }
    if (!scope || scope->skip_depth > 0 || scope->unskippable) {
        return;
    }
    if (++world->skips == MAX_SKIPS) {
        abort();
    }
    scope->skip_depth = world->skips;
    world->skipped[world->skips] = scope;
    world->met_unskippable[world->skips] = false;
    after_change(world);
    cancel_doomed_inside(scope);
    node *stopped_at = play_out(scope);
    scope->skip_depth = 0;
    drop_events_of_skip(world);
    world->skips--;
    after_change(world);
    if (stopped_at && clock_of(stopped_at) == 0) {
        start_node(stopped_at);
    }
}
