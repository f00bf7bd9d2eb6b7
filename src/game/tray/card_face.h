/* How one card looks, at any size. A card that blocks has a solid bar at its end, like a gate. One
 * that does not has a dashed edge, and no bar. */
#ifndef TRAY_CARD_FACE_H
#define TRAY_CARD_FACE_H

#include "game/rules/plan.h"
#include "game/scenery/events.h"

#define CARD_RADIUS 8.0f

/* Each float runs from 0 to 1. */
struct card_look {
    struct card card;
    float hover;
    float open;      /* it does not block */
    float unreached; /* the run ends, or goes another way, before its turn */
    float running, finished, progress;
    int round; /* of a Repeat that is running, from 1; or else 0 */
};

enum icon card_icon(enum card_kind kind);
struct color lane_tint(int lane);

/* An icon with a word under it, and a few small letters in the corner if they fit. */
void card_draw_symbol(const struct ui *ui, struct rect face, enum icon icon, const char *label,
                      struct color color);
void card_draw_corner(const struct ui *ui, struct rect face, const char *text);

/* How wide a head it needs, on a face of that height, to show its symbol and its name. */
float card_words_width(const struct ui *ui, const struct card_look *look, struct rect face);

/* Its symbol goes in `head`, which on a card that lasts several beats is only a part of it. */
void card_draw(const struct ui *ui, const struct card_look *look, struct rect face,
               struct rect head, struct color color);
void card_draw_body(const struct ui *ui, const struct card_look *look, struct rect face,
                    struct color color);

#endif
