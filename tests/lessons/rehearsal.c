/* See rehearsal.h. */
#include "rehearsal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void note(struct actors *actors, const struct actor *actor) {
    assert_true(actors->count < MAX_NOTED);
    actors->all[actors->count++] = *actor;
}

static void note_text(struct sketch *sketch, float x, float y, const char *text) {
    assert_true(x >= 0 && x < SKETCH_WIDTH && y >= 0 && y < SKETCH_HEIGHT);
    size_t used = strlen(sketch->printed);
    snprintf(sketch->printed + used, sizeof sketch->printed - used, "%s|", text);
}

void sketch_robot(struct sketch *sketch, const struct actor *actor) {
    note(&sketch->robots, actor);
}

void sketch_dot(struct sketch *sketch, const struct actor *actor) {
    note(&sketch->dots, actor);
}

void sketch_box(struct sketch *sketch, const struct actor *actor, float width, float height) {
    assert_true(width > 0 && height > 0);
    note(&sketch->boxes, actor);
}

void sketch_button(struct sketch *sketch, const struct actor *actor, const char *label) {
    note_text(sketch, 0, 0, label);
    note(&sketch->buttons, actor);
}

void sketch_title(struct sketch *sketch, const struct actor *actor, const char *text) {
    assert_non_null(text);
    note(&sketch->titles, actor);
}

void sketch_dialog(struct sketch *sketch, const struct actor *actor, const char *title,
                   const char *text) {
    assert_true(title && text);
    note(&sketch->dialogs, actor);
}

void sketch_rail(struct sketch *sketch, float from_x, float to_x, float y) {
    (void)sketch;
    assert_true(from_x < to_x && y < SKETCH_HEIGHT);
}

void sketch_track(struct sketch *sketch, const struct actor *robot, const char *label) {
    note_text(sketch, 0, robot->y, label);
    note(&sketch->robots, robot);
}

void sketch_caption(struct sketch *sketch, float x, float y, const char *text) {
    note_text(sketch, x, y, text);
}

void sketch_print(struct sketch *sketch, float x, float y, const char *format, ...) {
    char line[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    note_text(sketch, x, y, line);
}

void sketch_curve(struct sketch *sketch, const struct point *points, size_t count, struct ink ink) {
    (void)ink;
    assert_true(sketch->curve_count < MAX_NOTED);
    sketch->curves[sketch->curve_count++] = (struct points){points, count};
}

void sketch_crowd(struct sketch *sketch, const struct point *points, size_t count, struct ink ink) {
    (void)ink;
    if (!sketch->crowd.all) {
        sketch->crowd.all = points;
    }
    sketch->crowd.count += count;
}

static void fail_on_mistake(const char *message, void *user) {
    (void)user;
    fail_msg("%s", message);
}

static void draw(struct rehearsal *rehearsal) {
    memset(&rehearsal->sketch, 0, sizeof rehearsal->sketch);
    rehearsal->run.lesson->draw(&rehearsal->sketch, rehearsal->run.scene);
}

void rehearsal_replay(struct rehearsal *rehearsal) {
    lesson_run_start(&rehearsal->run, rehearsal->world);
    act_push(rehearsal->run.loop, rehearsal->run.list, 0);
    act_push(act_root(rehearsal->world), rehearsal->run.loop, 0);
    draw(rehearsal);
}

void rehearsal_begin(struct rehearsal *rehearsal, int number) {
    *rehearsal = (struct rehearsal){0};
    rehearsal->world = act_world_create(&(act_config){.on_error = fail_on_mistake});
    assert_true(lesson_run_open(&rehearsal->run, LESSONS[number - 1]));
    rehearsal_replay(rehearsal);
}

void rehearsal_play(struct rehearsal *rehearsal, double seconds, int frames_per_second) {
    for (long frame = lround(seconds * frames_per_second); frame > 0; frame--) {
        act_update(rehearsal->world, 1.0 / frames_per_second);
    }
    draw(rehearsal);
}

void rehearsal_set(struct rehearsal *rehearsal, const char *label, double value) {
    const struct lesson *lesson = rehearsal->run.lesson;
    const struct knob *knob = lesson->knobs;
    while (strcmp(knob->label, label) != 0) {
        knob++;
        assert_true(knob < lesson->knobs + lesson->knob_count);
    }
    if (knob->kind == KNOB_TOGGLE) {
        *(bool *)knob_field(&rehearsal->run, knob) = value != 0;
    } else if (knob->kind == KNOB_SLIDER) {
        assert_true(knob->lowest <= value && value <= knob->highest);
        *(double *)knob_field(&rehearsal->run, knob) = value;
    }
    if (!knob->is_live || act_is_finished(rehearsal->run.list)) {
        rehearsal_replay(rehearsal);
    }
    if (knob->press) {
        knob->press(rehearsal->run.scene);
    }
    draw(rehearsal);
}

void rehearsal_press(struct rehearsal *rehearsal, const char *label) {
    rehearsal_set(rehearsal, label, 0);
}

void rehearsal_end(struct rehearsal *rehearsal) {
    /* The Learn screen frees a scene once this is cancelled, so nothing may be left over. */
    act_cancel(rehearsal->run.loop);
    assert_int_equal(act_count(rehearsal->world), 0);
    draw(rehearsal); /* as the screen does, while it fades out */
    act_world_destroy(rehearsal->world);
    free(rehearsal->run.scene);
}

void assert_printed(const struct rehearsal *rehearsal, const char *text) {
    if (!strstr(rehearsal->sketch.printed, text)) {
        fail_msg("wanted '%s' in '%s'", text, rehearsal->sketch.printed);
    }
}

void assert_ink(struct actor actor, struct ink ink) {
    for (int i = 0; i < 3; i++) {
        assert_near(actor.ink.rgb[i], ink.rgb[i]);
    }
}

const char *first_child_name(act list) {
    return act_inspect(act_first_child(list)).name;
}
