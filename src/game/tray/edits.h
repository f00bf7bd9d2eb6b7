/* The changes that a player can make to the cards, whichever device asks for them. Each one that
 * succeeds is sounded, animated, previewed on the board and saved. Each that is refused says why.
 */
#ifndef TRAY_EDITS_H
#define TRAY_EDITS_H

#include "game/table.h"

void edit_select(struct table *table, struct slot slot);

bool edit_insert(struct table *table, struct slot slot, enum card_kind kind);
void edit_append(struct table *table, enum card_kind kind); /* after the selected card */
void edit_remove(struct table *table, struct slot slot);
void edit_move(struct table *table, struct slot from, struct slot to);
void edit_change(struct table *table); /* blocking, a Repeat's count, or a colour */
void edit_span(struct table *table);   /* of an Until */
void edit_undo(struct table *table);
void edit_redo(struct table *table);
void edit_reset(struct table *table);

/* Lays other cards, which the note then calls by `name`. */
void edit_replace(struct table *table, const struct plan *plan, const char *name);

void edit_show_shift(struct table *table, int shift); /* if the level has it */

/* Puts what a card does in the sidebar, unless that is busy explaining a failure. */
void edit_explain(struct table *table, struct card card);

#endif
