/* Any bytes as tunings. Those that are accepted must give no action a timing that is a mistake, and
 * must be accepted again after they have been written. */
#define ACT_RECORD_SOURCE
#include "actionlist_inspector.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void fail(const char *message, void *user) {
    (void)user;
    fprintf(stderr, "%s\n", message);
    abort();
}

/* As the seed file has them. */
static void play_its_calls(act_world *world) {
    float value = 0;
    float *x = &value;
    double seconds = 1;
    act calls[] = {act_ease(act_tween_to(world, x, 100, seconds), ACT_EASE_OUT_QUAD),
                   act_spring_to(world, x, 1, 3, 0.5), act_wait(world, 0.5)};
    for (int i = 0; i < 3; i++) {
        act_push(act_root(world), act_built_at(calls[i], "test_tunings.c", 1), 0);
    }
    act_update(world, 0.25);
    act_cancel(act_root(world));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char text[ACT_TUNINGS_MAX_BYTES + 32];
    static act_world *world;
    static act_inspector *inspector;
    if (!world) {
        world = act_world_create(&(act_config){.on_error = fail});
        inspector = act_inspector_create(world, NULL);
    }
    const char *problem = act_inspector_read_tunings(inspector, "f", (const char *)data, size);
    if (problem && (strncmp(problem, "f:", 2) != 0 || !strstr(problem, ": "))) {
        fail(problem, NULL);
    }
    size_t length = act_inspector_write_tunings(inspector, text, sizeof text);
    if (length <= ACT_TUNINGS_MAX_BYTES &&
        act_inspector_read_tunings(inspector, "f", text, length)) {
        fail("what was written is refused", NULL);
    }
    play_its_calls(world);
    act_inspector_read_tunings(inspector, "f", "", 0);
    return 0;
}
