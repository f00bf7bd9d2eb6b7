/* Work on very many things at once, beside the same on a tenth as many. If it is linear, each thing
 * costs the same in both; if it is quadratic, ten times as much. */
#include "rows.h"

#include <stdlib.h>

figures measure_growth(const row *asked, size_t count) {
    size_t tenth = count / 10;
    return take_turns((trial){asked->time, &count}, (trial){asked->time, &tenth});
}

static void note_call(act self, void *was_called) {
    (void)self;
    *(bool *)was_called = true;
}

/* Removes all the listeners but one, in random order. */
double time_off(void *size) {
    size_t count = *(size_t *)size;
    act_world *world = new_world(NULL);
    bool *heard = allocate(count, sizeof *heard);
    size_t *order = shuffled(count, 5);
    act speaker = act_wait(world, 1);
    for (size_t i = 0; i < count; i++) {
        act_on(speaker, ACT_FINISHED, note_call, &heard[i]);
    }

    double start = cpu_nanoseconds();
    for (size_t i = 1; i < count; i++) {
        act_off(speaker, ACT_FINISHED, note_call, &heard[order[i]]);
    }
    double taken = cpu_nanoseconds() - start;

    act_world_destroy(world);
    for (size_t i = 0; i < count; i++) {
        require(heard[i] == (i == order[0]), "only the listener that was left heard");
    }
    free(order);
    free(heard);
    return taken / (double)(count - 1);
}

#define ROUNDS 2

static void count_start(act self, void *state) {
    (void)self;
    size_t **starts = state;
    ++**starts;
}

double time_skip(void *size) {
    static const act_custom_type step_type = {"step", sizeof(size_t *), .startup = count_start};
    size_t count = *(size_t *)size;
    size_t starts = 0;
    size_t *counter = &starts;
    act_world *world = new_world(NULL);
    act *steps = allocate(count, sizeof *steps);
    for (size_t i = 0; i < count; i++) {
        steps[i] = act_custom(world, &step_type, &counter);
    }
    act repeat = act_repeat(act_serial_n(world, steps, count), ROUNDS);
    act_push(act_root(world), repeat, 0);

    double start = cpu_nanoseconds();
    act_skip(repeat);
    double taken = cpu_nanoseconds() - start;

    require(starts == ROUNDS * count && act_count(world) == 0, "every step played in every round");
    act_world_destroy(world);
    free(steps);
    return taken / (double)starts;
}

/* Times the whole life of an action that moves `*value` to `count`, in a second. */
static double time_life(act (*build)(act_world *, float *value, size_t count), size_t count) {
    act_world *world = new_world(NULL);
    float values[2] = {0};
    double start = cpu_nanoseconds();
    act_push(act_root(world), build(world, values, count), 0);
    for (int frame = 0; frame < 60; frame++) {
        act_update(world, FRAME);
    }
    double taken = cpu_nanoseconds() - start;
    require(values[0] == (float)count, "the value landed");
    act_world_destroy(world);
    return taken / (double)count;
}

static act many_keys(act_world *world, float *value, size_t count) {
    act_key *keys = allocate(count, sizeof *keys);
    for (size_t i = 1; i <= count; i++) {
        keys[i - 1] = (act_key){.seconds = (double)i / (double)count, .value = (float)i};
    }
    act built = act_keyframes_smooth(world, value, keys, count);
    free(keys);
    return built;
}

static act many_points(act_world *world, float *xy, size_t count) {
    float *points = allocate(2 * count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        points[2 * i] = (float)(i + 1);
        points[2 * i + 1] = (float)(i % 3);
    }
    act built = act_move_through(world, xy, 2, points, count, 1);
    free(points);
    return built;
}

static act overlapping_steps(act_world *world, float *value, size_t count) {
    act *steps = allocate(count, sizeof *steps);
    for (size_t i = 0; i < count; i++) {
        steps[i] = act_tween_by(world, value, 1, 0.4);
    }
    act timeline = act_timeline(act_stagger_n(world, steps, count, 0.5 / (double)count));
    free(steps);
    return act_play_to(timeline, 1);
}

static act shakes_and_takeovers(act_world *world, float *value, size_t count) {
    act all = act_list(world, true);
    for (size_t i = 1; i <= count; i++) {
        act_push(all, act_shake(world, value, 1, 0.1, (uint32_t)i), 0);
        act_push(all, act_tween_to(world, value, (float)i, 1), 1);
    }
    return all;
}

double time_keys(void *size) {
    return time_life(many_keys, *(size_t *)size);
}

double time_points(void *size) {
    return time_life(many_points, *(size_t *)size);
}

double time_overlaps(void *size) {
    return time_life(overlapping_steps, *(size_t *)size);
}

double time_takeovers(void *size) {
    return time_life(shakes_and_takeovers, *(size_t *)size);
}

/* Each id is shown, and is asked for in every frame until it has arrived. */
double time_ids(void *size) {
    size_t count = *(size_t *)size;
    act_world *world = new_world(NULL);
    size_t arrived = 0;
    double start = cpu_nanoseconds();
    for (int frame = 0; frame <= 6; frame++) {
        for (size_t id = 0; id < count; id++) {
            arrived += act_presence(act_root(world), id, true, 6 * FRAME) == 1;
        }
        act_update(world, FRAME);
    }
    double taken = cpu_nanoseconds() - start;
    require(arrived == count, "every id arrived in the last frame");
    act_world_destroy(world);
    return taken / (double)count;
}
