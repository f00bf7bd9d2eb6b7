/* Draws the ruler above the lanes, and the lines that run down from it. */
#include "game/tray/tray.h"

#include <stdio.h>

#define LINE_WIDTH 2.0f
#define EVENT_SIZE 14.0f
#define CROWDED_EVENT_SIZE 10.0f
#define NARROWEST_ROOMY_COLUMN 44.0f
#define UNHEARD_OPACITY 0.45f
#define HANDLE_WIDTH 12.0f
#define HANDLE_HEIGHT 20.0f
#define GRIP_HEIGHT 8.0f
#define PAGER_ICON_SIZE 14.0f
#define OVERHANG 8.0f /* how far marks may stick out beside the columns */

static float column_of(const struct tray *tray, int beat) {
    return schedule_column(&tray->schedule, beat);
}

static float x_of(const struct tray *tray, float beats) {
    return tray_x(tray, schedule_position(&tray->schedule, beats));
}

static float hover_of(const struct tray *tray) {
    return ui_glow(tray->ui, &tray->is_ruler_hovered, tray->is_ruler_hovered);
}

static void draw_line_down(const struct tray *tray, float x, float width, struct color color) {
    struct rect line = {x - width / 2, tray->cards.y, width, tray->cards.height - CARD_SPACING / 2};
    draw_rect(tray->ui->canvas, line, 0, color);
}

static void clip_to_columns(const struct tray *tray) {
    struct rect area = tray->ruler;
    area.height += tray->cards.height;
    area = rect_inset(area, -OVERHANG);
    rect_cut_right(&area, tray_pager_rect(tray, 1).width > 0 ? OVERHANG : 0);
    draw_push_clip(tray->ui->canvas, area);
}

static void draw_beats(const struct tray *tray) {
    struct rect ruler = tray->ruler;
    struct point first = tray_position_at(tray, (struct point){ruler.x, ruler.y});
    int played = tray->stage->preview.outcome.beats;
    for (int beat = (int)schedule_beats_at(&tray->schedule, first.x);; beat++) {
        /* When an edit makes room for a chip, the later beats glide along with their cards. */
        float column =
            ui_glide(tray->ui, (const char *)&tray->schedule + beat, column_of(tray, beat));
        struct point middle = {tray_x(tray, column + 0.5f), rect_center(ruler).y};
        if (middle.x > ruler.x + ruler.width - OVERHANG) {
            return;
        }
        bool is_in_view = beat == stage_beat_in_view(tray->stage);
        struct text_style style =
            is_in_view ? text_bold(TEXT_SMALL, COLOR_TEXT)
                       : text_regular(TEXT_SMALL, beat < played ? COLOR_MUTED : COLOR_EDGE);
        char number[16];
        snprintf(number, sizeof number, "%d", beat + 1);
        draw_text(tray->ui->canvas, number, middle, text_centered(style));
        draw_line_down(tray, tray_x(tray, column + 1), 1, color_faded(COLOR_EDGE, 0.45f));
    }
}

/* The board emits as a beat begins, and a card after that, from the chip space. An event that is
 * heard runs down through the lanes. On a beat with several, each colour has its height. */
static void draw_emission(const struct tray *tray, const struct emission *emission,
                          bool has_company) {
    float x = emission->robot < 0 ? x_of(tray, (float)emission->beat)
                                  : tray_x(tray, column_of(tray, emission->beat));
    bool is_crowded = has_company || tray->column_width < NARROWEST_ROOMY_COLUMN;
    float size = is_crowded ? CROWDED_EVENT_SIZE : EVENT_SIZE;
    float y = rect_center(tray->ruler).y +
              (has_company ? size * ((float)emission->color - EVENT_PINK) : 0);
    struct color tint = event_tint(emission->color);
    ui_draw_icon(tray->ui, event_icon(emission->color), (struct point){x, y}, size,
                 color_faded(tint, emission->is_heard ? 1 : UNHEARD_OPACITY));
    if (emission->is_heard) {
        draw_line_down(tray, x, LINE_WIDTH, color_faded(tint, 0.6f));
    }
}

