/* Lesson 9: easing.
 *
 * An easing bends an action's progress without changing how long it takes or where
 * it ends. "In" starts gently, "out" stops gently. Things that answer the player
 * feel best with "out", which moves at once.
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
    act_point plots[CURVES][SAMPLES];
    float time, values[CURVES];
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

static act rise(act_world *world, struct scene *scene, float *value, int curve) {
    act tween = act_tween_to(world, value, 1, scene->seconds);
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

/* Raises every value at once, and the time with them, and then starts over.
 * act_parallel_n takes an array, and act_parent is the list that holds an action.
 */
static void play(act self, void *user) {
    act_world *world = self.world;
    struct scene *scene = user;
    act tweens[CURVES + 1];
    for (int curve = 0; curve < CURVES; curve++) {
        scene->values[curve] = 0;
        tweens[curve] = rise(world, scene, &scene->values[curve], curve);
    }
    scene->time = 0;
    tweens[CURVES] = rise(world, scene, &scene->time, LINEAR);

    act list = act_parent(self);
    act_push(list, act_block(act_parallel_n(world, tweens, CURVES + 1)), 0);
    act_push(list, act_block(act_wait(world, 0.8)), 0);
    act_push(list, act_call(world, play, scene), 0);
}

static act_point place(int curve, float time, float value) {
    int column = curve / ROWS;
    int row = curve % ROWS;
    float left = 14 + 44 * (float)column;
    float bottom = 72 + 56 * (float)row;
    return (act_point){left + PLOT_SIZE * time, bottom - PLOT_SIZE * value};
}

/* Worlds are cheap. We run the tween in one of our own, and note where it goes. */
static void plot(struct scene *scene, int curve) {
    act_point *points = scene->plots[curve];
    act_world *world = act_world_create(NULL);
    float value = 0;
    act_push(act_root(world), rise(world, scene, &value, curve), 0);
    for (int i = 0; i < SAMPLES; i++) {
        points[i] = place(curve, (float)i / (SAMPLES - 1), value);
        act_update(world, scene->seconds / (SAMPLES - 1));
    }
    act_world_destroy(world);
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

static void start(act list, struct scene *scene) {
    for (int curve = 0; curve < CURVES; curve++) {
        plot(scene, curve);
    }
    act_push(list, act_call(list.world, play, scene), 0);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    int chosen = (int)scene->column * ROWS;
    chosen += (int)scene->row;
    for (int curve = 0; curve < CURVES; curve++) {
        struct ink ink = curve == chosen ? INK_AMBER : INK_SKY;
        act_point now = place(curve, scene->time, scene->values[curve]);
        sketch_curve(sketch, scene->plots[curve], SAMPLES, ink);
        struct actor spot = actor_at(now.x, now.y, INK_WHITE);
        sketch_box(sketch, &spot, 5, 5);
    }
    sketch_caption(sketch, 30, 20, "others");
    for (int curve = ROWS; curve < CURVES; curve += ROWS) {
        const char *family = name_of(scene, curve) + strlen("in_");
        float y = curve % 2 ? 210 : 20;
        sketch_caption(sketch, place(curve, 0.5f, 0).x, y, family);
    }
    float x = 190 + 220 * scene->values[chosen];
    struct actor robot = actor_at(x, 250, INK_AMBER);
    sketch_print(sketch, 14, 250, "%s", name_of(scene, chosen));
    sketch_rail(sketch, 190, 410, 250);
    sketch_robot(sketch, &robot);
}

const struct lesson lesson_easing = {
    LESSON(start, draw),
    .title = "Easing",
    .summary = "Same start, same end, same time. Rows: in, out and in-out.",
    .try_this = "Try: step through the curves at 0.3 seconds, the length of a real "
                "menu's slide. Which answer at once?",
    .knobs =
        {
            {"Column", SLIDER(column, 8, 0, 10, 1), LIVE(NULL)},
            {"Row", SLIDER(row, 1, 0, 2, 1), LIVE(NULL)},
            {"Length", SECONDS(seconds, 2, 0.1, 3)},
            {"Use a bezier", TOGGLE(uses_bezier), .press = choose_bezier},
        },
};
