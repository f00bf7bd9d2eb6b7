/* Lesson 1. Timers, then an action
 *
 * Two menus wait, slide in, stay and fade. One has a phase and a timer. The other
 * is an action, a value that says what is to happen: act_serial plays its steps in
 * turn, and act_stagger starts them a little apart.
 *
 * Read both, then think of adding a step to each. */
#include "ui/learn/lesson.h"

#include <math.h>

enum { BUTTONS = 3, FAR_RIGHT = 500 };
enum phase { WAITING, SLIDING, STAYING, FADING, DONE };

struct menu {
    float x[BUTTONS]; /* how far each button is from its place */
    float alpha;
};

struct scene {
    double slide; /* seconds */

    struct menu by_hand;
    enum phase phase;
    double timer;
    double slide_end; /* must be kept equal to 2 * 0.2 + slide */

    struct menu by_action; /* needs nothing else */
};

static void after(struct scene *scene, double seconds, enum phase next) {
    if (scene->timer >= seconds) {
        scene->phase = next;
        scene->timer = 0;
    }
}

/* act_easing_at bends a progress of 0 to 1 into a curve (lesson 9). */
static void place(struct scene *scene, int button, double progress) {
    float eased = act_easing_at(ACT_EASE_OUT_CUBIC, (float)progress);
    scene->by_hand.x[button] = FAR_RIGHT * (1 - eased);
}

/* ==== By hand, every frame ==== */

static void tick(struct scene *scene, double dt) {
    scene->timer += dt; /* each frame */
    if (scene->phase == WAITING) {
        after(scene, 0.5, SLIDING);
    } else if (scene->phase == SLIDING) {
        double seconds = scene->slide;
        for (int i = 0; i < BUTTONS; i++) {
            double t = scene->timer - 0.2 * i;
            place(scene, i, t / seconds);
        }
        double end = scene->slide_end;
        after(scene, end, STAYING);
    } else if (scene->phase == STAYING) {
        after(scene, 1.5, FADING);
    } else if (scene->phase == FADING) {
        double t = fmin(scene->timer / 0.5, 1);
        scene->by_hand.alpha = (float)(1 - t);
        after(scene, 0.5, DONE);
    }
}

/* ==== As an action, once ==== */

static act slide(act_world *world, float *x, double seconds) {
    act move = act_tween_to(world, x, 0, seconds);
    return act_ease(move, ACT_EASE_OUT_CUBIC);
}

static act show_menu(act_world *world, struct scene *scene) {
    float *x = scene->by_action.x;
    float *alpha = &scene->by_action.alpha;
    double seconds = scene->slide;
    return act_serial(
        act_wait(world, 0.5),
        act_stagger(
            0.2,
            slide(world, &x[0], seconds),
            slide(world, &x[1], seconds),
            slide(world, &x[2], seconds)),
        act_wait(world, 1.5),
        act_fade(world, alpha, 0, 0.5));
}

/* act_tween_to and act_fade take a float to a value in so many seconds, act_ease
 * bends the way there (lesson 9), and act_wait only lets time pass. */

/* ---- Starting and drawing ---- */

/* An action does nothing until act_push puts it on a list. Every lesson is given
 * one, and the 0 is a lane of it (lesson 6). */
static void start(act list, struct scene *scene) {
    scene->by_hand = (struct menu){{FAR_RIGHT, FAR_RIGHT, FAR_RIGHT}, .alpha = 1};
    scene->by_action = scene->by_hand;
    act_push(list, show_menu(list.world, scene), 0);
}

static void
draw_menu(struct sketch *sketch, const struct menu *menu, float y, struct ink ink) {
    const char *labels[BUTTONS] = {"Play", "Options", "Quit"};
    for (int i = 0; i < BUTTONS; i++) {
        struct actor button = actor_at(100 + 150 * (float)i + menu->x[i], y, ink);
        button.alpha = menu->alpha;
        sketch_button(sketch, &button, labels[i]);
    }
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    int phase = (int)scene->phase;
    double timer = scene->timer;
    sketch_print(sketch, 36, 46, "By hand: phase %d, timer %.2f", phase, timer);
    draw_menu(sketch, &scene->by_hand, 90, INK_AMBER);
    sketch_print(sketch, 36, 166, "One action: nothing to keep track of");
    draw_menu(sketch, &scene->by_action, 210, INK_SKY);
}

/* Try: drag Slide to 2 seconds. One menu copes. What else must you change to mend
 * the other? */
static const struct knob knobs[] = {
    {"Slide", SECONDS(slide, 0.8, 0.2, 2)},
    {"Phase ends at", SECONDS(slide_end, 1.2, 0.6, 2.4)},
};

const struct lesson lesson_timers = {LESSON(start, draw, knobs), .update = tick};
