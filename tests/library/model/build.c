/* The model's world and its constructors. */
#include "model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void *allocate(size_t size) {
    void *block = calloc(1, size);
    if (!block) {
        abort();
    }
    return block;
}

static act add_node(act_world *world, const node *wanted) {
    if (world->dying) {
        return (act){0};
    }
    if (world->node_count == MAX_NODES) {
        abort();
    }
    node *action = allocate(sizeof *action);
    *action = *wanted;
    action->self = (act){world, (uint32_t)world->node_count, 1};
    action->speed = 1;
    add_reference(action, action->user);
    add_reference(action, action->channels[0].value);
    add_reference(action, action->channels[1].value);
    world->nodes[world->node_count++] = action;
    return action->self;
}

act_world *act_world_create(const act_config *config_or_null) {
    act_world *world = allocate(sizeof *world);
    world->config = *config_or_null;
    add_node(world, &(node){.kind = LIST, .started = true});
    return world;
}

void act_world_destroy(act_world *world) {
    world->dying = true;
    for (bool again = true; again;) {
        for (int i = 0; i < world->node_count; i++) {
            if (!world->nodes[i]->parent) {
                end_node(world->nodes[i], false);
            }
        }
        again = act_count(world) > 0;
    }
    for (int i = 0; i < world->node_count; i++) {
        free(world->nodes[i]->listeners);
        free(world->nodes[i]->state);
        free(world->nodes[i]);
    }
    free(world);
}

/* ---- Lists ---- */

act act_list(act_world *world, bool auto_complete) {
    return add_node(world, &(node){.kind = LIST, .auto_complete = auto_complete});
}

static act group(act_world *world, node_kind kind, const act *children, size_t count) {
    bool whole = !world->dying;
    for (size_t i = 0; i < count; i++) {
        whole = whole && find_unended(children[i]);
    }
    if (!whole) {
        for (size_t i = 0; i < count; i++) {
            act_cancel(children[i]);
        }
        return (act){0};
    }
    act list = add_node(world, &(node){.kind = kind, .auto_complete = true});
    for (size_t i = 0; i < count; i++) {
        node *child = find_node(children[i]);
        child->blocking = kind == REPEAT ? child->blocking : kind == SERIAL;
        attach(find_node(list), child, 0, false);
    }
    return list;
}

act act_serial_n(act_world *world, const act *children, size_t count) {
    return group(world, SERIAL, children, count);
}

act act_parallel_n(act_world *world, const act *children, size_t count) {
    return group(world, PARALLEL, children, count);
}

act act_race_n(act_world *world, const act *children, size_t count) {
    return group(world, RACE, children, count);
}

act act_repeat(act body, int times) {
    act repeat = body.world ? group(body.world, REPEAT, &body, 1) : body;
    if (repeat.world) {
        find_node(repeat)->times = times;
        keep_contents(find_node(repeat));
    }
    return repeat;
}

/* ---- Waits and calls ---- */

static double to_ticks(double seconds) {
    return round(seconds * TICKS_PER_SECOND);
}

act act_wait(act_world *world, double seconds) {
    return add_node(world, &(node){.kind = WAIT, .duration = to_ticks(seconds)});
}

act act_wait_until(act_world *world, bool (*ready)(void *user), void *user) {
    return add_node(world, &(node){.kind = WAIT_UNTIL, .ready = ready, .user = user});
}

act act_wait_frames(act_world *world, int frames) {
    return add_node(world, &(node){.kind = WAIT_FRAMES, .times = frames});
}

act act_wait_for(act_world *world, act other) {
    act waiter = add_node(world, &(node){.kind = WAIT_FOR, .other = find_outcome(other)});
    if (waiter.world) {
        listen_to_other(find_node(waiter));
    }
    return waiter;
}

act act_wait_event(act_world *world, const void *event) {
    return add_node(world, &(node){.kind = WAIT_EVENT, .user = (void *)event});
}

act act_script(act_world *world, act_fn run, void *user) {
    return add_node(world, &(node){.kind = SCRIPT, .function = run, .user = user});
}

act act_call(act_world *world, act_fn function, void *user) {
    return add_node(world, &(node){.kind = CALL, .function = function, .user = user});
}

act act_destroy_object(act_world *world, void *object, size_t size, void (*destroy)(void *object)) {
    return add_node(world,
                    &(node){.kind = DESTROY, .user = object, .size = size, .destroy = destroy});
}

/* ---- Tweens ---- */

act act_move_to(act_world *world, float *x, float *y, float to_x, float to_y, double seconds) {
    return add_node(
        world, &(node){.kind = TWEEN,
                       .duration = to_ticks(seconds),
                       .channels = {{.value = x, .amount = to_x}, {.value = y, .amount = to_y}}});
}

act act_move_by(act_world *world, float *x, float *y, float dx, float dy, double seconds) {
    act move = act_move_to(world, x, y, dx, dy, seconds);
    if (move.world) {
        find_node(move)->relative = true;
    }
    return move;
}

act act_tween_to(act_world *world, float *value, float to, double seconds) {
    return act_move_to(world, value, NULL, to, 0, seconds);
}

act act_tween_by(act_world *world, float *value, float delta, double seconds) {
    return act_move_by(world, value, NULL, delta, 0, seconds);
}

act act_fade(act_world *world, float *alpha, float to, double seconds) {
    act fade = act_tween_to(world, alpha, to, seconds);
    if (fade.world) {
        find_node(fade)->fade = true;
    }
    return fade;
}

static act typed_tween(act_world *world, channel only, bool relative, double seconds) {
    node wanted = {.kind = TWEEN, .duration = to_ticks(seconds), .relative = relative};
    wanted.channels[0] = only;
    return add_node(world, &wanted);
}

act act_tween_int_to(act_world *world, int *value, int to, double seconds) {
    return typed_tween(world, (channel){.value = value, .type = INT, .amount = to}, false, seconds);
}

act act_tween_int_by(act_world *world, int *value, int delta, double seconds) {
    return typed_tween(world, (channel){.value = value, .type = INT, .amount = delta}, true,
                       seconds);
}

act act_tween_double_to(act_world *world, double *value, double to, double seconds) {
    return typed_tween(world, (channel){.value = value, .type = DOUBLE, .amount = to}, false,
                       seconds);
}

act act_tween_double_by(act_world *world, double *value, double delta, double seconds) {
    return typed_tween(world, (channel){.value = value, .type = DOUBLE, .amount = delta}, true,
                       seconds);
}

/* ---- Your own actions ---- */

static act with_state(act action, const void *state, size_t size) {
    if (action.world) {
        find_node(action)->state = memcpy(allocate(size), state, size);
    }
    return action;
}

act act_custom(act_world *world, const act_custom_type *type, const void *state) {
    return with_state(add_node(world, &(node){.kind = CUSTOM, .custom = type}), state, type->size);
}

act act_interval(act_world *world, const act_interval_type *type, const void *state,
                 double seconds) {
    node wanted = {.kind = INTERVAL, .interval = type, .duration = to_ticks(seconds)};
    return with_state(add_node(world, &wanted), state, type->size);
}

act act_instant(act_world *world, const act_instant_type *type, const void *state) {
    return with_state(add_node(world, &(node){.kind = INSTANT, .instant = type}), state,
                      type->size);
}
