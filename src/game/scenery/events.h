/* Each colour of event also has a shape and a pitch, so that colour is never the only clue. */
#ifndef SCENERY_EVENTS_H
#define SCENERY_EVENTS_H

#include "game/scenery/sparks.h"

struct color event_tint(enum event_color color);
enum icon event_icon(enum event_color color);
int event_sprite(enum event_color color);

/* A wave and a note as a colour is emitted, and a pulse from there to whoever hears it. */
void event_announce(struct sparks *sparks, enum event_color color, struct point at);
void event_deliver(struct sparks *sparks, enum event_color color, struct point to);

/* The round lamp that marks a tile which emits a colour. For EVENT_NONE there is none. */
void event_draw_beacon(const struct grid *grid, enum event_color color, struct point at,
                       float flash);

#endif
