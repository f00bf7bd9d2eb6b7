/* Lesson 1: timers and flags, then an action.
 *
 * Two menus do the same thing: wait, slide in one button after another, stay a
 * while, and fade. One is written the usual way, with a phase and a timer. The
 * other is an action, which says once what happens and in what order.
 *
 * Read both, then think of adding a step to each. */
#include "ui/learn/lesson.h"

#include <math.h>

enum { BUTTONS = 3, TRAVEL = 500 };

/* ---- The usual way: a phase, a timer, and code that runs every frame ---- */

enum phase { WAITING, SLIDING, STAYING, FADING, DONE };

struct scene {
    struct actor by_hand[BUTTONS];
    enum phase phase;
    float timer;

    struct actor by_action[BUTTONS]; /* needs nothing else */
};

static float home_of(int button) {
    return 100 + 150 * (float)button;
}

static void end_phase_after(struct scene *scene, float seconds, enum phase next) {
    if (scene->timer >= seconds) {
        scene->phase = next;
        scene->timer = 0;
    }
}

static void update_by_hand(struct scene *scene, double dt) {
    scene->timer += (float)dt;
    switch (scene->phase) {
    case WAITING:
        end_phase_after(scene, 0.5f, SLIDING);
        break;
    case SLIDING:
        for (int i = 0; i < BUTTONS; i++) {
            float t = (scene->timer - 0.2f * (float)i) / 0.8f;
            float eased = act_easing_at(ACT_EASE_OUT_CUBIC, t);
            scene->by_hand[i].x = home_of(i) + TRAVEL * (1 - eased);
        }
        end_phase_after(scene, 1.2f, STAYING); /* keep equal to 2 * 0.2 + 0.8 */
        break;
    case STAYING:
        end_phase_after(scene, 1.5f, FADING);
        break;
    case FADING:
        for (int i = 0; i < BUTTONS; i++) {
            scene->by_hand[i].alpha = fmaxf(0, 1 - scene->timer / 0.5f);
        }
        end_phase_after(scene, 0.5f, DONE);
        break;
    case DONE:
        break;
    }
}

/* ---- As an action: say once what happens, in the order that it happens ---- */

static act slide_in(act_world *world, struct actor *button) {
    act slide = act_move_by(world, &button->x, &button->y, -TRAVEL, 0, 0.8);
    return act_ease(slide, ACT_EASE_OUT_CUBIC);
}

static act fade_out(act_world *world, struct actor *button) {
    return act_fade(world, &button->alpha, 0, 0.5);
}

/* A serial plays its steps in turn, a parallel all at once, and a stagger with a
 * gap between their starts. */
static act show_menu(act_world *world, struct actor *menu) {
    return act_serial(act_wait(world, 0.5),
                      act_stagger(0.2,
                                  slide_in(world, &menu[0]),
                                  slide_in(world, &menu[1]),
                                  slide_in(world, &menu[2])),
                      act_wait(world, 1.5),
                      act_parallel(fade_out(world, &menu[0]),
                                   fade_out(world, &menu[1]),
                                   fade_out(world, &menu[2])));
}

/* ---- Putting both on the stage ---- */

/* This stands in for your game loop. Lesson 3 explains how it works. */
static void every_frame(act self, void *state, double dt) {
    struct scene *scene = *(struct scene **)state;
    update_by_hand(scene, dt);
    if (scene->phase == DONE) {
        act_complete(self);
    }
}

static const act_custom_type game_loop = {
    .name = "timers and flags",
    .size = sizeof(struct scene *),
    .update = every_frame,
};

/* Every lesson is given a list to push on. The 0 and the 1 are lanes of it. */
static void start(act list, void *memory) {
    struct scene *scene = memory;
    for (int i = 0; i < BUTTONS; i++) {
        scene->by_hand[i] = actor_at(home_of(i) + TRAVEL, 90, INK_AMBER);
        scene->by_action[i] = actor_at(home_of(i) + TRAVEL, 210, INK_SKY);
    }
    act_push(list, show_menu(list.world, scene->by_action), 0);
    act_push(list, act_custom(list.world, &game_loop, &scene), 1);
}

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    const char *labels[BUTTONS] = {"Play", "Options", "Quit"};
    int phase = (int)scene->phase;
    double timer = scene->timer;
    stage_print(stage, 36, 46, "By hand: phase %d, timer %.2f", phase, timer);
    stage_print(stage, 36, 166, "One action: nothing to keep track of");
    for (int i = 0; i < BUTTONS; i++) {
        stage_button(stage, scene->by_hand[i], labels[i]);
        stage_button(stage, scene->by_action[i], labels[i]);
    }
}

const struct lesson lesson_timers = {
    .title = "Timers and flags, then an action",
    .summary = "The same menu twice. Only one of them reads like what you see.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
};

/* Try: make the slide take 2 seconds in both menus. Count your edits. */
