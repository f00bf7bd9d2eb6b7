// C++ can include the header, use its variadic macros and pass lambdas as callbacks.
#include <csetjmp>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
extern "C" {
#include <cmocka.h>
}

#include "actionlist.h"

static void a_storyboard_builds_and_plays(void ** /*state*/) {
    act_world *world = act_world_create(nullptr);
    float x = 0;
    float y = 0;
    int calls = 0;
    act_fn count = [](act /*self*/, void *user) { ++*static_cast<int *>(user); };

    act scene =
        act_serial(act_parallel(act_tween_to(world, &x, 8, 1), act_call(world, count, &calls)),
                   act_race(act_wait(world, 1), act_tween_by(world, &y, 8, 2)),
                   act_stagger(0.5, act_call(world, count, &calls),
                               act_serial(act_call(world, count, &calls))));
    assert_true(act_push(act_root(world), scene, 0));
#ifdef ACT_RECORD_SOURCE
    assert_string_equal(act_inspect(scene).file, __FILE__);
#endif
    act_update(world, 2.5);

    assert_true(x == 8 && y > 3.999f && y < 4.001f);
    assert_int_equal(calls, 3);
    assert_true(act_is_finished(scene));
    act_world_destroy(world);
}

int main() {
    const CMUnitTest tests[] = {cmocka_unit_test(a_storyboard_builds_and_plays)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
