/* Springs, turns and shakes. Each is a formula of its progress rather than a simulation, so the
 * frame rate cannot change it. */
#include "actions/tweens/tweens.h"

/* ---- Spring ---- */

#define SWINGS_TO_SETTLE 1.5 /* times 1 / damping; by then under a thousandth of it is left */
#define MIN_SWINGS 1e-6      /* as good as none, but it can be divided by */
#define MAX_SWINGS 1e9

static void prepare_spring(tween *action, double velocity) {
    spring_motion *motion = settings_of(action);
    double way = action->channels[0].to.real - action->channels[0].from.real;
    double pull = motion->decay * way;
    motion->kick = (pull - velocity * action->node.duration) / (motion->swings * FULL_TURN);
    motion->left = 0;
    motion->left = spring_to_go(motion, way, 1);
}

static void spring_shape(const tween *action, double t, scalar *parts) {
    double to = action->channels[0].to.real;
    parts[0].real = to - spring_to_go(settings_of(action), to - action->channels[0].from.real, t);
}

static const tween_type spring_type = {
    .node = TWEEN_NODE_TYPE("spring_to", false),
    .is_spring = true,
    .prepare = prepare_spring,
    .shape = spring_shape,
};

double act__tune_spring(act_world *world, const char *function, spring *self, double frequency,
                        double damping) {
    if (!check(world, function, frequency > 0 && isfinite(frequency),
               "frequency is not a finite number above 0") ||
        !check(world, function, damping > 0 && damping <= 1,
               "damping is not above 0 and at most 1") ||
        !act__check_seconds(world, function, SWINGS_TO_SETTLE / (frequency * damping))) {
        return -1;
    }
    double seconds = SWINGS_TO_SETTLE / (frequency * damping);
    double undamped = frequency * (duration_of(seconds) / TICKS_PER_SECOND);
    self->frequency = frequency;
    self->damping = damping;
    self->motion.decay = FULL_TURN * (undamped * damping);
    self->motion.swings =
        clamp_real(undamped * sqrt(1 - damping * damping), MIN_SWINGS, MAX_SWINGS);
    return seconds;
}

act act_spring_to(act_world *world, float *value, float to, double frequency, double damping) {
    spring tuned = {.frequency = 0};
    double seconds = act__tune_spring(world, __func__, &tuned, frequency, damping);
    tween_recipe recipe = {__func__, &spring_type, 1, value, &to, .seconds = seconds};
    return seconds >= 0 ? act__new_tween(world, &recipe, &tuned, sizeof tuned) : NULL_HANDLE;
}

/* ---- Turn ---- */

/* Its settings are the size of a full turn. */
static void turn_shape(const tween *action, double progress, scalar *parts) {
    double full = *(const float *)settings_of(action);
    double from = action->channels[0].from.real;
    double way = fmod(action->channels[0].to.real - from, full);
    if (way > full / 2) {
        way -= full;
    } else if (way <= -full / 2) {
        way += full;
    }
    parts[0].real = from + way * progress;
}

static const tween_type turn_type = {
    .node = TWEEN_NODE_TYPE("turn_to", true),
    .straight = true,
    .shape = turn_shape,
};

act act_turn_to(act_world *world, float *angle, float to, float full_turn, double seconds) {
    if (!check(world, __func__, full_turn > 0 && isfinite(full_turn),
               "full_turn is not a finite number above 0")) {
        return NULL_HANDLE;
    }
    tween_recipe recipe = {__func__, &turn_type, 1, angle, &to, .seconds = seconds};
    return act__new_tween(world, &recipe, &full_turn, sizeof full_turn);
}

/* ---- Shake ---- */

#define JOLTS_PER_SECOND 30

static void prepare_shake(tween *action, double velocity) {
    (void)velocity;
    shaking *self = settings_of(action);
    self->jolts = one_way_duration(&action->node) * (JOLTS_PER_SECOND / TICKS_PER_SECOND);
}

static void shake_shape(const tween *action, double progress, scalar *parts) {
    parts[0].real = action->channels[0].to.real * act__shake_at(settings_of(action), progress);
}

static const tween_type shake_type = {
    .node = TWEEN_NODE_TYPE("shake", true),
    .manner = MANNER_SHAKE,
    .prepare = prepare_shake,
    .shape = shake_shape,
};

act act_shake(act_world *world, float *value, float amplitude, double seconds, uint32_t seed) {
    shaking how = {.seed = seed};
    tween_recipe recipe = {__func__, &shake_type, 1, value, &amplitude, .seconds = seconds};
    return act__new_tween(world, &recipe, &how, sizeof how);
}
