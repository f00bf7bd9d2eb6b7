/* Draws the state machine:
 *
 *     intro -> idle <-> active
 *                ^         v
 *                +------ solved
 */
#include "game/panels/state_chart.h"

#define BOX_WIDTH 48.0f
#define BOX_HEIGHT 18.0f

const char *state_name(enum state state) {
    static const char *const NAMES[STATE_COUNT] = {"intro", "idle", "active", "solved"};
    return NAMES[state];
}

void state_chart_draw(const struct ui *ui, enum state present, struct rect area) {
    float left = area.x + BOX_WIDTH / 2;
    float right = area.x + area.width - BOX_WIDTH / 2;
    float top = area.y + BOX_HEIGHT / 2;
    float bottom = area.y + area.height - BOX_HEIGHT / 2;
    const struct point at[STATE_COUNT] = {
        {left, top}, {rect_center(area).x, top}, {right, top}, {right, bottom}};

    draw_sprite(ui->canvas, ui->icons[ICON_ARROWS], area, COLOR_FAINT);
    draw_text(ui->canvas, "state machine", (struct point){area.x, bottom},
              text_regular(TEXT_TINY, COLOR_MUTED));
    for (enum state state = 0; state < STATE_COUNT; state++) {
        struct rect box = rect_around(at[state], BOX_WIDTH, BOX_HEIGHT);
        float light = ui_glow(ui, state_name(state), state == present);
        struct color ink = color_mix(COLOR_MUTED, COLOR_ACCENT, light);
        draw_rect(ui->canvas, box, 4, color_faded(ink, 0.2f * light));
        draw_outline(ui->canvas, box, 4, 1, color_mix(COLOR_EDGE, ink, light));
        draw_text(ui->canvas, state_name(state), at[state],
                  text_centered(text_bold(TEXT_TINY, ink)));
    }
}
