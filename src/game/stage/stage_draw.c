/* Fits the room into its area and draws the stage in layers, from the floor up. */
#include "game/stage/parts.h"

#include <math.h>

#define LARGEST_TILE 96.0f
#define BACKDROP_BLEED 2.0f
#define LABEL_OVERHANG 8.0f /* below the room, if the area allows */

/* It takes in every shift, so that what they have in common stays put when the shift changes. */
static struct rect extent_of(const struct level *level) {
    struct rect all = room_extent(&level->shifts[0]);
    for (int shift = 1; shift < level->shift_count; shift++) {
        struct rect one = room_extent(&level->shifts[shift]);
        float right = fmaxf(all.x + all.width, one.x + one.width);
        float bottom = fmaxf(all.y + all.height, one.y + one.height);
        all.x = fminf(all.x, one.x);
        all.y = fminf(all.y, one.y);
        all.width = right - all.x;
        all.height = bottom - all.y;
    }
    return all;
}

void stage_lay_out(struct stage *stage, struct rect area) {
    struct rect extent = extent_of(&stage->level);
    stage->area = area;
    stage->tabs = shifts_cut_tabs(stage, extent, &area);
    float fit = fminf(area.width / extent.width, area.height / extent.height);
    float tile = floorf(fminf(fit, LARGEST_TILE));
    struct point middle = rect_center(extent);
    struct point origin = point_moved(rect_center(area), -middle.x * tile, -middle.y * tile);
    stage->view.grid = (struct grid){stage->ui, {roundf(origin.x), roundf(origin.y)}, tile};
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
        if (rect_contains(shifts_tab(stage->tabs, (float)shift), point)) {
            return shift;
        }
    }
    return -1;
}

/* The room costs hundreds of sprites and never changes, so it is drawn once and kept. At a change
 * of shift, the kept picture fades away over the new room, which is drawn afresh meanwhile. */
static void draw_room(const struct grid *grid, const struct stage *stage) {
    struct canvas *canvas = stage->ui->canvas;
    struct rect extent = extent_of(&stage->level);
    struct rect area = rect_inset(grid_rect(grid, extent), -BACKDROP_BLEED);
    int kept = stage->replay.cut > 0 ? stage->replay.old_run->outcome.shift : stage->shift;
    bool is_changing = kept != stage->shift;
    if (is_changing) {
        room_draw(grid, stage->run->shift, extent);
    }
    draw_push(canvas, 0, 0, is_changing ? stage->replay.cut : 1);
    if (draw_begin_backdrop(canvas, area, stage->serial * LEVEL_MAX_SHIFTS + (unsigned)kept)) {
        draw_rect(canvas, rect_inset(area, -BACKDROP_BLEED), 0, COLOR_GROUND);
        room_draw(grid, &stage->level.shifts[kept], extent);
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
    struct rect area = stage->area;
    const struct ui *ui = stage->ui;
    struct view view = view_of(stage);
    struct rect room = grid_rect(&view.grid, extent_of(&stage->level));
    room.height = fminf(room.height + LABEL_OVERHANG, area.y + area.height + GAP / 2 - room.y);
    draw_push(ui->canvas, ui_motion(ui, stage->slide + stage->sparks.shake.x),
              ui_motion(ui, stage->sparks.shake.y), stage->shown);
    draw_room(&view.grid, stage);
    things_draw(&view, stage, LAYER_FLOOR);
    things_draw(&view, stage, LAYER_ROUTES);
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        marks_draw_trail(&view, stage, lane);
    }
    marks_draw_failure(&view, stage);
    things_draw(&view, stage, LAYER_STANDING);
    things_draw(&view, stage, LAYER_AIR);
    shifts_draw_differences(&view, stage);
    marks_draw_trouble_ahead(&view, stage);
    things_draw(&view, stage, LAYER_LABELS);
    shifts_draw_tabs(stage);
    marks_draw_previewed_beat(&view, stage, room);
    marks_draw_warning(&view, stage, room);
    sparks_draw(&stage->sparks, &view.grid);
    marks_draw_caption(&view.grid, stage, area);
    draw_pop(ui->canvas);
}
