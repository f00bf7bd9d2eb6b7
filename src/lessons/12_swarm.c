/* Lesson 12: a swarm.
 *
 * Every dot has a list of its own: wait, fly to the next formation, and build the
 * next such list. That scales, because a wait costs nothing per frame, tweens are
 * written from packed arrays, and a finished action's memory is used again.
 *
 * No code of ours loops over the dots to move them. */
#include "ui/learn/lesson.h"

#include <math.h>

enum { MOST = 100000, SIZES = 7, FIRST_SIZE = 3 };
enum { RIBBON, RING, SPIRAL, FORMATIONS };

static const int counts[SIZES] = {100, 300, 1000, 3000, 10000, 30000, MOST};

struct dot {
    act_point *position;
    float along, aside; /* its place in every formation, each from 0 to 1 */
    int formation;
};

struct scene {
    act_point positions[MOST];
    struct dot dots[MOST];
    int size; /* an index into counts */
};

/* ---- The actions ---- */

static act_point place_in_formation(const struct dot *dot);
static void set_off_again(act call, void *dot);

static act journey(act_world *world, struct dot *dot, double delay) {
    dot->formation = (dot->formation + 1) % FORMATIONS;
    act_point *at = dot->position;
    act_point to = place_in_formation(dot);
    act wait = act_wait(world, delay);
    act fly = act_move_to(world, &at->x, &at->y, to.x, to.y, 1.4);
    act again = act_call(world, set_off_again, dot);
    return act_serial(wait, act_ease(fly, ACT_EASE_IN_OUT_CUBIC), again);
}

static void set_off_again(act call, void *dot) {
    act old_journey = act_parent(call);
    act swarm = act_parent(old_journey);
    act_push(swarm, journey(call.world, dot, 1.6), 0);
}

/* ---- The formations ---- */

static const float full_turn = 6.283f;
static const double golden_ratio = 0.618033989; /* its multiples scatter evenly */

static act_point on_oval(float angle, float radius) {
    return (act_point){250 + 200 * radius * cosf(angle),
                       136 + 90 * radius * sinf(angle)};
}

static act_point place_in_formation(const struct dot *dot) {
    if (dot->formation == RING) {
        return on_oval(full_turn * dot->along, 0.6f + 0.4f * dot->aside);
    }
    if (dot->formation == SPIRAL) {
        return on_oval(15 * dot->along, 0.82f * dot->along + 0.18f * dot->aside);
    }
    float wave = 46 * sinf(2 * full_turn * dot->along);
    return (act_point){30 + 440 * dot->along, 108 + wave + 56 * dot->aside};
}

/* ---- Starting, and starting again with more or fewer ---- */

static void release_swarm(act list, struct scene *scene, int size) {
    if (size < 0 || size >= SIZES) {
        return;
    }
    scene->size = size;
    act_cancel_lane(list, 0);
    for (int i = 0; i < counts[size]; i++) {
        struct dot *dot = &scene->dots[i];
        *dot = (struct dot){.position = &scene->positions[i],
                            .along = (float)i / (float)counts[size],
                            .aside = (float)fmod(i * golden_ratio, 1)};
        *dot->position = place_in_formation(dot);
        act_push(list, journey(list.world, dot, 0.3 + dot->along), 0);
    }
}

static void more(act list, void *memory) {
    struct scene *scene = memory;
    release_swarm(list, scene, scene->size + 1);
}

static void fewer(act list, void *memory) {
    struct scene *scene = memory;
    release_swarm(list, scene, scene->size - 1);
}

static void start(act list, void *scene) {
    release_swarm(list, scene, FIRST_SIZE);
}

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    size_t count = (size_t)counts[scene->size];
    size_t third = count / 3;
    stage_crowd(stage, scene->positions, third, INK_SKY);
    stage_crowd(stage, scene->positions + third, third, INK_LILAC);
    stage_crowd(stage, scene->positions + 2 * third, count - 2 * third, INK_AMBER);
    stage_print(stage, 16, 20, "%zu lists", count);
}

const struct lesson lesson_swarm = {
    .title = "A swarm",
    .summary = "A list for every dot. Add dots, and see which gives out first.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
    .controls = {{"More", more}, {"Fewer", fewer}},
    .shows_cost = true,
};

/* Try: make the dots wait 16 seconds instead of 1.6. With 100,000 of them, compare
 * the update time while they fly and while they wait. */
