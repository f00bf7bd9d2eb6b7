/* The strip above the board: the level's name and stars, its subtitle or the hint that was asked
 * for, and how the player's cards measure up. */
#ifndef PANELS_HEADER_H
#define PANELS_HEADER_H

#include "game/rules/save.h"
#include "game/stage/stage.h"

/* There is one for each stage, and it comes and goes with that. */
struct header {
    int cards;
    int hints_asked; /* each shows the next hint and, after the last, the subtitle again */
};

void header_draw(const struct header *header, const struct stage *stage, const struct save *save,
                 struct rect area);

#endif
