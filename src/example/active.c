/* Active: the cards run. Fast-forward and skip are one call to the library each. */
#include "example/states.h"

#include "game/tray/scrubbing.h"
#include "ui/presses.h"

#define FAST_SPEED 3.0
#define SECONDS_TO_SEE_A_FAILURE 1.2

static bool is_at_normal_pace(const struct stage *stage) {
    return !stage_is_stepping(stage) && act_inspect(stage->playing).speed <= 1;
}

static void label_pace(void *user) {
    struct table *table = user;
    struct button *pace = menu_find(&table->sidebar.menus[STATE_ACTIVE], CHOICE_FAST);
    pace->icon = is_at_normal_pace(table->stage) ? ICON_FAST : ICON_PLAY;
    pace->label = is_at_normal_pace(table->stage) ? "Fast" : "Play on";
}

/* Nothing tells the run to wait for the pause dialog. The dialog holds the state, and the run is
 * the state's child. */
static void control_run(act self, void *user) {
    struct game *game = user;
    struct stage *stage = game->table.stage;
    ACT_SCRIPT(self) {
        for (;;) {
            ACT_AWAIT(self, state_choice(game));
            if (act_awaited(self) == CHOICE_STOP) {
                break;
            }
            if (act_awaited(self) == CHOICE_FAST) {
                act_set_speed(stage->playing, is_at_normal_pace(stage) ? FAST_SPEED : 1);
                stage_play_on(stage);
            } else if (act_awaited(self) == CHOICE_ONE_BEAT) {
                stage_play_one_beat(stage);
            } else if (act_awaited(self) == CHOICE_SKIP) {
                stage_skip(stage);
            } else if (act_awaited(self) == CHOICE_PAUSE) {
                ACT_AWAIT(self, state_interrupt(game, dialog_ask(&game->overlays.pause)));
                if (act_awaited(self) == DIALOG_YES) {
                    break;
                }
            }
        }
        state_change(game, idle_state(game));
    }
}

static void active(act self, void *user) {
    struct game *game = user;
    struct table *table = &game->table;
    const struct outcome *outcome = &table->stage->outcome;
    ACT_SCRIPT(self) {
        state_begin(game, STATE_ACTIVE);
        table_watch(table);
        act_push(self, act_name(act_script(self.world, control_run, game), "controls"),
                 LANE_BESIDE);
        act_push(self, ui_poll(&game->ui, "label the pace", label_pace, table), LANE_BESIDE);
        act_push(self, scrubbing(table), LANE_BESIDE);

        ACT_AWAIT(self, stage_play(table->stage));
        if (outcome->kind == OUTCOME_SOLVED) {
            state_change(game, solved_state(game));
            return;
        }
        table_explain_failure(table, outcome);
        ACT_AWAIT(self, act_race(act_wait(self.world, SECONDS_TO_SEE_A_FAILURE),
                                 ui_wait_click(&game->ui, &table->layout.cards, &table->chrome)));
        state_change(game, idle_state(game));
    }
}

act active_state(struct game *game) {
    return act_name(act_script(game->world, active, game), "active");
}
