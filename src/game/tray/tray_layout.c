/* Fits the tray to its area. Columns narrow as the schedule grows, and then it scrolls. */
#include "game/tray/tray.h"

#include <math.h>

#define NARROWEST_ROOMY_TRAY 700.0f
#define LANE_SPACING 2.0f
#define LANE_SHRINKAGE 9.0f /* for each further lane, to spare the board */
#define CARD_MARGIN 0.045f  /* of a box's height, above and below its card */
#define FEWEST_COLUMNS 12.0f
#define WIDEST_COLUMN 76.0f
#define MOST_TIERS 5.0f /* a lane grows no taller than this many need */
#define LEAD_SHARE 0.3f /* of the view, that is shown beyond what has scrolled into it */

/* A narrow tray is likely to be touched. */
struct measures {
    float padding;
    float head_width;
    float ruler_height, foot_height;
    float narrowest_column;
    float tallest_lane; /* if it is the only one */
    float slimmest_lane;
    float slimmest_tier; /* of cards that are stacked */
};

static const struct measures ROOMY = {10, 80, 28, BUTTON_HEIGHT, 34, 68, 41, 20};
static const struct measures NARROW = {4, TARGET_SIZE, TARGET_SIZE, 88, 46, 72, 44, 36};

static float lane_height(const struct tray *tray, int lane, const struct measures *measures) {
    const struct allowance *allowance = &tray->editor.allowance;
    int others = allowance->lane_count + allowance_has_lane(allowance, ROUTINE_LANE) - 1;
    float plain =
        fmaxf(measures->tallest_lane - LANE_SHRINKAGE * (float)others, measures->slimmest_lane);
    float stacked = measures->slimmest_tier * fminf((float)tray->schedule.tiers[lane], MOST_TIERS);
    return allowance_has_lane(allowance, lane) ? fmaxf(plain, stacked) : 0;
}

/* All but the lanes. */
static float frame_height(const struct measures *measures) {
    return measures->ruler_height + measures->foot_height + 1.75f * measures->padding;
}

float tray_height(const struct tray *tray, float width) {
    const struct measures *measures = width < NARROWEST_ROOMY_TRAY ? &NARROW : &ROOMY;
    float height = frame_height(measures);
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        height += lane_height(tray, lane, measures);
    }
    return height;
}

/* At the end of its way a pager stays, disabled, so that one click too many does no harm. */
static void lay_out_pagers(struct tray *tray, float hidden_columns) {
    struct button *pagers = tray->pagers.buttons;
    struct rect ruler = tray->ruler;
    rect_cut_top(&ruler, LANE_SPACING);
    pagers[0].rect = (struct rect){ruler.x - TARGET_SIZE, ruler.y, TARGET_SIZE, ruler.height};
    pagers[1].rect = rect_cut_right(&ruler, TARGET_SIZE);
    pagers[0].disabled = tray->scroll_goal <= 0;
    pagers[1].disabled = tray->scroll_goal >= hidden_columns;
    pagers[0].hidden = pagers[1].hidden = hidden_columns <= 0;
    tray->pagers.faded = 1 - tray->opacity;
}

static void lay_out_columns(struct tray *tray, float narrowest) {
    float hidden = fmaxf(tray->schedule.width - tray->cards.width / narrowest, 0);
    float columns =
        ui_glide(tray->ui, &tray->column_width, fmaxf(tray->schedule.width, FEWEST_COLUMNS));
    tray->column_width = clamp(tray->cards.width / columns, narrowest, WIDEST_COLUMN);
    tray->scroll_goal = clamp(tray->scroll_goal, 0, hidden);
    tray->scroll = ui_glide(tray->ui, &tray->scroll, tray->scroll_goal);
    lay_out_pagers(tray, hidden);
}

