/* The ending: the four robots fly in along a path, take their places and dance under fireworks. */
#include "game/screens/screens.h"

#include "game/choice.h"

#define PANEL_SIZE ((struct point){800, 560})
#define SCENE_HEIGHT 248.0f

static const struct rect SCENE = {-3.2f, -2.1f, 6.4f, 2.8f}; /* in tiles */

static struct point pad_of(int lane) {
    return (struct point){((float)lane - 1.5f) * 1.5f, 0};
}

/* In from the left, once round a loop, and on to its pad. */
static act fly_in(act_world *world, struct point *place, int lane) {
    const struct point way[] = {{-2.6f, 0},     {-1.9f, -0.7f}, {-2.6f, -1.4f},
                                {-3.3f, -0.7f}, {-2.6f, 0},     pad_of(lane)};
    *place = (struct point){-5, 0};
    act flight = act_move_through(world, &place->x, 2, &way[0].x, 6, 1.8);
    return act_name(act_ease(flight, ACT_EASE_OUT_SINE), "loop the loop");
}

static act perform(struct ending *ending, int lane) {
    act_world *world = ending->modal.ui->world;
    struct body *robot = &ending->robots[lane];
    *robot = (struct body){.lane = lane, .mood = MOOD_HAPPY};
    act entrance = fly_in(world, &ending->places[lane], lane);
    act dance =
        act_repeat(act_serial(body_jump(world, robot, 0.4f), act_wait(world, 0.5)), ACT_FOREVER);
    return act_parallel(body_live(world, robot), act_serial(entrance, dance));
}

static void set_off_firework(act self, void *user) {
    struct ending *ending = user;
    int lane = ending->fireworks++ % MAX_LANES;
    struct point at = {1.3f * pad_of(lane).x, -1.35f};
    (void)self;
    sparks_burst(&ending->sparks, BURST_FIREWORK, at, COLOR_LANES[lane]);
}

/* It is a dialog, in a race with a show that never ends. */
act ending_show(struct ending *ending) {
    struct ui *ui = ending->modal.ui;
    act firework =
        act_serial(act_wait(ui->world, 0.6), act_call(ui->world, set_off_firework, ending));
    act parade = act_stagger(0.25, perform(ending, 3), perform(ending, 2), perform(ending, 1),
                             perform(ending, 0));
    act show =
        act_parallel(sound_cue(ui->world, ui->sound, SOUND_SOLVED), act_name(parade, "the parade"),
                     act_name(act_repeat(firework, ACT_FOREVER), "fireworks"));
    return act_name(act_race(dialog_ask(&ending->modal), show), "the ending");
}

static void draw_scene(const struct ending *ending, struct rect area) {
    const struct ui *ui = ending->modal.ui;
    struct grid grid = grid_fit(ui, SCENE, area);
    XRAY(ui, area, "the ending", ending);
    draw_rect(ui->canvas, area, RADIUS_CONTROL, COLOR_WELL);
    draw_push_clip(ui->canvas, area);
    for (int lane = 0; lane < MAX_LANES; lane++) {
        grid_sprite(&grid, SPRITE_PAD + lane, point_moved(pad_of(lane), 0, 0.1f), 1, COLOR_WHITE);
    }
    sparks_draw(&ending->sparks, &grid);
    for (int lane = 0; lane < MAX_LANES; lane++) {
        struct point at = ui->reduced_motion ? pad_of(lane) : ending->places[lane];
        body_draw_shadow(&grid, &ending->robots[lane], (struct point){at.x, 0}, 1);
        body_draw(&grid, &ending->robots[lane], at, 1);
    }
    draw_pop(ui->canvas);
}

static void draw(const void *user) {
    const struct ending *ending = user;
    const struct ui *ui = ending->modal.ui;
    struct rect inside = ending->modal.body;
    draw_scene(ending, rect_cut_top(&inside, fminf(0.6f * inside.height, SCENE_HEIGHT)));
    rect_cut_top(&inside, ui_is_short(ui) ? 0 : 2 * GAP);

    struct phrase tally = levels_tally(ending->levels, ending->save);
    draw_text_in(ui->canvas, tally.text, rect_cut_top(&inside, 4 * GAP),
                 text_bold(TEXT_BODY, COLOR_GOLD));
    draw_paragraph(ui->canvas,
                   "You have laid actions on lanes, chosen which of them block, nested them, and "
                   "had them wait for events. That is an action list. Every menu, dialog and spark "
                   "in this game is made of one, and Learn shows how.",
                   inside, text_regular(ui_is_short(ui) ? TEXT_TINY : TEXT_BODY, COLOR_MUTED));
    menu_draw(ui, &ending->modal.menu);
}

void ending_init(struct ending *ending, struct ui *ui, const struct level *levels,
                 const struct save *save) {
    struct menu *menu = &ending->modal.menu;
    *ending = (struct ending){.levels = levels, .save = save};
    sparks_init(&ending->sparks, ui, ui->effects);
    modal_init(&ending->modal, ui, "The last room is clear", PANEL_SIZE);
    ending->modal.dimming = 1;
    ending->modal.draw = draw;
    ending->modal.screen = ending;
    menu_add(menu, (struct button){"Learn", ICON_LEARN, CHOICE_LEARN, .primary = true});
    menu_add(menu, (struct button){"Levels", ICON_LEVELS, .choice = CHOICE_LEVELS});
    menu_add(menu, (struct button){"Back", ICON_UNDO, .choice = CHOICE_BACK});
}
