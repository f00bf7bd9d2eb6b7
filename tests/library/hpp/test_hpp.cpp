// actionlist.hpp. A capture's use_count shows whether it is alive, and the sanitizers do the rest.
#include "actionlist.hpp"

#include <csetjmp>
#include <cstdarg>
#include <string>
#include <vector>
extern "C" {
#include "../heap.h"
#include <cmocka.h>
}

using actionlist::anchor;
using actionlist::call;
using actionlist::on;

namespace {

// A world whose mistakes are counted, and something to capture.
struct fixture {
    heap memory{};
    int mistakes = 0;
    std::shared_ptr<int> count = std::make_shared<int>(0);
    actionlist::world world{{reallocate, on_error, this}};

    static void *reallocate(void *block, size_t old_size, size_t new_size, void *user) {
        return heap_reallocate(&static_cast<fixture *>(user)->memory, block, old_size, new_size);
    }
    static void on_error(const char * /*message*/, void *user) {
        static_cast<fixture *>(user)->mistakes++;
    }
    auto counter() {
        return [held = count] { ++*held; };
    }
    long captures() const {
        return count.use_count() - 1;
    }
};

struct enemy {
    float x = 0;
    std::string name = "a name that is too long to be stored in place";
    anchor life;

    explicit enemy(act_world *world) : life(world, this) {
    }
};

struct cannot_be_copied {
    std::unique_ptr<int> result;

