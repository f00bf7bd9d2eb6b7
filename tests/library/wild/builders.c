/* Builds every kind of action for the wild driver, with good arguments and bad. */
#include "driver.h"

#include <limits.h>
#include <math.h>

/* Each hook reads its state again after it has reacted: it must still be there. */
typedef struct hook_state {
    driver *driver;
    char padding[40];
} hook_state;

static record *record_of(act self, const hook_state *state) {
    record *heard = find_record(state->driver, self);
    promise(heard && !heard->finished);
    return heard;
}

static void react_in_hook(act self, void *state) {
    driver *d = ((hook_state *)state)->driver;
    act parent = act_parent(self);
    int lane = act_lane(self);
    promise(act_state(self) == state);
    react(d, self);
    promise(((hook_state *)state)->driver == d);
    promise(act_is_null(parent) ||
            (act_is_same(act_parent(self), parent) && act_lane(self) == lane));
}

static void on_startup(act self, void *state) {
    record *heard = record_of(self, state);
    promise(heard->startups == heard->shutdowns);
    heard->startups++;
    react_in_hook(self, state);
}

static void on_update(act self, void *state, double amount) {
    const record *heard = record_of(self, state);
    promise(heard->startups == heard->shutdowns + 1);
    promise(!isnan(amount));
    see(((hook_state *)state)->driver, amount);
    react_in_hook(self, state);
}

static void on_progress(act self, void *state, float t) {
    on_update(self, state, t);
}

static void on_shutdown(act self, void *state, bool completed) {
    record *heard = record_of(self, state);
    heard->shutdowns++;
    promise(heard->startups == heard->shutdowns);
    promise(act_is_finished(self) && act_is_completed(self) == completed);
    react_in_hook(self, state);
}

static const act_custom_type custom = {"custom", sizeof(hook_state), on_startup, on_update,
                                       on_shutdown};
static const act_interval_type interval = {NULL, sizeof(driver *), on_startup, on_progress,
                                           on_shutdown};
static const act_instant_type instant = {"instant", sizeof(hook_state), react_in_hook};

static bool is_ready(void *user) {
    driver *d = driver_of(user);
    react(d, (act){0});
    return choose(d, 2);
}

static void run_script(act self, driver *d) {
    ACT_LOCALS(self, my, int awaits; float value;);
    ACT_SCRIPT(self) {
        promise(my->awaits == 0 && my->value == 0);
        if (choose(d, 4) == 3 && d->record_count < MAX_RECORDS / 2) {
            act outliving = keep_record(d, act_tween_by(d->world, &my->value, 1, 100));
            act_push(act_root(d->world), outliving, 0);
        }
        react(d, self);
        for (; choose(d, 4) > 0; my->awaits++) {
            ACT_AWAIT(self, choose(d, 4) == 3 ? choose_action(d, self) : build(d, self, 1));
            promise(!act_is_finished(self));
            see(d, act_awaited(self));
            see(d, my->awaits + (double)my->value);
            react(d, self);
        }
    }
}

static void run_with_object(act self, void *user) {
    run_script(self, driver_of(user));
}

static void run_with_state(act self, void *state) {
    driver *d = ((hook_state *)state)->driver;
    promise(act_state(self) == state);
    run_script(self, d);
    promise(((hook_state *)state)->driver == d);
}

static float curve(float t, void *user) {
    promise(t >= 0 && t <= 1);
    promise(driver_of(user));
    return t * (float)((object *)user)->slot;
}

static float *choose_float(driver *d) {
    int which = choose(d, 64);
    return which == 63 ? NULL : &choose_object(d)->values[which % FLOATS];
}

static float choose_value(driver *d) {
    int which = choose(d, 64);
    return which == 63 ? NAN : (float)(which % 7 - 3) * 0.7f;
}

act change_easing(driver *d, act action) {
    int number = choose(d, ACT_EASING_COUNT + 2) - 1;
    float value = choose_value(d);
    switch (choose(d, 6)) {
    case 0:
        return act_ease_bezier(action, 0.5f + value / 4, value, 0.2f, 1);
    case 1:
        return act_ease_steps(action, number, (act_jump)choose(d, 5));
    case 2:
        return act_ease_with(action, number < 0 ? NULL : curve, choose_object(d));
    case 3:
        return act_yoyo(action);
    default:
        return act_ease(action, (act_easing)number);
    }
}

