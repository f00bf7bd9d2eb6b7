/* Cuts the canvas into the sidebar, the header, the board, the tray and the hint bar. */
#include "game/layout.h"

#include "ui/theme.h"

#include <math.h>

#define SIDEBAR_WIDTH 232.0f
#define HEADER_HEIGHT 72.0f
#define ROOMY_LANE_PITCH 56.0f
#define SLIM_LANE_PITCH 46.0f
#define CONTENT_MAX_WIDTH 1200.0f

float layout_lane_pitch(float lanes) {
    return ROOMY_LANE_PITCH + (SLIM_LANE_PITCH - ROOMY_LANE_PITCH) * clamp(lanes - 2, 0, 1);
}

struct layout layout_for(struct rect canvas, float lanes) {
    struct layout layout;
    layout.hints = rect_cut_bottom(&canvas, HINT_BAR_HEIGHT);
    layout.sidebar = rect_cut_left(&canvas, SIDEBAR_WIDTH);

    float width = fminf(canvas.width - 2 * MARGIN, CONTENT_MAX_WIDTH);
    struct rect content = rect_around(rect_center(canvas), width, canvas.height - 3 * GAP);
    layout.header = rect_cut_top(&content, HEADER_HEIGHT);
    float tray_height =
        lanes * layout_lane_pitch(lanes) + GAP / 2 + PALETTE_HEIGHT + 2 * TRAY_PADDING;
    layout.tray = rect_cut_bottom(&content, tray_height);
    rect_cut_bottom(&content, 1.5f * GAP);
    layout.board = content;
    return layout;
}
