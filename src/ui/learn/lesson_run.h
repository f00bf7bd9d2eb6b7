/* A lesson being played: its scene, its list and the values of its knobs. It has no pixels. */
#ifndef UI_LEARN_LESSON_RUN_H
#define UI_LEARN_LESSON_RUN_H

#include "ui/learn/lesson.h"

struct lesson_run {
    const struct lesson *lesson;
    struct scene *scene;
    act list; /* the lesson's own */
    act loop; /* calls the lesson's `update`; null if it has none */
};

/* Ends whatever was running, and gives `lesson` a scene with its knobs as they are at first. If
 * there is no memory, it returns false and changes nothing. */
bool lesson_run_open(struct lesson_run *run, const struct lesson *lesson);
/* Frees the scene. Call it once the actions have ended, or their world has. */
void lesson_run_close(struct lesson_run *run);

/* Starts the lesson afresh, with its knobs as they are now. The caller pushes `list` and `loop`. */
void lesson_run_start(struct lesson_run *run, act_world *world);

/* Whether to start afresh after a knob has changed, before its `press` is called. */
bool lesson_run_needs_replay(const struct lesson_run *run, const struct knob *knob);

/* A knob's field in the scene: a bool, a double or an array of steps. */
void *knob_field(const struct lesson_run *run, const struct knob *knob);
/* "0.8 s", "true"; empty for all but a slider or a toggle. */
void knob_print(const struct lesson_run *run, const struct knob *knob, char *text, size_t size);

#endif
