/* Lesson 15. A timeline
 *
 * act_timeline gives an animation a playhead. act_seek puts that anywhere at once,
 * and act_play_to is an action that takes it there, forwards or backwards, from
 * wherever it is. So a menu needs no closing animation: it retraces its opening.
 *
 * Whatever came before, the values are those that playing from the start to the
 * playhead would give. Calls are made only by playing forwards. */
#include "ui/learn/lesson.h"

struct scene {
    double playhead;
    struct actor logo, robot, play, quit;
    int chimes;
    act list, timeline;
};

static void chime(act self, void *user) {
    (void)self;
    struct scene *scene = user;
    scene->chimes++;
}

static act eased(act tween) {
    return act_ease(tween, ACT_EASE_OUT_BACK);
}

/* ==== One opening, played any way ==== */

static act opening(act_world *world, struct scene *scene) {
    act roll_in = eased(act_tween_by(world, &scene->robot.x, 180, 1));
    act logo = act_fade(world, &scene->logo.alpha, 1, 0.6);
    act call = act_call(world, chime, scene);
    act play = eased(act_tween_by(world, &scene->play.y, -120, 1));
    act quit = eased(act_tween_by(world, &scene->quit.y, -120, 1));
    act menu = act_stagger(0.4, play, quit);
    return act_timeline(act_serial(roll_in, logo, call, menu));
}

static void scrub(struct scene *scene) {
    act_seek(scene->timeline, scene->playhead); /* which ends any play */
}

static void open_menu(struct scene *scene) {
    double end = act_duration(scene->timeline);
    act_push(scene->list, act_play_to(scene->timeline, end), 1);
}

static void close_menu(struct scene *scene) {
    act_push(scene->list, act_play_to(scene->timeline, 0), 1);
}

/* ---- Starting and drawing ---- */

/* A timeline never completes. Pushing it only makes it end with the list. */
static void start(act list, struct scene *scene) {
    scene->list = list;
    scene->robot = actor_at(-30, 104, INK_SKY);
    scene->logo = actor_at(280, 100, INK_WHITE);
    scene->logo.alpha = 0;
    scene->play = actor_at(170, 310, INK_SKY);
    scene->quit = actor_at(330, 310, INK_AMBER);
    scene->timeline = opening(list.world, scene);
    act_push(list, scene->timeline, 0);
    open_menu(scene);
}

/* The slider follows act_playhead, which is in seconds, up to act_duration. */
static void move_slider(struct scene *scene, double dt) {
    (void)dt;
    scene->playhead = act_playhead(scene->timeline);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    sketch_print(sketch, 16, 20, "calls made: %d", scene->chimes);
    sketch_robot(sketch, &scene->robot);
    sketch_title(sketch, &scene->logo, "Lanebots");
    sketch_button(sketch, &scene->play, "Play");
    sketch_button(sketch, &scene->quit, "Quit");
}

/* Try: drag the playhead. Close the menu while it is opening. Which of these makes
 * the call? */
static const struct knob knobs[] = {
    {"Open", BUTTON(open_menu)},
    {"Close", BUTTON(close_menu)},
    {"Playhead", SLIDER(playhead, 0, 0, 3, 0.01), LIVE(scrub)},
};

const struct lesson lesson_timeline = {
    LESSON(start, draw, knobs), .update = move_slider};
