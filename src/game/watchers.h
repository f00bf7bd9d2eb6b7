/* Actions that run in the background for the whole game, whatever the state. */
#ifndef GAME_WATCHERS_H
#define GAME_WATCHERS_H

#include "game/game.h"

/* Watches for edits to save, the hint bar's buttons, F11, and gamepads coming and going. */
act watchers(struct game *game);

/* In sharing.c: the one that watches for what comes from outside, which is a link, an edit to the
 * level's file, or the work of another window. It opens the link of --link first. */
act sharing_watch(struct game *game);

#endif
