/* Custom actions, each of which adds up the time that it has been given. */
#include "bench.h"
#include "textbook.h"

#include <math.h>
#include <stdlib.h>

#define FRAMES_A_TRIAL 20

static void add_time(act self, void *state, double dt) {
    (void)self;
    *(float *)state += (float)dt;
}

static const act_custom_type stopwatch_type = {"stopwatch", sizeof(float), .update = add_time};

typedef struct library_customs {
    act_world *world;
    act *handles;
} library_customs;

static void start_custom(void *customs, size_t job) {
    library_customs *self = customs;
    self->handles[job] = act_custom(self->world, &stopwatch_type, NULL);
    act_push(act_root(self->world), self->handles[job], 0);
}

static void stop_custom(void *customs, size_t job) {
    act_cancel(((library_customs *)customs)->handles[job]);
}

static void settle_customs(void *customs) {
    act_update(((library_customs *)customs)->world, 0);
}

typedef struct book_stopwatch {
    book_action action;
    float seconds;
} book_stopwatch;

typedef struct book_customs {
    book_list list;
    book_stopwatch **stopwatches;
} book_customs;

static bool add_book_time(book_action *action, float dt) {
    ((book_stopwatch *)action)->seconds += dt;
    return false;
}

static void start_book_custom(void *customs, size_t job) {
    book_customs *self = customs;
    self->stopwatches[job] = allocate(1, sizeof(book_stopwatch));
    self->stopwatches[job]->action.update = add_book_time;
    book_push(&self->list, &self->stopwatches[job]->action, false);
}

static void stop_book_custom(void *customs, size_t job) {
    book_customs *self = customs;
    book_remove(&self->list, &self->stopwatches[job]->action);
}

static void settle_book(void *customs) {
    book_update_list(&((book_customs *)customs)->list.action, 0);
}

void bench_customs(double scale) {
    size_t count = (size_t)(64000 * scale);
    library_customs ours = {act_world_create(NULL), allocate(count, sizeof(act))};
    book_customs book = {.stopwatches = allocate(count, sizeof(book_stopwatch *))};
    churn(&(churner){start_custom, stop_custom, settle_customs}, &ours, count);
    churn(&(churner){start_book_custom, stop_book_custom, settle_book}, &book, count);

    double our_times[TRIALS];
    double book_times[TRIALS];
    double updates = (double)count * FRAMES_A_TRIAL;
    for (int trial = 0; trial < TRIALS; trial++) {
        double start = cpu_nanoseconds();
        for (int frame = 0; frame < FRAMES_A_TRIAL; frame++) {
            act_update(ours.world, FRAME);
        }
        double middle = cpu_nanoseconds();
        for (int frame = 0; frame < FRAMES_A_TRIAL; frame++) {
            book_update_list(&book.list.action, (float)FRAME);
        }
        our_times[trial] = (middle - start) / updates;
        book_times[trial] = (cpu_nanoseconds() - middle) / updates;
    }

    for (size_t job = 0; job < count; job++) {
        float seconds = *(float *)act_state(ours.handles[job]);
        require(seconds > 0 && fabsf(seconds - book.stopwatches[job]->seconds) < 0.001f,
                "both stopwatches agree");
        stop_book_custom(&book, job);
    }
    act_world_destroy(ours.world);
    free(ours.handles);
    free(book.stopwatches);
    report("frame of custom actions", count, "ns an action", median(our_times), "textbook",
           median(book_times), 1);
}
