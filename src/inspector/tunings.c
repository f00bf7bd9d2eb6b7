#include "calls.h"

#include <stdlib.h>
#include <string.h>

/* An action takes the slot of the finished one whose index it has, so none need be removed. */
static bool remember_original(tunings *self, act action, const act_timing *timing) {
    if (action.index >= self->original_room) {
        size_t room = 2 * (size_t)action.index + 1;
        struct original *grown = realloc(self->originals, room * sizeof *grown);
        if (!grown) {
            return false;
        }
        memset(grown + self->original_room, 0, (room - self->original_room) * sizeof *grown);
        self->originals = grown;
        self->original_room = room;
    }
    self->originals[action.index] = (struct original){action, *timing};
    return true;
}

bool act__original_timing(const tunings *self, act action, act_timing *timing) {
    if (action.world != self->world || !act_get_timing(action, timing)) {
        return false;
    }
    if (action.index < self->original_room &&
        act_is_same(self->originals[action.index].action, action)) {
        *timing = self->originals[action.index].timing;
    }
    return true;
}

static bool is_for(tunings *self, const tuning *tuned, site call, const act_timing *from) {
    if (!act__is_same_timing(&tuned->from, from) || !act__is_alike(tuned->call, call.call) ||
        !act__is_alike(tuned->file, act__base_name(call.file))) {
        return false;
    }
    int which = tuned->which > 0 ? act__which_call(&self->sources, call) : 0;
    return tuned->which == which || (tuned->which == 1 && which == 0);
}

static tuning *tuning_for(tunings *self, site call, const act_timing *from) {
    for (int i = 0; call.call && call.file && i < self->count; i++) {
        if (is_for(self, &self->all[i], call, from)) {
            self->all[i].has_matched = true;
            return &self->all[i];
        }
    }
    return NULL;
}

act_timing act__tuned_timing(tunings *self, site call, const act_timing *from) {
    const tuning *tuned = tuning_for(self, call, from);
    return tuned ? tuned->to : *from;
}

void act__tune(tunings *self, site call, const act_timing *from, const act_timing *to) {
    tuning *tuned = tuning_for(self, call, from);
    if (!tuned && self->count == MOST_TUNINGS) {
        self->problem = (phrase){"there is no room for more than 200 tunings"};
        return;
    }
    if (!tuned) {
        tuned = &self->all[self->count++];
        *tuned = (tuning){.which = act__which_call(&self->sources, call), .from = *from};
        act__say(WRITER(tuned->file), "%s", act__base_name(call.file));
        act__say(WRITER(tuned->call), "%s", call.call);
    }
    tuned->to = *to;
    tuned->is_edited = self->is_unsaved = true;
}

void act__retime(tunings *self, act action) {
    act_timing original;
    act_timing present;
    if (!act_is_null(act_timeline_of(action))) {
        act__retime_all(self, act_timeline_of(action)); /* it need not be on any list */
    } else if (act__original_timing(self, action, &original) && act_get_timing(action, &present)) {
        act_info info = act_inspect(action);
        site call = {info.file, info.call, info.line};
        act_timing wanted = act__tuned_timing(self, call, &original);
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
