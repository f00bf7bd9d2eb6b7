/* Lesson 3. Your own action
 *
 * A chase has no set length: it lasts until it succeeds. For such a job, write a
 * custom action, which is some state and three hooks. It runs until act_complete
 * says that it is done, or act_cancel that it has given up. */
#include "ui/learn/lesson.h"

#include <math.h>

struct scene {
    double first_speed, tiring;
    struct actor hunter, prey;
    int startups, updates, shutdowns;
};

/* The action's state. */
struct chase {
    struct scene *scene;
    double speed; /* in pixels a second */
};

/* Returns true if the hunter gets there. */
static bool step_to_prey(struct scene *scene, double step) {
    float dx = scene->prey.x - scene->hunter.x;
    float dy = scene->prey.y - scene->hunter.y;
    float distance = hypotf(dx, dy);
    float share = step < distance ? (float)step / distance : 1;
    scene->hunter.x += dx * share;
    scene->hunter.y += dy * share;
    return step >= distance;
}

/* ==== The three hooks ==== */

static void chase_startup(act self, void *state) { /* once, when its turn comes */
    (void)self;
    struct chase *chase = state;
    chase->scene->startups++;
    chase->scene->hunter.ink = INK_AMBER;
}

static void chase_update(act self, void *state, double dt) { /* every frame */
    struct chase *chase = state;
    chase->scene->updates++;
    chase->speed -= chase->scene->tiring * dt;
    if (chase->speed <= 0) {
        act_cancel(self);
    } else if (step_to_prey(chase->scene, chase->speed * dt)) {
        act_complete(self);
    }
}

static void chase_shutdown(act self, void *state, bool completed) { /* either way */
    (void)self;
    struct chase *chase = state;
    chase->scene->shutdowns++;
    chase->scene->hunter.ink = completed ? INK_GREEN : INK_GREY;
}

/* ---- Using it, like any other action ---- */

static const act_custom_type chase_type = {
    .name = "chase",
    .size = sizeof(struct chase),
    .startup = chase_startup,
    .update = chase_update,
    .shutdown = chase_shutdown,
};

enum { STOPS = 4 };
static const act_point route[STOPS] = {{200, 90}, {440, 50}, {420, 200}, {90, 190}};

static void start(act list, struct scene *scene) {
    act_world *world = list.world;
    struct actor *prey = &scene->prey;
    scene->hunter = actor_at(60, 70, INK_GREY);
    scene->prey = actor_at(200, 90, INK_SKY);

    /* act_custom copies the state into the action, so a local variable will do. */
    struct chase state = {.scene = scene, .speed = scene->first_speed};
    act doze = act_wait(world, 1);
    act chase = act_custom(world, &chase_type, &state);
    act_push(list, act_serial(doze, chase), 0);

    /* On a second lane, act_move_along follows the route, and act_wait_for waits
     * until the chase has ended. */
    act flee = act_move_along(world, &prey->x, &prey->y, route, STOPS, 3.5);
    act cower = act_wait_for(world, chase);
    act vanish = act_fade(world, &prey->alpha, 0, 0.2);
    act_push(list, act_serial(flee, cower, vanish), 1);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    struct point line[STOPS];
    for (int i = 0; i < STOPS; i++) {
        line[i] = (struct point){route[i].x, route[i].y};
    }
    sketch_curve(sketch, line, STOPS, INK_SLATE);
    sketch_dot(sketch, &scene->prey);
    sketch_robot(sketch, &scene->hunter);
    sketch_print(sketch, 70, 252, "startup: %d", scene->startups);
    sketch_print(sketch, 210, 252, "update: %d", scene->updates);
    sketch_print(sketch, 350, 252, "shutdown: %d", scene->shutdowns);
}

/* Try: tire the hunter by 60, so that it cancels itself. Does shutdown still run?
 * What colour does it turn? */
static const struct knob knobs[] = {
    {"Tires by", SLIDER(tiring, 0, 0, 100, 10)},
    {"First speed", SLIDER(first_speed, 130, 50, 300, 10)},
};

const struct lesson lesson_custom = {LESSON(start, draw, knobs)};
