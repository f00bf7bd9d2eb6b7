/* What is drawn among the cards to guide an edit. */
#ifndef TRAY_SIGNS_H
#define TRAY_SIGNS_H

#include "game/tray/tray.h"

#define PIN_RADIUS 8.0f /* the small round signs on the edge of a card */

/* The side, -1 or 1, to which all of a lane's cards have scrolled out of view; or else 0. */
int tray_side_of_hidden_lane(const struct tray *tray, int lane);

/* Where the "+" is: the slot that a new card, or the one being dragged, would take. */
struct slot tray_next_slot(const struct tray *tray);

void signs_draw_free_slot(const struct tray *tray, int lane);
void signs_draw_cards_out_of_view(const struct tray *tray, int lane);
void signs_draw_wedge(const struct tray *tray);
void signs_draw_cursor(const struct tray *tray);
void signs_draw_culprit(const struct tray *tray);

#endif
