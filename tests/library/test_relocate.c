/* act_relocate: objects that move in memory. Old places are freed, for AddressSanitizer to watch.
 */
#include "dice.h"
#include "mistakes.h"
#include "scripting.h"

typedef struct gem {
    float x, y, shaken, curved;
    int score, calls, heard, resumed, destroyed;
    uint8_t tint[4];
    bool ready, event;
} gem;

static float straight(float t, void *user) {
    return ((const gem *)user)->destroyed ? 0 : t;
}

static void mark_destroyed(void *object) {
    ((gem *)object)->destroyed++;
}

static void count_resumes(act self, void *user) {
    gem *own = user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, act_wait_event(self.world, &own->event));
        own->resumed += act_awaited(self);
    }
}

static void emit_own_event(act self, void *user) {
    act_emit(self.world, &((gem *)user)->event, 1);
}

static void get_ready(act self, void *user) {
    (void)self;
    ((gem *)user)->ready = true;
}

/* Points at the gem in every way that act_forget knows of, for two seconds. */
static act life_of(sandbox *s, gem *one, int number) {
    act_world *w = s->world;
    float goal = (float)number;
    return act_serial(
        act_parallel(act_move_to(w, &one->x, &one->y, goal, 5, 1),
                     act_shake(w, &one->shaken, 3, 1, 1), act_tween_by(w, &one->shaken, 4, 1),
                     act_ease_with(act_tween_to(w, &one->curved, 1, 1), straight, one),
                     act_tween_int_by(w, &one->score, number, 1),
                     act_tween_bytes_to(w, one->tint, (uint8_t[]){1, 2, 3, 4}, 4, 1),
                     act_on(delay(s, 1), ACT_COMPLETED, add_one, &one->heard),
                     act_script(w, count_resumes, one), act_wait_until(w, is_set, &one->ready),
                     act_serial(delay(s, 0.9), act_call(w, get_ready, one),
                                act_call(w, emit_own_event, one))),
        act_call(w, add_one, &one->calls), act_spring_to(w, &one->y, 7, 3, 0.5),
        act_destroy_object(w, one, sizeof *one, mark_destroyed));
}

static void assert_lived_whole_life(const gem *one, int number) {
    assert_exactly(one->x, number);
    assert_exactly(one->y, 7);
    assert_exactly(one->shaken, 4);
    assert_exactly(one->curved, 1);
    assert_int_equal(one->score, number);
    assert_int_equal(one->tint[3], 4);
    assert_true(one->calls == 1 && one->heard == 1 && one->resumed == 1 && one->destroyed == 1);
}

static gem *move_elsewhere(sandbox *s, gem *old, size_t count) {
    gem *fresh = memcpy(malloc(count * sizeof *old), old, count * sizeof *old);
    uintptr_t from = (uintptr_t)old;
    free(old);
    act_relocate(s->world, from, fresh, count * sizeof *fresh);
    return fresh;
}

TEST(everything_that_pointed_at_an_object_follows_it) {
    gem *one = calloc(1, sizeof *one);
    play(s, life_of(s, one, 100));
    for (int frame = 0; frame < 25; frame++) {
        one = move_elsewhere(s, one, 1);
        update(s, 0.1);
    }
    assert_lived_whole_life(one, 100);
    free(one);
}

TEST(the_survivor_of_a_swap_remove_arrives_and_its_serial_goes_on) {
    gem gems[2] = {{0}};
    play(s, life_of(s, &gems[0], 100));
    play(s, life_of(s, &gems[1], 200));
    update(s, 0.5);
    act_forget(s->world, &gems[0], sizeof(gem));
    gems[0] = gems[1];
    act_relocate(s->world, (uintptr_t)&gems[1], &gems[0], sizeof(gem));
    memset(&gems[1], 0, sizeof(gem));
    run_frames(s, 20, 0.1);
    assert_lived_whole_life(&gems[0], 200);
    assert_memory_equal(&gems[1], &(gem){0}, offsetof(gem, ready));
}

