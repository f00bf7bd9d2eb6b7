/* Scripts. A script is a list whose function is called again each time the action that it awaits
 * has ended. ACT_AWAIT notes its line here and returns, and ACT_SCRIPT jumps back to that line. */
#include "actions/actions.h"

#define MAX_RESUMES_IN_SKIP 10000

typedef struct script {
    list list;
    act_fn run;
    reference user; /* to nothing, if it has a state instead */

    void *locals; /* NULL until it asks for them */
    int locals_line;

    act awaited;
    int result; /* of the last await */

    const char *file;  /* of the await at which it waits; empty without ACT_RECORD_SOURCE */
    int line;          /* of that await; 0 at the top */
    int furthest_line; /* before that await */

    unsigned calls; /* to `run`, that have yet to return */
    bool may_await; /* `run` has been called, and has neither awaited nor been ended */

    uint8_t clock; /* the one on which `resumes` were counted */
    unsigned resumes;

    max_aligned state[];
} script;

static script *script_of(act handle) {
    node *action = node_of(handle);
    return action && is_kind(action, ACT_KIND_SCRIPT) ? (script *)action : NULL;
}

/* ---- Running ---- */

static void begin_script(act_world *world, node *action) {
    (void)world;
    script *self = (script *)action;
    self->locals = NULL;
    self->line = 0;
    self->furthest_line = 0;
    self->result = 0;
    self->resumes = 0;
}

static void run_script(act_world *world, node *action) {
    script *self = (script *)action;
    void *user = action->type->state_offset > 0 ? self->state : address_of(&self->user);
    self->may_await = true;
    self->calls++;
    self->run(handle_of(world, action), user);
    self->calls--;
    if (self->may_await) {
        act__complete(world, action); /* it returned without awaiting */
    }
}

static void resume_script(act_world *world, node *action) {
    script *self = (script *)action;
    action->due = false;
    self->resumes += action->clock != 0;
    run_script(world, action);
}

/* Each skip counts the resumes afresh. */
static void notice_skip(act_world *world, node *action) {
    (void)world;
    script *self = (script *)action;
    if (self->clock != action->clock) {
        self->clock = action->clock;
        self->resumes = 0;
    }
}

/* ---- Hearing that the awaited action has ended ---- */

static int result_for_await(act ended) {
    outcome how = act__outcome_of(ended);
    if (!how.is_known && !act_is_null(ended)) {
        return ACT_RESULT_UNKNOWN;
    }
    return how.completed ? how.result : ACT_RESULT_CANCELLED;
}

static void end_await(act_world *world, script *self, int result) {
    self->result = result;
    self->awaited = NULL_HANDLE;
    act__make_due(world, &self->list.node);
}

static void hear_from_child(act_world *world, node *action, const node *child) {
    script *self = (script *)action;
    if (act_is_same(self->awaited, handle_of(world, child))) {
        end_await(world, self, result_for_await(self->awaited));
    }
}

static void hear_from_elsewhere(act ended, void *waiting) {
    act__unwatch(ended.world, waiting, ended, hear_from_elsewhere);
    end_await(ended.world, waiting, result_for_await(ended));
}

static void stop_script(act_world *world, node *action, bool completed) {
    (void)completed;
    script *self = (script *)action;
    act__unwatch(world, action, self->awaited, hear_from_elsewhere);
    self->awaited = NULL_HANDLE;
    self->may_await = false;
}

/* ---- What skipping and forgetting ask ---- */

node *act__awaited_by(const node *action) {
    return is_kind(action, ACT_KIND_SCRIPT) ? node_of(((const script *)action)->awaited) : NULL;
}

bool act__is_looping_script(const node *action) {
    const script *self = (const script *)action;
    return is_kind(action, ACT_KIND_SCRIPT) && action->started && self->line != 0 &&
           self->line <= self->furthest_line;
}

bool act__is_endless_script(const node *action) {
    return is_kind(action, ACT_KIND_SCRIPT) && action->started &&
           ((const script *)action)->resumes >= MAX_RESUMES_IN_SKIP;
}

/* ---- The macros ---- */

/* For a mistake's message. */
static void note_await(act_world *world, const char *file, int line) {
    if (file[0] != '\0') {
        act_world_at_(world, "ACT_AWAIT", file, line);
    }
}

static script *running_script(act self, const char *macro) {
    script *found = script_of(self);
    bool is_running = found && found->calls > 0;
    check(self.world, macro, is_running, "self is not a script whose function is running");
    return is_running ? found : NULL;
}

