/* Reads the parts of a level file that lay out the room. For level_fields.c alone. */
#ifndef RULES_LEVEL_MAP_H
#define RULES_LEVEL_MAP_H

#include "game/rules/shift.h"

/* Reads the rows that follow "map:", up to the next line that has a colon. */
bool level_read_map(struct shift *shift, struct lines *lines);

/* Reads a drone's stops. The map must have been read. */
bool level_read_patrol(struct shift *shift, const struct lines *lines, struct span stops);

/* Makes every tile that has this symbol emit a colour, and sets `is_found` if there is one. */
bool level_wire_tiles(struct shift *shift, const struct lines *lines, char symbol,
                      enum event_color color, bool *is_found);

#endif
