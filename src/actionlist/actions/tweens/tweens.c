/* Building tweens: those that go in a straight line, and those of a kind of the program's own. */
#include "actions/tweens/tweens.h"

static const char *null_pointer_cause(const tween_type *type) {
    return type->value == VALUE_FLOAT ? "a float pointer is NULL" : "a value pointer is NULL";
}

/* Arrays are of floats or of bytes. */
static size_t size_of_one(const tween_type *type) {
    return type->value == VALUE_FLOAT ? sizeof(float) : 1;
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

bool act__aim_at_array(act_world *world, tween_recipe *recipe, void *values) {
    bool count_fits = recipe->channel_count >= 1 && recipe->channel_count <= MAX_CHANNELS;
    if (!check(world, recipe->function, values != NULL, null_pointer_cause(recipe->type)) ||
        !check(world, recipe->function, count_fits, "count is not 1 to 4")) {
        return false;
    }
    for (size_t i = 0; i < recipe->channel_count; i++) {
        recipe->values[i] = (char *)values + i * size_of_one(recipe->type);
    }
    return true;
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
        added->to = recipe->targets[i];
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

/* ---- Looking inside ---- */

static bool has_lost_value(const channel *writer) {
    const node *owner = writer->reference.owner;
    return owner->started && is_live(owner) && touches_value(writer) && !is_writing(writer);
}

void act__describe_tween(const node *action, act_info *info) {
    const tween *self = (const tween *)action;
    info->value = address_of(&self->channels[0].reference);
    for (unsigned i = 0; i < action->channel_count; i++) {
        info->taken_over = info->taken_over || has_lost_value(&self->channels[i]);
    }
    if (type_of_tween(action)->ends_on_shape) {
        info->type = ((const custom_tween *)settings_of(self))->name;
    }
}

/* The tween that a handle names, while its pointers are good; or NULL. */
static const tween *unfinished_tween(act handle) {
    const node *asked = node_of(handle);
    return asked && is_unfinished(asked) && is_kind(asked, ACT_KIND_TWEEN) ? (const tween *)asked
                                                                           : NULL;
}

act act_taken_over_by(act action) {
    const tween *asked = unfinished_tween(action);
    for (unsigned i = 0; asked && i < asked->node.channel_count; i++) {
        const channel *loser = &asked->channels[i];
        act winner = {action.world, loser->taken_by.index, loser->taken_by.generation};
        if (has_lost_value(loser) && !asked->node.out_of_memory && winner.generation != 0 &&
            !act_is_finished(winner)) {
            return winner;
        }
    }
    return NULL_HANDLE;
}

size_t act_get_values(act action, double values[4]) {
    const tween *asked = unfinished_tween(action);
    if (!asked || !check(action.world, __func__, values != NULL, "values is NULL")) {
        return 0;
    }
    value_type type = type_of_tween(&asked->node)->value;
    for (unsigned i = 0; i < asked->node.channel_count; i++) {
        values[i] = as_real(type, load_scalar(type, address_of(&asked->channels[i].reference)));
    }
    return asked->node.channel_count;
}

#define LINE_TYPE(type_name, ...) \
    { .node = TWEEN_NODE_TYPE(type_name, true), .straight = true, __VA_ARGS__ }

/* ---- Floats ---- */

static const tween_type tween_to_type = LINE_TYPE("tween_to", .manner = MANNER_ABSOLUTE);
static const tween_type move_to_type = LINE_TYPE("move_to", .manner = MANNER_ABSOLUTE);
static const tween_type tween_by_type = LINE_TYPE("tween_by", .manner = MANNER_RELATIVE);
static const tween_type move_by_type = LINE_TYPE("move_by", .manner = MANNER_RELATIVE);
static const tween_type fade_type = LINE_TYPE("fade", .clamped = true);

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

static const tween_type int_to_type = LINE_TYPE("tween_int_to", .value = VALUE_INT);
static const tween_type int_by_type =
    LINE_TYPE("tween_int_by", .value = VALUE_INT, .manner = MANNER_RELATIVE);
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

static const tween_type bytes_to_type = LINE_TYPE("tween_bytes_to", .value = VALUE_BYTE);

static act tween_array(act_world *world, tween_recipe recipe, void *values, const void *targets) {
    if (!check(world, recipe.function, targets != NULL, null_pointer_cause(recipe.type)) ||
        !act__aim_at_array(world, &recipe, values)) {
        return NULL_HANDLE;
    }
    for (size_t i = 0; i < recipe.channel_count; i++) {
        const char *target = (const char *)targets + i * size_of_one(recipe.type);
        recipe.targets[i] = load_scalar(recipe.type->value, target);
    }
    return handle_of(world, act__new_tween(world, &recipe));
}

act act_tween_vector_to(act_world *world, float *values, const float *to, size_t count,
                        double seconds) {
    tween_recipe recipe = {__func__, &tween_to_type, count, .seconds = seconds};
    return tween_array(world, recipe, values, to);
}

act act_tween_vector_by(act_world *world, float *values, const float *delta, size_t count,
                        double seconds) {
    tween_recipe recipe = {__func__, &tween_by_type, count, .seconds = seconds};
    return tween_array(world, recipe, values, delta);
}

act act_tween_bytes_to(act_world *world, uint8_t *values, const uint8_t *to, size_t count,
                       double seconds) {
    tween_recipe recipe = {__func__, &bytes_to_type, count, .seconds = seconds};
    return tween_array(world, recipe, values, to);
}

/* ---- Kinds of the program's own ---- */

static void prepare_custom_tween(tween *action, double velocity) {
    (void)velocity;
    custom_tween *self = settings_of(action);
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        self->from[i] =
            (float)as_real(type_of_tween(&action->node)->value, action->channels[i].from);
    }
    if (self->start) {
        self->start(self->state, self->from);
    }
}

static void custom_shape(const tween *action, double progress, scalar *parts) {
    const custom_tween *self = settings_of(action);
    bool whole = is_whole(type_of_tween(&action->node)->value);
    float out[MAX_CHANNELS];
    memcpy(out, self->from, sizeof out);
    self->at(self->state, self->from, (float)progress, out);
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        double part = isnan(out[i]) ? self->from[i] : out[i];
        parts[i] = whole ? whole_scalar(nearest_whole(part)) : real_scalar(part);
    }
}

