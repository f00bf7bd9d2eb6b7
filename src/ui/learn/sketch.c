/* The few things that a lesson can draw. */
#include "ui/learn/screen.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#define BUTTON_WIDTH 128.0f
#define BUTTON_FACE_HEIGHT 36.0f
#define DIALOG_WIDTH 280.0f
#define DIALOG_HEIGHT 92.0f
#define RAIL_THICKNESS 4.0f
#define TEXT_LOGO 36.0f
#define TEXT_PRINT 14.0f
#define TEXT_CAPTION 12.0f
#define ORIGIN ((struct point){0, 0})

struct sketch {
    const struct ui *ui;
    struct canvas *canvas;
    const struct lesson_run *run;
    float scale;
};

void learn_draw_scene(const struct ui *ui, struct rect area, const struct lesson_run *run) {
    float scale = fminf(1, fminf(area.width / SKETCH_WIDTH, area.height / SKETCH_HEIGHT));
    struct sketch sketch = {ui, ui->canvas, run, scale};
    struct rect frame = rect_around(rect_center(area), SKETCH_WIDTH * scale, SKETCH_HEIGHT * scale);
    xray_object(ui, frame, "the scene", run->scene, run->lesson->scene_size);
    draw_push_clip(ui->canvas, frame);
    draw_push(ui->canvas, frame.x, frame.y, 1);
    draw_push_scale(ui->canvas, ORIGIN, scale);
    run->lesson->draw(&sketch, run->scene);
    draw_pop(ui->canvas);
    draw_pop(ui->canvas);
    draw_pop(ui->canvas);
}

static struct color color_of(struct ink ink) {
    return (struct color){ink.rgb[0], ink.rgb[1], ink.rgb[2], 1};
}

static struct rect centred(float width, float height) {
    return rect_around(ORIGIN, width, height);
}

/* ---- Text ---- */

/* Scaled text is blurred, so this undoes the sketch's scale and uses a smaller font instead,
 * though never one too small to read. */
static void put_text(struct sketch *sketch, const char *text, float x, float y,
                     struct text_style style) {
    style.size = fmaxf(style.size * sketch->scale, TEXT_TINY);
    draw_push_scale(sketch->canvas, ORIGIN, 1 / sketch->scale);
    draw_text(sketch->canvas, text, (struct point){x * sketch->scale, y * sketch->scale}, style);
    draw_pop(sketch->canvas);
}

void sketch_caption(struct sketch *sketch, float x, float y, const char *text) {
    put_text(sketch, text, x, y, text_centered(text_regular(TEXT_CAPTION, COLOR_SOFT)));
}

void sketch_print(struct sketch *sketch, float x, float y, const char *format, ...) {
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put_text(sketch, text, x, y, text_regular(TEXT_PRINT, COLOR_SOFT));
}

/* ---- Actors ---- */

/* Until end_actor, 0, 0 is the actor's middle, and its scale and alpha apply. */
static struct color begin_actor(struct sketch *sketch, const struct actor *actor, const char *name,
                                struct rect bounds) {
    draw_push(sketch->canvas, actor->x, actor->y, actor->alpha);
    draw_push_scale(sketch->canvas, ORIGIN, actor->scale);
    /* An actor made up while drawing has no actions, so X-ray looks through it to the scene. */
    if ((uintptr_t)actor - (uintptr_t)sketch->run->scene < sketch->run->lesson->scene_size) {
        XRAY(sketch->ui, bounds, name, actor);
    }
    return color_of(actor->ink);
}

static void end_actor(struct sketch *sketch) {
    draw_pop(sketch->canvas);
    draw_pop(sketch->canvas);
}

void sketch_robot(struct sketch *sketch, const struct actor *actor) {
    struct canvas *canvas = sketch->canvas;
    struct color color = begin_actor(sketch, actor, "robot", centred(44, 48));
    draw_rect(canvas, (struct rect){-1, -20, 2, 4}, 0, color);
    draw_circle(canvas, (struct point){0, -22}, 3, color);
    draw_rect(canvas, centred(36, 32), 12, color);
    draw_rect(canvas, (struct rect){-13, -8, 26, 14}, 7, COLOR_GROUND);
    draw_circle(canvas, (struct point){-5, -1}, 3, COLOR_WHITE);
    draw_circle(canvas, (struct point){5, -1}, 3, COLOR_WHITE);
    end_actor(sketch);
}

void sketch_dot(struct sketch *sketch, const struct actor *actor) {
    struct color color = begin_actor(sketch, actor, "dot", centred(28, 28));
    draw_glow(sketch->canvas, ORIGIN, 20, color_faded(color, 0.35f));
    draw_circle(sketch->canvas, ORIGIN, 7, color);
    end_actor(sketch);
}

void sketch_box(struct sketch *sketch, const struct actor *actor, float width, float height) {
    struct rect box = centred(width, height);
    draw_rect(sketch->canvas, box, RADIUS_CONTROL, begin_actor(sketch, actor, "box", box));
    end_actor(sketch);
}

void sketch_button(struct sketch *sketch, const struct actor *actor, const char *label) {
    struct rect face = centred(BUTTON_WIDTH, BUTTON_FACE_HEIGHT);
    struct color color = begin_actor(sketch, actor, label, face);
    struct color ink = color.green > 0.4f ? COLOR_GROUND : COLOR_TEXT;
    draw_rect(sketch->canvas, face, GAP, color);
    put_text(sketch, label, 0, 0, text_centered(text_bold(TEXT_BODY, ink)));
    end_actor(sketch);
}

void sketch_title(struct sketch *sketch, const struct actor *actor, const char *text) {
    struct text_style style = text_centered(text_bold(TEXT_LOGO, color_of(actor->ink)));
    begin_actor(sketch, actor, text, centred(text_width(sketch->canvas, text, style), TEXT_LOGO));
    put_text(sketch, text, 0, 0, style);
    end_actor(sketch);
}

void sketch_dialog(struct sketch *sketch, const struct actor *actor, const char *title,
                   const char *text) {
    struct rect panel = centred(DIALOG_WIDTH, DIALOG_HEIGHT);
    draw_rect(sketch->canvas, panel, RADIUS_CONTROL, begin_actor(sketch, actor, "dialog", panel));
    put_text(sketch, title, 0, -14, text_centered(text_bold(TEXT_TITLE, COLOR_TEXT)));
    sketch_caption(sketch, 0, 22, text);
    end_actor(sketch);
}

/* ---- Lines and crowds ---- */

void sketch_rail(struct sketch *sketch, float from_x, float to_x, float y) {
    struct rect rail = {from_x, y - RAIL_THICKNESS / 2, to_x - from_x, RAIL_THICKNESS};
    draw_rect(sketch->canvas, rail, RAIL_THICKNESS / 2, color_of(INK_SLATE));
}

void sketch_track(struct sketch *sketch, const struct actor *robot, const char *label) {
    sketch_print(sketch, 32, robot->y - 42, "%s", label);
    sketch_rail(sketch, 50, 450, robot->y);
    sketch_robot(sketch, robot);
}

void sketch_curve(struct sketch *sketch, const struct point *points, size_t count, struct ink ink) {
    draw_polyline(sketch->canvas, points, count, 1.5f, color_of(ink));
}

/* The more there are, the smaller and fainter each is, so that a crowd never becomes a blot. */
void sketch_crowd(struct sketch *sketch, const struct point *points, size_t count, struct ink ink) {
    struct color color = color_faded(color_of(ink), count < 5000 ? 0.9f : 0.45f);
    draw_dots(sketch->canvas, points, count, count < 2000 ? 2.0f : 1.0f, color);
}
