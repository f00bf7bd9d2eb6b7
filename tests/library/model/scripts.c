/* The model's scripts and results. */
#include "model.h"

/* ---- Results ---- */

act act_set_result(act action, int result) {
    node *found = find_commandable(action);
    if (found) {
        found->result = result;
        found->has_result = found->result_was_set = true;
    }
    return action;
}

node *find_outcome(act action) {
    node *found = action.world ? action.world->nodes[action.index] : NULL;
    if (!found || !found->gone) {
        return found;
    }
    bool is_recent =
        found->gone_at == action.world->now && action.world->updates - found->gone_in < 2;
    return found->has_result && is_recent ? found : NULL;
}

int act_result(act action) {
    return find_outcome(action) ? find_outcome(action)->result : 0;
}

void pass_result(node *to, int result) {
    if (!to->result_was_set) {
        to->result = result;
        to->has_result = true;
    }
}

/* ---- Waiting for another action ---- */

static void end_wait(node *waiter, const node *ended) {
    bool completed = ended && ended->completed;
    waiter->due = true;
    waiter->awaited_result = completed ? ended->result : ACT_RESULT_CANCELLED;
    if (waiter->kind == WAIT_FOR && completed && ended->has_result) {
        pass_result(waiter, ended->result);
    }
    stop_waiting(waiter);
}

static void hear_of_end(act awaited, void *waiter) {
    end_wait(waiter, find_node(awaited));
}

static void hear_of_other(act other, void *user) {
    node *waiter = user;
    if (waiter->awaited) {
        end_wait(waiter, find_node(other));
    }
}

void listen_to_other(node *waiter) {
    if (waiter->other) {
        act_on(waiter->other->self, ACT_COMPLETED, hear_of_other, waiter);
        act_on(waiter->other->self, ACT_CANCELLED, hear_of_other, waiter);
    }
}

void start_waiting(node *waiter, node *other) {
    if (!other || other->ended) {
        end_wait(waiter, other);
        return;
    }
    waiter->awaited = other;
    if (other->parent != waiter && waiter->kind == SCRIPT) {
        act_on(other->self, ACT_COMPLETED, hear_of_end, waiter);
        act_on(other->self, ACT_CANCELLED, hear_of_end, waiter);
    }
}

void stop_waiting(node *waiter) {
    if (waiter->awaited) {
        act_off(waiter->awaited->self, ACT_COMPLETED, hear_of_end, waiter);
        act_off(waiter->awaited->self, ACT_CANCELLED, hear_of_end, waiter);
    }
    waiter->awaited = NULL;
}

void tell_parent_of_end(node *child) {
    node *list = child->parent;
    if (!list || list->ended) {
        return;
    }
    if (list->awaited == child) {
        end_wait(list, child);
    }
    bool passes_on = list->kind == SERIAL || list->kind == PARALLEL || list->kind == RACE ||
                     list->kind == REPEAT;
    if (passes_on && child->completed && child->has_result) {
        pass_result(list, child->result);
    }
    list->won = list->won || (child->completed && list->kind == RACE);
}

/* ---- Scripts ---- */

void run_script(node *script) {
    script->due = false;
    script->may_await = true;
    script->function(script->self, script->user);
    if (script->may_await) {
        end_node(script, true);
    }
}

/* The script whose function is running, even if it has finished. */
static node *running(act self) {
    return self.world->nodes[self.index];
}

long long act_script_label_(act self) {
    return ACT_LABEL_BASE_ + running(self)->line;
}

bool act_script_begins_(act self) {
    return running(self)->line == 0;
}

bool act_await_(act self, act awaited, const char *file, int line) {
    (void)file;
    node *script = running(self);
    node *other = find_outcome(awaited);
    if (!script->may_await || script->doomed) {
        act_push((act){0}, awaited, 0); /* refused, as by any list that has ended */
        return true;
    }
    if (script->line > script->furthest_line) {
        script->furthest_line = script->line;
    }
    script->line = line;
    if (other && !other->ended && contains(other, script)) {
        report_mistake(self.world);
        other = NULL;
    }
    if (other && !other->ended && !other->parent && !act_push(self, awaited, 0)) {
        other = NULL;
    }
    start_waiting(script, other);
    script->may_await = false;
    return true;
}

int act_awaited(act self) {
    return find_node(self) ? find_node(self)->awaited_result : ACT_RESULT_CANCELLED;
}
