/* The inside of the Learn screen, shared by the files that run it, lay it out and draw it. */
#ifndef UI_LEARN_SCREEN_H
#define UI_LEARN_SCREEN_H

#include "ui/learn/knob_panel.h"
#include "ui/learn/lanes.h"
#include "ui/learn/learn.h"
#include "ui/learn/lesson_code.h"
#include "ui/modal.h"

#define LEARN_PADDING 12.0f

/* Each is also the place of its button in the menu. */
enum learn_choice {
    LEARN_LEAVE,
    LEARN_PREVIOUS,
    LEARN_CONTENTS,
    LEARN_NEXT,
    LEARN_REPLAY,
    LEARN_SPEED,
    LEARN_TURN_PAGE,
    LEARN_CHOICES
};

/* A rectangle with no width is not shown. */
struct learn_layout {
    struct rect title, summary, sketch, knobs, try_this, lanes, introduction, source, file_name;
    float introduction_size;
};

struct learn {
    struct ui *ui;
    const struct inspector *inspector;
    const struct lesson *const *lessons;
    int lesson_count;

    int number;       /* of the lesson, from 1 */
    char numeral[12]; /* the same, as a button's label */
    int speed;        /* an index into the speeds */
    bool shows_idea;  /* where there is no room for both: the idea and the lanes, not the code */
    struct lesson_run run;
    act screen;
    act player; /* plays the lesson, waits, and starts it again */

    act opening; /* a timeline of these two: */
    float shown, panels_shown;
    float sketch_shown;

    double draw_seconds;
    struct learn_layout layout;
    struct menu menu;
    struct modal contents; /* a button for each lesson, whose choice is its number */
    struct knob_panel knobs;
    struct lesson_code code;
    struct lanes lanes;
};

void learn_lay_out_contents(void *screen);
void learn_draw_contents(const void *screen);
void learn_lay_out(struct learn *learn);

/* Has the lesson draw its scene in the middle of `area`, shrunk if it would not fit. */
void learn_draw_scene(const struct ui *ui, struct rect area, const struct lesson_run *run);

#endif
