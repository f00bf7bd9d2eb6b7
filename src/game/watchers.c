/* The watchers. One that must remember what it last saw keeps that in its script's state. */
#include "game/watchers.h"

#include "example/states.h"
#include "ui/presses.h"

#include <stdio.h>

#define SECONDS_BETWEEN_LOOKS 0.25

struct gamepad_watch {
    struct game *game;
    int count;
};

struct file_watch {
    struct game *game;
    uint64_t loaded; /* the stamp of the file when it was last read */
    uint64_t seen;   /* and when it was last looked at */
};

static void save_edits(act self, void *user) {
    struct game *game = user;
    struct table *table = &game->table;
    ACT_SCRIPT(self) {
        for (;;) {
            ACT_AWAIT(self, act_wait_event(self.world, &table->cards_changed));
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
                ui_toggle_slow_motion(&game->ui);
            } else {
                inspector_toggle(game->inspector);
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

static bool gamepads_changed(void *user) {
    const struct gamepad_watch *watch = user;
    return input_gamepad_count(watch->game->ui.input) != watch->count;
}

static void watch_gamepads(act self, void *state) {
    struct gamepad_watch *watch = state;
    int count = input_gamepad_count(watch->game->ui.input);
    ACT_SCRIPT(self) {
        for (;;) {
            watch->count = count;
            ACT_AWAIT(self, act_wait_until(self.world, gamepads_changed, watch));
            toast_show(&watch->game->overlays.toaster, TOAST_NEWS,
                       count > watch->count ? "Gamepad connected." : "Gamepad disconnected.");
        }
    }
}

/* The author's own cards stay, unless they are untouched or the new level does not allow them. */
static void reload(struct game *game) {
    struct toaster *toaster = &game->overlays.toaster;
    struct level *level = &game->assets.own_level;
    struct problem problem;
    /* News of an earlier version of the file is of no use any more. */
    toast_dismiss_all(toaster);
    if (!level_load(level, game->options.level_path, &problem)) {
        toast_show(toaster, TOAST_ERROR, problem.text);
        fprintf(stderr, "lanebots: %s\n", problem.text);
        return;
    }
    struct plan plan = game->table.tray.editor.plan;
    if (plan_equals(&plan, &game->table.stage->level.starting_plan) ||
        !plan_is_allowed(&plan, &level->allowance, &problem)) {
        plan = level->starting_plan;
    }
    /* The state goes first, so that it lets go of the run and of any card that is being dragged. */
    state_change(game, idle_state(game));
    table_change_level(&game->table, level, 0, &plan);
    toast_show(toaster, TOAST_NEWS, "Level reloaded.");
}

static bool can_reload(const struct game *game) {
    return game->state != STATE_INTRO && act_inspect(game->state_action).status != ACT_STATUS_HELD;
}

/* A file is read once it has stopped changing, so that one half written is not taken for broken. */
static void watch_level_file(act self, void *state) {
    struct file_watch *watch = state;
    struct game *game = watch->game;
    uint64_t stamp = files_stamp(game->options.level_path);
    ACT_SCRIPT(self) {
        watch->loaded = stamp;
        while (game->table.stage->number == 0) { /* until the player goes to another level */
            if (stamp == watch->seen && stamp != watch->loaded && can_reload(game)) {
                watch->loaded = stamp;
                reload(game);
            }
            watch->seen = stamp;
            ACT_AWAIT(self, act_wait(self.world, SECONDS_BETWEEN_LOOKS));
        }
        toast_dismiss_all(&game->overlays.toaster);
    }
}

act watchers(struct game *game) {
    act_world *world = game->world;
    struct gamepad_watch pads = {.game = game};
    struct file_watch file = {.game = game};
    act all = act_parallel(
        act_name(act_script(world, save_edits, game), "save each edit"),
        act_name(act_script(world, watch_hint_bar, game), "the hint bar"),
        ui_poll(&game->ui, "F11", poll_full_screen, &game->profile),
        act_name(act_script_with_state(world, watch_gamepads, &pads, sizeof pads), "gamepads"));
    if (game->options.level_path) {
        act watch = act_script_with_state(world, watch_level_file, &file, sizeof file);
        act_push(all, act_name(watch, "the level's file"), 0);
    }
    return act_name(all, "watchers");
}
