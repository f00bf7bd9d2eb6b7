/* Draws the tray in layers: its lanes, the cards, and the signs that guide an edit. */
#include "game/tray/tray.h"

#include <math.h>

#define BADGE_SIZE 28.0f
#define BADGE_ROOM 36.0f
#define TRIANGLE_LETTER_DROP 2.0f
#define FRAME_THICKNESS 2.0f
#define FRAME_MARGIN 3.0f /* of the cursor and other frames, around a card */
#define PIN_RADIUS 8.0f   /* the small round signs on the edge of a card */
#define PIN_ICON_SIZE 12.0f
#define PLUS_SIZE 16.0f
#define CARRIED_BLUR 10.0f

static void draw_well(const struct tray *tray, int lane, bool has_name) {
    const struct ui *ui = tray->ui;
    struct rect well = tray_lane_rect(tray, lane);
    struct point badge = {well.x + BADGE_ROOM / 2, rect_center(well).y};
    struct color tint = COLOR_LANES[lane];
    float chosen = ui_glow(ui, &tray->editor.plan.lanes[lane], tray->cursor.lane == lane);
    draw_rect(ui->canvas, well, RADIUS_CONTROL, color_mix(COLOR_WELL, COLOR_BLACK, 0.45f));
    draw_outline(ui->canvas, well, RADIUS_CONTROL, 1,
                 color_faded(tint, 0.1f + 0.3f * chosen * tray->editable));
    if (lane == ROUTINE_LANE) {
        ui_draw_icon(ui, ICON_ROUTINE, badge, ICON_SIZE, tint);
    } else {
        draw_sprite(ui->canvas, ui->pictures[SPRITE_BADGE + lane],
                    rect_around(badge, BADGE_SIZE, BADGE_SIZE), tint);
        draw_text(ui->canvas, LANE_NAMES[lane],
                  point_moved(badge, 0, lane == 2 ? TRIANGLE_LETTER_DROP : 0),
                  text_centered(text_bold(TEXT_SMALL, COLOR_GROUND)));
    }
    if (has_name) {
        draw_text(ui->canvas, lane == ROUTINE_LANE ? "routine" : phrase_of("lane %d", lane).text,
                  point_moved(badge, BADGE_ROOM / 2, 0), text_regular(TEXT_TINY, COLOR_MUTED));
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
static void draw_cards_out_of_view(const struct tray *tray, int lane, int side) {
    struct rect row = rect_overlap(tray_lane_rect(tray, lane), tray->cards);
    struct point at = point_moved(rect_center(row), (float)side * (row.width / 2 - 2 * GAP), 0);
    struct text_style style = text_regular(TEXT_SMALL, COLOR_LANES[lane]);
    ui_draw_icon(tray->ui, side < 0 ? ICON_EARLIER : ICON_LATER, at, PIN_ICON_SIZE, style.color);
    at.x -= (float)side * PIN_ICON_SIZE;
    draw_text(tray->ui->canvas, phrase_count(tray->editor.plan.lanes[lane].count, "card").text, at,
              side < 0 ? style : text_right(style));
}

struct slot tray_next_slot(const struct tray *tray) {
    return tray->carried ? tray->gap : (struct slot){tray->cursor.lane, tray->cursor.index + 1};
}

static bool has_room(const struct tray *tray, int lane) {
    const struct editor *editor = &tray->editor;
    return tray->carried || (editor->plan.lanes[lane].count < LANE_MAX_CARDS &&
                             plan_card_count(&editor->plan) < editor->allowance.budget);
}

/* The end of a lane has a "+" unless the next card would go somewhere else on that lane. */
static void draw_free_slot(const struct tray *tray, int lane) {
    struct slot next = tray_next_slot(tray);
    struct slot end = {lane, tray->editor.plan.lanes[lane].count};
    const struct rect *id = &tray->schedule.cards[lane][LANE_MAX_CARDS].box;
    struct rect box = ui_glide_rect(tray->ui, id, tray_box(tray, end), SECONDS_FADE);
    if (has_room(tray, lane) && (next.lane != lane || next.index == end.index)) {
        struct rect face = tray_card_rect(tray, box);
        struct color color =
            color_faded(next.lane == lane ? COLOR_LANES[lane] : COLOR_EDGE, 0.8f * tray->editable);
        draw_outline(tray->ui->canvas, face, CARD_RADIUS, 1, color_faded(color, 0.6f));
        ui_draw_icon(tray->ui, ICON_PLUS, rect_center(face), PLUS_SIZE, color);
    }
}

/* In mid-lane, the "+" is a wedge in front of the card that would make way. */
static void draw_wedge(const struct tray *tray) {
    struct slot next = tray_next_slot(tray);
    if (plan_card(&tray->editor.plan, next) && has_room(tray, next.lane)) {
        struct rect face = tray_card_rect(tray, tray_box(tray, next));
        struct point at = {face.x - CARD_SPACING / 2, rect_center(face).y};
        struct color color = color_faded(COLOR_LANES[next.lane], tray->editable);
        draw_rect(tray->ui->canvas, rect_around(at, CARD_SPACING, face.height), 0, color);
        draw_circle(tray->ui->canvas, at, PIN_RADIUS, color);
        ui_draw_icon(tray->ui, ICON_PLUS, at, PIN_ICON_SIZE,
                     color_faded(COLOR_GROUND, color.alpha));
    }
}

static struct rect draw_frame(const struct tray *tray, struct rect box, struct color color) {
    struct rect frame = rect_inset(tray_card_rect(tray, box), -FRAME_MARGIN);
    draw_outline(tray->ui->canvas, frame, RADIUS_CONTROL, FRAME_THICKNESS, color);
    return frame;
}

static void draw_cursor(const struct tray *tray) {
    struct rect box = tray_box(tray, tray->cursor);
    float strength = tray->zone == ZONE_LANES ? 1 : 0.35f;
    draw_frame(tray, ui_glide_rect(tray->ui, &tray->cards, box, SECONDS_FADE),
               color_faded(COLOR_TEXT, strength * tray->editable));
}

/* The card to blame is framed faintly as soon as the preview fails, and strongly once a run has. */
static void draw_culprit(const struct tray *tray) {
    struct canvas *canvas = tray->ui->canvas;
    const struct outcome *outcome = &tray->stage->marks.warning;
    if (outcome->kind == OUTCOME_SOLVED || outcome->kind == OUTCOME_FELL_SHORT ||
        !plan_card(&tray->editor.plan, outcome->culprit)) {
        return;
    }
    float warned = tray->editable * tray->stage->marks.warning_shown;
    float failed = stage_failure_shown(tray->stage);
    struct color color = color_faded(outcome_color(outcome), fmaxf(failed, 0.4f * warned));
    struct rect frame = draw_frame(tray, tray_box(tray, outcome->culprit), color);
    draw_rect(canvas, frame, RADIUS_CONTROL, color_faded(color, 0.2f));

    struct point pin = {frame.x + PIN_RADIUS, frame.y + PIN_RADIUS / 2};
    draw_push(canvas, 0, 0, fmaxf(failed, warned));
    draw_circle(canvas, pin, PIN_RADIUS, outcome_color(outcome));
    draw_text(canvas, "!", pin, text_centered(text_bold(TEXT_SMALL, COLOR_GROUND)));
    draw_pop(canvas);
}

/* All that scrolls. It is hidden where it passes under the heads, but flies freely below. */
static void draw_schedule(const struct tray *tray) {
    float left = tray->scroll > 0 ? tray->cards.x : tray->area.x;
    float right = tray->cards.x + tray->cards.width;
    draw_push_clip(tray->ui->canvas,
                   (struct rect){left, tray->area.y, right - left, tray->area.height});
    ruler_draw_under_cards(tray);
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        int side = tray_side_of_hidden_lane(tray, lane);
        if (side != 0) {
            draw_cards_out_of_view(tray, lane, side);
        } else if (tray->heads[lane].height > 0) {
            draw_free_slot(tray, lane);
        }
    }
    for (int id = 0; id < CARD_ID_LIMIT; id++) {
        if (tray->sprites[id].alpha > 0 && &tray->sprites[id] != tray->carried) {
            sprite_draw(tray, &tray->sprites[id]);
        }
    }
    if (!tray->carried) {
        draw_cursor(tray);
        draw_culprit(tray);
        draw_wedge(tray);
    }
    draw_pop(tray->ui->canvas);
}

static void draw_carried(const struct tray *tray) {
    struct canvas *canvas = tray->ui->canvas;
    struct rect shadow = rect_moved(tray_card_rect(tray, tray->carried->box), 0, GAP);
    draw_push(canvas, 0, 0, tray->gap.lane < 0 ? 0.6f : 1);
    draw_shadow(canvas, shadow, CARD_RADIUS, CARRIED_BLUR, COLOR_BLACK);
    sprite_draw(tray, tray->carried);
    draw_pop(canvas);
    draw_wedge(tray);
}

void tray_draw(const struct tray *tray) {
    const struct ui *ui = tray->ui;
    bool has_names = tray->cards.x - tray->foot.x > 2 * BADGE_ROOM;
    ui_draw_panel(ui, tray->area);
    XRAY(ui, tray->area, "the tray", tray);
    palette_draw(tray);
    if (has_names) {
        draw_text(ui->canvas, "beat",
                  (struct point){tray->foot.x + GAP, rect_center(tray->ruler).y},
                  text_regular(TEXT_SMALL, COLOR_MUTED));
    }
    draw_push(ui->canvas, ui_motion(ui, tray->shake), 0, 1);
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        if (tray->heads[lane].height > 0) {
            draw_well(tray, lane, has_names);
        }
    }
    draw_schedule(tray);
    menu_draw(ui, &tray->pagers);
    ruler_draw_playhead(tray);
    draw_pop(ui->canvas);
    if (tray->carried) {
        draw_carried(tray);
    }
}
