/* The logo's two moves, and its look. */
#include "game/panels/panels.h"

#define SMALL_WIDTH 176.0f
#define LARGE_WIDTH 560.0f
#define WORDMARK_RISE 64.0f
#define ROBOT_SIZE 88.0f
#define ROBOT_SPACING 1.45f /* tiles */
#define RUN_UP 3.5f
#define GLOW_SIZE 8.6f
#define LINE_UP_GONE 0.3f /* of the way to the dock */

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
    act line_up = act_stagger(SECONDS_STAGGER, robot_arrives(logo, 3), robot_arrives(logo, 2),
                              robot_arrives(logo, 1), robot_arrives(logo, 0));
    act both = act_parallel(act_fade(world, &logo->alpha, 1, 0.4),
                            act_name(line_up, "the robots line up"));
    return act_name(both, "the logo fades in");
}

act logo_dock(struct logo *logo) {
    act_world *world = logo->ui->world;
    act travel = act_ease(act_tween_to(world, &logo->docked, 1, 0.45), ACT_EASE_IN_OUT_CUBIC);
    act both = act_parallel(act_fade(world, &logo->alpha, 1, SECONDS_QUICK), travel);
    return act_name(both, "the logo docks");
}

static void draw_line_up(const struct logo *logo, float scale, float alpha) {
    const struct ui *ui = logo->ui;
    struct grid grid = {ui, point_moved(rect_center(ui->area), 0, 104 * scale), ROBOT_SIZE * scale};
    grid_light(&grid, (struct point){0, -1.4f}, GLOW_SIZE,
               color_faded(COLOR_EDGE, 0.4f * logo->alpha * alpha));
    for (int lane = 0; lane < MAX_LANES; lane++) {
        float arrival = logo->arrivals[lane];
        float behind = ui_motion(ui, RUN_UP * (1 - arrival));
        struct point at = {((float)lane - 1.5f) * ROBOT_SPACING - behind, 0};
        body_draw_shadow(&grid, &logo->robots[lane], at, alpha * arrival);
        body_draw(&grid, &logo->robots[lane], at, alpha * arrival);
    }
}

void logo_draw(const struct logo *logo, struct rect dock) {
    const struct ui *ui = logo->ui;
    float scale = fminf(1, (ui->area.width - 2 * MARGIN) / LARGE_WIDTH);
    XRAY(ui, logo->docked < 1 ? ui->area : dock, "the logo", logo);
    if (logo->docked < LINE_UP_GONE) {
        draw_line_up(logo, scale, 1 - logo->docked / LINE_UP_GONE);
    }

    /* With reduced motion it does not travel, but fades out of one place and into the other. */
    float share = ui->reduced_motion ? roundf(logo->docked) : logo->docked;
    float alpha = logo->alpha * (1 - 2 * fabsf(logo->docked - share));
    struct point middle = point_moved(rect_center(ui->area), 0, -WORDMARK_RISE * scale);
    struct point center = point_between(middle, rect_center(dock), share);
    float width = LARGE_WIDTH * scale * (1 - share) + dock.width * share;

    /* It is rasterised at its two resting sizes, and stretched from the nearer in between. */
    float raster = width > 1.5f * SMALL_WIDTH ? LARGE_WIDTH : SMALL_WIDTH;
    draw_sprite_posed(ui->canvas, ui->pictures[SPRITE_WORDMARK],
                      rect_around(center, raster, raster), color_faded(COLOR_WHITE, alpha),
                      (struct point){width / raster, width / raster}, 0);
}