/* Returns false if there is nothing to wait for, having reported any mistake. */
static bool begin_await(act_world *world, script *self, act handle) {
    const char *function = "ACT_AWAIT";
    node *action = &self->list.node;
    node *awaited = node_of(handle);
    if (!awaited || !is_live(awaited) ||
        !check(world, function, handle.world == world, "the action belongs to another world") ||
        !check_unsealed(world, function, awaited) ||
        !check(world, function, !lies_within(action, awaited),
               "a script cannot wait for itself, or for a list around it")) {
        return false;
    }
    self->awaited = handle;
    if (!awaited->parent) {
        if (!act__adopt(world, function, &self->list, handle, 0, false)) {
            act__discard(world, handle, ACT_CAUSE_MISTAKE);
            return false;
        }
    } else if (parent_of(awaited) != action &&
               !act__watch(world, action, awaited, hear_from_elsewhere)) {
        act__cancel_for_memory(world, action); /* only a child's end is heard with no listener */
    }
    return true;
}

bool act_await_(act self, act awaited, const char *file, int line) {
    act_world *world = self.world;
    note_await(world, file, line);
    script *waiting = running_script(self, "ACT_AWAIT");
    if (!waiting || !waiting->may_await || !is_unfinished(&waiting->list.node)) {
        act__discard(awaited.world, awaited, waiting ? ACT_CAUSE_PARENT : ACT_CAUSE_MISTAKE);
        return true;
    }
    if (waiting->line > waiting->furthest_line) {
        waiting->furthest_line = waiting->line;
    }
    waiting->file = file;
    waiting->line = line;
    int result_so_far = result_for_await(awaited);
    if (!begin_await(world, waiting, awaited) && waiting->may_await) {
        world->starts++; /* so that awaiting nothing for ever counts as a runaway */
        end_await(world, waiting, result_so_far);
    }
    waiting->may_await = false;
    return true;
}

long long act_script_label_(act self) {
    const script *running = script_of(self);
    return ACT_LABEL_BASE_ + (running && running->calls > 0 ? running->line : 0);
}

bool act_script_begins_(act self) {
    script *running = running_script(self, "ACT_SCRIPT");
    if (running && running->line != 0) {
        /* The line's case label went to some other switch, and the compiler did not object. */
        act__cancel(self.world, &running->list.node, ACT_CAUSE_MISTAKE);
        note_await(self.world, running->file, running->line);
        act__mistake(self.world, "ACT_AWAIT",
                     "cannot resume inside a switch of your own; use if and else");
        return false;
    }
    return running != NULL;
}

void *act_locals_(act self, size_t size, int line) {
    const char *macro = "ACT_LOCALS";
    script *running = running_script(self, macro);
    if (!running || !is_unfinished(&running->list.node)) {
        return NULL;
    }
    if (!running->locals) {
        running->locals = act__create_locals(self.world, &running->list.node, size);
        running->locals_line = line;
    }
    if (running->locals && running->locals_line == line) {
        return running->locals;
    }
    act__cancel(self.world, &running->list.node, ACT_CAUSE_MISTAKE);
    act__mistake(self.world, macro, running->locals ? "a script has only one" : OUT_OF_MEMORY);
    return NULL;
}

int act_awaited(act self) {
    const script *asked = script_of(self);
    if (!asked && node_of(self)) {
        act__mistake(self.world, __func__, "the action is not a script");
    }
    return asked ? asked->result : ACT_RESULT_CANCELLED;
}

/* ---- Building ---- */

static void describe_script(const node *action, act_info *info) {
    const script *self = (const script *)action;
    if (action->started && self->line != 0 && self->file[0] != '\0') {
        info->file = self->file;
        info->line = self->line;
    }
}

#define SCRIPT_TYPE(offset)                                                                        \
    {                                                                                              \
        .name = "script", .kind = ACT_KIND_SCRIPT, .has_children = true, .state_offset = (offset), \
        .begin = begin_script, .startup = run_script, .resume = notice_skip,                       \
        .advance = resume_script, .child_ended = hear_from_child, .stop = stop_script,             \
        .reference_offset = offsetof(script, user), .describe = describe_script,                   \
    }

static const node_type script_type = SCRIPT_TYPE(0);
static const node_type script_with_state_type = SCRIPT_TYPE(offsetof(script, state));

act act_script(act_world *world, act_fn run, void *user) {
    if (!check(world, __func__, run != NULL, "run is NULL")) {
        return NULL_HANDLE;
    }
    script *built = act__new_node_with_pointer(world, __func__, &script_type, sizeof *built, user);
    if (built) {
        built->run = run;
    }
    return handle_of(world, built);
}

act act_script_with_state(act_world *world, act_fn run, const void *state, size_t size) {
    if (!check(world, __func__, run != NULL, "run is NULL")) {
        return NULL_HANDLE;
    }
    script *built = act__new_node_with_state(world, __func__, &script_with_state_type, state, size);
    if (built) {
        built->run = run;
    }
    return handle_of(world, built);
}