#define CUSTOM_TYPE(value_type)                                                        \
    {                                                                                  \
        .node = TWEEN_NODE_TYPE("tween_custom", true), .value = (value_type),          \
        .ends_on_shape = true, .prepare = prepare_custom_tween, .shape = custom_shape, \
    }

const tween_type act__custom_floats = CUSTOM_TYPE(VALUE_FLOAT);
const tween_type act__custom_bytes = CUSTOM_TYPE(VALUE_BYTE);

custom_tween *act__new_custom_tween(act_world *world, tween_recipe recipe,
                                    const act_tween_type *kind, act *built) {
    const size_t alignment = _Alignof(max_aligned);
    recipe.settings_size = sizeof(custom_tween) + alignment + kind->size;
    tween *action = check(world, recipe.function, kind->size < POOL_MAX_BLOCK, OUT_OF_MEMORY)
                        ? act__new_tween(world, &recipe)
                        : NULL;
    *built = handle_of(world, action);
    if (!action) {
        return NULL;
    }
    custom_tween *self = settings_of(action);
    char *after = (char *)(self + 1);
    self->name = kind->name;
    self->at = kind->at;
    self->state = after + (alignment - (uintptr_t)after % alignment) % alignment;
    return self;
}

act act_tween_custom(act_world *world, const act_tween_type *type, const void *state, float *values,
                     size_t count, double seconds) {
    tween_recipe recipe = {__func__, &act__custom_floats, count, .seconds = seconds};
    act built = NULL_HANDLE;
    if (check(world, __func__, type != NULL, "type is NULL") &&
        check(world, __func__, type->at != NULL, "the type has no `at`") &&
        act__aim_at_array(world, &recipe, values)) {
        custom_tween *self = act__new_custom_tween(world, recipe, type, &built);
        if (self && state) {
            memcpy(self->state, state, type->size);
        }
    }
    return built;
}
