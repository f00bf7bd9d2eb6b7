/* A list with more than one lane keeps a search tree of the last action on each. The tree is a
 * treap: ordered by lane from left to right, and by a hash of the lane from top to bottom, which
 * keeps it shallow. */
#include "core/core.h"

typedef struct lane_end {
    pool_slot slot;
    struct lane_end *lower, *higher;
    node *last;
    int lane;
    uint32_t priority;
} lane_end;

static uint32_t priority_of(int lane) {
    uint32_t mixed = (uint32_t)lane * 0x9E3779B1U;
    mixed = (mixed ^ (mixed >> 15)) * 0x85EBCA77U;
    return mixed ^ (mixed >> 13);
}

/* The link that points to a lane's entry, or the empty link where the search for it ends. */
static lane_end **link_to(lane_end **link, int lane) {
    while (*link && (*link)->lane != lane) {
        link = lane < (*link)->lane ? &(*link)->lower : &(*link)->higher;
    }
    return link;
}

/* Parts a tree into the lanes below `lane` and those above it. */
static void split_tree(lane_end *tree, int lane, lane_end **lower, lane_end **higher) {
    while (tree) {
        if (tree->lane < lane) {
            *lower = tree;
            lower = &tree->higher;
            tree = tree->higher;
        } else {
            *higher = tree;
            higher = &tree->lower;
            tree = tree->lower;
        }
    }
    *lower = NULL;
    *higher = NULL;
}

static lane_end *join_trees(lane_end *lower, lane_end *higher) {
    if (!lower || !higher) {
        return lower ? lower : higher;
    }
    if (lower->priority > higher->priority) {
        lower->higher = join_trees(lower->higher, higher);
        return lower;
    }
    higher->lower = join_trees(lower, higher->lower);
    return higher;
}

static bool add_lane(act_world *world, list *parent, int lane, node *last) {
    lane_end *added = act__pool_take(&world->records, sizeof *added);
    if (!added) {
        return false;
    }
    added->lane = lane;
    added->last = last;
    added->priority = priority_of(lane);

    lane_end **link = &parent->lane_ends;
    while (*link && (*link)->priority > added->priority) {
        link = lane < (*link)->lane ? &(*link)->lower : &(*link)->higher;
    }
    split_tree(*link, lane, &added->lower, &added->higher);
    *link = added;
    return true;
}

node *act__last_up_to_lane(const list *parent, int64_t lane) {
    if (!parent->last || parent->last->lane <= lane) {
        return parent->last;
    }
    node *last = NULL;
    for (const lane_end *entry = parent->lane_ends; entry;) {
        if (entry->lane <= lane) {
            last = entry->last;
            entry = entry->higher;
        } else {
            entry = entry->lower;
        }
    }
    return last;
}

node *act__first_on_lane(const list *parent, int lane) {
    const node *ahead = act__last_up_to_lane(parent, (int64_t)lane - 1);
    node *first = ahead ? ahead->next : parent->first;
    return first && first->lane == lane ? first : NULL;
}

bool act__index_newcomer(act_world *world, list *parent, node *child, int lane, bool front) {
    if (!parent->lane_ends) {
        if (!parent->last || parent->last->lane == lane) {
            return true; /* still only one lane */
        }
        if (!add_lane(world, parent, parent->last->lane, parent->last)) {
            return false;
        }
    }
    lane_end *entry = *link_to(&parent->lane_ends, lane);
    if (!entry) {
        return add_lane(world, parent, lane, child);
    }
    if (!front) {
        entry->last = child;
    }
    return true;
}

void act__index_leaver(act_world *world, list *parent, const node *child) {
    lane_end **link = link_to(&parent->lane_ends, child->lane);
    lane_end *entry = *link;
    if (!entry || entry->last != child) {
        return;
    }
    if (child->previous && child->previous->lane == child->lane) {
        entry->last = child->previous;
        return;
    }
    *link = join_trees(entry->lower, entry->higher);
    act__pool_give_back(&world->records, entry);
}

static void release_tree(act_world *world, lane_end *tree) {
    if (tree) {
        release_tree(world, tree->lower);
        release_tree(world, tree->higher);
        act__pool_give_back(&world->records, tree);
    }
}

void act__release_lane_index(act_world *world, const list *parent) {
    release_tree(world, parent->lane_ends);
}
