/* Lesson 16. Rollback
 *
 * Two players each run a world of their own, and hear of the other's presses late.
 * Before each frame, act_snapshot_take saves the world, running scripts and all. On
 * a late press, act_snapshot_restore goes back to its frame, to play on from there.
 *
 * A snapshot holds what the world owns: here the runners, which are their scripts'
 * state, and the sparks, which come and go. So there is nothing of ours to copy. */
#include "ui/learn/lesson.h"

#include <math.h>

enum { PLAYERS = 2, HISTORY = 64 }; /* frames: more than the longest lag */
enum { LEFT_WALL = 70, RIGHT_WALL = 430, SPEED = 120 };

static const double frame_seconds = 1.0 / 60;

/* ---- The game, which knows nothing of the link ---- */

struct runner {
    struct actor actor;
    char turn; /* an event */
};

static void leave_spark(act_world *world, const struct actor *at) {
    struct actor *spark = act_object_create(act_root(world), sizeof *spark);
    if (spark) {
        *spark = *at;
        act fade = act_fade(world, &spark->alpha, 0, 1.5);
        act die = act_destroy_object(world, spark, sizeof *spark, NULL);
        act_push(act_root(world), act_serial(fade, die), 0);
    }
}

static act run_or_turn(act_world *world, struct runner *runner, float wall) {
    double seconds = fabsf(wall - runner->actor.x) / SPEED;
    act run = act_tween_to(world, &runner->actor.x, wall, seconds);
    return act_race(run, act_wait_event(world, &runner->turn));
}

static void run_about(act self, void *state) {
    struct runner *runner = state;
    ACT_SCRIPT(self) {
        for (;;) {
            ACT_AWAIT(self, run_or_turn(self.world, runner, RIGHT_WALL));
            leave_spark(self.world, &runner->actor);
            ACT_AWAIT(self, run_or_turn(self.world, runner, LEFT_WALL));
            leave_spark(self.world, &runner->actor);
        }
    }
}

/* act_script_with_state gives a script a copy, and act_state says where that is. */
static struct runner *add_runner(act_world *world, struct actor actor) {
    struct runner runner = {.actor = actor};
    act script = act_script_with_state(world, run_about, &runner, sizeof runner);
    act_push(act_root(world), script, 0);
    return act_state(script);
}

/* How things stood as a frame began, and who pressed in it. */
struct frame {
    act_snapshot *snapshot;
    bool pressed[PLAYERS];
};

/* One player's machine. */
struct peer {
    act_world *world;
    struct runner *runners[PLAYERS];
    struct frame history[HISTORY]; /* a ring */
    int now;                       /* the number of the next frame */
    int replayed;
};

/* ==== Saving, and going back ==== */

static void play_frame(struct peer *peer, int number) {
    struct frame *frame = &peer->history[number % HISTORY];
    act_snapshot_take(frame->snapshot);
    for (int player = 0; player < PLAYERS; player++) {
        if (frame->pressed[player]) {
            act_emit(peer->world, &peer->runners[player]->turn, 0);
        }
    }
    act_update(peer->world, frame_seconds); /* each frame */
}

static void hear_press(struct peer *peer, int player, int number) {
    struct frame *frame = &peer->history[number % HISTORY];
    frame->pressed[player] = true;
    if (number < peer->now) { /* it was played without this press: go back */
        act_snapshot_restore(frame->snapshot);
        peer->replayed += peer->now - number;
        for (; number < peer->now; number++) {
            play_frame(peer, number);
        }
    }
}

/* ---- The laggy link, which is made of actions in the lesson's own world ---- */

struct scene {
    double lag;
    bool skips_rollback;
    struct peer peers[PLAYERS];
    act list;
};

struct packet {
    struct scene *scene;
    int player, frame;
};

static void travel(act self, void *state) {
    struct packet *packet = state;
    struct scene *scene = packet->scene;
    struct peer *other = &scene->peers[1 - packet->player];
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, act_wait(self.world, scene->lag));
        int frame = scene->skips_rollback ? other->now : packet->frame;
        hear_press(other, packet->player, frame);
    }
}

static void press(struct scene *scene, int player) {
    struct packet packet = {scene, player, scene->peers[player].now};
    hear_press(&scene->peers[player], player, packet.frame);
    act_world *world = scene->list.world;
    act trip = act_script_with_state(world, travel, &packet, sizeof packet);
    act_push(scene->list, act_name(trip, "packet"), 1);
}

