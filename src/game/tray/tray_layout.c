/* Fits the tray to its area. Columns narrow as the schedule grows, and then it scrolls. */
#include "game/tray/tray.h"

#include <math.h>

#define NARROWEST_ROOMY_TRAY 700.0f
#define ROW_SPACING 2.0f
#define ROW_SHRINKAGE 9.0f /* for each further lane, to spare the board */
#define CARD_MARGIN 3.0f   /* above and below a card of full height */
#define FEWEST_COLUMNS 12.0f
#define WIDEST_COLUMN 76.0f
#define MOST_TIERS 5.0f /* a row grows no taller than this many need */

/* A narrow tray is likely to be touched. */
struct measures {
    float padding;
    float head_width;
    float ruler_height;
    float narrowest_column;
    float tallest_row; /* with one lane */
    float slimmest_row;
    float slimmest_tier; /* of cards that are stacked */
};

static const struct measures ROOMY = {10, 80, 28, 34, 68, 41, 20};
static const struct measures NARROW = {4, TARGET_SIZE, TARGET_SIZE, 46, 72, 44, 30};

static const struct measures *measures_for(float width) {
    return width < NARROWEST_ROOMY_TRAY ? &NARROW : &ROOMY;
}

bool tray_is_narrow(const struct tray *tray) {
    return measures_for(tray->area.width) == &NARROW;
}

static float row_height(const struct tray *tray, int row, const struct measures *measures) {
    int rows = schedule_row_count(&tray->editor.allowance);
    float plain =
        fmaxf(measures->tallest_row - ROW_SHRINKAGE * (float)(rows - 1), measures->slimmest_row);
    float stacked = measures->slimmest_tier * fminf((float)tray->schedule.tiers[row], MOST_TIERS);
    return row < rows ? fmaxf(plain, stacked) : 0;
}

/* All but the rows. */
static float frame_height(float width) {
    const struct measures *measures = measures_for(width);
    return measures->ruler_height + palette_height(width) + 1.75f * measures->padding;
}

float tray_height(const struct tray *tray, float width) {
    float height = frame_height(width);
    for (int row = 0; row < PLAN_LANES; row++) {
        height += row_height(tray, row, measures_for(width));
    }
    return height;
}

/* It stands on the bottom of `area`, while its rows grow or shrink to fill that. */
void tray_lay_out(struct tray *tray, struct rect area) {
    const struct measures *measures = measures_for(area.width);
    float frame = frame_height(area.width);
    float squeeze = (area.height - frame) / (tray_height(tray, area.width) - frame);
    float rows_height = 0;
    for (int row = 0; row < PLAN_LANES; row++) {
        tray->row_heights[row] =
            ui_glide(tray->ui, &tray->row_heights[row], squeeze * row_height(tray, row, measures));
        rows_height += tray->row_heights[row];
    }
    tray->area = area;
    tray->area.height = frame + rows_height;
    tray->area.y += area.height - tray->area.height;

    struct rect inside = rect_inset(tray->area, measures->padding);
    palette_lay_out(tray->ui, &tray->palette, rect_cut_bottom(&inside, palette_height(area.width)));
    rect_cut_left(&inside, measures->head_width);
    tray->ruler = (struct rect){inside.x, tray->area.y, inside.width, measures->ruler_height};
    tray->cards =
        (struct rect){inside.x, tray->area.y + tray->ruler.height, inside.width, rows_height};
    tray->columns = ui_glide(tray->ui, &tray->columns, fmaxf(tray->schedule.width, FEWEST_COLUMNS));
    /* The window may have grown since it was scrolled. */
    tray->scroll =
        ui_glide(tray->ui, &tray->scroll,
                 fminf(tray->scroll_goal, tray_hidden_columns(tray, tray->schedule.width)));
    tray->editable =
        act_smooth(tray->ui->effects, (uintptr_t)&tray->editable, tray->is_editable, SECONDS_FADE);
    tray->column_width =
        clamp(inside.width / tray->columns, measures->narrowest_column, WIDEST_COLUMN);
}

