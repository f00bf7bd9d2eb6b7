/* Lesson 2. An action list from scratch
 *
 * The whole pattern is one loop. Actions stand in line on numbered lanes, and each
 * frame updates all that are not behind a blocking one. Its flaw: an action that
 * ends early in a frame wastes the rest, so long frames make everything late.
 *
 * The library hands the leftover time to the next action instead. */
#include "ui/learn/lesson.h"

enum { STEPS = 8, STEP_LENGTH = 50, LANES = 3, RACE_SECONDS = 6 };

static const double step_seconds = 0.4;

struct action {
    int lane;
    bool is_blocking, is_finished;
    double elapsed, duration;
    float *value, delta; /* ours has only one kind of action: a move */
};

struct action_list {
    struct action actions[STEPS];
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
    for (int i = 0; i < STEPS; i++) {
        struct action *action = &list->actions[i];
        double *time = &time_on_lane[action->lane];
        if (!action->is_finished && *time > 0) {
            double leftover = update_action(action, *time); /* each frame */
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

static void line_up(struct action_list *list, float *x, bool carries_over) {
    list->carries_over = carries_over;
    for (int i = 0; i < STEPS; i++) {
        list->actions[i] = (struct action){
            .is_blocking = true,
            .duration = step_seconds,
            .value = x,
            .delta = STEP_LENGTH,
        };
    }
}

static void run_short_frame(struct scene *scene, double dt) {
    update_list(&scene->on_short_frames, dt);
}

/* act_update is the library's update_list. */
static void run_long_frame(act self, void *user) {
    (void)self;
    struct scene *scene = user;
    update_list(&scene->on_long_frames, scene->long_frame);
    act_update(scene->library, scene->long_frame);
}

static void destroy_library(act self, void *library) {
    (void)self;
    act_world_destroy(library);
}

static void start(act list, struct scene *scene) {
    scene->robots[0] = actor_at(50, 66, INK_SKY);
    scene->robots[1] = actor_at(50, 152, INK_AMBER);
    scene->robots[2] = actor_at(50, 238, INK_LILAC);
    line_up(&scene->on_short_frames, &scene->robots[0].x, scene->carries_over);
    line_up(&scene->on_long_frames, &scene->robots[1].x, scene->carries_over);

    /* act_world_create gives us a clock of our own, and a list, act_root. act_on
     * (lesson 8) sees to it that act_world_destroy is called as the lesson ends. */
    scene->library = act_world_create(NULL);
    act_on(list, ACT_FINISHED, destroy_library, scene->library);

    /* act_tween_by is our move, and act_block sets is_blocking (lesson 6). */
    float *x = &scene->robots[2].x;
    for (int i = 0; i < STEPS; i++) {
        act step = act_tween_by(scene->library, x, STEP_LENGTH, step_seconds);
        act_push(act_root(scene->library), act_block(step), 0);
    }

    /* This stands in for a game loop with long frames. act_call calls a function
     * (lesson 5), act_repeat plays an action many times, and act_name labels it. */
    act wait = act_wait(list.world, scene->long_frame);
    act frame = act_serial(wait, act_call(list.world, run_long_frame, scene));
    act frames = act_repeat(frame, (int)(RACE_SECONDS / scene->long_frame));
    act_push(list, act_name(frames, "long frames"), 0);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    sketch_track(sketch, &scene->robots[0], "Our list, your screen's short frames");
    sketch_track(sketch, &scene->robots[1], "Our list, long frames");
    sketch_track(sketch, &scene->robots[2], "The library, long frames");
}

/* Try: carry the leftover time over. Who is late now? Without it, which frame
 * lengths lose nothing? */
static const struct knob knobs[] = {
    {"Carry over", TOGGLE(carries_over)},
    {"A long frame", SECONDS(long_frame, 0.3, 0.1, 0.7)},
};

const struct lesson lesson_scratch = {
    LESSON(start, draw, knobs), .update = run_short_frame};
