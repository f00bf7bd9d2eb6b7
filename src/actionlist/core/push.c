/* Pushing an action on a list, and everything that can be wrong with that. */
#include "core/core.h"

#define MAX_NESTING 256

static int height_bound(const node *action) {
    return action->type->has_children ? ((const list *)action)->height : 0;
}

static int exact_height(const node *action) {
    int height = 0;
    for (const node *child = first_child_of(action); child; child = child->next) {
        int through_child = 1 + exact_height(child);
        height = through_child > height ? through_child : height;
    }
    return height;
}

static void raise_heights_above(const node *child) {
    int height = height_bound(child) + 1;
    for (list *above = child->parent; above && above->height < height; above = above->node.parent) {
        above->height = (uint16_t)height;
        height = height < MAX_NESTING ? height + 1 : height;
    }
}

/* Returns why `parent` cannot take `child`, or NULL if it can. */
static const char *objection_to(const act_world *world, const list *parent, const node *child) {
    if (child->parent) {
        return "the action already has a parent";
    }
    int depth = 0;
    for (const node *above = &parent->node; above; above = parent_of(above)) {
        if (above == child) {
            return "the action contains the list";
        }
        depth++;
    }
    if (child == &world->root->node) {
        return "the root cannot have a parent";
    }
    /* The bound does not fall when children end, so measure before refusing. */
    if (depth + height_bound(child) > MAX_NESTING && depth + exact_height(child) > MAX_NESTING) {
        return "nesting is over 256 deep";
    }
    return NULL;
}

bool act__adopt(act_world *world, const char *function, list *parent, act child, int lane,
                bool front) {
    node *action = node_of(child);
    if (!action || !is_unfinished(action) || is_uninterruptible(action) ||
        !is_unfinished(&parent->node)) {
        return false;
    }
    const char *objection = child.world == world ? objection_to(world, parent, action)
                                                 : "the action belongs to another world";
    if (objection) {
        act__mistake(world, function, objection);
        return false;
    }
    if (!act__join_lane(world, parent, action, lane, front)) {
        act__discard(world, child, ACT_CAUSE_MISTAKE);
        act__mistake(world, function, OUT_OF_MEMORY);
        return false;
    }
    raise_heights_above(action);
    parent->unfinished++;
    if (parent->unfinished == 1) {
        act__reschedule(world, &parent->node); /* it may have been about to complete */
    }
    if (is_monitored(world, ACT_NEWS_PUSHED)) {
        act__tell_monitors_of(world, action, ACT_NEWS_PUSHED, ACT_STARTED);
    }
    return true;
}

void act__discard(act_world *world, act action, act_cause cause) {
    node *discarded = node_of(action);
    if (discarded && action.world == world && !discarded->parent &&
        discarded != &world->root->node) {
        enter(world);
        act__cancel(world, discarded, cause);
        leave(world);
    }
}

static bool push(const char *function, act target, act child, int lane, bool front) {
    node *parent = node_of(target);
    if (!parent || !is_unfinished(parent)) {
        act__discard(child.world, child, ACT_CAUSE_PARENT);
        return false;
    }
    bool takes_children = parent->type->has_children && !parent->type->is_closed;
    return check_unsealed(target.world, function, parent) &&
           check(target.world, function, takes_children, "the target is not a list") &&
           act__adopt(target.world, function, (list *)parent, child, lane, front);
}

bool act_push(act parent, act child, int lane) {
    return push(__func__, parent, child, lane, false);
}

bool act_push_front(act parent, act child, int lane) {
    return push(__func__, parent, child, lane, true);
}
