/* The wild driver's choices, its commands and its main loop. */
#include "driver.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_DEPTH = 8,
    MAX_SIGNALS = 3000
};

/* ---- Choices ---- */

int choose(driver *d, int count) {
    if (d->bytes_left == 0) {
        return 0;
    }
    d->bytes_left--;
    return *d->bytes++ % count;
}

act choose_action(driver *d, act self) {
    int way = choose(d, 16);
    if (way < 6) {
        for (int up = way / 2; up > 0; up--) {
            self = act_parent(self);
        }
        return self;
    }
    if (way == 6) {
        return choose(d, 2) ? d->stranger : act_root(d->world);
    }
    int index = choose(d, d->record_count);
    while (way > 7 && index > 0 && d->records[index].finished) {
        index--;
    }
    return d->records[index].action;
}

object *choose_object(driver *d) {
    return d->objects[choose(d, OBJECTS)];
}

double choose_number(driver *d) {
    static const double usual[] = {0, 0.25, 0.5, 1, 0.1, 1 / 60.0, 2};
    static const double odd[] = {-1, NAN, INFINITY, 1e12, 2e12, 1e-7, 1e-300, 1e300, 1000};
    int which = choose(d, 256);
    return which < 238 ? usual[which % 7] : odd[which % 9];
}

static int choose_lane(driver *d) {
    static const int lanes[] = {0, 0, 0, 1, -1, INT_MAX, INT_MIN};
    int which = choose(d, 8);
    return which < 7 ? lanes[which] : choose(d, 256);
}

/* ---- Objects ---- */

static void create_object(driver *d, int slot) {
    object *fresh = calloc(1, sizeof *fresh);
    promise(fresh);
    fresh->driver = d;
    fresh->slot = slot;
    d->objects[slot] = fresh;
}

void replace_object(void *dead) {
    driver *d = ((object *)dead)->driver;
    int slot = ((object *)dead)->slot;
    promise(d->objects[slot] == dead);
    create_object(d, slot);
    d->objects_freed[slot]++;
    free(dead);
    react(d, (act){0});
}

static void forget_and_free(driver *d, object *dying) {
    int slot = dying->slot;
    int freed = d->objects_freed[slot];
    act_forget(d->world, dying, sizeof *dying);
    if (d->objects_freed[slot] == freed) { /* or else a callback has freed it meanwhile */
        replace_object(dying);
    }
}

/* ---- Commands ---- */

static void push_something(driver *d, act self, act list) {
    act child = choose(d, 8) == 7 ? choose_action(d, self) : build(d, self, 3);
    int lane = choose_lane(d);
    if (choose(d, 4) == 3 ? act_push_front(list, child, lane) : act_push(list, child, lane)) {
        promise(act_is_same(act_parent(child), list) && act_lane(child) == lane);
    }
}

static void look_inside(driver *d, act target) {
    char text[200];
    size_t size = (size_t)choose(d, sizeof text) + 1;
    size_t length = act_print(target, text, size);
    promise(strlen(text) == (length < size ? length : size - 1));
    act_name(target, choose(d, 2) ? text : act_inspect(target).name);
    act_built_at(target, __FILE__, __LINE__);
}

static void give_rare_command(driver *d, act target) {
    static void (*const lane_commands[])(act, int) = {
        act_cancel_lane, act_pause_lane, act_resume_lane, act_block_lane, act_unblock_lane};
    int which = choose(d, 14);
    act_signal signal = (act_signal)choose(d, ACT_FINISHED + 2);
    object *some = choose_object(d);
    switch (which) {
    case 5:
        act_on(target, signal, on_call, some);
        break;
    case 6:
        act_off(target, signal, on_call, some);
        break;
    case 7:
        act_bind(target, some);
        break;
    case 8:
        change_easing(d, target);
        break;
    case 9:
        look_inside(d, target);
        break;
    case 10:
        some->values[signal % FLOATS] = 1;
        break;
    case 11:
        act_forget(d->world, &some->values[signal % FLOATS], sizeof(float));
        break;
    case 12:
        d->memory->fail_at =
            d->memory->fail_at ? d->memory->fail_at : d->memory->requests + 1 + (size_t)signal;
        break;
    case 13:
        choose(d, 2) ? act_block(target) : act_unblock(target);
        break;
    default:
        lane_commands[which](target, choose_lane(d));
        break;
    }
}

static void give_command(driver *d, act self) {
    static void (*const commands[])(act) = {act_cancel, act_complete, act_skip, act_pause,
                                            act_resume};
    act target = choose_action(d, self);
    int which = choose(d, 16);
    if (which < 5) {
        commands[which](target.world == d->world ? target : self);
    } else if (which < 7) {
        push_something(d, self, target);
    } else if (which < 10) {
        push_something(d, self, act_root(d->world));
    } else if (which == 10) {
        act_set_speed(target, choose_number(d));
    } else if (which == 11) {
        forget_and_free(d, choose_object(d));
    } else {
        give_rare_command(d, target.world == d->world ? target : self);
    }
}

/* ---- Callbacks ---- */

void react(driver *d, act self) {
    d->depth++;
    while (d->depth < MAX_DEPTH && choose(d, 3) == 2) {
        give_command(d, self);
    }
    d->depth--;
}

void on_call(act self, void *user) {
    const object *owner = user;
    promise(owner->driver->objects[owner->slot] == owner);
    react(owner->driver, self);
}

static void observe(act action, act_signal signal, void *user) {
    driver *d = user;
    check_signal(d, action, signal);
    if (choose(d, 8) == 7) {
        react(d, action);
    }
    /* An endless repeat and a huge dt are legal, but would take years. */
    if (++d->signals > MAX_SIGNALS && signal == ACT_STARTED) {
        for (act list = action; !act_is_null(list); list = act_parent(list)) {
            action = list;
        }
        act_cancel(action);
    }
}

static void on_error(const char *message, void *user) {
    driver *d = user;
    promise(strncmp(message, "act_", 4) == 0 && strstr(message, ": "));
    if (d->record_count > 0) {
        react(d, (act){0});
    }
}

static void ignore_error(const char *message, void *user) {
    (void)message;
    (void)user;
}

static void *reallocate(void *block, size_t old_size, size_t new_size, void *user) {
    return heap_reallocate(((driver *)user)->memory, block, old_size, new_size);
}

/* ---- The run ---- */

static void drive(driver *d) {
    d->records[d->record_count++].action = act_root(d->world);
    act_observe(d->world, observe, d);
    /* The last bytes are left for the callbacks of the world's destruction. */
    size_t reserve = d->bytes_left / 8;
    while (d->bytes_left > reserve) {
        if (choose(d, 3) == 0) {
            act_update(d->world, choose_number(d));
        } else {
            give_command(d, d->records[choose(d, d->record_count)].action);
        }
        check_between_frames(d);
    }
    act_world_destroy(d->world);
    check_after_the_end(d);
}

void run_wild(const uint8_t *bytes, size_t size, heap *memory) {
    driver d = {.bytes = bytes, .bytes_left = size, .memory = memory};
    for (int slot = 0; slot < OBJECTS; slot++) {
        create_object(&d, slot);
    }
    act_world *other_world = act_world_create(&(act_config){.on_error = ignore_error});
    d.stranger = act_wait(other_world, 1);

    d.world = act_world_create(&(act_config){reallocate, on_error, &d});
    if (d.world) {
        drive(&d);
    }
    promise(memory->bytes == 0);

    act_world_destroy(other_world);
    for (int slot = 0; slot < OBJECTS; slot++) {
        free(d.objects[slot]);
    }
}
