/* A knob's value lives in the scene, where the lesson reads it like any other field. */
#include "ui/learn/lesson_run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Knobs ---- */

static const size_t field_sizes[] = {
    [KNOB_BUTTON] = 0,
    [KNOB_TOGGLE] = sizeof(bool),
    [KNOB_SLIDER] = sizeof(double),
    [KNOB_STEPS] = sizeof(struct step[STEP_COUNT]),
};

void *knob_field(const struct lesson_run *run, const struct knob *knob) {
    return (char *)run->scene + knob->offset;
}

void knob_print(const struct lesson_run *run, const struct knob *knob, char *text, size_t size) {
    const void *field = knob_field(run, knob);
    if (knob->kind == KNOB_SLIDER) {
        int decimals = (knob->notch < 1) + (knob->notch < 0.1);
        snprintf(text, size, "%.*f%s", decimals, *(const double *)field,
                 knob->unit ? knob->unit : "");
    } else if (knob->kind == KNOB_TOGGLE) {
        snprintf(text, size, "%s", *(const bool *)field ? "true" : "false");
    } else {
        text[0] = '\0';
    }
}

static void set_knobs_as_at_first(struct lesson_run *run) {
    for (int i = 0; i < LESSON_MAX_KNOBS; i++) {
        const struct knob *knob = &run->lesson->knobs[i];
        if (knob->kind == KNOB_SLIDER) {
            *(double *)knob_field(run, knob) = knob->initial;
        } else if (knob->kind == KNOB_STEPS) {
            memcpy(knob_field(run, knob), knob->initial_steps, field_sizes[KNOB_STEPS]);
        }
    }
}

static void clear_all_but_knobs(struct lesson_run *run) {
    const struct knob *knobs = run->lesson->knobs;
    char values[LESSON_MAX_KNOBS][sizeof(struct step[STEP_COUNT])]; /* the largest field */
    for (int i = 0; i < LESSON_MAX_KNOBS; i++) {
        memcpy(values[i], knob_field(run, &knobs[i]), field_sizes[knobs[i].kind]);
    }
    memset(run->scene, 0, run->lesson->scene_size);
    for (int i = 0; i < LESSON_MAX_KNOBS; i++) {
        memcpy(knob_field(run, &knobs[i]), values[i], field_sizes[knobs[i].kind]);
    }
}

/* ---- Running ---- */

static void loop_update(act self, void *state, double dt) {
    (void)self;
    const struct lesson_run *run = state;
    run->lesson->update(run->scene, dt);
}

static const act_custom_type loop_type = {
    .name = "game loop",
    .size = sizeof(struct lesson_run),
    .update = loop_update,
};

/* The actions point into the scene, so they go before it is cleared or freed. */
static void stop(struct lesson_run *run) {
    act_cancel(run->list);
    act_cancel(run->loop);
}

bool lesson_run_open(struct lesson_run *run, const struct lesson *lesson) {
    struct scene *scene = calloc(1, lesson->scene_size);
    if (!scene) {
        return false;
    }
    stop(run);
    free(run->scene);
    run->lesson = lesson;
    run->scene = scene;
    set_knobs_as_at_first(run);
    return true;
}

void lesson_run_close(struct lesson_run *run) {
    free(run->scene);
    *run = (struct lesson_run){0};
}

void lesson_run_start(struct lesson_run *run, act_world *world) {
    stop(run);
    clear_all_but_knobs(run);
    run->list = act_name(act_list(world, true), run->lesson->title);
    run->lesson->start(run->list, run->scene);
    if (run->lesson->update) {
        run->loop = act_custom(world, &loop_type, run);
    }
}

bool lesson_run_needs_replay(const struct lesson_run *run, const struct knob *knob) {
    return knob->kind == KNOB_BUTTON ? act_is_finished(run->list) : !knob->is_live;
}
