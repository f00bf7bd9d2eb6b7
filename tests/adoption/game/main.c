/* A user's game, as small as can be. It is valid as C and as C++. */
#include <actionlist.h>

#include <stdio.h>

static void report(act self, void *user) {
    printf("x = %g at %g s\n", (double)*(float *)user, act_now(self.world));
}

int main(void) {
    float x = 0;
    act_world *world = act_world_create(NULL);
    act slide = act_ease(act_tween_to(world, &x, 100, 1), ACT_EASE_OUT_ELASTIC);
    act_push(act_root(world), act_serial(act_wait(world, 0.25), slide, act_call(world, report, &x)),
             0);
    while (act_count(world) > 0) {
        act_update(world, 1.0 / 60);
    }
    act_world_destroy(world);
    return 0;
}
