/* A script for each way in. All wait until no screen is up before they change the table. */
#include "game/game.h"

#include "example/states.h"
#include "platform/system.h"

#include <stdio.h>

#define SECONDS_BETWEEN_LOOKS 0.25

static bool table_is_in_view(void *user) {
    const struct game *game = user;
    return game->state != STATE_INTRO && act_inspect(game->state_action).status != ACT_STATUS_HELD;
}

static void lay_table(struct game *game, const struct level *level, int number,
                      const struct plan *plan, const char *news) {
    /* The state goes first, so that it lets go of the run and of any card that is being dragged. */
    state_change(game, idle_state(game));
    table_change_level(&game->table, level, number, plan);
    toast_show(&game->overlays.toaster, TOAST_NEWS, news);
}

static void complain(struct game *game, enum toast_tone tone, const struct problem *problem) {
    toast_show(&game->overlays.toaster, tone, problem->text);
    fprintf(stderr, "lanebots: %s\n", problem->text);
}

static bool cards_are_untouched(const struct table *table) {
    return plan_equals(&table->tray.editor.plan, &table->stage->level.starting_plan);
}

/* ---- Links ---- */

static bool read_link(struct game *game, const char *text) {
    struct problem problem;
    bool is_read = guest_read_link(&game->invited, text, game->asset_folder.text, &problem);
    if (!is_read) {
        complain(game, TOAST_WARNING, &problem);
    }
    return is_read;
}

static bool link_is_pasted(void *user) {
    struct game *game = user;
    char text[LINK_MAX_LENGTH + 2]; /* with room to show that there was too much */
    return clipboard_take_paste(game->ui.input, text, sizeof text) && read_link(game, text);
}

static void open_links(act self, void *user) {
    static const char NEWS[] = "Opened from a link. Your own cards and bests are untouched.";
    struct game *game = user;
    struct level *level = &game->guest.level;
    ACT_SCRIPT(self) {
        if (game->options.link && read_link(game, game->options.link)) {
            game->guest = game->invited;
            table_open(&game->table, level, 0, &level->starting_plan);
            ACT_AWAIT(self, act_wait_until(self.world, table_is_in_view, game));
            toast_show(&game->overlays.toaster, TOAST_NEWS, NEWS);
        }
        for (;;) {
            ACT_AWAIT(self, act_wait_until(self.world, link_is_pasted, game));
            if (!table_is_in_view(game)) {
                /* This one invites the player to paste, so it need not be waited for. */
                menu_choose(&game->ui, &game->overlays.cards.modal.menu, MODAL_BACK);
                toast_show(&game->overlays.toaster, TOAST_NEWS,
                           "The link will open when you go back.");
                ACT_AWAIT(self, act_wait_until(self.world, table_is_in_view, game));
            }
            if (game->table.stage->number == 0 && !cards_are_untouched(&game->table)) {
                ACT_AWAIT(self, state_interrupt(game, dialog_ask(&game->overlays.leave_cards)));
                if (act_awaited(self) != DIALOG_YES) {
                    continue;
                }
            }
            toast_dismiss_all(&game->overlays.toaster);
            game->guest = game->invited;
            lay_table(game, level, 0, &level->starting_plan, NEWS);
        }
    }
}

/* ---- Another window ---- */

/* Or the next edit here would put old cards back over those that were laid there. */
static void follow_other_windows(act self, void *user) {
    struct game *game = user;
    struct profile *profile = &game->profile;
    int number = game->table.stage->number;
    ACT_SCRIPT(self) {
        for (;;) {
            ACT_AWAIT(self, act_wait(self.world, SECONDS_BETWEEN_LOOKS));
            save_store_refresh(&profile->store, &profile->save);
            if (number > 0 && game->state == STATE_IDLE && table_is_in_view(game)) {
                const struct level *level = &game->levels[number - 1];
                const struct plan *plan = save_plan_for(&profile->save, number, level);
                if (!plan_equals(plan, &game->table.tray.editor.plan)) {
                    lay_table(game, level, number, plan,
                              "These are your cards from another window.");
                }
            }
        }
    }
}

/* ---- The level's file ---- */

/* The author's own cards stay, unless they are untouched or the new level does not allow them. */
static void reload(struct game *game) {
    struct level *level = &game->guest.level;
    struct problem problem;
    /* News of an earlier version of the file is of no use any more. */
    toast_dismiss_all(&game->overlays.toaster);
    if (!guest_load(&game->guest, game->options.level_path, &problem)) {
        complain(game, TOAST_ERROR, &problem);
        return;
    }
    struct plan plan = game->table.tray.editor.plan;
    if (cards_are_untouched(&game->table) || !plan_is_allowed(&plan, &level->allowance, &problem)) {
        plan = level->starting_plan;
    }
    lay_table(game, level, 0, &plan, "Level reloaded.");
}

/* A file is read once it has stopped changing, so that one half written is not taken for broken. */
static void watch_level_file(act self, void *user) {
    struct game *game = user;
    uint64_t stamp = game->guest.is_from_file ? files_stamp(game->options.level_path) : 0;
    ACT_LOCALS(self, stamp_when, uint64_t loaded; uint64_t last_seen;);
    ACT_SCRIPT(self) {
        stamp_when->loaded = stamp;
        while (game->guest.is_from_file) {
            if (game->table.stage->number > 0) { /* the player has gone to another level */
                toast_dismiss_all(&game->overlays.toaster);
                return;
            }
            if (stamp == stamp_when->last_seen && stamp != stamp_when->loaded &&
                table_is_in_view(game)) {
                stamp_when->loaded = stamp;
                reload(game);
            }
            stamp_when->last_seen = stamp;
            ACT_AWAIT(self, act_wait(self.world, SECONDS_BETWEEN_LOOKS));
        }
    }
}

act sharing_watch(struct game *game) {
    act_world *world = game->world;
    act all = act_parallel(act_name(act_script(world, open_links, game), "links"),
                           act_name(act_script(world, follow_other_windows, game), "other windows"),
                           act_name(act_script(world, watch_level_file, game), "the level's file"));
    return act_name(all, "from outside");
}
