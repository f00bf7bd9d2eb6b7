/* Working out when each part of an action would begin and end, without playing it: for
 * act_duration, and for a timeline's steps and edges. */
#include "actions/actions.h"
#include "actions/timeline/timeline.h"

typedef struct layout {
    timeline_node *timeline; /* that gets the steps; if NULL, a repeat costs only one round */
    bool again;
} layout;

static double end_of(const layout *way, node *action, double begin, double outer_rate);

/* The lane loop again, with times: a blocking child makes the rest of its lane begin later. */
static double end_of_list(const layout *way, const list *group, double begin, double rate) {
    double first_end = INFINITY;
    double last_end = begin;
    double lane_time = begin;
    for (node *child = group->first; child; child = child->next) {
        if (child->previous && child->previous->lane != child->lane) {
            lane_time = begin;
        }
        double end = end_of(way, child, lane_time, rate);
        lane_time = child->blocking ? end : lane_time;
        first_end = fmin(first_end, end);
        last_end = fmax(last_end, end);
    }
    bool first_decides = is_kind(&group->node, ACT_KIND_RACE) && group->first && isfinite(last_end);
    return first_decides ? first_end : last_end;
}

static double end_of_repeat(const layout *way, const repeat *loop, double begin, double rate) {
    if (loop->rounds == ACT_FOREVER) {
        return INFINITY;
    }
    if (!way->timeline && loop->rounds > 0) {
        return begin + loop->rounds * end_of_list(way, &loop->list, 0, rate);
    }
    layout inner = *way;
    for (int round = 0; round < loop->rounds; round++) {
        begin = end_of_list(&inner, &loop->list, begin, rate);
        inner.again = true;
    }
    return begin;
}

static void add_steps(const layout *way, node *action, double begin, double end, double rate) {
    timeline_node *self = way->timeline;
    self->edges[self->edge_count++] = (edge){begin, self->step_count, false};
    self->edges[self->edge_count++] = (edge){end, self->step_count, true};
    for (unsigned i = 0; i < steps_of(action); i++) {
        step *added = &self->steps[self->step_count++];
        history *past = added->history; /* which stays, when it is laid out again */
        *added = (step){action, past, begin, rate, (uint8_t)i, way->again, .shown = NAN};
    }
}

static double end_of(const layout *way, node *action, double begin, double outer_rate) {
    double rate = rate_inside(outer_rate, action);
    if (is_kind(action, ACT_KIND_REPEAT)) {
        return end_of_repeat(way, (repeat *)action, begin, rate);
    }
    if (action->type->has_children) {
        const list *group = (list *)action;
        return group->auto_complete ? end_of_list(way, group, begin, rate) : INFINITY;
    }
    if (is_kind(action, ACT_KIND_PLAY)) {
        return INFINITY; /* it depends on where the playhead will be */
    }
    bool takes_time = !is_kind(action, ACT_KIND_INSTANT) && action->duration > 0;
    double end = takes_time ? begin + floor(action->duration / rate + 0.5) : begin;
    if (way->timeline && steps_of(action) > 0) {
        add_steps(way, action, begin, end, rate);
    }
    return end;
}

double act__length_of(node *action) {
    return end_of(&(layout){NULL, false}, action, 0, 1);
}

double act_duration(act action) {
    node *asked = node_of(action);
    if (!asked || !takes_commands(asked)) {
        return -1;
    }
    double ticks = act__length_of(asked);
    if (is_kind(asked, ACT_KIND_TIMELINE)) {
        ticks = asked->duration;
    } else if (is_kind(asked, ACT_KIND_PLAY) && asked->started) {
        const node *played = asked->type->leader(asked);
        double speed = speed_of(asked) * (played ? speed_of(played) : 1);
        ticks = asked->duration > 0 ? asked->duration / speed : 0;
    }
    return isfinite(ticks) ? ticks / TICKS_PER_SECOND : -1;
}

/* Steps are numbered in list order, which is what settles a tie when the body is played. */
static bool edge_comes_first(const edge *a, const edge *b) {
    if (a->tick != b->tick) {
        return a->tick < b->tick;
    }
    return a->step != b->step ? a->step < b->step : b->ends;
}

/* Shell's sort, since qsort may call malloc behind the back of the world's allocator. */
static void sort_edges(edge *edges, size_t count) {
    for (size_t gap = count; gap > 1;) {
        gap = gap < 5 ? 1 : (5 * gap - 1) / 11;
        for (size_t i = gap; i < count; i++) {
            edge moved = edges[i];
            size_t place = i;
            for (; place >= gap && edge_comes_first(&moved, &edges[place - gap]); place -= gap) {
                edges[place] = edges[place - gap];
            }
            edges[place] = moved;
        }
    }
}

void act__lay_out(timeline_node *self) {
    self->step_count = 0;
    self->edge_count = 0;
    self->list.node.duration = end_of(&(layout){self, false}, self->list.first, 0, 1);
    sort_edges(self->edges, self->edge_count);
}
