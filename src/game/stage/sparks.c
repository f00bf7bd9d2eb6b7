/* The life of each kind of spark. */
#include "game/stage/sparks.h"

#include <math.h>

#define FULL_TURN 6.2831853f

/* Seeded, so that the same input always gives the same picture. */
static float random_between(struct sparks *sparks, float low, float high) {
    sparks->seed = sparks->seed * 1664525U + 1013904223U;
    return low + (high - low) * (float)(sparks->seed >> 8) / (float)(1U << 24);
}

/* NULL when the pool is full. By then one spark fewer is not missed. */
static struct spark *spark_create(struct sparks *sparks, int sprite, struct point at, float size) {
    for (int i = 0; i < MAX_SPARKS; i++) {
        if (!sparks->pool[i].exists) {
            sparks->pool[i] = (struct spark){true, sprite, at, size, 1, 0, {1, 1, 1, 1}};
            return &sparks->pool[i];
        }
    }
    return NULL;
}

static void spark_destroy(void *object) {
    struct spark *spark = object;
    spark->exists = false;
}

static void live_and_die(struct sparks *sparks, struct spark *spark, act life) {
    act end = act_destroy_object(life.world, spark, sizeof *spark, spark_destroy);
    act_push(sparks->effects, act_name(act_serial(life, end), "a spark"), 0);
}

static act cool_to(act_world *world, struct spark *spark, struct color color, double seconds) {
    const float parts[] = {color.red, color.green, color.blue, color.alpha};
    return act_tween_vector_to(world, spark->color, parts, 4, seconds);
}

/* The throw and the fall are two relative moves of one point. They add up to an arc. */
static act fly(struct sparks *sparks, struct spark *spark, const struct burst *burst, float angle) {
    act_world *world = sparks->effects.world;
    struct point *at = &spark->at;
    float reach = burst->reach * random_between(sparks, 0.35f, 1);
    float spin = random_between(sparks, -240, 240);
    double seconds = burst->seconds * random_between(sparks, 0.6f, 1);
    float dx = reach * cosf(angle);
    float dy = reach * sinf(angle);
    return act_parallel(
        act_ease(act_move_by(world, &at->x, &at->y, dx, dy, seconds), ACT_EASE_OUT_QUART),
        act_ease(act_move_by(world, &at->x, &at->y, 0, burst->fall, seconds), ACT_EASE_IN_QUAD),
        act_tween_by(world, &spark->degrees, spin, seconds),
        act_ease(act_tween_to(world, &spark->scale, 0, seconds), ACT_EASE_IN_CUBIC),
        cool_to(world, spark, burst->color,
                burst->sprite == SPRITE_SPARK ? seconds / 2 : seconds / 8));
}

void sparks_burst(struct sparks *sparks, struct point at, struct burst burst) {
    for (int i = 0; i < burst.count; i++) {
        struct spark *spark = spark_create(sparks, burst.sprite, at, burst.size);
        if (spark) {
            float share = ((float)i + random_between(sparks, 0, 1)) / (float)burst.count;
            spark->scale = random_between(sparks, 0.5f, 1);
            live_and_die(sparks, spark, fly(sparks, spark, &burst, FULL_TURN * share));
        }
    }
}

void sparks_wave(struct sparks *sparks, struct point at, float size, struct color color) {
    act_world *world = sparks->effects.world;
    struct spark *spark = spark_create(sparks, SPRITE_RING, at, size);
    if (spark) {
        spark->scale = 0.2f;
        act spread = act_parallel(
            act_ease(act_tween_to(world, &spark->scale, 1, 0.5), ACT_EASE_OUT_CUBIC),
            act_serial(cool_to(world, spark, color, 0.08),
                       act_ease(act_fade(world, &spark->color[3], 0, 0.42), ACT_EASE_OUT_QUAD)));
        live_and_die(sparks, spark, spread);
    }
}

void sparks_lightning(struct sparks *sparks, struct point at, struct color color) {
    static const struct point SIDES[] = {{0.7f, 0}, {0, 0.7f}, {-0.7f, 0}, {0, -0.7f}};
    act_world *world = sparks->effects.world;
    for (int side = 0; side < 4; side++) {
        struct point middle = point_moved(at, SIDES[side].x, SIDES[side].y);
        struct spark *spark = spark_create(sparks, SPRITE_BOLT, middle, 0.85f);
        if (spark) {
            spark->degrees = 90.0f * (float)side;
            act die_down = cool_to(world, spark, color_faded(color, 0), 0.36);
            live_and_die(sparks, spark, act_ease_steps(die_down, 4, ACT_JUMP_END));
        }
    }
}

void sparks_draw(const struct sparks *sparks, const struct grid *grid) {
    for (int i = 0; i < MAX_SPARKS; i++) {
        const struct spark *spark = &sparks->pool[i];
        if (spark->exists) {
            const float *parts = spark->color;
            grid_sprite_posed(grid, spark->sprite, spark->at, spark->size,
                              (struct color){parts[0], parts[1], parts[2], parts[3]},
                              (struct point){spark->scale, spark->scale}, spark->degrees);
        }
    }
}
