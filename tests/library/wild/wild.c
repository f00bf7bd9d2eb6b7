/* The wild driver's choices, its commands and its main loop. */
#include "driver.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "../hash.h"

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
    int which = choose(d, OBJECTS + 2);
    object *owned = which < OBJECTS ? NULL : choose_owned(d);
    return owned ? owned : d->objects[which % OBJECTS];
}

const void *choose_event(driver *d) {
    int which = choose(d, 32);
    return which == 31 ? NULL : d->objects[which % 2];
}

/* Mostly a timeline, if there is one. */
act choose_timeline(driver *d, act self) {
    act chosen = choose_action(d, self);
    int first = choose(d, d->record_count);
    for (int i = 0; first % 8 < 7 && i < d->record_count; i++) {
        act known = d->records[(first + i) % d->record_count].action;
        if (act_inspect(known).kind == ACT_KIND_TIMELINE) {
            return known;
        }
    }
    return chosen;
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

/* ---- Commands ---- */

static void push_something(driver *d, act self, act list) {
    act child = choose(d, 8) == 7 ? choose_action(d, self) : build(d, self, 3);
    int lane = choose_lane(d);
    if (choose(d, 4) == 3 ? act_push_front(list, child, lane) : act_push(list, child, lane)) {
        promise(act_is_same(act_parent(child), list) && act_lane(child) == lane);
    }
}

static void look_for_actions(driver *d) {
    act found[3];
    size_t count = act_find(d->world, choose_object(d), sizeof(object), found, 3);
    for (size_t i = 0; i < count; i++) {
        promise(!act_is_finished(found[i]));
        see(d, (double)(find_record(d, found[i]) - d->records));
        const object *bound = act_bound_object(found[i]);
        promise(!bound || driver_of(bound));
    }
}

static void look_inside(driver *d, act target) {
    char text[200];
    size_t size = (size_t)choose(d, sizeof text) + 1;
    size_t length = act_print(target, text, size);
    promise(strlen(text) == (length < size ? length : size - 1));
    see_text(d, text);
    see(d, act_duration(target));
    see(d, act_playhead(act_timeline_of(target)));
    double values[4];
    see(d, act_get_values(target, values) > 0 ? values[0] : 0);
    see(d, act_inspect(act_taken_over_by(target)).kind);
    look_for_actions(d);
    act_name(target, choose(d, 2) ? text : act_inspect(target).name);
    act_built_at(target, __FILE__, __LINE__);
}

static void draw_a_widget(driver *d, act list) {
    uint64_t id = (uint64_t)choose(d, 3) << 62;
    double seconds = choose_number(d);
    int target = choose(d, 8);
    float smooth = act_smooth(list, id, target == 7 ? NAN : (float)target, seconds);
    float presence = act_presence(list, id, target % 2, seconds);
    promise((isfinite(smooth) || target == 7) && presence >= 0 && presence <= 1);
    see(d, target == 7 ? 0 : smooth);
    see(d, presence);
}

static void retime(driver *d, act target) {
    act_timing timing;
    if (act_get_timing(target, &timing)) {
        timing.seconds = choose_number(d);
        timing.easing = (act_easing)choose(d, ACT_EASING_COUNT + 1);
        timing.frequency *= choose_number(d);
        see(d, act_set_timing(target, &timing));
    }
}

static void give_rare_command(driver *d, act target) {
    static void (*const lane_commands[])(act, int) = {
        act_cancel_lane, act_pause_lane, act_resume_lane, act_block_lane, act_unblock_lane};
    int which = choose(d, 20);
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
        if (d->may_starve && !d->memory->fail_at) {
            d->memory->fail_at = d->memory->requests + 1 + (size_t)signal;
        }
        break;
    case 13:
        choose(d, 2) ? act_block(target) : act_unblock(target);
        break;
    case 14:
        act_set_result(target, signal == ACT_STARTED ? ACT_RESULT_CANCELLED : (int)signal);
        break;
    case 15:
        act_unskippable(target);
        break;
    case 16:
        see(d, act_awaited(target));
        break;
    case 17:
        destroy_while_walking(d, target);
        break;
    case 18:
        draw_a_widget(d, target);
        break;
    case 19:
        retime(d, target);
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
    int which = choose(d, 23);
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
    } else if (which == 12) {
        move_object(d, choose_object(d));
    } else if (which < 15) {
        const void *event = choose_event(d);
        act_emit(d->world, event, choose(d, 9));
    } else if (which == 15) {
        act timeline = choose_timeline(d, self);
        act_seek(timeline, choose_number(d));
        see(d, act_playhead(timeline));
    } else if (which == 16) {
        create_owned(d, target);
    } else {
        give_rare_command(d, target.world == d->world ? target : self);
    }
}

