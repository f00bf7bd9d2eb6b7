/* The inspector's colours, as 0xRRGGBBAA. */
#ifndef ACT_INSPECTOR_COLORS_H
#define ACT_INSPECTOR_COLORS_H

#define INK_WELL 0x0f1422ffu
#define INK_PANEL 0x171d30ffu
#define INK_RAISED 0x242c47ffu
#define INK_EDGE 0x364267ffu

#define INK_TEXT 0xedf1fcffu
#define INK_SOFT 0xbcc5deffu
#define INK_MUTED 0x98a4c4ffu
#define INK_COMMENT 0x8a97b8ffu
#define INK_FAINT 0x7481a6ffu

#define INK_ACCENT 0x45c8f5ffu
#define INK_GOOD 0x7fe07affu
#define INK_GOLD 0xffd15cffu
#define INK_DANGER 0xff6b8bffu
#define INK_ORANGE 0xffb347ffu
#define INK_VIOLET 0xbf8cffffu

#define FADED(color, alpha) (((color) & ~0xffu) | (alpha))

#endif
