/* Lesson 9. Easing
 *
 * An easing bends an action's progress without changing how long it takes or where
 * it ends. "In" starts gently, "out" stops gently. Things that answer the player
 * feel best with "out", which moves at once. The rows are in, out and in-out.
 *
 * In each plot, time runs to the right and the value up. */
#include "ui/learn/lesson.h"

#include <string.h>

/* Plots fill the grid column by column. The first column has linear and two extras,
 * which leaves one for each of the library's families: in, out and in-out. */
enum { LINEAR, STEPS, HESITANT, ROWS, CURVES = ACT_EASING_COUNT + 2 };
enum { SAMPLES = 41, PLOT_SIZE = 32 };

struct scene {
    double column, row, seconds;
    bool uses_bezier;
    struct point plots[CURVES][SAMPLES];
    float values[CURVES]; /* the linear one is also the time */
};

static act_easing easing_of(int curve) {
    return (act_easing)(curve < ROWS ? 0 : ACT_EASE_IN_QUAD + curve - ROWS);
}

/* ==== Four ways to ease ==== */

/* Any function from 0..1 will do. This one all but stops half way. */
static float hesitant(float t, void *user) {
    (void)user;
    float centred = 2 * t - 1;
    return (1 + centred * centred * centred) / 2;
}

static act rise(act_world *world, struct scene *scene, int curve) {
    act tween = act_tween_to(world, &scene->values[curve], 1, scene->seconds);
    if (curve == STEPS && scene->uses_bezier) {
        /* act_ease_bezier takes the four numbers of a CSS cubic-bezier(). */
        return act_ease_bezier(tween, 0.4f, 0, 0.2f, 1);
    }
    if (curve == STEPS) {
        /* act_ease_steps jumps, like the frames of a sprite. */
        return act_ease_steps(tween, 5, ACT_JUMP_END);
    }
    if (curve == HESITANT) {
        /* act_ease_with takes a function of your own. */
        return act_ease_with(tween, hesitant, NULL);
    }
    return act_ease(tween, easing_of(curve)); /* such as ACT_EASE_OUT_BACK */
}

/* ---- Playing and plotting them all ---- */

/* act_parallel_n takes an array. */
static act rise_all(act_world *world, struct scene *scene) {
    act tweens[CURVES];
    for (int curve = 0; curve < CURVES; curve++) {
        scene->values[curve] = 0;
        tweens[curve] = rise(world, scene, curve);
    }
    return act_parallel_n(world, tweens, CURVES);
}

/* It starts over for ever. act_parent is the list that holds an action. */
static void play(act self, void *scene) {
    act list = act_parent(self);
    act_push(list, act_block(rise_all(self.world, scene)), 0);
    act_push(list, act_block(act_wait(self.world, 0.8)), 0);
    act_push(list, act_call(self.world, play, scene), 0);
}

static struct point place(const struct scene *scene, int curve) {
    int column = curve / ROWS;
    int row = curve % ROWS;
    float x = 14 + 44 * (float)column + PLOT_SIZE * scene->values[LINEAR];
    float y = 72 + 56 * (float)row - PLOT_SIZE * scene->values[curve];
    return (struct point){x, y};
}

/* act_easing_name gives "out_back" and the like. */
static const char *name_of(const struct scene *scene, int curve) {
    if (curve == STEPS) {
        return scene->uses_bezier ? "bezier" : "steps";
    }
    return curve == HESITANT ? "our own" : act_easing_name(easing_of(curve));
}

static void choose_bezier(struct scene *scene) {
    scene->column = 0;
    scene->row = STEPS;
}

/* Worlds are cheap. For the plots, we first run the tweens in one of our own. */
static void start(act list, struct scene *scene) {
    act_world *world = act_world_create(NULL);
    act_push(act_root(world), rise_all(world, scene), 0);
    for (int i = 0; i < SAMPLES; i++) {
        for (int curve = 0; curve < CURVES; curve++) {
            scene->plots[curve][i] = place(scene, curve);
        }
        act_update(world, scene->seconds / (SAMPLES - 1));
    }
    act_world_destroy(world);
    act_push(list, act_call(list.world, play, scene), 0);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    int chosen = (int)scene->column * ROWS;
    chosen += (int)scene->row;
    for (int curve = 0; curve < CURVES; curve++) {
        struct ink ink = curve == chosen ? INK_AMBER : INK_SKY;
        struct point now = place(scene, curve);
        sketch_curve(sketch, scene->plots[curve], SAMPLES, ink);
        struct actor spot = actor_at(now.x, now.y, INK_WHITE);
        sketch_box(sketch, &spot, 5, 5);
    }
    sketch_caption(sketch, 30, 20, "others");
    for (int curve = ROWS; curve < CURVES; curve += ROWS) {
        const char *family = name_of(scene, curve) + strlen("in_");
        float y = curve % 2 ? 210 : 20;
        sketch_caption(sketch, scene->plots[curve][SAMPLES / 2].x, y, family);
    }
    float x = 190 + 220 * scene->values[chosen];
    struct actor robot = actor_at(x, 250, INK_AMBER);
    sketch_print(sketch, 14, 250, "%s", name_of(scene, chosen));
    sketch_rail(sketch, 190, 410, 250);
    sketch_robot(sketch, &robot);
}

/* Try: step through the curves at 0.3 seconds, the length of a real menu's slide.
 * Which answer at once? */
static const struct knob knobs[] = {
    {"Column", SLIDER(column, 8, 0, 10, 1), LIVE(NULL)},
    {"Row", SLIDER(row, 1, 0, 2, 1), LIVE(NULL)},
    {"Length", SECONDS(seconds, 2, 0.1, 3)},
    {"Use a bezier", TOGGLE(uses_bezier), .press = choose_bezier},
};

const struct lesson lesson_easing = {LESSON(start, draw, knobs)};
