/* Idle: the board waits, the menu is in, and the cards can be edited. */
#include "example/states.h"

#include "platform/system.h"
#include "ui/presses.h"

static void confirm_quit(act self, void *user) {
    struct game *game = user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, state_interrupt(game, dialog_ask(&game->overlays.quit)));
        if (act_awaited(self) == DIALOG_YES) {
            window_quit(game->window);
        }
    }
}

static void change_level(act self, void *user) {
    struct game *game = user;
    struct level_screen *screen = &game->overlays.levels;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, state_interrupt(game, level_screen_ask(screen, game->table.stage->number)));
        if (act_awaited(self) != MODAL_BACK) {
            idle_on_level(game, act_awaited(self));
        }
    }
}

void idle_on_level(struct game *game, int number) {
    /* The old state ends first, while the level that its actions work on is still there. */
    state_change(game, idle_state(game));
    const struct level *level = &game->levels[number - 1];
    const struct plan *plan = profile_plan_for(&game->profile, number, level);
    table_change_level(&game->table, level, number, plan);
    profile_note_level(&game->profile, number);
}

/* A screen whose answer matters gets a script to await it. The others need only be put up. */
void idle_answer(struct game *game, int choice) {
    struct overlays *overlays = &game->overlays;
    struct table *table = &game->table;
    const struct level *level = &table->stage->level;
    if (choice == CHOICE_QUIT) {
        act_push(game->state_action, act_script(game->world, confirm_quit, game), LANE_BESIDE);
    } else if (choice == CHOICE_LEVELS) {
        act_push(game->state_action, act_script(game->world, change_level, game), LANE_BESIDE);
    } else if (choice == CHOICE_SETTINGS) {
        state_interrupt(game, settings_show(&overlays->settings));
    } else if (choice == CHOICE_LISTING) {
        state_interrupt(game,
                        listing_screen_show(&overlays->listing, level, &table->tray.editor.plan));
    } else if (choice == CHOICE_CARDS) {
        state_interrupt(game, cards_screen_show(&overlays->cards, table, &game->guest));
    } else if (choice == CHOICE_LEARN) {
        state_interrupt(game, learn_open(overlays->learn, game->options.lesson));
        game->options.lesson = 0; /* from now on, it opens where it was left */
    } else if (choice == CHOICE_HINT) {
        table_next_hint(table);
    }
}

/* Esc comes here only if the tray had no use for it. */
static act next_choice(struct game *game) {
    if (!system_can_quit()) {
        return state_choice(game);
    }
    act escape = act_set_result(ui_wait_key(&game->ui, KEY_ESCAPE, PAD_B), CHOICE_QUIT);
    return act_name(act_race(state_choice(game), escape), "wait for a choice, or Esc");
}

static void idle(act self, void *user) {
    struct game *game = user;
    struct table *table = &game->table;
    ACT_SCRIPT(self) {
        state_begin(game, STATE_IDLE);
        table_rest(table);
        act_push(self, stage_daydream(table->stage), LANE_BESIDE);
        act_push(self, scrubbing(&table->tray), LANE_BESIDE);
        act_push(self, editing(&table->tray), LANE_EDITING);

        ACT_AWAIT(self, next_choice(game));
        while (act_awaited(self) != CHOICE_RUN) {
            idle_answer(game, act_awaited(self));
            ACT_AWAIT(self, next_choice(game));
        }
        state_change(game, active_state(game));
    }
}

act idle_state(struct game *game) {
    return act_name(act_script(game->world, idle, game), "idle");
}
