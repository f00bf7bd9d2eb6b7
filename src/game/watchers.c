/* Actions that run in the background for the whole game, whatever the state. */
#include "game/game.h"

#include "ui/presses.h"

#define SLOW_SPEED 0.1

static void save_edits(act self, void *user) {
    struct game *game = user;
    struct table *table = &game->table;
    ACT_SCRIPT(self) {
        for (;;) {
            ACT_AWAIT(self, act_wait_event(self.world, &table->tray.changed));
            profile_note_plan(&game->profile, table->stage->number, &table->tray.editor.plan);
        }
    }
}

static void watch_hint_bar(act self, void *user) {
    struct game *game = user;
    struct menu *menu = &game->table.hint_bar.menu;
    ACT_SCRIPT(self) {
        act_push(self, menu_listen(&game->ui, menu), 1);
        for (;;) {
            ACT_AWAIT(self, menu_choice(&game->ui, menu));
            if (act_awaited(self) == CHOICE_SLOW_MOTION) {
                act_set_speed(act_root(self.world), ui_is_slow(&game->ui) ? 1 : SLOW_SPEED);
            } else {
                act_inspector_press(game->inspector.tool, ACT_PRESS_TOGGLE);
            }
        }
    }
}

static void poll_full_screen(void *user) {
    struct profile *profile = user;
    struct input *input = profile->ui->input;
    if (input_take(input, KEY_F11) || input_take_with(input, KEY_ENTER, MODIFIER_ALT)) {
        profile_toggle_full_screen(profile);
    }
}

/* Those that are found as the game starts are no news. */
static void poll_gamepads(void *user) {
    struct game *game = user;
    int count = input_gamepad_count(game->ui.input);
    if (count != game->gamepad_count && game->table.chrome > 0) {
        toast_show(&game->overlays.toaster, TOAST_NEWS,
                   count > game->gamepad_count ? "Gamepad connected." : "Gamepad disconnected.");
    }
    game->gamepad_count = count;
}

act watchers(struct game *game) {
    act_world *world = game->world;
    act all = act_parallel(act_name(act_script(world, save_edits, game), "save each edit"),
                           act_name(act_script(world, watch_hint_bar, game), "the hint bar"),
                           ui_poll(&game->ui, "F11", poll_full_screen, &game->profile),
                           ui_poll(&game->ui, "gamepads", poll_gamepads, game));
    act_push(all, sharing_watch(game), 0);
    return act_name(all, "watchers");
}
