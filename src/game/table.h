/* The table: all that the player has in front of them while no screen is up. */
#ifndef GAME_TABLE_H
#define GAME_TABLE_H

#include "game/panels/panels.h"
#include "game/stage/stage.h"
#include "game/tray/tray.h"

struct table {
    struct ui *ui;
    const struct save *save;
    struct layout layout;

    /* There are two stages, so that one level can slide out before the next slides in. */
    struct stage stages[2];
    struct stage *stage;
    act stage_entrance; /* to call off if the level changes again first */
    unsigned levels_opened;

    float cover;  /* how far a screen in front hides it */
    float chrome; /* the opacity of the sidebar and the tray */
    struct logo logo;
    struct sidebar sidebar;
    struct tray tray;
    struct result result;
    struct hint_bar hint_bar;
};

void table_init(struct table *table, struct ui *ui, const struct save *save);

/* Sets a level out, unseen as yet. `number` is 0 for the player's own file. */
void table_open(struct table *table, const struct level *level, int number,
                const struct plan *plan);

/* The same, as the room on show slides out and the new one slides in. */
void table_change_level(struct table *table, const struct level *level, int number,
                        const struct plan *plan);

/* The end of the intro: the logo docks, the room slides in and the cards are dealt. */
act table_set(struct table *table);

/* How the table looks in each state. Each sends everything there from wherever it is now. */
void table_rest(struct table *table);
void table_watch(struct table *table);
void table_explain_failure(struct table *table, const struct outcome *outcome);
act table_celebrate(struct table *table); /* lasts until cancelled */

/* Makes the Fast button offer the pace that the cards do not have. `user` is the table. */
void table_offer_pace(act playing, void *user);

/* Completes on a click on the lanes or, once the level is solved, on the result. */
act table_wait_click(struct table *table);

/* Shows the level's next hint and, after the last, its subtitle again. */
void table_next_hint(struct table *table);

void table_lay_out(struct table *table, float cover);
void table_draw(const struct table *table);

#endif
