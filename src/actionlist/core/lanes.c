/* Lanes: the heart of an action list.
 *
 * A lane runs as far as its first unfinished blocking action, and the rest of it is held. A
 * textbook list works that out for every lane in every frame. Here it is worked out only when a
 * lane changes, and only as far as the change reaches. act__refresh, in pace.c, then stops or
 * starts the clock of each action that was affected. */
#include "core/core.h"

/* An action is held if the one just ahead of it on its lane is blocking, or is itself held. */
bool act__is_held_back(const node *action) {
    const node *ahead = action->previous;
    if (!ahead || ahead->lane != action->lane) {
        return false;
    }
    return ahead->held || (ahead->blocking && is_live(ahead));
}

/* THE LANE LOOP. Once it meets an action for which nothing changes, nothing behind can either. */
void act__decide_who_is_held(act_world *world, node *action) {
    for (; action && action->held != act__is_held_back(action); action = action->next) {
        action->held = !action->held;
        act__refresh(world, action);
    }
}

/* Puts `action` into a list's chain of children, just behind `ahead`, or first if that is NULL. */
static void link_behind(list *parent, node *ahead, node *action) {
    node *behind = ahead ? ahead->next : parent->first;
    action->previous = ahead;
    action->next = behind;
    if (ahead) {
        ahead->next = action;
    } else {
        parent->first = action;
    }
    if (behind) {
        behind->previous = action;
    } else {
        parent->last = action;
    }
}

/* The action keeps its own `next`, so a walk that is standing on it can carry on. */
static void unlink_from(list *parent, const node *action) {
    if (action->previous) {
        action->previous->next = action->next;
    } else {
        parent->first = action->next;
    }
    if (action->next) {
        action->next->previous = action->previous;
    } else {
        parent->last = action->previous;
    }
}

/* Until it is pushed, an action is kept in a chain of the world's, so that it cannot leak. */
void act__join_unpushed(act_world *world, node *action) {
    action->position = ++world->positions;
    link_behind(&world->unpushed, world->unpushed.last, action);
}

bool act__join_lane(act_world *world, list *parent, node *child, int lane, bool front) {
    node *ahead = act__last_up_to_lane(parent, front ? (int64_t)lane - 1 : lane);
    if (!act__index_newcomer(world, parent, child, lane, front)) {
        return false;
    }
    unlink_from(&world->unpushed, child);
    link_behind(parent, ahead, child);
    child->parent = parent;
    child->lane = lane;
    /* Positions only grow in size, so each sorts before or after all that were given out before. */
    world->positions++;
    child->position = front ? -world->positions : world->positions;

    if (parent->spent && act__comes_before(child, parent->spent)) {
        parent->spent = NULL;
    }
    child->held = act__is_held_back(child);
    act__refresh(world, child);
    act__decide_who_is_held(world, child->next);
    return true;
}

/* For an action that has just ended. One that is kept stays in the chain, but no longer holds
 * anything back. */
void act__leave_lane(act_world *world, node *child) {
    if (!child->parent) {
        unlink_from(&world->unpushed, child);
        return;
    }
    if (!child->kept) {
        act__index_leaver(world, child->parent, child);
        unlink_from(child->parent, child);
    }
    if (child->blocking) {
        act__decide_who_is_held(world, child->next);
    }
}

/* A list remembers how many of its children have ended and are kept, so as to pass over them. */
node *act__first_live_child(node *action) {
    if (!action->type->has_children) {
        return NULL;
    }
    list *parent = (list *)action;
    node *child = parent->spent ? parent->spent->next : parent->first;
    for (; child && !is_live(child); child = child->next) {
        parent->spent = child;
    }
    return child;
}
