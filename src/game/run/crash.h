/* What a robot's step runs into, and when. docs/levels.md has the rules in words. */
#ifndef RUN_CRASH_H
#define RUN_CRASH_H

#include "example/run.h"

/* The first thing that it touches in this beat; or HAZARD_NONE. Every step must be known. */
struct crash crash_ahead(const struct robot *robot);

/* From the start of its beat to the impact. */
int crash_milliseconds(const struct crash *crash);

/* Milliseconds from the start of this beat to its first crash, or else to its end. */
int run_beat_length(const struct run *run);

/* Makes a robot's crash the run's outcome, with the card to blame. */
void crash_end_run(const struct robot *robot);

#endif
