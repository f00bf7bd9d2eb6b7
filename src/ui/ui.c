/* The animations and the drawing that widgets share. */
#include "ui/ui.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#define CLOSING_SPEED 2.0

void ui_animate(struct ui *ui, act animation) {
    act_push(ui->effects, animation, 0);
}

void ui_ease_to(struct ui *ui, float *value, float to, double seconds) {
    ui_animate(ui, act_ease(act_tween_to(ui->world, value, to, seconds), ACT_EASE_OUT_CUBIC));
}

act ui_flash(struct ui *ui, float *value, float from, double seconds) {
    /* A tween of no length, unlike a plain write, takes the float from a flash still under way. */
    act jump = act_tween_to(ui->world, value, from, 0);
    act settle = act_ease(act_tween_to(ui->world, value, 0, seconds), ACT_EASE_OUT_QUAD);
    return act_name(act_serial(jump, settle), "flash");
}

act opening_forwards(act opening) {
    return act_name(act_play_to(opening, act_duration(opening)), "open");
}

act opening_backwards(act opening) {
    return act_name(act_set_speed(act_play_to(opening, 0), CLOSING_SPEED), "close");
}

float ui_glow(const struct ui *ui, const void *id, bool on) {
    return act_smooth(ui->effects, (uintptr_t)id, on ? 1 : 0, SECONDS_QUICK);
}

float ui_glide(const struct ui *ui, const void *id, float target) {
    return act_smooth(ui->effects, (uintptr_t)id, target, ui->reduced_motion ? 0 : SECONDS_FADE);
}

struct rect ui_glide_rect(const struct ui *ui, const struct rect *id, struct rect to,
                          double seconds) {
    seconds = ui->reduced_motion ? 0 : seconds;
    return (struct rect){act_smooth(ui->effects, (uintptr_t)&id->x, to.x, seconds),
                         act_smooth(ui->effects, (uintptr_t)&id->y, to.y, seconds),
                         act_smooth(ui->effects, (uintptr_t)&id->width, to.width, seconds),
                         act_smooth(ui->effects, (uintptr_t)&id->height, to.height, seconds)};
}

bool ui_is_slow(const struct ui *ui) {
    return act_inspect(act_root(ui->world)).speed < 1;
}

bool ui_is_narrow(const struct ui *ui) {
    return ui->area.width < NARROW_AREA_WIDTH || ui_is_short(ui);
}

bool ui_is_short(const struct ui *ui) {
    return roundf(ui->area.height) < NARROW_MIN_HEIGHT;
}

bool ui_is_touched(const struct ui *ui) {
    return input_last_device(ui->input) == DEVICE_MOUSE && input_mouse(ui->input).is_touch;
}

bool ui_is_pointed_at(const struct ui *ui, struct rect rect) {
    return input_last_device(ui->input) == DEVICE_MOUSE &&
           rect_contains(rect, input_mouse(ui->input).position);
}

float ui_motion(const struct ui *ui, float distance) {
    return ui->reduced_motion ? 0 : distance;
}

struct phrase phrase_of(const char *format, ...) {
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

struct phrase phrase_count(int count, const char *unit) {
    return phrase_of("%d %s%s", count, unit, count == 1 ? "" : "s");
}

void ui_draw_icon(const struct ui *ui, enum icon icon, struct point center, float size,
                  struct color color) {
    draw_sprite(ui->canvas, ui->pictures[icon], rect_around(center, size, size), color);
}

struct text_style ui_fit_text(const struct ui *ui, const char *text, struct rect box,
                              struct text_style style) {
    static const float SIZES[] = {TEXT_BODY, TEXT_SMALL, TEXT_TINY};
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES &&
                       paragraph_height(ui->canvas, text, box.width, style) > box.height;
         i++) {
        style.size = fminf(style.size, SIZES[i]);
    }
    return style;
}

void ui_draw_panel(const struct ui *ui, struct rect rect) {
    draw_rect(ui->canvas, rect, RADIUS_PANEL, COLOR_PANEL);
    draw_outline(ui->canvas, rect, RADIUS_PANEL, 1, color_faded(COLOR_EDGE, 0.6f));
}
