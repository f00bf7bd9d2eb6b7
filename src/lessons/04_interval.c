/* Lesson 4. Interval actions
 *
 * Most animations last a set time. act_interval keeps that time for you, and hands
 * your hook a number t: 0 at the start and exactly 1 at the end, with any easing
 * (lesson 9) already applied. All that is left to write is what t means. */
#include "ui/learn/lesson.h"

struct scene {
    double seconds, hop;
    bool bounces;
    struct actor robot;
};

/* The action's state. */
struct trip {
    struct actor *actor;
    struct actor from, to;
    float hop;
};

static float mix(float from, float to, float t) {
    return from * (1 - t) + to * t;
}

/* ==== What t means ==== */

/* Not when the action is built: others may move the actor before it starts. */
static void trip_startup(act self, void *state) {
    (void)self;
    struct trip *trip = state;
    trip->from = *trip->actor;
}

static void trip_update(act self, void *state, float t) {
    (void)self;
    struct trip *trip = state;
    struct actor *actor = trip->actor;
    actor->x = mix(trip->from.x, trip->to.x, t);
    actor->y = mix(trip->from.y, trip->to.y, t) - trip->hop * 4 * t * (1 - t);
    actor->scale = mix(trip->from.scale, trip->to.scale, t);
    for (int i = 0; i < 3; i++) {
        actor->ink.rgb[i] = mix(trip->from.ink.rgb[i], trip->to.ink.rgb[i], t);
    }
}

/* ---- Using it ---- */

static const act_interval_type trip_type = {
    .name = "trip",
    .size = sizeof(struct trip),
    .on_startup = trip_startup,
    .on_update = trip_update,
};

static act go_out(act_world *world, struct scene *scene) {
    struct actor there = {420, 170, .scale = 2, .ink = INK_LILAC};
    struct trip trip = {&scene->robot, .to = there, .hop = (float)scene->hop};
    act action = act_interval(world, &trip_type, &trip, scene->seconds);
    return act_ease(action, scene->bounces ? ACT_EASE_OUT_BOUNCE : ACT_EASE_LINEAR);
}

/* For plain floats they come ready-made: act_move_by changes two, and
 * act_tween_vector_to an array. act_parallel plays all at once (lesson 7). */
static act come_back(act_world *world, struct scene *scene) {
    struct actor *robot = &scene->robot;
    float *rgb = robot->ink.rgb;
    act moving = act_move_by(world, &robot->x, &robot->y, -340, 0, scene->seconds);
    act scaling = act_tween_to(world, &robot->scale, 1, scene->seconds);
    act painting = act_tween_vector_to(world, rgb, INK_SKY.rgb, 3, scene->seconds);
    return act_parallel(moving, scaling, painting);
}

static void start(act list, struct scene *scene) {
    scene->robot = actor_at(80, 170, INK_SKY);
    act out = act_name(go_out(list.world, scene), "ours");
    act rest = act_wait(list.world, 0.6);
    act back = act_name(come_back(list.world, scene), "ready-made");
    act_push(list, act_serial(out, rest, back), 0);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    const struct actor *robot = &scene->robot;
    sketch_rail(sketch, 80, 420, 170);
    sketch_robot(sketch, robot);
    sketch_print(sketch, 80, 246, "x: %.0f", (double)robot->x);
    sketch_print(sketch, 210, 246, "scale: %.2f", (double)robot->scale);
    sketch_print(sketch, 360, 246, "red: %.2f", (double)robot->ink.rgb[0]);
}

/* Try: add a hop. Then change the length and the easing, of which the hooks know
 * nothing. */
static const struct knob knobs[] = {
    {"Hop", SLIDER(hop, 0, 0, 120, 10)},
    {"Length", SECONDS(seconds, 2, 0.4, 4)},
    {"Ease with a bounce", TOGGLE(bounces)},
};

const struct lesson lesson_interval = {LESSON(start, draw, knobs)};
