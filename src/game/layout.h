/* How the game's area is shared out. It is worked out afresh after each update, so a resize needs
 * no care. */
#ifndef GAME_LAYOUT_H
#define GAME_LAYOUT_H

#include "ui/ui.h"

struct layout {
    /* Down the left side; or a bar across the top of a narrow area, or the bottom of a short one.
     */
    struct rect sidebar;
    struct rect logo; /* this and the chart have no size if there is no room for them */
    struct rect chart;
    struct rect menu;

    struct rect header;
    struct rect board;
    struct rect note;
    bool is_cramped; /* the note has no room of its own, so only a warning shows, over the header */
    struct rect tray;
    struct rect aside; /* for a dialog that must leave the board in view */
    struct rect hint_bar;
};

/* The width that the tray will get. The height that it wants depends on that. */
float layout_tray_width(const struct ui *ui);

struct layout layout_for(const struct ui *ui, float tray_height);

#endif
