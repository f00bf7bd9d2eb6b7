/* The evaluator: from an action's time to its eased progress, and from there to a tween's parts.
 * Frames, take-overs and timelines all come here, for every kind of tween. */
#include "values/tween.h"

#define VELOCITY_STEP 1e-4 /* of a tween's duration */
#define GLANCE_TICKS (TICKS_PER_SECOND / 60)

/* ---- Progress ---- */

double act__steps_at(const curve *own, double t) {
    act_jump jump = own->steps.jump;
    bool jumps_first = jump == ACT_JUMP_START || jump == ACT_JUMP_BOTH;
    bool jumps_last = jump == ACT_JUMP_END || jump == ACT_JUMP_BOTH;
    double taken = floor(t * own->steps.count + 1e-9); /* a boundary belongs to the next step */
    return fmin((taken + jumps_first) / (own->steps.count - 1.0 + jumps_first + jumps_last), 1);
}

double act__progress_at(const node *action, double elapsed) {
    double t = action->duration > 0 ? clamp_real(elapsed / action->duration, 0, 1) : 0;
    if (action->yoyo) {
        t = 1 - fabs(2 * t - 1);
    }
    const curve *own = own_curve_of(action);
    if (own) {
        double eased = own->at(own, t);
        return isnan(eased) ? t : limit_real(eased, FLT_MAX); /* no value may be spoilt for good */
    }
    if (action->easing == ACT_EASE_LINEAR) {
        return t;
    }
    return act_easing_at((act_easing)action->easing, (float)t);
}

/* ---- Parts ---- */

static scalar clamped_if_asked(const tween_type *type, scalar part) {
    return type->clamped ? real_scalar(clamp_real(part.real, 0, 1)) : part;
}

static scalar start_of(const tween_type *type, const channel *writer) {
    return type->manner == MANNER_ABSOLUTE ? writer->from : zero_scalar();
}

void act__parts_at(const tween *action, double progress, scalar parts[MAX_CHANNELS]) {
    const tween_type *type = type_of_tween(&action->node);
    if (type->shape) {
        type->shape(action, progress, parts);
        return;
    }
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        scalar from = start_of(type, &action->channels[i]);
        scalar to = action->channels[i].to;
        parts[i] = clamped_if_asked(type, blend_scalars(type->value, from, to, progress));
    }
}

void act__parts_at_end(const tween *action, scalar parts[MAX_CHANNELS]) {
    const tween_type *type = type_of_tween(&action->node);
    if (type->ends_on_shape) {
        type->shape(action, action->node.yoyo ? 0 : 1, parts);
        return;
    }
    bool returns = action->node.yoyo || type->manner == MANNER_SHAKE;
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        const channel *writer = &action->channels[i];
        parts[i] = clamped_if_asked(type, returns ? start_of(type, writer) : writer->to);
    }
}

scalar act__part_at(const channel *writer, double elapsed) {
    scalar parts[MAX_CHANNELS] = {{0}};
    act__parts_at(tween_of(writer), act__progress_at(writer->reference.owner, elapsed), parts);
    return parts[writer - tween_of(writer)->channels];
}

/* ---- Shakes ---- */

/* Where a jolt throws the float: to alternate sides, by a seeded amount. */
static double jolt(uint32_t seed, uint64_t nth) {
    static const double sides[] = {1, -1};
    uint64_t mixed = (nth + ((uint64_t)seed << 32)) * UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ (mixed >> 31)) * UINT64_C(0xBF58476D1CE4E5B9);
    return sides[(nth + seed) % 2] * (0.3 + (0.7 / UINT32_MAX) * (uint32_t)(mixed >> 32));
}

double act__shake_at(const shaking *how, double progress) {
    double t = clamp_real(progress, 0, 1);
    int64_t last_jolt = (int64_t)(t * how->jolts);
    double between = t * how->jolts - (double)last_jolt;
    double from = last_jolt > 0 ? jolt(how->seed, (uint64_t)last_jolt) : 0;
    double to = jolt(how->seed, (uint64_t)last_jolt + 1);
    return (1 - t) * (from + (to - from) * between * between * (3 - 2 * between));
}

/* ---- Velocity ---- */

static double slope_between(const channel *writer, double before, double after) {
    return (act__part_at(writer, after).real - act__part_at(writer, before).real) /
           (after - before);
}

static double at_most_twice(double velocity, double limit) {
    return limit_real(velocity, 2 * fabs(limit));
}

/* A jump, as between two steps, is no motion at all. And an easing may be vertical for an instant,
 * far faster than anything the player has seen in the last sixtieth of a second. */
double act__velocity_at(const channel *writer, double elapsed, double rate) {
    const node *owner = writer->reference.owner;
    if (owner->duration == 0 || rate == 0) {
        return 0;
    }
    double now = fmin(elapsed, owner->duration);
    double tiny = owner->duration * VELOCITY_STEP;
    double before = slope_between(writer, now - tiny, now);
    double after = slope_between(writer, now, now + tiny);
    before = now >= tiny ? before : after;
    after = now + tiny <= owner->duration ? after : before;
    double velocity = at_most_twice(at_most_twice((before + after) / 2, before), after);
    if (owner->easing != ACT_EASE_LINEAR || own_curve_of(owner)) {
        velocity = at_most_twice(velocity, slope_between(writer, now - GLANCE_TICKS * rate, now));
    }
    return isfinite(velocity) ? velocity * rate : 0;
}
