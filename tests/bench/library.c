/* The library as a contender, with each kind of tween. */
#include "jobs.h"

#include <stdlib.h>

typedef struct library {
    const contender *who;
    act_world *world;
    act *handles;
} library;

static void *create_library(const contender *who, size_t count) {
    library *self = allocate(1, sizeof *self);
    *self = (library){who, new_world(NULL), allocate(count, sizeof(act))};
    return self;
}

static void start_action(void *side, size_t job, void *object) {
    library *self = side;
    self->handles[job] = self->who->build(self->world, job, object);
    act_push(act_root(self->world), self->handles[job], 0);
}

static void stop_action(void *side, size_t job) {
    library *self = side;
    require(act_is_started(self->handles[job]), "every action started, and none has ended");
    act_cancel(self->handles[job]);
}

static void step_library(void *side, int milliseconds) {
    library *self = side;
    act_update(self->world, milliseconds / 1000.0);
}

static void destroy_library(void *side) {
    library *self = side;
    act_world_destroy(self->world);
    free(self->handles);
    free(self);
}

const runner library_runner = {create_library, start_action, stop_action, step_library,
                               destroy_library};

static act linear(act_world *world, size_t job, void *value) {
    return act_tween_to(world, value, target_of(job), seconds_of(job));
}

static act eased(act tween) {
    return act_ease(tween, ACT_EASE_OUT_QUAD);
}

static act plain(act_world *world, size_t job, void *value) {
    return eased(linear(world, job, value));
}

static act any_easing(act_world *world, size_t job, void *value) {
    return act_ease(linear(world, job, value), (act_easing)(job % ACT_EASING_COUNT));
}

static act relative_move(act_world *world, size_t job, void *object) {
    float *x = object;
    return eased(act_move_by(world, x, x + 1, target_of(job), target_of(job), seconds_of(job)));
}

static act yoyo(act_world *world, size_t job, void *value) {
    return act_yoyo(eased(act_tween_to(world, value, target_of(job), seconds_of(job) / 2)));
}

static act bezier(act_world *world, size_t job, void *value) {
    return act_ease_bezier(linear(world, job, value), 0.25f, 0.1f, 0.25f, 1); /* CSS's `ease` */
}

static float smoothstep(float t, void *user) {
    (void)user;
    return t * t * (3 - 2 * t);
}

static act own_curve(act_world *world, size_t job, void *value) {
    return act_ease_with(linear(world, job, value), smoothstep, NULL);
}

static act spring(act_world *world, size_t job, void *value) {
    double damping = 0.5;
    double frequency = 1.5 / (damping * seconds_of(job)); /* it lasts as long as the others */
    return act_spring_to(world, value, target_of(job), frequency, damping);
}

static act shake(act_world *world, size_t job, void *value) {
    return act_shake(world, value, target_of(job), seconds_of(job), (uint32_t)job);
}

static act path(act_world *world, size_t job, void *object) {
    float *x = object;
    float far = target_of(job);
    act_point corners[] = {{20, 10}, {30, far}, {far, 40}, {far, far}};
    return eased(act_move_along(world, x, x + 1, corners, 4, seconds_of(job)));
}

static act two_on_a_float(act_world *world, size_t job, void *value) {
    return act_parallel(eased(act_tween_by(world, value, target_of(job), seconds_of(job))),
                        act_tween_by(world, value, 10, seconds_of(job)));
}

static act shaken_tween(act_world *world, size_t job, void *value) {
    return act_parallel(plain(world, job, value), shake(world, job, value));
}

static act turn(act_world *world, size_t job, void *angle) {
    return eased(act_turn_to(world, angle, target_of(job), 360, seconds_of(job)));
}

static act int_tween(act_world *world, size_t job, void *value) {
    return eased(act_tween_int_to(world, value, (int)target_of(job), seconds_of(job)));
}

static act score(act_world *world, size_t job, void *value) {
    return act_tween_int_to(world, value, 10000 * (int)target_of(job), seconds_of(job));
}

static act relative_int(act_world *world, size_t job, void *value) {
    return eased(act_tween_int_by(world, value, (int)target_of(job), seconds_of(job)));
}

