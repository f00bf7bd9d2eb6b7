// A user's game that takes the optional parts too: the C++ header and the inspector.
#define ACT_RECORD_SOURCE
#include <actionlist.hpp>
#include <actionlist_inspector.h>

#if !__has_include(<actionlist_inspector_sdl.h>) || !__has_include(<actionlist_inspector_imgui.h>)
#error "a back end is missing"
#endif

#include <cstdio>

int main() {
    act_world *world = act_world_create(nullptr);
    act_inspector *inspector = act_inspector_create(world, nullptr);
    float x = 0;
    {
        actionlist::anchor anchor(world, &x);
        auto report = [&] { std::printf("x = %g at %g s\n", x, act_now(world)); };
        act_push(act_root(world),
                 act_serial(act_tween_to(world, &x, 100, 1.25), anchor.call(report)), 0);
        act_update(world, act_inspector_time(inspector, 2));
    }
    act_inspector_destroy(inspector);
    act_world_destroy(world);
    return 0;
}
