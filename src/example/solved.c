/* Solved: sparks fly, the robots dance, and the result slides in. */
#include "example/states.h"

static act next_choice(struct game *game) {
    act click = act_set_result(table_wait_click(&game->table), CHOICE_NEXT);
    return act_name(act_race(state_choice(game), click), "wait for a choice, or a click");
}

static void solved(act self, void *user) {
    struct game *game = user;
    struct table *table = &game->table;
    const struct result *result = &table->result;
    int number = table->stage->number;
    ACT_SCRIPT(self) {
        state_begin(game, STATE_SOLVED);
        act_push(self, table_celebrate(table), LANE_BESIDE);
        profile_note_solved(&game->profile, number, result->beats.value, &table->tray.editor.plan);

        ACT_AWAIT(self, next_choice(game));
        while (act_awaited(self) != CHOICE_NEXT && act_awaited(self) != CHOICE_EDIT) {
            idle_answer(game, act_awaited(self));
            ACT_AWAIT(self, next_choice(game));
        }

        if (act_awaited(self) == CHOICE_EDIT || number == 0) {
            state_change(game, idle_state(game));
        } else if (number < LEVEL_COUNT) {
            idle_on_level(game, number + 1);
        } else {
            /* The ending offers choices from idle's menu, so idle is left to answer them. */
            ACT_AWAIT(self, state_interrupt(game, ending_show(&game->overlays.ending)));
            menu_choose(&game->ui, &table->sidebar.menus[STATE_IDLE], act_awaited(self));
            state_change(game, idle_state(game));
        }
    }
}

act solved_state(struct game *game) {
    return act_name(act_script(game->world, solved, game), "solved");
}
