/* How the game's area is shared out. It is worked out afresh in each step, so a resize needs no
 * care. */
#ifndef GAME_LAYOUT_H
#define GAME_LAYOUT_H

#include "ui/ui.h"

struct layout {
    /* Down the left side or, if the area is narrow, a bar across its top. */
    struct rect sidebar;
    struct rect logo; /* this, the chart and the note have no size if there is no room for them */
    struct rect chart;
    struct rect menu;

    struct rect header;
    struct rect board;
    struct rect note; /* it stands on the bottom of this */
    struct rect tray;
    struct rect cards; /* the tray below its ruler */
    struct rect aside; /* for a dialog that must leave the board in view */
    struct rect hint_bar;
};

/* The width that the tray will get. Its height depends on that. */
float layout_tray_width(const struct ui *ui);

struct layout layout_for(const struct ui *ui, float tray_height);

#endif