TEST(the_ranges_may_overlap_either_way) {
    enum {
        GEMS = 50,
        ROOM = 8
    };
    gem *row = calloc(GEMS + ROOM, sizeof *row);
    gem *first = row;
    for (int i = 0; i < GEMS; i++) {
        play(s, life_of(s, &first[i], i));
    }
    dice random = seeded_dice(1);
    for (int frame = 0; frame < 50; frame++) {
        gem *to = row + random_below(&random, ROOM);
        memmove(to, first, GEMS * sizeof *to);
        act_relocate(s->world, (uintptr_t)first, to, GEMS * sizeof *to);
        first = to;
        update(s, 0.05);
    }
    for (int i = 0; i < GEMS; i++) {
        assert_lived_whole_life(&first[i], i);
    }
    free(row);
}

typedef struct mover {
    sandbox *sandbox;
    gem *gem;
} mover;

static void move_the_gem(act self, void *user) {
    (void)self;
    mover *own = user;
    own->gem = move_elsewhere(own->sandbox, own->gem, 1);
}

static void move_at_every_signal(act action, act_signal signal, void *user) {
    (void)signal;
    move_the_gem(action, user);
}

static void point_at_new_place(act self, void *user) {
    mover *own = user;
    act_push(act_parent(self), life_of(own->sandbox, own->gem, 100), 0);
}

TEST(an_object_can_move_inside_any_callback_and_during_a_skip) {
    for (int skips = 0; skips <= 1; skips++) {
        mover own = {s, calloc(1, sizeof(gem))};
        act scene = play(s, act_parallel(act_call(s->world, point_at_new_place, &own)));
        act_observe(s->world, move_at_every_signal, &own);
        run_frames(s, 3, 0.1);
        if (skips) {
            act_skip(scene);
        }
        run_frames(s, 22, 0.1);
        act_observe(s->world, NULL, NULL);
        assert_lived_whole_life(own.gem, 100);
        free(own.gem);
    }
}

static void count_on_bound_object(act self, void *state, double dt) {
    (void)state;
    (void)dt;
    ((gem *)act_bound_object(self))->calls++;
}

TEST(a_custom_action_can_ask_where_its_object_is_now) {
    static const act_custom_type type = {.update = count_on_bound_object};
    gem *one = calloc(1, sizeof *one);
    act custom = play(s, act_custom(s->world, &type, NULL));
    assert_null(act_bound_object(custom));
    act_bind(act_bind(say_on(s, custom, ACT_PAUSED, "no"), one), &s->flag);
    for (int frame = 0; frame < 3; frame++) {
        one = move_elsewhere(s, one, 1);
        update(s, 1);
    }
    assert_int_equal(one->calls, 3);
    act_forget(s->world, one, sizeof *one);
    assert_null(act_bound_object(custom));
    free(one);
}

/* A dying enemy's listener spawns another, and the array that they are both in grows. */
TEST(an_object_can_move_while_it_is_being_destroyed) {
    mover own = {s, calloc(1, sizeof(gem))};
    play(s, act_on(act_tween_to(s->world, &own.gem->x, 1, 1), ACT_CANCELLED, move_the_gem, &own));
    play(s, act_tween_to(s->world, &own.gem->y, 1, 1));
    play(s, act_destroy_object(s->world, own.gem, sizeof(gem), mark_destroyed));
    update(s, 0.5);
    assert_int_equal(own.gem->destroyed, 1);
    assert_int_equal(act_count(s->world), 0);
    free(own.gem);
}

TEST(a_tween_on_what_was_overwritten_without_being_forgotten_writes_no_more) {
    play(s, x_to(s, 100, 1));
    play(s, act_tween_to(s->world, &s->y, -100, 2));
    update(s, 0.5);
    s->y = s->x;
    act_relocate(s->world, (uintptr_t)&s->x, &s->y, sizeof s->x);
    update(s, 0.25);
    assert_near(s->y, 75);
    update(s, 2);
    assert_exactly(s->y, 100);
}

TEST(it_makes_no_callback_and_writes_nothing) {
    play(s, watch(s, "move", x_to(s, 100, 1)));
    update(s, 0.5);
    s->y = -1;
    act_relocate(s->world, (uintptr_t)&s->x, &s->y, sizeof s->x);
    assert_log(s, "move:started");
    assert_exactly(s->y, -1);
}

TEST(the_new_place_is_what_is_taken_over_and_forgotten) {
    act moved = play(s, x_to(s, 100, 1));
    update(s, 0.5);
    s->y = s->x;
    act_relocate(s->world, (uintptr_t)&s->x, &s->y, sizeof s->x);
    act_forget(s->world, &s->x, sizeof s->x);
    play(s, act_tween_to(s->world, &s->y, 51, 0.1));
    update(s, 0.25);
    assert_near(s->y, 51);
    assert_false(act_is_finished(moved));
    act_forget(s->world, &s->y, sizeof s->y);
    assert_true(act_is_finished(moved));
}

