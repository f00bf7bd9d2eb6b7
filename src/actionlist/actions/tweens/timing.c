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
                check_unsealed(handle.world, function, action) &&
                check(handle.world, function, action->type->can_ease, "the action has no progress");
    return fine ? action : NULL;
}

/* `own` is a curve that is not built in, or NULL. Returns false after a mistake. */
static bool set_easing(act_world *world, const char *function, node *action, act_easing easing,
                       const curve *own) {
    if (!check(world, function, (unsigned)easing < ACT_EASING_COUNT, "unknown easing") ||
        !check(world, function, !own || act__extras(world, action), OUT_OF_MEMORY)) {
        return false;
    }
    bool sampled = action->started && is_live(action) && is_kind(action, ACT_KIND_TWEEN);
    if (sampled) {
        act__suspend_values(world, action);
    }
    action->easing = (uint8_t)(own ? ACT_EASE_LINEAR : easing);
    if (action->extras) {
        action->extras->curve = own ? *own : (curve){.at = NULL};
    }
    if (sampled && action->running) {
        write_tween_now(world, (tween *)action);
        act__resume_values(world, action);
    }
    return true;
}

static bool set_bezier(act_world *world, const char *function, node *action, bezier points) {
    bool valid = points.x1 >= 0 && points.x1 <= 1 && isfinite(points.y1) && points.x2 >= 0 &&
                 points.x2 <= 1 && isfinite(points.y2);
    curve own = {act__bezier_at, .bezier = points};
    return check(world, function, valid, "x is outside 0..1, or y is not finite") &&
           set_easing(world, function, action, ACT_EASE_LINEAR, &own);
}

act act_ease(act action, act_easing easing) {
    node *eased = easable(__func__, action);
    if (eased) {
        set_easing(action.world, __func__, eased, easing, NULL);
    }
    return action;
}

act act_ease_bezier(act action, float x1, float y1, float x2, float y2) {
    node *eased = easable(__func__, action);
    if (eased) {
        set_bezier(action.world, __func__, eased, (bezier){x1, y1, x2, y2});
    }
    return action;
}

act act_ease_steps(act action, int steps, act_jump jump) {
    node *eased = easable(__func__, action);
    curve own = {act__steps_at, .steps = {steps, jump}};
    if (eased && check(action.world, __func__, (unsigned)jump <= ACT_JUMP_BOTH, "unknown jump") &&
        check(action.world, __func__, steps >= (jump == ACT_JUMP_NONE ? 2 : 1), "too few steps")) {
        set_easing(action.world, __func__, eased, ACT_EASE_LINEAR, &own);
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
        /* It keeps the reference to `user`, so that the object can move. */
        curve own = {own_curve_at, .own = {function, binding ? &binding->reference : NULL}};
        set_easing(action.world, __func__, eased, ACT_EASE_LINEAR, &own);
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

/* NULL if the action is no spring. */
static spring *spring_of(const node *action) {
    bool is_spring = is_kind(action, ACT_KIND_TWEEN) && type_of_tween(action)->is_spring;
    return is_spring ? settings_of((const tween *)action) : NULL;
}

/* The action, if it lasts as long as its constructor was told; or else NULL. */
static node *timed_action(const char *function, act handle, const act_timing *timing) {
    node *action = node_of(handle);
    bool is_timed =
        action && (action->type->can_ease || spring_of(action) || is_plain_wait(action));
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
    if (spring_of(asked)) {
        timing->frequency = spring_of(asked)->frequency;
        timing->damping = spring_of(asked)->damping;
    }
    return true;
}

static bool change_easing(act_world *world, const char *function, node *action,
                          const act_timing *timing) {
    const float *points = timing->bezier;
    if (timing->has_bezier) {
        return set_bezier(world, function, action,
                          (bezier){points[0], points[1], points[2], points[3]});
    }
    /* Steps and the program's own curves read as linear, and stay unless that was changed. */
    bool stays = timing->easing == action->easing && !has_bezier(action);
    return stays || set_easing(world, function, action, timing->easing, NULL);
}

static bool retime(act_world *world, const char *function, node *action, const act_timing *timing) {
    double seconds = timing->seconds;
    bool fine;
    if (spring_of(action)) {
        seconds = act__tune_spring(world, function, spring_of(action), timing->frequency,
                                   timing->damping);
        fine = seconds >= 0;
    } else {
        fine = act__check_seconds(world, function, seconds) &&
               (!action->type->can_ease || change_easing(world, function, action, timing));
    }
    if (fine) {
        action->duration = duration_of(seconds) * (action->yoyo ? 2 : 1);
    }
    return fine;
}

bool act_set_timing(act action, const act_timing *timing) {
    node *changed = timed_action(__func__, action, timing);
    if (!changed || !takes_commands(changed)) {
        return false;
    }
    timeline_node *around = changed->sealed ? act__timeline_around(changed) : NULL;
    bool is_under_way = around ? around->play || !is_unfinished(&around->list.node)
                               : changed->started && is_live(changed);
    if (is_under_way || !retime(action.world, __func__, changed, timing)) {
        return false;
    }
    if (around) {
        act__lay_out_again(around);
    }
    return true;
}
