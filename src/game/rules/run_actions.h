/* Builds the actions that move things in a run. For run.c alone. */
#ifndef RULES_RUN_ACTIONS_H
#define RULES_RUN_ACTIONS_H

#include "game/rules/run.h"

/* A list with a lane of cards for each robot. It completes when they are all empty. */
act run_build_cards(struct run *run);

/* A list with a lane for each drone's patrol. It never completes. */
act run_build_drones(struct run *run);

void run_tell(const struct run *run, struct run_event event);

#endif
