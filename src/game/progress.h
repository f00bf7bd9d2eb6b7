/* Which level is open, and keeping the player's cards, results and settings. */
#ifndef GAME_PROGRESS_H
#define GAME_PROGRESS_H

#include "game/game.h"

/* Reads the save and sets out the first level. Fails only if that level cannot be read. */
bool progress_start(struct game *game, struct problem *problem);

/* Slides the room out and another in, and goes to idle. `number` is 0 for the player's own file. */
void progress_change_level(struct game *game, const struct level *level, int number,
                           const struct plan *plan);
void progress_go_to_level(struct game *game, int number);

void progress_note_plan(struct game *game);
void progress_note_solved(struct game *game);

/* Call it after changing `game->save.settings`. */
void progress_note_settings(struct game *game);

#endif