    void operator()(act self) const {
        act_set_result(self, *result);
    }
};

// ---- Lambdas ----

void each_kind_of_lambda_runs_and_then_lets_go(void ** /*state*/) {
    fixture f;
    float progress = 0;
    act all = act_serial(
        call(f.world, f.counter()),
        actionlist::interval(f.world, 1, [&progress, held = f.count](float t) { progress = t; }),
        actionlist::wait_until(f.world, [held = f.count] { return *held >= 5; }),
        call(f.world, cannot_be_copied{std::make_unique<int>(7)}));
    f.world.push(on(all, ACT_FINISHED, [held = f.count](act self) { *held += act_result(self); }));
    assert_int_equal(f.captures(), 4);

    act_update(f.world, 0.25);
    assert_true(*f.count == 1 && progress == 0.25f && f.captures() == 3);
    act_update(f.world, 5);
    assert_true(progress == 1 && !act_is_finished(all));
    *f.count = 5;
    act_update(f.world, 0);
    assert_true(*f.count == 12 && f.captures() == 0 && f.mistakes == 0);
}

void captures_go_however_the_action_ends(void ** /*state*/) {
    auto count = std::make_shared<int>(0);
    {
        actionlist::world world;
        act_cancel(call(world, [count] {}));
        act_cancel(on(act_wait(world, 1), ACT_COMPLETED, [count] {}));
        on(act{}, ACT_STARTED, [count] {});
        assert_true(act_is_null(act_serial(call(world, [count] {}), act{})));
        assert_int_equal(count.use_count(), 1);

        act never_pushed = call(world, [count] {});
        world.push(act_serial(act_wait(world, 1), call(world, [count] {})));
        on(act_root(world), ACT_PAUSED, [count] {});
        assert_true(count.use_count() == 4 && !act_is_finished(never_pushed));
    }
    assert_int_equal(count.use_count(), 1);
}

void captures_last_through_repeats_timelines_and_awaits(void ** /*state*/) {
    fixture f;
    act timeline = act_timeline(act_serial(act_wait(f.world, 1), call(f.world, f.counter())));
    f.world.push(act_repeat(call(f.world, f.counter()), 3));
    f.world.push(act_play_to(timeline, 1));
    f.world.push(actionlist::script(f.world, [held = f.count, left = 2](act self) mutable {
        ACT_SCRIPT(self) {
            for (; left > 0; left--) {
                ACT_AWAIT(self, act_wait(self.world, 0.5));
                *held += 10;
            }
        }
    }));
    act_update(f.world, 2);
    assert_true(*f.count == 24 && f.captures() == 1);
    act_cancel(timeline);
    assert_true(f.captures() == 0 && f.mistakes == 0);
}

void a_listener_that_is_added_late_lasts_as_one_of_c_does(void ** /*state*/) {
    fixture f;
    act step = act_wait(f.world, 1);
    act all = f.world.push(act_repeat(step, 3));
    on(all, ACT_COMPLETED, [&f](act self) { on(self, ACT_FINISHED, f.counter()); });
    act_update(f.world, 0.5);
    on(step, ACT_COMPLETED, f.counter());
    act_update(f.world, 3);
    assert_true(*f.count == 3 + 1 && f.captures() == 0);
}

void a_lambda_that_ends_its_own_action_keeps_its_captures(void ** /*state*/) {
    fixture f;
    f.world.push(call(f.world, [&f, held = f.count](act self) {
        act_cancel(self);
        *held = static_cast<int>(f.captures());
    }));
    act_update(f.world, 0);
    assert_true(*f.count == 1 && f.captures() == 0);
}

void lambdas_are_not_among_the_objects_of_their_action(void ** /*state*/) {
    fixture f;
    act level = on(on(act_list(f.world, false), ACT_CANCELLED, f.counter()), ACT_PAUSED, [] {});
    act_point *point = actionlist::create<act_point>(level, 1.0f, 2.0f);
    assert_true(act_first_object(level) == point && !act_next_object(point) && point->y == 2);
}

void no_capture_is_lost_when_memory_runs_out(void ** /*state*/) {
    for (size_t request = 1;; request++) {
        fixture f;
        f.memory.fail_at = f.memory.requests + request;
        f.world.push(on(call(f.world, f.counter()), ACT_COMPLETED, f.counter()));
        act_update(f.world, 0);
        assert_int_equal(f.captures(), 0);
        assert_int_equal(f.mistakes, f.memory.refusals);
        if (f.memory.refusals == 0) {
            assert_true(*f.count == 2 && request > 1);
            return;
        }
    }
}

// ---- Anchors ----

void an_anchor_ends_all_that_points_at_its_object(void ** /*state*/) {
    fixture f;
    auto one = std::make_unique<enemy>(f.world);
    const anchor &life = one->life;
    act bystander = f.world.push(life.on(act_wait(f.world, 2), ACT_COMPLETED, f.counter()));
    f.world.push(life.on(act_tween_to(f.world, &one->x, 1, 2), ACT_CANCELLED, f.counter()));
    f.world.push(act_serial(act_wait(f.world, 2), life.call(f.counter())));
    f.world.push(life.wait_until([it = one.get()] { return it->name.empty(); }));
    f.world.push(life.interval(2, [it = one.get()](float t) { it->x = t; }));
    f.world.push(act_serial(act_wait(f.world, 2), life.script(f.counter())));
    act_update(f.world, 1);

    one.reset();
    assert_true(f.captures() == 0 && act_count(f.world) == 1 && !act_is_finished(bystander));
    act_update(f.world, 2);
    assert_true(*f.count == 0 && f.mistakes == 0);
}

void an_object_may_be_deleted_by_its_own_lambdas(void ** /*state*/) {
    fixture f;
    auto *first = new enemy(f.world);
    auto *second = new enemy(f.world);
    f.world.push(first->life.call([first] { delete first; }));
    act ending = second->life.on(act_wait(f.world, 1), ACT_STARTED, [second, &f](act self) {
        act_cancel(self);
        delete second;
        ++*f.count;
    });
    f.world.push(second->life.on(ending, ACT_COMPLETED, f.counter()));
    act_update(f.world, 2);
    assert_true(*f.count == 1 && f.captures() == 0 && act_count(f.world) == 0);
}

void a_capture_may_own_an_anchored_object(void ** /*state*/) {
    fixture f;
    for (double seconds : {1, 100}) { // the second is still there when the world is destroyed
        auto held = std::make_shared<enemy>(f.world);
        f.world.push(act_tween_to(f.world, &held->x, 1, 1000));
        f.world.push(held->life.on(act_wait(f.world, seconds), ACT_COMPLETED, [held] {}));
        f.world.push(act_serial(act_wait(f.world, seconds), held->life.call([held] {})));
    }
    act_update(f.world, 2);
    assert_true(act_count(f.world) == 5 && f.mistakes == 0);
}

void an_object_may_outlive_its_world(void ** /*state*/) {
    auto count = std::make_shared<int>(0);
    std::unique_ptr<enemy> survivor;
    {
        actionlist::world world;
        survivor = std::make_unique<enemy>(world);
        survivor->life.on(act_tween_to(world, &survivor->x, 1, 1), ACT_STARTED, [count] {});
    }
    assert_int_equal(count.use_count(), 1);
}

void an_object_may_be_born_while_its_world_is_destroyed(void ** /*state*/) {
    std::unique_ptr<enemy> survivor;
    {
        actionlist::world world;
        on(world.push(act_wait(world, 1)), ACT_CANCELLED,
           [&] { survivor = std::make_unique<enemy>(world); });
    }
    assert_non_null(survivor.get());
}

static_assert(!std::is_move_constructible_v<enemy> && !std::is_copy_assignable_v<enemy>,
              "a lambda that holds `this` could not follow");

// ---- Snapshots ----

using snapshot = std::unique_ptr<act_snapshot, decltype(&act_snapshot_destroy)>;

void plain_captures_are_rolled_back(void ** /*state*/) {
    fixture f;
    std::vector<int> seen;
    snapshot before(act_snapshot_create(f.world), act_snapshot_destroy);
    act tick = call(f.world, [&seen, round = 0]() mutable { seen.push_back(round++); });
    f.world.push(act_repeat(act_serial(act_wait(f.world, 1), tick), 3));
    act_update(f.world, 1);
    assert_true(act_snapshot_take(before.get()));
    act_update(f.world, 5);
    assert_true(act_snapshot_restore(before.get()));
    act_update(f.world, 5);
    assert_true((seen == std::vector<int>{0, 1, 2, 1, 2}) && f.mistakes == 0);
}

void snapshots_are_refused_while_a_destructor_is_owed(void ** /*state*/) {
    fixture f;
    snapshot older(act_snapshot_create(f.world), act_snapshot_destroy);
    assert_true(act_snapshot_take(older.get()));

    f.world.push(act_serial(act_wait(f.world, 1), call(f.world, f.counter())));
    assert_false(act_snapshot_take(older.get()) || act_snapshot_restore(older.get()));
    assert_true(f.mistakes == 2 && f.captures() == 1);
    act_update(f.world, 1);
    {
        enemy anchored(f.world);
        assert_false(act_snapshot_take(older.get()) || act_snapshot_restore(older.get()));
    }
    assert_true(act_snapshot_restore(older.get()) && act_now(f.world) == 0);
    act_update(f.world, 2);
    assert_true(*f.count == 1 && f.captures() == 0 && f.mistakes == 4);
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_lambda_runs_and_then_lets_go),
        cmocka_unit_test(captures_go_however_the_action_ends),
        cmocka_unit_test(captures_last_through_repeats_timelines_and_awaits),
        cmocka_unit_test(a_listener_that_is_added_late_lasts_as_one_of_c_does),
        cmocka_unit_test(a_lambda_that_ends_its_own_action_keeps_its_captures),
        cmocka_unit_test(lambdas_are_not_among_the_objects_of_their_action),
        cmocka_unit_test(no_capture_is_lost_when_memory_runs_out),
        cmocka_unit_test(an_anchor_ends_all_that_points_at_its_object),
        cmocka_unit_test(an_object_may_be_deleted_by_its_own_lambdas),
        cmocka_unit_test(a_capture_may_own_an_anchored_object),
        cmocka_unit_test(an_object_may_outlive_its_world),
        cmocka_unit_test(an_object_may_be_born_while_its_world_is_destroyed),
        cmocka_unit_test(plain_captures_are_rolled_back),
        cmocka_unit_test(snapshots_are_refused_while_a_destructor_is_owed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
