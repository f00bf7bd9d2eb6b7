/* What the things on the board are drawn with. None of it can change a run. */
#ifndef SCENERY_SCENERY_H
#define SCENERY_SCENERY_H

#include "game/rules/level.h"
#include "ui/ui.h"

/* ---- grid.c ---- */

/* Drawing in tiles rather than canvas units. A point with whole numbers is the middle of a tile. */

#define SHADOW_DROP 0.36f /* from the middle of a tile to where a thing on it meets the floor */

struct grid {
    const struct ui *ui;
    struct point origin; /* the middle of tile 0, 0 */
    float tile;          /* the side of a tile, in canvas units */
};

struct point point_of(struct place place);
struct point point_moved(struct point point, float dx, float dy);
struct point point_between(struct point from, struct point to, float share);

/* The grid that shows those tiles as large as they fit, in the middle of the area. */
struct grid grid_fit(const struct ui *ui, struct rect tiles, struct rect area);

/* From tiles to canvas units. */
struct point grid_point(const struct grid *grid, struct point at);
struct rect grid_rect(const struct grid *grid, struct rect tiles);
struct rect grid_tile(const struct grid *grid, struct point at);

/* `size` is in tiles. Keep it fixed and animate `scale`, which costs no new texture. */
void grid_sprite(const struct grid *grid, int sprite, struct point at, float size,
                 struct color tint);
void grid_sprite_posed(const struct grid *grid, int sprite, struct point at, float size,
                       struct color tint, struct point scale, float degrees);

void grid_fill(const struct grid *grid, struct rect tiles, struct color color);
void grid_light(const struct grid *grid, struct point at, float size, struct color color);
void grid_shadow(const struct grid *grid, struct point at, float width, float strength);

/* Each joins a plate to its doors. None is the hue of an event, which a plate may emit as well. */
static const struct color COLOR_CIRCUITS[CIRCUIT_COUNT] = {
    COLOR_HEX(0xe6ecfa), COLOR_HEX(0x3fd0dc), COLOR_HEX(0xff8f66), COLOR_HEX(0x8fabff)};

/* Each colour of event also has a shape and a pitch, so that colour is never the only clue. */
static const struct {
    struct color tint;
    enum icon icon;
    enum sound_effect note;
} SIGNS[EVENT_COLOR_END] = {
    [EVENT_YELLOW] = {COLOR_HEX(0xffe45e), ICON_STAR, SOUND_EVENT_MIDDLE},
    [EVENT_PINK] = {COLOR_HEX(0xff8ad8), ICON_HEART, SOUND_EVENT_HIGH},
    [EVENT_GREEN] = {COLOR_HEX(0x66f29a), ICON_MOON, SOUND_EVENT_LOW},
};

/* The round lamp that marks a tile which emits a colour. For EVENT_NONE there is none. */
void grid_beacon(const struct grid *grid, enum event_color color, struct point at, float flash);

/* In tiles. */
#define BLOCK_RISE 0.04f /* of a door or a crate, above the middle of its tile */
#define FLOOR_LIGHT_SIZE 1.4f

/* From the bottom up. */
enum layer {
    LAYER_FLOOR,
    LAYER_ROUTES,   /* over all that lies on the floor */
    LAYER_STANDING, /* among the robots, near rows over far ones */
    LAYER_AIR,
    LAYER_LABELS, /* what must never be hidden */
    LAYER_COUNT
};

/* What a thing on the board is given to draw itself with. */
struct view {
    struct grid grid; /* draws in tiles */

    /* These go on for ever, even while the run stands still. */
    float hum;     /* swells from 0 to 1 and back */
    float flicker; /* jumps between 0 and 1 */
    float spin;    /* degrees */

    float editing;   /* 1 while cards can be laid, and 0 in a run */
    float planning;  /* 1 while editing with the playhead at the start */
    int marked_beat; /* that of the selected card, or -1 */
    int beat;        /* the marked one while planning, and otherwise the run's */
};

