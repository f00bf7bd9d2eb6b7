/* The actions of a random program. Durations come from a few values, so that moments often tie. */
#include "player.h"

static void on_startup(act self, void *state) {
    react(*(player **)state, "startup", self, 0);
}

static void on_shutdown(act self, void *state, bool completed) {
    react(*(player **)state, "shutdown", self, completed);
}

static void on_update(act self, void *state, double dt) {
    player *p = *(player **)state;
    if (p->trace->polls) {
        react(p, "update", self, dt);
    }
}

static void on_progress(act self, void *state, float t) {
    player *p = *(player **)state;
    if (p->trace->polls || act_is_finished(self)) {
        react(p, "progress", self, t);
    }
}

static bool is_ready(void *user) {
    player *p = ((object *)user)->player;
    if (!p->trace->polls) {
        return false;
    }
    react(p, "ready?", (act){0}, 0);
    return roll(p, 3) == 0;
}

static void on_call(act self, void *user) {
    react(((object *)user)->player, "call", self, 0);
}

static void on_destroy(void *destroyed) {
    react(((object *)destroyed)->player, "destroy", (act){0}, 0);
}

/* Mostly something new; or something that has its place already, or has finished. */
/* How long the library remembers an action that had no result is not part of its rules. */
static act unless_long_gone(act action) {
    return act_is_finished(action) && act_result(action) == 0 ? (act){0} : action;
}

static act pick_awaited(player *p, act self) {
    act awaited = pick_action(p, self);
    if (p->action_count < MAX_ACTIONS / 2 && roll(p, 4) > 0) {
        awaited = invent(p, roll(p, 2));
    } else if (act_is_finished(awaited) || !act_parent(awaited).world) {
        awaited = p->depth == 0 ? awaited : (act){0}; /* as in push_something */
    }
    note(p, "await", awaited, 0);
    return unless_long_gone(awaited);
}

static void on_run(act self, void *user) {
    player *p = ((object *)user)->player;
    ACT_SCRIPT(self) {
        react(p, "top of script", self, 0);
        ACT_AWAIT(self, pick_awaited(p, self));
        react(p, "first resume", self, act_awaited(self));
        while (roll(p, 2) == 0) {
            ACT_AWAIT(self, pick_awaited(p, self));
            react(p, "later resume", self, act_awaited(self));
        }
    }
}

static const act_custom_type custom = {"custom", sizeof(player *), on_startup, on_update,
                                       on_shutdown};
static const act_interval_type interval = {"interval", sizeof(player *), on_startup, on_progress,
                                           on_shutdown};
static const act_instant_type instant = {"instant", sizeof(player *), on_startup};

/* Gives a new action its number. */
static act adopt(player *p, const char *what, act action, double value) {
    if (action.world) {
        p->actions[p->action_count++] = action;
    }
    note(p, what, action, value);
    return action;
}

static double pick_seconds(player *p) {
    static const double seconds[] = {0, 0.125, 0.25, 0.25, 0.5, 0.5, 1, 0.3};
    return seconds[roll(p, 8)];
}

static act vary_easing(player *p, act action) {
    static const act_easing easings[] = {ACT_EASE_IN_QUAD, ACT_EASE_OUT_BACK, ACT_EASE_IN_OUT_SINE};
    if (roll(p, 2) == 0) {
        act_ease(action, easings[roll(p, 3)]);
    }
    if (roll(p, 8) == 0) {
        note(p, "yoyo", act_yoyo(action), 0);
    }
    return action;
}

static act invent_tween(player *p) {
    object *target = pick_object(p);
    float *value = roll(p, 3) == 0 ? &target->y : &target->x;
    float first = (float)(roll(p, 9) - 4) * 10.1f;
    float second = (float)(roll(p, 3) - 1) * 7.3f;
    double seconds = pick_seconds(p);
    int kind = roll(p, 7);
    if (kind == 0 || (kind >= 2 && kind <= 4 && value == &target->x)) {
        p->aimed[p->action_count] = 1 + (int)(target - p->objects);
    }
    switch (kind) {
    case 0:
        return adopt(p, "new move_to",
                     act_move_to(p->world, &target->x, &target->y, first, second, seconds),
                     seconds);
    case 1:
        return adopt(p, "new move_by",
                     act_move_by(p->world, &target->x, &target->y, first, second, seconds),
                     seconds);
    case 2:
        return adopt(p, "new fade", act_fade(p->world, value, first > 0 ? 1 : 0, seconds), seconds);
    case 3:
    case 4:
        return adopt(p, "new tween_to", act_tween_to(p->world, value, first, seconds), seconds);
    default:
        return adopt(p, "new tween_by", act_tween_by(p->world, value, first, seconds), seconds);
    }
}

