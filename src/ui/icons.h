/* The interface's icons. They are white, and take the colour they are drawn in. */
#ifndef UI_ICONS_H
#define UI_ICONS_H

/* Each with its file in assets/sprites/. The enum and the loader are both made from this list. */
#define ALL_ICONS(PICTURE)                                             \
    PICTURE(ICON_ARROWS, "icon_arrows") /* those of the state chart */ \
    PICTURE(ICON_AWAIT, "icon_await")                                  \
    PICTURE(ICON_BLOCKING, "icon_blocking")                            \
    PICTURE(ICON_CHECK, "icon_check")                                  \
    PICTURE(ICON_CLEAR, "icon_clear")                                  \
    PICTURE(ICON_CODE, "icon_code")                                    \
    PICTURE(ICON_CROSS, "icon_cross")                                  \
    PICTURE(ICON_DOWN, "icon_down")                                    \
    PICTURE(ICON_EARLIER, "icon_earlier")                              \
    PICTURE(ICON_EMIT, "icon_signal")                                  \
    PICTURE(ICON_FADE, "icon_fade")                                    \
    PICTURE(ICON_FAST, "icon_fast")                                    \
    PICTURE(ICON_HEART, "icon_heart")                                  \
    PICTURE(ICON_HINT, "icon_hint")                                    \
    PICTURE(ICON_LATER, "icon_later")                                  \
    PICTURE(ICON_LEARN, "icon_learn")                                  \
    PICTURE(ICON_LEFT, "icon_left")                                    \
    PICTURE(ICON_LEVELS, "icon_levels")                                \
    PICTURE(ICON_LOCK, "icon_lock")                                    \
    PICTURE(ICON_MOON, "icon_moon")                                    \
    PICTURE(ICON_MOTION, "icon_motion")                                \
    PICTURE(ICON_PAUSE, "icon_pause")                                  \
    PICTURE(ICON_PLAY, "icon_play")                                    \
    PICTURE(ICON_PLUS, "icon_plus")                                    \
    PICTURE(ICON_QUIT, "icon_quit")                                    \
    PICTURE(ICON_REDO, "icon_redo")                                    \
    PICTURE(ICON_REPEAT, "icon_repeat")                                \
    PICTURE(ICON_RIGHT, "icon_right")                                  \
    PICTURE(ICON_ROUTINE, "icon_routine")                              \
    PICTURE(ICON_SCREEN, "icon_screen")                                \
    PICTURE(ICON_SETTINGS, "icon_settings")                            \
    PICTURE(ICON_SHARE, "icon_share")                                  \
    PICTURE(ICON_SKIP, "icon_skip")                                    \
    PICTURE(ICON_STAR, "icon_star")                                    \
    PICTURE(ICON_STEP, "icon_step")                                    \
    PICTURE(ICON_STOP, "icon_stop")                                    \
    PICTURE(ICON_TRASH, "icon_trash")                                  \
    PICTURE(ICON_UNDO, "icon_undo")                                    \
    PICTURE(ICON_UNTIL, "icon_until")                                  \
    PICTURE(ICON_UP, "icon_up")                                        \
    PICTURE(ICON_VOLUME, "icon_volume")                                \
    PICTURE(ICON_WAIT, "icon_wait")                                    \
    PICTURE(ICON_WARNING, "icon_warning")                              \
    PICTURE(ICON_ZAP, "icon_zap")

#define PICTURE_NAME(name, file) name,

enum icon {
    ICON_NONE,
    ALL_ICONS(PICTURE_NAME) ICON_COUNT,
    PICTURE_LIMIT = 128
};

#endif
