/* Lesson 3: your own action.
 *
 * Some jobs have no set length: a chase lasts until it succeeds. For those, write
 * a custom action. It is a struct of state and three hooks, and it runs until
 * something, often its own update hook, completes or cancels it.
 *
 *   startup    once, when its turn comes, which may be long after it was built
 *   update     every frame that it runs
 *   shutdown   once, however it ends, if it had started */
#include "ui/learn/lesson.h"

#include <math.h>

struct scene {
    struct actor hunter, prey;
    int startups, updates, shutdowns;
};

/* ---- The action ---- */

struct chase {
    struct scene *scene;
    float speed; /* in pixels a second */
};

static void chase_startup(act self, void *state) {
    (void)self;
    struct chase *chase = state;
    chase->scene->startups++;
    chase->scene->hunter.ink = INK_AMBER;
}

static void chase_update(act self, void *state, double dt) {
    struct chase *chase = state;
    struct actor *hunter = &chase->scene->hunter;
    chase->scene->updates++;

    float dx = chase->scene->prey.x - hunter->x;
    float dy = chase->scene->prey.y - hunter->y;
    float distance = hypotf(dx, dy);
    float step = chase->speed * (float)dt;
    if (step < distance) {
        hunter->x += dx * step / distance;
        hunter->y += dy * step / distance;
    } else {
        hunter->x += dx;
        hunter->y += dy;
        act_complete(self); /* which lets the next action on the lane start */
    }
}

static void chase_shutdown(act self, void *state, bool completed) {
    (void)self;
    struct chase *chase = state;
    chase->scene->shutdowns++;
    chase->scene->hunter.ink = completed ? INK_GREEN : INK_GREY;
}

static const act_custom_type chase_type = {
    .name = "chase",
    .size = sizeof(struct chase),
    .startup = chase_startup,
    .update = chase_update,
    .shutdown = chase_shutdown,
};

/* ---- Using it, like any other action ---- */

enum { STOPS = 4 };
static const act_point route[STOPS] = {{200, 90}, {440, 50}, {420, 200}, {90, 190}};

static void start(act list, void *memory) {
    act_world *world = list.world;
    struct scene *scene = memory;
    struct actor *prey = &scene->prey;
    scene->hunter = actor_at(60, 70, INK_GREY);
    scene->prey = actor_at(200, 90, INK_SKY);

    /* The state is copied into the action, so a local variable will do. */
    struct chase state = {.scene = scene, .speed = 130};
    act doze = act_wait(world, 1);
    act chase = act_custom(world, &chase_type, &state);
    act cheer = act_yoyo(act_tween_to(world, &scene->hunter.scale, 1.4f, 0.25));
    act_push(list, act_serial(doze, chase, cheer), 1);

    act flee = act_move_along(world, &prey->x, &prey->y, route, STOPS, 3.5);
    act cower = act_wait_for(world, chase);
    act vanish = act_fade(world, &prey->alpha, 0, 0.2);
    act_push(list, act_serial(flee, cower, vanish), 0);
}

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    stage_curve(stage, route, STOPS, INK_SLATE);
    stage_dot(stage, scene->prey);
    stage_robot(stage, scene->hunter);
    stage_print(stage, 70, 252, "startup: %d", scene->startups);
    stage_print(stage, 210, 252, "update: %d", scene->updates);
    stage_print(stage, 350, 252, "shutdown: %d", scene->shutdowns);
}

const struct lesson lesson_custom = {
    .title = "Your own action",
    .summary = "A chase has no set length. It is some state and three hooks.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
};

/* Try: tire the hunter. Take 60 * dt off its speed in each update, and call
 * act_cancel(self) when that falls below 0. What colour does it turn? */
