/* Plays a lesson on a sketch that notes what is drawn instead of drawing it. */
#ifndef TESTS_LESSONS_REHEARSAL_H
#define TESTS_LESSONS_REHEARSAL_H

#include "lessons/lessons.h"
#include "ui/learn/screen.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

enum {
    MAX_NOTED = 64
};

struct actors {
    struct actor all[MAX_NOTED];
    int count;
};

struct points {
    const struct point *all;
    size_t count;
};

struct sketch {
    struct actors robots, dots, boxes, buttons, titles, dialogs;
    struct points curves[MAX_NOTED];
    int curve_count;
    struct points crowd; /* all of it: a lesson draws its crowd from one array */
    char printed[1024];  /* each line followed by '|' */
};

struct rehearsal {
    act_world *world;
    struct lesson_run run;
    struct sketch sketch; /* as it was last drawn */
};

/* Any mistake that the library reports fails the test. */
void rehearsal_begin(struct rehearsal *rehearsal, int number);
void rehearsal_play(struct rehearsal *rehearsal, double seconds, int frames_per_second);
/* These two work a knob, found by its label, as the Learn screen does. A toggle is 0 or 1. */
void rehearsal_press(struct rehearsal *rehearsal, const char *label);
void rehearsal_set(struct rehearsal *rehearsal, const char *label, double value);
void rehearsal_replay(struct rehearsal *rehearsal);
void rehearsal_end(struct rehearsal *rehearsal);

#define assert_near(value, wanted) assert_float_equal(value, wanted, 0.01f)
void assert_ink(struct actor actor, struct ink ink);
void assert_printed(const struct rehearsal *rehearsal, const char *text);
const char *first_child_name(act list);

#endif
