/* Puts a level on the table, dresses the table for each state, and draws it from back to front. */
#include "game/table.h"

#include "ui/presses.h"

#include <math.h>

#define ANY_LEVELS_CODE "act_push(list, card, lane) lays a card on a lane."

void table_init(struct table *table, struct ui *ui, const struct save *save) {
    table->ui = ui;
    table->save = save;
    for (int i = 0; i < 2; i++) {
        table->stages[i].ui = ui;
    }
    table->stage = &table->stages[0];
    table->logo = (struct logo){.ui = ui};
    table->result = (struct result){.ui = ui};
    hint_bar_init(&table->hint_bar, ui);
    sidebar_init(&table->sidebar, ui);
    tray_init(&table->tray, ui, &table->sidebar);
}

void table_open(struct table *table, const struct level *level, int number,
                const struct plan *plan) {
    stage_open(table->stage, level, number, ++table->levels_opened, plan);
    tray_open(&table->tray, table->stage, plan);
    menu_find(&table->sidebar.menus[STATE_IDLE], CHOICE_HINT)->disabled = level->hint_count == 0;
    tip_show(&table->sidebar, number);
    /* The first level is only to be watched. In the others, there are cards to lay. */
    table->tray.zone = number == 1 ? ZONE_MENU : ZONE_LANES;
}

void table_change_level(struct table *table, const struct level *level, int number,
                        const struct plan *plan) {
    /* A room that has not been seen yet can simply be replaced. */
    if (table->stage->shown > 0) {
        sound_play(table->ui->sound, SOUND_WHOOSH);
        ui_animate(table->ui, stage_leave(table->stage));
        table->stage = table->stage == &table->stages[0] ? &table->stages[1] : &table->stages[0];
    }
    act_cancel(table->stage_entrance);
    table_open(table, level, number, plan);
    table->stage_entrance =
        act_serial(act_wait(table->ui->world, SECONDS_QUICK), stage_enter(table->stage));
    ui_animate(table->ui, act_name(table->stage_entrance, "next room"));
}

act table_set(struct table *table) {
    act_world *world = table->ui->world;
    table->stage_entrance = stage_enter(table->stage);
    act furniture =
        act_parallel(act_fade(world, &table->chrome, 1, SECONDS_FADE), table->stage_entrance);
    act after_a_moment = act_serial(act_wait(world, 0.28), furniture);
    return act_name(act_parallel(logo_dock(&table->logo), after_a_moment), "set the table");
}

void table_rest(struct table *table) {
    stage_rewind(table->stage);
    tray_arrange(&table->tray);
    stage_set_editing(table->stage, true);
    if (!stage_has_failed(table->stage)) {
        tip_show(&table->sidebar, table->stage->number);
    }
}

void table_offer_pace(act playing, void *user) {
    struct table *table = user;
    struct button *pace = menu_find(&table->sidebar.menus[STATE_ACTIVE], CHOICE_FAST);
    if (!act_is_finished(playing)) {
        pace->icon = stage_is_at_normal_pace(table->stage) ? ICON_FAST : ICON_PLAY;
        pace->label = stage_is_at_normal_pace(table->stage) ? "Fast" : "Play on";
    }
}

void table_watch(struct table *table) {
    stage_clear_failure(table->stage);
    table_offer_pace(table->stage->playing, table);
    act_on(table->stage->playing, ACT_PAUSED, table_offer_pace, table); /* by a scrub or a step */
    stage_set_editing(table->stage, false);
    table->sidebar.menus[STATE_ACTIVE].focus = 0;
    sidebar_note(&table->sidebar, ICON_BLOCKING, COLOR_ACCENT, "Watch the lanes",
                 "A card with a bar blocks: those behind it are held until it ends. A dashed card "
                 "holds nothing back.");
}

void table_explain_failure(struct table *table, const struct outcome *outcome) {
    sidebar_note(&table->sidebar, ICON_WARNING, outcome_color(outcome), outcome->headline,
                 outcome->detail);
}

/* The dance may be cancelled with the robots in mid-air. A jump of no height lands them. */
static void end_celebration(act self, void *user) {
    struct table *table = user;
    ui_ease_to(table->ui, &table->result.shown, 0, SECONDS_SLIDE);
    for (int lane = 0; lane < table->stage->level.robot_count; lane++) {
        ui_animate(table->ui, body_jump(self.world, &table->stage->bodies[lane], 0));
    }
}

act table_celebrate(struct table *table) {
    act_world *world = table->ui->world;
    struct stage *stage = table->stage;
    table->sidebar.menus[STATE_SOLVED].focus = 0;
    sidebar_note(&table->sidebar, ICON_LEARN, COLOR_GOOD, "The same in C",
                 stage->level.code[0] != '\0' ? stage->level.code : ANY_LEVELS_CODE);

    act celebration = act_name(act_list(world, false), "celebrate");
    act_push(celebration, stage_celebrate(stage), 0);
    act_push(celebration, result_slide_in(&table->result, stage, table->save), 0);
    return act_on(celebration, ACT_FINISHED, end_celebration, table);
}

static bool take_click(void *user) {
    struct table *table = user;
    if (table->sidebar.state == STATE_SOLVED) {
        return ui_take_click(table->ui, &table->result, table->layout.tray, table->result.shown);
    }
    return ui_take_click(table->ui, table, table->tray.cards, table->tray.opacity);
}

act table_wait_click(struct table *table) {
    return act_name(act_wait_until(table->ui->world, take_click, table), "wait for a click");
}

void table_next_hint(struct table *table) {
    table->stage->hints_asked++;
    if (table->layout.is_cramped) {
        tip_show(&table->sidebar, table->stage->number); /* or a warning would cover the hint */
    }
}

void table_lay_out(struct table *table, float cover) {
    struct tray *tray = &table->tray;
    float opacity = table->chrome * (1 - cover);
    table->cover = cover;
    table->layout = layout_for(table->ui, tray_height(tray, layout_tray_width(table->ui)));
    stage_lay_out(table->stage, table->layout.board);
    sidebar_lay_out(&table->sidebar, &table->layout, opacity);
    table->sidebar.menus[STATE_IDLE].focus_is_elsewhere = table->tray.zone != ZONE_MENU;
    hint_bar_lay_out(&table->hint_bar, table->layout.hint_bar, table->chrome);
    tray_lay_out(tray, table->layout.tray, opacity * fmaxf(1 - 2 * table->result.shown, 0));
    palette_lay_out(tray);
    sprites_move(tray);
}

void table_draw(const struct table *table) {
    struct canvas *canvas = table->ui->canvas;
    if (table->cover >= 1) {
        return;
    }
    for (int i = 0; i < 2; i++) {
        if (table->stages[i].shown > 0) {
            header_draw(&table->stages[i], table->save, table->layout.header);
            stage_draw(&table->stages[i]);
        }
    }

    draw_push(canvas, 0, 0, table->chrome);
    sidebar_draw(&table->sidebar, &table->layout);
    if (table->result.shown < 0.5f) {
        draw_push(canvas, 0, 0, 1 - 2 * table->result.shown);
        tray_draw(&table->tray);
        draw_pop(canvas);
    }
    result_draw(&table->result, table->layout.tray);
    draw_pop(canvas);
    logo_draw(&table->logo, table->layout.logo);
}
