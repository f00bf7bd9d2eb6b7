/* Colour, blended in Oklab, where equal steps look equal. Oklab is a matrix times the cube roots of
 * the eye's three cone responses, and a matrix keeps a straight line straight. So we blend those
 * roots, and leave the matrix out. */
#include "actions/tweens/tweens.h"

typedef struct color_blend {
    float from[3], to[3]; /* the roots */
} color_blend;

static const float cones_from_light[3][3] = {{0.4122214708f, 0.5363325363f, 0.0514459929f},
                                             {0.2119034982f, 0.6806995451f, 0.1073969566f},
                                             {0.0883024619f, 0.2817188376f, 0.6299787005f}};
static const float light_from_cones[3][3] = {{4.0767416621f, -3.3077115913f, 0.2309699292f},
                                             {-1.2684380046f, 2.6097574011f, -0.3413193965f},
                                             {-0.0041960863f, -0.7034186147f, 1.7076147010f}};

static float row_times(const float row[3], const float column[3]) {
    return row[0] * column[0] + row[1] * column[1] + row[2] * column[2];
}

/* Of a number in 0..1: Halley's method, from its power 5/16. libm's bits differ by platform. */
static float cube_root(float x) {
    float fourth_root = sqrtf(sqrtf(x));
    float root = fourth_root * sqrtf(sqrtf(fourth_root));
    for (int i = 0; i < 2 && x > 0; i++) {
        float cube = root * root * root;
        root *= (cube + 2 * x) / (2 * cube + x);
    }
    return root;
}

/* sRGB is a straight piece near black, and then a power of 2.4. */
static float light_of_byte(float byte) {
    if (byte <= 10) {
        return byte / (255 * 12.92f);
    }
    float x = (byte / 255 + 0.055f) / 1.055f;
    float root = sqrtf(x); /* becomes the fifth root of x * x, by Newton's method */
    for (int i = 0; i < 5; i++) {
        root = (4 * root + x * x / (root * root * root * root)) / 5;
    }
    return x * x * root;
}

static float byte_of_light(float light) {
    if (light <= 0.0031308f) {
        return light * (255 * 12.92f);
    }
    float root = cube_root(light);
    return 255 * (1.055f * root * sqrtf(sqrtf(root)) - 0.055f);
}

static void find_roots(const uint8_t rgb[3], float roots[3]) {
    float light[3] = {light_of_byte(rgb[0]), light_of_byte(rgb[1]), light_of_byte(rgb[2])};
    for (int i = 0; i < 3; i++) {
        roots[i] = cube_root(row_times(cones_from_light[i], light));
    }
}

static void prepare_color(tween *action, double velocity) {
    (void)velocity;
    const channel *rgb = action->channels;
    uint8_t from[] = {(uint8_t)rgb[0].from.whole, (uint8_t)rgb[1].from.whole,
                      (uint8_t)rgb[2].from.whole};
    find_roots(from, ((color_blend *)settings_of(action))->from);
}

static void color_shape(const tween *action, double t, scalar *parts) {
    const color_blend *self = settings_of(action);
    float cones[3];
    for (int i = 0; i < 3; i++) {
        float root = self->from[i] + (self->to[i] - self->from[i]) * (float)t;
        cones[i] = root * root * root;
    }
    for (int i = 0; i < 3; i++) {
        float light = clamp_to_unit(row_times(light_from_cones[i], cones));
        parts[i].whole = nearest_whole(byte_of_light(light));
    }
    if (action->node.channel_count == 4) {
        parts[3] = blend_scalars(VALUE_BYTE, action->channels[3].from, action->channels[3].to, t);
    }
}

act act_tween_color_to(act_world *world, uint8_t *rgba, const uint8_t *to, size_t count,
                       double seconds) {
    static const tween_type type = {TWEEN_NODE_TYPE("tween_color_to", true), .value = VALUE_BYTE,
                                    .prepare = prepare_color, .shape = color_shape};
    tween_recipe recipe = {__func__, &type, count, rgba, to, .seconds = seconds};
    bool fine = check(world, __func__, count == 3 || count == 4, "count is not 3 or 4");
    act built = fine ? act__new_tween(world, &recipe, NULL, sizeof(color_blend)) : NULL_HANDLE;
    color_blend *self = settings_in(built);
    if (self) {
        find_roots(to, self->to);
    }
    return built;
}
