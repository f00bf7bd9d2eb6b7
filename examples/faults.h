/* A small scene with four faults, for the inspector to explain. Each of its four boxes is meant to
 * slide across, and none gets there. The fifth is sound: try tuning it. It compiles as C or C++. */
#ifndef EXAMPLES_FAULTS_H
#define EXAMPLES_FAULTS_H

#include "actionlist.h"

enum {
    BOX_SIZE = 56,
    START_X = 40,
    GOAL_X = 400,
    BOXES = 5
};

struct box {
    float x, y, alpha;
};

struct scene {
    char key_found, bell; /* events */
    struct box door, coin, lift, ghost, ball;
    struct box lantern; /* the ghost's */
};

static void ride_lift(act self, void *user) {
    struct scene *scene = (struct scene *)user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, act_wait(self.world, 1));
        ACT_AWAIT(self, act_wait_event(self.world, &scene->bell));
        ACT_AWAIT(self, act_tween_to(self.world, &scene->lift.x, GOAL_X, 1));
    }
}

static void ring_bell(act self, void *user) {
    struct scene *scene = (struct scene *)user;
    act_emit(self.world, &scene->bell, 0);
}

static void haunt(act self, void *user) {
    struct scene *scene = (struct scene *)user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, act_fade(self.world, &scene->lantern.alpha, 1, 2));
        ACT_AWAIT(self, act_tween_to(self.world, &scene->ghost.x, GOAL_X, 1));
    }
}

static void tidy_up(act self, void *user) {
    struct scene *scene = (struct scene *)user;
    act_forget(self.world, &scene->lantern, sizeof scene->lantern);
}

static act roll(act_world *world, struct box *ball) {
    act there = act_ease(act_tween_to(world, &ball->x, GOAL_X, 0.8), ACT_EASE_OUT_CUBIC);
    act back = act_spring_to(world, &ball->x, START_X, 2, 0.7);
    return act_repeat(act_serial(there, act_wait(world, 0.3), back), ACT_FOREVER);
}

static struct box *box_of(struct scene *scene, int number) {
    struct box *boxes[BOXES] = {&scene->door, &scene->coin, &scene->lift, &scene->ghost,
                                &scene->ball};
    return boxes[number];
}

static const char *const BOX_NAMES[BOXES] = {"door", "coin", "lift", "ghost", "ball"};

/* `scene` starts as zeros. */
static void start_scene(act_world *world, struct scene *scene) {
    act root = act_root(world);
    for (int i = 0; i < BOXES; i++) {
        box_of(scene, i)->x = START_X;
        box_of(scene, i)->y = (float)(80 + 110 * i);
    }
    act_push(root, act_block(act_wait_event(world, &scene->key_found)), 0);
    act_push(root, act_tween_to(world, &scene->door.x, GOAL_X, 1), 0);

    act nudge = act_tween_to(world, &scene->coin.x, 120, 0.3);
    act_push(root, act_tween_to(world, &scene->coin.x, GOAL_X, 3), 1);
    act_push(root, act_serial(act_wait(world, 0.4), nudge), 1);

    act_push(root, act_script(world, ride_lift, scene), 2);
    act_push(root, act_serial(act_wait(world, 0.5), act_call(world, ring_bell, scene)), 2);

    act_push(root, act_script(world, haunt, scene), 3);
    act_push(root, act_serial(act_wait(world, 1.5), act_call(world, tidy_up, scene)), 3);

    act_push(root, roll(world, &scene->ball), 4);
}

#endif
