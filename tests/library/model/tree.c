/* The model's tree: list order, who runs, and pushing. */
#include "model.h"

node *find_node(act action) {
    if (!action.world) {
        return NULL;
    }
    node *found = action.world->nodes[action.index];
    return found->gone ? NULL : found;
}

node *find_unended(act action) {
    node *found = find_node(action);
    return found && !found->ended ? found : NULL;
}

/* An action that has ended takes commands only if a repeat will play it again. */
node *find_commandable(act action) {
    node *found = find_node(action);
    return found && (!found->ended || found->kept) ? found : NULL;
}

void add_subtree(roster *taken, node *top) {
    taken->nodes[taken->count++] = top;
    for (node *child = top->first_child; child; child = child->next) {
        add_subtree(taken, child);
    }
}

void take_children(roster *taken, const node *list) {
    taken->count = 0;
    for (node *child = list->first_child; child; child = child->next) {
        taken->nodes[taken->count++] = child;
    }
}

node *first_unended_child(const node *list) {
    node *child = list->first_child;
    while (child && child->ended) {
        child = child->next;
    }
    return child;
}

bool is_endless(const node *action) {
    return action->kind == REPEAT && action->times == ACT_FOREVER;
}

bool is_held(const node *action) {
    for (node *ahead = action->parent->first_child; ahead != action; ahead = ahead->next) {
        if (ahead->lane == action->lane && ahead->blocking && !ahead->ended) {
            return true;
        }
    }
    return false;
}

/* Which clock an action follows: 0 for the world's, the depth of a skip for that skip's, or
 * STOPPED. A skip overrides everything but a later skip of a list around it. */
int clock_of(const node *action) {
    if (action->ended || action->doomed) {
        return STOPPED;
    }
    const node *list = action->parent;
    int around = list && list->started ? clock_of(list) : STOPPED;
    if (action->self.index == 0) {
        around = 0;
    }
    if (action->skip_depth > 0 && action->skip_depth > around) {
        return action->skip_depth;
    }
    return action->paused || (list && is_held(action)) ? STOPPED : around;
}

/* Whether it may start or advance, on the clock that is moving now. */
bool is_running(const node *action) {
    return clock_of(action) == action->self.world->skips;
}

void keep_contents(node *list) {
    for (node *child = list->first_child; child; child = child->next) {
        if (!child->ended && !child->doomed && !child->destroying) {
            child->kept = true;
            keep_contents(child);
        }
    }
}

void attach(node *list, node *child, int lane, bool in_front) {
    node **link = &list->first_child;
    while (*link && ((*link)->lane < lane || ((*link)->lane == lane && !in_front))) {
        link = &(*link)->next;
    }
    child->next = *link;
    *link = child;
    child->parent = list;
    child->lane = lane;
    after_change(list->self.world);
}

void report_mistake(act_world *world) {
    world->config.on_error("the model does not word its mistakes", world->config.user);
}

bool contains(const node *outer, const node *inner) {
    while (inner && inner != outer) {
        inner = inner->parent;
    }
    return inner == outer;
}

static bool push(act list_handle, act child_handle, int lane, bool in_front) {
    node *list = find_unended(list_handle);
    node *child = find_unended(child_handle);
    bool has_a_place = child && (child->parent || child->self.index == 0);
    if (!list || list->doomed) {
        if (child && !has_a_place) {
            end_node(child, false);
        }
        return false;
    }
    if (list->kind <= CUSTOM && (!child || child->doomed || child->destroying)) {
        return false;
    }
    if (list->kind > CUSTOM || has_a_place || contains(child, list)) {
        report_mistake(list_handle.world);
        return false;
    }
    attach(list, child, lane, in_front);
    return true;
}

bool act_push(act parent, act child, int lane) {
    return push(parent, child, lane, false);
}

bool act_push_front(act parent, act child, int lane) {
    return push(parent, child, lane, true);
}
