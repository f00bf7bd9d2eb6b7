/* Scrolling moves a target at once, and a tween brings the rows after it. */
#include "ui/code/code_view.h"

#include "ui/presses.h"

#include <math.h>

#define BAR_WIDTH 14.0f /* for the mouse; it is drawn thinner */
#define THUMB_WIDTH 4.0f
#define SHORTEST_THUMB 32.0f
#define ROWS_PER_NOTCH 3.0f

int scroll_rows_in_view(const struct scroll *scroll) {
    return (int)(scroll->view.height / scroll->row_height);
}

static float furthest(const struct scroll *scroll) {
    return fmaxf(0, (float)(scroll->rows - scroll_rows_in_view(scroll)));
}

void scroll_to(struct ui *ui, struct scroll *scroll, float row) {
    row = clamp(row, 0, furthest(scroll));
    if (row != scroll->target) {
        scroll->target = row;
        double seconds = ui->reduced_motion ? 0 : SECONDS_FADE;
        act glide = act_tween_to(ui->world, &scroll->top, row, seconds);
        ui_animate(ui, act_name(act_ease(glide, ACT_EASE_OUT_CUBIC), "scroll"));
    }
}

void scroll_jump_to(struct ui *ui, struct scroll *scroll, float row) {
    act_forget(ui->world, &scroll->top, sizeof scroll->top); /* which ends a glide */
    scroll->top = scroll->target = clamp(row, 0, furthest(scroll));
}

void scroll_reveal(struct ui *ui, struct scroll *scroll, int row) {
    float least = (float)(row + 1 - scroll_rows_in_view(scroll));
    scroll_to(ui, scroll, clamp(scroll->target, least, (float)row));
}

static struct rect bar_of(const struct scroll *scroll) {
    struct rect view = scroll->view;
    return rect_cut_right(&view, BAR_WIDTH);
}

static float thumb_length(const struct scroll *scroll) {
    float share = (float)scroll_rows_in_view(scroll) / (float)scroll->rows;
    return fmaxf(SHORTEST_THUMB, scroll->view.height * share);
}

bool scroll_take_mouse(struct ui *ui, struct scroll *scroll) {
    struct mouse mouse = input_mouse(ui->input);
    float notches = rect_contains(scroll->view, mouse.position) ? input_take_wheel(ui->input) : 0;
    scroll_to(ui, scroll, scroll->target - notches * ROWS_PER_NOTCH);

    if (furthest(scroll) > 0 && !ui_is_narrow(ui)) { /* it is too thin for a finger */
        ui_take_click(ui, scroll, bar_of(scroll), 1);
    }
    bool is_bar_held = ui_is_held(ui, scroll);
    if (is_bar_held) {
        float thumb = thumb_length(scroll);
        float along = mouse.position.y - scroll->view.y - thumb / 2;
        scroll_to(ui, scroll, furthest(scroll) * along / (scroll->view.height - thumb));
    }

    bool is_dragged = !is_bar_held && mouse.is_dragging && mouse.travel.y != 0 &&
                      rect_contains(scroll->view, mouse.pressed_at);
    if (is_dragged) {
        scroll_jump_to(ui, scroll, scroll->top - mouse.travel.y / scroll->row_height);
    }
    return notches != 0 || is_bar_held || is_dragged;
}

int scroll_take_keys(struct ui *ui, const struct scroll *scroll, int step) {
    int page = scroll_rows_in_view(scroll) - 1;
    const struct {
        int key, pad_button, rows;
    } moves[] = {
        {KEY_UP, PAD_UP, -step},
        {KEY_DOWN, PAD_DOWN, step},
        {KEY_PAGE_UP, PAD_LEFT_SHOULDER, -page},
        {KEY_PAGE_DOWN, PAD_RIGHT_SHOULDER, page},
        {KEY_HOME, KEY_NONE, -scroll->rows},
        {KEY_END, KEY_NONE, scroll->rows},
    };
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        if (input_take_either(ui->input, moves[i].key, moves[i].pad_button)) {
            return moves[i].rows;
        }
    }
    return 0;
}

struct rect scroll_row_rect(const struct scroll *scroll, int row) {
    float y = scroll->view.y + ((float)row - scroll->top) * scroll->row_height;
    return (struct rect){scroll->view.x, y, scroll->view.width - BAR_WIDTH, scroll->row_height};
}

void scroll_draw_bar(const struct ui *ui, const struct scroll *scroll) {
    if (furthest(scroll) == 0) {
        return;
    }
    float length = thumb_length(scroll);
    float along = (scroll->view.height - length) * clamp(scroll->top / furthest(scroll), 0, 1);
    struct point middle = {rect_center(bar_of(scroll)).x, scroll->view.y + along + length / 2};
    draw_rect(ui->canvas, rect_around(middle, THUMB_WIDTH, length), THUMB_WIDTH / 2,
              ui_is_held(ui, scroll) ? COLOR_TEXT : COLOR_FAINT);
}
