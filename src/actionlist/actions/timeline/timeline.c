/* Building a timeline: what its body may hold, and the action that owns it. */
#include "actions/timeline/timeline.h"

#include "actions/actions.h"

#include <stdio.h>

#define MAX_TIMELINE_LEAVES 1000000
#define TABLES_SIZE_STEP 512 /* so that timelines of many sizes share the pool's chunks */

/* ---- What a body may hold ---- */

static bool can_go_backwards(const node *action) {
    bool is_group = is_kind(action, ACT_KIND_SERIAL) || is_kind(action, ACT_KIND_PARALLEL) ||
                    (is_kind(action, ACT_KIND_REPEAT) && !is_endless_repeat(action));
    return is_group || is_plain_wait(action) ||
           (steps_of(action) > 0 && !action->type->irreversible);
}

/* The body sends no signals as it plays. */
static bool has_vain_listener(const node *action) {
    const attachment *each = action->extras ? action->extras->attachments.first : NULL;
    while (each && !(each->listener && comes_of_running(each->signal))) {
        each = each->link.next;
    }
    return each != NULL;
}

static const char *fault_of(const node *action) {
    if (!can_go_backwards(action)) {
        return is_kind(action, ACT_KIND_REPEAT) ? "never ends" : "cannot be in a timeline";
    }
    if (action->started || !is_unfinished(action)) {
        return "has started or ended";
    }
    if (has_vain_listener(action)) {
        return "has a listener that would never hear; use act_call";
    }
    if (action->unskippable) {
        return "is unskippable, which only a play can be";
    }
    return action->paused || speed_of(action) == 0 ? "is paused or at speed 0" : NULL;
}

/* The counts are doubles because nested repeats can multiply past any integer. */
typedef struct survey {
    const node *offender; /* the first that has a fault */
    double leaves, steps; /* counting every round of a repeat; a leaf plays no children */
    double values;        /* no fewer than there are */
} survey;

static void survey_body(const node *action, double rounds, survey *found) {
    int own_rounds = is_kind(action, ACT_KIND_REPEAT) ? ((const repeat *)action)->rounds : 1;
    const node *child = first_child_of(action);
    found->offender = fault_of(action) ? action : NULL;
    found->leaves += child && own_rounds > 0 ? 0 : rounds;
    found->steps += rounds * steps_of(action);
    found->values += action->channel_count;
    for (; child && !found->offender; child = child->next) {
        survey_body(child, rounds * own_rounds, found);
    }
}

static bool check_body(act_world *world, const char *function, node *body, survey *size) {
    *size = (survey){0};
    survey_body(body, 1, size);
    const node *offender = size->offender;
    if (offender) {
        act_info info = act_inspect(handle_of(world, offender));
        char cause[140];
        if (info.name == info.type) {
            snprintf(cause, sizeof cause, "%.40s %s", info.type, fault_of(offender));
        } else {
            snprintf(cause, sizeof cause, "%.40s (%.40s) %s", info.name, info.type,
                     fault_of(offender));
        }
        return check(world, function, false, cause);
    }
    return check(world, function, size->leaves <= MAX_TIMELINE_LEAVES,
                 "the body has over a million steps, counting each round") &&
           check(world, function, act__length_of(body) <= MAX_SECONDS * TICKS_PER_SECOND,
                 "the body lasts over 1e12 s");
}

/* ---- The tables ---- */

static bool make_tables(act_world *world, timeline_node *self, survey size) {
    size_t steps = (size_t)size.steps;
    size_t histories = (size_t)size.values + 1;
    size_t bytes = sizeof(pool_slot) + steps * (sizeof(step) + 2 * sizeof(edge)) +
                   histories * sizeof(history) + (2 * steps + histories) * sizeof(checkpoint);
    self->tables =
        act__pool_take(&world->records, (bytes / TABLES_SIZE_STEP + 1) * TABLES_SIZE_STEP);
    if (!self->tables) {
        return false;
    }
    self->steps = (void *)(self->tables + 1);
    self->edges = (void *)(self->steps + steps);
    self->histories = (void *)(self->edges + 2 * steps);
    self->checkpoints = (void *)(self->histories + histories);
    act__lay_out(self);
    act__gather_histories(world, self);
    return true;
}

static void release_tables(act_world *world, node *action) {
    timeline_node *self = (timeline_node *)action;
    for (uint32_t i = 1; i < self->history_count; i++) {
        act__unrefer(&world->addresses, &self->histories[i].writer.channel.reference);
    }
    if (self->tables) {
        act__pool_give_back(&world->records, self->tables);
    }
}

/* ---- The action ---- */

static void stop_timeline(act_world *world, node *action, bool completed) {
    (void)completed;
    act__stop_playing(world, (timeline_node *)action); /* its plays hear its signal, and cancel */
}

static node *follower_of_timeline(const node *action) {
    return ((const timeline_node *)action)->play;
}

static void describe_timeline(const node *action, act_info *info) {
    double playhead = ((const timeline_node *)action)->playhead;
    info->elapsed = playhead / TICKS_PER_SECOND;
    info->progress = action->duration > 0 ? (float)(playhead / action->duration) : 0;
}

static const node_type timeline_type = {
    .name = "timeline",
    .kind = ACT_KIND_TIMELINE,
    .has_children = true,
    .is_closed = true,
    .never_completes = true,
    .follower = follower_of_timeline,
    .stop = stop_timeline,
    .release = release_tables,
    .describe = describe_timeline,
};

static void seal(node *action) {
    action->sealed = true;
    for (node *child = first_child_of(action); child; child = child->next) {
        seal(child);
    }
}

act act_timeline(act body) {
    act_world *world = body.world;
    if (act_is_finished(body)) {
        return NULL_HANDLE;
    }
    survey size;
    timeline_node *self = check_body(world, __func__, node_of(body), &size)
                              ? act__new_node(world, __func__, &timeline_type, sizeof *self)
                              : NULL;
    act built = handle_of(world, self);
    /* A monitor hears of the body's adoption, and may change it. So it is then checked again. */
    if (self && act__adopt(world, __func__, &self->list, body, 0, false) &&
        !act_is_finished(body) && check_body(world, __func__, node_of(body), &size)) {
        seal(node_of(body));
        if (check(world, __func__, make_tables(world, self, size), OUT_OF_MEMORY)) {
            return built;
        }
    }
    act__discard(world, built, ACT_CAUSE_MISTAKE);
    act__discard(world, body, ACT_CAUSE_MISTAKE);
    return NULL_HANDLE;
}

/* ---- For those who have one of its steps ---- */

timeline_node *act__timeline_around(const node *action) {
    while (action->sealed) {
        action = parent_of(action);
    }
    return (timeline_node *)action;
}

void act__lay_out_again(timeline_node *self) {
    bool was_at_end = self->playhead > 0 && self->playhead == self->list.node.duration;
    bool has_made_calls = self->next_edge == self->passed;
    act__lay_out(self);
    if (self->has_start_values) {
        act__fill_histories(self);
        double end = self->list.node.duration;
        self->playhead = was_at_end ? end : fmin(self->playhead, end);
        self->passed = edges_until(self, self->playhead, true);
        self->next_edge = edges_until(self, self->playhead, has_made_calls);
        self->showings++; /* any walk that is under way has lost its place */
    }
}
