/* Springs, turns and shakes. Each is a formula of its progress rather than a simulation, so the
 * frame rate cannot change it. */
#include "actions/tweens/tweens.h"

/* ---- Spring ---- */

#define SWINGS_TO_SETTLE 1.5 /* times 1 / damping; by then under a thousandth of it is left */
#define MIN_SWINGS 1e-6      /* as good as none, but it can be divided by */
#define MAX_SWINGS 1e9

static void prepare_spring(tween *action, double velocity) {
    spring_motion *motion = settings_of(action);
    motion->from = action->channels[0].from.real;
    motion->to = action->channels[0].to.real;
    double pull = motion->decay * (motion->from - motion->to);
    motion->kick = (velocity * action->node.duration + pull) / (motion->swings * FULL_TURN);
    motion->left = stretch_at(motion, 1);
}

static void spring_shape(const tween *action, double t, scalar *parts) {
    parts[0].real = spring_at(settings_of(action), t);
}

static const tween_type spring_type = {
    .node = TWEEN_NODE_TYPE("spring_to", false),
    .is_spring = true,
    .prepare = prepare_spring,
    .shape = spring_shape,
};

spring *act__spring_of(const node *action) {
    return action->type == &spring_type.node ? settings_of((const tween *)action) : NULL;
}

bool act__check_spring(act_world *world, const char *function, double frequency, double damping) {
    return check(world, function, frequency > 0 && isfinite(frequency),
                 "frequency is not a finite number above 0") &&
           check(world, function, damping > 0 && damping <= 1,
                 "damping is not above 0 and at most 1") &&
           act__check_seconds(world, function, SWINGS_TO_SETTLE / (frequency * damping));
}

void act__tune_spring(node *action, double frequency, double damping) {
    spring *self = act__spring_of(action);
    action->duration = duration_of(SWINGS_TO_SETTLE / (frequency * damping));
    double undamped = frequency * (action->duration / TICKS_PER_SECOND);
    self->frequency = frequency;
    self->damping = damping;
    self->motion.decay = FULL_TURN * (undamped * damping);
    self->motion.swings =
        clamp_real(undamped * sqrt(1 - damping * damping), MIN_SWINGS, MAX_SWINGS);
}

act act_spring_to(act_world *world, float *value, float to, double frequency, double damping) {
    tween_recipe recipe = {__func__, &spring_type, 1, {value}, {{to}}, 0, sizeof(spring)};
    tween *built = act__check_spring(world, __func__, frequency, damping)
                       ? act__new_tween(world, &recipe)
                       : NULL;
    if (built) {
        act__tune_spring(&built->node, frequency, damping);
    }
    return handle_of(world, built);
}

/* ---- Turn ---- */

typedef struct turn {
    double full;
    double short_way; /* from where it starts */
} turn;

static void prepare_turn(tween *action, double velocity) {
    (void)velocity;
    turn *self = settings_of(action);
    double way = fmod(action->channels[0].to.real - action->channels[0].from.real, self->full);
    if (way > self->full / 2) {
        way -= self->full;
    } else if (way <= -self->full / 2) {
        way += self->full;
    }
    self->short_way = way;
}

static void turn_shape(const tween *action, double progress, scalar *parts) {
    const turn *self = settings_of(action);
    parts[0].real = action->channels[0].from.real + self->short_way * progress;
}

static const tween_type turn_type = {
    .node = TWEEN_NODE_TYPE("turn_to", true),
    .straight = true,
    .prepare = prepare_turn,
    .shape = turn_shape,
};

act act_turn_to(act_world *world, float *angle, float to, float full_turn, double seconds) {
    if (!check(world, __func__, full_turn > 0 && isfinite(full_turn),
               "full_turn is not a finite number above 0")) {
        return NULL_HANDLE;
    }
    tween_recipe recipe = {__func__, &turn_type, 1, {angle}, {{to}}, seconds, sizeof(turn)};
    tween *built = act__new_tween(world, &recipe);
    if (built) {
        ((turn *)settings_of(built))->full = full_turn;
    }
    return handle_of(world, built);
}

/* ---- Shake ---- */

static void shake_shape(const tween *action, double progress, scalar *parts) {
    parts[0].real = action->channels[0].to.real *
                    act__shake_at(seed_of(action), jolts_of(&action->node), progress);
}

static const tween_type shake_type = {
    .node = TWEEN_NODE_TYPE("shake", true),
    .manner = MANNER_SHAKE,
    .shape = shake_shape,
};

act act_shake(act_world *world, float *value, float amplitude, double seconds, uint32_t seed) {
    tween_recipe recipe = {__func__, &shake_type, 1, {value}, {{amplitude}}, seconds, sizeof seed};
    tween *built = act__new_tween(world, &recipe);
    if (built) {
        *(uint32_t *)settings_of(built) = seed;
    }
    return handle_of(world, built);
}
