/* Lesson 8. Pause, cancel and signals
 *
 * An action tells its listeners what happens to it. It ends either as completed or
 * as cancelled, and then it always sends ACT_FINISHED, once. So reward the player
 * on ACT_COMPLETED, and free things on ACT_FINISHED.
 *
 * Keep an action's handle and you can command it later: act_pause, act_resume,
 * act_cancel, act_complete. That is always safe. Once the action has finished they
 * do nothing, and act_is_paused and its like say no. */
#include "ui/learn/lesson.h"

enum { LANE_ROBOT, LANE_LAMPS };
enum { SIGNALS = ACT_FINISHED + 1 };

struct lamp {
    struct actor light;
    int count;
    act list; /* where its flashes are pushed */
};

struct scene {
    double seconds;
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

/* ==== Listening and commanding ==== */

static void set_off(act self, void *user) {
    act_world *world = self.world;
    struct scene *scene = user;
    scene->trip = act_tween_to(world, &scene->robot.x, 440, scene->seconds);
    for (int signal = 0; signal < SIGNALS; signal++) {
        act_on(scene->trip, (act_signal)signal, light_lamp, &scene->lamps[signal]);
    }
    act rest = act_wait(world, 1.2);
    act go_home = act_tween_to(world, &scene->robot.x, 60, 0.4);
    act again = act_call(world, set_off, scene);
    act round = act_serial(act_name(scene->trip, "trip"), rest, go_home, again);
    act_push(scene->list, round, LANE_ROBOT);
}

static void pause_or_resume(struct scene *scene) {
    if (act_is_paused(scene->trip)) {
        act_resume(scene->trip);
    } else {
        act_pause(scene->trip); /* it goes on blocking */
    }
}

static void cancel(struct scene *scene) {
    act_cancel(scene->trip); /* the robot stops where it is */
}

static void complete(struct scene *scene) {
    act_complete(scene->trip); /* the robot jumps to the end */
}

/* ---- Starting and drawing ---- */

static void start(act list, struct scene *scene) {
    scene->list = list;
    scene->robot = actor_at(60, 70, INK_SKY);
    for (int signal = 0; signal < SIGNALS; signal++) {
        struct lamp *lamp = &scene->lamps[signal];
        lamp->light = actor_at(50 + 80 * (float)signal, 170, INK_AMBER);
        lamp->light.alpha = 0;
        lamp->list = list;
    }
    set_off(list, scene);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    const char *names[SIGNALS] =
        {"started", "paused", "resumed", "completed", "cancelled", "finished"};
    sketch_rail(sketch, 60, 440, 70);
    sketch_robot(sketch, &scene->robot);
    for (int signal = 0; signal < SIGNALS; signal++) {
        const struct lamp *lamp = &scene->lamps[signal];
        struct actor socket = actor_at(lamp->light.x, lamp->light.y, INK_SLATE);
        sketch_box(sketch, &socket, 36, 36);
        sketch_box(sketch, &lamp->light, 36, 36);
        sketch_caption(sketch, socket.x, signal % 2 ? 202 : 136, names[signal]);
        sketch_print(sketch, socket.x - 4, 230, "%d", lamp->count);
    }
}

/* Try: cancel one trip and complete the next. Which lamp lights both times? */
static const struct knob knobs[] = {
    {"Pause/resume", BUTTON(pause_or_resume)},
    {"Cancel", BUTTON(cancel)},
    {"Complete", BUTTON(complete)},
    {"Trip", SECONDS(seconds, 4, 1, 8)},
};

const struct lesson lesson_signals = {LESSON(start, draw, knobs)};
