/* The macros under the warnings that a careful project turns on. This file is built as C11 and, by
 * test_strict.cpp, as C++11, each with and without ACT_RECORD_SOURCE. It puts an await in every
 * kind of place where a statement can stand. */
#include <stdio.h>

#include "actionlist.h"

typedef struct walker {
    int total;
} walker;

static act giving(act self, int result) {
    return act_set_result(act_wait(self.world, 1), result);
}

#ifdef __cplusplus
#define AS_WALKER(pointer) (static_cast<walker *>(pointer))
#define NO_CONFIG nullptr
#else
#define AS_WALKER(pointer) (pointer)
#define NO_CONFIG NULL
#endif

static void walk(act self, void *user) {
    walker *own = AS_WALKER(user);
    ACT_LOCALS(self, my, int step;);
    ACT_SCRIPT(self) {
        for (my->step = 0; my->step < 9; my->step++) {
            ACT_AWAIT(self, giving(self, my->step));
            if (my->step == 1) {
                continue;
            }
            if (my->step == 4) {
                break;
            }
            own->total += act_awaited(self);
        }
        /* NOLINTBEGIN(readability-braces-around-statements) */
        if (own->total == 5)
            ACT_AWAIT(self, act_serial(giving(self, 1), act_race(giving(self, 10))));
        else
            ACT_AWAIT(self, giving(self, -1000));
        /* NOLINTEND(readability-braces-around-statements) */
        own->total += act_awaited(self);
        do {
            ACT_AWAIT(self, act_stagger(0.5, giving(self, 1),
                                        act_parallel(act_wait(self.world, 1), giving(self, 100))));
        } while (my->step-- > 3);
        {
            const int kept_apart = act_awaited(self); /* C++ needs a block around a local */
            own->total += kept_apart;
        }
        ACT_AWAIT(self, giving(self, 0));
    }
}

int main(void) {
    act_world *world = act_world_create(NO_CONFIG);
    walker one = {0};
    act_push(act_root(world), act_script(world, walk, &one), 0);
    act_update(world, 10.5);
    bool right = one.total == 115 && act_count(world) == 2;
    act_update(world, 0.5);
    right = right && act_count(world) == 0;
    act_world_destroy(world);
    printf("The total is %d.\n", one.total);
    return right ? 0 : 1;
}
