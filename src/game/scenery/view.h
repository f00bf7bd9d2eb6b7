/* What a thing on the board is given to draw itself with. */
#ifndef SCENERY_VIEW_H
#define SCENERY_VIEW_H

#include "game/scenery/grid.h"

/* In tiles. */
#define BLOCK_RISE 0.04f /* of a door or a crate, above the middle of its tile */
#define FLOOR_LIGHT_SIZE 1.4f

/* From the bottom up. */
enum layer {
    LAYER_FLOOR,
    LAYER_ROUTES,   /* over all that lies on the floor */
    LAYER_STANDING, /* among the robots, near rows over far ones */
    LAYER_AIR,
    LAYER_LABELS, /* what must never be hidden */
    LAYER_COUNT
};

struct view {
    struct grid grid; /* draws in tiles */

    /* These go on for ever, even while the run stands still. */
    float hum;     /* swells from 0 to 1 and back */
    float flicker; /* jumps between 0 and 1 */
    float spin;    /* degrees */

    float editing;   /* 1 while cards can be laid, and 0 in a run */
    float planning;  /* 1 while editing with the playhead at the start */
    int marked_beat; /* that of the selected card, or -1 */
    int beat;        /* the marked one while planning, and otherwise the run's */
};

#endif
