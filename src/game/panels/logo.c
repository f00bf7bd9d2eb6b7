/* The logo's two moves, and its look. */
#include "game/panels/panels.h"

#include <math.h>

#define SMALL_WIDTH 176.0f
#define LARGE_WIDTH 560.0f
#define ROBOT_SIZE 88.0f
#define ROBOT_SPACING 1.45f /* tiles */
#define RUN_UP 3.5f
#define GLOW_SIZE 8.6f

static act robot_arrives(struct logo *logo, int lane) {
    act_world *world = logo->ui->world;
    struct body *robot = &logo->robots[lane];
    *robot = (struct body){.lane = lane, .lean = 24, .gaze = {1, 0}};
    act run_in = act_ease(act_tween_to(world, &logo->arrivals[lane], 1, 0.42), ACT_EASE_OUT_CUBIC);
    act straighten = act_ease(act_tween_to(world, &robot->lean, 0, 0.3), ACT_EASE_OUT_BACK);
    act look_up = body_look(world, robot, (struct point){0, -0.7f});
    act brake = act_serial(act_wait(world, 0.12), act_parallel(straighten, look_up));
    return act_parallel(run_in, brake);
}

act logo_fade_in(struct logo *logo) {
    act_world *world = logo->ui->world;
    logo->line_up_alpha = 1;
    act line_up = act_stagger(SECONDS_STAGGER, robot_arrives(logo, 3), robot_arrives(logo, 2),
                              robot_arrives(logo, 1), robot_arrives(logo, 0));
    act both = act_parallel(act_fade(world, &logo->alpha, 1, 0.4),
                            act_name(line_up, "the robots line up"));
    return act_name(both, "the logo fades in");
}

act logo_dock(struct logo *logo) {
    act_world *world = logo->ui->world;
    act dock =
        act_parallel(act_fade(world, &logo->alpha, 1, SECONDS_QUICK),
                     act_fade(world, &logo->line_up_alpha, 0, SECONDS_FADE),
                     act_ease(act_tween_to(world, &logo->docked, 1, 0.45), ACT_EASE_IN_OUT_CUBIC));
    return act_name(dock, "the logo docks");
}

static void draw_line_up(const struct logo *logo, struct point middle, float scale) {
    const struct ui *ui = logo->ui;
    struct grid grid = {ui, point_moved(middle, 0, 104 * scale), ROBOT_SIZE * scale};
    grid_light(&grid, (struct point){0, -1.4f}, GLOW_SIZE,
               color_faded(COLOR_EDGE, 0.4f * logo->alpha * logo->line_up_alpha));
    for (int lane = 0; lane < MAX_LANES; lane++) {
        float arrival = logo->arrivals[lane];
        float behind = ui_motion(ui, RUN_UP * (1 - arrival));
        struct point at = {((float)lane - 1.5f) * ROBOT_SPACING - behind, 0};
        draw_push(ui->canvas, 0, 0, logo->line_up_alpha * arrival);
        body_draw_shadow(&grid, &logo->robots[lane], at);
        body_draw(&grid, &logo->robots[lane], at);
        draw_pop(ui->canvas);
    }
}

static void draw_wordmark(const struct logo *logo, struct point center, float width, float alpha) {
    /* It is rasterised at its two resting sizes, and stretched from the nearer in between. */
    float raster = width > 1.5f * SMALL_WIDTH ? LARGE_WIDTH : SMALL_WIDTH;
    draw_sprite_posed(logo->ui->canvas, logo->ui->pictures[SPRITE_WORDMARK],
                      rect_around(center, raster, raster), color_faded(COLOR_WHITE, alpha),
                      (struct point){width / raster, width / raster}, 0);
}

void logo_draw(const struct logo *logo, struct rect dock) {
    struct rect area = logo->ui->area;
    float scale = fminf(1, (area.width - 2 * MARGIN) / LARGE_WIDTH);
    float large = LARGE_WIDTH * scale;
    struct point from = point_moved(rect_center(area), 0, -64 * scale);
    struct point to = rect_center(dock);
    float share = logo->docked;
    XRAY(logo->ui, share < 1 ? area : dock, "the logo", logo);
    if (logo->line_up_alpha > 0) {
        draw_line_up(logo, rect_center(area), scale);
    }
    if (logo->ui->reduced_motion) {
        draw_wordmark(logo, from, large, logo->alpha * (1 - share));
        draw_wordmark(logo, to, dock.width, share);
    } else {
        struct point center = point_between(from, to, share);
        draw_wordmark(logo, center, large + (dock.width - large) * share, logo->alpha);
    }
}
