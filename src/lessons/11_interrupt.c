/* Lesson 11. Dialogs, races and skipping
 *
 * A dialog is a blocking action that act_push_front puts ahead of the cutscene,
 * which is then held. A time-out is an act_race between an action and a wait.
 * act_skip plays all that is left at once, so that no step, and no coin, is missed.
 *
 * All this is done from outside. The cutscene has no "if (paused)" anywhere. Nor
 * need it stop for a hop: a "by" tween rides on top of whatever moves its value. */
#include "ui/learn/lesson.h"

enum { COINS = 4 };

struct scene {
    bool own_lane;
    double patience;
    struct actor robot, coins[COINS], panel;
    int collected;
    bool is_dismissed;
    act list, cutscene, dialog;
};

static void collect(act self, void *user) {
    (void)self;
    struct scene *scene = user;
    scene->coins[scene->collected++].alpha = 0;
}

/* Two steps for each coin. act_serial_n takes them as an array. */
static act fetch_coins(act_world *world, struct scene *scene) {
    struct actor *robot = &scene->robot;
    act steps[2 * COINS];
    for (int i = 0; i < COINS; i++) {
        struct actor coin = scene->coins[i];
        act walk = act_move_to(world, &robot->x, &robot->y, coin.x, coin.y, 1.5);
        steps[2 * i] = act_ease(walk, ACT_EASE_IN_OUT_SINE);
        steps[2 * i + 1] = act_call(world, collect, scene);
    }
    return act_name(act_serial_n(world, steps, 2 * COINS), "cutscene");
}

/* act_wait_until asks this once a frame. Lesson 14 does without the flag. */
static bool is_dismissed(void *user) {
    const struct scene *scene = user;
    return scene->is_dismissed;
}

/* ==== The interruptions ==== */

static void open_dialog(struct scene *scene) {
    act_world *world = scene->list.world;
    act open = act_fade(world, &scene->panel.alpha, 1, 0.15);
    act answer = act_wait_until(world, is_dismissed, scene);
    act time_out = act_wait(world, scene->patience);
    act close = act_fade(world, &scene->panel.alpha, 0, 0.15);
    /* Whichever completes first wins the race, and the other is cancelled. */
    act dialog = act_serial(open, act_race(answer, time_out), close);
    act_push_front(scene->list, act_block(dialog), scene->own_lane ? 1 : 0);

    act_cancel(scene->dialog); /* the one before, if it is still up */
    scene->dialog = act_name(dialog, "dialog");
    scene->is_dismissed = false;
}

/* The walk goes on beneath it, and still ends on the coin. */
static void hop(struct scene *scene) {
    act up = act_tween_by(scene->list.world, &scene->robot.y, -28, 0.2);
    act_push(scene->list, act_yoyo(act_ease(up, ACT_EASE_OUT_QUAD)), 2);
}

static void skip(struct scene *scene) {
    act_skip(scene->cutscene); /* act_complete would drop the coins to come */
}

/* ---- Starting and drawing ---- */

/* act_is_finished is safe to ask of any handle, however old. */
static void open_or_dismiss(struct scene *scene) {
    scene->is_dismissed = true;
    if (act_is_finished(scene->dialog)) {
        open_dialog(scene);
    }
}

static void start(act list, struct scene *scene) {
    scene->list = list;
    scene->robot = actor_at(50, 136, INK_SKY);
    scene->panel = actor_at(320, 222, INK_SLATE);
    scene->panel.alpha = 0;
    for (int i = 0; i < COINS; i++) {
        float y = i % 2 == 0 ? 50 : 136; /* a zigzag */
        scene->coins[i] = actor_at(140 + 100 * (float)i, y, INK_AMBER);
    }
    scene->cutscene = fetch_coins(list.world, scene);
    act_push(list, scene->cutscene, 0);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    for (int i = 0; i < COINS; i++) {
        sketch_dot(sketch, &scene->coins[i]);
    }
    sketch_robot(sketch, &scene->robot);
    sketch_print(sketch, 32, 222, "coins: %d of %d", scene->collected, COINS);
    sketch_dialog(sketch, &scene->panel, "Hold on!", "Dismiss me, or wait.");
}

/* Try: open the dialog. Then push it on lane 1 instead. What no longer waits for
 * it? */
static const struct knob knobs[] = {
    {"Dialog", BUTTON(open_or_dismiss)},
    {"Skip", BUTTON(skip)},
    {"Hop", BUTTON(hop)},
    {"On lane 1", TOGGLE(own_lane), LIVE(open_dialog)},
    {"Time-out", SECONDS(patience, 3, 0.5, 5), LIVE(open_dialog)},
};

const struct lesson lesson_interrupt = {LESSON(start, draw, knobs)};
