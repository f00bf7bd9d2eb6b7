/* What comes from outside while the game is running: a link, an edit to the level's file, or the
 * work of another window. */
#ifndef GAME_SHARING_H
#define GAME_SHARING_H

#include "game/game.h"

/* Endless. It opens the link of --link first. */
act sharing_watch(struct game *game);

#endif
