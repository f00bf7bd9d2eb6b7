/* Draws the cursor, the "+" and the card to blame. */
#include "game/tray/tray.h"

#include <math.h>
#include <stdio.h>

#define FRAME_THICKNESS 2.0f
#define FRAME_MARGIN 3.0f /* of the cursor and other frames, around a card */
#define PLUS_SIZE 16.0f
#define PIN_ICON_SIZE 12.0f

struct slot tray_next_slot(const struct tray *tray) {
    return tray->carried ? tray->gap : (struct slot){tray->cursor.lane, tray->cursor.index + 1};
}

static bool has_room(const struct tray *tray, int lane) {
    const struct editor *editor = &tray->editor;
    return tray->carried || (editor->plan.lanes[lane].count < LANE_MAX_CARDS &&
                             plan_card_count(&editor->plan) < editor->allowance.budget);
}

/* The end of a lane has a "+" unless the next card would go somewhere else on that lane. */
void signs_draw_free_slot(const struct tray *tray, int lane) {
    struct slot next = tray_next_slot(tray);
    struct slot end = {lane, tray->editor.plan.lanes[lane].count};
    bool is_next = next.lane == lane;
    if (has_room(tray, lane) && (!is_next || next.index == end.index)) {
        struct rect face = tray_card_rect(
            tray, ui_glide_rect(tray->ui, &tray->schedule.cards[lane][LANE_MAX_CARDS].box,
                                tray_box(tray, end)));
        struct color color =
            color_faded(is_next ? lane_tint(lane) : COLOR_EDGE, 0.8f * tray->editable);
        draw_outline(tray->ui->canvas, face, CARD_RADIUS, 1, color_faded(color, 0.6f));
        ui_draw_icon(tray->ui, ICON_PLUS, rect_center(face), PLUS_SIZE, color);
    }
}

int tray_side_of_hidden_lane(const struct tray *tray, int lane) {
    int side = 0;
    for (struct slot slot = {lane, 0}; plan_card(&tray->editor.plan, slot); slot.index++) {
        struct rect face = tray_card_rect(tray, tray_box(tray, slot));
        if (rect_overlap(face, tray->cards).width > GAP) {
            return 0;
        }
        side = face.x < tray->cards.x ? -1 : 1;
    }
    return side;
}

/* So that such a lane does not look empty. */
void signs_draw_cards_out_of_view(const struct tray *tray, int lane) {
    int side = tray_side_of_hidden_lane(tray, lane);
    if (side != 0) {
        int count = tray->editor.plan.lanes[lane].count;
        struct rect row = tray_row_rect(tray, (float)schedule_row(&tray->editor.allowance, lane));
        struct point at = {rect_center(tray->cards).x +
                               (float)side * (tray->cards.width / 2 - 2 * GAP),
                           rect_center(row).y};
        struct text_style style = text_regular(TEXT_SMALL, lane_tint(lane));
        char words[32];
        snprintf(words, sizeof words, "%d card%s", count, count == 1 ? "" : "s");
        ui_draw_icon(tray->ui, side < 0 ? ICON_EARLIER : ICON_LATER, at, PIN_ICON_SIZE,
                     style.color);
        at.x -= (float)side * PIN_ICON_SIZE;
        draw_text(tray->ui->canvas, words, at, side < 0 ? style : text_right(style));
    }
}

static void draw_pin(const struct tray *tray, struct point at, enum icon icon, struct color color) {
    draw_circle(tray->ui->canvas, at, PIN_RADIUS, color);
    ui_draw_icon(tray->ui, icon, at, PIN_ICON_SIZE, color_faded(COLOR_GROUND, color.alpha));
}

/* In mid-lane, the "+" is a wedge in front of the card that would make way. */
void signs_draw_wedge(const struct tray *tray) {
    struct slot next = tray_next_slot(tray);
    if (plan_card(&tray->editor.plan, next) && has_room(tray, next.lane)) {
        struct rect face = tray_card_rect(tray, tray_box(tray, next));
        struct point at = {face.x - CARD_SPACING / 2, rect_center(face).y};
        struct color color = color_faded(lane_tint(next.lane), tray->editable);
        draw_rect(tray->ui->canvas, rect_around(at, CARD_SPACING, face.height), 0, color);
        draw_pin(tray, at, ICON_PLUS, color);
    }
}

/* It scrolls out of sight with its card, but must also be able to frame a lane's head. */
void signs_draw_cursor(const struct tray *tray) {
    const struct ui *ui = tray->ui;
    bool is_on_head = tray->cursor.index < 0;
    struct rect box = tray_box(tray, tray->cursor);
    struct rect place = is_on_head ? rect_inset(tray_head_rect(tray, box.y), FRAME_MARGIN)
                                   : tray_card_rect(tray, box);
    /* It glides from card to card, but is carried along with them as they scroll. */
    float scrolled = tray->scroll * tray->column_width;
    struct rect frame =
        rect_moved(ui_glide_rect(ui, &tray->cards, rect_moved(place, scrolled, 0)), -scrolled, 0);
    float strength = tray->zone == ZONE_LANES ? 1 : 0.35f;
    struct rect room = tray->area;
    rect_cut_left(&room, is_on_head ? 0 : tray->cards.x - room.x - FRAME_MARGIN);
    draw_push_clip(ui->canvas, room);
    draw_outline(ui->canvas, rect_inset(frame, -FRAME_MARGIN), RADIUS_CONTROL, FRAME_THICKNESS,
                 color_faded(COLOR_TEXT, strength * tray->editable));
    draw_pop(ui->canvas);
}

/* The card to blame is framed faintly as soon as the preview fails, and strongly once a run has.
 */
void signs_draw_culprit(const struct tray *tray) {
    const struct outcome *outcome = &tray->stage->marks.warning;
    if (outcome->kind == OUTCOME_SOLVED || outcome->kind == OUTCOME_FELL_SHORT ||
        !plan_card(&tray->editor.plan, outcome->culprit)) {
        return;
    }
    struct canvas *canvas = tray->ui->canvas;
    struct color color = outcome_color(outcome);
    struct rect frame =
        rect_inset(tray_card_rect(tray, tray_box(tray, outcome->culprit)), -FRAME_MARGIN);
    float warned = tray->editable * tray->stage->marks.warning_shown;
    draw_push(canvas, 0, 0, fmaxf(stage_failure_shown(tray->stage), 0.4f * warned));
    draw_rect(canvas, frame, RADIUS_CONTROL, color_faded(color, 0.2f));
    draw_outline(canvas, frame, RADIUS_CONTROL, FRAME_THICKNESS, color);
    draw_pop(canvas);

    struct point corner = {frame.x + PIN_RADIUS, frame.y + PIN_RADIUS / 2};
    draw_push(canvas, 0, 0, fmaxf(stage_failure_shown(tray->stage), warned));
    draw_circle(canvas, corner, PIN_RADIUS, color);
    draw_text(canvas, "!", corner, text_centered(text_bold(TEXT_SMALL, COLOR_GROUND)));
    draw_pop(canvas);
}
