/* Succeeds if the library reports a NaN target, which fast maths would hide from it. */
#include <actionlist.h>

#include <stdlib.h>

static void count_mistake(const char *message, void *user) {
    (void)message;
    ++*(int *)user;
}

int main(void) {
    int mistakes = 0;
    float x = 0;
    act_world *world =
        act_world_create(&(act_config){.on_error = count_mistake, .user = &mistakes});
    act_push(act_root(world), act_tween_to(world, &x, strtof("nan", NULL), 1), 0);
    act_world_destroy(world);
    return mistakes > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
