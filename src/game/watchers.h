/* Actions that run in the background for the whole game, whatever the state. */
#ifndef GAME_WATCHERS_H
#define GAME_WATCHERS_H

#include "game/game.h"

/* Watches for F11, for gamepads coming and going, and for changes to a level's file. */
void watchers_start(struct game *game);

#endif
