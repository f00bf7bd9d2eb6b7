/* What run.c, run_actions.c and run_judge.c share. The rest of the game needs only run.h. */
#ifndef RULES_RUN_PARTS_H
#define RULES_RUN_PARTS_H

#include "game/rules/run.h"

/* A list with a lane of cards for each robot. It completes when they are all empty. */
act run_build_cards(struct run *run);

/* A list with a lane for each drone's patrol. It never completes. */
act run_build_drones(struct run *run);

/* Judges a beat, waits for it to play, and repeats. It never completes. */
act run_build_judge(struct run *run);

/* A listener for the completion of the whole run, which is `user`. It sets the outcome. */
void run_end(act self, void *user);

/* Tell the run's listener of one event, or of each crate, door and beam that has changed. */
void run_tell(const struct run *run, struct run_event event);
void run_tell_changes(const struct run *run, const struct board *old, int old_beat);

#endif