static void press_blue(struct scene *scene) {
    press(scene, 0);
}

static void press_amber(struct scene *scene) {
    press(scene, 1);
}

/* ---- Starting and drawing ---- */

/* Both machines' game loops. Now and then, amber presses by itself. */
static void next_frame(act self, void *user) {
    (void)self;
    struct scene *scene = user;
    for (int i = 0; i < PLAYERS; i++) {
        struct peer *peer = &scene->peers[i];
        play_frame(peer, peer->now++);
        struct frame *next = &peer->history[peer->now % HISTORY];
        next->pressed[0] = next->pressed[1] = false;
    }
    if (scene->peers[1].now % 138 == 0) {
        press_amber(scene);
    }
}

/* Each act_snapshot_create needs an act_snapshot_destroy, before its world goes. */
static void switch_off(act list, void *user) {
    (void)list;
    struct peer *peer = user;
    for (int i = 0; i < HISTORY; i++) {
        act_snapshot_destroy(peer->history[i].snapshot);
    }
    act_world_destroy(peer->world);
}

static void switch_on(act list, struct peer *peer, float top) {
    peer->world = act_world_create(NULL);
    for (int i = 0; i < HISTORY; i++) {
        peer->history[i].snapshot = act_snapshot_create(peer->world);
    }
    act_on(list, ACT_FINISHED, switch_off, peer);
    peer->runners[0] = add_runner(peer->world, actor_at(70, top + 44, INK_SKY));
    peer->runners[1] = add_runner(peer->world, actor_at(250, top + 84, INK_AMBER));
}

static void start(act list, struct scene *scene) {
    scene->list = list;
    switch_on(list, &scene->peers[0], 14);
    switch_on(list, &scene->peers[1], 166);
    act wait = act_wait(list.world, frame_seconds);
    act frame = act_serial(wait, act_call(list.world, next_frame, scene));
    act_push(list, act_name(act_repeat(frame, ACT_FOREVER), "frames"), 0);
}

/* In step is the same bits, not merely close. act_inspect counts what is on the
 * list: the frames, and any packets. */
static void draw_sign(struct sketch *sketch, const struct scene *scene) {
    struct runner *const *here = scene->peers[0].runners;
    struct runner *const *there = scene->peers[1].runners;
    bool agree = here[0]->actor.x == there[0]->actor.x;
    agree = agree && here[1]->actor.x == there[1]->actor.x;
    struct actor sign = actor_at(250, 142, agree ? INK_GREEN : INK_WHITE);
    if (act_inspect(scene->list).children > 1) {
        sign.ink = INK_SLATE;
        sketch_button(sketch, &sign, "sending...");
    } else {
        sketch_button(sketch, &sign, agree ? "in step" : "OUT OF STEP");
    }
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    const char *owners[PLAYERS] = {"Blue's world", "Amber's world"};
    for (int i = 0; i < PLAYERS; i++) {
        const struct peer *peer = &scene->peers[i];
        float top = peer->runners[0]->actor.y - 44;
        sketch_print(sketch, 16, top + 4, "%s", owners[i]);
        sketch_print(sketch, 290, top + 4, "frames replayed: %d", peer->replayed);
        for (int player = 0; player < PLAYERS; player++) {
            const struct actor *actor = &peer->runners[player]->actor;
            sketch_rail(sketch, LEFT_WALL, RIGHT_WALL, actor->y);
            sketch_robot(sketch, actor);
        }
        struct actor *spark = act_first_object(act_root(peer->world));
        for (; spark; spark = act_next_object(spark)) {
            sketch_dot(sketch, spark);
        }
    }
    draw_sign(sketch, scene);
}

/* Try: turn a robot, and watch the other world catch up. Then do without rollback,
 * and turn it again. */
static const struct knob knobs[] = {
    {"Turn blue", BUTTON(press_blue)},
    {"Turn amber", BUTTON(press_amber)},
    {"Lag", SECONDS(lag, 0.4, 0, 1)},
    {"No rollback", TOGGLE(skips_rollback)},
};

const struct lesson lesson_rollback = {LESSON(start, draw, knobs)};
