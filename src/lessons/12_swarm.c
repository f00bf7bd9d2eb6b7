/* Lesson 12. A swarm
 *
 * Every dot has a list of its own: wait, fly to the next formation, and build the
 * next such list. That scales, because a wait costs nothing per frame, tweens are
 * written from packed arrays, and a finished action's memory is used again.
 *
 * No code of ours loops over the dots to move them. */
#include "ui/learn/lesson.h"

#include <math.h>

enum { MAX_DOTS = 100000 };
enum { RIBBON, RING, SPIRAL, FORMATIONS };

struct dot {
    const struct scene *scene;
    struct point *position;
    float along, aside; /* its place in every formation, each from 0 to 1 */
    int formation;
};

struct scene {
    double thousands;
    double rest; /* seconds between flights */
    act list;
    struct point positions[MAX_DOTS];
    struct dot dots[MAX_DOTS];
};

/* ---- The formations ---- */

static const float full_turn = 6.283f;
static const double golden_ratio = 0.618033989; /* its multiples scatter evenly */

static struct point on_oval(float angle, float radius) {
    return (struct point){
        250 + 200 * radius * cosf(angle),
        136 + 90 * radius * sinf(angle)};
}

static struct point place_in_formation(const struct dot *dot) {
    if (dot->formation == RING) {
        return on_oval(full_turn * dot->along, 0.6f + 0.4f * dot->aside);
    }
    if (dot->formation == SPIRAL) {
        return on_oval(15 * dot->along, 0.82f * dot->along + 0.18f * dot->aside);
    }
    float wave = 46 * sinf(2 * full_turn * dot->along);
    return (struct point){30 + 440 * dot->along, 108 + wave + 56 * dot->aside};
}

static void set_off_again(act call, void *user);

/* ==== One dot's list ==== */

static act journey(act_world *world, struct dot *dot, double delay) {
    dot->formation = (dot->formation + 1) % FORMATIONS;
    struct point *at = dot->position;
    struct point to = place_in_formation(dot);
    act wait = act_wait(world, delay);
    act fly = act_move_to(world, &at->x, &at->y, to.x, to.y, 1.4);
    act again = act_call(world, set_off_again, dot);
    return act_serial(wait, act_ease(fly, ACT_EASE_IN_OUT_CUBIC), again);
}

static void set_off_again(act call, void *user) {
    struct dot *dot = user;
    act next = journey(call.world, dot, dot->scene->rest);
    act_push(dot->scene->list, next, 0); /* nothing blocks, so one lane will do */
}

/* ---- Starting and drawing ---- */

static void start(act list, struct scene *scene) {
    int count = 1000 * (int)scene->thousands;
    scene->list = list;
    for (int i = 0; i < count; i++) {
        struct dot *dot = &scene->dots[i];
        *dot = (struct dot){
            .scene = scene,
            .position = &scene->positions[i],
            .along = (float)i / (float)count,
            .aside = (float)fmod(i * golden_ratio, 1),
        };
        *dot->position = place_in_formation(dot);
        act_push(list, journey(list.world, dot, 0.3 + dot->along), 0);
    }
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    size_t count = 1000 * (size_t)scene->thousands;
    size_t third = count / 3;
    const struct point *dots = scene->positions;
    sketch_crowd(sketch, dots, third, INK_SKY);
    sketch_crowd(sketch, dots + third, third, INK_LILAC);
    sketch_crowd(sketch, dots + 2 * third, count - 2 * third, INK_AMBER);
    sketch_print(sketch, 16, 20, "%zu lists", count);
}

/* Try: go up to 100,000 dots and let them rest for 16 seconds. Compare the update
 * in flight and at rest. */
static const struct knob knobs[] = {
    {"Thousands of dots", SLIDER(thousands, 3, 1, 100, 1)},
    {"Rest for", SECONDS(rest, 1.6, 0, 16)},
};

const struct lesson lesson_swarm = {LESSON(start, draw, knobs), .shows_cost = true};
