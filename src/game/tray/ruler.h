/* What the tray shows of time itself: the beats, the events, the end of the run and the playhead.
 */
#ifndef TRAY_RULER_H
#define TRAY_RULER_H

#include "game/tray/tray.h"

void ruler_draw_under_cards(const struct tray *tray);
void ruler_draw_over_cards(const struct tray *tray);

#endif
