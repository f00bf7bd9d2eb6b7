/* Building tweens, and the ones that go in a straight line. */
#include "actions/tweens.h"

#include "base/addresses.h"
#include "base/world.h"
#include "core/core.h"
#include "values/scalars.h"
#include "values/sums.h"
#include "values/tween.h"

static const char *null_pointer_cause(const tween_type *type) {
    return type->value == VALUE_FLOAT ? "a float pointer is NULL" : "a value pointer is NULL";
}

static bool check_recipe(act_world *world, const tween_recipe *recipe) {
    for (size_t i = 0; i < recipe->channel_count; i++) {
        bool finite = is_whole(recipe->type->value) || isfinite(recipe->targets[i].real);
        if (!check(world, recipe->function, recipe->values[i] != NULL,
                   null_pointer_cause(recipe->type)) ||
            !check(world, recipe->function, finite, "target is not finite")) {
            return false;
        }
    }
    return act__check_seconds(world, recipe->function, recipe->seconds);
}

tween *act__new_tween(act_world *world, const tween_recipe *recipe) {
    if (!check_recipe(world, recipe)) {
        return NULL;
    }
    size_t size = sizeof(tween) + recipe->channel_count * sizeof(channel) + recipe->settings_size;
    tween *built = act__new_node(world, recipe->function, &recipe->type->node, size);
    if (!built) {
        return NULL;
    }
    built->node.duration = duration_of(recipe->seconds);
    built->node.channel_count = (uint8_t)recipe->channel_count;
    for (size_t i = 0; i < recipe->channel_count; i++) {
        channel *added = &built->channels[i];
        added->to = recipe->targets[i]; /* which is also its `delta` */
        if (!act__refer(&world->addresses, &added->reference, &built->node, recipe->values[i])) {
            act__abandon_node(world, recipe->function, &built->node);
            return NULL;
        }
    }
    return built;
}

void act__begin_tween(act_world *world, node *action) {
    if (!act__take_values(world, action)) {
        act__cancel_for_memory(world, action);
    }
}

void act__release_tween(act_world *world, node *action) {
    for (unsigned i = 0; i < action->channel_count; i++) {
        act__unrefer(&world->addresses, &((tween *)action)->channels[i].reference);
    }
}

void act__describe_tween(const node *action, act_info *info) {
    for (unsigned i = 0; i < action->channel_count && action->started && is_live(action); i++) {
        const channel *writer = &((const tween *)action)->channels[i];
        info->taken_over = info->taken_over || (touches_value(writer) && !is_writing(writer));
    }
}

#define LINE_TYPE(type_name, ...) \
    { .node = TWEEN_NODE_TYPE(type_name, true), __VA_ARGS__ }

/* ---- Floats ---- */

static const tween_type tween_to_type = LINE_TYPE("tween_to", .formula = FORMULA_ABSOLUTE);
static const tween_type move_to_type = LINE_TYPE("move_to", .formula = FORMULA_ABSOLUTE);
static const tween_type tween_by_type =
    LINE_TYPE("tween_by", .formula = FORMULA_RELATIVE, .manner = MANNER_RELATIVE);
static const tween_type move_by_type =
    LINE_TYPE("move_by", .formula = FORMULA_RELATIVE, .manner = MANNER_RELATIVE);
static const tween_type fade_type = LINE_TYPE("fade", .formula = FORMULA_CLAMPED, .clamped = true);

static act tween_one(act_world *world, const char *function, const tween_type *type, void *value,
                     scalar target, double seconds) {
    tween_recipe recipe = {function, type, 1, {value}, {target}, seconds, 0};
    return handle_of(world, act__new_tween(world, &recipe));
}

act act_tween_to(act_world *world, float *value, float to, double seconds) {
    return tween_one(world, __func__, &tween_to_type, value, real_scalar(to), seconds);
}

act act_tween_by(act_world *world, float *value, float delta, double seconds) {
    return tween_one(world, __func__, &tween_by_type, value, real_scalar(delta), seconds);
}

act act_fade(act_world *world, float *alpha, float to, double seconds) {
    float target = isfinite(to) ? clamp_to_unit(to) : to;
    return tween_one(world, __func__, &fade_type, alpha, real_scalar(target), seconds);
}

