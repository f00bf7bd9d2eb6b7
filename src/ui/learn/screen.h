/* The inside of the Learn screen, shared by learn.c, which runs it, and learn_draw.c. */
#ifndef UI_LEARN_SCREEN_H
#define UI_LEARN_SCREEN_H

#include "ui/button.h"
#include "ui/hints.h"
#include "ui/learn/lanes.h"
#include "ui/learn/learn.h"
#include "ui/learn/lesson.h"
#include "ui/learn/listing.h"

enum {
    LEARN_MAX_LESSONS = 16,
    LEARN_MAX_HINTS = 9,
};

enum learn_button {
    BUTTON_FIRST_CONTROL, /* the lesson's own two */
    BUTTON_SECOND_CONTROL,
    BUTTON_REPLAY,
    BUTTON_SPEED,
    BUTTON_BACK,
    LEARN_BUTTON_COUNT
};

struct learn_layout {
    struct rect heading, stage, lanes, source, source_heading, introduction, code;
};

struct learn {
    struct ui *ui;
    const struct inspector *inspector;
    struct course course;

    int chapter; /* counted from 0 */
    int speed;   /* an index into the speeds */
    void *scene;
    act screen;
    act player; /* plays the lesson, waits, and starts it again */
    act list;   /* the lesson's own */

    float shown, stage_shown;
    double draw_seconds;
    struct learn_layout layout;
    struct button buttons[LEARN_BUTTON_COUNT]; /* one with no label and no icon is not there */
    struct button tabs[LEARN_MAX_LESSONS];
    struct hint hints[LEARN_MAX_HINTS];
    char control_hints[2][32]; /* the labels of the controls, in lower case */
    struct listing listing;
    struct lanes lanes;
};

const struct lesson *learn_lesson(const struct learn *learn);
void learn_lay_out(struct learn *learn);

#endif
