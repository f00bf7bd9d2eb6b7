/* Tweens that do not go in a straight line: springs, turns, shakes and paths. Each is a formula of
 * its progress rather than a simulation, so the frame rate cannot change it. */
#include "actions/tweens.h"
#include "core/core.h"
#include "values/scalars.h"
#include "values/spring.h"
#include "values/tween.h"

/* ---- Spring ---- */

#define SWINGS_TO_SETTLE 1.5 /* times 1 / damping; by then under a thousandth of it is left */

static void prepare_spring(tween *action, double velocity) {
    spring *self = settings_of(action);
    self->velocity = velocity * action->node.duration;
}

static double spring_shape(const tween *action, const channel *writer, double t) {
    return spring_at(*(const spring *)settings_of(action), writer->from.real, writer->to.real, t);
}

static const tween_type spring_type = {
    .node = TWEEN_NODE_TYPE("spring_to", false),
    .formula = FORMULA_SPRING,
    .prepare = prepare_spring,
    .shape = spring_shape,
};

act act_spring_to(act_world *world, float *value, float to, double frequency, double damping) {
    if (!check(world, __func__, frequency > 0 && isfinite(frequency),
               "frequency is not a finite number above 0") ||
        !check(world, __func__, damping > 0 && damping <= 1,
               "damping is not above 0 and at most 1")) {
        return NULL_HANDLE;
    }
    double seconds = SWINGS_TO_SETTLE / (frequency * damping);
    tween_recipe recipe = {__func__, &spring_type, 1, {value}, {{to}}, seconds, sizeof(spring)};
    tween *built = act__new_tween(world, &recipe);
    if (built) {
        double undamped = frequency * (built->node.duration / TICKS_PER_SECOND);
        spring *self = settings_of(built);
        self->decay = FULL_TURN * (undamped * damping);
        self->swings = clamp_real(undamped * sqrt(1 - damping * damping), MIN_SWINGS, MAX_SWINGS);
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

static double turn_shape(const tween *action, const channel *writer, double progress) {
    return writer->from.real + ((const turn *)settings_of(action))->short_way * progress;
}

static const tween_type turn_type = {
    .node = TWEEN_NODE_TYPE("turn_to", true),
    .formula = FORMULA_ABSOLUTE,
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

#define JOLTS_PER_SECOND 30

typedef struct shake {
    double jolts;
    uint32_t seed;
} shake;

/* Where a jolt throws the float, in -1..1: to alternate sides, by a seeded amount. */
static double jolt(uint32_t seed, uint64_t nth) {
    if (nth == 0) {
        return 0;
    }
    uint64_t mixed = (nth + ((uint64_t)seed << 32)) * UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ (mixed >> 31)) * UINT64_C(0xBF58476D1CE4E5B9);
    double strength = 0.3 + 0.7 * (double)(mixed >> 32) / UINT32_MAX;
    return (nth + seed) % 2 == 0 ? strength : -strength;
}

static double shake_shape(const tween *action, const channel *writer, double progress) {
    const shake *self = settings_of(action);
    double t = progress > 0 ? clamp_real(progress, 0, 1) : 0; /* an easing may give NaN */
    uint64_t last_jolt = (uint64_t)(t * self->jolts);
    double between = t * self->jolts - (double)last_jolt;
    double smooth = between * between * (3 - 2 * between);
    double from = jolt(self->seed, last_jolt);
    double to = jolt(self->seed, last_jolt + 1);
    return writer->delta.real * (1 - t) * (from + (to - from) * smooth);
}

static const tween_type shake_type = {
    .node = TWEEN_NODE_TYPE("shake", true),
    .manner = MANNER_ON_TOP,
    .shape = shake_shape,
};

act act_shake(act_world *world, float *value, float amplitude, double seconds, uint32_t seed) {
    tween_recipe recipe = {__func__, &shake_type,  1, {value}, {{amplitude}},
                           seconds,  sizeof(shake)};
    tween *built = act__new_tween(world, &recipe);
    if (built) {
        *(shake *)settings_of(built) = (shake){seconds * JOLTS_PER_SECOND, seed};
    }
    return handle_of(world, built);
}

/* ---- Path ---- */

typedef struct waypoint {
    float at[2];
    double to_go; /* the distance from here to the end */
} waypoint;

/* The first waypoint is wherever the tween starts. */
typedef struct path {
    size_t count;
    waypoint points[];
} path;

static void measure_leg(waypoint *from) {
    const waypoint *to = from + 1;
    double dx = (double)to->at[0] - from->at[0];
    double dy = (double)to->at[1] - from->at[1];
    from->to_go = to->to_go + sqrt(dx * dx + dy * dy); /* hypot differs between platforms */
}

static void prepare_path(tween *action, double velocity) {
    (void)velocity;
    path *self = settings_of(action);
    self->points[0].at[0] = (float)action->channels[0].from.real;
    self->points[0].at[1] = (float)action->channels[1].from.real;
    measure_leg(&self->points[0]);
}

/* The start of the leg on which `to_go` remains: the first or last leg, if it is off the ends. Only
 * the first can be empty, and then it has no direction to overshoot in. */
static const waypoint *find_leg(const path *self, double to_go) {
    size_t high = self->count - 1;
    size_t low = high > 1 && self->points[0].to_go == self->points[1].to_go ? 1 : 0;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (self->points[middle].to_go >= to_go) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return &self->points[low];
}

static double path_shape(const tween *action, const channel *writer, double progress) {
    const path *self = settings_of(action);
    double to_go = self->points[0].to_go * (1 - progress);
    const waypoint *from = find_leg(self, to_go);
    const waypoint *to = from + 1;
    double length = from->to_go - to->to_go;
    double along = length > 0 ? (from->to_go - to_go) / length : 0;
    ptrdiff_t axis = writer - action->channels;
    return from->at[axis] + ((double)to->at[axis] - from->at[axis]) * along;
}

static const tween_type path_type = {
    .node = TWEEN_NODE_TYPE("move_along", true),
    .prepare = prepare_path,
    .shape = path_shape,
};

static bool check_points(act_world *world, const char *function, const act_point *points,
                         size_t count) {
    if (!check(world, function, points != NULL, "points is NULL") ||
        !check(world, function, count > 0, "there are no points") ||
        !check(world, function, count < POOL_MAX_BLOCK / sizeof(waypoint), OUT_OF_MEMORY)) {
        return false;
    }
    bool finite = true;
    for (size_t i = 0; i < count; i++) {
        finite = finite && isfinite(points[i].x) && isfinite(points[i].y);
    }
    return check(world, function, finite, "target is not finite");
}

/* A point that is given twice in a row counts once. */
static void copy_points(path *self, const act_point *points, size_t count) {
    self->count = 1;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || points[i].x != points[i - 1].x || points[i].y != points[i - 1].y) {
            self->points[self->count++] = (waypoint){.at = {points[i].x, points[i].y}};
        }
    }
    for (size_t i = self->count - 2; i > 0; i--) {
        measure_leg(&self->points[i]);
    }
}

act act_move_along(act_world *world, float *x, float *y, const act_point *points, size_t count,
                   double seconds) {
    if (!check_points(world, __func__, points, count)) {
        return NULL_HANDLE;
    }
    act_point end = points[count - 1];
    size_t size = sizeof(path) + (count + 1) * sizeof(waypoint);
    tween_recipe recipe = {__func__, &path_type, 2, {x, y}, {{end.x}, {end.y}}, seconds, size};
    tween *built = act__new_tween(world, &recipe);
    if (!built) {
        return NULL_HANDLE;
    }
    copy_points(settings_of(built), points, count);
    return handle_of(world, built);
}
