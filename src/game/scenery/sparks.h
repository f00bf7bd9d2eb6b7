/* Sparks, splinters, dust and shock waves, and the sounds and shakes that go with them. A spark is
 * born with its whole life as one sequence, whose last step is act_destroy_object. Nothing ever
 * checks whether a spark is old. */
#ifndef SCENERY_SPARKS_H
#define SCENERY_SPARKS_H

#include "game/scenery/grid.h"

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

/* A sign that rises from a tile and fades. */
void sparks_sign(struct sparks *sparks, int sprite, struct point at, struct color color);

/* A sign that darts from one tile to another, and leaves a trail that lingers. */
void sparks_pulse(struct sparks *sparks, int sprite, struct point from, struct point to,
                  struct color color);

void sparks_draw(const struct sparks *sparks, const struct grid *grid);

#endif
