/* Fits the tray to its area. Columns narrow as the schedule grows, and then it scrolls. */
#include "game/tray/tray_layout.h"

#include <math.h>

#define NARROWEST_ROOMY_TRAY 700.0f
#define PALETTE_GAP 8.0f
#define ROW_SPACING 2.0f
#define CARD_MARGIN 3.0f /* above and below a card of full height */
#define WIDEST_COLUMN 76.0f
#define PAGER_WIDTH 36.0f

/* A narrow tray is likely to be touched, and has height to spare. */
struct measures {
    float padding;
    float head_width;
    float ruler_height;
    float narrowest_column;
    float tallest_row; /* with one lane */
    float slimmest_row;
};

static const struct measures ROOMY = {10, 80, 24, 34, 68, 41};
static const struct measures NARROW = {6, 36, 32, 46, 72, 46};

#define ROW_SHRINKAGE 9.0f /* for each further lane, to spare the board */

static const struct measures *measures_for(float width) {
    return width < NARROWEST_ROOMY_TRAY ? &NARROW : &ROOMY;
}

static float row_pitch_for(float rows, float width) {
    const struct measures *measures = measures_for(width);
    return clamp(measures->tallest_row - ROW_SHRINKAGE * (rows - 1), measures->slimmest_row,
                 measures->tallest_row);
}

static float row_pitch(const struct tray *tray) {
    return row_pitch_for(tray->rows, tray->area.width);
}

float tray_height(float rows, float width) {
    const struct measures *measures = measures_for(width);
    return measures->padding / 2 + measures->ruler_height + rows * row_pitch_for(rows, width) +
           PALETTE_GAP + palette_height(width) + measures->padding;
}

bool tray_is_narrow(const struct tray *tray) {
    return measures_for(tray->area.width) == &NARROW;
}

struct rect tray_palette_rect(const struct tray *tray) {
    struct rect inside = rect_inset(tray->area, measures_for(tray->area.width)->padding);
    return rect_cut_bottom(&inside, palette_height(tray->area.width));
}

void tray_lay_out(struct tray *tray, struct rect area) {
    tray->area = area;
    palette_lay_out(&tray->palette, tray_palette_rect(tray));
}

struct rect tray_ruler_rect(const struct tray *tray) {
    const struct measures *measures = measures_for(tray->area.width);
    struct rect inside =
        rect_moved(rect_inset(tray->area, measures->padding), 0, -measures->padding / 2);
    rect_cut_left(&inside, measures->head_width);
    return rect_cut_top(&inside, measures->ruler_height);
}

struct rect tray_cards_rect(const struct tray *tray) {
    struct rect ruler = tray_ruler_rect(tray);
    return (struct rect){ruler.x, ruler.y + ruler.height, ruler.width,
                         tray->rows * row_pitch(tray)};
}

struct rect tray_row_rect(const struct tray *tray, float row) {
    struct rect cards = tray_cards_rect(tray);
    float head_width = measures_for(tray->area.width)->head_width;
    return (struct rect){cards.x - head_width, cards.y + row * row_pitch(tray),
                         head_width + cards.width, row_pitch(tray) - ROW_SPACING};
}

struct rect tray_head_rect(const struct tray *tray, float row) {
    struct rect whole = tray_row_rect(tray, row);
    return rect_cut_left(&whole, measures_for(tray->area.width)->head_width);
}

float tray_column_width(const struct tray *tray) {
    return clamp(tray_ruler_rect(tray).width / tray->columns,
                 measures_for(tray->area.width)->narrowest_column, WIDEST_COLUMN);
}

float tray_hidden_columns(const struct tray *tray, float columns) {
    float room = tray_ruler_rect(tray).width;
    return fmaxf(columns - room / measures_for(tray->area.width)->narrowest_column, 0);
}

/* The window may have grown since it was scrolled. */
static float scrolled(const struct tray *tray) {
    return fminf(tray->scroll, tray_hidden_columns(tray, tray->columns));
}

struct rect tray_pager_rect(const struct tray *tray, int way) {
    struct rect ruler = tray_ruler_rect(tray);
    float hidden = tray_hidden_columns(tray, tray->schedule.width);
    if (way < 0 ? fminf(tray->scroll_goal, hidden) <= 0 : tray->scroll_goal >= hidden) {
        return (struct rect){0};
    }
    return way < 0 ? rect_moved(rect_cut_left(&ruler, PAGER_WIDTH), -PAGER_WIDTH, 0)
                   : rect_cut_right(&ruler, PAGER_WIDTH);
}

struct rect tray_box(const struct tray *tray, struct slot slot) {
    if (slot.index < 0) {
        return (struct rect){0, (float)schedule_row(&tray->editor.allowance, slot.lane), 0, 1};
    }
    return tray->schedule.cards[slot.lane][slot.index].box;
}

float tray_x(const struct tray *tray, float column) {
    return tray_ruler_rect(tray).x + (column - scrolled(tray)) * tray_column_width(tray);
}

struct rect tray_card_rect(const struct tray *tray, struct rect box) {
    struct rect cell = {tray_x(tray, box.x), tray_cards_rect(tray).y + box.y * row_pitch(tray),
                        box.width * tray_column_width(tray), box.height * row_pitch(tray)};
    /* Stacked cards lie closer together, since they have little height to give. */
    float margin = CARD_MARGIN * box.height;
    return (struct rect){cell.x + CARD_SPACING / 2, cell.y + margin - ROW_SPACING / 2,
                         cell.width - CARD_SPACING, cell.height - 2 * margin};
}

struct point tray_position_at(const struct tray *tray, struct point point) {
    struct rect cards = tray_cards_rect(tray);
    return (struct point){(point.x - cards.x) / tray_column_width(tray) + scrolled(tray),
                          (point.y - cards.y) / row_pitch(tray)};
}

struct slot tray_slot_at(const struct tray *tray, struct point point) {
    const struct allowance *allowance = &tray->editor.allowance;
    struct point at = tray_position_at(tray, point);
    if (!rect_contains(tray->area, point) || at.y < 0 ||
        at.y >= (float)schedule_row_count(allowance)) {
        return (struct slot){-1, -1};
    }
    struct slot slot = {schedule_lane(allowance, (int)at.y), 0};
    if (rect_contains(tray_cards_rect(tray), point)) {
        for (; slot.index < tray->editor.plan.lanes[slot.lane].count; slot.index++) {
            if (rect_contains(tray_box(tray, slot), at)) {
                return slot;
            }
        }
    }
    return (struct slot){slot.lane, -1};
}

struct slot tray_slot_before(const struct tray *tray, int lane, struct point point) {
    float column = point.x < tray_cards_rect(tray).x ? 0 : tray_position_at(tray, point).x;
    struct slot slot = {lane, tray->editor.plan.lanes[lane].count - 1};
    while (slot.index >= 0 && tray_box(tray, slot).x >= column) {
        slot.index--;
    }
    return slot;
}
