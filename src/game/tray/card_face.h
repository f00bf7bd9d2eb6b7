/* How one card looks. A card that blocks has a solid bar at its end, like a gate. One that does
 * not has a dashed edge, and no bar. */
#ifndef TRAY_CARD_FACE_H
#define TRAY_CARD_FACE_H

#include "game/tray/tray.h"

enum icon card_icon(enum card_kind kind);

/* The icon, the word under it, and a few small letters in the corner. */
void card_draw_symbol(const struct ui *ui, struct rect face, enum icon icon, const char *label,
                      const char *corner, struct color color);

void card_draw(const struct tray *tray, const struct card_sprite *sprite);

#endif
