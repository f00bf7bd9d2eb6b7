/* A toast's script, and its look. */
#include "ui/toast.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define TOAST_MAX_TEXT_WIDTH 640.0f
#define TOAST_PADDING 16.0f
#define READING_SECONDS_PER_LETTER 0.02

void toast_init(struct toaster *toaster, struct ui *ui, act list, int lane) {
    *toaster = (struct toaster){.ui = ui, .list = list, .lane = lane};
    act drop = act_tween_to(ui->world, &toaster->shown, 1, SECONDS_SLIDE);
    toaster->opening =
        act_name(act_timeline(act_ease(drop, ACT_EASE_OUT_BACK)), "the toast drops in");
}

static act time_to_read(act_world *world, const struct toast *toast) {
    if (toast->tone == TOAST_ERROR) {
        return act_list(world, false); /* empty, and never completes */
    }
    double letters = (double)strlen(toast->text);
    return act_wait(world, SECONDS_TOAST + READING_SECONDS_PER_LETTER * letters);
}

/* It starts only when the toasts ahead of it on the lane have gone. */
static void show_toast(act self, void *state) {
    const struct toast *toast = state;
    struct toaster *toaster = toast->toaster;
    ACT_SCRIPT(self) {
        toaster->message = *toast;
        ACT_AWAIT(self, opening_forwards(toaster->opening));
        ACT_AWAIT(self, time_to_read(self.world, toast));
        ACT_AWAIT(self, opening_backwards(toaster->opening));
    }
}

static bool is_queued(const struct toaster *toaster, const char *text) {
    act each = act_first_child(toaster->list);
    for (; !act_is_null(each); each = act_next_sibling(each)) {
        const struct toast *toast = act_lane(each) == toaster->lane ? act_state(each) : NULL;
        if (toast && strcmp(toast->text, text) == 0) {
            return true;
        }
    }
    return false;
}

void toast_show(struct toaster *toaster, enum toast_tone tone, const char *text) {
    struct toast toast = {.toaster = toaster, .tone = tone};
    snprintf(toast.text, sizeof toast.text, "%s", text);
    if (!is_queued(toaster, toast.text)) {
        act script = act_script_with_state(toaster->ui->world, show_toast, &toast, sizeof toast);
        act_push(toaster->list, act_block(act_name(script, "toast")), toaster->lane);
    }
}

void toast_dismiss_all(struct toaster *toaster) {
    act_cancel_lane(toaster->list, toaster->lane);
    act_push(toaster->list, act_block(opening_backwards(toaster->opening)), toaster->lane);
}

void toast_draw(const struct toaster *toaster, struct rect area) {
    if (toaster->shown <= 0) {
        return;
    }
    const struct ui *ui = toaster->ui;
    const char *text = toaster->message.text;
    bool is_warning = toaster->message.tone != TOAST_NEWS;
    struct color accent = is_warning ? COLOR_GOLD : COLOR_GOOD;
    struct text_style style = text_regular(TEXT_BODY, COLOR_TEXT);

    float room = fminf(area.width - ICON_SIZE - 3 * TOAST_PADDING, TOAST_MAX_TEXT_WIDTH);
    float width = fminf(text_width(ui->canvas, text, style) + GAP, room);
    float height = paragraph_height(ui->canvas, text, width, style) + 2 * TOAST_PADDING;
    struct rect panel = rect_around(rect_center(rect_cut_top(&area, height)),
                                    width + ICON_SIZE + 3 * TOAST_PADDING, height);

    draw_push(ui->canvas, 0, ui_motion(ui, -MARGIN * (1 - toaster->shown)),
              clamp(toaster->shown, 0, 1));
    XRAY(ui, panel, "toast", toaster);
    draw_shadow(ui->canvas, rect_moved(panel, 0, 6), RADIUS_PANEL, 16,
                color_faded(COLOR_BLACK, 0.7f));
    draw_rect(ui->canvas, panel, RADIUS_PANEL, COLOR_RAISED);
    draw_outline(ui->canvas, panel, RADIUS_PANEL, 1.5f, color_faded(accent, 0.7f));
    struct rect inside = rect_inset(panel, TOAST_PADDING);
    ui_draw_icon(ui, is_warning ? ICON_WARNING : ICON_CHECK,
                 rect_center(rect_cut_left(&inside, ICON_SIZE)), ICON_SIZE, accent);
    draw_paragraph(ui->canvas, text, (struct rect){inside.x + TOAST_PADDING, inside.y, width, 0},
                   style);
    draw_pop(ui->canvas);
}
