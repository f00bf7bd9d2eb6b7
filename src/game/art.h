/* The game's sprites. They are numbered on from the icons, so either can be drawn as the other. */
#ifndef GAME_ART_H
#define GAME_ART_H

#include "ui/ui.h"

/* As for the icons. Add a lane's number to the first robot, pad or badge, and a mood to the eye. */
#define ALL_SPRITES(PICTURE)                         \
    PICTURE(SPRITE_WORDMARK, "wordmark")             \
    PICTURE(SPRITE_ROBOT, "robot_circle")            \
    PICTURE(SPRITE_ROBOT_B, "robot_square")          \
    PICTURE(SPRITE_ROBOT_C, "robot_triangle")        \
    PICTURE(SPRITE_ROBOT_D, "robot_diamond")         \
    PICTURE(SPRITE_EYE, "eye")                       \
    PICTURE(SPRITE_EYE_HAPPY, "eye_happy")           \
    PICTURE(SPRITE_EYE_HURT, "eye_hurt")             \
    PICTURE(SPRITE_GLOW, "glow")                     \
    PICTURE(SPRITE_PAD, "pad_circle")                \
    PICTURE(SPRITE_PAD_B, "pad_square")              \
    PICTURE(SPRITE_PAD_C, "pad_triangle")            \
    PICTURE(SPRITE_PAD_D, "pad_diamond")             \
    PICTURE(SPRITE_BADGE, "badge_circle")            \
    PICTURE(SPRITE_BADGE_B, "badge_square")          \
    PICTURE(SPRITE_BADGE_C, "badge_triangle")        \
    PICTURE(SPRITE_BADGE_D, "badge_diamond")         \
    PICTURE(SPRITE_FLOOR_PLAIN, "floor_plain")       \
    PICTURE(SPRITE_FLOOR_RIVETED, "floor_riveted")   \
    PICTURE(SPRITE_FLOOR_GRATE, "floor_grate")       \
    PICTURE(SPRITE_WALL_PLAIN, "wall_plain")         \
    PICTURE(SPRITE_WALL_VENT, "wall_vent")           \
    PICTURE(SPRITE_WALL_LAMP, "wall_lamp")           \
    PICTURE(SPRITE_WALL_SCREEN, "wall_screen")       \
    PICTURE(SPRITE_ROOF_FAN, "roof_fan")             \
    PICTURE(SPRITE_ROOF_HATCH, "roof_hatch")         \
    PICTURE(SPRITE_ROOF_PIPES, "roof_pipes")         \
    PICTURE(SPRITE_SHADE_DOWN, "shade_down")         \
    PICTURE(SPRITE_SHADE_RIGHT, "shade_right")       \
    PICTURE(SPRITE_CRATE, "crate")                   \
    PICTURE(SPRITE_BEAM_UPRIGHT, "beam_upright")     \
    PICTURE(SPRITE_BEAM_LEVEL, "beam_level")         \
    PICTURE(SPRITE_DASHES_UPRIGHT, "dashes_upright") \
    PICTURE(SPRITE_DASHES_LEVEL, "dashes_level")     \
    PICTURE(SPRITE_EMITTER, "emitter")               \
    PICTURE(SPRITE_PLATE_BASE, "plate_base")         \
    PICTURE(SPRITE_PLATE_TOP, "plate_top")           \
    PICTURE(SPRITE_DOOR_SILL, "door_sill")           \
    PICTURE(SPRITE_DOOR, "door")                     \
    PICTURE(SPRITE_SENSOR_BASE, "sensor_base")       \
    PICTURE(SPRITE_SENSOR_LIGHTS, "sensor_lights")   \
    PICTURE(SPRITE_BEACON, "beacon")                 \
    PICTURE(SPRITE_BUBBLE, "bubble")                 \
    PICTURE(SPRITE_BRACKETS, "brackets")             \
    PICTURE(SPRITE_DRONE, "drone")                   \
    PICTURE(SPRITE_ROTOR, "rotor")                   \
    PICTURE(SPRITE_SPARK, "spark")                   \
    PICTURE(SPRITE_RING, "ring")                     \
    PICTURE(SPRITE_DOT, "dot")                       \
    PICTURE(SPRITE_SPLINTER, "splinter")             \
    PICTURE(SPRITE_BOLTS, "bolts")                   \
    PICTURE(SPRITE_STAR, "star")

enum sprite_id {
    LAST_ICON = ICON_COUNT - 1,
    ALL_SPRITES(PICTURE_NAME) PICTURE_COUNT
};
_Static_assert(PICTURE_COUNT <= (int)PICTURE_LIMIT, "raise PICTURE_LIMIT");

#endif
