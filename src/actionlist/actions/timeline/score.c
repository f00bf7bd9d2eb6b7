#include "actions/timeline/score.h"

#include "actions/actions.h"
#include "actions/duration.h"
#include "actions/timeline/sort.h"

static unsigned cues_of(const node *action) {
    return is_kind(action, ACT_KIND_INTERVAL) ? 1 : action->channel_count;
}

score_size act__measure_score(const node *body) {
    if (!first_child_of(body)) {
        bool is_step = !body->type->has_children && !is_kind(body, ACT_KIND_WAIT);
        return (score_size){1, is_step, cues_of(body), cues_of(body)};
    }
    double rounds = is_kind(body, ACT_KIND_REPEAT) ? ((const repeat *)body)->rounds : 1;
    if (rounds == 0) {
        return (score_size){.leaves = 1};
    }
    score_size size = {0};
    for (const node *child = first_child_of(body); child; child = child->next) {
        score_size part = act__measure_score(child);
        size.leaves += rounds * part.leaves;
        size.steps += rounds * part.steps;
        size.cues += rounds * part.cues;
        size.values += part.values;
    }
    return size;
}

size_t act__bytes_for_score(score_size size) {
    return (size_t)size.steps * (sizeof(step) + 2 * sizeof(edge)) +
           (size_t)size.cues * (sizeof(cue) + 2 * sizeof(key)) +
           (size_t)size.values * sizeof(history);
}

/* ---- Steps and edges ---- */

static void add_step(playing found, void *context) {
    score *written = context;
    uint32_t added = written->step_count++;
    written->steps[added] = (step){.action = found.action,
                                   .begin = found.begin,
                                   .end = found.end,
                                   .rate = found.rate,
                                   .again = found.again};
    written->edges[written->edge_count++] = (edge){found.begin, added, false};
    written->edges[written->edge_count++] = (edge){found.end, added, true};
}

/* Steps are numbered in list order, which is what settles a tie when the body is played. */
static int compare_edges(const void *first, const void *second) {
    const edge *a = first;
    const edge *b = second;
    if (a->tick != b->tick) {
        return a->tick < b->tick ? -1 : 1;
    }
    if (a->step != b->step) {
        return a->step < b->step ? -1 : 1;
    }
    return a->ends - b->ends;
}

/* A binary search, with no branch for the processor to guess wrong. */
uint32_t act__position_at(const score *written, double tick, bool inclusive) {
    double limit = inclusive ? tick + 0.5 : tick - 0.5;
    uint32_t passed = 0;
    for (uint32_t rest = written->edge_count; rest > 0; rest /= 2) {
        passed += written->edges[passed + rest / 2].tick <= limit ? rest - rest / 2 : 0;
    }
    return passed;
}

/* ---- Cues and histories ---- */

static void add_cues(score *written, step *begun, uint32_t start) {
    node *action = begun->action;
    for (unsigned i = 0; i < cues_of(action); i++) {
        channel *writer = is_kind(action, ACT_KIND_TWEEN) ? &((tween *)action)->channels[i] : NULL;
        if (!writer || touches_value(writer)) {
            written->cues[written->cue_count++] =
                (cue){.step = begun, .channel = writer, .start = start, .stop = UINT32_MAX};
        }
    }
}

static int compare_values(const channel *a, const channel *b) {
    if (!a || !b) {
        return (a != NULL) - (b != NULL);
    }
    if (a->reference.entry != b->reference.entry) {
        return a->reference.entry->slot.index < b->reference.entry->slot.index ? -1 : 1;
    }
    return (int)type_of_channel(a)->value - (int)type_of_channel(b)->value;
}

static int compare_cues(const void *first, const void *second) {
    const cue *a = first;
    const cue *b = second;
    int by_value = compare_values(a->channel, b->channel);
    if (by_value != 0) {
        return by_value;
    }
    if (a->start != b->start) {
        return a->start < b->start ? -1 : 1;
    }
    return (a->channel > b->channel) - (a->channel < b->channel); /* two channels of one tween */
}

static void gather_histories(score *written) {
    history *current = NULL;
    for (uint32_t i = 0; i < written->cue_count; i++) {
        cue *next = &written->cues[i];
        if (!current || compare_values(current->cues->channel, next->channel) != 0) {
            current = &written->histories[written->history_count++];
            current->cues = next;
            current->keys = &written->keys[(size_t)2 * i];
        }
        current->cue_count++;
        next->history = current;
        next->step
            ->cues[next->channel ? next->channel - ((tween *)next->step->action)->channels : 0] =
            next;
    }
}

void act__write_score(score *written, score_size size, node *body, void *memory) {
    written->steps = memory;
    written->edges = (edge *)(written->steps + (size_t)size.steps);
    written->cues = (cue *)(written->edges + 2 * (size_t)size.steps);
    written->keys = (key *)(written->cues + (size_t)size.cues);
    written->histories = (history *)(written->keys + 2 * (size_t)size.cues);

    act__lay_out(body, add_step, written);
    act__sort_in_place(written->edges, written->edge_count, sizeof(edge), compare_edges);
    for (uint32_t i = 0; i < written->edge_count; i++) {
        if (!written->edges[i].ends) {
            add_cues(written, &written->steps[written->edges[i].step], i);
        }
    }
    act__sort_in_place(written->cues, written->cue_count, sizeof(cue), compare_cues);
    gather_histories(written);
}
