/* Lesson 5: instant actions, and objects that die.
 *
 * An instant action takes no time. It puts plain code, such as scoring, at the
 * right moment of a sequence. act_destroy_object is one, and it first cancels all
 * that points into the object: watch the crate's endless bobbing leave lane 1.
 *
 * So no action ever writes to memory that is gone. */
#include "ui/learn/lesson.h"

#include <math.h>

enum { SPARKS = 12 };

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
    float dx = 95 * cosf(angle);
    float dy = 95 * sinf(angle);
    act fly = act_move_by(world, &dot->x, &dot->y, dx, dy, 0.8);
    act fade = act_fade(world, &dot->alpha, 0, 0.3 + angle / 6);
    act die = act_destroy_object(world, spark, sizeof *spark, destroy);
    return act_serial(act_ease(fly, ACT_EASE_OUT_CUBIC), fade, die);
}

static void zap(act self, void *state) {
    struct scene *scene = *(struct scene **)state;
    scene->score += 100;
    for (int i = 0; i < SPARKS; i++) {
        struct thing *spark = &scene->sparks[i];
        *spark = scene->crate;
        act life = spark_life(self.world, spark, 6.283f * (float)i / SPARKS);
        act_push(scene->list, act_name(life, "spark"), 2);
    }
}

static const act_instant_type zap_type = {"zap", sizeof(struct scene *), zap};

static void start(act list, void *memory) {
    act_world *world = list.world;
    struct scene *scene = memory;
    struct actor *robot = &scene->robot;
    struct thing *crate = &scene->crate;
    *robot = actor_at(60, 130, INK_SKY);
    *crate = (struct thing){actor_at(300, 136, INK_AMBER), .exists = true};
    scene->list = list;

    act walk = act_move_by(world, &robot->x, &robot->y, 180, 0, 1.6);
    act strike = act_instant(world, &zap_type, &scene);
    act hit_stop = act_wait_frames(world, 3); /* so that the hit is seen */
    act smash = act_destroy_object(world, crate, sizeof *crate, destroy);
    act walk_on = act_move_by(world, &robot->x, &robot->y, 200, 0, 1.8);
    act_push(list, act_serial(walk, strike, hit_stop, smash, walk_on), 0);

    act bob = act_yoyo(act_tween_by(world, &crate->actor.y, -12, 0.4));
    act_ease(bob, ACT_EASE_IN_OUT_SINE);
    act_push(list, act_name(act_repeat(bob, ACT_FOREVER), "bob for ever"), 1);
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

/* Try: take `smash` out of the serial. Why does the lesson no longer replay? */
