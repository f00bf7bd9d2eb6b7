/* Sparks, splinters, dust and shock waves. A spark is born with its whole life as one sequence,
 * whose last step is act_destroy_object. Nothing ever checks whether a spark is old. */
#ifndef SCENERY_SPARKS_H
#define SCENERY_SPARKS_H

#include "game/scenery/grid.h"

enum {
    MAX_SPARKS = 256
};

/* Positions and sizes are in tiles. */
struct spark {
    bool exists;
    int sprite;
    struct point at;
    float size;
    float scale;
    float degrees;
    float color[4]; /* red, green, blue, alpha */
};

struct sparks {
    act effects; /* the list that their lives go on */
    uint32_t seed;
    struct spark pool[MAX_SPARKS];
};

enum burst {
    BURST_DUST,
    BURST_SPLINTERS,
    BURST_CRASH,
    BURST_CHEER,
    BURST_STARS,
    BURST_FIREWORK
};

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
