/* Objects that the world owns. */
#include "mistakes.h"
#include "scripting.h"

struct bullet {
    float x;
    int number;
};

static struct bullet *new_bullet(act owner, int number) {
    struct bullet *bullet = act_object_create(owner, sizeof *bullet);
    assert_non_null(bullet);
    bullet->number = number;
    return bullet;
}

static act flight(sandbox *s, struct bullet *bullet, double seconds) {
    return act_serial(act_tween_to(s->world, &bullet->x, 100, seconds),
                      act_destroy_object(s->world, bullet, sizeof *bullet, NULL));
}

/* The numbers of an owner's bullets, as the digits of one. */
static int digits_of(act owner) {
    int digits = 0;
    for (struct bullet *b = act_first_object(owner); b; b = act_next_object(b)) {
        digits = digits * 10 + b->number;
    }
    return digits;
}

TEST(an_object_is_zeros_and_aligned_whatever_was_there_before) {
    for (size_t size = 0; size < 9000; size = size * 3 + 1) {
        for (int time = 0; time < 2; time++) {
            unsigned char *bytes = act_object_create(s->root, size);
            assert_int_equal((uintptr_t)bytes % (2 * sizeof(void *)), 0);
            for (size_t i = 0; i < size; i++) {
                assert_int_equal(bytes[i], 0);
            }
            memset(bytes, 0xFF, size);
            act_object_destroy(s->world, bytes);
            update(s, 0);
        }
    }
}

TEST(objects_are_walked_in_order_of_creation) {
    assert_null(act_first_object(s->root));
    new_bullet(s->root, 1);
    struct bullet *second = new_bullet(s->root, 2);
    new_bullet(s->root, 3);
    act_object_destroy(s->world, second);
    update(s, 0);
    new_bullet(s->root, 4); /* in the second's memory */
    assert_int_equal(digits_of(s->root), 134);
}

TEST(a_walk_may_destroy_where_it_stands_and_what_is_ahead) {
    for (int number = 1; number <= 5; number++) {
        new_bullet(s->root, number);
    }
    int seen = 0;
    for (struct bullet *b = act_first_object(s->root); b; b = act_next_object(b)) {
        seen = seen * 10 + b->number;
        if (b->number == 2) {
            struct bullet *next = act_next_object(b);
            act_object_destroy(s->world, b);
            act_object_destroy(s->world, next);
            act_object_destroy(s->world, next);
            new_bullet(s->root, 6);
        }
    }
    assert_int_equal(seen, 12456);
    assert_int_equal(digits_of(s->root), 1456);
}

TEST(destroying_an_object_cancels_what_points_at_it) {
    struct bullet *bullet = new_bullet(s->root, 1);
    play(s, watch_end(s, "flight", flight(s, bullet, 1)));
    update(s, 0.5);
    act_object_destroy(s->world, bullet);
    act_object_destroy(s->world, NULL);
    assert_log(s, "@0.5 flight:cancelled");
    assert_int_equal(act_count(s->world), 0);
}

TEST(the_action_destroys_all_of_an_object_whatever_size_it_is_told) {
    float *values = act_object_create(s->root, 8 * sizeof *values);
    play(s, watch_end(s, "last", act_tween_to(s->world, &values[7], 1, 5)));
    play(s, act_serial(delay(s, 1), act_destroy_object(s->world, values, sizeof *values, NULL),
                       say(s, "after")));
    update(s, 2);
    assert_log(s, "@1 last:cancelled after");
    assert_null(act_first_object(s->root));
}

static void read_number(act self, void *user) {
    sandbox *s = user;
    s->count = digits_of(self);
}

TEST(objects_go_with_their_owner_after_its_last_signal) {
    act level = play(s, act_on(act_list(s->world, false), ACT_FINISHED, read_number, s));
    play(s, watch_end(s, "flight", flight(s, new_bullet(level, 7), 1)));
    update(s, 0.5);
    act_cancel(level);
    assert_int_equal(s->count, 7);
    assert_log(s, "@0.5 flight:cancelled");
    assert_null(act_first_object(level));
    assert_null(act_object_create(level, 1));
    assert_null(act_object_create((act){0}, 1));
}

static void destroy_and_go_on(act self, void *user) {
    struct bullet *bullet = user;
    act_object_destroy(self.world, bullet);
    assert_int_equal(bullet->number, 3);
    act_push(act_root(self.world), act_tween_to(self.world, &bullet->x, 1, 9), 0);
}

TEST(memory_lasts_for_the_callback_and_nothing_is_left_pointing_at_it) {
    play(s, act_call(s->world, destroy_and_go_on, new_bullet(s->root, 3)));
    update(s, 1);
    assert_int_equal(act_count(s->world), 0);
}

SCRIPT(fire_one) {
    ACT_SCRIPT(self) {
        act_push(self, flight(s, new_bullet(self, 2), 0.25), 1);
        new_bullet(self, 3);
        ACT_AWAIT(self, delay(s, 1));
    }
}

