/* How the canvas is shared out. It is worked out afresh each frame, so a resize needs no care. */
#ifndef GAME_LAYOUT_H
#define GAME_LAYOUT_H

#include "platform/geometry.h"

#define TRAY_PADDING 12.0f
#define PALETTE_HEIGHT 48.0f

struct layout {
    struct rect sidebar;
    struct rect header;
    struct rect board;
    struct rect tray;
    struct rect hints;
};

/* `lanes` is a float because the tray grows smoothly from one level's count to the next. */
struct layout layout_for(struct rect canvas, float lanes);

/* From one lane of the tray to the next. Three or four lanes are slimmer, to spare the board. */
float layout_lane_pitch(float lanes);

#endif
