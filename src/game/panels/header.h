/* The strip above the board: the level's name and stars, its subtitle or the hint that was asked
 * for, and how the player's cards measure up. */
#ifndef PANELS_HEADER_H
#define PANELS_HEADER_H

#include "game/rules/save.h"
#include "game/stage/stage.h"

void header_draw(const struct stage *stage, const struct save *save, struct rect area);

#endif