TEST(in_a_repeat_a_round_s_objects_go_with_the_round) {
    act gun = script(s, fire_one);
    new_bullet(gun, 1);
    act firing = play(s, act_repeat(gun, ACT_FOREVER));
    update(s, 50.125);
    assert_int_equal(digits_of(gun), 123);
    update(s, 0.25);
    assert_int_equal(digits_of(gun), 13);
    assert_false(act_is_finished(firing)); /* a bullet's death is nothing that it would replay */
}

TEST(a_snapshot_brings_objects_back_and_takes_new_ones_away) {
    struct bullet *first = new_bullet(s->root, 1);
    play(s, flight(s, first, 1));
    update(s, 0.25);
    act_snapshot *past = act_snapshot_create(s->world);
    assert_true(act_snapshot_take(past));
    for (int time = 0; time < 3; time++) {
        update(s, 1);
        new_bullet(s->root, 2)->x = -1;
        assert_int_equal(digits_of(s->root), 2);
        assert_true(act_snapshot_restore(past));
        assert_ptr_equal(act_first_object(s->root), first);
        assert_int_equal(digits_of(s->root), 1);
        assert_exactly(first->x, 25);
    }
    act_snapshot_destroy(past);
}

TEST(other_memory_is_not_taken_for_an_object) {
    struct bullet *bullet = new_bullet(s->root, 1);
    const char *stray = "act_object_destroy: this is not a live object from act_object_create";
    assert_reported(s, act_object_destroy(s->world, &s->x), stray);
    assert_reported(s, act_object_destroy(s->world, &bullet->number), stray);
    assert_not_built(
        s, act_destroy_object(s->world, bullet, sizeof *bullet, free),
        "act_destroy_object: the world owns the object, so destroy must be NULL rather than free");
    act_object_destroy(s->world, bullet);
    update(s, 0);
    assert_reported(s, act_object_destroy(s->world, bullet), stray);
}

TEST(an_object_with_no_memory) {
    assert_null(act_object_create(s->root, SIZE_MAX));
    assert_error(s, "act_object_create: out of memory");
    heap_run_out(&s->memory);
    assert_null(act_object_create(s->root, 100));
    assert_error(s, "act_object_create: out of memory");
}

TEST(spawning_and_dying_allocate_nothing_once_warm) {
    size_t requests = 0;
    for (int frame = 0; frame < 600; frame++) {
        requests = frame == 300 ? s->memory.requests : requests;
        play(s, flight(s, new_bullet(s->root, 0), 1));
        update(s, 1 / 60.0);
    }
    assert_int_equal(s->memory.requests, requests);
}

/* ---- The program's own memory ---- */

static act freed_after_a_second(sandbox *s) {
    float *value = calloc(1, sizeof *value);
    return act_serial(act_tween_to(s->world, value, 1, 1),
                      act_destroy_object(s->world, value, sizeof *value, free));
}

TEST(a_snapshot_that_points_at_freed_memory_is_refused) {
    act_snapshot *before = act_snapshot_create(s->world);
    act_snapshot *during = act_snapshot_create(s->world);
    act_snapshot_take(before);
    play(s, freed_after_a_second(s));
    update(s, 0.5);
    act_snapshot_take(during);
    update(s, 1);

    assert_false(act_snapshot_restore(during));
    assert_error(s, "act_snapshot_restore: it would bring back an object that act_destroy_object "
                    "has freed; use act_object_create");
    assert_exactly(act_now(s->world), 1.5);
    assert_true(act_snapshot_take(during));
    assert_true(act_snapshot_restore(during));
    assert_true(act_snapshot_restore(before));
    act_snapshot_destroy(before);
    act_snapshot_destroy(during);
}

TEST(a_snapshot_may_be_destroyed_after_its_world) {
    act_world *world = act_world_create(NULL);
    act_snapshot *snapshot = act_snapshot_create(world);
    assert_true(act_snapshot_take(snapshot));
    act_world_destroy(world);
    assert_false(act_snapshot_restore(snapshot));
    act_snapshot_destroy(snapshot);
    (void)s;
}

static size_t bytes_of_a_snapshot(sandbox *s) {
    size_t before = s->memory.bytes;
    act_snapshot *snapshot = act_snapshot_create(s->world);
    assert_true(act_snapshot_take(snapshot));
    size_t bytes = s->memory.bytes - before;
    act_snapshot_destroy(snapshot);
    return bytes;
}

TEST(a_snapshot_s_size_follows_what_is_alive) {
    enum {
        COUNT = 100000,
        SURVIVORS = 1000
    };
    size_t fresh = bytes_of_a_snapshot(s);
    assert_true(fresh > 0 && fresh <= 12000);

    float *values = calloc(COUNT, sizeof *values);
    for (int i = 0; i < COUNT; i++) {
        play(s, act_tween_to(s->world, &values[i], 1, i % (COUNT / SURVIVORS) == 0 ? 3 : 1));
    }
    act_skip(delay(s, 1)); /* which takes a clock of its own */
    update(s, 2);
    assert_true(bytes_of_a_snapshot(s) <= fresh + (size_t)SURVIVORS * 600);
    update(s, 2);
    assert_true(bytes_of_a_snapshot(s) <= fresh + 4000);
    free(values);
}

