/* A modal's way in, its ways out, and its panel. */
#include "ui/modal.h"

#include "ui/hints.h"
#include "ui/opening.h"
#include "ui/presses.h"
#include "ui/xray.h"

#include <math.h>

#define TITLE_HEIGHT 32.0f
#define SECONDS_TO_RISE 0.26
#define RISE 24.0f
#define DIMMING 0.72f

enum {
    LANE_MENU = 1 /* beside the script's own, which is 0 */
};

void modal_init(struct modal *modal, struct ui *ui, const char *title) {
    *modal = (struct modal){.ui = ui, .title = title};
    modal->menu = (struct menu){.hints = HINTS_FOR_A_MENU, .takes_space = true};
    act rise =
        act_ease(act_tween_to(ui->world, &modal->shown, 1, SECONDS_TO_RISE), ACT_EASE_OUT_QUAD);
    modal->opening = opening_create("the panel rises", rise);
}

void modal_open(struct modal *modal, act script) {
    opening_open(modal->ui, modal->opening);
    act_push(script, menu_listen(modal->ui, &modal->menu), LANE_MENU);
}

void modal_close(struct modal *modal) {
    opening_close(modal->ui, modal->opening);
}

static void wait_to_go_back(act self, void *user) {
    struct modal *modal = user;
    struct ui *ui = modal->ui;
    ACT_SCRIPT(self) {
        do {
            ACT_AWAIT(self, act_race(ui_wait_key(ui, KEY_ESCAPE, PAD_B),
                                     ui_wait_key(ui, MOUSE_LEFT, KEY_NONE)));
        } while (act_awaited(self) == MOUSE_LEFT &&
                 rect_contains(modal->panel, input_mouse(ui->input).position));
        sound_play(ui->sound, SOUND_BACK);
        act_set_result(self, MODAL_BACK);
    }
}

act modal_choice(struct modal *modal) {
    act back = act_script(modal->ui->world, wait_to_go_back, modal);
    return act_name(act_race(menu_choice(modal->ui, &modal->menu), back),
                    "wait for a choice, or Esc");
}

struct rect modal_centered(const struct modal *modal, float width, float height) {
    struct rect room = rect_inset(modal->ui->area, GAP / 2);
    rect_cut_bottom(&room, HINT_BAR_HEIGHT);
    return rect_around(rect_center(room), fminf(width, room.width), fminf(height, room.height));
}

struct rect modal_lay_out(struct modal *modal, struct rect panel) {
    float padding = modal->is_aside || ui_is_narrow(modal->ui) ? 1.5f * GAP : 4 * GAP;
    struct rect inside = rect_inset(panel, padding);
    modal->panel = panel;
    modal->menu.faded = 1 - modal->shown;
    modal->title_row = rect_cut_top(&inside, TITLE_HEIGHT);
    rect_cut_top(&inside, padding / 2);
    return inside;
}

bool modal_begin_draw(const struct modal *modal) {
    const struct ui *ui = modal->ui;
    if (modal->shown <= 0) {
        return false;
    }
    if (!modal->is_aside) {
        draw_rect(ui->canvas, ui->area, 0, color_faded(COLOR_BLACK, DIMMING * modal->shown));
    }
    XRAY(ui, modal->is_aside ? modal->panel : ui->area, modal->title, modal);
    draw_push(ui->canvas, 0, ui_motion(ui, RISE * (1 - modal->shown)), modal->shown);
    ui_draw_panel(ui, modal->panel);
    if (modal->is_aside) {
        draw_outline(ui->canvas, modal->panel, RADIUS_PANEL, 1.5f, COLOR_ACCENT);
    }
    draw_text_in(ui->canvas, modal->title, modal->title_row, text_bold(TEXT_TITLE, COLOR_TEXT));
    return true;
}

void modal_end_draw(const struct modal *modal) {
    draw_pop(modal->ui->canvas);
}
