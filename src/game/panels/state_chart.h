/* The game's state machine, drawn as one: a box for each state, arrows between them, and the
 * present state lit. */
#ifndef PANELS_STATE_CHART_H
#define PANELS_STATE_CHART_H

#include "ui/ui.h"

enum state {
    STATE_INTRO,
    STATE_IDLE,
    STATE_ACTIVE,
    STATE_SOLVED,
    STATE_COUNT
};

const char *state_name(enum state state);

void state_chart_draw(const struct ui *ui, enum state present, struct rect area);

#endif