TEST(only_what_lies_in_the_range_moves) {
    float values[5] = {0};
    play(s, act_tween_vector_to(s->world, values, (float[]){1, 2, 3}, 3, 1));
    act_relocate(s->world, (uintptr_t)&values[1], &values[4], sizeof(float));
    update(s, 1);
    assert_memory_equal(values, ((float[]){1, 0, 3, 0, 2}), sizeof values);
}

TEST(queued_events_listeners_and_the_observer_follow_too) {
    int old[3] = {0};
    int fresh[3] = {0};
    play(s, awaiting(s, act_on(act_wait_event(s->world, &old[0]), ACT_FINISHED, add_one, &old[1])));
    update(s, 0);
    act_emit(s->world, &old[0], 7);
    act_observe(s->world, count_signal, &old[2]);
    act_relocate(s->world, (uintptr_t)old, fresh, sizeof old);
    act_off(s->a, ACT_FINISHED, add_one, &fresh[1]);
    update(s, 0);
    act_observe(s->world, NULL, NULL);
    assert_log(s, "=7");
    assert_true(old[1] == 0 && fresh[1] == 0 && old[2] == 0 && fresh[2] == 4);
}

TEST(a_timeline_follows_its_values) {
    s->a = act_timeline(act_serial(x_to(s, 10, 1), x_to(s, 30, 1)));
    act_seek(s->a, 0.5);
    act_relocate(s->world, (uintptr_t)&s->x, &s->y, sizeof s->x);
    act_seek(s->a, 1.5);
    assert_near(s->x, 5);
    assert_near(s->y, 20);
}

/* The memory has moved already, so there is no way to refuse. */
TEST(it_needs_no_memory) {
    gem *gems = calloc(100, sizeof *gems);
    for (int i = 0; i < 100; i++) {
        play(s, life_of(s, &gems[i], i));
    }
    update(s, 0.5);
    heap_run_out(&s->memory);
    gems = move_elsewhere(s, gems, 100);
    heap_recover(&s->memory);
    run_frames(s, 20, 0.1);
    for (int i = 0; i < 100; i++) {
        assert_lived_whole_life(&gems[i], i);
    }
    free(gems);
}

/* The first realloc of an empty array gives the first; one that grows in place, the second. */
TEST(moving_nothing_or_to_the_same_place_is_harmless) {
    play(s, act_on(x_to(s, 100, 1), ACT_COMPLETED, add_one, &s->count));
    update(s, 0.5);
    act_relocate(s->world, 0, &s->y, 0);
    act_relocate(s->world, (uintptr_t)s, s, sizeof *s);
    update(s, 0.5);
    assert_true(s->x == 100 && s->count == 1);
}

TEST(moving_to_null_is_a_mistake) {
    play(s, x_to(s, 100, 1));
    assert_reported(s, act_relocate(s->world, (uintptr_t)&s->x, NULL, sizeof s->x),
                    "act_relocate: to is NULL");
    update(s, 1);
    assert_exactly(s->x, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(everything_that_pointed_at_an_object_follows_it),
        IN_SANDBOX(the_survivor_of_a_swap_remove_arrives_and_its_serial_goes_on),
        IN_SANDBOX(the_ranges_may_overlap_either_way),
        IN_SANDBOX(an_object_can_move_inside_any_callback_and_during_a_skip),
        IN_SANDBOX(a_custom_action_can_ask_where_its_object_is_now),
        IN_SANDBOX(an_object_can_move_while_it_is_being_destroyed),
        IN_SANDBOX(a_tween_on_what_was_overwritten_without_being_forgotten_writes_no_more),
        IN_SANDBOX(it_makes_no_callback_and_writes_nothing),
        IN_SANDBOX(the_new_place_is_what_is_taken_over_and_forgotten),
        IN_SANDBOX(only_what_lies_in_the_range_moves),
        IN_SANDBOX(queued_events_listeners_and_the_observer_follow_too),
        IN_SANDBOX(a_timeline_follows_its_values),
        IN_SANDBOX(it_needs_no_memory),
        IN_SANDBOX(moving_nothing_or_to_the_same_place_is_harmless),
        IN_SANDBOX(moving_to_null_is_a_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
