/* Plays plans with nobody watching: the work behind --check-level. */
#ifndef RUN_CHECK_H
#define RUN_CHECK_H

#include <stdio.h>

#include "game/rules/outcome.h"

/* Plays a plan on each shift in turn. Gives the outcome of the first that fails or, if none does,
   OUTCOME_SOLVED with the beats of them all. The kind is OUTCOME_NONE only if memory ran out. */
struct outcome check_plan(const struct level *level, const struct plan *plan);

/* Reads a level file and plays its solution. Prints one line: on `report` if that solves the level
   within par, and otherwise on `errors`, returning false. */
bool check_level_file(const char *path, FILE *report, FILE *errors);

#endif