static act invent_typed_tween(player *p) {
    object *target = pick_object(p);
    int amount = (roll(p, 9) - 4) * 101011;
    double seconds = pick_seconds(p);
    bool relative = roll(p, 2);
    if (roll(p, 3) == 0) {
        act tween = (relative ? act_tween_double_by : act_tween_double_to)(
            p->world, &target->precise, amount / 1e4, seconds);
        return adopt(p, relative ? "new double_by" : "new double_to", tween, seconds);
    }
    act tween = (relative ? act_tween_int_by : act_tween_int_to)(p->world, &target->ten_thousandths,
                                                                 amount, seconds);
    return adopt(p, relative ? "new int_by" : "new int_to", tween, seconds);
}

static act invent_waiter(player *p) {
    int frames = p->trace->polls ? roll(p, 3) : 0;
    switch (roll(p, 3)) {
    case 0:
        return adopt(p, "new wait_until", act_wait_until(p->world, is_ready, pick_object(p)), 0);
    case 1:
        return adopt(p, "new wait_frames", act_wait_frames(p->world, frames), frames);
    default: {
        act other = pick_action(p, act_root(p->world));
        note(p, "to be awaited", other, 0);
        return adopt(p, "new wait_for", act_wait_for(p->world, unless_long_gone(other)), 0);
    }
    }
}

static act invent_leaf(player *p) {
    double seconds = pick_seconds(p);
    object *target = pick_object(p);
    switch (roll(p, 24)) {
    case 0:
    case 1:
    case 2:
        return adopt(p, "new wait", act_wait(p->world, seconds), seconds);
    case 3:
    case 4:
        return adopt(p, "new call", act_call(p->world, on_call, target), 0);
    case 5:
        return adopt(p, "new instant", act_instant(p->world, &instant, &p), 0);
    case 6:
    case 7:
        return vary_easing(
            p, adopt(p, "new interval", act_interval(p->world, &interval, &p, seconds), seconds));
    case 8:
        return adopt(p, "new destroy_object",
                     act_destroy_object(p->world, target, sizeof *target, on_destroy), 0);
    case 9:
        return invent_waiter(p);
    case 10:
    case 11:
        return adopt(p, "new script", act_script(p->world, on_run, target), 0);
    case 12:
    case 13:
    case 14:
        target = &p->objects[roll(p, EVENTS)];
        return adopt(p, "new wait_event", act_wait_event(p->world, target),
                     (double)(target - p->objects));
    case 15:
    case 16:
    case 17:
        return vary_easing(p, invent_typed_tween(p));
    default:
        return vary_easing(p, invent_tween(p));
    }
}

static act fill(player *p, act list, const act *children, size_t count) {
    for (size_t i = 0; i < count; i++) {
        int lane = roll(p, 3) - 1;
        note(p, "  with", children[i], lane);
        act_push(list, children[i], lane);
    }
    return list;
}

static act invent_list(player *p, int depth) {
    int kind = roll(p, 10);
    if (kind < 2) {
        int times = roll(p, 5) - 1; /* ACT_FOREVER is -1 */
        act body = invent(p, depth - 1);
        return adopt(p, "new repeat", act_repeat(body, times), times);
    }
    act children[3];
    size_t count = (size_t)roll(p, 3) + 1;
    for (size_t i = 0; i < count; i++) {
        children[i] = invent(p, depth - 1);
    }
    switch (kind) {
    case 2:
        return adopt(p, "new parallel", act_parallel_n(p->world, children, count), (double)count);
    case 3:
        return adopt(p, "new race", act_race_n(p->world, children, count), (double)count);
    case 4:
    case 5:
        count -=
            (size_t)roll(p, 2); /* so that some lists are empty, and some trees are never pushed */
        return fill(p, adopt(p, "new list", act_list(p->world, kind == 4), kind == 4), children,
                    count);
    case 6:
        return fill(p, adopt(p, "new custom", act_custom(p->world, &custom, &p), 0), children,
                    count);
    default:
        return adopt(p, "new serial", act_serial_n(p->world, children, count), (double)count);
    }
}

act invent(player *p, int depth) {
    bool has_room = p->action_count < MAX_ACTIONS / 2;
    act action = depth > 0 && has_room && roll(p, 3) > 0 ? invent_list(p, depth) : invent_leaf(p);
    if (roll(p, 3) == 0) {
        note(p, "  blocking", act_block(action), 0);
    }
    if (roll(p, 8) == 0) {
        double speed = pick_speed(p);
        note(p, "  speed", act_set_speed(action, speed), speed);
    }
    if (roll(p, 4) == 0) {
        int result = roll(p, 100);
        note(p, "  result", act_set_result(action, result), result);
    }
    if (roll(p, 24) == 0) {
        note(p, "  unskippable", act_unskippable(action), 0);
    }
    if (roll(p, 12) == 0) {
        note(p, "  bound", act_bind(action, &pick_object(p)->y), 0);
    }
    for (int i = roll(p, 4); i > 1; i--) {
        act_signal signal = (act_signal)roll(p, ACT_FINISHED + 1);
        note(p, "  listener", act_on(action, signal, hear, pick_object(p)), signal);
    }
    return action;
}
