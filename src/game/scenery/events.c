/* How each colour of signal looks and sounds. */
#include "game/scenery/events.h"

static const struct {
    struct color tint;
    enum icon icon;
    int sprite;
    enum sound_effect sound;
} LOOKS[EVENT_COLOR_END] = {
    [EVENT_YELLOW] = {COLOR_HEX(0xffe45e), ICON_STAR, SPRITE_EVENT_STAR, SOUND_EVENT_MIDDLE},
    [EVENT_PINK] = {COLOR_HEX(0xff8ad8), ICON_HEART, SPRITE_EVENT_HEART, SOUND_EVENT_HIGH},
    [EVENT_GREEN] = {COLOR_HEX(0x66f29a), ICON_MOON, SPRITE_EVENT_MOON, SOUND_EVENT_LOW},
};

struct color event_tint(enum event_color color) {
    return LOOKS[color].tint;
}

enum icon event_icon(enum event_color color) {
    return LOOKS[color].icon;
}

int event_sprite(enum event_color color) {
    return LOOKS[color].sprite;
}

enum sound_effect event_sound(enum event_color color) {
    return LOOKS[color].sound;
}
