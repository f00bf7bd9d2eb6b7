/* Plays a lesson on a stage that notes what is drawn instead of drawing it. */
#ifndef TESTS_LESSONS_REHEARSAL_H
#define TESTS_LESSONS_REHEARSAL_H

#include "lessons/lessons.h"
#include "ui/learn/lesson.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

enum {
    MOST_NOTED = 64
};

struct actors {
    struct actor all[MOST_NOTED];
    int count;
};

struct points {
    const act_point *all;
    size_t count;
};

struct stage {
    struct actors robots, dots, boxes, buttons, titles;
    struct points curves[MOST_NOTED];
    int curve_count;
    struct points crowd; /* all of it: a lesson draws its crowd from one array */
    char printed[1024];  /* each line followed by '|' */
};

struct rehearsal {
    const struct lesson *lesson;
    act_world *world;
    act list;
    void *scene;
    struct stage stage; /* as it was last drawn */
};

/* Any mistake that the library reports fails the test. */
void rehearsal_begin(struct rehearsal *rehearsal, int number);
void rehearsal_play(struct rehearsal *rehearsal, double seconds, int frames_per_second);
void rehearsal_press(struct rehearsal *rehearsal, int control);
void rehearsal_end(struct rehearsal *rehearsal);

void assert_printed(const struct rehearsal *rehearsal, const char *text);

#endif
