/* The assets: sprites, icons and levels, and the action that loads them. */
#ifndef GAME_ASSETS_H
#define GAME_ASSETS_H

#include "game/art.h"
#include "game/rules/level.h"
#include "platform/files.h"
#include "ui/ui.h"

struct assets {
    struct ui *ui;
    struct path folder;
    struct level levels[LEVEL_COUNT];

    bool takes_breaks;      /* loading stops now and then, so that a frame can be drawn */
    int loaded;             /* how many so far */
    struct problem failure; /* why loading stopped short; empty if it did not */
};

act assets_load(struct assets *assets);

#endif
