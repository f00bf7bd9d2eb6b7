/* Prints a trace with no window and no host, for check_trace.py. */
#include "actionlist_inspector.h"

#include "faults.h"

int main(void) {
    static struct scene scene;
    static char trace[1 << 16];
    act_world *world = act_world_create(NULL);
    act_inspector *inspector = act_inspector_create(world, NULL);
    start_scene(world, &scene);
    act_push(act_root(world),
             act_name(act_wait(world, 0.25), "\"},\\ %s%n\n\xc3\xa9 \xff\xed\xa0\x80"), 9);
    act_update(world, 4);
    bool fits = act_inspector_write_trace(inspector, trace, sizeof trace) < sizeof trace;
    fputs(trace, stdout);
    act_world_destroy(world);
    act_inspector_destroy(inspector);
    return fits ? 0 : 1;
}
