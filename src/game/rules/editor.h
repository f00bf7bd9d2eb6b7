/* Edits a plan within what a level allows, and remembers each edit so that it can be undone.

   Every edit returns whether it changed the plan. If it did not, `refusal` says why in words for
   the player, or is empty when there was simply nothing to do. */
#ifndef RULES_EDITOR_H
#define RULES_EDITOR_H

#include "game/rules/plan.h"

enum {
    EDITOR_UNDO_LIMIT = 100
};

/* About 400 KB, so keep it off the stack. It starts as all zeros. */
struct editor {
    struct plan plan;
    struct allowance allowance;
    struct problem refusal;
    struct plan history[EDITOR_UNDO_LIMIT + 1]; /* the oldest edit is forgotten first */
    int undo_count;                             /* the plans in it before the present one... */
    int redo_count;                             /* ...and after it */
};

void editor_open(struct editor *editor, const struct plan *plan, const struct allowance *allowance);

/* Puts a new card before the one in `slot`. An index equal to the lane's count appends. */
bool editor_insert(struct editor *editor, struct slot slot, struct card card);
bool editor_remove(struct editor *editor, struct slot slot);

/* Moves a card along its lane or to another. `to` is where it lies afterwards; an index past the
   end means the end. */
bool editor_move(struct editor *editor, struct slot from, struct slot to);

/* Switches blocking; or, on a card that always blocks, steps round a Repeat's counts or the level's
   colours. */
bool editor_change(struct editor *editor, struct slot slot);

/* Takes one more card into an Until's round, and goes round to 1 when there is no more to take. */
bool editor_widen(struct editor *editor, struct slot slot);

/* Swaps in another plan as a single edit: an empty one, or the level's starting cards. */
bool editor_replace(struct editor *editor, const struct plan *plan);

bool editor_undo(struct editor *editor);
bool editor_redo(struct editor *editor); /* until the next edit */

#endif
