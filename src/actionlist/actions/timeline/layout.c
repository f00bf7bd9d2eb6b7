/* Working out when each part of an action would begin and end, without playing it: for
 * act_duration, and to fill a timeline's tables. */
#include "actions/actions.h"
#include "actions/timeline/timeline.h"

#define TABLES_SIZE_STEP 512 /* so that timelines of many sizes share the pool's chunks */

/* ---- Times ---- */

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

static void add_step(timeline_node *self, step added) {
    self->edges[self->edge_count++] = (edge){added.begin, self->step_count, false};
    self->edges[self->edge_count++] = (edge){added.end, self->step_count, true};
    self->steps[self->step_count++] = added;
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
    if (way->timeline && !is_kind(action, ACT_KIND_WAIT)) {
        add_step(way->timeline, (step){action, begin, end, rate, .again = way->again});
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

/* ---- A heapsort, since qsort may call malloc behind the back of the world's allocator ---- */

typedef struct sortable {
    void *items;
    size_t size; /* of one */
    bool (*comes_first)(const void *a, const void *b);
} sortable;

static void *item_at(const sortable *all, size_t i) {
    return (char *)all->items + i * all->size;
}

static bool sorts_before(const sortable *all, size_t a, size_t b) {
    return all->comes_first(item_at(all, a), item_at(all, b));
}

static void swap_items(const sortable *all, size_t a, size_t b) {
    change spare; /* the larger of the two things that are sorted */
    memcpy(&spare, item_at(all, a), all->size);
    memcpy(item_at(all, a), item_at(all, b), all->size);
    memcpy(item_at(all, b), &spare, all->size);
}

/* Moves an item down the heap until both of those under it sort before it. */
static void sift_down(const sortable *all, size_t item, size_t count) {
    for (size_t under = 2 * item + 1; under < count; item = under, under = 2 * item + 1) {
        under += under + 1 < count && sorts_before(all, under, under + 1);
        if (!sorts_before(all, item, under)) {
            return;
        }
        swap_items(all, item, under);
    }
}

static void sort_in_place(const sortable *all, size_t count) {
    size_t sorted = 1;
    while (sorted < count && sorts_before(all, sorted - 1, sorted)) {
        sorted++;
    }
    if (sorted >= count) {
        return; /* as a long serial is */
    }
    for (size_t item = count / 2; item > 0; item--) {
        sift_down(all, item - 1, count);
    }
    for (size_t last = count - 1; last > 0; last--) {
        swap_items(all, 0, last);
        sift_down(all, 0, last);
    }
}

/* ---- Edges ---- */

/* Steps are numbered in list order, which is what settles a tie when the body is played. */
static bool edge_comes_first(const void *first, const void *second) {
    const edge *a = first;
    const edge *b = second;
    if (a->tick != b->tick) {
        return a->tick < b->tick;
    }
    return a->step != b->step ? a->step < b->step : b->ends;
}

/* A binary search, with no branch for the processor to guess wrong. */
uint32_t act__edges_until(const timeline_node *self, double tick, bool inclusive) {
    double limit = inclusive ? tick + 0.5 : tick - 0.5;
    uint32_t passed = 0;
    for (uint32_t rest = self->edge_count; rest > 0; rest /= 2) {
        passed += self->edges[passed + rest / 2].tick <= limit ? rest - rest / 2 : 0;
    }
    return passed;
}

/* ---- Changes and histories ---- */

static unsigned most_changes_of(const node *action) {
    return is_kind(action, ACT_KIND_INTERVAL) ? 1 : action->channel_count;
}

static void add_changes(timeline_node *self, step *begun, uint32_t start) {
    node *action = begun->action;
    for (unsigned i = 0; i < most_changes_of(action); i++) {
        channel *writer = is_kind(action, ACT_KIND_TWEEN) ? &((tween *)action)->channels[i] : NULL;
        if (!writer || touches_value(writer)) {
            self->changes[self->change_count++] = (change){.step = begun,
                                                           .channel = writer,
                                                           .start = start,
                                                           .stop = NOT_STOPPED,
                                                           .shown = NAN};
        }
    }
}

/* The same for the changes of one history, and 0 for the interval actions, which so come first. */
static uint64_t history_number(const change *asked) {
    const channel *writer = asked->channel;
    return writer ? (uint64_t)writer->reference.entry->slot.index << 8 |
                        (type_of_channel(writer)->value + 1U)
                  : 0;
}

static bool change_comes_first(const void *first, const void *second) {
    const change *a = first;
    const change *b = second;
    if (history_number(a) != history_number(b)) {
        return history_number(a) < history_number(b);
    }
    return a->start != b->start ? a->start < b->start : a->channel < b->channel; /* of one tween */
}

static history *add_history(act_world *world, timeline_node *self, uint32_t first) {
    history *added = &self->histories[self->history_count++];
    *added = (history){.timeline = self,
                       .changes = &self->changes[first],
                       .checkpoints = &self->checkpoints[(size_t)2 * first]};
    if (has_value(added)) {
        /* The step refers to this address already, so no memory is needed. */
        const reference *same = &added->changes->channel->reference;
        act__refer(&world->addresses, &added->writer.channel.reference, same->owner,
                   address_of(same));
    }
    return added;
}

static void gather_histories(act_world *world, timeline_node *self) {
    history *current = NULL;
    for (uint32_t i = 0; i < self->change_count; i++) {
        change *next = &self->changes[i];
        if (!current || history_number(current->changes) != history_number(next)) {
            current = add_history(world, self, i);
        }
        current->change_count++;
        next->history = current;
        next->step->changes[next->channel ? next->channel - tween_of(next->channel)->channels : 0] =
            next;
    }
}

/* ---- The tables ---- */

table_sizes act__measure_tables(const node *body) {
    if (!first_child_of(body)) {
        bool is_step = !body->type->has_children && !is_kind(body, ACT_KIND_WAIT);
        return (table_sizes){1, is_step, most_changes_of(body), most_changes_of(body)};
    }
    double rounds = is_kind(body, ACT_KIND_REPEAT) ? ((const repeat *)body)->rounds : 1;
    if (rounds == 0) {
        return (table_sizes){.leaves = 1};
    }
    table_sizes sizes = {0};
    for (const node *child = first_child_of(body); child; child = child->next) {
        table_sizes part = act__measure_tables(child);
        sizes.leaves += rounds * part.leaves;
        sizes.steps += rounds * part.steps;
        sizes.changes += rounds * part.changes;
        sizes.values += part.values;
    }
    return sizes;
}

static bool take_tables(act_world *world, timeline_node *self) {
    table_sizes sizes = act__measure_tables(self->list.first);
    size_t steps = (size_t)sizes.steps;
    size_t changes = (size_t)sizes.changes;
    size_t bytes = sizeof(pool_slot) + steps * (sizeof(step) + 2 * sizeof(edge)) +
                   changes * (sizeof(change) + 2 * sizeof(checkpoint)) +
                   (size_t)sizes.values * sizeof(history);
    self->tables =
        act__pool_take(&world->records, (bytes / TABLES_SIZE_STEP + 1) * TABLES_SIZE_STEP);
    if (self->tables) {
        self->steps = (void *)(self->tables + 1);
        self->edges = (void *)(self->steps + steps);
        self->changes = (void *)(self->edges + 2 * steps);
        self->checkpoints = (void *)(self->changes + changes);
        self->histories = (void *)(self->checkpoints + 2 * changes);
    }
    return self->tables != NULL;
}

static void empty_tables(act_world *world, timeline_node *self) {
    while (self->history_count > 0) {
        history *last = &self->histories[--self->history_count];
        act__unrefer(&world->addresses, &last->writer.channel.reference);
    }
    self->step_count = 0;
    self->edge_count = 0;
    self->change_count = 0;
}

bool act__lay_out(act_world *world, timeline_node *self) {
    if (!self->tables && !take_tables(world, self)) {
        return false;
    }
    empty_tables(world, self);
    self->list.node.duration = end_of(&(layout){self, false}, self->list.first, 0, 1);
    sort_in_place(&(sortable){self->edges, sizeof(edge), edge_comes_first}, self->edge_count);
    for (uint32_t i = 0; i < self->edge_count; i++) {
        if (!self->edges[i].ends) {
            add_changes(self, &self->steps[self->edges[i].step], i);
        }
    }
    sort_in_place(&(sortable){self->changes, sizeof(change), change_comes_first},
                  self->change_count);
    gather_histories(world, self);
    return true;
}

void act__release_tables(act_world *world, node *action) {
    timeline_node *self = (timeline_node *)action;
    empty_tables(world, self);
    if (self->tables) {
        act__pool_give_back(&world->records, self->tables);
    }
}
