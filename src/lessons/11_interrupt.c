/* Lesson 11: interrupting.
 *
 * A dialog is a blocking action pushed in front of the cutscene, which holds it.
 * A time-out is a race between an action and a wait. A skip plays all that is left
 * at once, so that no step, and no coin, is missed.
 *
 * All this is done from outside. The cutscene has no "if (paused)" anywhere. */
#include "ui/learn/lesson.h"

enum { COINS = 4 };

struct scene {
    struct actor robot, coins[COINS], panel;
    int collected;
    bool is_dismissed;
    act cutscene, dialog;
};

/* ---- The cutscene ---- */

static void collect(act self, void *memory) {
    (void)self;
    struct scene *scene = memory;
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

/* ---- The interruptions ---- */

static bool is_dismissed(void *memory) {
    const struct scene *scene = memory;
    return scene->is_dismissed;
}

/* Whichever of the two completes first wins the race, and cancels the other. */
static act dialog(act_world *world, struct scene *scene) {
    act open = act_fade(world, &scene->panel.alpha, 1, 0.15);
    act answer = act_wait_until(world, is_dismissed, scene);
    act time_out = act_wait(world, 3);
    act close = act_fade(world, &scene->panel.alpha, 0, 0.15);
    return act_name(act_serial(open, act_race(answer, time_out), close), "dialog");
}

static void open_or_dismiss(act list, void *memory) {
    struct scene *scene = memory;
    if (act_is_finished(scene->dialog)) { /* as is the null handle, at first */
        scene->is_dismissed = false;
        scene->dialog = dialog(list.world, scene);
        act_push_front(list, act_block(scene->dialog), 0);
    } else {
        scene->is_dismissed = true;
    }
}

/* act_cancel or act_complete would drop the steps to come, coins and all. */
static void skip(act list, void *memory) {
    (void)list;
    struct scene *scene = memory;
    act_skip(scene->cutscene);
}

static void start(act list, void *memory) {
    struct scene *scene = memory;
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

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    for (int i = 0; i < COINS; i++) {
        stage_dot(stage, scene->coins[i]);
    }
    stage_robot(stage, scene->robot);
    stage_print(stage, 32, 222, "coins: %d of %d", scene->collected, COINS);

    struct actor words = scene->panel;
    words.ink = INK_WHITE;
    words.y -= 12;
    stage_box(stage, scene->panel, 280, 92);
    stage_title(stage, words, "Hold on!");
    words.y += 36;
    stage_caption(stage, words, "Press again, or wait three seconds.");
}

const struct lesson lesson_interrupt = {
    .title = "Dialogs, races and skipping",
    .summary = "Hold the cutscene, or skip it. It is none the wiser.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
    .controls = {{"Dialog", open_or_dismiss}, {"Skip", skip}},
};

/* Try: push the dialog on lane 1 instead. What no longer waits for it? */
