/* Lesson 16. Rollback
 *
 * You turn a robot, and a friend's world hears of it late. act_snapshot_take has
 * saved that world, running scripts and all. So act_snapshot_restore can go back,
 * and the same time is played again with the press in its place.
 *
 * A snapshot holds what the world owns: here the runner, which is its script's
 * state, and the sparks, which come and go. So there is nothing of ours to copy.
 * If both players press, keep a snapshot of each recent frame (docs/recipes.md). */
#include "ui/learn/lesson.h"

#include <math.h>

/* ---- The game, which knows nothing of the link ---- */

enum { LEFT_WALL = 50, RIGHT_WALL = 450, SPEED = 120 };

static const char turn = 0; /* an event */

static void leave_spark(act_world *world, const struct actor *at) {
    struct actor *spark = act_object_create(act_root(world), sizeof *spark);
    if (spark) {
        *spark = *at;
        act fade = act_fade(world, &spark->alpha, 0, 1.5);
        act die = act_destroy_object(world, spark, sizeof *spark, NULL);
        act_push(act_root(world), act_serial(fade, die), 0);
    }
}

static act run_or_turn(act_world *world, float *x, float wall) {
    act run = act_tween_to(world, x, wall, fabsf(wall - *x) / SPEED);
    return act_race(run, act_wait_event(world, &turn));
}

static void run_about(act self, void *state) {
    struct actor *runner = state;
    ACT_SCRIPT(self) {
        for (;;) {
            ACT_AWAIT(self, run_or_turn(self.world, &runner->x, RIGHT_WALL));
            leave_spark(self.world, runner);
            ACT_AWAIT(self, run_or_turn(self.world, &runner->x, LEFT_WALL));
            leave_spark(self.world, runner);
        }
    }
}

/* A game is that script in a world of its own. act_script_with_state gives it a
 * copy of the runner, and act_state says where that is. */
static act new_game(struct actor runner) {
    act_world *world = act_world_create(NULL);
    act script = act_script_with_state(world, run_about, &runner, sizeof runner);
    act_push(act_root(world), script, 0);
    return script;
}

struct scene {
    double lag;
    bool skips_rollback;
    act list, yours, theirs;
    act_snapshot *last_press; /* their world as it was then */
};

/* ==== Going back for a late press ==== */

/* act_now is a world's clock. Theirs is kept exactly to yours. */
static void play_both(struct scene *scene, double dt) {
    act_update(scene->yours.world, dt); /* each frame */
    double behind = act_now(scene->yours.world) - act_now(scene->theirs.world);
    act_update(scene->theirs.world, behind);
}

/* You hear at once, and they after the lag. */
static void send_press(act self, void *user) {
    struct scene *scene = user;
    act_world *theirs = scene->theirs.world;
    ACT_LOCALS(self, my, double pressed_at;);
    ACT_SCRIPT(self) {
        act_emit(scene->yours.world, &turn, 0);
        my->pressed_at = act_now(scene->yours.world);
        ACT_AWAIT(self, act_wait(self.world, scene->lag));

        double now = act_now(theirs);
        double then = scene->skips_rollback ? now : my->pressed_at;
        act_snapshot_restore(scene->last_press);
        act_update(theirs, then - act_now(theirs)); /* up to the press... */
        act_emit(theirs, &turn, 0);
        act_snapshot_take(scene->last_press);
        act_update(theirs, now - then); /* ...and on from it */
    }
}

/* ---- Starting and drawing ---- */

static void press(struct scene *scene) {
    act packet = act_script(scene->list.world, send_press, scene);
    act_push(scene->list, act_name(packet, "packet"), 1);
}

static void press_for_you(act self, void *scene) {
    (void)self;
    press(scene);
}

/* Each act_snapshot_create needs an act_snapshot_destroy, before its world goes. */
static void switch_off(act list, void *user) {
    (void)list;
    struct scene *scene = user;
    act_snapshot_destroy(scene->last_press);
    act_world_destroy(scene->theirs.world);
    act_world_destroy(scene->yours.world);
}

static void start(act list, struct scene *scene) {
    scene->list = list;
    scene->yours = new_game(actor_at(LEFT_WALL, 72, INK_SKY));
    scene->theirs = new_game(actor_at(LEFT_WALL, 164, INK_AMBER));
    scene->last_press = act_snapshot_create(scene->theirs.world);
    act_snapshot_take(scene->last_press);
    act_on(list, ACT_FINISHED, switch_off, scene);

    act wait = act_wait(list.world, 2.3);
    act round = act_serial(wait, act_call(list.world, press_for_you, scene));
    act_push(list, act_name(act_repeat(round, ACT_FOREVER), "auto-press"), 0);
}

/* Returns how far along its runner is. */
static float draw_game(struct sketch *sketch, act game, const char *label) {
    const struct actor *runner = act_state(game);
    struct actor *spark = act_first_object(act_root(game.world));
    sketch_track(sketch, runner, label);
    for (; spark; spark = act_next_object(spark)) {
        sketch_dot(sketch, spark);
    }
    return runner->x;
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    if (act_is_finished(scene->list)) {
        return; /* the worlds went with it */
    }
    float here = draw_game(sketch, scene->yours, "Your world");
    float there = draw_game(sketch, scene->theirs, "Your friend's world");
    bool agree = here == there; /* the same bits, not merely close */
    struct actor sign = actor_at(250, 236, agree ? INK_GREEN : INK_SLATE);
    sketch_button(sketch, &sign, agree ? "in step" : "out of step");
}

/* Try: turn the robot, and watch the other world catch up. Then do without
 * rollback, and turn it again. */
static const struct knob knobs[] = {
    {"Turn", BUTTON(press)},
    {"Lag", SECONDS(lag, 0.4, 0, 1)},
    {"No rollback", TOGGLE(skips_rollback)},
};

const struct lesson lesson_rollback = {
    LESSON(start, draw, knobs), .update = play_both};
