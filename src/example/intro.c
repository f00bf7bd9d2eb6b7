/* The intro: wait, the logo fades in, wait, and the menu slides in while the table is set. */
#include "example/states.h"

#include "ui/presses.h"

enum {
    WATCHED = -1 /* any other result is the key that cut it short */
};

static act storyboard(struct game *game) {
    act_world *world = game->world;
    struct table *table = &game->table;
    act menu =
        act_serial(act_wait(world, 0.32), opening_forwards(table->sidebar.openings[STATE_IDLE]));
    act story = act_serial(act_wait(world, 0.1),               /* an empty screen */
                           logo_fade_in(&table->logo),         /* while the robots line up */
                           act_wait(world, 0.14),              /* time to read it */
                           act_wait_for(world, game->loading), /* usually over long ago */
                           act_parallel(table_set(table), menu));
    return act_name(act_set_result(story, WATCHED), "wait, logo, wait, menu");
}

static act skipping_key(struct ui *ui) {
    act any = act_race(ui_wait_key(ui, KEY_SPACE, PAD_START), ui_wait_key(ui, KEY_ENTER, PAD_A),
                       ui_wait_key(ui, KEY_ESCAPE, MOUSE_LEFT));
    return act_name(any, "wait for a press");
}

static void intro(act self, void *user) {
    struct game *game = user;
    ACT_SCRIPT(self) {
        state_begin(game, STATE_INTRO);
        if (game->options.lesson > 0) {
            menu_choose(&game->ui, &game->table.sidebar.menus[STATE_IDLE], CHOICE_LEARN);
        } else {
            ACT_AWAIT(self, act_race(storyboard(game), skipping_key(&game->ui)));
        }
        if (act_awaited(self) != WATCHED) {
            /* The table is set from wherever the storyboard got to, on a list that outlives us. */
            act_skip(game->loading);
            ui_animate(&game->ui, act_set_speed(table_set(&game->table), 2));
        }
        state_change(game, idle_state(game));
    }
}

act intro_state(struct game *game) {
    return act_name(act_script(game->world, intro, game), "intro");
}
