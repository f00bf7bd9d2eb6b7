/* The strip above the board: the level's name and hint, and how the player's cards measure up. */
#ifndef PANELS_HEADER_H
#define PANELS_HEADER_H

#include "game/stage/stage.h"

/* It comes and goes with the stage. */
void header_draw(const struct stage *stage, struct rect area);

#endif