static act build_typed_tween(driver *d) {
    static const int64_t amounts[] = {0, 1, -7, 1000, INT_MAX, INT_MIN, INT64_MAX, INT64_MIN};
    act_world *world = d->world;
    object *some = choose_object(d);
    int64_t amount = amounts[choose(d, 8)];
    int whole = amount > INT_MAX || amount < INT_MIN ? 3 : (int)amount;
    float real = choose_value(d);
    size_t count = (size_t)choose(d, 6);
    const uint8_t bytes[] = {255, 0, (uint8_t)amount, 9};
    double seconds = choose_number(d);
    bool relative = choose(d, 2);
    switch (choose(d, 5)) {
    case 0:
        return (relative ? act_tween_int_by : act_tween_int_to)(world, &some->whole, whole,
                                                                seconds);
    case 1:
        return (relative ? act_tween_int64_by : act_tween_int64_to)(world, &some->score, amount,
                                                                    seconds);
    case 2:
        return (relative ? act_tween_double_by : act_tween_double_to)(world, &some->precise, real,
                                                                      seconds);
    case 3:
        return act_tween_bytes_to(world, some->bytes, bytes, count, seconds);
    default:
        return act_turn_to(world, choose_float(d), real, (float)count, seconds);
    }
}

typedef struct own_tween {
    size_t count;
    float rise;
} own_tween;

static void rise(const void *state, const float *from, float t, float *out) {
    const own_tween *own = state;
    for (size_t i = 0; i < own->count; i++) {
        out[i] = from[i] + own->rise * t;
    }
}

static act build_shaped_tween(driver *d) {
    act_world *world = d->world;
    object *some = choose_object(d);
    size_t count = (size_t)choose(d, FLOATS + 2);
    double seconds = choose_number(d);
    float numbers[3 * (FLOATS + 1)] = {0};
    numbers[0] = choose_value(d);
    numbers[4] = choose_value(d);
    act_key keys[FLOATS + 1];
    for (size_t i = 0; i <= FLOATS; i++) {
        keys[i] =
            (act_key){i == 0 ? seconds : floor((double)i / 2), numbers[i], (act_easing)(7 * i)};
    }
    switch (choose(d, 6)) {
    case 0:
        return act_keyframes(world, choose_float(d), keys, count);
    case 1:
        return act_keyframes_smooth(world, choose_float(d), keys, count);
    case 2:
        return act_move_through(world, some->values, (size_t)(2 + choose(d, 16) / 7) % 4, numbers,
                                count, seconds);
    case 3:
        return act_rotate_to(world, some->values, numbers, seconds);
    case 4:
        return act_tween_color_to(world, some->bytes, (uint8_t[]){255, 0, 40, 9}, count, seconds);
    default:
        return act_tween_custom(world, &(act_tween_type){"rise", sizeof(own_tween), rise},
                                &(own_tween){count, numbers[0]}, some->values, count, seconds);
    }
}

static act build_tween(driver *d) {
    int family = choose(d, 4);
    if (family >= 2) {
        return family == 2 ? build_typed_tween(d) : build_shaped_tween(d);
    }
    act_world *world = d->world;
    float *x = choose_float(d);
    float *y = choose_float(d);
    float *all = choose_object(d)->values;
    float values[FLOATS + 1] = {choose_value(d), 0, -1, 2, 3};
    values[1] = choose_value(d);
    const act_point points[] = {{values[0], values[1]}, {1, 1}, {1, 1}, {0, 5}, {2, 2}};
    size_t count = (size_t)choose(d, FLOATS + 2);
    double seconds = choose_number(d);
    switch (choose(d, 10)) {
    case 0:
        return act_tween_to(world, x, values[0], seconds);
    case 1:
        return act_tween_by(world, x, values[0], seconds);
    case 2:
        return act_move_to(world, x, y, values[0], values[1], seconds);
    case 3:
        return act_move_by(world, x, y, values[0], values[1], seconds);
    case 4:
        return act_fade(world, x, values[0], seconds);
    case 5:
        return act_tween_vector_to(world, all, values, count, seconds);
    case 6:
        return act_tween_vector_by(world, all, values, count, seconds);
    case 7:
        return act_spring_to(world, x, values[0], 4 * seconds, (double)count / 4);
    case 8:
        return act_shake(world, x, values[0], seconds, (uint32_t)count);
    default:
        return act_move_along(world, x, y, points, count, seconds);
    }
}

