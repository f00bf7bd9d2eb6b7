/* Active: the cards run. The state awaits the run of each shift, whose result is the outcome. */
#include "example/states.h"

#define FAST_SPEED 3.0
#define SECONDS_TO_SEE_A_SHIFT 0.8
#define SECONDS_TO_ENJOY_A_SHIFT 0.8
#define SECONDS_TO_SEE_A_FAILURE 1.2

/* A shift is one version of the room. The same cards must solve them all. */
static void play_shifts(act self, void *user) {
    struct stage *stage = user;
    int shift_count = stage->level.shift_count;
    ACT_LOCALS(self, my, int shift;);
    ACT_SCRIPT(self) {
        for (my->shift = 0;; my->shift++) {
            stage_set_out(stage, my->shift);
            ACT_AWAIT(self, act_wait(self.world, shift_count > 1 ? SECONDS_TO_SEE_A_SHIFT : 0));

            ACT_AWAIT(self, run_play(self.world, stage->run));
            act_set_result(self, act_awaited(self));
            stage_reveal_outcome(stage);
            if (act_awaited(self) != OUTCOME_SOLVED || my->shift == shift_count - 1) {
                return;
            }

            stage_cheer(stage);
            ACT_AWAIT(self, act_wait(self.world, SECONDS_TO_ENJOY_A_SHIFT));
        }
    }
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
                act_set_speed(stage->playing, stage_is_at_normal_pace(stage) ? FAST_SPEED : 1);
                stage_play_on(stage);
                table_offer_pace(stage->playing, &game->table);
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
    struct stage *stage = table->stage;
    ACT_SCRIPT(self) {
        state_begin(game, STATE_ACTIVE);
        stage->playing = act_name(act_script(self.world, play_shifts, stage), "play the shifts");
        table_watch(table);
        act_push(self, act_name(act_script(self.world, control_run, game), "controls"),
                 LANE_BESIDE);
        act_push(self, scrubbing(&table->tray), LANE_BESIDE);

        ACT_AWAIT(self, stage->playing);
        if (act_awaited(self) == OUTCOME_SOLVED) {
            state_change(game, solved_state(game));
            return;
        }
        table_explain_failure(table, &stage->run->outcome);
        ACT_AWAIT(self, act_race(act_wait(self.world, SECONDS_TO_SEE_A_FAILURE),
                                 table_wait_click(table)));
        state_change(game, idle_state(game));
    }
}

act active_state(struct game *game) {
    return act_name(act_script(game->world, active, game), "active");
}
