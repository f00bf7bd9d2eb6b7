/* Immediate mode, as in lesson 18: each frame draws what the library reports, and no card is kept.
 * act_smooth slides a card to its place, and act_presence fades a new one in. */
#include "ui/learn/screen.h"

#include "inspector/playhead.h"

#include <math.h>
#include <stdio.h>

#define ROW_HEIGHT 30.0f
#define CARD_HEIGHT 26.0f
#define CARD_PADDING 9.0f
#define CARD_RADIUS 6.0f
#define LABEL_WIDTH 80.0f
#define LEFT_OUT_WIDTH 44.0f
#define INDENT 10.0f
#define TEXT_CARD 12.0f

enum {
    MAX_CHILDREN_COUNTED = 1000, /* past this, the rest are taken to be on the same lane */
    MAX_OPENED_ON_A_LANE = 2,    /* more running lists than this stay shut */
    CROWD = 32,                  /* so many come and go faster than cards could fade */
};

/* ---- Finding the rows ---- */

/* Rows that do not fit are only counted. */
static void add_row(struct lanes *lanes, struct lane_row row) {
    if (lanes->row_count < lanes->max_rows) {
        lanes->rows[lanes->row_count] = row;
    }
    lanes->row_count++;
}

static bool can_open(act action) {
    if (act_is_null(act_first_child(action))) {
        return false;
    }
    act_info info = act__inspect_at_playhead(action);
    return info.started && info.status != ACT_STATUS_FINISHED;
}

/* Adds the lane that begins with `row.first`. Returns the first action of the next, or null. */
static act add_lane(struct lanes *lanes, struct lane_row row) {
    act opened[MAX_OPENED_ON_A_LANE + 1];
    int open_count = 0;
    act child = row.first;
    for (; !act_is_null(child) && act_lane(child) == act_lane(row.first);
         child = act_next_sibling(child)) {
        if (++row.count > MAX_CHILDREN_COUNTED) {
            row.count = act_inspect(act_parent(child)).children;
            add_row(lanes, row);
            return (act){0};
        }
        if (open_count <= MAX_OPENED_ON_A_LANE && can_open(child)) {
            opened[open_count++] = child;
        }
    }
    add_row(lanes, row);
    bool opens = row.depth + lanes->shut < lanes->max_rows && open_count <= MAX_OPENED_ON_A_LANE;
    for (int i = 0; opens && i < open_count; i++) {
        for (act first = act_first_child(opened[i]); !act_is_null(first);) {
            first = add_lane(lanes, (struct lane_row){first, 0, row.depth + 1, row.lane});
        }
    }
    return child;
}

/* A lane that has emptied keeps its row, so that those below stay put. */
static void add_lanes(struct lanes *lanes) {
    act first = act_first_child(lanes->list);
    lanes->row_count = 0;
    for (int lane = 0; !act_is_null(first) || lane < lanes->lanes_used; lane++) {
        if (act_is_null(first) || (lane < lanes->lanes_used && lane < act_lane(first))) {
            add_row(lanes, (struct lane_row){.lane = lane});
        } else {
            lane = act_lane(first);
            first = add_lane(lanes, (struct lane_row){first, .lane = lane});
        }
        lanes->lanes_used += lane == lanes->lanes_used;
    }
}

/* Lists open as deep as there is room for. What has had to shut stays shut until the lesson starts
 * again, or rows would jump whenever an action came or went. */
static void find_rows(struct lanes *lanes, float height) {
    int max_rows = (int)fminf((height + GAP) / ROW_HEIGHT, LANES_MAX_ROWS);
    lanes->shut = max_rows == lanes->max_rows ? lanes->shut : 0;
    lanes->max_rows = max_rows;
    add_lanes(lanes);
    while (lanes->row_count > max_rows && lanes->shut < max_rows) {
        lanes->shut++;
        add_lanes(lanes);
    }
    lanes->row_count = lanes->row_count < max_rows ? lanes->row_count : max_rows;
}

/* ---- Drawing ---- */

