/* Which file holds which icon. */
#include "ui/icons.h"

static const char *const FILES[ICON_COUNT] = {
    [ICON_ARROWS] = "icon_arrows",     [ICON_AWAIT] = "icon_await",
    [ICON_BLOCKING] = "icon_blocking", [ICON_CHECK] = "icon_check",
    [ICON_CLEAR] = "icon_clear",       [ICON_CODE] = "icon_code",
    [ICON_CROSS] = "icon_cross",       [ICON_DOWN] = "icon_down",
    [ICON_EARLIER] = "icon_earlier",   [ICON_FADE] = "icon_fade",
    [ICON_FAST] = "icon_fast",         [ICON_HEART] = "icon_heart",
    [ICON_HINT] = "icon_hint",         [ICON_LATER] = "icon_later",
    [ICON_LEARN] = "icon_learn",       [ICON_LEFT] = "icon_left",
    [ICON_LEVELS] = "icon_levels",     [ICON_LOCK] = "icon_lock",
    [ICON_MOON] = "icon_moon",         [ICON_MOTION] = "icon_motion",
    [ICON_PAUSE] = "icon_pause",       [ICON_PLAY] = "icon_play",
    [ICON_PLUS] = "icon_plus",         [ICON_QUIT] = "icon_quit",
    [ICON_REDO] = "icon_redo",         [ICON_REPEAT] = "icon_repeat",
    [ICON_RIGHT] = "icon_right",       [ICON_ROUTINE] = "icon_routine",
    [ICON_SCREEN] = "icon_screen",     [ICON_SETTINGS] = "icon_settings",
    [ICON_EMIT] = "icon_signal",       [ICON_SHARE] = "icon_share",
    [ICON_SKIP] = "icon_skip",         [ICON_STAR] = "icon_star",
    [ICON_STEP] = "icon_step",         [ICON_STOP] = "icon_stop",
    [ICON_TRASH] = "icon_trash",       [ICON_UNDO] = "icon_undo",
    [ICON_UNTIL] = "icon_until",       [ICON_UP] = "icon_up",
    [ICON_VOLUME] = "icon_volume",     [ICON_WAIT] = "icon_wait",
    [ICON_WARNING] = "icon_warning",   [ICON_ZAP] = "icon_zap",
};

const char *icon_file(enum icon icon) {
    return FILES[icon];
}
