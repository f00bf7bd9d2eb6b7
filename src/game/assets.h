/* The assets: sprites, icons and levels, and the action that loads them. */
#ifndef GAME_ASSETS_H
#define GAME_ASSETS_H

#include "game/scenery/scenery.h"
#include "platform/files.h"

struct assets {
    struct ui *ui;
    struct path folder;
    struct level levels[LEVEL_COUNT];
    struct problem failure; /* why loading stopped short; empty if it did not */
};

struct game;

/* It ends by opening the sound or, if an asset cannot be read, by quitting. */
act assets_load(struct game *game);

#endif
