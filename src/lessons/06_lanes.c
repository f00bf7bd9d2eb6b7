/* Lesson 6. Lanes and blocking
 *
 * A blocking action holds all that is behind it on its lane, until it ends. Any
 * action that is not held runs. These three robots get the same three actions, and
 * all that differs is which of them block.
 *
 * Lanes never block each other, so give one to each thing that should go its own
 * way: the player, the camera, the interface. Any int names a lane. */
#include "ui/learn/lesson.h"

enum { MOVE, GROW, FADE, STEP_COUNT };

struct scene {
    struct step steps[STEP_COUNT];
    double seconds;
    bool shares_lane;
    struct actor top, middle, yours;
};

/* ==== Three lanes ==== */

static void fill_lanes(act list, struct scene *scene) {
    act_world *world = list.world;
    /* Everything blocks: one after another. */
    act_push(list, act_block(act_tween_by(world, &scene->top.x, 370, 2)), 0);
    act_push(list, act_block(act_tween_to(world, &scene->top.scale, 1.4f, 2)), 0);
    act_push(list, act_block(act_fade(world, &scene->top.alpha, 0.25f, 2)), 0);

    /* Nothing blocks: all at once. */
    act_push(list, act_tween_by(world, &scene->middle.x, 370, 2), 1);
    act_push(list, act_tween_to(world, &scene->middle.scale, 1.4f, 2), 1);
    act_push(list, act_fade(world, &scene->middle.alpha, 0.25f, 2), 1);

    /* Yours. */
    act actions[] = {
        [MOVE] = act_tween_by(world, &scene->yours.x, 370, scene->seconds),
        [GROW] = act_tween_to(world, &scene->yours.scale, 1.4f, 2),
        [FADE] = act_fade(world, &scene->yours.alpha, 0.25f, 2),
    };
    int lane = scene->shares_lane ? 0 : 2;
    for (int i = 0; i < STEP_COUNT; i++) {
        act action = act_name(actions[scene->steps[i].kind], scene->steps[i].name);
        act_push(list, scene->steps[i].blocks ? act_block(action) : action, lane);
    }
}

/* ---- Starting and drawing ---- */

static void start(act list, struct scene *scene) {
    scene->top = actor_at(60, 66, INK_SKY);
    scene->middle = actor_at(60, 152, INK_AMBER);
    scene->yours = actor_at(60, 238, INK_LILAC);
    fill_lanes(list, scene);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    sketch_track(sketch, &scene->top, "All block");
    sketch_track(sketch, &scene->middle, "None blocks");
    sketch_track(sketch, &scene->yours, "Yours");
}

/* Try: press a step to make it block, and drag it to reorder. Can you fade first,
 * then move and grow at once? */
static const struct knob knobs[] = {
    {"move", STEP(steps[MOVE], false)},
    {"grow", STEP(steps[GROW], true)},
    {"fade", STEP(steps[FADE], false)},
    {"Your move", SECONDS(seconds, 2, 0.4, 4)},
    {"Push on lane 0", TOGGLE(shares_lane)},
};

const struct lesson lesson_lanes = {LESSON(start, draw, knobs)};
