/* Reads the parts of a level file that lay out the room. For level_parse.c alone. */
#ifndef RULES_LEVEL_MAP_H
#define RULES_LEVEL_MAP_H

#include "game/rules/level.h"

/* Reads the rows that follow "map:", up to the next line that has a colon. */
bool level_read_map(struct level *level, struct lines *lines);

/* Reads a drone's stops. The map must have been read. */
bool level_read_patrol(struct level *level, const struct lines *lines, struct span stops);

/* As lines_next, but passes over comments. */
bool level_next_line(struct lines *lines, struct span *line);

#endif
