/* The cards in the tray, as they are drawn. */
#ifndef TRAY_SPRITES_H
#define TRAY_SPRITES_H

#include "game/tray/tray.h"

/* Where a card is drawn, and how: as the run has left it at the playhead. */
struct rect sprite_rect(const struct tray *tray, const struct card_sprite *sprite);
struct card_look sprite_look(const struct tray *tray, const struct card_sprite *sprite);

void sprites_draw(const struct tray *tray);
void tray_draw_carried(const struct tray *tray); /* last, since it may be anywhere */

#endif
