/* The life of each kind of spark. */
#include "game/scenery/scenery.h"

#include <math.h>

#define FULL_TURN 6.2831853f
#define SIGN_SIZE 0.55f
#define SIGN_RISE 0.9f
#define PULSE_SECONDS 0.22
#define PULSE_ARCH 0.12f /* of its length */
#define PULSE_DOT_SIZE 0.16f

enum {
    PULSE_DOTS = 14
};

/* Positions and sizes are in tiles. */
struct spark {
    int sprite;
    struct point at;
    float size;
    float scale;
    float degrees;
    float color[4]; /* red, green, blue, alpha */
};

/* Distances are in tiles. `cooling` is the share of a spark's life that it takes to cool. */
struct recipe {
    int sprite;
    int count;
    float size;
    float reach;
    float fall;
    double seconds;
    double cooling;
};

/* clang-format off */
static const struct recipe RECIPES[] = {
    /*                   sprite           count size   reach  fall   seconds cooling */
    [BURST_DUST]      = {SPRITE_DOT,       4,   0.1f,  0.35f, -0.1f, 0.6,    0.1},
    [BURST_SPLINTERS] = {SPRITE_SPLINTER, 14,   0.3f,  1.2f,   0.5f, 0.8,    0.1},
    [BURST_CRASH]     = {SPRITE_SPARK,    16,   0.34f, 1.4f,   0.3f, 0.7,    0.4},
    [BURST_CHEER]     = {SPRITE_SPARK,    30,   0.5f,  2.8f,   0.7f, 1.5,    0.5},
    [BURST_STARS]     = {SPRITE_STAR,     14,   0.36f, 2.1f,   0.9f, 1.7,    0.1},
    [BURST_FIREWORK]  = {SPRITE_SPARK,    16,   0.24f, 1.0f,   0.5f, 1.3,    0.3},
};
/* clang-format on */

/* Seeded, so that the same input always gives the same picture. */
static float random_between(struct sparks *sparks, float low, float high) {
    sparks->seed = sparks->seed * 1664525U + 1013904223U;
    return low + (high - low) * (float)(sparks->seed >> 8) / (float)(1U << 24);
}

void sparks_init(struct sparks *sparks, struct ui *ui, act parent) {
    *sparks = (struct sparks){ui, .list = act_name(act_list(ui->world, false), "sparks")};
    act_push(parent, sparks->list, 0);
}

static bool is_on(const struct sparks *sparks) {
    return sparks && !sparks->is_muted;
}

void sparks_sound(struct sparks *sparks, enum sound_effect effect) {
    if (is_on(sparks)) {
        sound_play(sparks->ui->sound, effect);
    }
}

void sparks_shake(struct sparks *sparks, float distance) {
    if (is_on(sparks)) {
        act_world *world = sparks->list.world;
        act both_ways = act_parallel(act_shake(world, &sparks->shake.x, distance, 0.35, 1),
                                     act_shake(world, &sparks->shake.y, distance, 0.35, 2));
        act_push(sparks->list, act_name(both_ways, "the room shakes"), 0);
    }
}

static struct spark *spark_create(struct sparks *sparks, int sprite, struct point at, float size) {
    struct spark *spark = is_on(sparks) ? act_object_create(sparks->list, sizeof *spark) : NULL;
    if (spark) {
        *spark = (struct spark){sprite, at, size, .scale = 1, .color = {1, 1, 1, 1}};
    }
    return spark;
}

static void live_and_die(struct sparks *sparks, struct spark *spark, act life) {
    act end = act_destroy_object(life.world, spark, sizeof *spark, NULL);
    act_push(sparks->list, act_name(act_serial(life, end), "a spark"), 0);
}

static act cool_to(act_world *world, struct spark *spark, struct color color, double seconds) {
    const float parts[] = {color.red, color.green, color.blue, color.alpha};
    return act_tween_vector_to(world, spark->color, parts, 4, seconds);
}

/* The throw and the fall are two relative moves of one point. They add up to an arc. */
static act fly(struct sparks *sparks, struct spark *spark, const struct recipe *recipe, float angle,
               struct color color) {
    act_world *world = sparks->list.world;
    float *x = &spark->at.x;
    float *y = &spark->at.y;
    float reach = recipe->reach * random_between(sparks, 0.35f, 1);
    double seconds = recipe->seconds * random_between(sparks, 0.6f, 1);

    act fling = act_move_by(world, x, y, reach * cosf(angle), reach * sinf(angle), seconds);
    act fall = act_move_by(world, x, y, 0, recipe->fall, seconds);
    act spin = act_tween_by(world, &spark->degrees, random_between(sparks, -240, 240), seconds);
    act shrink = act_tween_to(world, &spark->scale, 0, seconds);
    act cool = cool_to(world, spark, color, recipe->cooling * seconds);
    return act_parallel(act_ease(fling, ACT_EASE_OUT_QUART), act_ease(fall, ACT_EASE_IN_QUAD), spin,
                        act_ease(shrink, ACT_EASE_IN_CUBIC), cool);
}

