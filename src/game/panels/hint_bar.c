/* Places and draws the hint bar. */
#include "game/panels/panels.h"

#include <math.h>

#define BUTTONS_WIDTH 264.0f

void hint_bar_init(struct hint_bar *bar, struct ui *ui) {
    *bar = (struct hint_bar){.ui = ui, .menu.focus_is_elsewhere = true};
    menu_add(&bar->menu, (struct button){"Slow motion", ICON_NONE, CHOICE_SLOW_MOTION, 'k',
                                         PAD_LEFT_STICK, .compact = true});
    /* The inspector takes these two keys itself, since it must work while the world is paused. */
    menu_add(&bar->menu, (struct button){"Inspector", ICON_NONE, CHOICE_INSPECTOR, KEY_TAB,
                                         PAD_BACK, .compact = true});
}

void hint_bar_lay_out(struct hint_bar *bar, struct rect area, float opacity) {
    struct rect inside = rect_inset(area, ui_is_narrow(bar->ui) ? GAP / 4 : 0.75f * GAP);
    bar->area = area;
    bar->menu.faded = 1 - opacity;
    menu_spread(&bar->menu, rect_cut_right(&inside, fminf(inside.width, BUTTONS_WIDTH)));
    menu_find(&bar->menu, CHOICE_SLOW_MOTION)->primary = ui_is_slow(bar->ui);
}

void hint_bar_draw(const struct hint_bar *bar, float opacity) {
    const struct ui *ui = bar->ui;
    struct rect row = bar->area;
    draw_push(ui->canvas, 0, 0, opacity);
    draw_rect(ui->canvas, row, 0, color_mix(COLOR_GROUND, COLOR_BLACK, 0.6f));
    menu_draw(ui, &bar->menu);
    draw_pop(ui->canvas);
    rect_cut_left(&row, ui_is_narrow(ui) ? GAP : 2 * GAP);
    rect_cut_right(&row, BUTTONS_WIDTH + GAP);
    if (!ui_is_touched(ui)) {
        hints_draw(ui, row);
    }
}
