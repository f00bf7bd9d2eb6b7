/* Lesson 4: interval actions.
 *
 * Most animations last a set time. An interval action keeps that time for you, and
 * hands your hook a number t: 0 at the start and exactly 1 at the end, with any
 * easing already applied. All that is left to write is what t means.
 *
 * Record where things stand in on_startup, not when the action is built. Other
 * actions may change them in between. */
#include "ui/learn/lesson.h"

/* The three actions below share one kind of state. */
struct change {
    struct actor *actor;
    struct actor from; /* as it was when the action started */
    float dx, to_scale;
    struct ink to_ink;
};

static void record_start(act self, void *state) {
    (void)self;
    struct change *change = state;
    change->from = *change->actor;
}

static float mix(float from, float to, float t) {
    return from * (1 - t) + to * t;
}

static void move(act self, void *state, float t) {
    (void)self;
    struct change *change = state;
    change->actor->x = change->from.x + change->dx * t;
}

static void scale(act self, void *state, float t) {
    (void)self;
    struct change *change = state;
    change->actor->scale = mix(change->from.scale, change->to_scale, t);
}

static void paint(act self, void *state, float t) {
    (void)self;
    struct change *change = state;
    float *rgb = change->actor->ink.rgb;
    for (int i = 0; i < 3; i++) {
        rgb[i] = mix(change->from.ink.rgb[i], change->to_ink.rgb[i], t);
    }
}

static const act_interval_type move_type = {
    .name = "my move_by",
    .size = sizeof(struct change),
    .on_startup = record_start,
    .on_update = move,
};

static const act_interval_type scale_type = {
    .name = "my scale",
    .size = sizeof(struct change),
    .on_startup = record_start,
    .on_update = scale,
};

static const act_interval_type paint_type = {
    .name = "my paint",
    .size = sizeof(struct change),
    .on_startup = record_start,
    .on_update = paint,
};

/* Each action gets its own copy of `change`. act_ease needs no help from us. */
static act go_out(act_world *world, struct actor *robot) {
    struct change change = {robot, .dx = 340, .to_scale = 2, .to_ink = INK_LILAC};
    act moving = act_interval(world, &move_type, &change, 2);
    act scaling = act_interval(world, &scale_type, &change, 2);
    act painting = act_interval(world, &paint_type, &change, 2);
    return act_parallel(act_ease(moving, ACT_EASE_IN_OUT_CUBIC), scaling, painting);
}

/* For plain floats, the library has the same three ready-made. */
static act come_back(act_world *world, struct actor *robot) {
    act moving = act_move_by(world, &robot->x, &robot->y, -340, 0, 2);
    act scaling = act_tween_to(world, &robot->scale, 1, 2);
    act painting = act_tween_vector_to(world, robot->ink.rgb, INK_SKY.rgb, 3, 2);
    return act_parallel(act_ease(moving, ACT_EASE_IN_OUT_CUBIC), scaling, painting);
}

static void start(act list, void *memory) {
    struct actor *robot = memory;
    *robot = actor_at(80, 120, INK_SKY);
    act out = act_name(go_out(list.world, robot), "ours");
    act rest = act_wait(list.world, 0.6);
    act back = act_name(come_back(list.world, robot), "ready-made");
    act_push(list, act_serial(out, rest, back), 0);
}

static void draw(struct stage *stage, const void *memory) {
    const struct actor *robot = memory;
    stage_box(stage, actor_at(250, 120, INK_SLATE), 340, 4);
    stage_robot(stage, *robot);
    stage_print(stage, 80, 230, "x: %.0f", (double)robot->x);
    stage_print(stage, 210, 230, "scale: %.2f", (double)robot->scale);
    stage_print(stage, 360, 230, "red: %.2f", (double)robot->ink.rgb[0]);
}

const struct lesson lesson_interval = {
    .title = "Interval actions",
    .summary = "The library keeps the time. You say what 0 to 1 means.",
    .scene_size = sizeof(struct actor),
    .start = start,
    .draw = draw,
};

/* Try: add a fourth action, a hop, that sets y to from.y - 240 * t * (1 - t). */
