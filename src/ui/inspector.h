/* Lanebots as a host of actionlist-inspector, which Tab, or Back on a gamepad, opens. Read this to
 * add it to an engine of your own. It stands around the update and around the drawing:
 *
 *     bool is_running = inspector_begin_update(inspector, &seconds);
 *     if (is_running) {
 *         act_update(world, seconds);
 *         inspector_end_update(inspector);
 *     }
 *     inspector_begin_draw(inspector);
 *     ...draw the game, in ui->area...
 *     inspector_end_draw(inspector);
 */
#ifndef UI_INSPECTOR_H
#define UI_INSPECTOR_H

#include "actionlist_inspector.h"
#include "ui/ui.h"

struct inspector {
    act_inspector *tool; /* for act_inspector_is_open and the like */
    struct ui *ui;
    act_world *world; /* for the panel's slide, which goes on while the game's is paused */
    float shown, zoom;
    act_rect panel;
    double update_started, update_seconds; /* how long act_update takes, averaged */
    char keys[96], note[32];
};

/* It looks at `ui->world`, and sets `ui->area` and `ui->inspector`. False if there is no memory. */
bool inspector_init(struct inspector *inspector, struct ui *ui);
void inspector_free(struct inspector *inspector);

/* Takes the input that is meant for the inspector. Returns false while the world is paused; for a
 * single step it returns true and changes `*seconds`. */
bool inspector_begin_update(struct inspector *inspector, double *seconds);
void inspector_end_update(struct inspector *inspector);

void inspector_begin_draw(struct inspector *inspector);
void inspector_end_draw(const struct inspector *inspector);

#endif