static void draw_card(struct canvas *canvas, const act_info *info, struct rect body,
                      struct color color) {
    bool is_over = info->status == ACT_STATUS_FINISHED;
    bool is_live = info->status == ACT_STATUS_RUNNING || info->status == ACT_STATUS_PAUSED;
    color = info->status == ACT_STATUS_PAUSED ? COLOR_GOLD : color;
    draw_rect(canvas, body, CARD_RADIUS, color_mix(COLOR_RAISED, color, is_live ? 0.16f : 0));
    if (info->progress > 0 && !is_over) {
        draw_push_clip(canvas, (struct rect){0, 0, body.width * info->progress, body.height});
        draw_rect(canvas, body, CARD_RADIUS, color_mix(COLOR_RAISED, color, is_live ? 0.5f : 0.2f));
        draw_pop(canvas);
    }
    struct color edge = color_faded(color, is_live ? 1 : 0.45f);
    if (info->blocking) {
        draw_rect(canvas, (struct rect){body.width - 6, 4, 3, body.height - 8}, 1.5f, edge);
    } else {
        draw_dashed_outline(canvas, body, CARD_RADIUS, 1, edge);
    }
    struct color ink = is_over ? COLOR_FAINT : COLOR_MUTED;
    draw_text(canvas, info->name, (struct point){CARD_PADDING, body.height / 2},
              text_regular(TEXT_CARD, is_live ? COLOR_TEXT : ink));
}

/* Returns how many did not fit. */
static size_t draw_cards(const struct ui *ui, const struct lanes *lanes, const struct lane_row *row,
                         struct rect room, struct color color) {
    act action = row->first;
    for (size_t left = row->count; left > 0; left--, action = act_next_sibling(action)) {
        act_info info = act__inspect_at_playhead(action);
        float name_width = text_width(ui->canvas, info.name, text_regular(TEXT_CARD, COLOR_TEXT));
        struct rect body = {0, 0, ceilf(name_width) + 2 * CARD_PADDING + 2, CARD_HEIGHT};
        if (body.width > room.width) {
            return left;
        }
        /* On another row it has another id, so it fades in there and flies through nothing. */
        uint64_t id = (uint64_t)action.generation << 32 | action.index;
        id = id * LANES_MAX_ROWS + (uint64_t)(row - lanes->rows);
        float x = rect_cut_left(&room, body.width + GAP / 2).x;
        float alpha = 1;
        if (row->count < CROWD) {
            x += ui_motion(ui, act_smooth(lanes->motion, id, x, SECONDS_FADE) - x);
            alpha = act_presence(lanes->motion, id, true, SECONDS_QUICK);
        }
        draw_push(ui->canvas, x, room.y, alpha);
        xray_action(ui, body, info.name, action);
        draw_card(ui->canvas, &info, body, color);
        draw_pop(ui->canvas);
    }
    return 0;
}

static void draw_row(const struct ui *ui, const struct lanes *lanes, const struct lane_row *row,
                     struct rect area) {
    struct color color = COLOR_LANES[(size_t)row->lane % (sizeof COLOR_LANES / sizeof color)];
    struct text_style plain = text_regular(TEXT_CARD, COLOR_MUTED);
    struct rect label = rect_cut_left(&area, LABEL_WIDTH);
    struct rect end = rect_cut_right(&area, LEFT_OUT_WIDTH);
    char text[32];
    if (row->depth == 0) {
        snprintf(text, sizeof text, "lane %d", row->lane);
        draw_text_in(ui->canvas, text, label, text_bold(TEXT_CARD, color));
    } else {
        rect_cut_left(&label, INDENT * (float)(row->depth - 1));
        struct point corner = {rect_cut_left(&label, INDENT + 2).x + 2, rect_center(label).y};
        const struct point elbow[] = {{corner.x, corner.y - 9}, corner, {corner.x + 6, corner.y}};
        draw_polyline(ui->canvas, elbow, 3, 1.5f, color_faded(color, 0.6f));
        draw_text_in(ui->canvas, act_inspect(act_parent(row->first)).name, label, plain);
    }
    size_t left_out = draw_cards(ui, lanes, row, area, color);
    if (left_out > 0) {
        snprintf(text, sizeof text, "+%zu", left_out);
        draw_text(ui->canvas, text, (struct point){end.x + end.width, rect_center(end).y},
                  text_right(plain));
    }
}

void lanes_draw(const struct ui *ui, struct lanes *lanes, struct rect area) {
    find_rows(lanes, area.height);
    for (int i = 0; i < lanes->row_count; i++) {
        draw_row(ui, lanes, &lanes->rows[i],
                 (struct rect){area.x, area.y, area.width, CARD_HEIGHT});
        rect_cut_top(&area, ROW_HEIGHT);
    }
    if (area.height >= TEXT_CARD) { /* the key gives way to the rows */
        const char *key = act_is_finished(lanes->list)
                              ? "The list is empty, so it has completed."
                              : "A bar blocks. Dashes do not. Grey cards are held.";
        draw_text_in(ui->canvas, key, rect_cut_bottom(&area, TEXT_CARD),
                     text_regular(TEXT_SMALL, COLOR_FAINT));
    }
}
