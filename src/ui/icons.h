/* The interface's icons. They are white, and take the colour they are drawn in. */
#ifndef UI_ICONS_H
#define UI_ICONS_H

enum icon {
    ICON_NONE,
    ICON_ARROWS, /* those of the state chart */
    ICON_AWAIT,
    ICON_BLOCKING,
    ICON_CHECK,
    ICON_CLEAR,
    ICON_CODE,
    ICON_CROSS,
    ICON_DOWN,
    ICON_EARLIER,
    ICON_FADE,
    ICON_FAST,
    ICON_HEART,
    ICON_HINT,
    ICON_LATER,
    ICON_LEARN,
    ICON_LEFT,
    ICON_LEVELS,
    ICON_LOCK,
    ICON_MOON,
    ICON_MOTION,
    ICON_PAUSE,
    ICON_PLAY,
    ICON_PLUS,
    ICON_QUIT,
    ICON_REDO,
    ICON_REPEAT,
    ICON_RIGHT,
    ICON_ROUTINE,
    ICON_SCREEN,
    ICON_SETTINGS,
    ICON_EMIT,
    ICON_SHARE,
    ICON_SKIP,
    ICON_STAR,
    ICON_STEP,
    ICON_STOP,
    ICON_TRASH,
    ICON_UNDO,
    ICON_UNTIL,
    ICON_UP,
    ICON_VOLUME,
    ICON_WAIT,
    ICON_WARNING,
    ICON_ZAP,
    ICON_COUNT
};

/* Its file in assets/sprites/, without the ".svg". */
const char *icon_file(enum icon icon);

#endif
