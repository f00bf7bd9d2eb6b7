/* Lesson 10: a state machine.
 *
 * A state is a custom action. To leave, it completes itself and pushes the next
 * one. It is also a list: it pushes its animations on itself, so they end when it
 * does, and nothing ever has to stop the patrol.
 *
 * There is no switch, and no "current state" variable. */
#include "ui/learn/lesson.h"

struct scene {
    struct actor guard, marker;
    bool heard_noise;
};

static act patrol(act_world *world, struct scene *scene);
static act alert(act_world *world, struct scene *scene);
static act search(act_world *world, struct scene *scene);

static void change_state(act state, act next) {
    act_complete(state);
    act_push(act_parent(state), next, 0);
}

static void show_state(act state, struct scene *scene, float x, struct ink ink) {
    scene->guard.ink = scene->marker.ink = ink;
    act slide = act_spring_to(state.world, &scene->marker.x, x, 3, 0.7);
    act_push(act_parent(state), slide, 1);
}

/* ---- Patrol: to and fro for ever, until there is a noise ---- */

static void patrol_startup(act self, void *state) {
    struct scene *scene = *(struct scene **)state;
    struct actor *guard = &scene->guard;
    show_state(self, scene, 100, INK_SKY);
    scene->heard_noise = false;
    act there = act_move_to(self.world, &guard->x, &guard->y, 300, 150, 2);
    act back = act_move_to(self.world, &guard->x, &guard->y, 70, 150, 2);
    act_push(self, act_repeat(act_serial(there, back), ACT_FOREVER), 0);
}

static void patrol_update(act self, void *state, double dt) {
    (void)dt;
    struct scene *scene = *(struct scene **)state;
    if (scene->heard_noise) {
        change_state(self, alert(self.world, scene));
    }
}

static act patrol(act_world *world, struct scene *scene) {
    static const act_custom_type type = {"patrol", sizeof(struct scene *),
                                         patrol_startup, patrol_update, NULL};
    return act_custom(world, &type, &scene);
}

/* ---- Alert and search: each leaves when its own sequence is over ---- */

static void go_searching(act call, void *scene) {
    act state = act_parent(call);
    change_state(state, search(call.world, scene));
}

static void alert_startup(act self, void *state) {
    struct scene *scene = *(struct scene **)state;
    show_state(self, scene, 250, INK_AMBER);
    act_push(self, act_block(act_shake(self.world, &scene->guard.x, 8, 1, 1)), 0);
    act_push(self, act_call(self.world, go_searching, scene), 0);
}

static act alert(act_world *world, struct scene *scene) {
    static const act_custom_type type = {"alert", sizeof(struct scene *),
                                         alert_startup, NULL, NULL};
    return act_custom(world, &type, &scene);
}

static void give_up(act call, void *scene) {
    act state = act_parent(call);
    change_state(state, patrol(call.world, scene));
}

static void search_startup(act self, void *state) {
    struct scene *scene = *(struct scene **)state;
    struct actor *guard = &scene->guard;
    show_state(self, scene, 400, INK_LILAC);
    act run = act_move_to(self.world, &guard->x, &guard->y, 380, 60, 0.8);
    act look_around = act_wait(self.world, 1.2);
    act_push(self, act_block(act_ease(run, ACT_EASE_OUT_CUBIC)), 0);
    act_push(self, act_block(look_around), 0);
    act_push(self, act_call(self.world, give_up, scene), 0);
}

static act search(act_world *world, struct scene *scene) {
    static const act_custom_type type = {"search", sizeof(struct scene *),
                                         search_startup, NULL, NULL};
    return act_custom(world, &type, &scene);
}

static void make_noise(act list, void *memory) {
    (void)list;
    struct scene *scene = memory;
    scene->heard_noise = true;
}

static void start(act list, void *memory) {
    struct scene *scene = memory;
    scene->guard = actor_at(70, 150, INK_SKY);
    scene->marker = actor_at(100, 232, INK_SKY);
    act_push(list, patrol(list.world, scene), 0);
}

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    struct ink bin = scene->heard_noise ? INK_AMBER : INK_SLATE;
    stage_box(stage, actor_at(436, 60, bin), 36, 44);
    stage_caption(stage, actor_at(436, 96, INK_GREY), "noise");
    stage_box(stage, actor_at(185, 150, INK_SLATE), 230, 4);
    stage_robot(stage, scene->guard);
    stage_box(stage, scene->marker, 134, 42);
    stage_button(stage, actor_at(100, 232, INK_SLATE), "patrol");
    stage_button(stage, actor_at(250, 232, INK_SLATE), "alert");
    stage_button(stage, actor_at(400, 232, INK_SLATE), "search");
}

const struct lesson lesson_states = {
    .title = "A state machine",
    .summary = "A state completes itself and pushes the next. Disturb the guard.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
    .controls = {{"Make a noise", make_noise}},
};

/* Try: add a state, doze, that search leads to and that only a noise ends. */
