/* The cost of a frame in which nothing starts or ends. */
#include "rows.h"

#include <math.h>
#include <string.h>

#define MILLISECONDS_A_TRIAL 640
#define MANY_JOBS 100000 /* with more than this, a trial has fewer and longer frames */

_Static_assert(MILLISECONDS_A_TRIAL < SHORTEST_JOB_MILLISECONDS / TRIALS,
               "no job ends while it is measured");

static double time_frames(void *side) {
    jobs *all = side;
    int frames = all->count > MANY_JOBS ? 4 : 20;
    double start = cpu_nanoseconds();
    for (int frame = 0; frame < frames; frame++) {
        all->who->run->step(all->self, MILLISECONDS_A_TRIAL / frames);
    }
    double values = (double)(all->count * all->who->values_a_job);
    return (cpu_nanoseconds() - start) / frames / values;
}

figures measure_against_rival(const row *asked, size_t count) {
    jobs ours = start_jobs(asked->ours, count, asked->churned);
    jobs theirs = start_jobs(asked->theirs, count, asked->churned);
    figures times = take_turns((trial){time_frames, &ours}, (trial){time_frames, &theirs});
    for (size_t job = 0; job < count; job++) {
        const float *our_value = ours.objects[job];
        const float *their_value = theirs.objects[job];
        require(*our_value > 0 && fabsf(*our_value - *their_value) < 0.05f, "both sides agree");
    }
    free_jobs(&ours);
    free_jobs(&theirs);
    return times;
}

static size_t count_moved(const jobs *all) {
    const uint64_t zero = 0;
    size_t moved = 0;
    for (size_t job = 0; job < all->count; job++) {
        moved += memcmp(all->objects[job], &zero, all->who->value_size) != 0;
    }
    return moved;
}

figures measure_against_plain(const row *asked, size_t count) {
    jobs kind = start_jobs(asked->ours, count, false);
    jobs plain = start_jobs(&plain_tweens, count, false);
    figures times = take_turns((trial){time_frames, &kind}, (trial){time_frames, &plain});
    /* A shake may be passing through its starting point. */
    require(count_moved(&kind) > count * 9 / 10 && count_moved(&plain) == count, "values moved");
    free_jobs(&kind);
    free_jobs(&plain);
    return times;
}

/* An interface in which every id is on its way somewhere. */
typedef struct interface {
    act_world *world;
    size_t ids;
    float lowest;
} interface;

static void draw_interface(interface *self, bool moving) {
    act list = act_root(self->world);
    self->lowest = INFINITY;
    for (size_t id = 0; id < self->ids; id++) {
        float value = act_smooth(list, id, moving ? target_of(id) : 0, seconds_of(id));
        self->lowest = value < self->lowest ? value : self->lowest;
    }
}

static double time_interface(void *side) {
    interface *self = side;
    int frames = 20;
    double start = cpu_nanoseconds();
    for (int frame = 0; frame < frames; frame++) {
        act_update(self->world, MILLISECONDS_A_TRIAL / 1000.0 / frames);
        draw_interface(self, true);
    }
    return (cpu_nanoseconds() - start) / frames / (double)self->ids;
}

figures measure_smoothing(const row *asked, size_t count) {
    (void)asked;
    interface ours = {.world = new_world(NULL), .ids = count};
    draw_interface(&ours, false);
    draw_interface(&ours, true);
    jobs plain = start_jobs(&plain_tweens, count, false);
    figures times = take_turns((trial){time_interface, &ours}, (trial){time_frames, &plain});
    require(ours.lowest > 0 && ours.lowest < target_of(0), "every id is on its way");
    act_world_destroy(ours.world);
    free_jobs(&plain);
    return times;
}
