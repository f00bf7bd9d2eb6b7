/* The inspector: the live tree of a world's root list, over any screen. Tab, or Back on a gamepad,
 * opens and closes it. It stands around the update, which it times and can pause:
 *
 *     if (inspector_begin_update(inspector, &seconds)) {
 *         act_update(world, seconds);
 *         inspector_end_update(inspector);
 *     }
 *     ...draw the game...
 *     inspector_draw(inspector);
 */
#ifndef UI_INSPECTOR_INSPECTOR_H
#define UI_INSPECTOR_INSPECTOR_H

#include "ui/ui.h"

struct inspector;

/* It looks at `ui->world`. NULL if there is no memory. */
struct inspector *inspector_create(const struct ui *ui);
void inspector_destroy(struct inspector *inspector);

/* Takes the input that is meant for the inspector. Returns false while the world is paused; for a
 * single step it returns true and shortens `*seconds`. */
bool inspector_begin_update(struct inspector *inspector, double *seconds);
void inspector_end_update(struct inspector *inspector);

void inspector_draw(struct inspector *inspector);

/* How long act_update takes, averaged over the last few frames. */
double inspector_update_seconds(const struct inspector *inspector);

#endif
