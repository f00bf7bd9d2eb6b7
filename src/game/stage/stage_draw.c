/* Fits the room into its area and draws the stage in layers, from the floor up. */
#include "game/stage/scenery.h"

#include "ui/xray.h"

#include <math.h>
#include <stdio.h>

#define LARGEST_TILE 96.0f
#define BACKDROP_BLEED 2.0f

/* In tiles. */
#define FADE_RING_SIZE 1.2f
#define FADE_RING_RISE 0.14f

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

static struct tabs tabs_for(const struct stage *stage, struct rect area) {
    return shifts_cut_tabs(stage, extent_of(&stage->level), &area);
}

static struct grid grid_for(const struct stage *stage, struct rect area) {
    struct rect extent = extent_of(&stage->level);
    shifts_cut_tabs(stage, extent, &area);
    float fit = fminf(area.width / extent.width, area.height / extent.height);
    float tile = floorf(fminf(fit, LARGEST_TILE));
    struct point middle = rect_center(extent);
    struct point origin = point_moved(rect_center(area), -middle.x * tile, -middle.y * tile);
    return (struct grid){
        stage->ui, stage->art, {roundf(origin.x), roundf(origin.y)}, tile, stage->run.shift};
}

int stage_lane_at(const struct stage *stage, struct rect area, struct point point) {
    struct grid grid = grid_for(stage, area);
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        struct pose pose = stage_robot_pose(stage, lane);
        if (rect_contains(grid_tile(&grid, (struct point){pose.x, pose.y}), point)) {
            return lane;
        }
    }
    return -1;
}

