/* See rehearsal.h. */
#include "rehearsal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void note(struct actors *actors, struct actor actor) {
    assert_true(actors->count < MOST_NOTED);
    actors->all[actors->count++] = actor;
}

void stage_robot(struct stage *stage, struct actor actor) {
    note(&stage->robots, actor);
}

void stage_dot(struct stage *stage, struct actor actor) {
    note(&stage->dots, actor);
}

void stage_box(struct stage *stage, struct actor actor, float width, float height) {
    assert_true(width > 0 && height > 0);
    note(&stage->boxes, actor);
}

void stage_button(struct stage *stage, struct actor actor, const char *label) {
    assert_non_null(label);
    note(&stage->buttons, actor);
}

void stage_title(struct stage *stage, struct actor actor, const char *text) {
    assert_non_null(text);
    note(&stage->titles, actor);
}

static void note_text(struct stage *stage, float x, float y, const char *text) {
    assert_true(x >= 0 && x < STAGE_WIDTH && y >= 0 && y < STAGE_HEIGHT);
    size_t used = strlen(stage->printed);
    snprintf(stage->printed + used, sizeof stage->printed - used, "%s|", text);
}

void stage_caption(struct stage *stage, struct actor actor, const char *text) {
    note_text(stage, actor.x, actor.y, text);
}

void stage_print(struct stage *stage, float x, float y, const char *format, ...) {
    char line[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    note_text(stage, x, y, line);
}

void stage_curve(struct stage *stage, const act_point *points, size_t count, struct ink ink) {
    (void)ink;
    assert_true(stage->curve_count < MOST_NOTED);
    stage->curves[stage->curve_count++] = (struct points){points, count};
}

void stage_crowd(struct stage *stage, const act_point *points, size_t count, struct ink ink) {
    (void)ink;
    if (!stage->crowd.all) {
        stage->crowd.all = points;
    }
    stage->crowd.count += count;
}

static void fail_on_mistake(const char *message, void *user) {
    (void)user;
    fail_msg("%s", message);
}

static void draw(struct rehearsal *rehearsal) {
    memset(&rehearsal->stage, 0, sizeof rehearsal->stage);
    rehearsal->lesson->draw(&rehearsal->stage, rehearsal->scene);
}

void rehearsal_begin(struct rehearsal *rehearsal, int number) {
    rehearsal->lesson = lessons_course().chapters[number - 1].lesson;
    rehearsal->world = act_world_create(&(act_config){.on_error = fail_on_mistake});
    rehearsal->scene = calloc(1, rehearsal->lesson->scene_size);
    rehearsal->list = act_list(rehearsal->world, true);
    rehearsal->lesson->start(rehearsal->list, rehearsal->scene);
    act_push(act_root(rehearsal->world), rehearsal->list, 0);
    draw(rehearsal);
}

void rehearsal_play(struct rehearsal *rehearsal, double seconds, int frames_per_second) {
    for (long frame = lround(seconds * frames_per_second); frame > 0; frame--) {
        act_update(rehearsal->world, 1.0 / frames_per_second);
    }
    draw(rehearsal);
}

void rehearsal_press(struct rehearsal *rehearsal, int control) {
    rehearsal->lesson->controls[control].press(rehearsal->list, rehearsal->scene);
    draw(rehearsal);
}

void rehearsal_end(struct rehearsal *rehearsal) {
    /* The Learn screen frees a scene once its list is cancelled, so nothing may be left over. */
    act_cancel(rehearsal->list);
    assert_int_equal(act_count(rehearsal->world), 0);
    act_world_destroy(rehearsal->world);
    free(rehearsal->scene);
}

void assert_printed(const struct rehearsal *rehearsal, const char *text) {
    if (!strstr(rehearsal->stage.printed, text)) {
        fail_msg("wanted '%s' in '%s'", text, rehearsal->stage.printed);
    }
}
