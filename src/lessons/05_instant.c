/* Lesson 5. Instants and destroy_object
 *
 * act_instant takes no time. It puts plain code, such as scoring, at the right
 * moment of a sequence. act_destroy_object is such an action, and it first cancels
 * all that points into the object: watch the crate's endless bobbing leave lane 1.
 *
 * So no action ever writes to memory that is gone. */
#include "ui/learn/lesson.h"

#include <math.h>

enum { LANE_ROBOT, LANE_CRATE, LANE_SPARKS };
enum { SPARKS = 12, SPARK_RANGE = 95 };

static const float full_turn = 6.283f;

struct crate {
    struct actor actor;
    bool exists;
};

struct scene {
    bool only_hides;
    double walk_seconds;
    struct actor robot;
    struct crate crate;
    act list;
    int score;
};

/* The crate is in memory of ours, so we say how it goes. Yours might call free. */
static void destroy(void *crate) {
    *(struct crate *)crate = (struct crate){.exists = false};
}

/* A spark is the world's, so its last action needs no such function. */
static act spark_life(act_world *world, struct actor *spark, float angle) {
    float dx = SPARK_RANGE * cosf(angle);
    float dy = SPARK_RANGE * sinf(angle);
    act fly = act_move_by(world, &spark->x, &spark->y, dx, dy, 0.8);
    act fade = act_fade(world, &spark->alpha, 0, 0.3 + angle / 6); /* one by one */
    act die = act_destroy_object(world, spark, sizeof *spark, NULL);
    return act_serial(act_ease(fly, ACT_EASE_OUT_CUBIC), fade, die);
}

/* act_object_create gives memory that lasts until it is destroyed or its owner,
 * here the list, has finished. So it cannot leak. */
static void throw_sparks(act_world *world, struct scene *scene) {
    for (int i = 0; i < SPARKS; i++) {
        struct actor *spark = act_object_create(scene->list, sizeof *spark);
        if (spark) {
            *spark = scene->crate.actor; /* its place and its colour */
            act life = spark_life(world, spark, full_turn * (float)i / SPARKS);
            act_push(scene->list, act_name(life, "spark"), LANE_SPARKS);
        }
    }
}

/* An instant action is a struct of state and one hook. */
struct zap {
    struct scene *scene;
    int points;
};

/* ==== Two steps that take no time ==== */

static void zap_execute(act self, void *state) {
    struct zap *zap = state;
    zap->scene->score += zap->points;
    throw_sparks(self.world, zap->scene);
}

static const act_instant_type zap_type = {"zap", sizeof(struct zap), zap_execute};

static act attack(act_world *world, struct scene *scene) {
    struct crate *crate = &scene->crate;
    act walk = act_tween_by(world, &scene->robot.x, 180, scene->walk_seconds);
    act strike = act_instant(world, &zap_type, &(struct zap){scene, .points = 100});
    act hit_stop = act_wait(world, 0.05); /* so that the hit is seen */
    act smash;
    if (scene->only_hides) {
        smash = act_fade(world, &crate->actor.alpha, 0, 0);
    } else {
        smash = act_destroy_object(world, crate, sizeof *crate, destroy);
    }
    act walk_on = act_tween_by(world, &scene->robot.x, 200, 1.8);
    return act_serial(walk, strike, hit_stop, smash, walk_on);
}

/* ---- Starting and drawing ---- */

static void start(act list, struct scene *scene) {
    scene->robot = actor_at(60, 130, INK_SKY);
    scene->crate = (struct crate){actor_at(300, 136, INK_AMBER), .exists = true};
    scene->list = list;
    act_push(list, attack(list.world, scene), LANE_ROBOT);

    /* act_yoyo plays a tween there and back, and act_repeat does so for ever. */
    act bob = act_yoyo(act_tween_by(list.world, &scene->crate.actor.y, -12, 0.4));
    act_ease(bob, ACT_EASE_IN_OUT_SINE);
    act bobbing = act_name(act_repeat(bob, ACT_FOREVER), "bob for ever");
    act_push(list, bobbing, LANE_CRATE);
}

/* act_first_object and act_next_object go through what an action owns. */
static void draw(struct sketch *sketch, const struct scene *scene) {
    int alive = 0;
    struct actor *spark = act_first_object(scene->list);
    for (; spark; spark = act_next_object(spark)) {
        sketch_dot(sketch, spark);
        alive++;
    }
    if (scene->crate.exists) {
        sketch_box(sketch, &scene->crate.actor, 40, 40);
    }
    sketch_robot(sketch, &scene->robot);
    sketch_print(sketch, 42, 252, "score: %d", scene->score);
    sketch_print(sketch, 350, 252, "sparks alive: %d", alive);
}

/* Try: only hide the crate. It seems to go, but look at lane 1. Why does the lesson
 * no longer replay? */
static const struct knob knobs[] = {
    {"Only hide it", TOGGLE(only_hides)},
    {"Walk", SECONDS(walk_seconds, 1.6, 0.2, 3)},
};

const struct lesson lesson_instant = {LESSON(start, draw, knobs)};
