/* The faces of the tiles. Whatever can be changed is gold, here and in the code. */
#include "ui/learn/screen.h"

#define SWITCH_WIDTH 32.0f
#define SWITCH_HEIGHT 18.0f
#define HANDLE_WIDTH 4.0f
#define GRIP_WIDTH 14.0f
#define ROOM_FOR_TWO_WORDS 78.0f

static struct rect inside(struct rect face) {
    return rect_around(rect_center(face), face.width - 2 * TILE_PADDING, face.height);
}

static void draw_label(const struct ui *ui, const char *label, struct rect area) {
    draw_text_in(ui->canvas, label, area, text_regular(TEXT_SMALL, COLOR_TEXT));
}

static void draw_toggle(const struct ui *ui, const char *label, const bool *is_on,
                        struct rect face) {
    struct rect area = inside(face);
    struct point middle = rect_center(rect_cut_right(&area, SWITCH_WIDTH));
    float on = ui_glow(ui, is_on, *is_on);
    draw_rect(ui->canvas, rect_around(middle, SWITCH_WIDTH, SWITCH_HEIGHT), SWITCH_HEIGHT / 2,
              color_mix(COLOR_WELL, COLOR_GOLD, on));
    middle.x += (SWITCH_WIDTH - SWITCH_HEIGHT) * (on - 0.5f);
    draw_circle(ui->canvas, middle, SWITCH_HEIGHT / 2 - 3,
                color_mix(COLOR_MUTED, COLOR_GROUND, on));
    draw_label(ui, label, area);
}

static void draw_slider(const struct ui *ui, const struct lesson_run *run, const struct knob *knob,
                        struct rect face) {
    double value = *(const double *)knob_field(run, knob);
    struct rect area = inside(face);
    struct rect track = rect_cut_bottom(&area, GAP);
    struct point handle = {track.x, track.y + 1};
    struct point end = {track.x + track.width, handle.y};
    struct point start = handle;
    handle.x += track.width * (float)((value - knob->lowest) / (knob->highest - knob->lowest));
    draw_line(ui->canvas, start, end, 3, COLOR_WELL);
    draw_line(ui->canvas, start, handle, 3, color_mix(COLOR_RAISED, COLOR_GOLD, 0.6f));
    draw_circle(ui->canvas, handle, HANDLE_WIDTH + 1, COLOR_GOLD);

    char text[24];
    knob_print(run, knob, text, sizeof text);
    struct text_style style = text_right(text_bold(TEXT_SMALL, COLOR_GOLD));
    rect_cut_right(&area, draw_text_in(ui->canvas, text, area, style));
    draw_label(ui, knob->label, area);
}

/* As on the lanes, a bar blocks and dashes do not. */
static void draw_step(const struct ui *ui, const struct step *step, struct rect face) {
    struct rect area = inside(face);
    struct point grip = rect_center(rect_cut_left(&area, GRIP_WIDTH));
    for (int row = -1; row <= 1; row++) {
        struct point dots[] = {{grip.x - 6, grip.y + 4 * (float)row},
                               {grip.x - 2, grip.y + 4 * (float)row}};
        draw_dots(ui->canvas, dots, 2, 2, COLOR_MUTED);
    }
    if (step->blocks) {
        struct point middle = rect_center(rect_cut_right(&area, HANDLE_WIDTH));
        draw_rect(ui->canvas, rect_around(middle, HANDLE_WIDTH, face.height - TILE_PADDING),
                  HANDLE_WIDTH / 2, COLOR_GOLD);
        rect_cut_right(&area, GAP / 2);
        if (area.width >= ROOM_FOR_TWO_WORDS) {
            draw_text_in(ui->canvas, "blocks", area, text_right(text_bold(TEXT_TINY, COLOR_GOLD)));
        }
    } else {
        draw_dashed_outline(ui->canvas, face, RADIUS_CONTROL, 1, COLOR_GOLD);
    }
    draw_label(ui, step->name, area);
}

void knob_panel_draw(const struct ui *ui, const struct knob_panel *panel) {
    for (int i = 0; i < panel->count; i++) {
        const struct tile *tile = &panel->tiles[i];
        const struct knob *knob = tile->knob;
        if (knob->kind == KNOB_BUTTON) {
            button_draw(ui, &tile->button);
            continue;
        }
        struct rect face = button_draw_body(ui, &tile->button);
        if (knob->kind == KNOB_TOGGLE) {
            draw_toggle(ui, knob->label, knob_field(panel->run, knob), face);
        } else if (knob->kind == KNOB_SLIDER) {
            draw_slider(ui, panel->run, knob, face);
        } else {
            draw_step(ui, (const struct step *)knob_field(panel->run, knob) + tile->step, face);
        }
    }
}
