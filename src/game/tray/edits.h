/* The changes that a player can make to the cards, whichever device asks for them. Each one that
 * succeeds is sounded, animated, previewed on the board and saved. Each that is refused says why.
 */
#ifndef TRAY_EDITS_H
#define TRAY_EDITS_H

#include "game/game.h"

void edit_select(struct game *game, struct slot slot);

bool edit_insert(struct game *game, struct slot slot, enum card_kind kind);
void edit_append(struct game *game, enum card_kind kind); /* after the selected card */
void edit_remove(struct game *game, struct slot slot);
void edit_move(struct game *game, struct slot from, struct slot to);
void edit_toggle(struct game *game); /* blocking or, for a Repeat, its count */
void edit_undo(struct game *game);
void edit_reset(struct game *game);

/* Shows on the board where the cards lead. */
void edit_preview(struct game *game);

/* Puts what a card does in the sidebar, unless that is busy explaining a failure. */
void edit_explain(struct game *game, struct card card);

#endif
