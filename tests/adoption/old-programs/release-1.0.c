/* A program as it was written for release 1.0.0. It hands the library each of the public structs,
 * and takes one back. */
#include "actionlist.h"

#include <stdio.h>

static void report_mistake(const char *message, void *user) {
    (void)message;
    ++*(int *)user;
}

static void count_down(act self, void *state, double dt) {
    double *left = state;
    *left -= dt;
    if (*left <= 0) {
        act_complete(self);
    }
}

static void set_flag(act self, void *state) {
    (void)self;
    **(int **)state = 1;
}

static const act_custom_type COUNT_DOWN = {"count down", sizeof(double), .update = count_down};
static const act_instant_type SET_FLAG = {"set flag", sizeof(int *), .execute = set_flag};

int main(void) {
    int mistakes = 0;
    int flag = 0;
    float x = 0;
    act_world *world =
        act_world_create(&(act_config){.on_error = report_mistake, .user = &mistakes});
    act slide = act_name(act_ease(act_tween_to(world, &x, 100, 1), ACT_EASE_IN_QUAD), "slide");
    act wait = act_custom(world, &COUNT_DOWN, &(double){0.5});
    act_push(act_root(world),
             act_serial(wait, slide, act_instant(world, &SET_FLAG, &(int *){&flag})), 0);
    for (int frame = 0; frame < 4; frame++) {
        act_update(world, 0.25);
    }
    act_info info = act_inspect(slide);
    printf("%s %d %g %g, ", info.name, info.status == ACT_STATUS_RUNNING, info.elapsed, (double)x);
    act_skip(act_parent(slide));
    act_update(world, -1);
    printf("%g %d %d\n", (double)x, flag, mistakes);
    act_world_destroy(world);
    return 0;
}
