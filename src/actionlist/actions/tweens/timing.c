/* An action's timing: its easing (built in, bezier, steps or the program's own), yoyo, and the
 * reading and changing of all that by a tool. */
#include "actions/actions.h"
#include "actions/timeline/timeline.h"
#include "actions/tweens/tweens.h"

/* ---- Easing ---- */

/* Returns the action if it can be eased, or else NULL. */
static node *easable(const char *function, act handle) {
    node *action = node_of(handle);
    bool fine = action && takes_commands(action) &&
                check_not_in_timeline(handle.world, function, action) &&
                check(handle.world, function, action->type->can_ease, "the action has no progress");
    return fine ? action : NULL;
}

static void set_easing(act_world *world, node *action, act_easing easing, const curve *own) {
    bool sampled = action->started && is_live(action) && is_kind(action, ACT_KIND_TWEEN);
    if (sampled) {
        act__suspend_values(world, action);
    }
    action->easing = (uint8_t)easing;
    if (action->extras) {
        action->extras->curve = own ? *own : (curve){.at = NULL};
    }
    if (sampled && action->running) {
        write_tween_now(world, (tween *)action);
    }
    if (sampled && !act__resume_values(world, action)) {
        act__cancel_for_memory(world, action);
    }
}

static bool set_curve(act_world *world, const char *function, node *action, curve own) {
    if (!check(world, function, act__extras(world, action) != NULL, OUT_OF_MEMORY)) {
        return false;
    }
    set_easing(world, action, ACT_EASE_LINEAR, &own);
    return true;
}

static bool check_easing(act_world *world, const char *function, act_easing easing) {
    return check(world, function, (unsigned)easing < ACT_EASING_COUNT, "unknown easing");
}

static bool check_bezier(act_world *world, const char *function, const curve *own) {
    bool valid = own->bezier.x1 >= 0 && own->bezier.x1 <= 1 && isfinite(own->bezier.y1) &&
                 own->bezier.x2 >= 0 && own->bezier.x2 <= 1 && isfinite(own->bezier.y2);
    return check(world, function, valid, "x is outside 0..1, or y is not finite");
}

act act_ease(act action, act_easing easing) {
    node *eased = easable(__func__, action);
    if (eased && check_easing(action.world, __func__, easing)) {
        set_easing(action.world, eased, easing, NULL);
    }
    return action;
}

act act_ease_bezier(act action, float x1, float y1, float x2, float y2) {
    node *eased = easable(__func__, action);
    curve own = {act__bezier_at, .bezier = {x1, y1, x2, y2}};
    if (eased && check_bezier(action.world, __func__, &own)) {
        set_curve(action.world, __func__, eased, own);
    }
    return action;
}

act act_ease_steps(act action, int steps, act_jump jump) {
    node *eased = easable(__func__, action);
    if (eased && check(action.world, __func__, (unsigned)jump <= ACT_JUMP_BOTH, "unknown jump") &&
        check(action.world, __func__, steps >= (jump == ACT_JUMP_NONE ? 2 : 1), "too few steps")) {
        set_curve(action.world, __func__, eased, (curve){act__steps_at, .steps = {steps, jump}});
    }
    return action;
}

static double own_curve_at(const curve *own, double t) {
    return own->own.function((float)t, own->own.user ? address_of(own->own.user) : NULL);
}

act act_ease_with(act action, float (*function)(float t, void *user), void *user) {
    node *eased = easable(__func__, action);
    if (!eased || !check(action.world, __func__, function != NULL, "curve is NULL")) {
        return action;
    }
    const attachment *binding = user ? act__add_binding(action.world, eased, user) : NULL;
    if (user && !binding) {
        act__cancel_unbound(action.world, __func__, eased);
    } else {
        const reference *bound = binding ? &binding->reference : NULL; /* so that it can move */
        set_curve(action.world, __func__, eased, (curve){own_curve_at, .own = {function, bound}});
    }
    return action;
}

act act_yoyo(act action) {
    node *eased = easable(__func__, action);
    if (eased && check(action.world, __func__, !eased->started, "the action has started") &&
        !eased->yoyo) {
        eased->yoyo = true;
        eased->duration *= 2;
    }
    return action;
}

/* ---- For tools ---- */

/* The action, if it lasts as long as its constructor was told; or else NULL. */
static node *timed_action(const char *function, act handle, const act_timing *timing) {
    node *action = node_of(handle);
    bool is_timed =
        action &&
        (action->type->can_ease || act__spring_of(action) ||
         (is_kind(action, ACT_KIND_WAIT) && !action->type->poll && isfinite(action->duration)));
    return is_timed && check(handle.world, function, timing != NULL, "timing is NULL") ? action
                                                                                       : NULL;
}

static bool has_bezier(const node *action) {
    return own_curve_of(action) && own_curve_of(action)->at == act__bezier_at;
}

bool act_get_timing(act action, act_timing *timing) {
    const node *asked = timed_action(__func__, action, timing);
    if (!asked) {
        return false;
    }
    *timing = (act_timing){.seconds = one_way_duration(asked) / TICKS_PER_SECOND,
                           .easing = (act_easing)asked->easing,
                           .can_ease = asked->type->can_ease,
                           .has_bezier = has_bezier(asked)};
    if (timing->has_bezier) {
        memcpy(timing->bezier, &own_curve_of(asked)->bezier, sizeof timing->bezier);
    }
    if (act__spring_of(asked)) {
        timing->frequency = act__spring_of(asked)->frequency;
        timing->damping = act__spring_of(asked)->damping;
    }
    return true;
}

static bool retime_spring(act_world *world, node *action, const act_timing *timing) {
    if (!act__check_spring(world, "act_set_timing", timing->frequency, timing->damping)) {
        return false;
    }
    act__tune_spring(action, timing->frequency, timing->damping);
    return true;
}

static bool change_curve(act_world *world, node *action, const act_timing *timing) {
    const float *points = timing->bezier;
    curve own = {act__bezier_at, .bezier = {points[0], points[1], points[2], points[3]}};
    if (!check_easing(world, "act_set_timing", timing->easing)) {
        return false;
    }
    if (timing->has_bezier) {
        return check_bezier(world, "act_set_timing", &own) &&
               set_curve(world, "act_set_timing", action, own);
    }
    /* Steps and the program's own curves read as linear, and stay unless that was changed. */
    if (timing->easing != action->easing || has_bezier(action)) {
        set_easing(world, action, timing->easing, NULL);
    }
    return true;
}

static bool retime(act_world *world, node *action, const act_timing *timing) {
    if (act__spring_of(action)) {
        return retime_spring(world, action, timing);
    }
    if (!act__check_seconds(world, "act_set_timing", timing->seconds) ||
        (action->type->can_ease && !change_curve(world, action, timing))) {
        return false;
    }
    action->duration = duration_of(timing->seconds) * (action->yoyo ? 2 : 1);
    return true;
}

bool act_set_timing(act action, const act_timing *timing) {
    node *changed = timed_action(__func__, action, timing);
    if (!changed || !takes_commands(changed)) {
        return false;
    }
    timeline_node *around = changed->in_timeline ? act__timeline_around(changed) : NULL;
    bool is_under_way = around ? around->play || !is_unfinished(&around->list.node)
                               : changed->started && is_live(changed);
    if (is_under_way || !retime(action.world, changed, timing)) {
        return false;
    }
    if (around) {
        act__lay_out_again(around);
    }
    return true;
}
