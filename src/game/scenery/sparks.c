/* The life of each kind of spark. */
#include "game/scenery/scenery.h"

#include <math.h>

#define FULL_TURN 6.2831853f
#define COOLING_SECONDS 0.1
#define BOLTS_SIZE 2.8f
#define EVENT_WAVE 3.6f
#define SIGN_SIZE 0.55f
#define SIGN_RISE 0.9f
#define PULSE_SECONDS 0.22
#define PULSE_ARCH 0.12f /* of its length */
#define PULSE_SIGN_SIZE 0.36f

enum {
    PULSE_SIGNS = 12
};

/* Positions and sizes are in tiles. It is born white hot, and cools to its colour. */
struct spark {
    int sprite;
    struct point at;
    float size;
    struct color color;
    float scale, degrees, heat, alpha;
};

/* Distances are in tiles. */
struct recipe {
    int sprite;
    int count;
    float size;
    float reach;
    float fall;
    double seconds;
    double cooling; /* the seconds that it takes to reach its colour */
};

/* clang-format off */
static const struct recipe RECIPES[] = {
    /*                   sprite           count size   reach  fall   seconds cooling */
    [BURST_DUST]      = {SPRITE_DOT,       4,   0.1f,  0.35f, -0.1f, 0.6,    0.05},
    [BURST_SPLINTERS] = {SPRITE_SPLINTER, 14,   0.3f,  1.2f,   0.5f, 0.8,    0.06},
    [BURST_CRASH]     = {SPRITE_SPARK,    16,   0.34f, 1.4f,   0.3f, 0.7,    0.22},
    [BURST_CHEER]     = {SPRITE_SPARK,    30,   0.5f,  2.8f,   0.7f, 1.5,    0.6},
    [BURST_STARS]     = {SPRITE_STAR,     14,   0.36f, 2.1f,   0.9f, 1.7,    0.14},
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

static struct spark *spark_create(struct sparks *sparks, int sprite, struct point at, float size,
                                  struct color color) {
    struct spark *spark = is_on(sparks) ? act_object_create(sparks->list, sizeof *spark) : NULL;
    if (spark) {
        *spark = (struct spark){sprite, at, size, color, .heat = 1, .alpha = 1};
    }
    return spark;
}

static void live_and_die(struct sparks *sparks, struct spark *spark, double cooling, act life) {
    act cool = act_tween_to(life.world, &spark->heat, 0, cooling);
    act end = act_destroy_object(life.world, spark, sizeof *spark, NULL);
    act_push(sparks->list, act_name(act_serial(act_parallel(life, cool), end), "a spark"), 0);
}

/* The throw and the fall are two relative moves of one point. They add up to an arc. */
static act fly(struct sparks *sparks, struct spark *spark, const struct recipe *recipe,
               float angle) {
    act_world *world = sparks->list.world;
    float *x = &spark->at.x;
    float *y = &spark->at.y;
    float reach = recipe->reach * random_between(sparks, 0.35f, 1);
    double seconds = recipe->seconds * random_between(sparks, 0.6f, 1);

    act fling = act_move_by(world, x, y, reach * cosf(angle), reach * sinf(angle), seconds);
    act fall = act_move_by(world, x, y, 0, recipe->fall, seconds);
    act spin = act_tween_by(world, &spark->degrees, random_between(sparks, -240, 240), seconds);
    act shrink = act_tween_to(world, &spark->scale, 0, seconds);
    return act_parallel(act_ease(fling, ACT_EASE_OUT_QUART), act_ease(fall, ACT_EASE_IN_QUAD), spin,
                        act_ease(shrink, ACT_EASE_IN_CUBIC));
}

void sparks_burst(struct sparks *sparks, enum burst burst, struct point at, struct color color) {
    const struct recipe *recipe = &RECIPES[burst];
    for (int i = 0; i < recipe->count; i++) {
        struct spark *spark = spark_create(sparks, recipe->sprite, at, recipe->size, color);
        if (spark) {
            float share = ((float)i + random_between(sparks, 0, 1)) / (float)recipe->count;
            spark->scale = random_between(sparks, 0.5f, 1);
            live_and_die(sparks, spark, recipe->cooling,
                         fly(sparks, spark, recipe, FULL_TURN * share));
        }
    }
}

void sparks_wave(struct sparks *sparks, struct point at, float size, struct color color) {
    struct spark *ring = spark_create(sparks, SPRITE_RING, at, size, color);
    if (ring) {
        act_world *world = sparks->list.world;
        ring->scale = 0.2f;
        act spread = act_ease(act_tween_to(world, &ring->scale, 1, 0.5), ACT_EASE_OUT_CUBIC);
        act fade = act_ease(act_fade(world, &ring->alpha, 0, 0.5), ACT_EASE_OUT_SINE);
        live_and_die(sparks, ring, COOLING_SECONDS, act_parallel(spread, fade));
    }
}

/* It dies in three jerks, as lightning does, rather than smoothly. */
void sparks_lightning(struct sparks *sparks, struct point at) {
    struct spark *bolts = spark_create(sparks, SPRITE_BOLTS, at, BOLTS_SIZE, COLOR_WHITE);
    if (bolts) {
        act_world *world = sparks->list.world;
        bolts->scale = 1;
        act die_down = act_ease_steps(act_fade(world, &bolts->alpha, 0, 0.15), 3, ACT_JUMP_END);
        live_and_die(sparks, bolts, 0, act_serial(act_wait(world, 0.1), die_down));
    }
}

void sparks_announce(struct sparks *sparks, enum event_color color, struct point at) {
    if (sparks) {
        sparks->event_sources[color] = at;
    }
    sparks_sound(sparks, SIGNS[color].note);
    sparks_wave(sparks, at, EVENT_WAVE, SIGNS[color].tint);
    struct spark *sign =
        spark_create(sparks, (int)SIGNS[color].icon, at, SIGN_SIZE, SIGNS[color].tint);
    if (sign) {
        act_world *world = sparks->list.world;
        sign->scale = 0.3f;
        act rise = act_ease(act_tween_by(world, &sign->at.y, -SIGN_RISE, 0.7), ACT_EASE_OUT_CUBIC);
        act swell = act_ease(act_tween_to(world, &sign->scale, 1, 0.25), ACT_EASE_OUT_BACK);
        act fade = act_ease(act_fade(world, &sign->alpha, 0, 0.7), ACT_EASE_IN_CUBIC);
        live_and_die(sparks, sign, COOLING_SECONDS, act_parallel(rise, swell, fade));
    }
}

/* Nothing travels. The signs lie along an arch, and light up one after another. */
void sparks_deliver(struct sparks *sparks, enum event_color color, struct point to) {
    struct point from = sparks->event_sources[color];
    float height = PULSE_ARCH * hypotf(to.x - from.x, to.y - from.y);
    sparks_sound(sparks, SOUND_HEARD);
    for (int i = 1; i <= PULSE_SIGNS && height > 0; i++) {
        float share = (float)i / PULSE_SIGNS;
        struct point at = point_between(from, to, share);
        at.y -= height * 4 * share * (1 - share);
        struct spark *sign =
            spark_create(sparks, (int)SIGNS[color].icon, at, PULSE_SIGN_SIZE, SIGNS[color].tint);
        if (sign) {
            act_world *world = sparks->list.world;
            act appear = act_tween_to(world, &sign->scale, 0.5f + share, 0);
            act shrink = act_ease(act_tween_to(world, &sign->scale, 0, 0.55), ACT_EASE_IN_QUAD);
            act delay = act_wait(world, share * PULSE_SECONDS);
            live_and_die(sparks, sign, PULSE_SECONDS, act_serial(delay, appear, shrink));
        }
    }
}

void sparks_draw(const struct sparks *sparks, const struct grid *grid) {
    for (struct spark *spark = act_first_object(sparks->list); spark;
         spark = act_next_object(spark)) {
        struct color color = color_mix(spark->color, COLOR_WHITE, spark->heat);
        grid_sprite_posed(grid, spark->sprite, spark->at, spark->size,
                          color_faded(color, spark->alpha),
                          (struct point){spark->scale, spark->scale}, spark->degrees);
    }
}
