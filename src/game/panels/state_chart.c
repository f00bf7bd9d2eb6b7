/* Draws the state machine:
 *
 *     intro -> idle <-> active
 *                ^         v
 *                +------ solved
 */
#include "game/panels/state_chart.h"

#define BOX_WIDTH 48.0f
#define BOX_HEIGHT 18.0f
#define ARROW_HEAD 3.0f
#define ARROW_MARGIN 3.0f /* between an arrow's end and a box */
#define STROKE 1.5f

const char *state_name(enum state state) {
    static const char *const NAMES[STATE_COUNT] = {"intro", "idle", "active", "solved"};
    return NAMES[state];
}

/* It runs level or upright, never aslant. */
static void draw_arrow(struct canvas *canvas, struct point from, struct point to) {
    float back_x = clamp(from.x - to.x, -ARROW_HEAD, ARROW_HEAD);
    float back_y = clamp(from.y - to.y, -ARROW_HEAD, ARROW_HEAD);
    struct point head[] = {{to.x + back_x + back_y, to.y + back_y + back_x},
                           to,
                           {to.x + back_x - back_y, to.y + back_y - back_x}};
    draw_line(canvas, from, to, STROKE, COLOR_FAINT);
    draw_polyline(canvas, head, 3, STROKE, COLOR_FAINT);
}

static void draw_arrows(struct canvas *canvas, const struct point *at) {
    struct point intro = at[STATE_INTRO];
    struct point idle = at[STATE_IDLE];
    struct point active = at[STATE_ACTIVE];
    struct point solved = at[STATE_SOLVED];
    struct point corner = {idle.x, solved.y};
    float dx = BOX_WIDTH / 2 + ARROW_MARGIN;
    float dy = BOX_HEIGHT / 2 + ARROW_MARGIN;
    float there = idle.y - GAP / 2;
    float back = idle.y + GAP / 2;
    draw_arrow(canvas, (struct point){intro.x + dx, idle.y}, (struct point){idle.x - dx, idle.y});
    draw_arrow(canvas, (struct point){idle.x + dx, there}, (struct point){active.x - dx, there});
    draw_arrow(canvas, (struct point){active.x - dx, back}, (struct point){idle.x + dx, back});
    draw_arrow(canvas, (struct point){active.x, active.y + dy},
               (struct point){active.x, solved.y - dy});
    draw_line(canvas, (struct point){solved.x - dx, solved.y}, corner, STROKE, COLOR_FAINT);
    draw_arrow(canvas, corner, (struct point){idle.x, idle.y + dy});
}

void state_chart_draw(const struct ui *ui, enum state present, struct rect area) {
    float left = area.x + BOX_WIDTH / 2;
    float right = area.x + area.width - BOX_WIDTH / 2;
    float top = area.y + BOX_HEIGHT / 2;
    float bottom = area.y + area.height - BOX_HEIGHT / 2;
    const struct point at[STATE_COUNT] = {
        {left, top}, {rect_center(area).x, top}, {right, top}, {right, bottom}};

    draw_arrows(ui->canvas, at);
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
