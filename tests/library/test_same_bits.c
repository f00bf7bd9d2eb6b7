/* One busy scene must give the same bits on every platform and under every compiler, so its hash is
 * a constant. The scene does no arithmetic of its own that could differ: its numbers are small
 * integers, divided once.
 *
 * If you change how the library computes a value, the constant changes, and so games on the old and
 * the new version fall out of step. Pin the new one only if that is intended. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "actionlist.h"
#include "dice.h"
#include "hash.h"

#define PINNED_HASH UINT64_C(0x46dbbfbb17e9498b)

enum {
    ACTORS = 24,
    FRAMES = 1500,
    FRAMES_ROLLED_BACK = 7,
    CURVES = ACT_EASING_COUNT + 6,
    MOTIONS = 20 /* no factor in common with CURVES, so that every pair comes up */
};

typedef struct game game;

typedef struct actor {
    game *game;
    float x, y, alpha, angle, colour[3], facing[4];
    int health, coins;
    int64_t score;
    double distance;
    uint8_t tint[4];
} actor;

struct game {
    act_world *world;
    dice random;
    actor actors[ACTORS + 1]; /* the last belongs to the timeline */
    act timeline;
    int curves_used, motions_used;
    char button; /* an event */
    uint64_t hash;
};

/* C leaves the order of a call's arguments open, so roll at most once in each statement. */
static int roll(game *g, int sides) {
    return random_below(&g->random, sides);
}

static float roll_place(game *g) {
    return (float)(roll(g, 4001) - 2000) / 7;
}

static void see(game *g, double number) {
    g->hash = hash_double(g->hash, number);
}

/* ---- The scene ---- */

static act with_next_curve(game *g, act action) {
    int which = g->curves_used++ % CURVES;
    if (which < ACT_EASING_COUNT) {
        return act_ease(action, (act_easing)which);
    }
    if (which < CURVES - 4) {
        float x1 = (float)roll(g, 101) / 100;
        float x2 = (float)roll(g, 101) / 100;
        return act_ease_bezier(action, x1, -0.6f, x2, 1.3f);
    }
    if (which < CURVES - 3) {
        return act_ease_steps(action, 7, (act_jump)roll(g, 4));
    }
    if (which < CURVES - 1) {
        return act_yoyo(act_ease(action, (act_easing)roll(g, ACT_EASING_COUNT)));
    }
    return action;
}

static void see_progress(act self, void *state, float t) {
    (void)self;
    see(*(game **)state, t);
}

static void stay(const void *state, const float *from, float t, float *out) {
    (void)state;
    (void)t;
    *out = *from;
}

static act next_tween(game *g, actor *one, double seconds) {
    static const act_interval_type interval = {.size = sizeof(game *), .on_update = see_progress};
    act_world *world = g->world;
    float place[3];
    for (int i = 0; i < 3; i++) {
        place[i] = roll_place(g);
    }
    const act_point path[] = {{place[0], place[1]}, {place[2], 0.3f}, {place[1], place[0]}};
    int whole = roll(g, 2000000000) - 1000000000;
    whole /= 1 << 7 * roll(g, 4); /* small integers are computed in another way */
    const uint8_t tint[] = {(uint8_t)roll(g, 256), 0, 255, 77};
    const float curve[] = {place[0], place[1], place[2], 0.3f, place[0], -7, place[2], 9, place[1]};
    const act_key keys[] = {{seconds / 7, place[0], ACT_EASE_OUT_ELASTIC},
                            {seconds / 3, place[1], ACT_EASE_IN_SINE},
                            {seconds, place[2], ACT_EASE_LINEAR}};
    switch (g->motions_used++ % MOTIONS) {
    case 0:
        return act_move_to(world, &one->x, &one->y, place[0], place[1], seconds);
    case 1:
        return act_move_by(world, &one->x, &one->y, place[0], place[1], seconds);
    case 2:
        return act_fade(world, &one->alpha, whole > 0 ? 1 : 0.1f, seconds);
    case 3:
        return act_tween_vector_to(world, one->colour, place, 3, seconds);
    case 4:
        return act_move_along(world, &one->x, &one->y, path, 3, seconds);
    case 5:
        return act_shake(world, &one->x, place[0], seconds, (uint32_t)whole);
    case 6:
        return act_turn_to(world, &one->angle, place[0], 6.2831855f, seconds);
    case 7:
        return act_tween_int_to(world, &one->health, whole, seconds);
    case 8:
        return act_tween_int_by(world, &one->coins, whole, seconds);
    case 9:
        return act_tween_int64_by(world, &one->score, (int64_t)whole * 123456789, seconds);
    case 10:
        return act_tween_double_to(world, &one->distance, whole / 3.0, seconds);
    case 11:
        return act_tween_double_by(world, &one->distance, place[0], seconds);
    case 12:
        return act_tween_bytes_to(world, one->tint, tint, 4, seconds);
    case 13:
        return act_keyframes(world, &one->y, keys, 3);
    case 14:
        return act_keyframes_smooth(world, &one->x, keys, 3);
    case 15:
        return act_move_through(world, one->colour, 3, curve, 3, seconds);
    case 16:
        return act_rotate_to(world, one->facing, curve + 1, seconds);
    case 17:
        return act_tween_color_to(world, one->tint, tint, 4, seconds);
    case 18:
        return act_tween_custom(world, &(act_tween_type){"still", 0, stay}, NULL, &one->y, 1,
                                seconds);
    default:
        return act_interval(world, &interval, &g, seconds);
    }
}

