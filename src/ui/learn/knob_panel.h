/* A lesson's knobs, as tiles to press and drag. For keys and gamepads the panel takes the focus,
 * and the arrows then choose and change a tile. */
#ifndef UI_LEARN_KNOB_PANEL_H
#define UI_LEARN_KNOB_PANEL_H

#include "ui/button.h"
#include "ui/learn/lesson_run.h"

#define TILE_PADDING 10.0f

enum {
    MAX_TILES = LESSON_MAX_KNOBS * STEP_COUNT
};

/* A knob has one tile, or one for each of its steps. */
struct tile {
    const struct knob *knob;
    int step;
    struct button button;
};

struct knob_panel {
    const struct lesson_run *run;
    struct tile tiles[MAX_TILES];
    int count;
    bool has_focus;
    int focus;
    struct tile *held; /* by the mouse or a finger; or NULL */
};

void knob_panel_open(struct ui *ui, struct knob_panel *panel, const struct lesson_run *run);

/* Places the tiles from the top of `area` down, and returns the height that they take. */
float knob_panel_lay_out(struct knob_panel *panel, struct rect area, float tile_height);

/* Call once a frame. Returns the knob that was pressed, or whose field it has changed; or NULL. */
const struct knob *knob_panel_update(struct ui *ui, struct knob_panel *panel, float opacity);

void knob_panel_draw(const struct ui *ui, const struct knob_panel *panel);

#endif
