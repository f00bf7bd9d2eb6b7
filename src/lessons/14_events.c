/* Lesson 14. Events and results
 *
 * An event is any address. act_emit sends one with an int, which completes each
 * act_wait_event on it and becomes its result. act_set_result gives any action one.
 * A race passes on its winner's result, and a script reads that with act_awaited.
 *
 * Only a waiter that is running hears. An event that nobody hears is dropped, so
 * there is no flag to clear, and no stale press to answer the next question. */
#include "ui/learn/lesson.h"

enum { YES = 1, NO, TOO_LATE };
enum { HOME_X = 70, DOOR_X = 330, BEYOND_X = 440 };

struct scene {
    double patience;
    struct actor robot, door, panel;
    char answered; /* only its address matters */
    int emitted, result;
    act_world *world;
};

static act walk_to(act_world *world, struct actor *robot, float x) {
    return act_ease(act_tween_to(world, &robot->x, x, 1.2), ACT_EASE_IN_OUT_SINE);
}

static act knock_and_ask(act_world *world, struct scene *scene) {
    act knock = act_shake(world, &scene->door.x, 5, 0.4, 1);
    return act_serial(knock, act_fade(world, &scene->panel.alpha, 1, 0.15));
}

/* Your input code would do this. The answer becomes the result of whoever hears. */
static void say_yes(struct scene *scene) {
    act_emit(scene->world, &scene->answered, YES);
    scene->emitted++;
}

static void say_no(struct scene *scene) {
    act_emit(scene->world, &scene->answered, NO);
    scene->emitted++;
}

/* ==== A question is a race ==== */

static act question(act_world *world, struct scene *scene) {
    act answer = act_wait_event(world, &scene->answered);
    act time_out = act_set_result(act_wait(world, scene->patience), TOO_LATE);
    return act_name(act_race(answer, time_out), "question");
}

static void visit(act self, void *user) {
    struct scene *scene = user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, walk_to(self.world, &scene->robot, DOOR_X - 40));
        do {
            ACT_AWAIT(self, knock_and_ask(self.world, scene));
            ACT_AWAIT(self, question(self.world, scene));
            scene->result = act_awaited(self);
            ACT_AWAIT(self, act_fade(self.world, &scene->panel.alpha, 0, 0.15));
        } while (scene->result == TOO_LATE);
        if (scene->result == YES) {
            ACT_AWAIT(self, act_fade(self.world, &scene->door.alpha, 0.1f, 0.3));
            ACT_AWAIT(self, walk_to(self.world, &scene->robot, BEYOND_X));
        } else {
            ACT_AWAIT(self, walk_to(self.world, &scene->robot, HOME_X));
        }
    }
}

/* ---- Starting and drawing ---- */

static void start(act list, struct scene *scene) {
    scene->world = list.world;
    scene->robot = actor_at(HOME_X, 186, INK_SKY);
    scene->door = actor_at(DOOR_X, 170, INK_AMBER);
    scene->panel = actor_at(250, 66, INK_SLATE);
    scene->panel.alpha = 0;
    act_push(list, act_name(act_script(list.world, visit, scene), "visit"), 0);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    const char *results[] = {"none yet", "YES", "NO", "TOO_LATE"};
    sketch_rail(sketch, 30, 470, 206);
    sketch_box(sketch, &scene->door, 16, 68);
    sketch_robot(sketch, &scene->robot);
    sketch_dialog(sketch, &scene->panel, "May I come in?", "Yes, no, or wait.");
    sketch_print(sketch, 30, 246, "events emitted: %d", scene->emitted);
    sketch_print(sketch, 290, 246, "result: %s", results[scene->result]);
}

/* Try: say yes while the robot is still walking. Is it remembered? Then let the
 * question time out. */
static const struct knob knobs[] = {
    {"Yes", BUTTON(say_yes)},
    {"No", BUTTON(say_no)},
    {"Time-out", SECONDS(patience, 4, 0.5, 8)},
};

const struct lesson lesson_events = {LESSON(start, draw, knobs)};
