/* Lesson 10. A state machine
 *
 * In the classic form, a state is a custom action that polls. To leave, it
 * completes itself and pushes the next one. It is also a list: it pushes its
 * animations on itself, so they end when it does. No code has to stop the patrol.
 *
 * hello.c and the game write each state as a script instead (lesson 13). The
 * machine is the same. The startup hook becomes the script's first lines, polling
 * a flag becomes awaiting an event (lesson 14), and completing becomes returning.
 * Keep the classic form for a state that has work to do in every frame. */
#include "ui/learn/lesson.h"

enum { LANE_STATE, LANE_MARKER };
enum { PATROL, ALERT, DOZE, STATES };

struct scene {
    bool gets_sleepy;
    struct actor guard, marker, labels[STATES];
    bool heard_noise;
};

/* What each state keeps inside its action. */
struct state {
    struct scene *scene;
};

static const act_custom_type patrol, alert, doze; /* filled in below */

/* The marker's slide may outlast the state, so it goes on the list around it, which
 * is act_parent. act_spring_to pulls a float to a place that may keep changing. */
static void enter(act self, struct scene *scene, int label, struct ink ink) {
    scene->heard_noise = false;
    scene->guard.ink = ink;
    scene->marker.ink = ink;
    float x = scene->labels[label].x;
    act slide = act_spring_to(self.world, &scene->marker.x, x, 3, 0.7);
    act_push(act_parent(self), slide, LANE_MARKER);
}

/* ==== One state, and the way to the next ==== */

static void change_state(act current, const act_custom_type *type, void *state) {
    act next = act_custom(current.world, type, state);
    act_complete(current);
    act_push(act_parent(current), next, LANE_STATE);
}

/* To and fro for ever. act_move_to takes two floats to a point. */
static void patrol_startup(act self, void *memory) {
    struct state *state = memory;
    struct actor *guard = &state->scene->guard;
    enter(self, state->scene, PATROL, INK_SKY);

    act there = act_move_to(self.world, &guard->x, &guard->y, 300, 150, 2);
    act back = act_move_to(self.world, &guard->x, &guard->y, 70, 150, 2);
    act_push(self, act_repeat(act_serial(there, back), ACT_FOREVER), 0);
}

static void patrol_update(act self, void *memory, double dt) {
    (void)dt;
    struct state *state = memory;
    if (state->scene->heard_noise) {
        change_state(self, &alert, state);
    }
}

/* ---- The other states. Alert leaves by a last step. ---- */

static void give_up(act call, void *memory) {
    struct state *state = memory;
    const act_custom_type *next = state->scene->gets_sleepy ? &doze : &patrol;
    change_state(act_parent(call), next, state);
}

/* act_shake jitters a float, and leaves it where it was. */
static void alert_startup(act self, void *memory) {
    struct state *state = memory;
    struct actor *guard = &state->scene->guard;
    enter(self, state->scene, ALERT, INK_AMBER);
    act tremble = act_shake(self.world, &guard->x, 8, 1, 1);
    act run = act_move_to(self.world, &guard->x, &guard->y, 380, 60, 0.8);
    act look_around = act_wait(self.world, 1.2);
    act_ease(run, ACT_EASE_OUT_CUBIC);
    act_push(self, act_block(act_serial(tremble, run, look_around)), 0);
    act_push(self, act_call(self.world, give_up, state), 0);
}

static void doze_startup(act self, void *memory) {
    struct state *state = memory;
    enter(self, state->scene, DOZE, INK_GREY);
    act breath = act_tween_by(self.world, &state->scene->guard.y, 4, 0.8);
    act_push(self, act_repeat(act_yoyo(breath), ACT_FOREVER), 0);
}

static const act_custom_type patrol = {
    .name = "patrol",
    .size = sizeof(struct state),
    .startup = patrol_startup,
    .update = patrol_update,
};
static const act_custom_type alert = {
    .name = "alert",
    .size = sizeof(struct state),
    .startup = alert_startup,
};
static const act_custom_type doze = {
    .name = "doze",
    .size = sizeof(struct state),
    .startup = doze_startup,
    .update = patrol_update, /* a noise ends it in just the same way */
};

/* ---- Starting and drawing ---- */

static void make_noise(struct scene *scene) {
    scene->heard_noise = true;
}

static void start(act list, struct scene *scene) {
    for (int i = 0; i < STATES; i++) {
        scene->labels[i] = actor_at(130 + 120 * (float)i, 232, INK_SLATE);
    }
    scene->guard = actor_at(70, 150, INK_SKY);
    scene->marker = scene->labels[PATROL];
    struct state first = {scene};
    act_push(list, act_custom(list.world, &patrol, &first), LANE_STATE);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    const char *names[STATES] = {patrol.name, alert.name, doze.name};
    struct ink noise = scene->heard_noise ? INK_AMBER : INK_SLATE;
    struct actor bin = actor_at(436, 60, noise);
    sketch_box(sketch, &bin, 36, 44);
    sketch_caption(sketch, 436, 96, "noise");
    sketch_rail(sketch, 70, 300, 150);
    sketch_robot(sketch, &scene->guard);
    sketch_box(sketch, &scene->marker, 106, 42);
    for (int i = 0; i < STATES; i++) {
        sketch_box(sketch, &scene->labels[i], 100, 36);
        sketch_caption(sketch, scene->labels[i].x, scene->labels[i].y, names[i]);
    }
}

/* Try: make a noise, and watch the patrol's moves leave with it. Then let the alert
 * lead to a third state. */
static const struct knob knobs[] = {
    {"Make a noise", BUTTON(make_noise)},
    {"Then doze", TOGGLE(gets_sleepy), LIVE(NULL)},
};

const struct lesson lesson_states = {LESSON(start, draw, knobs)};
