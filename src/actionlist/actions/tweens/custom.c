/* Tweens of a kind of the program's own, whose shape is a function of floats. */
#include "actions/tweens/tweens.h"

typedef struct custom_tween {
    act_tween_type kind;
    void *state;              /* a little further on, where it is aligned for anything */
    float from[MAX_CHANNELS]; /* a channel forgets its own when it loses its value */
} custom_tween;

static void prepare_custom(tween *action, double velocity) {
    (void)velocity;
    custom_tween *self = settings_of(action);
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        self->from[i] = (float)action->channels[i].from.real;
    }
}

static void custom_shape(const tween *action, double progress, scalar *parts) {
    const custom_tween *self = settings_of(action);
    float out[MAX_CHANNELS];
    memcpy(out, self->from, sizeof out);
    self->kind.at(self->state, self->from, (float)progress, out);
    for (unsigned i = 0; i < action->node.channel_count; i++) {
        parts[i].real = isnan(out[i]) ? self->from[i] : out[i];
    }
}

static const tween_type custom_tween_type = {TWEEN_NODE_TYPE("tween_custom", true),
                                             .is_custom = true, .ends_on_shape = true,
                                             .prepare = prepare_custom, .shape = custom_shape};

act act_tween_custom(act_world *world, const act_tween_type *type, const void *state, float *values,
                     size_t count, double seconds) {
    const size_t alignment = _Alignof(max_aligned);
    if (!check(world, __func__, type != NULL, "type is NULL") ||
        !check(world, __func__, type->at != NULL, "the type has no `at`") ||
        !check(world, __func__, type->size < POOL_MAX_BLOCK, OUT_OF_MEMORY)) {
        return NULL_HANDLE;
    }
    tween_recipe recipe = {__func__, &custom_tween_type, count, values, .seconds = seconds};
    act built = act__new_tween(world, &recipe, NULL, sizeof(custom_tween) + alignment + type->size);
    custom_tween *self = settings_in(built);
    if (self) {
        char *after = (char *)(self + 1);
        self->kind = *type;
        self->state = after + (alignment - (uintptr_t)after % alignment) % alignment;
    }
    if (self && state) {
        memcpy(self->state, state, type->size);
    }
    return built;
}
