/* Draws the tray. tray_draw.c stacks the layers, and three more files draw what lies on the lanes.
 */
#ifndef TRAY_TRAY_DRAW_H
#define TRAY_TRAY_DRAW_H

#include "game/tray/tray_layout.h"

#define PIN_RADIUS 8.0f /* the small round signs on the edge of a card */

void tray_draw(const struct tray *tray);
void tray_draw_carried(const struct tray *tray); /* last, since it may be anywhere */

/* It fades out before the legend fades in. */
float tray_palette_opacity(const struct tray *tray);

/* ---- ruler.c: the beats, the events, the end of the run and the playhead ---- */

void ruler_draw_under_cards(const struct tray *tray);
void ruler_draw_over_cards(const struct tray *tray);

/* ---- sprites.c: the cards ---- */

/* Where a card is drawn, and how: as the run has left it at the playhead. */
struct rect sprite_rect(const struct tray *tray, const struct card_sprite *sprite);
struct card_look sprite_look(const struct tray *tray, const struct card_sprite *sprite);
void sprites_draw(const struct tray *tray);

/* ---- signs.c: what guides an edit ---- */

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
