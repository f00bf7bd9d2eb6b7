/* The game's sprites. assets.c fills them in. */
#ifndef GAME_ART_H
#define GAME_ART_H

#include "platform/sprite.h"

/* Robots, pads and badges come in fours: add a lane's number to the first. */
enum sprite_id {
    SPRITE_WORDMARK,
    SPRITE_ROBOT,
    SPRITE_EYE = SPRITE_ROBOT + 4,
    SPRITE_EYE_HAPPY,
    SPRITE_EYE_HURT,
    SPRITE_GLOW,
    SPRITE_PAD,
    SPRITE_BADGE = SPRITE_PAD + 4,
    SPRITE_FLOOR_PLAIN = SPRITE_BADGE + 4,
    SPRITE_FLOOR_RIVETED,
    SPRITE_FLOOR_GRATE,
    SPRITE_WALL_PLAIN,
    SPRITE_WALL_VENT,
    SPRITE_WALL_LAMP,
    SPRITE_WALL_SCREEN,
    SPRITE_ROOF_FAN,
    SPRITE_ROOF_HATCH,
    SPRITE_ROOF_PIPES,
    SPRITE_SHADE_DOWN,
    SPRITE_SHADE_RIGHT,
    SPRITE_CRATE,
    SPRITE_BEAM_UPRIGHT,
    SPRITE_BEAM_LEVEL,
    SPRITE_EMITTER,
    SPRITE_PLATE_BASE,
    SPRITE_PLATE_TOP,
    SPRITE_DOOR_SILL,
    SPRITE_DOOR,
    SPRITE_SENSOR_BASE,
    SPRITE_SENSOR_LIGHTS,
    SPRITE_BEACON,
    SPRITE_BUBBLE,
    SPRITE_BRACKETS,
    SPRITE_EVENT_STAR,
    SPRITE_EVENT_HEART,
    SPRITE_EVENT_MOON,
    SPRITE_DRONE,
    SPRITE_ROTOR,
    SPRITE_SPARK,
    SPRITE_RING,
    SPRITE_DOT,
    SPRITE_SPLINTER,
    SPRITE_BOLT,
    SPRITE_STAR,
    SPRITE_COUNT
};

struct art {
    struct sprite *sprites[SPRITE_COUNT];
};

/* Its file in assets/sprites/, without the ".svg". */
const char *sprite_file(int sprite);

#endif
