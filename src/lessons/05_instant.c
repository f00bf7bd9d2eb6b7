/* Lesson 5: instant actions, and objects that die.
 *
 * An instant action takes no time. It puts plain code, such as scoring, at the
 * right moment of a sequence. act_destroy_object is one, and it first cancels all
 * that points into the object: watch the crate's endless bobbing leave lane 1.
 *
 * So no action ever writes to memory that is gone. */
#include "ui/learn/lesson.h"

#include <math.h>

enum { LANE_ROBOT, LANE_CRATE, LANE_SPARKS };
enum { SPARKS = 12, SPARK_RANGE = 95 };

static const float full_turn = 6.283f;

struct thing {
    struct actor actor;
    bool exists;
};

struct scene {
    struct actor robot;
    struct thing crate, sparks[SPARKS];
    act list;
    int score;
};

/* Yours might call free(). */
static void destroy(void *thing) {
    *(struct thing *)thing = (struct thing){.exists = false};
}

/* A spark needs no owner to watch it. Its last action cleans up. */
static act spark_life(act_world *world, struct thing *spark, float angle) {
    struct actor *dot = &spark->actor;
    float dx = SPARK_RANGE * cosf(angle);
    float dy = SPARK_RANGE * sinf(angle);
    act fly = act_move_by(world, &dot->x, &dot->y, dx, dy, 0.8);
    act fade = act_fade(world, &dot->alpha, 0, 0.3 + angle / 6); /* one by one */
    act die = act_destroy_object(world, spark, sizeof *spark, destroy);
    return act_serial(act_ease(fly, ACT_EASE_OUT_CUBIC), fade, die);
}

/* An instant action is a struct of state and one hook. */
struct zap {
    struct scene *scene;
    int points;
};

static void zap_execute(act self, void *state) {
    struct zap *zap = state;
    struct scene *scene = zap->scene;
    scene->score += zap->points;
    for (int i = 0; i < SPARKS; i++) {
        struct thing *spark = &scene->sparks[i];
        *spark = scene->crate; /* its place and its colour */
        act life = spark_life(self.world, spark, full_turn * (float)i / SPARKS);
        act_push(scene->list, act_name(life, "spark"), LANE_SPARKS);
    }
}

static const act_instant_type zap_type = {
    .name = "zap",
    .size = sizeof(struct zap),
    .execute = zap_execute,
};

static void start(act list, void *memory) {
    act_world *world = list.world;
    struct scene *scene = memory;
    struct actor *robot = &scene->robot;
    struct thing *crate = &scene->crate;
    *robot = actor_at(60, 130, INK_SKY);
    *crate = (struct thing){actor_at(300, 136, INK_AMBER), .exists = true};
    scene->list = list;

    act walk = act_move_by(world, &robot->x, &robot->y, 180, 0, 1.6);
    act strike = act_instant(world, &zap_type, &(struct zap){scene, .points = 100});
    act hit_stop = act_wait_frames(world, 3); /* so that the hit is seen */
    act smash = act_destroy_object(world, crate, sizeof *crate, destroy);
    act walk_on = act_move_by(world, &robot->x, &robot->y, 200, 0, 1.8);
    act_push(list, act_serial(walk, strike, hit_stop, smash, walk_on), LANE_ROBOT);

    act bob = act_yoyo(act_tween_by(world, &crate->actor.y, -12, 0.4));
    act_ease(bob, ACT_EASE_IN_OUT_SINE);
    act bobbing = act_name(act_repeat(bob, ACT_FOREVER), "bob for ever");
    act_push(list, bobbing, LANE_CRATE);
}

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    int alive = 0;
    for (int i = 0; i < SPARKS; i++) {
        if (scene->sparks[i].exists) {
            stage_dot(stage, scene->sparks[i].actor);
            alive++;
        }
    }
    if (scene->crate.exists) {
        stage_box(stage, scene->crate.actor, 40, 40);
    }
    stage_robot(stage, scene->robot);
    stage_print(stage, 42, 252, "score: %d", scene->score);
    stage_print(stage, 350, 252, "sparks alive: %d", alive);
}

const struct lesson lesson_instant = {
    .title = "Instant actions and destroy_object",
    .summary = "Some steps take no time. The last one can clean up safely.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
};

/* Try: make `smash` an act_fade of crate->actor.alpha to 0. The crate seems to go,
 * but look at lane 1. Why does the lesson no longer replay? */
