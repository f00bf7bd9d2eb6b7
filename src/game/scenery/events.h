/* Each colour of signal also has a shape and a pitch, so that colour is never the only clue. */
#ifndef SCENERY_EVENTS_H
#define SCENERY_EVENTS_H

#include "game/scenery/grid.h"

struct color event_tint(enum event_color color);
enum icon event_icon(enum event_color color);
int event_sprite(enum event_color color);
enum sound_effect event_sound(enum event_color color);

#endif
