/* A knob's value lives in the scene, where the lesson reads it like any other field. */
#include "ui/learn/screen.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void *knob_field(const struct lesson_run *run, const struct knob *knob) {
    return (char *)run->scene + knob->offset;
}

bool lesson_run_open(struct lesson_run *run, const struct lesson *lesson) {
    assert(lesson->knob_count <= LESSON_MAX_KNOBS);
    struct scene *scene = calloc(1, lesson->scene_size);
    if (!scene) {
        return false;
    }
    act_cancel(run->loop); /* its actions point into the scene */
    free(run->scene);
    run->scene = scene;
    run->lesson = lesson;
    for (int i = 0; i < lesson->knob_count; i++) {
        const struct knob *knob = &lesson->knobs[i];
        if (knob->kind == KNOB_SLIDER) {
            *(double *)knob_field(run, knob) = knob->initial;
        } else if (knob->kind == KNOB_STEP) {
            struct step *step = knob_field(run, knob);
            *step = (struct step){knob->label, i, .blocks = knob->initial != 0};
        }
    }
    return true;
}

static void clear_all_but_knobs(struct lesson_run *run) {
    const struct knob *knobs = run->lesson->knobs;
    char values[LESSON_MAX_KNOBS][sizeof(struct step)]; /* the largest field */
    for (int i = 0; i < run->lesson->knob_count; i++) {
        memcpy(values[i], knob_field(run, &knobs[i]), knobs[i].size);
    }
    memset(run->scene, 0, run->lesson->scene_size);
    for (int i = 0; i < run->lesson->knob_count; i++) {
        memcpy(knob_field(run, &knobs[i]), values[i], knobs[i].size);
    }
}

static void loop_update(act self, void *state, double dt) {
    (void)self;
    const struct lesson_run *run = state;
    if (run->lesson->update) {
        run->lesson->update(run->scene, dt);
    }
}

void lesson_run_start(struct lesson_run *run, act_world *world) {
    static const act_custom_type game_loop = {"game loop", sizeof *run, .update = loop_update};
    act_cancel(run->loop);
    clear_all_but_knobs(run);
    run->loop = act_custom(world, &game_loop, run);
    run->list = act_name(act_list(world, true), "lesson");
    run->lesson->start(run->list, run->scene);
}
