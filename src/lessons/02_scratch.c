/* Lesson 2: an action list from scratch.
 *
 * The whole pattern is one loop: each frame, update every action that is not
 * behind a blocking one on its lane. Its flaw is that an action which ends early
 * in a frame wastes the rest of it, so long frames make everything late.
 *
 * The library hands the leftover time to the next action instead. */
#include "ui/learn/lesson.h"

enum { STEPS = 8, STEP_LENGTH = 50, LANES = 4, RACE_SECONDS = 5 };

static const double step_seconds = 0.4;
static const double short_frame = 1.0 / 60;
static const double long_frame = 0.3;

/* ---- The textbook list ---- */

struct action {
    int lane;
    bool is_blocking, is_finished;
    double elapsed, duration;
    float *value, delta; /* ours has only one kind of action: a move */
};

struct action_list {
    struct action actions[STEPS];
    int count;
};

static void push_step(struct action_list *list, float *x) {
    list->actions[list->count++] = (struct action){
        .is_blocking = true,
        .duration = step_seconds,
        .value = x,
        .delta = STEP_LENGTH,
    };
}

static void update_action(struct action *action, double dt) {
    double remaining = action->duration - action->elapsed;
    double used = dt < remaining ? dt : remaining; /* the rest of dt is lost */
    *action->value += action->delta * (float)(used / action->duration);
    action->elapsed += used;
    action->is_finished = dt >= remaining;
}

static void update_list(struct action_list *list, double dt) {
    bool is_blocked[LANES] = {false};
    for (int i = 0; i < list->count; i++) {
        struct action *action = &list->actions[i];
        if (action->is_finished || is_blocked[action->lane]) {
            continue;
        }
        update_action(action, dt);
        is_blocked[action->lane] = action->is_blocking;
    }
}

/* ---- A race: the same eight steps, run in three ways ---- */

struct scene {
    struct actor robots[3];
    struct action_list on_short_frames, on_long_frames;
    act_world *library; /* a world of its own, so that we choose its frames */
};

/* This stands in for a game loop whose frames last `seconds`. */
static act frames(act_world *world, double seconds, act_fn run, void *scene) {
    act wait = act_wait(world, seconds);
    act frame = act_call(world, run, scene);
    return act_repeat(act_serial(wait, frame), (int)(RACE_SECONDS / seconds));
}

static void run_short_frame(act self, void *memory) {
    (void)self;
    struct scene *scene = memory;
    update_list(&scene->on_short_frames, short_frame);
}

static void run_long_frame(act self, void *memory) {
    (void)self;
    struct scene *scene = memory;
    update_list(&scene->on_long_frames, long_frame);
    act_update(scene->library, long_frame);
}

static void destroy_library(act self, void *memory) {
    (void)self;
    struct scene *scene = memory;
    act_world_destroy(scene->library);
}

static void start(act list, void *memory) {
    struct scene *scene = memory;
    scene->robots[0] = actor_at(50, 66, INK_SKY);
    scene->robots[1] = actor_at(50, 152, INK_AMBER);
    scene->robots[2] = actor_at(50, 238, INK_LILAC);
    scene->library = act_world_create(NULL);
    act_on(list, ACT_FINISHED, destroy_library, scene);

    float *x = &scene->robots[2].x;
    for (int i = 0; i < STEPS; i++) {
        push_step(&scene->on_short_frames, &scene->robots[0].x);
        push_step(&scene->on_long_frames, &scene->robots[1].x);
        act step = act_tween_by(scene->library, x, STEP_LENGTH, step_seconds);
        act_push(act_root(scene->library), act_block(step), 0);
    }
    act_push(list, frames(list.world, short_frame, run_short_frame, scene), 0);
    act_push(list, frames(list.world, long_frame, run_long_frame, scene), 1);
}

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    const char *labels[] = {"Textbook list, 60 frames a second",
                            "Textbook list, frames of 0.3 s: it falls behind",
                            "The library, frames of 0.3 s: on time"};
    for (int i = 0; i < 3; i++) {
        struct actor robot = scene->robots[i];
        stage_print(stage, 32, robot.y - 42, "%s", labels[i]);
        stage_box(stage, actor_at(250, robot.y, INK_SLATE), 400, 4);
        stage_robot(stage, robot);
    }
}

const struct lesson lesson_scratch = {
    .title = "An action list from scratch",
    .summary = "The textbook list is one loop. On long frames it loses time.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
};

/* Try: have update_action return dt - used. In update_list, give that to the next
 * action as its dt, and let only an unfinished action block. Who is late now? */