static void draw_emissions(const struct tray *tray) {
    const struct preview *preview = &tray->stage->preview;
    for (int first = 0, end = 0; first < preview->emission_count; first = end) {
        while (end < preview->emission_count &&
               preview->emissions[end].beat == preview->emissions[first].beat) {
            end++;
        }
        for (int i = first; i < end; i++) {
            draw_emission(tray, &preview->emissions[i], end - first > 1);
        }
    }
}

/* The beat on which the run goes wrong is tinted. Merely running out of cards is not marked. */
static void draw_bad_end(const struct tray *tray) {
    const struct outcome *outcome = &tray->stage->marks.warning;
    if (outcome->kind == OUTCOME_CRASHED) {
        struct rect ruler = tray->ruler;
        struct rect column = {tray_x(tray, column_of(tray, outcome->beats - 1)), ruler.y,
                              tray->column_width, ruler.height + tray->cards.height};
        draw_rect(tray->ui->canvas, column, CARD_RADIUS,
                  color_faded(COLOR_DANGER, 0.22f * tray->stage->marks.warning_shown));
    }
}

void ruler_draw_under_cards(const struct tray *tray) {
    struct canvas *canvas = tray->ui->canvas;
    struct rect ruler = tray->ruler;
    struct point label = {tray_head_rect(tray, 0).x + GAP, rect_center(ruler).y};
    if (!tray_is_narrow(tray)) {
        draw_text(canvas, "beat", label, text_regular(TEXT_SMALL, COLOR_MUTED));
    }
    draw_rect(canvas, rect_inset(ruler, 3), CARD_RADIUS, color_faded(COLOR_RAISED, hover_of(tray)));
    clip_to_columns(tray);
    draw_bad_end(tray);
    draw_beats(tray);
    draw_emissions(tray);
    draw_pop(canvas);
}

static void draw_playhead(const struct tray *tray) {
    const struct ui *ui = tray->ui;
    struct point at = {x_of(tray, stage_playhead(tray->stage)), tray->cards.y - HANDLE_HEIGHT / 2};
    struct rect handle = rect_around(at, HANDLE_WIDTH, HANDLE_HEIGHT);
    float strength = clamp(4 * stage_playhead(tray->stage) + hover_of(tray), 0, 1);
    struct color color = color_mix(COLOR_MUTED, COLOR_WHITE, strength);
    draw_line_down(tray, at.x, LINE_WIDTH, color_faded(color, 0.4f + 0.6f * strength));
    draw_rect(ui->canvas, handle, HANDLE_WIDTH / 3, color);
    draw_rect(ui->canvas, rect_around(at, LINE_WIDTH, GRIP_HEIGHT), 0, COLOR_PANEL);
    xray_action(ui, rect_inset(handle, -GAP / 2), "the playhead",
                stage_playhead_mover(tray->stage));
}

/* At the end of its way it stays, dimmed, so that one click too many lands on nothing else. */
static void draw_pager(const struct tray *tray, int way) {
    struct rect button = tray_pager_rect(tray, way);
    bool has_more = way < 0 ? tray->scroll_goal > 0
                            : tray->scroll_goal < tray_hidden_columns(tray, tray->schedule.width);
    if (button.width > 0) {
        draw_rect(tray->ui->canvas, rect_inset(button, 3), CARD_RADIUS,
                  has_more ? COLOR_EDGE : COLOR_RAISED);
        ui_draw_icon(tray->ui, way < 0 ? ICON_EARLIER : ICON_LATER, rect_center(button),
                     PAGER_ICON_SIZE, has_more ? COLOR_TEXT : COLOR_FAINT);
    }
}

void ruler_draw_over_cards(const struct tray *tray) {
    clip_to_columns(tray);
    draw_playhead(tray);
    draw_pop(tray->ui->canvas);
    draw_pager(tray, -1);
    draw_pager(tray, 1);
}