/* It stands on the bottom of `area`, while its lanes grow or shrink to fill that. */
void tray_lay_out(struct tray *tray, struct rect area, float opacity) {
    const struct measures *measures = area.width < NARROWEST_ROOMY_TRAY ? &NARROW : &ROOMY;
    float frame = frame_height(measures);
    float squeeze = (area.height - frame) / (tray_height(tray, area.width) - frame);
    float lanes_height = ui_glide(tray->ui, &tray->area, area.height - frame);
    tray->area = rect_cut_bottom(&area, frame + lanes_height);
    tray->opacity = opacity;
    bool is_editable = tray->sidebar->state <= STATE_IDLE; /* the intro shows the palette too */
    tray->editable =
        act_smooth(tray->ui->effects, (uintptr_t)&tray->editable, is_editable, SECONDS_FADE);

    struct rect inside = rect_inset(tray->area, measures->padding);
    tray->foot = rect_cut_bottom(&inside, measures->foot_height);
    rect_cut_left(&inside, measures->head_width);
    tray->ruler = (struct rect){inside.x, tray->area.y, inside.width, measures->ruler_height};
    tray->cards =
        (struct rect){inside.x, tray->area.y + tray->ruler.height, inside.width, lanes_height};
    lay_out_columns(tray, measures->narrowest_column);

    float head_columns = measures->head_width / tray->column_width;
    struct rect heads = {-head_columns, 0, head_columns, 0};
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        tray->heads[lane] = rect_cut_top(&heads, squeeze * lane_height(tray, lane, measures));
    }
}

void tray_reveal(struct tray *tray, float from, float to) {
    float view = tray->cards.width / tray->column_width;
    if (from < tray->scroll_goal) {
        tray->scroll_goal = from - LEAD_SHARE * view;
    } else if (to > tray->scroll_goal + view) {
        tray->scroll_goal = fminf(from, to - (1 - LEAD_SHARE) * view);
    }
}

struct rect tray_box(const struct tray *tray, struct slot slot) {
    struct rect head = tray->heads[slot.lane];
    if (slot.index < 0) {
        return head;
    }
    struct rect box = tray->schedule.cards[slot.lane][slot.index].box;
    return (struct rect){box.x, head.y + box.y * head.height, box.width, box.height * head.height};
}

float tray_x(const struct tray *tray, float column) {
    return tray->cards.x + (column - tray->scroll) * tray->column_width;
}

struct rect tray_card_rect(const struct tray *tray, struct rect box) {
    float margin = CARD_MARGIN * box.height;
    return (struct rect){tray_x(tray, box.x) + CARD_SPACING / 2,
                         tray->cards.y + box.y + margin - LANE_SPACING / 2,
                         box.width * tray->column_width - CARD_SPACING, box.height - 2 * margin};
}

/* With its head. It glides as the lanes grow and shrink. */
struct rect tray_lane_rect(const struct tray *tray, int lane) {
    const struct rect *head = &tray->heads[lane];
    float top = ui_glide(tray->ui, &head->y, head->y);
    float height = ui_glide(tray->ui, &head->height, head->height);
    return (struct rect){tray->foot.x, tray->cards.y + top, tray->foot.width,
                         height - LANE_SPACING};
}

struct point tray_position_at(const struct tray *tray, struct point point) {
    return (struct point){(point.x - tray->cards.x) / tray->column_width + tray->scroll,
                          point.y - tray->cards.y};
}

static int lane_at(const struct tray *tray, float y) {
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        if (y >= tray->heads[lane].y && y < tray->heads[lane].y + tray->heads[lane].height) {
            return lane;
        }
    }
    return -1;
}

struct slot tray_slot_at(const struct tray *tray, struct point point) {
    struct point at = tray_position_at(tray, point);
    struct slot found = {rect_contains(tray->area, point) ? lane_at(tray, at.y) : -1, -1};
    if (point.x < tray->cards.x) {
        return found;
    }
    for (struct slot slot = {found.lane, 0}; plan_card(&tray->editor.plan, slot); slot.index++) {
        struct rect box = tray_box(tray, slot);
        if (rect_contains(box, at)) {
            return slot;
        }
        if (box.x < at.x) {
            found = slot;
        }
    }
    return found;
}