int stage_shift_at(const struct stage *stage, struct rect area, struct point point) {
    struct tabs tabs = tabs_for(stage, area);
    for (int shift = 0; shift < stage->level.shift_count; shift++) {
        if (rect_contains(shifts_tab(tabs, (float)shift), point)) {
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
    bool is_changing = stage->shift_change > 0;
    int kept = is_changing ? stage->old_shift : stage->shift;
    if (is_changing) {
        room_draw(grid, grid->shift, extent);
    }
    draw_push(canvas, 0, 0, is_changing ? stage->shift_change : 1);
    if (draw_begin_backdrop(canvas, area, stage->serial * LEVEL_MAX_SHIFTS + (unsigned)kept)) {
        draw_rect(canvas, rect_inset(area, -BACKDROP_BLEED), 0, COLOR_GROUND);
        room_draw(grid, &stage->level.shifts[kept], extent);
    }
    draw_end_backdrop(canvas);
    draw_pop(canvas);
    xray_action(stage->ui, area, "the board", stage->effects);
}

static bool is_beam(const struct shift *shift, struct place place) {
    enum tile_kind kind = shift_tile(shift, place).kind;
    return kind == TILE_BEAM || kind == TILE_BLINKING_BEAM;
}

static void draw_standing(const struct grid *grid, const struct stage *stage, struct place place) {
    props_draw_standing(grid, stage, place);
    if (is_beam(grid->shift, place)) {
        beam_draw(grid, stage, place);
        beam_draw_rhythm(grid, stage, place);
    }
}

/* At a change of shift, what was on a tile fades into what is there now. */
static void draw_tile(const struct grid *grid, const struct stage *stage, struct place place,
                      void (*draw)(const struct grid *, const struct stage *, struct place)) {
    struct canvas *canvas = stage->ui->canvas;
    struct grid old = *grid;
    old.shift = &stage->level.shifts[stage->old_shift];
    if (stage->shift_change <= 0 || shifts_share_tile(old.shift, grid->shift, place)) {
        draw(grid, stage, place);
        return;
    }
    draw_push(canvas, 0, 0, stage->shift_change);
    draw(&old, stage, place);
    draw_pop(canvas);
    draw_push(canvas, 0, 0, 1 - stage->shift_change);
    draw(grid, stage, place);
    draw_pop(canvas);
}

static void draw_floor_layer(const struct grid *grid, const struct stage *stage) {
    const struct shift *shift = stage->run.shift;
    for (int y = 0; y < shift->height; y++) {
        for (int x = 0; x < shift->width; x++) {
            draw_tile(grid, stage, (struct place){x, y}, props_draw_flat);
        }
    }
    for (int drone = 0; drone < shift->drone_count; drone++) {
        drone_draw_route(grid, stage, drone);
    }
    for (int lane = 0; lane < shift->robot_count; lane++) {
        struct pose pose = stage_robot_pose(stage, lane);
        marks_draw_trail(grid, stage, lane);
        draw_push(stage->ui->canvas, 0, 0, pose.alpha);
        body_draw_shadow(grid, &stage->bodies[lane], (struct point){pose.x, pose.y});
        draw_pop(stage->ui->canvas);
    }
}

static void draw_robot(const struct grid *grid, const struct stage *stage, int lane,
                       struct pose pose) {
    struct point at = {pose.x, pose.y};
    draw_push(stage->ui->canvas, 0, 0, pose.alpha);
    body_draw(grid, &stage->bodies[lane], at);
    draw_pop(stage->ui->canvas);
    /* A ring keeps a faded robot easy to follow. */
    grid_sprite(grid, SPRITE_RING, point_moved(at, 0, -FADE_RING_RISE), FADE_RING_SIZE,
                color_faded(COLOR_LANES[lane], 1 - pose.alpha));

    char name[16];
    snprintf(name, sizeof name, "robot %c", robot_letter(lane));
    XRAY(stage->ui, grid_tile(grid, at), name, &stage->run.robots[lane]);
    XRAY(stage->ui, grid_tile(grid, at), name, &stage->bodies[lane]);
    XRAY(stage->ui, grid_tile(grid, at), name, &stage->robot_offsets[lane]);
}

static void draw_bubbles(const struct grid *grid, const struct stage *stage) {
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        const struct body *robot = &stage->bodies[lane];
        struct pose pose = stage_robot_pose(stage, lane);
        body_draw_bubble(grid, robot->awaited, (struct point){pose.x, pose.y},
                         robot->listening.amount);
    }
}

/* Rows are drawn from the back of the room to the front, so that near things cover far ones. */
static void draw_row(const struct grid *grid, const struct stage *stage, int y) {
    const struct shift *shift = stage->run.shift;
    for (struct place place = {0, y}; place.x < shift->width; place.x++) {
        draw_tile(grid, stage, place, draw_standing);
    }
    for (int lane = 0; lane < shift->robot_count; lane++) {
        struct pose pose = stage_robot_pose(stage, lane);
        if ((int)clamp(ceilf(pose.y - 0.01f), 0, (float)shift->height - 1) == y) {
            draw_robot(grid, stage, lane, pose);
        }
    }
}

void stage_draw(const struct stage *stage, struct rect area) {
    if (stage->shown <= 0) {
        return;
    }
    const struct ui *ui = stage->ui;
    struct grid grid = grid_for(stage, area);
    draw_push(ui->canvas, ui_motion(ui, stage->slide + stage->shake.x),
              ui_motion(ui, stage->shake.y), stage->shown);
    draw_room(&grid, stage);
    draw_floor_layer(&grid, stage);
    marks_draw_verdict(&grid, stage);
    for (int y = 0; y < stage->run.shift->height; y++) {
        draw_row(&grid, stage, y);
    }
    for (int drone = 0; drone < stage->run.shift->drone_count; drone++) {
        drone_draw(&grid, stage, drone);
    }
    props_draw_covered_sensors(&grid, stage);
    shifts_draw_differences(&grid, stage);
    shifts_draw_tabs(stage, tabs_for(stage, area));
    marks_draw_previewed_beat(&grid, stage, grid_rect(&grid, extent_of(&stage->level)));
    marks_draw_warning(&grid, stage, grid_rect(&grid, extent_of(&stage->level)));
    marks_draw_trouble_ahead(&grid, stage);
    draw_bubbles(&grid, stage);
    marks_draw_cross(&grid, stage);
    sparks_draw(&stage->sparks, &grid);
    marks_draw_caption(&grid, stage, area);
    draw_pop(ui->canvas);
}
