/* Plays plans with nobody watching: the work behind --check-level. */
#ifndef RULES_CHECK_H
#define RULES_CHECK_H

#include <stdio.h>

#include "game/rules/outcome.h"

/* Skips through a run in a world of its own. The kind is OUTCOME_NONE only if memory ran out. */
struct outcome check_plan(const struct level *level, const struct plan *plan);

/* Reads a level file and plays its solution. Prints one line: on `report` if that solves the level
   within par, and otherwise on `errors`, returning false. */
bool check_level_file(const char *path, FILE *report, FILE *errors);

#endif