/* ---- An object that moves while it is being forgotten ---- */

typedef struct row {
    sandbox *sandbox;
    float values[4];
} row;

static void erase_first(act self, void *user) {
    float *values = ((row *)user)->values;
    act_forget(self.world, &values[0], sizeof *values);
    memmove(&values[0], &values[1], 3 * sizeof *values);
    act_relocate(self.world, (uintptr_t)&values[1], &values[0], 3 * sizeof *values);
    sandbox *s = ((row *)user)->sandbox;
    play(s, watch_end(s, "late", act_tween_to(self.world, &values[0], 1, 9)));
}

static void swap_in_last(act self, void *user) {
    float *values = ((row *)user)->values;
    act_forget(self.world, &values[1], sizeof *values);
    values[1] = values[2];
    act_relocate(self.world, (uintptr_t)&values[2], &values[1], sizeof *values);
}

static void mark_destroyed(void *value) {
    *(float *)value = -1;
}

static void begin_row(sandbox *s, row *items, act_fn on_cancel) {
    *items = (row){.sandbox = s};
    play(s,
         act_on(act_tween_to(s->world, &items->values[1], 0, 9), ACT_CANCELLED, on_cancel, items));
    play(s, watch_end(s, "bystander", act_tween_to(s->world, &items->values[2], 20, 2)));
}

TEST(destroying_follows_an_object_that_a_callback_moves) {
    row items;
    begin_row(s, &items, erase_first);
    play(s, act_destroy_object(s->world, &items.values[1], sizeof(float), mark_destroyed));
    update(s, 3);
    assert_log(s, "late:cancelled @2 bystander:completed");
    assert_exactly(items.values[0], -1);
    assert_exactly(items.values[1], 20);
}

TEST(so_does_forgetting) {
    row items;
    begin_row(s, &items, erase_first);
    act_forget(s->world, &items.values[1], sizeof(float));
    update(s, 3);
    assert_log(s, "late:cancelled @2 bystander:completed");
    assert_exactly(items.values[1], 20);
}

TEST(forgetting_spares_what_a_callback_puts_in_the_object_s_place) {
    row items;
    begin_row(s, &items, swap_in_last);
    play(s, act_destroy_object(s->world, &items.values[1], sizeof(float), mark_destroyed));
    update(s, 3);
    assert_log(s, "@2 bystander:completed");
    assert_exactly(items.values[1], 20);
}

TEST(an_object_with_a_cleanup_is_released_too_but_not_for_a_part) {
    float *values = act_object_create(s->root, 2 * sizeof *values);
    play(s, act_destroy_object(s->world, values, sizeof *values, mark_destroyed));
    update(s, 0);
    assert_ptr_equal(act_first_object(s->root), values);
    assert_exactly(values[0], -1);
    play(s, act_destroy_object(s->world, values, 2 * sizeof *values, mark_destroyed));
    update(s, 0);
    assert_null(act_first_object(s->root));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(an_object_is_zeros_and_aligned_whatever_was_there_before),
        IN_SANDBOX(objects_are_walked_in_order_of_creation),
        IN_SANDBOX(a_walk_may_destroy_where_it_stands_and_what_is_ahead),
        IN_SANDBOX(destroying_an_object_cancels_what_points_at_it),
        IN_SANDBOX(the_action_destroys_all_of_an_object_whatever_size_it_is_told),
        IN_SANDBOX(objects_go_with_their_owner_after_its_last_signal),
        IN_SANDBOX(memory_lasts_for_the_callback_and_nothing_is_left_pointing_at_it),
        IN_SANDBOX(in_a_repeat_a_round_s_objects_go_with_the_round),
        IN_SANDBOX(a_snapshot_brings_objects_back_and_takes_new_ones_away),
        IN_SANDBOX(other_memory_is_not_taken_for_an_object),
        IN_SANDBOX(an_object_with_no_memory),
        IN_SANDBOX(spawning_and_dying_allocate_nothing_once_warm),
        IN_SANDBOX(a_snapshot_that_points_at_freed_memory_is_refused),
        IN_SANDBOX(a_snapshot_may_be_destroyed_after_its_world),
        IN_SANDBOX(a_snapshot_s_size_follows_what_is_alive),
        IN_SANDBOX(destroying_follows_an_object_that_a_callback_moves),
        IN_SANDBOX(so_does_forgetting),
        IN_SANDBOX(forgetting_spares_what_a_callback_puts_in_the_object_s_place),
        IN_SANDBOX(an_object_with_a_cleanup_is_released_too_but_not_for_a_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
