/* Lesson 6: lanes and blocking.
 *
 * A blocking action holds all that is behind it on its lane, until it ends. Any
 * action that is not held runs. These three robots get the same three actions, and
 * all that differs is which of them block.
 *
 * Lanes never block each other, so give one to each thing that should go its own
 * way: the player, the camera, the interface. Any int names a lane. */
#include "ui/learn/lesson.h"

enum { LANES = 3 };

struct scene {
    struct actor robots[LANES];
};

static void start(act list, void *memory) {
    act_world *world = list.world;
    struct scene *scene = memory;
    struct actor *top = &scene->robots[0];
    struct actor *middle = &scene->robots[1];
    struct actor *bottom = &scene->robots[2];
    *top = actor_at(60, 66, INK_SKY);
    *middle = actor_at(60, 152, INK_AMBER);
    *bottom = actor_at(60, 238, INK_LILAC);

    /* Everything blocks: one after another. */
    act_push(list, act_block(act_move_by(world, &top->x, &top->y, 370, 0, 2)), 0);
    act_push(list, act_block(act_tween_to(world, &top->scale, 1.4f, 2)), 0);
    act_push(list, act_block(act_fade(world, &top->alpha, 0.25f, 2)), 0);

    /* Nothing blocks: all at once. */
    act_push(list, act_move_by(world, &middle->x, &middle->y, 370, 0, 2), 1);
    act_push(list, act_tween_to(world, &middle->scale, 1.4f, 2), 1);
    act_push(list, act_fade(world, &middle->alpha, 0.25f, 2), 1);

    /* The move lets the growing run beside it, and the growing holds the fade. */
    act_push(list, act_move_by(world, &bottom->x, &bottom->y, 370, 0, 2), 2);
    act_push(list, act_block(act_tween_to(world, &bottom->scale, 1.4f, 2)), 2);
    act_push(list, act_fade(world, &bottom->alpha, 0.25f, 2), 2);
}

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    const char *labels[] = {"all block", "none blocks", "only the growing blocks"};
    for (int lane = 0; lane < LANES; lane++) {
        struct actor robot = scene->robots[lane];
        stage_print(stage, 42, robot.y - 42, "Lane %d: %s", lane, labels[lane]);
        stage_box(stage, actor_at(245, robot.y, INK_SLATE), 370, 4);
        stage_robot(stage, robot);
    }
}

const struct lesson lesson_lanes = {
    .title = "Lanes and blocking",
    .summary = "A blocking action holds those behind it, on its own lane only.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
};

/* Try: push the middle robot's actions on lane 0 too. When do they start? */
