/* The logo. It opens the game in the middle of the screen, over a line-up of the four robots, and
 * then takes its place at the top of the sidebar. */
#ifndef PANELS_LOGO_H
#define PANELS_LOGO_H

#include "game/rules/plan.h"
#include "game/scenery/body.h"

struct logo {
    struct ui *ui;
    const struct art *art;
    float alpha;
    float docked; /* from 0 in the middle to 1 in the sidebar */
    float line_up_alpha;
    struct body robots[MAX_LANES];
    float arrivals[MAX_LANES]; /* each robot's way along its lane, from 0 to 1 */
};

act logo_fade_in(struct logo *logo);
act logo_dock(struct logo *logo);

void logo_draw(const struct logo *logo, struct rect dock);

#endif
