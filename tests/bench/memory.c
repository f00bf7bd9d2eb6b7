/* What a world takes from its allocator. */
#include "rows.h"

#include <stdlib.h>

figures measure_memory(const row *asked, size_t count) {
    (void)asked;
    ledger books = {0};
    act_world *world = new_world(&books);
    float *values = allocate(count, sizeof *values);
    for (size_t job = 0; job < count; job++) {
        act_push(act_root(world), plain_tweens.build(world, job, &values[job]), 0);
    }
    act_update(world, FRAME);
    act_world_destroy(world);
    free(values);
    return (figures){.ours = (double)books.peak / (double)count};
}

typedef struct errand {
    const contender *kind;
    size_t job;
    void *object;
} errand;

static void run_errand(act self, void *state) {
    errand *mine = state;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, mine->kind->build(self.world, mine->job, mine->object));
        act_emit(self.world, mine->object, 1);
        ACT_AWAIT(self, act_wait_event(self.world, mine->object));
    }
}

/* Plays every kind of job to its end, each from a script that then hears an event. */
static void play_everything(act_world *world, size_t count) {
    static const contender *const kinds[] = {
        &plain_tweens,  &relative_moves, &yoyos, &beziers, &springs,       &shakes,    &paths,
        &shared_floats, &shaken_tweens,  &ints,  &tints,   &ridden_tweens, &keyframes, &colors};
    uint64_t *objects = allocate(count, sizeof *objects);
    for (size_t job = 0; job < count; job++) {
        errand each = {kinds[job % (sizeof kinds / sizeof kinds[0])], job, &objects[job]};
        act script = act_script_with_state(world, run_errand, &each, sizeof each);
        act_push(act_root(world), script, (int)(job % 10));
    }
    while (act_count(world) > 0) {
        act_update(world, 0.25);
    }
    free(objects);
}

figures measure_warm_allocations(const row *asked, size_t count) {
    (void)asked;
    ledger books = {0};
    act_world *world = new_world(&books);
    play_everything(world, count);
    size_t when_warm = books.allocations;
    play_everything(world, count);
    size_t since = books.allocations - when_warm;
    require(when_warm > 0 && since == 0, "a warm world allocates nothing");
    act_world_destroy(world);
    return (figures){.ours = (double)since};
}