static act build_leaf(driver *d, act self, bool known_length) {
    act_world *world = d->world;
    hook_state state = {.driver = d};
    static const int fit_for_a_timeline[] = {0, 2, 4, 5, 20, 20, 20, 20};
    switch (known_length && choose(d, 32) < 31 ? fit_for_a_timeline[choose(d, 8)] : choose(d, 22)) {
    case 0:
    case 1:
        return act_wait(world, choose_number(d));
    case 2:
        return act_call(world, on_call, choose_object(d));
    case 3:
        return act_custom(world, &custom, &state);
    case 4:
        return act_interval(world, &interval, &state, choose_number(d));
    case 5:
        return act_instant(world, &instant, &state);
    case 6:
        return act_list(world, choose(d, 2));
    case 7:
        return act_wait_until(world, is_ready, choose_object(d));
    case 8:
        return act_wait_frames(world, choose(d, 4) - 1);
    case 9:
        return act_wait_for(world, choose_action(d, self));
    case 10: {
        object *doomed = choose_object(d);
        return act_destroy_object(world, doomed, sizeof *doomed,
                                  is_owned(doomed) ? NULL : destroy_object);
    }
    case 11:
        return act_script(world, run_with_object, choose_object(d));
    case 12:
        return act_script_with_state(world, run_with_state, &state, sizeof state);
    case 13:
    case 14:
        return act_wait_event(world, choose_event(d));
    case 15:
    case 16: {
        act timeline = choose_timeline(d, self);
        return timeline.world == world ? act_play_to(timeline, choose_number(d)) : (act){0};
    }
    default:
        return build_tween(d);
    }
}

static act build_part(driver *d, act self, int depth, bool known_length);

static act build_composite(driver *d, act self, int depth, bool known_length) {
    act children[3] = {{0}};
    int kind = choose(d, known_length ? 7 : 8);
    size_t count = kind < 2 || kind == 7 ? 1 : (size_t)choose(d, 4);
    for (size_t i = 0; i < count; i++) {
        children[i] = choose(d, 12) == 11
                          ? choose_action(d, self)
                          : build_part(d, self, depth - 1, known_length || kind == 7);
    }
    if ((kind < 2 || kind == 7) && children[0].world != d->world) {
        return (act){0}; /* the result would belong to the other world */
    }
    switch (kind) {
    case 0:
    case 1:
        return act_repeat(children[0], choose(d, 6) - (known_length ? 0 : 2));
    case 2:
        return act_parallel_n(d->world, children, count);
    case 3:
        return (known_length ? act_parallel_n : act_race_n)(d->world, children, count);
    case 4:
        return act_stagger_n(d->world, children, count, choose_number(d));
    case 7:
        return act_timeline(children[0]);
    default:
        return act_serial_n(d->world, children, count);
    }
}

/* With `known_length`, it is mostly something that a timeline accepts. */
static act build_part(driver *d, act self, int depth, bool known_length) {
    if (d->record_count > MAX_RECORDS / 2) {
        return (act){0};
    }
    bool composite = depth > 0 && choose(d, 2);
    act action = keep_record(d, composite ? build_composite(d, self, depth, known_length)
                                          : build_leaf(d, self, known_length));
    for (int i = choose(d, 3); i > 0; i--) {
        act_signal signal = (act_signal)choose(d, ACT_FINISHED + 1);
        act_on(action, signal, on_call, choose_object(d));
    }
    if (act_inspect(action).kind == ACT_KIND_TWEEN && choose(d, 2)) {
        change_easing(d, action);
    }
    return choose(d, 4) == 3 ? act_block(action) : action;
}

act build(driver *d, act self, int depth) {
    return build_part(d, self, depth, false);
}