void sparks_burst(struct sparks *sparks, enum burst burst, struct point at, struct color color) {
    const struct recipe *recipe = &RECIPES[burst];
    for (int i = 0; i < recipe->count; i++) {
        struct spark *spark = spark_create(sparks, recipe->sprite, at, recipe->size);
        if (spark) {
            float share = ((float)i + random_between(sparks, 0, 1)) / (float)recipe->count;
            spark->scale = random_between(sparks, 0.5f, 1);
            live_and_die(sparks, spark, fly(sparks, spark, recipe, FULL_TURN * share, color));
        }
    }
}

void sparks_wave(struct sparks *sparks, struct point at, float size, struct color color) {
    struct spark *spark = spark_create(sparks, SPRITE_RING, at, size);
    if (spark) {
        act_world *world = sparks->list.world;
        spark->scale = 0.2f;
        act spread = act_ease(act_tween_to(world, &spark->scale, 1, 0.5), ACT_EASE_OUT_CUBIC);
        act cool = cool_to(world, spark, color, 0.08);
        act fade = act_ease(act_fade(world, &spark->color[3], 0, 0.42), ACT_EASE_OUT_QUAD);
        live_and_die(sparks, spark, act_parallel(spread, act_serial(cool, fade)));
    }
}

void sparks_lightning(struct sparks *sparks, struct point at) {
    static const struct point SIDES[] = {{0.85f, 0}, {0, 0.8f}, {-0.8f, 0}, {0, -0.95f}};
    for (int side = 0; side < 4; side++) {
        struct point middle = point_moved(at, SIDES[side].x, SIDES[side].y);
        struct spark *spark = spark_create(sparks, SPRITE_BOLT, middle, 0.85f);
        if (spark) {
            act_world *world = sparks->list.world;
            spark->degrees = 90.0f * (float)side;
            /* It dies in three jerks, as lightning does, rather than smoothly. */
            act die_down =
                act_ease_steps(act_fade(world, &spark->color[3], 0, 0.15), 3, ACT_JUMP_END);
            live_and_die(sparks, spark, act_serial(act_wait(world, 0.1), die_down));
        }
    }
}

void sparks_sign(struct sparks *sparks, int sprite, struct point at, struct color color) {
    struct spark *spark = spark_create(sparks, sprite, at, SIGN_SIZE);
    if (spark) {
        act_world *world = sparks->list.world;
        spark->scale = 0.3f;
        act rise = act_ease(act_tween_by(world, &spark->at.y, -SIGN_RISE, 0.7), ACT_EASE_OUT_CUBIC);
        act swell = act_ease(act_tween_to(world, &spark->scale, 1, 0.25), ACT_EASE_OUT_BACK);
        act cool = cool_to(world, spark, color, 0.1);
        act fade = act_ease(act_fade(world, &spark->color[3], 0, 0.6), ACT_EASE_IN_CUBIC);
        live_and_die(sparks, spark, act_parallel(rise, swell, act_serial(cool, fade)));
    }
}

/* A point of the arch from one tile to another. */
static struct point on_arch(struct point from, struct point to, float share) {
    float height = PULSE_ARCH * hypotf(to.x - from.x, to.y - from.y) * 4 * share * (1 - share);
    return point_moved(from, (to.x - from.x) * share, (to.y - from.y) * share - height);
}

static void leave_dot(struct sparks *sparks, struct point at, double delay, struct color color) {
    struct spark *dot = spark_create(sparks, SPRITE_DOT, at, PULSE_DOT_SIZE);
    if (dot) {
        act_world *world = sparks->list.world;
        dot->scale = 0;
        act appear = act_tween_to(world, &dot->scale, 1, 0);
        act shrink = act_ease(act_tween_to(world, &dot->scale, 0, 0.55), ACT_EASE_IN_QUAD);
        act die_down = act_parallel(cool_to(world, dot, color, 0.1), shrink);
        live_and_die(sparks, dot, act_serial(act_wait(world, delay), appear, die_down));
    }
}

void sparks_pulse(struct sparks *sparks, int sprite, struct point from, struct point to,
                  struct color color) {
    act_point path[PULSE_DOTS];
    if (from.x == to.x && from.y == to.y) {
        return;
    }
    for (int dot = 0; dot < PULSE_DOTS; dot++) {
        float share = (float)(dot + 1) / PULSE_DOTS;
        struct point at = on_arch(from, to, share);
        path[dot] = (act_point){at.x, at.y};
        leave_dot(sparks, at, share * PULSE_SECONDS, color);
    }
    struct spark *sign = spark_create(sparks, sprite, from, SIGN_SIZE);
    if (sign) {
        act_world *world = sparks->list.world;
        act dart = act_move_along(world, &sign->at.x, &sign->at.y, path, PULSE_DOTS, PULSE_SECONDS);
        act burst = act_parallel(act_tween_to(world, &sign->scale, 2, 0.25),
                                 act_fade(world, &sign->color[3], 0, 0.25));
        live_and_die(sparks, sign, act_serial(cool_to(world, sign, color, 0), dart, burst));
    }
}

void sparks_draw(const struct sparks *sparks, const struct grid *grid) {
    for (struct spark *spark = act_first_object(sparks->list); spark;
         spark = act_next_object(spark)) {
        const float *parts = spark->color;
        grid_sprite_posed(grid, spark->sprite, spark->at, spark->size,
                          (struct color){parts[0], parts[1], parts[2], parts[3]},
                          (struct point){spark->scale, spark->scale}, spark->degrees);
    }
}
