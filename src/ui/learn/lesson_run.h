/* A lesson being played: its scene, its list and the values of its knobs. It has no pixels. */
#ifndef UI_LEARN_LESSON_RUN_H
#define UI_LEARN_LESSON_RUN_H

#include "ui/learn/lesson.h"

struct lesson_run {
    const struct lesson *lesson;
    struct scene *scene; /* free it once the actions have ended, or their world has */
    act loop; /* stands for a game's loop: it calls the lesson's `update`, and is a list */
    act list; /* the lesson's own */
};

/* Ends whatever was running, and gives `lesson` a scene with its knobs as they are at first. If
 * there is no memory, it returns false and changes nothing. */
bool lesson_run_open(struct lesson_run *run, const struct lesson *lesson);

/* Starts the lesson afresh, with its knobs as they are now. The caller pushes `list` on `loop`. */
void lesson_run_start(struct lesson_run *run, act_world *world);

/* Whether to start afresh after a knob has changed, before its `press` is called. */
bool lesson_run_needs_replay(const struct lesson_run *run, const struct knob *knob);

/* A knob's field in the scene: a bool, a double or a step. */
void *knob_field(const struct lesson_run *run, const struct knob *knob);

#endif
