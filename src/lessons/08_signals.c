/* Lesson 8: pause, cancel and the six signals.
 *
 * An action tells its listeners what happens to it. It ends either as completed or
 * as cancelled, and then it always sends ACT_FINISHED, once. So reward the player
 * on ACT_COMPLETED, and free things on ACT_FINISHED.
 *
 * Keep an action's handle and you can command it later. That is always safe: once
 * the action has finished, commands on its handle do nothing. */
#include "ui/learn/lesson.h"

enum { LANE_ROBOT, LANE_LAMPS };
enum { SIGNALS = ACT_FINISHED + 1 };

struct lamp {
    struct actor light;
    int count;
    act list; /* where its flashes are pushed */
};

struct scene {
    struct actor robot;
    struct lamp lamps[SIGNALS];
    act list, trip;
};

/* A listener gets the action that sent the signal, and the pointer it was given. */
static void light_lamp(act trip, void *user) {
    struct lamp *lamp = user;
    lamp->count++;
    act on = act_fade(trip.world, &lamp->light.alpha, 1, 0);
    act off = act_fade(trip.world, &lamp->light.alpha, 0, 1.2);
    act_push(lamp->list, act_name(act_serial(on, off), "lamp"), LANE_LAMPS);
}

static void set_off(act self, void *memory) {
    act_world *world = self.world;
    struct scene *scene = memory;
    struct actor *robot = &scene->robot;

    scene->trip = act_name(act_tween_to(world, &robot->x, 440, 4), "trip");
    for (int signal = 0; signal < SIGNALS; signal++) {
        act_on(scene->trip, (act_signal)signal, light_lamp, &scene->lamps[signal]);
    }

    /* A paused trip still blocks. A cancelled one lets the lane go on. */
    act rest = act_wait(world, 1.2);
    act go_home = act_name(act_tween_to(world, &robot->x, 60, 0.4), "go home");
    act again = act_name(act_call(world, set_off, scene), "again");
    act_push(scene->list, act_block(scene->trip), LANE_ROBOT);
    act_push(scene->list, act_block(rest), LANE_ROBOT);
    act_push(scene->list, act_block(go_home), LANE_ROBOT);
    act_push(scene->list, again, LANE_ROBOT);
}

static void pause_or_resume(act list, void *memory) {
    (void)list;
    struct scene *scene = memory;
    if (act_is_paused(scene->trip)) {
        act_resume(scene->trip);
    } else {
        act_pause(scene->trip);
    }
}

/* The robot stops where it is. act_complete would put it at the end. */
static void cancel(act list, void *memory) {
    (void)list;
    struct scene *scene = memory;
    act_cancel(scene->trip);
}

static void start(act list, void *memory) {
    struct scene *scene = memory;
    scene->list = list;
    scene->robot = actor_at(60, 70, INK_SKY);
    for (int signal = 0; signal < SIGNALS; signal++) {
        struct lamp *lamp = &scene->lamps[signal];
        lamp->light = actor_at(60 + 76 * (float)signal, 170, INK_AMBER);
        lamp->light.alpha = 0;
        lamp->list = list;
    }
    set_off(list, scene);
}

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    const char *names[SIGNALS] = {
        "STARTED", "PAUSED", "RESUMED", "COMPLETED", "CANCELLED", "FINISHED"};
    stage_box(stage, actor_at(250, 70, INK_SLATE), 380, 4);
    stage_robot(stage, scene->robot);
    for (int signal = 0; signal < SIGNALS; signal++) {
        const struct lamp *lamp = &scene->lamps[signal];
        float x = lamp->light.x;
        stage_box(stage, actor_at(x, lamp->light.y, INK_SLATE), 36, 36);
        stage_box(stage, lamp->light, 36, 36);
        stage_caption(stage, actor_at(x, 206, INK_WHITE), names[signal]);
        stage_print(stage, x - 4, 230, "%d", lamp->count);
    }
}

const struct lesson lesson_signals = {
    .title = "Pause, cancel and the six signals",
    .summary = "Interfere with the trip, and see what its listeners hear.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
    .controls = {{"Pause/resume", pause_or_resume}, {"Cancel", cancel}},
};

/* Try: in cancel, call act_complete instead. Which lamps light now? */
