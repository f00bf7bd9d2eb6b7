/* What must hold however the API is used. */
#include "driver.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../hash.h"

_Noreturn void broken_promise(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

void see(driver *d, double number) {
    d->seen = hash_double(d->seen, number);
}

void see_text(driver *d, const char *text) {
    d->seen = hash_text(d->seen, text);
}

record *find_record(driver *d, act action) {
    for (int i = d->record_count - 1; i >= 0; i--) {
        const act *known = &d->records[i].action;
        if (known->index == action.index && known->generation == action.generation) {
            return &d->records[i];
        }
    }
    return NULL;
}

act keep_record(driver *d, act action) {
    if (!act_is_null(action)) {
        promise(!find_record(d, action)); /* no handle is given out twice */
        promise(!act_is_finished(action) && !act_is_started(action));
        promise(d->record_count < MAX_RECORDS);
        d->records[d->record_count++] = (record){.action = action};
        if (d->past) {
            remember_handle(d->past, action);
        }
    }
    return action;
}

static bool is_inside_a_repeat(act action) {
    act list = act_parent(action);
    while (!act_is_null(list) && act_inspect(list).kind != ACT_KIND_REPEAT) {
        list = act_parent(list);
    }
    return !act_is_null(list);
}

void check_signal(driver *d, act action, act_signal signal) {
    promise(act_now(d->world) >= d->latest_time);
    d->latest_time = act_now(d->world);

    record *heard = find_record(d, action);
    see(d, heard ? (double)(heard - d->records) : -1);
    see(d, signal + 10 * act_is_skipping(action));
    see(d, act_now(d->world));
    see(d, act_result(action));
    promise(signal != ACT_CANCELLED || act_cancel_cause(action) != ACT_CAUSE_NONE);
    promise(signal != ACT_COMPLETED || act_cancel_cause(action) == ACT_CAUSE_NONE);
    if (!heard) {
        return; /* one of the parts of a stagger */
    }
    promise(!heard->finished);
    if (signal == ACT_STARTED) {
        promise(!heard->playing);
        promise(!heard->has_ended || heard->repeats);
        heard->playing = true;
    } else if (signal == ACT_COMPLETED || signal == ACT_CANCELLED) {
        promise(heard->playing || signal == ACT_CANCELLED);
        promise(!heard->has_ended || heard->repeats);
        promise(heard->startups == heard->shutdowns);
        promise(act_is_finished(action));
        promise(act_is_completed(action) == (signal == ACT_COMPLETED));
        heard->playing = false;
        heard->has_ended = true;
        heard->repeats = is_inside_a_repeat(action);
    } else if (signal == ACT_FINISHED) {
        promise(heard->has_ended && !heard->playing);
        heard->finished = true;
    }
}

static size_t count_tree(act top) {
    size_t count = 1;
    for (act child = act_first_child(top); !act_is_null(child); child = act_next_sibling(child)) {
        count += count_tree(child);
    }
    return count;
}

/* List order, blocking and pausing, as act_inspect reports them */
static void check_tree(driver *d, act list) {
    act_info info = act_inspect(list);
    promise(info.type && info.name && strlen(info.name) < 1000);
    promise(info.progress == -1 || (info.progress >= 0 && info.progress <= 1));
    promise(info.status != ACT_STATUS_HELD || act_is_blocking(act_held_by(list)));
    see(d, info.status);
    see(d, info.elapsed);

    size_t unfinished = 0;
    act_info ahead = {.lane = INT32_MIN};
    bool held = false;
    for (act child = act_first_child(list); !act_is_null(child); child = act_next_sibling(child)) {
        act_info next = act_inspect(child);
        promise(act_is_same(act_parent(child), list));
        promise(next.lane >= ahead.lane);
        held = held && next.lane == ahead.lane;
        if (!act_is_finished(child)) {
            promise(!(held && next.status == ACT_STATUS_RUNNING));
            promise(held || info.status != ACT_STATUS_RUNNING || next.status != ACT_STATUS_HELD);
            unfinished++;
            held = held || next.blocking;
        }
        ahead = next;
        check_tree(d, child);
    }
    promise(info.children == unfinished);
}

void check_object(driver *d, const object *one) {
    for (int i = 0; i < FLOATS; i++) {
        promise(isfinite(one->values[i]));
        see(d, one->values[i]);
        see(d, one->bytes[i]);
    }
    promise(isfinite(one->precise));
    see(d, one->precise);
    see(d, one->whole);
    see(d, (double)one->score);
}

void check_between_frames(driver *d) {
    size_t alive = 0;
    for (int i = 0; i < d->record_count; i++) {
        const record *heard = &d->records[i];
        promise(heard->finished == (act_inspect(heard->action).kind == ACT_KIND_NONE));
        if (!heard->finished && act_is_null(act_parent(heard->action))) {
            promise(!act_is_finished(heard->action));
            check_tree(d, heard->action);
            alive += count_tree(heard->action);
        }
    }
    /* The first record is the root's. A part of a stagger always has a parent. */
    promise(act_count(d->world) == alive - 1);

    for (int i = 0; i < OBJECTS; i++) {
        check_object(d, d->objects[i]);
    }
    check_owned(d);
}

void check_after_the_end(const driver *d) {
    for (int i = 1; i < d->record_count; i++) {
        promise(d->records[i].finished);
        promise(d->records[i].startups == d->records[i].shutdowns);
    }
}