act act_move_to(act_world *world, float *x, float *y, float to_x, float to_y, double seconds) {
    tween_recipe recipe = {__func__, &move_to_type, 2, {x, y}, {{to_x}, {to_y}}, seconds, 0};
    return handle_of(world, act__new_tween(world, &recipe));
}

act act_move_by(act_world *world, float *x, float *y, float dx, float dy, double seconds) {
    tween_recipe recipe = {__func__, &move_by_type, 2, {x, y}, {{dx}, {dy}}, seconds, 0};
    return handle_of(world, act__new_tween(world, &recipe));
}

/* ---- Other numbers ---- */

static const tween_type int_to_type =
    LINE_TYPE("tween_int_to", .value = VALUE_INT, .formula = FORMULA_INT);
static const tween_type int_by_type = LINE_TYPE(
    "tween_int_by", .value = VALUE_INT, .formula = FORMULA_RELATIVE_INT, .manner = MANNER_RELATIVE);
static const tween_type int64_to_type = LINE_TYPE("tween_int64_to", .value = VALUE_INT64);
static const tween_type int64_by_type =
    LINE_TYPE("tween_int64_by", .value = VALUE_INT64, .manner = MANNER_RELATIVE);
static const tween_type double_to_type = LINE_TYPE("tween_double_to", .value = VALUE_DOUBLE);
static const tween_type double_by_type =
    LINE_TYPE("tween_double_by", .value = VALUE_DOUBLE, .manner = MANNER_RELATIVE);

act act_tween_int_to(act_world *world, int *value, int to, double seconds) {
    return tween_one(world, __func__, &int_to_type, value, whole_scalar(to), seconds);
}

act act_tween_int_by(act_world *world, int *value, int delta, double seconds) {
    return tween_one(world, __func__, &int_by_type, value, whole_scalar(delta), seconds);
}

act act_tween_int64_to(act_world *world, int64_t *value, int64_t to, double seconds) {
    return tween_one(world, __func__, &int64_to_type, value, whole_scalar(to), seconds);
}

act act_tween_int64_by(act_world *world, int64_t *value, int64_t delta, double seconds) {
    return tween_one(world, __func__, &int64_by_type, value, whole_scalar(delta), seconds);
}

act act_tween_double_to(act_world *world, double *value, double to, double seconds) {
    return tween_one(world, __func__, &double_to_type, value, real_scalar(to), seconds);
}

act act_tween_double_by(act_world *world, double *value, double delta, double seconds) {
    return tween_one(world, __func__, &double_by_type, value, real_scalar(delta), seconds);
}

/* ---- Arrays ---- */

static const tween_type bytes_to_type =
    LINE_TYPE("tween_bytes_to", .value = VALUE_BYTE, .formula = FORMULA_BYTE);

static act tween_array(act_world *world, tween_recipe recipe, void *values, const void *targets,
                       size_t size_of_one) {
    bool count_fits = recipe.channel_count >= 1 && recipe.channel_count <= MAX_CHANNELS;
    if (!check(world, recipe.function, values && targets, null_pointer_cause(recipe.type)) ||
        !check(world, recipe.function, count_fits, "count is not 1 to 4")) {
        return NULL_HANDLE;
    }
    for (size_t i = 0; i < recipe.channel_count; i++) {
        recipe.values[i] = (char *)values + i * size_of_one;
        recipe.targets[i] =
            load_scalar(recipe.type->value, (const char *)targets + i * size_of_one);
    }
    return handle_of(world, act__new_tween(world, &recipe));
}

act act_tween_vector_to(act_world *world, float *values, const float *to, size_t count,
                        double seconds) {
    tween_recipe recipe = {__func__, &tween_to_type, count, .seconds = seconds};
    return tween_array(world, recipe, values, to, sizeof *values);
}

act act_tween_vector_by(act_world *world, float *values, const float *delta, size_t count,
                        double seconds) {
    tween_recipe recipe = {__func__, &tween_by_type, count, .seconds = seconds};
    return tween_array(world, recipe, values, delta, sizeof *values);
}

act act_tween_bytes_to(act_world *world, uint8_t *values, const uint8_t *to, size_t count,
                       double seconds) {
    tween_recipe recipe = {__func__, &bytes_to_type, count, .seconds = seconds};
    return tween_array(world, recipe, values, to, sizeof *values);
}
