/* Draws the tray in layers: its lanes, what lies on them, and the palette or, in a run, the legend.
 */
#include "game/tray/tray.h"

#include <math.h>
#include <stdio.h>

#define BADGE_SIZE 28.0f
#define BADGE_ROOM 36.0f
#define TRIANGLE_LETTER_DROP 2.0f
#define SAMPLE_WIDTH 26.0f
#define SAMPLE_HEIGHT 22.0f

static void draw_head(const struct tray *tray, int lane, struct rect head) {
    struct canvas *canvas = tray->ui->canvas;
    struct point middle = rect_center(rect_cut_left(&head, BADGE_ROOM));
    char name[16] = "routine";
    if (lane == ROUTINE_LANE) {
        ui_draw_icon(tray->ui, ICON_ROUTINE, middle, ICON_SIZE, lane_tint(lane));
    } else {
        char letter[2] = {robot_letter(lane), '\0'};
        snprintf(name, sizeof name, "lane %d", lane);
        draw_sprite(canvas, tray->ui->pictures[SPRITE_BADGE + lane],
                    rect_around(middle, BADGE_SIZE, BADGE_SIZE), lane_tint(lane));
        draw_text(canvas, letter, point_moved(middle, 0, lane == 2 ? TRIANGLE_LETTER_DROP : 0),
                  text_centered(text_bold(TEXT_SMALL, COLOR_GROUND)));
    }
    if (!tray_is_narrow(tray)) {
        draw_text(canvas, name, (struct point){head.x, middle.y},
                  text_regular(TEXT_TINY, COLOR_MUTED));
    }
}

static void draw_well(const struct tray *tray, int row) {
    struct canvas *canvas = tray->ui->canvas;
    int lane = schedule_lane(&tray->editor.allowance, row);
    struct rect well = tray_row_rect(tray, (float)row);
    float chosen = ui_glow(tray->ui, &tray->editor.plan.lanes[lane], tray->cursor.lane == lane) *
                   tray->editable;
    draw_push(canvas, 0, 0, well.height / BADGE_SIZE * 2 - 1);
    draw_rect(canvas, well, RADIUS_CONTROL, color_mix(COLOR_WELL, COLOR_BLACK, 0.45f));
    draw_outline(canvas, well, RADIUS_CONTROL, 1,
                 color_faded(lane_tint(lane), 0.1f + 0.3f * chosen));
    draw_head(tray, lane, tray_head_rect(tray, (float)row));
    draw_pop(canvas);
}

static void draw_legend(const struct tray *tray) {
    static const struct {
        const char *word;
        const char *meaning;
        struct card_look look;
    } ENTRIES[] = {
        {"Running", "", {.running = 1, .progress = 1}},
        {"Held", "behind a blocking card", {.progress = 0}},
        {"Finished", "", {.finished = 1}},
        {"Unplayed", "never reached", {.unreached = 1}},
    };
    struct canvas *canvas = tray->ui->canvas;
    struct rect area = tray->palette.area;
    bool has_two_rows = area.height > BUTTON_HEIGHT;
    struct point pen = {area.x + GAP, area.y + TARGET_SIZE / 2 + 2};
    for (int i = 0; i < (int)(sizeof ENTRIES / sizeof *ENTRIES); i++) {
        if (has_two_rows && i == 2) {
            pen = (struct point){area.x + GAP, pen.y + TARGET_SIZE};
        }
        struct rect sample = {pen.x, pen.y - SAMPLE_HEIGHT / 2, SAMPLE_WIDTH, SAMPLE_HEIGHT};
        card_draw_body(tray->ui, &ENTRIES[i].look, sample, COLOR_ACCENT);
        pen.x += SAMPLE_WIDTH + GAP;
        pen.x +=
            draw_text(canvas, ENTRIES[i].word, pen, text_bold(TEXT_SMALL, COLOR_TEXT)) + GAP / 2;
        pen.x += draw_text(canvas, ENTRIES[i].meaning, pen, text_regular(TEXT_SMALL, COLOR_MUTED));
        pen.x += MARGIN;
    }
}

float tray_palette_opacity(const struct tray *tray) {
    return fmaxf(2 * tray->editable - 1, 0);
}

static void draw_bottom(const struct tray *tray) {
    struct canvas *canvas = tray->ui->canvas;
    if (tray_palette_opacity(tray) > 0) {
        draw_push(canvas, 0, 0, tray_palette_opacity(tray));
        palette_draw(tray->ui, &tray->palette, &tray->editor.allowance,
                     lane_tint(tray->cursor.lane), tray->event);
    } else {
        draw_push(canvas, 0, 0, 1 - 2 * tray->editable);
        draw_legend(tray);
    }
    draw_pop(canvas);
}

/* Cards are hidden where they scroll out of their rows, but fly freely above and below. */
static void draw_schedule(const struct tray *tray) {
    const struct allowance *allowance = &tray->editor.allowance;
    struct rect cards = tray->cards;
    float overhang = tray->scroll > 0 ? 0 : PIN_RADIUS;
    struct rect room = {cards.x - overhang, tray->area.y, cards.width + overhang,
                        tray->area.height};
    draw_push_clip(tray->ui->canvas, room);
    for (int row = 0; row < schedule_row_count(allowance); row++) {
        signs_draw_free_slot(tray, schedule_lane(allowance, row));
        signs_draw_cards_out_of_view(tray, schedule_lane(allowance, row));
    }
    sprites_draw(tray);
    draw_pop(tray->ui->canvas);
    if (!tray->carried) {
        signs_draw_cursor(tray);
    }
    draw_push_clip(tray->ui->canvas, room);
    if (!tray->carried) {
        signs_draw_culprit(tray);
        signs_draw_wedge(tray);
    }
    draw_pop(tray->ui->canvas);
}

void tray_draw(const struct tray *tray) {
    const struct ui *ui = tray->ui;
    ui_draw_panel(ui, tray->area);
    XRAY(ui, tray->area, "the tray", tray);
    draw_bottom(tray);
    draw_push(ui->canvas, ui_motion(ui, tray->shake), 0, 1);
    for (int row = 0; row < schedule_row_count(&tray->editor.allowance); row++) {
        draw_well(tray, row);
    }
    ruler_draw_under_cards(tray);
    draw_schedule(tray);
    ruler_draw_over_cards(tray);
    draw_pop(ui->canvas);
}
