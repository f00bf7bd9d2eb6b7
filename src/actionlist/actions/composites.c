/* Lists, serials, parallels and races. They are all the same thing: a list. A serial's children
 * block and a parallel's do not, and the lane loop in lanes.c does the rest. */
#include "core/core.h"

static void end_race_if_won(act_world *world, node *action, const node *child) {
    if (child->completed) {
        act__take_childs_result(world, action, child);
        act__make_due(world, action);
    }
}

static void mark_losers(act_world *world, node *action, bool completed) {
    (void)world;
    for (node *child = first_child_of(action); child; child = child->next) {
        if (completed && action->due && is_unfinished(child)) {
            child->cause = ACT_CAUSE_RACE;
        }
    }
}

#define LIST_TYPE(type_name, type_kind, hook) \
    { .name = (type_name), .kind = (type_kind), .has_children = true, .child_ended = (hook) }

static const node_type list_type = LIST_TYPE("list", ACT_KIND_LIST, NULL);
static const node_type serial_type = LIST_TYPE("serial", ACT_KIND_SERIAL, act__take_childs_result);
static const node_type parallel_type =
    LIST_TYPE("parallel", ACT_KIND_PARALLEL, act__take_childs_result);
static const node_type stagger_type =
    LIST_TYPE("stagger", ACT_KIND_PARALLEL, act__take_childs_result);

static const node_type race_type = {
    .name = "race",
    .kind = ACT_KIND_RACE,
    .has_children = true,
    .child_ended = end_race_if_won,
    .stop = mark_losers,
};

static list *new_list(act_world *world, const char *function, const node_type *type,
                      bool auto_complete) {
    list *built = act__new_node(world, function, type, sizeof *built);
    if (built) {
        built->auto_complete = auto_complete;
    }
    return built;
}

act act_list(act_world *world, bool auto_complete) {
    return handle_of(world, new_list(world, __func__, &list_type, auto_complete));
}

/* A half-built composite must never run: cancel it, and the children it had yet to take. */
static act give_up(act_world *world, act group, const act *rest, size_t count) {
    act__discard(world, group, ACT_CAUSE_MISTAKE);
    for (size_t i = 0; i < count; i++) {
        act__discard(world, rest[i], ACT_CAUSE_MISTAKE);
    }
    return NULL_HANDLE;
}

static act build_group(act_world *world, const char *function, const node_type *type,
                       const act *children, size_t count) {
    if (count > 0 && !children) {
        act__mistake(world, function, "children is NULL");
        return NULL_HANDLE;
    }
    list *group = new_list(world, function, type, true);
    act handle = handle_of(world, group);
    for (size_t i = 0; i < count; i++) {
        if (!group || !act__adopt(world, function, group, children[i], 0, false)) {
            return give_up(world, handle, children + i, count - i);
        }
        node_of(children[i])->blocking = type == &serial_type;
    }
    return handle;
}

act act_serial_n(act_world *world, const act *children, size_t count) {
    return build_group(world, "act_serial", &serial_type, children, count);
}

act act_parallel_n(act_world *world, const act *children, size_t count) {
    return build_group(world, "act_parallel", &parallel_type, children, count);
}

act act_race_n(act_world *world, const act *children, size_t count) {
    return build_group(world, "act_race", &race_type, children, count);
}

act act_stagger_n(act_world *world, const act *children, size_t count, double gap) {
    const char *function = "act_stagger";
    if (count > 0 && !children) {
        act__mistake(world, function, "children is NULL");
        return NULL_HANDLE;
    }
    bool has_gap = act__check_seconds(world, function, gap);
    list *group = has_gap ? new_list(world, function, &stagger_type, true) : NULL;
    if (!group) {
        return give_up(world, NULL_HANDLE, children, count);
    }
    act handle = handle_of(world, group);
    for (size_t i = 0; i < count; i++) {
        act steps[] = {act_wait(world, gap * (double)i), children[i]};
        act delayed = build_group(world, function, &serial_type, steps, 2);
        if (!act__adopt(world, function, group, delayed, 0, false)) {
            act__discard(world, delayed, ACT_CAUSE_MISTAKE);
            return give_up(world, handle, children + i, count - i);
        }
    }
    return handle;
}

/* Counts a macro's children, and finds their world. That stays NULL if they are all null. */
static size_t count_children(const act *children, act_world **world) {
    size_t count = 0;
    for (; children[count].index != ACT_END_INDEX_; count++) {
        if (!*world) {
            *world = children[count].world;
        }
    }
    return count;
}

act act_group_(act (*build)(act_world *, const act *, size_t), const act *children) {
    act_world *world = NULL;
    size_t count = count_children(children, &world);
    return world ? build(world, children, count) : NULL_HANDLE;
}

act act_stagger_(double gap, const act *children) {
    act_world *world = NULL;
    size_t count = count_children(children, &world);
    return world ? act_stagger_n(world, children, count, gap) : NULL_HANDLE;
}

const act *act_children_at_(const act *children, const char *call, const char *file, int line) {
    act_world *world = NULL;
    count_children(children, &world);
    act_world_at_(world, call, file, line);
    return children;
}