static act int64_tween(act_world *world, size_t job, void *value) {
    return eased(act_tween_int64_to(world, value, 5000000000 + (int64_t)job, seconds_of(job)));
}

static act double_tween(act_world *world, size_t job, void *value) {
    return eased(act_tween_double_to(world, value, target_of(job), seconds_of(job)));
}

static act tint(act_world *world, size_t job, void *bytes) {
    const uint8_t colour[] = {(uint8_t)target_of(job), 80, 30, 255};
    return eased(act_tween_bytes_to(world, bytes, colour, 4, seconds_of(job)));
}

static act ridden_tween(act_world *world, size_t job, void *value) {
    return act_parallel(plain(world, job, value), act_tween_by(world, value, 10, seconds_of(job)));
}

static act four_keys(act_world *world, size_t job, void *value, bool smooth) {
    double end = seconds_of(job);
    const act_key keys[] = {{end * 0.2, 20, ACT_EASE_OUT_QUAD},
                            {end * 0.5, target_of(job), ACT_EASE_OUT_QUAD},
                            {end * 0.7, 40, ACT_EASE_OUT_QUAD},
                            {end, target_of(job), ACT_EASE_OUT_QUAD}};
    return (smooth ? act_keyframes_smooth : act_keyframes)(world, value, keys, 4);
}

static act eased_keys(act_world *world, size_t job, void *value) {
    return four_keys(world, job, value, false);
}

static act smooth_keys(act_world *world, size_t job, void *value) {
    return four_keys(world, job, value, true);
}

static act curve(act_world *world, size_t job, void *xyz) {
    float far = target_of(job);
    const float points[] = {20, 10, 5, 30, far, 0, far, 40, 20, far, far, far};
    return eased(act_move_through(world, xyz, 3, points, 4, seconds_of(job)));
}

static act rotation(act_world *world, size_t job, void *quaternion) {
    const float to[] = {target_of(job), 50, 20, 30};
    return eased(act_rotate_to(world, quaternion, to, seconds_of(job)));
}

static act color(act_world *world, size_t job, void *bytes) {
    const uint8_t to[] = {(uint8_t)target_of(job), 80, 30, 255};
    return eased(act_tween_color_to(world, bytes, to, 4, seconds_of(job)));
}

const contender ridden_tweens = {&library_runner, 1, sizeof(float), ridden_tween};
const contender keyframes = {&library_runner, 1, sizeof(float), eased_keys};
const contender smooth_keyframes = {&library_runner, 1, sizeof(float), smooth_keys};
const contender curves = {&library_runner, 3, sizeof(float), curve};
const contender rotations = {&library_runner, 4, sizeof(float), rotation};
const contender colors = {&library_runner, 4, sizeof(uint8_t), color};
const contender plain_tweens = {&library_runner, 1, sizeof(float), plain};
const contender mixed_easings = {&library_runner, 1, sizeof(float), any_easing};
const contender relative_moves = {&library_runner, 2, sizeof(float), relative_move};
const contender yoyos = {&library_runner, 1, sizeof(float), yoyo};
const contender beziers = {&library_runner, 1, sizeof(float), bezier};
const contender own_curves = {&library_runner, 1, sizeof(float), own_curve};
const contender springs = {&library_runner, 1, sizeof(float), spring};
const contender shakes = {&library_runner, 1, sizeof(float), shake};
const contender paths = {&library_runner, 2, sizeof(float), path};
const contender shared_floats = {&library_runner, 1, sizeof(float), two_on_a_float};
const contender shaken_tweens = {&library_runner, 1, sizeof(float), shaken_tween};
const contender turns = {&library_runner, 1, sizeof(float), turn};
const contender ints = {&library_runner, 1, sizeof(int), int_tween};
const contender scores = {&library_runner, 1, sizeof(int), score};
const contender relative_ints = {&library_runner, 1, sizeof(int), relative_int};
const contender int64s = {&library_runner, 1, sizeof(int64_t), int64_tween};
const contender doubles = {&library_runner, 1, sizeof(double), double_tween};
const contender tints = {&library_runner, 4, sizeof(uint8_t), tint};
