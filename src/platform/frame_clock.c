/* The frame limiter: the one timer that the game keeps outside the library. */
#include "platform/frame_clock.h"

#include "platform/system_calls.h"
#include "platform/window.h"

#include <SDL.h>
#include <math.h>

static const double longest_step = 0.1;
/* A gap this long is no slow frame. The window was dragged, or the machine was asleep. */
static const double stall = 0.25;
static const double step_after_stall = 1.0 / 60;
/* Real time is counted in tenths of a millisecond, so that a recording can state it exactly. */
static const double counts_per_second = 10000;

double stopwatch_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void frame_clock_wait(struct frame_clock *clock, int rate) {
    /* A shade fast, so that where vsync does work, it sets the pace and no refresh is missed. */
    double period = (clock->fixed_rate ? 1 : 0.99) / rate;
    double real_time = stopwatch_seconds();
    system_wait_for_frame(clock->next_due - real_time);
    clock->next_due = fmax(clock->next_due, real_time) + period;
}

static double end_of_fixed_step(struct frame_clock *clock) {
    if (clock->now >= clock->whole_steps / clock->fixed_rate) {
        clock->whole_steps++;
    }
    return clock->whole_steps / clock->fixed_rate;
}

static double end_of_real_step(struct frame_clock *clock, double real_time) {
    double elapsed = clock->last_frame > 0 ? real_time - clock->last_frame : 0;
    clock->last_frame = real_time;
    double step = elapsed > stall ? step_after_stall : fmin(elapsed, longest_step);
    return round((clock->now + step) * counts_per_second) / counts_per_second;
}

double frame_clock_advance(struct frame_clock *clock, double real_time, double limit) {
    double end = clock->fixed_rate ? end_of_fixed_step(clock) : end_of_real_step(clock, real_time);
    double before = clock->now;
    clock->now = fmax(before, fmin(end, limit));
    return clock->now - before;
}