/* Rows differ in height. Beyond the first and the last, they go on at the height of those. */
static float y_of(const struct tray *tray, float row) {
    float y = tray->cards.y;
    int whole = 0;
    for (; whole + 1 < schedule_row_count(&tray->editor.allowance) && (float)whole + 1 <= row;
         whole++) {
        y += tray->row_heights[whole];
    }
    return y + (row - (float)whole) * tray->row_heights[whole];
}

static float row_at(const struct tray *tray, float y) {
    int whole = schedule_row_count(&tray->editor.allowance) - 1;
    while (whole > 0 && y < y_of(tray, (float)whole)) {
        whole--;
    }
    return (float)whole + (y - y_of(tray, (float)whole)) / fmaxf(tray->row_heights[whole], 1);
}

struct rect tray_row_rect(const struct tray *tray, float row) {
    float head_width = measures_for(tray->area.width)->head_width;
    float top = y_of(tray, row);
    return (struct rect){tray->cards.x - head_width, top, head_width + tray->cards.width,
                         y_of(tray, row + 1) - top - ROW_SPACING};
}

struct rect tray_head_rect(const struct tray *tray, float row) {
    struct rect whole = tray_row_rect(tray, row);
    return rect_cut_left(&whole, tray->cards.x - whole.x);
}

float tray_hidden_columns(const struct tray *tray, float columns) {
    return fmaxf(columns - tray->cards.width / measures_for(tray->area.width)->narrowest_column, 0);
}

struct rect tray_pager_rect(const struct tray *tray, int way) {
    struct rect ruler = tray->ruler;
    if (tray_hidden_columns(tray, tray->schedule.width) <= 0) {
        return (struct rect){0};
    }
    return way < 0 ? rect_moved(rect_cut_left(&ruler, TARGET_SIZE), -TARGET_SIZE, 0)
                   : rect_cut_right(&ruler, TARGET_SIZE);
}

struct rect tray_box(const struct tray *tray, struct slot slot) {
    if (slot.index < 0) {
        return (struct rect){0, (float)schedule_row(&tray->editor.allowance, slot.lane), 0, 1};
    }
    return tray->schedule.cards[slot.lane][slot.index].box;
}

float tray_x(const struct tray *tray, float column) {
    return tray->ruler.x + (column - tray->scroll) * tray->column_width;
}

struct rect tray_card_rect(const struct tray *tray, struct rect box) {
    float top = y_of(tray, box.y);
    struct rect cell = {tray_x(tray, box.x), top, box.width * tray->column_width,
                        y_of(tray, box.y + box.height) - top};
    /* Stacked cards lie closer together, since they have little height to give. */
    float margin = CARD_MARGIN * box.height;
    return (struct rect){cell.x + CARD_SPACING / 2, cell.y + margin - ROW_SPACING / 2,
                         cell.width - CARD_SPACING, cell.height - 2 * margin};
}

struct point tray_position_at(const struct tray *tray, struct point point) {
    return (struct point){(point.x - tray->cards.x) / tray->column_width + tray->scroll,
                          row_at(tray, point.y)};
}

struct slot tray_slot_at(const struct tray *tray, struct point point) {
    const struct allowance *allowance = &tray->editor.allowance;
    struct point at = tray_position_at(tray, point);
    if (!rect_contains(tray->area, point) || at.y < 0 ||
        at.y >= (float)schedule_row_count(allowance)) {
        return (struct slot){-1, -1};
    }
    struct slot slot = {schedule_lane(allowance, (int)at.y), 0};
    if (rect_contains(tray->cards, point)) {
        for (; slot.index < tray->editor.plan.lanes[slot.lane].count; slot.index++) {
            if (rect_contains(tray_box(tray, slot), at)) {
                return slot;
            }
        }
    }
    return (struct slot){slot.lane, -1};
}

struct slot tray_slot_before(const struct tray *tray, int lane, struct point point) {
    float column = point.x < tray->cards.x ? 0 : tray_position_at(tray, point).x;
    struct slot slot = {lane, tray->editor.plan.lanes[lane].count - 1};
    while (slot.index >= 0 && tray_box(tray, slot).x >= column) {
        slot.index--;
    }
    return slot;
}
