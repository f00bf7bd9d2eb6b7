/* How each colour of event looks and sounds. */
#include "game/scenery/scenery.h"

/* In tiles. */
#define WAVE_SIZE 3.6f
#define BEACON_SIZE 0.44f
#define BEACON_SIGN_SIZE 0.24f

static const struct {
    struct color tint;
    enum icon icon;
    enum sound_effect sound;
} LOOKS[EVENT_COLOR_END] = {
    [EVENT_YELLOW] = {COLOR_HEX(0xffe45e), ICON_STAR, SOUND_EVENT_MIDDLE},
    [EVENT_PINK] = {COLOR_HEX(0xff8ad8), ICON_HEART, SOUND_EVENT_HIGH},
    [EVENT_GREEN] = {COLOR_HEX(0x66f29a), ICON_MOON, SOUND_EVENT_LOW},
};

struct color event_tint(enum event_color color) {
    return LOOKS[color].tint;
}

enum icon event_icon(enum event_color color) {
    return LOOKS[color].icon;
}

void event_announce(struct sparks *sparks, enum event_color color, struct point at) {
    if (sparks) {
        sparks->event_sources[color] = at;
    }
    sparks_wave(sparks, at, WAVE_SIZE, event_tint(color));
    sparks_sign(sparks, event_icon(color), at, event_tint(color));
    sparks_sound(sparks, LOOKS[color].sound);
}

void event_deliver(struct sparks *sparks, enum event_color color, struct point to) {
    sparks_pulse(sparks, event_icon(color), sparks->event_sources[color], to, event_tint(color));
    sparks_sound(sparks, SOUND_HEARD);
}

void event_draw_beacon(const struct grid *grid, enum event_color color, struct point at,
                       float flash) {
    if (color != EVENT_NONE) {
        grid_sprite(grid, SPRITE_BEACON, at, BEACON_SIZE, COLOR_WHITE);
        grid_sprite(grid, event_icon(color), at, BEACON_SIGN_SIZE, event_tint(color));
        grid_light(grid, at, 1, color_faded(event_tint(color), flash));
    }
}