static act next_motion(game *g, actor *one) {
    double seconds = (1 + roll(g, 90)) / 110.0;
    if (roll(g, 5) == 0) {
        double damping = (3 + roll(g, 8)) / 10.0;
        return act_spring_to(g->world, &one->x, roll_place(g), 3 / seconds, damping);
    }
    act tween = with_next_curve(g, next_tween(g, one, seconds));
    return roll(g, 3) == 0 ? act_set_speed(tween, (3 + roll(g, 20)) / 9.0) : tween;
}

static act motion_or_button(game *g, actor *one) {
    act motion = act_set_result(next_motion(g, one), -1);
    return act_race(motion, act_wait_event(g->world, &g->button));
}

static void live(act self, void *user) {
    actor *one = user;
    game *g = one->game;
    ACT_SCRIPT(self) {
        for (;;) {
            act_push(self, next_motion(g, one), 1);
            ACT_AWAIT(self, motion_or_button(g, one));
            see(g, act_awaited(self));
            see(g, act_now(g->world));
        }
    }
}

static void scrub(act self, void *user) {
    game *g = user;
    ACT_SCRIPT(self) {
        for (;;) {
            ACT_AWAIT(self, act_play_to(g->timeline, roll(g, 100) / 13.0));
            act_seek(g->timeline, roll(g, 100) / 13.0);
            ACT_AWAIT(self, act_wait(g->world, 0.1));
        }
    }
}

static void set_scene(game *g) {
    *g = (game){.world = act_world_create(NULL), .random = seeded_dice(1)};
    for (int i = 0; i < ACTORS; i++) {
        g->actors[i].game = g;
        act_push(act_root(g->world), act_script(g->world, live, &g->actors[i]), i);
    }
    act steps[3 * MOTIONS];
    for (int i = 0; i < 3 * MOTIONS; i++) {
        steps[i] = next_motion(g, &g->actors[ACTORS]);
    }
    g->timeline = act_timeline(act_stagger_n(g->world, steps, 3 * MOTIONS, 0.17));
    act_push(act_root(g->world), act_script(g->world, scrub, g), -1);
}

/* ---- Playing it ---- */

static void see_actor(game *g, const actor *one) {
    const double values[] = {one->x,         one->y,         one->alpha,  one->angle,
                             one->colour[0], one->colour[2], one->health, one->distance};
    g->hash = hash_bytes(g->hash, values, sizeof values);
    g->hash = hash_bytes(g->hash, one->facing, sizeof one->facing);
    see(g, one->coins);
    g->hash = hash_bytes(g->hash, &one->score, sizeof one->score);
    g->hash = hash_bytes(g->hash, one->tint, sizeof one->tint);
}

static void play_frame(game *g) {
    if (roll(g, 40) == 0) {
        act_emit(g->world, &g->button, roll(g, 10));
    }
    act_update(g->world, 1.0 / (23 + roll(g, 130)));
    see(g, act_now(g->world));
    see(g, act_smooth(act_root(g->world), 1, g->actors[0].x, 0.3));
    see(g, act_presence(act_root(g->world), 1, g->actors[0].x > 0, 0.7));
    for (int i = 0; i <= ACTORS; i++) {
        see_actor(g, &g->actors[i]);
    }
}

/* Plays ahead on a wrong guess of the input, and goes back. */
static void mispredict(game *g, act_snapshot *snapshot) {
    static game before;
    before = *g;
    act_snapshot_take(snapshot);
    act_emit(g->world, &g->button, 99);
    for (int frame = 0; frame < FRAMES_ROLLED_BACK; frame++) {
        play_frame(g);
    }
    act_snapshot_restore(snapshot);
    *g = before;
}

static uint64_t hash_of_scene(bool rolls_back) {
    static game g;
    set_scene(&g);
    act_snapshot *snapshot = act_snapshot_create(g.world);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (rolls_back && frame % 11 == 0) {
            mispredict(&g, snapshot);
        }
        play_frame(&g);
    }
    uint64_t hash = act_is_finished(g.timeline) ? 0 : g.hash;
    act_snapshot_destroy(snapshot);
    act_world_destroy(g.world);
    return hash;
}

int main(void) {
    uint64_t straight = hash_of_scene(false);
    uint64_t rolled_back = hash_of_scene(true);
    printf("pinned      %016" PRIx64 "\nstraight    %016" PRIx64 "\nrolled back %016" PRIx64 "\n",
           PINNED_HASH, straight, rolled_back);
    return straight == PINNED_HASH && rolled_back == PINNED_HASH ? EXIT_SUCCESS : EXIT_FAILURE;
}
