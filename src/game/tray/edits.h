/* The changes that a player can make to the cards, whichever device asks for them. Each one that
 * succeeds is sounded, animated, previewed on the board and saved. Each that is refused says why.
 */
#ifndef TRAY_EDITS_H
#define TRAY_EDITS_H

#include "game/table.h"

void edit_select(struct table *table, struct slot slot);
void edit_insert(struct table *table, struct slot slot, enum card_kind kind);
void edit_remove(struct table *table, struct slot slot);
void edit_move(struct table *table, struct slot from, struct slot to);

/* Does what a button of the palette does: adds a card after the selected one, or uses a tool. */
void edit_use(struct table *table, int use);

/* Lays other cards, which the note then calls by `name`. */
void edit_replace(struct table *table, const struct plan *plan, const char *name);

void edit_go_to_zone(struct table *table, int zone);
void edit_show_shift(struct table *table, int shift); /* if the level has it */

/* Puts what a card does in the sidebar, unless that is busy explaining a failure. */
void edit_explain(struct table *table, struct card card);

/* In keys.c: carries out the press on offer if it is one of the tray's, and names those. */
void keys_obey(struct table *table);

/* In drag.c. Released without moving, a drag adds a new card, or changes one that is clicked again.
 */
struct drag {
    struct table *table;
    struct slot from;    /* lane -1 for a new card... */
    enum card_kind kind; /* ...of this kind */
    bool is_again;
};
void drag_start(act listener, struct drag drag);

#endif