/* ---- sparks.c ---- */

/* Sparks, splinters, dust and shock waves, and the sounds and shakes that go with them. A spark is
 * born with its whole life as one sequence, whose last step is act_destroy_object. Nothing ever
 * checks whether a spark is old. */

/* Each function below does nothing if this is NULL or muted, so the rules can call them freely. */
struct sparks {
    struct ui *ui;
    act list; /* owns the sparks, and has their lives */
    bool is_muted;
    uint32_t seed;
    struct point shake;                          /* for the room, in canvas units */
    struct point event_sources[EVENT_COLOR_END]; /* where each colour last came from */
};

enum burst {
    BURST_DUST,
    BURST_SPLINTERS,
    BURST_CRASH,
    BURST_CHEER,
    BURST_STARS,
    BURST_FIREWORK
};

/* They go on until `parent` ends. */
void sparks_init(struct sparks *sparks, struct ui *ui, act parent);

void sparks_sound(struct sparks *sparks, enum sound_effect effect);
void sparks_shake(struct sparks *sparks, float distance);

/* They start white hot, and cool to `color`. */
void sparks_burst(struct sparks *sparks, enum burst burst, struct point at, struct color color);

/* A ring that spreads to `size` and fades. */
void sparks_wave(struct sparks *sparks, struct point at, float size, struct color color);

/* A bolt of lightning to each of the four sides. */
void sparks_lightning(struct sparks *sparks, struct point at);

/* A wave and a note as a colour is emitted, and a pulse from there to whoever hears it. */
void sparks_announce(struct sparks *sparks, enum event_color color, struct point at);
void sparks_deliver(struct sparks *sparks, enum event_color color, struct point to);

void sparks_draw(const struct sparks *sparks, const struct grid *grid);

/* ---- beams.c ---- */

/* How a tile of a beam looks. That depends on its neighbours, since a beam spans several. */

/* In the beat before it lights, a dark beam sputters. */
void beam_draw_ray(const struct view *view, const struct shift *shift, struct place place,
                   float lit, bool is_about_to_light);

/* A pip for each beat of its rhythm, and its beacon. Only a blinking beam's first tile has them. */
void beam_draw_rhythm(const struct view *view, const struct shift *shift, struct place place,
                      float flash);

/* ---- body.c ---- */

/* A robot's body language. The cards decide where it is; these floats only give it character. Each
 * function that returns an action is one gesture, and gestures may overlap freely. */

enum mood {
    MOOD_CALM,
    MOOD_HAPPY,
    MOOD_HURT
};

struct body {
    int lane;
    enum mood mood;
    float bob;         /* 0 to 1 and back */
    float hop;         /* tiles off the floor */
    float lean;        /* degrees */
    float squash;      /* above 0 it is wide and low, below 0 tall and thin */
    float eyelids;     /* 1 is shut */
    struct point gaze; /* -1 to 1 each way */
};

act body_live(act_world *world, struct body *body); /* endless: it bobs and blinks */
act body_look(act_world *world, struct body *body, struct point towards);
act body_stride(act_world *world, struct body *body, struct point step);
act body_jolt(act_world *world, struct body *body, float squash);
act body_jump(act_world *world, struct body *body, float height);
act body_look_around(act_world *world, struct body *body);

/* What it casts on the floor, and then the robot itself. */
void body_draw_shadow(const struct grid *grid, const struct body *body, struct point at,
                      float alpha);
void body_draw(const struct grid *grid, const struct body *body, struct point at, float alpha);
void body_draw_bubble(const struct grid *grid, enum event_color awaited, struct point at,
                      float shown);

/* ---- The sprites ---- */

/* They are listed as the icons are, and numbered on from them, so either can be drawn as the other.
 * Add a lane's number to the first robot, pad or badge, and a mood to the first eye. */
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
