/* The cost of a frame in which nothing starts or ends. */
#include "tweeners.h"

#include <math.h>
#include <stdlib.h>

#define STEP_MILLISECONDS 16 /* tweeny counts whole milliseconds */
#define STEP (STEP_MILLISECONDS / 1000.0)
#define FRAMES_A_TRIAL 40
#define WAIT_FRAMES 3600

/* Each returns the nanoseconds that one frame takes. */

static double time_library(act_world *world) {
    double start = cpu_nanoseconds();
    for (int frame = 0; frame < FRAMES_A_TRIAL; frame++) {
        act_update(world, STEP);
    }
    return (cpu_nanoseconds() - start) / FRAMES_A_TRIAL;
}

static double time_loop(loop_tweens *loop) {
    double start = cpu_nanoseconds();
    for (int frame = 0; frame < FRAMES_A_TRIAL; frame++) {
        step_loop_tweens(loop, (float)STEP);
    }
    return (cpu_nanoseconds() - start) / FRAMES_A_TRIAL;
}

static double time_tweeny(tweeny_tweens *tweeny) {
    double start = cpu_nanoseconds();
    for (int frame = 0; frame < FRAMES_A_TRIAL; frame++) {
        step_tweeny_tweens(tweeny, STEP_MILLISECONDS);
    }
    return (cpu_nanoseconds() - start) / FRAMES_A_TRIAL;
}

static void require_values(const float *values, size_t count, tween_style style, const char *who) {
    float t = (float)(TRIALS * FRAMES_A_TRIAL * STEP / TWEEN_SECONDS);
    size_t floats_a_job = style == STYLE_MOVE_BY ? 2 : 1;
    for (size_t i = 0; i < count * floats_a_job; i++) {
        size_t job = i / floats_a_job;
        float eased = style == STYLE_MIXED ? act_easing_at((act_easing)(job % ACT_EASING_COUNT), t)
                                           : t * (2 - t);
        require(fabsf(values[i] - target_of(job) * eased) < 0.02f, who);
    }
}

void bench_frames(double scale) {
    size_t count = (size_t)(64000 * scale);
    library_tweens ours[3];
    for (tween_style style = STYLE_TO; style <= STYLE_MIXED; style++) {
        ours[style] = new_library_tweens(count, style, NULL);
        churn(&library_churner, &ours[style], count);
    }
    loop_tweens loop = new_loop_tweens(count);
    churn(&loop_churner, &loop, count);
    tweeny_tweens *tweeny = new_tweeny_tweens(count);
    churn(&tweeny_churner, tweeny, count);

    double our_times[3][TRIALS];
    double loop_times[TRIALS];
    double tweeny_times[TRIALS];
    for (int trial = 0; trial < TRIALS; trial++) {
        for (tween_style style = STYLE_TO; style <= STYLE_MIXED; style++) {
            our_times[style][trial] = time_library(ours[style].world) / (double)count;
        }
        loop_times[trial] = time_loop(&loop) / (double)count;
        tweeny_times[trial] = time_tweeny(tweeny) / (double)count;
    }

    for (tween_style style = STYLE_TO; style <= STYLE_MIXED; style++) {
        require_values(ours[style].values, count, style, "the library's values");
        free_library_tweens(&ours[style]);
    }
    require_values(loop.values, count, STYLE_TO, "the loop's values");
    require_values(tweeny_values(tweeny), count, STYLE_TO, "tweeny's values");
    free_loop_tweens(&loop);
    free_tweeny_tweens(tweeny);

    double plain = median(our_times[STYLE_TO]);
    const char *unit = "ns a float";
    report("frame of `act_tween_to`", count, unit, plain, "tweeny", median(tweeny_times), 0.125);
    report("frame of `act_tween_to`", count, unit, plain, "loop", median(loop_times), 1.5);
    report("frame of `act_move_by`", count, unit, median(our_times[STYLE_MOVE_BY]) / 2,
           "`act_tween_to`", plain, 2.5);
    report("frame of mixed easings", count, unit, median(our_times[STYLE_MIXED]), "`act_tween_to`",
           plain, 2.5);
}

/* A minute of frames, in which none of the waits ends. */
static double time_waiting(size_t count) {
    act_world *world = act_world_create(NULL);
    dice random = {1};
    for (size_t i = 0; i < count; i++) {
        act_push(act_root(world), act_wait(world, roll_between(&random, 120, 3600)), 0);
    }
    act_update(world, 0);
    double start = cpu_nanoseconds();
    for (int frame = 0; frame < WAIT_FRAMES; frame++) {
        act_update(world, FRAME);
    }
    double taken = cpu_nanoseconds() - start;
    require(act_count(world) == count, "the waits are all still waiting");
    act_world_destroy(world);
    return taken / WAIT_FRAMES;
}

void bench_waits(double scale) {
    size_t count = (size_t)(640000 * scale);
    size_t items = 64000;
    loop_tweens loop = new_loop_tweens(items);
    churn(&loop_churner, &loop, items);
    double our_times[TRIALS];
    double loop_times[TRIALS];
    for (int trial = 0; trial < TRIALS; trial++) {
        our_times[trial] = time_waiting(count);
        loop_times[trial] = time_loop(&loop) / (double)items * 500;
    }
    free_loop_tweens(&loop);
    report("frame of waits", count, "ns a frame", median(our_times), "500 items of the loop",
           median(loop_times), 1);
}
