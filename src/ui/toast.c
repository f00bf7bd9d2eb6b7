/* A toast's storyboard, and its look. */
#include "ui/toast.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define TOAST_MAX_TEXT_WIDTH 640.0f
#define TOAST_PADDING 16.0f
#define READING_SECONDS_PER_LETTER 0.02

struct toast {
    struct toaster *toaster;
    struct toast_message message;
};

static void toast_end(act self, void *user) {
    (void)user;
    act storyboard = act_parent(self);
    act toast = act_parent(storyboard);
    act_complete(toast);
}

/* Startup runs only when the toasts ahead on the lane have gone. */
static void toast_startup(act self, void *state) {
    const struct toast *toast = state;
    struct toaster *toaster = toast->toaster;
    act_world *world = self.world;
    double reading = READING_SECONDS_PER_LETTER * (double)strlen(toast->message.text);
    toaster->message = toast->message;
    /* An empty list that does not auto-complete is a wait without end. */
    act stay = toast->message.tone == TOAST_ERROR ? act_list(world, false)
                                                  : act_wait(world, SECONDS_TOAST + reading);
    act drop_in =
        act_ease(act_tween_to(world, &toaster->shown, 1, SECONDS_SLIDE), ACT_EASE_OUT_BACK);
    act leave = act_ease(act_tween_to(world, &toaster->shown, 0, SECONDS_FADE), ACT_EASE_IN_QUAD);
    act storyboard = act_serial(drop_in, stay, leave, act_call(world, toast_end, NULL));
    act_push(self, act_name(storyboard, "drop in, stay, leave"), 0);
}

static const act_custom_type TOAST = {
    .name = "toast",
    .size = sizeof(struct toast),
    .startup = toast_startup,
};

static bool is_queued(const struct toaster *toaster, const char *text) {
    act each = act_first_child(toaster->list);
    for (; !act_is_null(each); each = act_next_sibling(each)) {
        const struct toast *toast = act_lane(each) == toaster->lane ? act_state(each) : NULL;
        if (toast && strcmp(toast->message.text, text) == 0) {
            return true;
        }
    }
    return false;
}

void toast_show(struct toaster *toaster, enum toast_tone tone, const char *text) {
    struct toast toast = {.toaster = toaster, .message.tone = tone};
    snprintf(toast.message.text, sizeof toast.message.text, "%s", text);
    if (!is_queued(toaster, toast.message.text)) {
        act action = act_custom(toaster->ui->world, &TOAST, &toast);
        act_push(toaster->list, act_block(action), toaster->lane);
    }
}

void toast_dismiss_all(struct toaster *toaster) {
    act_cancel_lane(toaster->list, toaster->lane);
    act leave = act_tween_to(toaster->ui->world, &toaster->shown, 0, SECONDS_QUICK);
    act_push(toaster->list, act_block(act_name(leave, "take the toast down")), toaster->lane);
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

    float width = fminf(text_width(ui->canvas, text, style) + GAP, TOAST_MAX_TEXT_WIDTH);
    float height = paragraph_height(ui->canvas, text, width, style) + 2 * TOAST_PADDING;
    struct rect panel = rect_around(rect_center(rect_cut_top(&area, height)),
                                    width + ICON_SIZE + 3 * TOAST_PADDING, height);

    draw_push(ui->canvas, 0, ui_motion(ui, -MARGIN * (1 - toaster->shown)),
              clamp(toaster->shown, 0, 1));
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
