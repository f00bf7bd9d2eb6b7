/* A modal's way in, its ways out, and its panel. */
#include "ui/modal.h"

#include "ui/presses.h"

#define TITLE_HEIGHT 32.0f
#define LIST_TEXT_HEIGHT 42.0f
#define SECONDS_TO_RISE 0.26
#define RISE 24.0f
#define DIMMING 0.72f

enum {
    LANE_MENU = 1 /* beside the script's own, which is 0 */
};

static const struct hint MODAL_HINTS[] = {
    {"Arrows", "D-pad", "choose"},
    {"Enter", "A", "select"},
    {"Esc", "B", "back"},
    {0},
};

void modal_init(struct modal *modal, struct ui *ui, const char *title, struct point size) {
    *modal = (struct modal){.ui = ui, .title = title, .size = size, .dimming = DIMMING};
    modal->menu = (struct menu){.hints = MODAL_HINTS, .takes_space = true};
    act rise =
        act_ease(act_tween_to(ui->world, &modal->shown, 1, SECONDS_TO_RISE), ACT_EASE_OUT_QUAD);
    modal->opening = act_name(act_timeline(rise), "the panel rises");
}

static void poll_way_back(void *user) {
    struct modal *modal = user;
    struct ui *ui = modal->ui;
    bool is_outside = !rect_contains(modal->panel, input_mouse(ui->input).position);
    if (input_take_either(ui->input, KEY_ESCAPE, PAD_B) ||
        (is_outside && ui_take_click(ui, modal, ui->area, 1))) {
        sound_play(ui->sound, SOUND_BACK);
        menu_choose(ui, &modal->menu, MODAL_BACK);
    }
}

void modal_open(struct modal *modal, act script) {
    ui_animate(modal->ui, opening_forwards(modal->opening));
    act_push(script, menu_listen(modal->ui, &modal->menu), LANE_MENU);
    act_push(script, ui_poll(modal->ui, "listen for Esc", poll_way_back, modal), LANE_MENU);
}

void modal_close(struct modal *modal) {
    ui_animate(modal->ui, opening_backwards(modal->opening));
}

act modal_choice(struct modal *modal) {
    return menu_choice(modal->ui, &modal->menu);
}

struct rect modal_room(const struct ui *ui) {
    struct rect room = rect_inset(ui->area, GAP / 2);
    rect_cut_bottom(&room, HINT_BAR_HEIGHT);
    return room;
}

void modal_lay_out(struct modal *modal, struct rect room) {
    struct menu *menu = &modal->menu;
    float padding = ui_is_narrow(modal->ui) || room.width < modal->size.x ? 1.5f * GAP : 4 * GAP;
    menu->faded = 1 - modal->shown;
    modal->panel = rect_overlap(rect_around(rect_center(room), modal->size.x, modal->size.y), room);
    modal->body = rect_inset(modal->panel, padding);
    modal->title_row = rect_cut_top(&modal->body, TITLE_HEIGHT);
    rect_cut_top(&modal->body, padding / 2);
    if (modal->lay_out) {
        modal->lay_out(modal->screen);
    } else if (modal->is_list) {
        float height = modal->body.height - (modal->text ? LIST_TEXT_HEIGHT : 0);
        buttons_arrange(menu->buttons, menu->count, 1, rect_cut_bottom(&modal->body, height));
    } else {
        menu_spread(menu, rect_cut_bottom(&modal->body, BUTTON_HEIGHT));
    }
}

void modal_draw(const struct modal *modal) {
    const struct ui *ui = modal->ui;
    float dimming = modal->dimming * modal->shown;
    if (modal->shown <= 0) {
        return;
    }
    draw_wash(ui->canvas, ui->area, color_faded(COLOR_BLACK, dimming));
    XRAY(ui, dimming > 0 ? ui->area : modal->panel, modal->title, modal);
    draw_push(ui->canvas, 0, ui_motion(ui, RISE * (1 - modal->shown)), modal->shown);
    ui_draw_panel(ui, modal->panel);
    draw_outline(ui->canvas, modal->panel, RADIUS_PANEL, 1.5f,
                 color_faded(COLOR_ACCENT, dimming > 0 ? 0 : 1));
    draw_text_in(ui->canvas, modal->title, modal->title_row, text_bold(TEXT_TITLE, COLOR_TEXT));
    if (modal->text) {
        draw_paragraph(
            ui->canvas, modal->text, modal->body,
            ui_fit_text(ui, modal->text, modal->body, text_regular(TEXT_BODY, COLOR_MUTED)));
    }
    if (modal->draw) {
        modal->draw(modal->screen);
    } else {
        menu_draw(ui, &modal->menu);
    }
    draw_pop(ui->canvas);
}
