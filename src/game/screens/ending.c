/* The ending: the four robots fly in along a path, take their places and dance under fireworks. */
#include "game/screens/screens.h"

#include "game/choice.h"

#include <math.h>
#include <stdio.h>

#define PANEL_SIZE ((struct point){800, 560})
#define SCENE_HEIGHT 248.0f
#define SCENE_WIDTH_IN_TILES 6.4f
#define SCENE_HEIGHT_IN_TILES 2.8f

static struct point pad_of(int lane) {
    return (struct point){((float)lane - 1.5f) * 1.5f, 0};
}

/* In from the left, once round a loop, and on to its pad. */
static act fly_in(const struct ui *ui, struct point *place, int lane) {
    const float points[] = {-2.6f, 0,     -1.9f, -0.7f, -2.6f,          -1.4f,
                            -3.3f, -0.7f, -2.6f, 0,     pad_of(lane).x, 0};
    *place = ui->reduced_motion ? pad_of(lane) : (struct point){-5, 0};
    if (ui->reduced_motion) {
        return act_wait(ui->world, 0);
    }
    act flight = act_move_through(ui->world, &place->x, 2, points, 6, 1.8);
    return act_name(act_ease(flight, ACT_EASE_OUT_SINE), "loop the loop");
}

static act perform(struct ending *ending, int lane) {
    const struct ui *ui = ending->modal.ui;
    struct body *robot = &ending->robots[lane];
    *robot = (struct body){.lane = lane, .mood = MOOD_HAPPY};
    act dance = act_serial(body_jump(ui->world, robot, 0.4f), act_wait(ui->world, 0.5));
    act entrance = fly_in(ui, &ending->places[lane], lane);
    return act_parallel(body_live(ui->world, robot),
                        act_serial(entrance, act_repeat(dance, ACT_FOREVER)));
}

static void set_off_fireworks(act self, void *user) {
    struct ending *ending = user;
    ACT_SCRIPT(self) {
        for (ending->firework = MAX_LANES - 1; ending->firework >= 0; ending->firework--) {
            ACT_AWAIT(self, act_wait(self.world, 0.6));
            sparks_burst(&ending->sparks, BURST_FIREWORK,
                         (struct point){1.3f * pad_of(ending->firework).x, -1.35f},
                         COLOR_LANES[ending->firework]);
        }
    }
}

static act spectacle(struct ending *ending) {
    act fireworks = act_script(ending->modal.ui->world, set_off_fireworks, ending);
    act parade = act_stagger(0.25, perform(ending, 3), perform(ending, 2), perform(ending, 1),
                             perform(ending, 0));
    return act_parallel(act_name(parade, "the parade"),
                        act_name(act_repeat(fireworks, ACT_FOREVER), "fireworks"));
}

static void show(act self, void *user) {
    struct ending *ending = user;
    struct modal *modal = &ending->modal;
    ACT_SCRIPT(self) {
        sound_play(modal->ui->sound, SOUND_SOLVED);
        modal->menu.focus = 0;
        modal_open(modal, self);
        ACT_AWAIT(self, act_race(modal_choice(modal), spectacle(ending)));
        act_set_result(self, act_awaited(self));
        modal_close(modal);
    }
}

act ending_show(struct ending *ending) {
    return act_name(act_script(ending->modal.ui->world, show, ending), "the ending");
}

static void draw_scene(const struct ending *ending, struct rect area) {
    const struct ui *ui = ending->modal.ui;
    float tile =
        floorf(fminf(area.width / SCENE_WIDTH_IN_TILES, area.height / SCENE_HEIGHT_IN_TILES));
    struct grid grid = {ui, point_moved(rect_center(area), 0, 0.7f * tile), tile};
    XRAY(ui, area, "the ending", ending);
    draw_rect(ui->canvas, area, RADIUS_CONTROL, COLOR_WELL);
    draw_push_clip(ui->canvas, area);
    for (int lane = 0; lane < MAX_LANES; lane++) {
        grid_sprite(&grid, SPRITE_PAD + lane, point_moved(pad_of(lane), 0, 0.1f), 1, COLOR_WHITE);
    }
    sparks_draw(&ending->sparks, &grid);
    for (int lane = 0; lane < MAX_LANES; lane++) {
        body_draw_shadow(&grid, &ending->robots[lane], (struct point){ending->places[lane].x, 0});
        body_draw(&grid, &ending->robots[lane], ending->places[lane]);
    }
    draw_pop(ui->canvas);
}

static void draw(const void *user) {
    const struct ending *ending = user;
    const struct ui *ui = ending->modal.ui;
    struct rect inside = ending->modal.body;
    draw_scene(ending, rect_cut_top(&inside, fminf(0.6f * inside.height, SCENE_HEIGHT)));
    rect_cut_top(&inside, ui_is_short(ui) ? 0 : 2 * GAP);

    char tally[96];
    snprintf(tally, sizeof tally, "%d of %d levels solved, %d of %d stars",
             save_solved_count(ending->save), LEVEL_COUNT,
             stars_earned(ending->save, ending->assets->levels), MAX_STARS * LEVEL_COUNT);
    draw_text_in(ui->canvas, tally, rect_cut_top(&inside, 4 * GAP),
                 text_bold(TEXT_BODY, COLOR_GOLD));
    draw_paragraph(ui->canvas,
                   "You have laid actions on lanes, chosen which of them block, nested them, and "
                   "had them wait for events. That is an action list. Every menu, dialog and spark "
                   "in this game is made of one, and Learn shows how.",
                   inside, text_regular(ui_is_short(ui) ? TEXT_TINY : TEXT_BODY, COLOR_MUTED));
    menu_draw(ui, &ending->modal.menu);
}

void ending_init(struct ending *ending, const struct assets *assets, const struct save *save) {
    struct menu *menu = &ending->modal.menu;
    *ending = (struct ending){.assets = assets, .save = save};
    sparks_init(&ending->sparks, assets->ui, assets->ui->effects);
    modal_init(&ending->modal, assets->ui, "The last room is clear", PANEL_SIZE);
    ending->modal.dimming = 1;
    ending->modal.draw = draw;
    ending->modal.screen = ending;
    menu_add(menu, (struct button){"Learn", ICON_LEARN, CHOICE_LEARN, .primary = true});
    menu_add(menu, (struct button){"Levels", ICON_LEVELS, .choice = CHOICE_LEVELS});
    menu_add(menu, (struct button){"Back", ICON_UNDO, .choice = CHOICE_BACK});
}
