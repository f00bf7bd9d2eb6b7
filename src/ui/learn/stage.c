/* The few things that a lesson can draw. */
#include "ui/learn/stage.h"

#include "ui/theme.h"

#include <stdarg.h>
#include <stdio.h>

#define BUTTON_WIDTH 128.0f
#define BUTTON_FACE_HEIGHT 36.0f
#define TEXT_LOGO 36.0f

enum {
    POINTS_AT_A_TIME = 256
};

struct stage {
    struct canvas *canvas;
};

void stage_show(struct canvas *canvas, struct rect area, const struct lesson *lesson,
                const void *scene) {
    struct rect stage = rect_around(rect_center(area), STAGE_WIDTH, STAGE_HEIGHT);
    draw_push_clip(canvas, stage);
    draw_push(canvas, stage.x, stage.y, 1);
    lesson->draw(&(struct stage){canvas}, scene);
    draw_pop(canvas);
    draw_pop(canvas);
}

static struct color color_of(struct ink ink) {
    return (struct color){ink.rgb[0], ink.rgb[1], ink.rgb[2], 1};
}

/* Until end_actor, 0, 0 is the actor's middle, and its scale and alpha apply. */
static struct color begin_actor(struct stage *stage, struct actor actor) {
    draw_push(stage->canvas, actor.x, actor.y, actor.alpha);
    draw_push_scale(stage->canvas, (struct point){0, 0}, actor.scale);
    return color_of(actor.ink);
}

static void end_actor(struct stage *stage) {
    draw_pop(stage->canvas);
    draw_pop(stage->canvas);
}

static struct rect centred(float width, float height) {
    return rect_around((struct point){0, 0}, width, height);
}

void stage_robot(struct stage *stage, struct actor actor) {
    struct canvas *canvas = stage->canvas;
    struct color color = begin_actor(stage, actor);
    draw_rect(canvas, (struct rect){-1, -20, 2, 4}, 0, color);
    draw_circle(canvas, (struct point){0, -22}, 3, color);
    draw_rect(canvas, centred(36, 32), 12, color);
    draw_rect(canvas, (struct rect){-13, -8, 26, 14}, 7, COLOR_GROUND);
    draw_circle(canvas, (struct point){-5, -1}, 3, COLOR_WHITE);
    draw_circle(canvas, (struct point){5, -1}, 3, COLOR_WHITE);
    end_actor(stage);
}

void stage_dot(struct stage *stage, struct actor actor) {
    struct color color = begin_actor(stage, actor);
    draw_glow(stage->canvas, (struct point){0, 0}, 20, color_faded(color, 0.35f));
    draw_circle(stage->canvas, (struct point){0, 0}, 7, color);
    end_actor(stage);
}

void stage_box(struct stage *stage, struct actor actor, float width, float height) {
    draw_rect(stage->canvas, centred(width, height), RADIUS_CONTROL, begin_actor(stage, actor));
    end_actor(stage);
}

void stage_button(struct stage *stage, struct actor actor, const char *label) {
    struct color color = begin_actor(stage, actor);
    struct rect face = centred(BUTTON_WIDTH, BUTTON_FACE_HEIGHT);
    struct color ink = color.green > 0.4f ? COLOR_GROUND : COLOR_TEXT;
    draw_rect(stage->canvas, face, GAP, color);
    draw_text_in(stage->canvas, label, face, text_centered(text_bold(TEXT_BODY, ink)));
    end_actor(stage);
}

void stage_title(struct stage *stage, struct actor actor, const char *text) {
    struct text_style style = text_bold(TEXT_LOGO, begin_actor(stage, actor));
    draw_text(stage->canvas, text, (struct point){0, 0}, text_centered(style));
    end_actor(stage);
}

void stage_caption(struct stage *stage, struct actor actor, const char *text) {
    struct text_style style = text_regular(TEXT_TINY, begin_actor(stage, actor));
    draw_text(stage->canvas, text, (struct point){0, 0}, text_centered(style));
    end_actor(stage);
}

void stage_print(struct stage *stage, float x, float y, const char *format, ...) {
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    draw_text(stage->canvas, text, (struct point){x, y}, text_regular(TEXT_SMALL, COLOR_MUTED));
}

/* Copies as many as fit, and returns how many that was. */
static size_t copy_points(struct point to[POINTS_AT_A_TIME], const act_point *from, size_t count) {
    count = count < POINTS_AT_A_TIME ? count : POINTS_AT_A_TIME;
    for (size_t i = 0; i < count; i++) {
        to[i] = (struct point){from[i].x, from[i].y};
    }
    return count;
}

void stage_curve(struct stage *stage, const act_point *points, size_t count, struct ink ink) {
    struct point part[POINTS_AT_A_TIME];
    for (size_t first = 0; first + 1 < count; first += POINTS_AT_A_TIME - 1) {
        size_t length = copy_points(part, points + first, count - first);
        draw_polyline(stage->canvas, part, length, 1.5f, color_of(ink));
    }
}

/* The more there are, the smaller and fainter each is, so that a crowd never becomes a blot. */
void stage_crowd(struct stage *stage, const act_point *points, size_t count, struct ink ink) {
    float size = count < 2000 ? 2.0f : 1.0f;
    if (count < 200) {
        size = 4;
    }
    struct color color = color_faded(color_of(ink), count < 5000 ? 0.9f : 0.45f);
    struct point part[POINTS_AT_A_TIME];
    for (size_t first = 0; first < count; first += POINTS_AT_A_TIME) {
        size_t length = copy_points(part, points + first, count - first);
        draw_dots(stage->canvas, part, length, size, color);
    }
}
