/* Fits the room and the shifts' tabs into their area, and draws the stage from the floor up. */
#include "game/stage/stage.h"

#define BACKDROP_BLEED 2.0f
#define TAB_WIDTH 64.0f
#define TAB_HEIGHT TARGET_SIZE

/* The tabs stand beside the room or lie above it, whichever leaves it larger. */
void stage_lay_out(struct stage *stage, struct rect area) {
    struct rect beside = area;
    struct rect below = area;
    if (stage->level.shift_count > 1) {
        rect_cut_left(&beside, TAB_WIDTH + GAP);
        rect_cut_top(&below, TAB_HEIGHT + GAP);
    }
    struct grid if_beside = grid_fit(stage->ui, stage->extent, beside);
    struct grid if_below = grid_fit(stage->ui, stage->extent, below);
    stage->area = area;
    stage->tabs_are_beside = if_beside.tile >= if_below.tile;
    stage->view.grid = stage->tabs_are_beside ? if_beside : if_below;
}

static struct rect tab_rect(const struct stage *stage, int shift) {
    struct rect room = grid_rect(&stage->view.grid, stage->extent);
    struct rect tab = {room.x, room.y, TAB_WIDTH, TAB_HEIGHT};
    return stage->tabs_are_beside
               ? rect_moved(tab, -TAB_WIDTH - GAP, (float)shift * (TAB_HEIGHT + GAP / 2))
               : rect_moved(tab, (float)shift * (TAB_WIDTH + GAP), -TAB_HEIGHT - GAP);
}

int stage_lane_at(const struct stage *stage, struct point point) {
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        if (rect_contains(grid_tile(&stage->view.grid, stage->run->robots[lane]->thing.at),
                          point)) {
            return lane;
        }
    }
    return -1;
}

int stage_shift_at(const struct stage *stage, struct point point) {
    for (int shift = 0; shift < stage->level.shift_count; shift++) {
        if (stage->level.shift_count > 1 && rect_contains(tab_rect(stage, shift), point)) {
            return shift;
        }
    }
    return -1;
}

/* A tab keeps its secret until a run has played its shift. */
static void draw_tabs(const struct stage *stage) {
    const struct ui *ui = stage->ui;
    for (int shift = 0; shift < stage->level.shift_count; shift++) {
        const enum outcome_kind *kind = &stage->revealed[shift];
        const char *id = (const char *)kind; /* each of its bytes is the id of one glow */
        struct rect tab = tab_rect(stage, shift);
        struct point corner = {tab.x + tab.width - GAP / 2, tab.y + GAP / 2};
        float chosen = ui_glow(ui, id, shift == stage->shift);
        float tick = ui_glow(ui, id + 1, *kind == OUTCOME_SOLVED);
        float cross = ui_glow(ui, id + 2, *kind != OUTCOME_SOLVED && *kind != OUTCOME_NONE);
        struct color ink = color_mix(COLOR_MUTED, COLOR_TEXT, chosen);

        draw_rect(ui->canvas, tab, RADIUS_CONTROL, color_mix(COLOR_PANEL, COLOR_RAISED, chosen));
        draw_outline(ui->canvas, tab, RADIUS_CONTROL, 2, color_faded(COLOR_SHIFT, chosen));
        draw_text_in(ui->canvas, phrase_of("Shift %d", shift + 1).text, tab,
                     text_centered(text_bold(TEXT_SMALL, ink)));
        marks_draw_pin(ui, ICON_CHECK, corner, COLOR_GOOD, tick);
        marks_draw_pin(ui, ICON_CROSS, corner, COLOR_DANGER, cross);
    }
}

/* The room costs hundreds of sprites and never changes, so it is drawn once and kept. At a change
 * of shift, the kept picture fades away over the new room, which is drawn afresh meanwhile. */
static void draw_room(const struct grid *grid, const struct stage *stage) {
    struct canvas *canvas = stage->ui->canvas;
    struct rect area = rect_inset(grid_rect(grid, stage->extent), -BACKDROP_BLEED);
    int kept = stage->replay.cut > 0 ? stage->replay.old_run->outcome.shift : stage->shift;
    bool is_changing = kept != stage->shift;
    if (is_changing) {
        room_draw(grid, stage->run->shift, stage->extent);
    }
    draw_push(canvas, 0, 0, is_changing ? stage->replay.cut : 1);
    if (draw_begin_backdrop(canvas, area, stage->serial * LEVEL_MAX_SHIFTS + (unsigned)kept)) {
        draw_rect(canvas, rect_inset(area, -BACKDROP_BLEED), 0, COLOR_GROUND);
        room_draw(grid, &stage->level.shifts[kept], stage->extent);
    }
    draw_end_backdrop(canvas);
    draw_pop(canvas);
    xray_action(stage->ui, area, "the board", stage->effects);
}

static struct view view_of(const struct stage *stage) {
    bool is_planning = stage->is_editing && stage_playhead(stage) <= 0;
    struct view view = stage->view;
    view.editing = ui_glow(stage->ui, &stage->is_editing, stage->is_editing);
    view.planning = ui_glow(stage->ui, &stage->marks.beat, is_planning);
    view.marked_beat = stage->marks.beat;
    view.beat = stage_beat_in_view(stage) < 0 ? 0 : stage_beat_in_view(stage);
    return view;
}

void stage_draw(const struct stage *stage) {
    const struct ui *ui = stage->ui;
    struct view view = view_of(stage);
    draw_push(ui->canvas, ui_motion(ui, stage->slide + stage->sparks.shake.x),
              ui_motion(ui, stage->sparks.shake.y), stage->shown);
    draw_room(&view.grid, stage);
    things_draw(&view, stage, LAYER_FLOOR);
    things_draw(&view, stage, LAYER_ROUTES);
    marks_draw_on_floor(&view, stage);
    things_draw(&view, stage, LAYER_STANDING);
    things_draw(&view, stage, LAYER_AIR);
    if (stage->level.shift_count > 1) {
        shifts_draw_differences(&view, stage);
        draw_tabs(stage);
    }
    marks_draw_trouble_ahead(&view, stage);
    things_draw(&view, stage, LAYER_LABELS);
    sparks_draw(&stage->sparks, &view.grid);
    marks_draw_words(&view, stage);
    draw_pop(ui->canvas);
}
