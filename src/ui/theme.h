/* Every colour, size and duration of the interface, named once. Sizes are in canvas units, on a
 * grid of 8. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include "platform/draw.h"

/* Surfaces, from the deepest to the nearest. */
static const struct color COLOR_BLACK = COLOR_HEX(0x04060d);
static const struct color COLOR_GROUND = COLOR_HEX(0x0d111d);
static const struct color COLOR_WELL = COLOR_HEX(0x0f1422);
static const struct color COLOR_PANEL = COLOR_HEX(0x171d30);
static const struct color COLOR_RAISED = COLOR_HEX(0x242c47);
static const struct color COLOR_EDGE = COLOR_HEX(0x364267);

static const struct color COLOR_WHITE = COLOR_HEX(0xffffff);
static const struct color COLOR_TEXT = COLOR_HEX(0xedf1fc);
static const struct color COLOR_SOFT = COLOR_HEX(0xbcc5de);
static const struct color COLOR_MUTED = COLOR_HEX(0x98a4c4);
static const struct color COLOR_FAINT = COLOR_HEX(0x626f94);

static const struct color COLOR_ACCENT = COLOR_HEX(0x45c8f5);
static const struct color COLOR_GOOD = COLOR_HEX(0x7fe07a);
static const struct color COLOR_GOLD = COLOR_HEX(0xffd15c);
static const struct color COLOR_DANGER = COLOR_HEX(0xff5c80);

/* One for each lane: the four robots', and the routine's. */
static const struct color COLOR_LANES[] = {
    COLOR_HEX(0x45c8f5), COLOR_HEX(0xffb347), COLOR_HEX(0xbf8cff),
    COLOR_HEX(0x7fe07a), COLOR_HEX(0x6fe3d4),
};

#define TEXT_TITLE 26.0f
#define TEXT_BODY 16.0f
#define TEXT_SMALL 13.0f
#define TEXT_TINY 11.0f /* the least that can be read on a phone */

#define GAP 8.0f
#define MARGIN 24.0f
#define RADIUS_CONTROL 10.0f
#define RADIUS_PANEL 16.0f
#define BUTTON_HEIGHT 48.0f
#define TARGET_SIZE 40.0f /* the least that a finger can hit */
#define ICON_SIZE 20.0f
#define HINT_BAR_HEIGHT 44.0f
#define CORNER_BUTTONS_WIDTH 208.0f /* all of the hint bar, on a phone on its side */
#define NARROW_AREA_WIDTH 1000.0f   /* below this, the game rearranges itself */

#define SECONDS_QUICK 0.12 /* hover and focus */
#define SECONDS_FADE 0.2
#define SECONDS_SLIDE 0.36
#define SECONDS_STAGGER 0.04 /* between neighbours that move one after another */
#define SECONDS_TOAST 3.5

static inline struct text_style text_regular(float size, struct color color) {
    return (struct text_style){FONT_REGULAR, size, color, ALIGN_LEFT};
}

static inline struct text_style text_bold(float size, struct color color) {
    return (struct text_style){FONT_BOLD, size, color, ALIGN_LEFT};
}

static inline struct text_style text_centered(struct text_style style) {
    style.align = ALIGN_CENTER;
    return style;
}

static inline struct text_style text_right(struct text_style style) {
    style.align = ALIGN_RIGHT;
    return style;
}

#endif
