/* The palette under the lanes: a button for each kind of card, and then the tools. */
#ifndef TRAY_PALETTE_H
#define TRAY_PALETTE_H

#include "game/rules/editor.h"
#include "ui/menu.h"

/* A button's index is either a kind of card or one of these. */
enum tool {
    TOOL_CHANGE = CARD_KIND_COUNT, /* blocking, a Repeat's count, or a colour */
    TOOL_SPAN,                     /* of an Until */
    TOOL_REMOVE,
    TOOL_UNDO,
    TOOL_REDO,
    TOOL_RESET,
    TOOL_END
};

struct palette {
    struct menu menu;
    struct rect area, label;
};

void palette_init(struct palette *palette);
void palette_open(struct palette *palette, const struct allowance *allowance);

/* Names and enables the tools to suit the selected card, which may be NULL. */
void palette_suit(struct palette *palette, const struct editor *editor,
                  const struct card *selected);

struct rect palette_rect(const struct palette *palette, int use);

float palette_height(float width);
void palette_lay_out(const struct ui *ui, struct palette *palette, struct rect area);
/* Cards are drawn in `color`, and those that take a colour show the one that they would get. */
void palette_draw(const struct ui *ui, const struct palette *palette,
                  const struct allowance *allowance, struct color color, enum event_color event);

#endif
