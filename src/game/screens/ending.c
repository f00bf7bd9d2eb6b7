/* The ending: the four robots fly in along a path, take their places and dance under fireworks. */
#include "game/game.h"

#include "ui/hints.h"

#include <math.h>
#include <stdio.h>

#define PANEL_WIDTH 800.0f
#define PANEL_HEIGHT 560.0f
#define SCENE_HEIGHT 248.0f
#define TILE 88.0f
#define LOOP_RADIUS 0.7f
#define FULL_TURN 6.2831853f

enum {
    BUTTON_LEARN,
    BUTTON_LEVELS,
    BUTTON_BACK
};

enum {
    LOOP_POINTS = 16
};

static void ending_update(struct game *game, act self) {
    int pressed = menu_update_modal(&game->ui, &game->ending.screen.menu);
    if (pressed != MENU_NOTHING) {
        act_complete(self);
    }
    if (pressed == BUTTON_LEARN) {
        game_interrupt(game, learn_open(game->learn, 1));
    } else if (pressed == BUTTON_LEVELS) {
        game_interrupt(game, level_screen_open(game));
    }
}

void ending_init(struct game *game) {
    struct screen *screen = &game->ending.screen;
    *screen = (struct screen){.game = game, .hints = HINTS_FOR_A_MENU, .update = ending_update};
    game->ending.sparks.effects = game->ui.effects;
    menu_add(&screen->menu,
             (struct button){.label = "See how it works", .icon = ICON_LEARN, .primary = true});
    menu_add(&screen->menu, (struct button){.label = "Levels", .icon = ICON_LEVELS});
    menu_add(&screen->menu, (struct button){.label = "Back", .icon = ICON_UNDO});
}

static struct point pad_of(int lane) {
    return (struct point){((float)lane - 1.5f) * 1.5f, 0};
}

/* In from the left, once round a loop, and on to its pad. */
static act fly_in(struct game *game, int lane) {
    struct point *place = &game->ending.places[lane];
    act_point path[LOOP_POINTS + 2];
    for (int i = 0; i <= LOOP_POINTS; i++) {
        float angle = FULL_TURN * (float)i / LOOP_POINTS;
        path[i] = (act_point){-2.6f + LOOP_RADIUS * sinf(angle), LOOP_RADIUS * (cosf(angle) - 1)};
    }
    path[LOOP_POINTS + 1] = (act_point){pad_of(lane).x, 0};
    *place = game->ui.reduced_motion ? pad_of(lane) : (struct point){-5, 0};
    if (game->ui.reduced_motion) {
        return act_wait(game->world, 0);
    }
    act flight = act_move_along(game->world, &place->x, &place->y, path, LOOP_POINTS + 2, 1.8);
    return act_name(act_ease(flight, ACT_EASE_OUT_SINE), "loop the loop");
}

static act perform(struct game *game, int lane) {
    act_world *world = game->world;
    struct robot *robot = &game->ending.robots[lane];
    *robot = (struct robot){.lane = lane, .mood = MOOD_HAPPY};
    act dance = act_serial(robot_jump(world, robot, 0.4f), act_wait(world, 0.5));
    return act_parallel(robot_live(world, robot),
                        act_serial(fly_in(game, lane), act_repeat(dance, ACT_FOREVER)));
}

static void set_off_firework(act self, void *user) {
    struct ending *ending = user;
    int lane = (MAX_LANES - ending->fireworks) % MAX_LANES; /* from right to left, and round */
    struct point at = {1.3f * pad_of(lane).x, -1.35f};
    (void)self;
    ending->fireworks = (ending->fireworks + 1) % MAX_LANES;
    sparks_burst(&ending->sparks, BURST_FIREWORK, at, COLOR_LANES[lane]);
}

act ending_open(struct game *game) {
    act_world *world = game->world;
    act firework =
        act_serial(act_wait(world, 0.6), act_call(world, set_off_firework, &game->ending));
    act parade =
        act_stagger(0.25, perform(game, 3), perform(game, 2), perform(game, 1), perform(game, 0));

    game->ending.screen.menu.focus = BUTTON_LEARN;
    act screen = screen_open(&game->ending.screen, "the ending");
    act_push(screen, sound_cue(world, game->ui.sound, SOUND_SOLVED), 0);
    act_push(screen, act_name(parade, "the parade"), 0);
    act_push(screen, act_name(act_repeat(firework, ACT_FOREVER), "fireworks"), 0);
    return screen;
}

void ending_lay_out(struct game *game) {
    struct screen *screen = &game->ending.screen;
    struct rect inside = screen_lay_out(screen, PANEL_WIDTH, PANEL_HEIGHT);
    menu_spread(&screen->menu, rect_cut_bottom(&inside, BUTTON_HEIGHT));
}

static void draw_scene(const struct game *game, struct rect area) {
    const struct ending *ending = &game->ending;
    struct canvas *canvas = game->ui.canvas;
    struct grid grid = {&game->ui, &game->art, point_moved(rect_center(area), 0, 64), TILE};
    draw_rect(canvas, area, RADIUS_CONTROL, COLOR_WELL);
    draw_push_clip(canvas, area);
    for (int lane = 0; lane < MAX_LANES; lane++) {
        grid_sprite(&grid, SPRITE_PAD + lane, point_moved(pad_of(lane), 0, 0.1f), 1, COLOR_WHITE);
    }
    sparks_draw(&ending->sparks, &grid);
    for (int lane = 0; lane < MAX_LANES; lane++) {
        robot_draw_shadow(&grid, &ending->robots[lane], (struct point){ending->places[lane].x, 0});
        robot_draw(&grid, &ending->robots[lane], ending->places[lane]);
    }
    draw_pop(canvas);
}

void ending_draw(const struct game *game) {
    const struct screen *screen = &game->ending.screen;
    bool all_solved = save_solved_count(&game->save) == LEVEL_COUNT;
    if (!screen_begin_draw(screen, all_solved ? "Every lane is clear" : "The last room is clear")) {
        return;
    }
    struct canvas *canvas = game->ui.canvas;
    struct rect inside = screen->inside;
    draw_scene(game, rect_cut_top(&inside, SCENE_HEIGHT));
    rect_cut_top(&inside, 2 * GAP);

    char tally[96];
    snprintf(tally, sizeof tally, "%d of %d levels solved, %d of %d stars",
             save_solved_count(&game->save), LEVEL_COUNT, stars_earned(game),
             MAX_STARS * LEVEL_COUNT);
    draw_text_in(canvas, tally, rect_cut_top(&inside, 4 * GAP), text_bold(TEXT_BODY, COLOR_GOLD));
    draw_paragraph(canvas,
                   "You have laid actions on lanes, chosen which of them block, and run them side "
                   "by side. That is an action list. Every menu, dialog and spark in this game "
                   "is made of one.",
                   inside, text_regular(TEXT_BODY, COLOR_MUTED));
    menu_draw(&game->ui, &screen->menu);
    ui_end_overlay(&game->ui);
}
