/* Choosing an action's easing: built in, bezier, steps, the program's own, and yoyo. */
#include "actions/actions.h"
#include "base/addresses.h"
#include "base/world.h"
#include "core/core.h"
#include "values/evaluate.h"
#include "values/writers.h"

/* Returns the action if it can be eased, or else NULL. */
static node *easable(const char *function, act handle) {
    node *action = node_of(handle);
    bool fine = action && takes_commands(action) &&
                check_not_in_timeline(handle.world, function, action) &&
                check(handle.world, function, action->type->can_ease, "the action has no progress");
    return fine ? action : NULL;
}

static void set_easing(act_world *world, node *action, act_easing easing, const curve *own) {
    bool sampled = action->started && is_kind(action, ACT_KIND_TWEEN);
    if (sampled) {
        act__suspend_values(world, action);
    }
    action->easing = (uint8_t)easing;
    if (action->extras) {
        action->extras->curve = own ? *own : (curve){.at = NULL};
    }
    if (sampled && !act__resume_values(world, action)) {
        act__cancel_for_memory(world, action);
    }
}

static void set_curve(act_world *world, const char *function, node *action, curve own) {
    if (check(world, function, act__extras(world, action) != NULL, OUT_OF_MEMORY)) {
        set_easing(world, action, ACT_EASE_LINEAR, &own);
    }
}

act act_ease(act action, act_easing easing) {
    node *eased = easable(__func__, action);
    if (eased &&
        check(action.world, __func__, (unsigned)easing < ACT_EASING_COUNT, "unknown easing")) {
        set_easing(action.world, eased, easing, NULL);
    }
    return action;
}

act act_ease_bezier(act action, float x1, float y1, float x2, float y2) {
    node *eased = easable(__func__, action);
    bool valid = x1 >= 0 && x1 <= 1 && x2 >= 0 && x2 <= 1 && isfinite(y1) && isfinite(y2);
    if (eased && check(action.world, __func__, valid, "x is outside 0..1, or y is not finite")) {
        set_curve(action.world, __func__, eased,
                  (curve){act__bezier_at, .bezier = {x1, y1, x2, y2}});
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
