/* Building a tween of any kind, looking inside one, and the kinds that go in a straight line. */
#include "actions/tweens/tweens.h"

/* Only floats and bytes come more than one in a row. */
static size_t offset_in_row(value_type type, size_t i) {
    return type == VALUE_FLOAT ? i * sizeof(float) : i;
}

static scalar target_in(const tween_recipe *recipe, size_t i) {
    value_type type = recipe->type->value;
    const char *targets = recipe->targets;
    return targets ? load_scalar(type, targets + offset_in_row(type, i)) : zero_scalar();
}

static void *value_in(const tween_recipe *recipe, size_t i) {
    return recipe->apart ? recipe->apart[i]
                         : (char *)recipe->values + offset_in_row(recipe->type->value, i);
}

static bool check_recipe(act_world *world, const tween_recipe *recipe) {
    const char *function = recipe->function;
    value_type type = recipe->type->value;
    bool has_values = recipe->apart ? recipe->apart[0] && recipe->apart[1] : recipe->values != NULL;
    bool has_targets = recipe->targets || recipe->type->ends_on_shape;
    const char *cause = type == VALUE_FLOAT ? "a float pointer is NULL" : "a value pointer is NULL";
    bool count_fits = recipe->count >= 1 && recipe->count <= MAX_CHANNELS;
    bool fine = check(world, function, has_values && has_targets, cause) &&
                check(world, function, count_fits, "count is not 1 to 4");
    for (size_t i = 0; fine && i < recipe->count && !is_whole(type); i++) {
        fine = check(world, function, isfinite(target_in(recipe, i).real), "target is not finite");
    }
    return fine && act__check_seconds(world, function, recipe->seconds);
}

act act__new_tween(act_world *world, const tween_recipe *recipe, const void *settings,
                   size_t size) {
    if (!check_recipe(world, recipe)) {
        return NULL_HANDLE;
    }
    size_t whole_size = sizeof(tween) + recipe->count * sizeof(channel) + size;
    tween *built = act__new_node(world, recipe->function, &recipe->type->node, whole_size);
    if (!built) {
        return NULL_HANDLE;
    }
    built->node.duration = duration_of(recipe->seconds);
    built->node.channel_count = (uint8_t)recipe->count;
    if (settings) {
        memcpy(settings_of(built), settings, size);
    }
    for (size_t i = 0; i < recipe->count; i++) {
        channel *added = &built->channels[i];
        added->to = target_in(recipe, i);
        if (!act__refer(&world->addresses, &added->reference, &built->node, value_in(recipe, i))) {
            act__abandon_node(world, recipe->function, &built->node);
            return NULL_HANDLE;
        }
    }
    return handle_of(world, built);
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
    if (type_of_tween(action)->is_custom) {
        info->type = ((const act_tween_type *)settings_of(self))->name;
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

/* ---- Straight lines ---- */

#define LINE_TYPE(type_name, type, way) \
    { TWEEN_NODE_TYPE(type_name, true), .value = (type), .manner = (way), .straight = true }

static const tween_type tween_to_type = LINE_TYPE("tween_to", VALUE_FLOAT, MANNER_ABSOLUTE);
static const tween_type tween_by_type = LINE_TYPE("tween_by", VALUE_FLOAT, MANNER_RELATIVE);

static act new_line(act_world *world, const char *function, const tween_type *type, size_t count,
                    void *values, const void *targets, double seconds) {
    tween_recipe recipe = {function, type, count, values, targets, .seconds = seconds};
    return act__new_tween(world, &recipe, NULL, 0);
}

act act_tween_to(act_world *world, float *value, float to, double seconds) {
    return new_line(world, __func__, &tween_to_type, 1, value, &to, seconds);
}

act act_tween_by(act_world *world, float *value, float delta, double seconds) {
    return new_line(world, __func__, &tween_by_type, 1, value, &delta, seconds);
}

act act_tween_vector_to(act_world *world, float *values, const float *to, size_t count,
                        double seconds) {
    return new_line(world, __func__, &tween_to_type, count, values, to, seconds);
}

act act_tween_vector_by(act_world *world, float *values, const float *delta, size_t count,
                        double seconds) {
    return new_line(world, __func__, &tween_by_type, count, values, delta, seconds);
}

act act_fade(act_world *world, float *alpha, float to, double seconds) {
    static const tween_type type = {TWEEN_NODE_TYPE("fade", true), .straight = true,
                                    .clamped = true};
    float target = isfinite(to) ? clamp_to_unit(to) : to;
    return new_line(world, __func__, &type, 1, alpha, &target, seconds);
}

act act_move_to(act_world *world, float *x, float *y, float to_x, float to_y, double seconds) {
    static const tween_type type = LINE_TYPE("move_to", VALUE_FLOAT, MANNER_ABSOLUTE);
    const float to[] = {to_x, to_y};
    tween_recipe recipe = {__func__, &type, 2, NULL, to, seconds, .apart = (void *[]){x, y}};
    return act__new_tween(world, &recipe, NULL, 0);
}

act act_move_by(act_world *world, float *x, float *y, float dx, float dy, double seconds) {
    static const tween_type type = LINE_TYPE("move_by", VALUE_FLOAT, MANNER_RELATIVE);
    const float delta[] = {dx, dy};
    tween_recipe recipe = {__func__, &type, 2, NULL, delta, seconds, .apart = (void *[]){x, y}};
    return act__new_tween(world, &recipe, NULL, 0);
}

act act_tween_int_to(act_world *world, int *value, int to, double seconds) {
    static const tween_type type = LINE_TYPE("tween_int_to", VALUE_INT, MANNER_ABSOLUTE);
    return new_line(world, __func__, &type, 1, value, &to, seconds);
}

act act_tween_int_by(act_world *world, int *value, int delta, double seconds) {
    static const tween_type type = LINE_TYPE("tween_int_by", VALUE_INT, MANNER_RELATIVE);
    return new_line(world, __func__, &type, 1, value, &delta, seconds);
}

act act_tween_int64_to(act_world *world, int64_t *value, int64_t to, double seconds) {
    static const tween_type type = LINE_TYPE("tween_int64_to", VALUE_INT64, MANNER_ABSOLUTE);
    return new_line(world, __func__, &type, 1, value, &to, seconds);
}

act act_tween_int64_by(act_world *world, int64_t *value, int64_t delta, double seconds) {
    static const tween_type type = LINE_TYPE("tween_int64_by", VALUE_INT64, MANNER_RELATIVE);
    return new_line(world, __func__, &type, 1, value, &delta, seconds);
}

act act_tween_double_to(act_world *world, double *value, double to, double seconds) {
    static const tween_type type = LINE_TYPE("tween_double_to", VALUE_DOUBLE, MANNER_ABSOLUTE);
    return new_line(world, __func__, &type, 1, value, &to, seconds);
}

act act_tween_double_by(act_world *world, double *value, double delta, double seconds) {
    static const tween_type type = LINE_TYPE("tween_double_by", VALUE_DOUBLE, MANNER_RELATIVE);
    return new_line(world, __func__, &type, 1, value, &delta, seconds);
}

act act_tween_bytes_to(act_world *world, uint8_t *values, const uint8_t *to, size_t count,
                       double seconds) {
    static const tween_type type = LINE_TYPE("tween_bytes_to", VALUE_BYTE, MANNER_ABSOLUTE);
    return new_line(world, __func__, &type, count, values, to, seconds);
}
