/* The Learn screen by itself, in a headless window, worked by timed input. */
#ifndef TESTS_LESSONS_DESK_H
#define TESTS_LESSONS_DESK_H

#include "support.h"

#include "lessons/lessons.h"
#include "ui/learn/screen.h"

struct desk {
    struct window *window;
    struct ui ui;
    struct inspector inspector;
    struct learn *learn;
    double now;
    size_t actions_when_shut;
};

/* `script` is the text of an input file, or NULL. */
void open_desk(struct desk *desk, int lesson, const char *script);
void open_desk_of_size(struct desk *desk, SDL_Point size, int lesson, const char *script);
void step_until(struct desk *desk, double time);
/* The same, and then it draws the last frame. */
void run_until(struct desk *desk, double time);
/* Leaves the screen, and checks that nothing of it goes on running. */
void close_desk(struct desk *desk);

#endif