/* ---- Callbacks ---- */

void react(driver *d, act self) {
    see(d, act_now(d->world));
    d->depth++;
    if (d->past) {
        try_snapshots_in_callback(d);
    }
    while (d->depth < MAX_DEPTH && choose(d, 3) == 2) {
        give_command(d, self);
    }
    d->depth--;
}

void on_call(act self, void *user) {
    react(driver_of(user), self);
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

/* It only looks, and at a world that must be sound whenever it is told anything. */
static void monitor(const act_news *news, void *user) {
    driver *d = user;
    promise(news->world == d->world);
    if (news->kind == ACT_NEWS_PUSHED) {
        act parent = act_parent(news->action);
        promise(!act_is_null(parent) && act_print(parent, NULL, 0) > 0);
    } else if (news->kind == ACT_NEWS_EVENT) {
        see(d, (double)news->heard);
    }
}

static void on_error(const char *message, void *user) {
    driver *d = user;
    promise((strncmp(message, "act_", 4) == 0 || strncmp(message, "ACT_", 4) == 0) &&
            strstr(message, ": "));
    if (d->record_count > 0 && !d->muted) {
        see_text(d, message);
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

void take_step(driver *d) {
    if (choose(d, 3) == 0) {
        act_update(d->world, choose_number(d));
    } else {
        give_command(d, d->records[choose(d, d->record_count)].action);
    }
    check_between_frames(d);
}

static void drive(driver *d) {
    d->records[d->record_count++].action = act_root(d->world);
    act_observe(d->world, observe, d);
    if (choose(d, 4) == 3) {
        act_add_monitor(d->world, ~0U, monitor, d);
    }
    /* The last bytes are left for the callbacks of the world's destruction. */
    size_t reserve = d->bytes_left / 8;
    while (d->bytes_left > reserve) {
        take_step(d);
        if (d->past) {
            disturb(d);
        }
    }
    if (d->past) {
        destroy_snapshots(d->past);
    }
    act_world_destroy(d->world);
    check_after_the_end(d);
}

uint64_t run_wild(wild_run *run) {
    driver d = {.bytes = run->bytes,
                .bytes_left = run->size,
                .memory = &run->memory,
                .may_starve = run->may_starve};
    if (run->rolls_back) {
        d.past = create_history(hash_bytes(0, run->bytes, run->size < 8 ? run->size : 8));
    }
    for (int slot = 0; slot < OBJECTS; slot++) {
        create_object(&d, slot);
    }
    act_world *other_world = act_world_create(&(act_config){.on_error = ignore_error});
    d.stranger = act_wait(other_world, 1);

    d.world = act_world_create(&(act_config){reallocate, on_error, &d});
    if (d.world) {
        drive(&d);
    }
    promise(run->memory.bytes == 0);

    act_world_destroy(other_world);
    for (int slot = 0; slot < OBJECTS; slot++) {
        free_object(&d, d.objects[slot]);
    }
    if (d.past) {
        destroy_history(d.past);
    }
    return d.seen;
}

static void compare_with_rollback(const uint8_t *bytes, size_t size) {
    uint64_t undisturbed = run_wild(&(wild_run){.bytes = bytes, .size = size});
    promise(run_wild(&(wild_run){.bytes = bytes, .size = size, .rolls_back = true}) == undisturbed);
}

void run_wild_one_way(const uint8_t *bytes, size_t size) {
    int way = size > 0 ? bytes[0] % 16 : 0;
    if (way == 15) {
        compare_with_rollback(bytes, size);
    } else {
        run_wild(
            &(wild_run){.bytes = bytes, .size = size, .may_starve = true, .rolls_back = way == 14});
    }
}

void run_wild_every_way(const uint8_t *bytes, size_t size) {
    bool is_odd = size > 0 && bytes[0] % 2 == 1;
    run_wild(&(wild_run){.bytes = bytes, .size = size, .may_starve = true, .rolls_back = is_odd});
    compare_with_rollback(bytes, size);
}
