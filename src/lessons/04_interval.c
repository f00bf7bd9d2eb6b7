/* Lesson 4: interval actions.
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

/* The three actions below share one kind of state. */
struct change {
    struct actor *actor;
    struct actor from; /* as it was when the action started */
    float dx, hop, to_scale;
    struct ink to_ink;
};

static float mix(float from, float to, float t) {
    return from * (1 - t) + to * t;
}

/* ==== What t means ==== */

/* Not when the action is built: others may move the actor before it starts. */
static void record_start(act self, void *state) {
    (void)self;
    struct change *change = state;
    change->from = *change->actor;
}

static void move_update(act self, void *state, float t) {
    (void)self;
    struct change *change = state;
    change->actor->x = change->from.x + change->dx * t;
    change->actor->y = change->from.y - change->hop * 4 * t * (1 - t);
}

static void scale_update(act self, void *state, float t) {
    (void)self;
    struct change *change = state;
    change->actor->scale = mix(change->from.scale, change->to_scale, t);
}

static void paint_update(act self, void *state, float t) {
    (void)self;
    struct change *change = state;
    float *rgb = change->actor->ink.rgb;
    for (int i = 0; i < 3; i++) {
        rgb[i] = mix(change->from.ink.rgb[i], change->to_ink.rgb[i], t);
    }
}

/* ---- Using them ---- */

static const act_interval_type move_type = {
    .name = "move",
    .size = sizeof(struct change),
    .on_startup = record_start,
    .on_update = move_update,
};

static const act_interval_type scale_type = {
    .name = "scale",
    .size = sizeof(struct change),
    .on_startup = record_start,
    .on_update = scale_update,
};

static const act_interval_type paint_type = {
    .name = "paint",
    .size = sizeof(struct change),
    .on_startup = record_start,
    .on_update = paint_update,
};

/* Each gets its own copy of `change`. act_parallel plays all at once (lesson 7). */
static act go_out(act_world *world, struct scene *scene, act_easing easing) {
    struct change change = {&scene->robot, .dx = 340, .hop = (float)scene->hop};
    change.to_scale = 2;
    change.to_ink = INK_LILAC;
    act moving = act_interval(world, &move_type, &change, scene->seconds);
    act scaling = act_interval(world, &scale_type, &change, scene->seconds);
    act painting = act_interval(world, &paint_type, &change, scene->seconds);
    return act_parallel(act_ease(moving, easing), scaling, painting);
}

/* For plain floats they come ready-made: act_move_by changes two, and
 * act_tween_vector_to an array. */
static act come_back(act_world *world, struct scene *scene, act_easing easing) {
    struct actor *robot = &scene->robot;
    float *rgb = robot->ink.rgb;
    act moving = act_move_by(world, &robot->x, &robot->y, -340, 0, scene->seconds);
    act scaling = act_tween_to(world, &robot->scale, 1, scene->seconds);
    act painting = act_tween_vector_to(world, rgb, INK_SKY.rgb, 3, scene->seconds);
    return act_parallel(act_ease(moving, easing), scaling, painting);
}

static void start(act list, struct scene *scene) {
    scene->robot = actor_at(80, 170, INK_SKY);
    act_easing easing =
        scene->bounces ? ACT_EASE_OUT_BOUNCE : ACT_EASE_IN_OUT_CUBIC;
    act out = act_name(go_out(list.world, scene, easing), "ours");
    act rest = act_wait(list.world, 0.6);
    act back = act_name(come_back(list.world, scene, easing), "ready-made");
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

const struct lesson lesson_interval = {
    LESSON(start, draw),
    .title = "Interval actions",
    .summary = "The library keeps the time. You say what 0 to 1 means.",
    .try_this =
        "Try: add a hop. Then change the length and the easing, of which the "
        "hooks know nothing.",
    .knobs =
        {
            {"Hop", SLIDER(hop, 0, 0, 120, 10)},
            {"Length", SECONDS(seconds, 2, 0.4, 4)},
            {"Ease with a bounce", TOGGLE(bounces)},
        },
};
