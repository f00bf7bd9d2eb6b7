/* Lesson 2: an action list from scratch.
 *
 * The whole pattern is one loop. Actions stand in line on numbered lanes, and each
 * frame updates all that are not behind a blocking one. Its flaw: an action that
 * ends early in a frame wastes the rest, so long frames make everything late.
 *
 * The library hands the leftover time to the next action instead. */
#include "ui/learn/lesson.h"

enum { STEPS = 8, STEP_LENGTH = 50, LANES = 3, RACE_SECONDS = 6 };

static const double step_seconds = 0.4;
static const double short_frame = 1.0 / 60;

struct action {
    int lane;
    bool is_blocking, is_finished;
    double elapsed, duration;
    float *value, delta; /* ours has only one kind of action: a move */
};

struct action_list {
    struct action actions[STEPS];
    int count;
    bool carries_over;
};

/* ==== The textbook list ==== */

/* Returns the part of dt that the action did not need. */
static double update_action(struct action *action, double dt) {
    double remaining = action->duration - action->elapsed;
    double used = dt < remaining ? dt : remaining;
    *action->value += action->delta * (float)(used / action->duration);
    action->elapsed += used;
    action->is_finished = dt >= remaining;
    return dt - used;
}

static void update_list(struct action_list *list, double dt) {
    double time_on_lane[LANES] = {dt, dt, dt};
    for (int i = 0; i < list->count; i++) {
        struct action *action = &list->actions[i];
        double *time = &time_on_lane[action->lane];
        if (!action->is_finished && *time > 0) {
            double leftover = update_action(action, *time);
            if (action->is_blocking) { /* the textbook leaves its lane no time */
                *time = list->carries_over ? leftover : 0;
            }
        }
    }
}

/* ---- A race: the same eight steps, run in three ways ---- */

struct scene {
    double long_frame;
    bool carries_over;
    struct actor robots[3];
    struct action_list on_short_frames, on_long_frames;
    act_world *library;
};

static void push_step(struct action_list *list, float *x) {
    list->actions[list->count++] = (struct action){
        .is_blocking = true,
        .duration = step_seconds,
        .value = x,
        .delta = STEP_LENGTH,
    };
}

/* This stands in for a game loop whose frames last `seconds`. act_call calls a
 * function (lesson 5), and act_repeat plays an action many times (lesson 7). */
static act frames(act_world *world, double seconds, act_fn run, void *scene) {
    act wait = act_wait(world, seconds);
    act frame = act_call(world, run, scene);
    return act_repeat(act_serial(wait, frame), (int)(RACE_SECONDS / seconds));
}

static void run_short_frame(act self, void *user) {
    (void)self;
    struct scene *scene = user;
    update_list(&scene->on_short_frames, short_frame);
}

/* act_update is the library's update_list. */
static void run_long_frame(act self, void *user) {
    (void)self;
    struct scene *scene = user;
    update_list(&scene->on_long_frames, scene->long_frame);
    act_update(scene->library, scene->long_frame);
}

static void destroy_library(act self, void *user) {
    (void)self;
    struct scene *scene = user;
    act_world_destroy(scene->library);
}

static void start(act list, struct scene *scene) {
    scene->robots[0] = actor_at(50, 66, INK_SKY);
    scene->robots[1] = actor_at(50, 152, INK_AMBER);
    scene->robots[2] = actor_at(50, 238, INK_LILAC);
    scene->on_short_frames.carries_over = scene->carries_over;
    scene->on_long_frames.carries_over = scene->carries_over;

    /* act_world_create gives us a clock of our own, and a list, act_root. act_on
     * (lesson 8) sees to it that act_world_destroy is called as the lesson ends. */
    scene->library = act_world_create(NULL);
    act_on(list, ACT_FINISHED, destroy_library, scene);

    /* act_tween_by is our move, and act_block sets is_blocking (lesson 6). */
    float *x = &scene->robots[2].x;
    for (int i = 0; i < STEPS; i++) {
        push_step(&scene->on_short_frames, &scene->robots[0].x);
        push_step(&scene->on_long_frames, &scene->robots[1].x);
        act step = act_tween_by(scene->library, x, STEP_LENGTH, step_seconds);
        act_push(act_root(scene->library), act_block(step), 0);
    }
    act quick = frames(list.world, short_frame, run_short_frame, scene);
    act slow = frames(list.world, scene->long_frame, run_long_frame, scene);
    act_push(list, act_name(quick, "short frames"), 0); /* act_name is a label */
    act_push(list, act_name(slow, "long frames"), 1);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    const char *labels[] = {
        "Our list, 60 frames a second",
        "Our list, long frames",
        "The library, long frames",
    };
    for (int i = 0; i < 3; i++) {
        const struct actor *robot = &scene->robots[i];
        sketch_print(sketch, 32, robot->y - 42, "%s", labels[i]);
        sketch_rail(sketch, 50, 450, robot->y);
        sketch_robot(sketch, robot);
    }
}

const struct lesson lesson_scratch = {
    LESSON(start, draw),
    .title = "An action list from scratch",
    .summary = "The textbook list is one loop. On long frames it loses time.",
    .try_this = "Try: carry the leftover time over. Who is late now? Without it, "
                "which frame lengths lose nothing?",
    .knobs =
        {
            {"Carry over", TOGGLE(carries_over)},
            {"A long frame", SECONDS(long_frame, 0.3, 0.1, 0.7)},
        },
    .running_line = "leftover = update_action",
};
