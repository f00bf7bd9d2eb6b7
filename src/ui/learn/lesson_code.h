/* A lesson's source, open at the section that the lesson is about. The lines whose actions are
 * running light up, and the knobs' values stand beside the lines that read them. The text does not
 * leave the section under the reader's eyes: a running line from elsewhere is pinned over its foot.
 */
#ifndef UI_LEARN_LESSON_CODE_H
#define UI_LEARN_LESSON_CODE_H

#include "ui/code/code_view.h"
#include "ui/learn/lesson_run.h"
#include "ui/sources/sources.h"

/* A lesson with two sections has its file cut in two, at the second. */
struct code_pane {
    struct code_view view;
    int section, section_end; /* the line of its heading, and that of the next */
};

struct lesson_code {
    const struct source *source;
    const struct lesson_run *run;
    char introduction[512]; /* the first paragraph under the file's title, as one line */
    struct code_pane panes[2];
    int pane_count;
    struct code_watch watches[LESSON_MAX_KNOBS];
    bool is_following; /* it keeps to its sections, until the reader scrolls */
    int pinned;        /* the newest running line that is out of view, or the last that was */
    double pinned_age; /* in seconds; INFINITY once there is none */
    int knob_line;     /* it reads the knob last changed, and comes before those... */
    act knob_showing;  /* ...until this has finished */
};

void lesson_code_open(struct ui *ui, struct lesson_code *code, const struct lesson_run *run);
void lesson_code_lay_out(struct ui *ui, struct lesson_code *code, struct rect area);

/* An observer, so that what takes no time lights its line too. */
void lesson_code_hear(act action, act_signal signal, void *code);
/* Has a line that reads the knob on screen for a moment. */
void lesson_code_show_knob(struct ui *ui, struct lesson_code *code, const struct knob *knob);
/* Takes the keys and the mouse that scroll. */
void lesson_code_take_input(struct ui *ui, struct lesson_code *code);
/* Returns to the sections, if the reader has scrolled away. */
void lesson_code_go_back(struct ui *ui, struct lesson_code *code);
/* Call once a frame. */
void lesson_code_update(struct ui *ui, struct lesson_code *code);

void lesson_code_draw(const struct ui *ui, const struct lesson_code *code);

#endif
