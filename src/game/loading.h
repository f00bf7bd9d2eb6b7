/* Loading is a sequence with an action for each asset. It runs beside the intro. */
#ifndef GAME_LOADING_H
#define GAME_LOADING_H

#include "game/game.h"

/* If an asset is missing, this ends the game with a failure. */
act load_assets(struct game *game);

#endif
