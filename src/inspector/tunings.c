#include "tunings.h"

#include <stdlib.h>
#include <string.h>

/* ---- What each retimed action had at first ---- */

/* An action takes the slot of the finished one whose index it has, so none need be removed. */
static struct original *slot_of(struct original *table, size_t room, act action) {
    size_t at = (action.index * 2654435761u) % room;
    while (table[at].action.world && table[at].action.index != action.index) {
        at = (at + 1) % room;
    }
    return &table[at];
}

static bool remember_original(tunings *self, act action, const act_timing *timing) {
    if (2 * self->original_count >= self->original_room) {
        size_t room = 2 * self->original_room + 61;
        struct original *table = calloc(room, sizeof *table);
        if (!table) {
            return false;
        }
        for (size_t i = 0; i < self->original_room; i++) {
            if (self->originals[i].action.world) {
                *slot_of(table, room, self->originals[i].action) = self->originals[i];
            }
        }
        free(self->originals);
        self->originals = table;
        self->original_room = room;
    }
    struct original *slot = slot_of(self->originals, self->original_room, action);
    self->original_count += !slot->action.world;
    *slot = (struct original){action, *timing};
    return true;
}

bool act__original_timing(const tunings *self, act action, act_timing *timing) {
    if (action.world != self->world || !act_get_timing(action, timing)) {
        return false;
    }
    if (self->originals) {
        const struct original *slot = slot_of(self->originals, self->original_room, action);
        *timing = act_is_same(slot->action, action) ? slot->timing : *timing;
    }
    return true;
}

/* ---- Tunings ---- */

static bool is_for(tunings *self, const tuning *tuned, site call, const act_timing *from) {
    if (!act__is_same_timing(&tuned->from, from) || !act__is_alike(tuned->call, call.call) ||
        !act__is_alike(tuned->file, act__base_name(call.file))) {
        return false;
    }
    int which = tuned->which > 0 ? act__which_call(self->sources, call) : 0;
    return tuned->which == which || (tuned->which == 1 && which == 0);
}

tuning *act__tuning_for(tunings *self, site call, const act_timing *from) {
    for (int i = 0; call.call && call.file && i < self->count; i++) {
        if (is_for(self, &self->all[i], call, from)) {
            self->all[i].has_matched = true;
            return &self->all[i];
        }
    }
    return NULL;
}

void act__tune(tunings *self, site call, const act_timing *from, const act_timing *to) {
    tuning *tuned = act__tuning_for(self, call, from);
    if (!tuned && self->count == MOST_TUNINGS) {
        act__say(WRITER(self->problem), "there is no room for more than 200 tunings");
        return;
    }
    if (!tuned) {
        tuned = &self->all[self->count++];
        *tuned = (tuning){.which = act__which_call(self->sources, call), .from = *from};
        act__say(WRITER(tuned->file), "%s", act__base_name(call.file));
        act__say(WRITER(tuned->call), "%s", call.call);
    }
    tuned->to = *to;
    tuned->is_edited = self->is_unsaved = true;
    act__retime_all(self, act_root(self->world));
}

void act__retime(tunings *self, act action) {
    act_timing original;
    act_timing present;
    if (!act_is_null(act_timeline_of(action))) {
        act__retime_all(self, act_timeline_of(action)); /* it need not be on any list */
    } else if (act__original_timing(self, action, &original) && act_get_timing(action, &present)) {
        act_info info = act_inspect(action);
        const tuning *tuned =
            act__tuning_for(self, (site){info.file, info.call, info.line}, &original);
        act_timing wanted = tuned ? tuned->to : original;
        wanted.can_ease = original.can_ease;
        if (!act__is_same_timing(&wanted, &present) && remember_original(self, action, &original)) {
            act_set_timing(action, &wanted);
        }
    }
}

void act__retime_all(tunings *self, act list) {
    for (act child = act_first_child(list); !act_is_null(child); child = act_next_sibling(child)) {
        act__retime(self, child);
        act__retime_all(self, child);
    }
}
