/* A lesson's lanes, as rows of cards. It is immediate mode, as in lesson 18: each frame draws what
 * the library reports. act_smooth slides a card to its place, and act_presence fades it in. */
#include "ui/learn/screen.h"

#include "inspector/shared.h"

#include <math.h>

#define ROW_HEIGHT 30.0f
#define CARD_HEIGHT 26.0f
#define CARD_PADDING 9.0f
#define CARD_RADIUS 6.0f
#define LABEL_WIDTH 80.0f
#define LEFT_OUT_WIDTH 52.0f
#define INDENT 10.0f
#define TEXT_CARD 12.0f
#define CROWD 32 /* so many come and go faster than cards could fade, or be counted */

struct pen {
    const struct ui *ui;
    act motion;       /* the list on which the cards slide and fade */
    struct rect area; /* what is left */
    int spare_rows;   /* besides one for each of the lesson's lanes */
    struct color color;
};

static void draw_face(struct canvas *canvas, const act_info *info, struct rect body,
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

/* Draws a card at the left of `*room`, and returns whether it fitted. */
static bool draw_card(const struct pen *pen, act action, struct rect *room, bool is_in_crowd) {
    const struct ui *ui = pen->ui;
    act_info info = act__inspect_at_playhead(action);
    float name_width = text_width(ui->canvas, info.name, text_regular(TEXT_CARD, COLOR_TEXT));
    struct rect body = {0, 0, ceilf(name_width) + 2 * CARD_PADDING + 2, CARD_HEIGHT};
    if (body.width > room->width) {
        return false;
    }
    float x = rect_cut_left(room, body.width + GAP / 2).x;
    float alpha = 1;
    if (!is_in_crowd) {
        /* On another row it has another id, so it fades in there and flies through nothing. */
        uint64_t id = (uint64_t)action.generation << 32 | action.index;
        id = id << 8 | (uint8_t)(pen->area.height / ROW_HEIGHT + 1);
        x += ui_motion(ui, act_smooth(pen->motion, id, x, SECONDS_FADE) - x);
        alpha = act_presence(pen->motion, id, true, SECONDS_QUICK);
    }
    draw_push(ui->canvas, x, room->y, alpha);
    xray_action(ui, body, info.name, action);
    draw_face(ui->canvas, &info, body, pen->color);
    draw_pop(ui->canvas);
    return true;
}

/* The label of the next row, which shows what is in a list. */
static void draw_branch(const struct pen *pen, act list, int depth) {
    struct rect label = {pen->area.x, pen->area.y, LABEL_WIDTH, CARD_HEIGHT};
    rect_cut_left(&label, INDENT * (float)(depth + 1) + 2);
    struct point corner = {label.x - INDENT, rect_center(label).y};
    const struct point elbow[] = {{corner.x, corner.y - 9}, corner, {corner.x + 6, corner.y}};
    draw_polyline(pen->ui->canvas, elbow, 3, 1.5f, color_faded(pen->color, 0.6f));
    draw_text_in(pen->ui->canvas, act_inspect(list).name, label,
                 text_regular(TEXT_CARD, COLOR_MUTED));
}

static bool is_started_list(act action) {
    act_info info = act__inspect_at_playhead(action);
    return info.started && info.status != ACT_STATUS_FINISHED && info.children > 0;
}

/* Draws a row of the actions on `lane`, from `action` on, and returns the first that is not on it.
 * If just one of them is a list that has started, it opens into any rows that can be spared. */
static act draw_lane(struct pen *pen, act action, int lane, int depth) {
    struct rect room = {pen->area.x, pen->area.y, pen->area.width, CARD_HEIGHT};
    rect_cut_top(&pen->area, ROW_HEIGHT);
    rect_cut_left(&room, LABEL_WIDTH);
    struct rect end = rect_cut_right(&room, LEFT_OUT_WIDTH);
    size_t siblings = act_inspect(act_parent(action)).children;
    size_t drawn = 0;
    size_t left_out = 0;
    act list = {0};
    int lists = 0;
    for (; !act_is_null(action) && act_lane(action) == lane; action = act_next_sibling(action)) {
        if (left_out == 0 && draw_card(pen, action, &room, siblings >= CROWD)) {
            drawn++;
        } else if (siblings < CROWD) {
            left_out++;
        } else {
            left_out = siblings - drawn;
            action = (act){0};
        }
        if (is_started_list(action)) {
            list = action;
            lists++;
        }
    }
    if (left_out > 0) {
        draw_text_in(pen->ui->canvas, phrase_of("+%zu", left_out).text, end,
                     text_right(text_regular(TEXT_CARD, COLOR_MUTED)));
    }
    act next = act_first_child(list);
    while (lists == 1 && !act_is_null(next) && pen->spare_rows > 0) {
        pen->spare_rows--;
        draw_branch(pen, list, depth);
        next = draw_lane(pen, next, act_lane(next), depth + 1);
    }
    return action;
}

/* A lane that has emptied keeps its row, so that those below stay put. */
void learn_draw_lanes(struct learn *learn, struct rect area) {
    struct canvas *canvas = learn->ui->canvas;
    int rows = (int)((area.height + GAP) / ROW_HEIGHT);
    struct pen pen = {learn->ui, learn->run.loop, area, .spare_rows = rows - learn->lanes_used};
    act next = act_first_child(learn->run.list);
    for (int lane = 0; pen.area.height + GAP >= ROW_HEIGHT; lane++) {
        if (lane >= learn->lanes_used && act_is_null(next)) {
            break;
        }
        if (!act_is_null(next) && (lane >= learn->lanes_used || lane > act_lane(next))) {
            lane = act_lane(next);
        }
        learn->lanes_used += lane == learn->lanes_used;
        pen.color = COLOR_LANES[(size_t)lane % (sizeof COLOR_LANES / sizeof *COLOR_LANES)];
        struct point label = {area.x, pen.area.y + CARD_HEIGHT / 2};
        draw_text(canvas, phrase_of("lane %d", lane).text, label, text_bold(TEXT_CARD, pen.color));
        next = draw_lane(&pen, next, lane, 0);
    }
    if (pen.area.height >= TEXT_CARD) { /* the key gives way to the rows */
        const char *key = act_is_finished(learn->run.list)
                              ? "The list is empty, so it has completed."
                              : "A bar blocks. Dashes do not. Grey cards are held.";
        draw_text_in(canvas, key, rect_cut_bottom(&area, TEXT_CARD),
                     text_regular(TEXT_SMALL, COLOR_FAINT));
    }
}
