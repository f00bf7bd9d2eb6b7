/* Lesson 9: easing.
 *
 * An easing bends an action's progress without changing how long it takes or where
 * it ends. "In" starts gently, "out" stops gently. Things that answer the player
 * feel best with "out", which moves at once.
 *
 * In each plot, time runs to the right and the value up. */
#include "ui/learn/lesson.h"

#include <string.h>

enum {
    STEPS = ACT_EASING_COUNT, /* two more curves follow the library's own */
    HESITANT,
    CURVES,
};
enum { SAMPLES = 41, RISE_SECONDS = 2, PLOT_SIZE = 32, ROWS = 3 };

struct scene {
    act_point plots[CURVES][SAMPLES];
    float time, values[CURVES];
    int chosen;
};

/* Any function from 0..1 will do. This one all but stops half way. */
static float hesitant(float t, void *user) {
    (void)user;
    float centred = 2 * t - 1;
    return (1 + centred * centred * centred) / 2;
}

static act rise(act_world *world, float *value, int curve) {
    act tween = act_tween_to(world, value, 1, RISE_SECONDS);
    if (curve == STEPS) {
        return act_ease_steps(tween, 5, ACT_JUMP_END);
    }
    if (curve == HESITANT) {
        return act_ease_with(tween, hesitant, NULL);
    }
    return act_ease(tween, (act_easing)curve);
}

/* Raises every value at once, and the time with them, and then starts over. */
static void play(act self, void *memory) {
    act_world *world = self.world;
    struct scene *scene = memory;
    act tweens[CURVES + 1];
    for (int curve = 0; curve < CURVES; curve++) {
        scene->values[curve] = 0;
        tweens[curve] = rise(world, &scene->values[curve], curve);
    }
    scene->time = 0;
    tweens[CURVES] = rise(world, &scene->time, ACT_EASE_LINEAR);

    act list = act_parent(self);
    act_push(list, act_block(act_parallel_n(world, tweens, CURVES + 1)), 0);
    act_push(list, act_block(act_wait(world, 0.8)), 0);
    act_push(list, act_call(world, play, scene), 0);
}

/* ---- The rest only draws the plots ---- */

/* Plots fill the grid column by column. The first column is for linear and our two
 * extras, which leaves one for each family: in, out and in-out. */
static int cell_of(int curve) {
    if (curve == ACT_EASE_LINEAR) {
        return 0;
    }
    return curve >= STEPS ? 1 + curve - STEPS : ROWS + curve - ACT_EASE_IN_QUAD;
}

static act_point place(int curve, float time, float value) {
    int column = cell_of(curve) / ROWS;
    int row = cell_of(curve) % ROWS;
    float left = 14 + 44 * (float)column;
    float bottom = 72 + 56 * (float)row;
    return (act_point){left + PLOT_SIZE * time, bottom - PLOT_SIZE * value};
}

/* Worlds are cheap. We run the tween in one of our own, and note where it goes. */
static void plot(act_point *points, int curve) {
    act_world *world = act_world_create(NULL);
    float value = 0;
    act_push(act_root(world), rise(world, &value, curve), 0);
    for (int i = 0; i < SAMPLES; i++) {
        points[i] = place(curve, (float)i / (SAMPLES - 1), value);
        act_update(world, (double)RISE_SECONDS / (SAMPLES - 1));
    }
    act_world_destroy(world);
}

static const char *name_of(int curve) {
    if (curve < STEPS) {
        return act_easing_name((act_easing)curve);
    }
    return curve == STEPS ? "steps" : "our own";
}

static void choose_next(act list, void *memory) {
    (void)list;
    struct scene *scene = memory;
    scene->chosen = (scene->chosen + 1) % CURVES;
}

static void choose_previous(act list, void *memory) {
    (void)list;
    struct scene *scene = memory;
    scene->chosen = (scene->chosen + CURVES - 1) % CURVES;
}

static void start(act list, void *memory) {
    struct scene *scene = memory;
    scene->chosen = ACT_EASE_OUT_BACK;
    for (int curve = 0; curve < CURVES; curve++) {
        plot(scene->plots[curve], curve);
    }
    act_push(list, act_call(list.world, play, scene), 0);
}

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    for (int curve = 0; curve < CURVES; curve++) {
        struct ink ink = curve == scene->chosen ? INK_AMBER : INK_SKY;
        act_point now = place(curve, scene->time, scene->values[curve]);
        stage_curve(stage, scene->plots[curve], SAMPLES, ink);
        stage_box(stage, actor_at(now.x, now.y, INK_WHITE), 5, 5);
    }
    stage_caption(stage, actor_at(30, 20, INK_GREY), "others");
    for (int curve = ACT_EASE_IN_QUAD; curve < STEPS; curve += ROWS) {
        struct actor top = actor_at(place(curve, 0.5f, 0).x, 20, INK_GREY);
        stage_caption(stage, top, name_of(curve) + strlen("in_"));
    }
    float x = 190 + 220 * scene->values[scene->chosen];
    stage_print(stage, 14, 244, "%s", name_of(scene->chosen));
    stage_box(stage, actor_at(300, 244, INK_SLATE), 220, 4);
    stage_robot(stage, actor_at(x, 244, INK_AMBER));
}

const struct lesson lesson_easing = {
    .title = "Easing",
    .summary = "Same start, same end, same time. The rows are in, out and in-out.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
    .controls = {{"Next curve", choose_next}, {"Previous", choose_previous}},
};

/* Try: in rise, put act_ease_bezier(tween, 0.4f, 0, 0.2f, 1) in place of
 * act_ease_steps, and watch the second plot of the first column. */
