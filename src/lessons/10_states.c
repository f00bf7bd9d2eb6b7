/* Lesson 10: a state machine.
 *
 * A state is a custom action. To leave, it completes itself and pushes the next
 * one. It is also a list: it pushes its animations on itself, so they end when it
 * does, and nothing ever has to stop the patrol.
 *
 * There is no switch, and no "current state" variable. */
#include "ui/learn/lesson.h"

enum { LANE_STATE, LANE_MARKER };
enum { PATROL_X = 100, ALERT_X = 250, SEARCH_X = 400, LABEL_Y = 232 };

struct scene {
    struct actor guard, marker;
    bool heard_noise;
};

/* What each state keeps inside its action. */
struct state {
    struct scene *scene;
};

static act patrol(act_world *world, struct state *state);
static act alert(act_world *world, struct state *state);
static act search(act_world *world, struct state *state);

static void change_state(act current, act next) {
    act_complete(current);
    act_push(act_parent(current), next, LANE_STATE);
}

/* The marker's slide may outlast the state, so it goes on the list around it. */
static void show_state(act self, struct scene *scene, float x, struct ink ink) {
    scene->guard.ink = ink;
    scene->marker.ink = ink;
    act slide = act_spring_to(self.world, &scene->marker.x, x, 3, 0.7);
    act_push(act_parent(self), slide, LANE_MARKER);
}

/* ---- Patrol: to and fro for ever, until there is a noise ---- */

static void patrol_startup(act self, void *memory) {
    struct state *state = memory;
    struct actor *guard = &state->scene->guard;
    show_state(self, state->scene, PATROL_X, INK_SKY);
    state->scene->heard_noise = false;

    act there = act_move_to(self.world, &guard->x, &guard->y, 300, 150, 2);
    act back = act_move_to(self.world, &guard->x, &guard->y, 70, 150, 2);
    act_push(self, act_repeat(act_serial(there, back), ACT_FOREVER), 0);
}

static void patrol_update(act self, void *memory, double dt) {
    (void)dt;
    struct state *state = memory;
    if (state->scene->heard_noise) {
        change_state(self, alert(self.world, state));
    }
}

static const act_custom_type patrol_type = {
    .name = "patrol",
    .size = sizeof(struct state),
    .startup = patrol_startup,
    .update = patrol_update,
};

static act patrol(act_world *world, struct state *state) {
    return act_custom(world, &patrol_type, state);
}

/* ---- Alert: tremble, then search. It leaves by a last step, not an update ---- */

static void go_searching(act call, void *state) {
    change_state(act_parent(call), search(call.world, state));
}

static void alert_startup(act self, void *memory) {
    struct state *state = memory;
    struct actor *guard = &state->scene->guard;
    show_state(self, state->scene, ALERT_X, INK_AMBER);

    act tremble = act_shake(self.world, &guard->x, 8, 1, 1);
    act_push(self, act_block(tremble), 0);
    act_push(self, act_call(self.world, go_searching, state), 0);
}

static const act_custom_type alert_type = {
    .name = "alert",
    .size = sizeof(struct state),
    .startup = alert_startup,
};

static act alert(act_world *world, struct state *state) {
    return act_custom(world, &alert_type, state);
}

/* ---- Search: run to the noise, look around, and give up ---- */

static void give_up(act call, void *state) {
    change_state(act_parent(call), patrol(call.world, state));
}

static void search_startup(act self, void *memory) {
    struct state *state = memory;
    struct actor *guard = &state->scene->guard;
    show_state(self, state->scene, SEARCH_X, INK_LILAC);

    act run = act_move_to(self.world, &guard->x, &guard->y, 380, 60, 0.8);
    act look_around = act_wait(self.world, 1.2);
    act_push(self, act_block(act_ease(run, ACT_EASE_OUT_CUBIC)), 0);
    act_push(self, act_block(look_around), 0);
    act_push(self, act_call(self.world, give_up, state), 0);
}

static const act_custom_type search_type = {
    .name = "search",
    .size = sizeof(struct state),
    .startup = search_startup,
};

static act search(act_world *world, struct state *state) {
    return act_custom(world, &search_type, state);
}

static void make_noise(act list, void *memory) {
    (void)list;
    struct scene *scene = memory;
    scene->heard_noise = true;
}

static void start(act list, void *memory) {
    struct scene *scene = memory;
    scene->guard = actor_at(70, 150, INK_SKY);
    scene->marker = actor_at(PATROL_X, LABEL_Y, INK_SKY);
    act_push(list, patrol(list.world, &(struct state){scene}), LANE_STATE);
}

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    struct ink bin = scene->heard_noise ? INK_AMBER : INK_SLATE;
    stage_box(stage, actor_at(436, 60, bin), 36, 44);
    stage_caption(stage, actor_at(436, 96, INK_GREY), "noise");
    stage_box(stage, actor_at(185, 150, INK_SLATE), 230, 4);
    stage_robot(stage, scene->guard);
    stage_box(stage, scene->marker, 134, 42);
    stage_button(stage, actor_at(PATROL_X, LABEL_Y, INK_SLATE), "patrol");
    stage_button(stage, actor_at(ALERT_X, LABEL_Y, INK_SLATE), "alert");
    stage_button(stage, actor_at(SEARCH_X, LABEL_Y, INK_SLATE), "search");
}

const struct lesson lesson_states = {
    .title = "A state machine",
    .summary = "A state completes itself and pushes the next. Disturb the guard.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
    .controls = {{"Make a noise", make_noise}},
};

/* Try: add a state, doze, that search leads to and that only a noise ends. Like
 * patrol, it has to forget the old noise as it starts. */
