/* The ways in which a run can end early. docs/levels.md has the rules in words. */
#ifndef RUN_FAILURES_H
#define RUN_FAILURES_H

#include "example/run.h"

/* ---- crash.c: what a robot's step runs into, and when ---- */

/* The first thing that it touches in this beat; or HAZARD_NONE. Every step must be known. */
struct crash crash_ahead(const struct robot *robot);

/* From the start of its beat to the impact. */
int crash_milliseconds(const struct crash *crash);

/* Milliseconds from the start of this beat to its first crash, or else to its end. */
int run_beat_length(const struct run *run);

/* Makes a robot's crash the run's outcome, with the card to blame. */
void crash_end_run(const struct robot *robot);

/* ---- endless.c: notices a run that would never end, so that it can stop and say why ---- */

/* It starts as zeros. */
struct history {
    uint64_t fingerprints[RUN_MAX_BEATS];
};

/* Call it once a beat, when every step is known. If it is true, it has set the outcome. */
bool run_would_never_end(struct run *run, struct history *history);

/* ---- wording.c: each writes the outcome's headline and detail ---- */

void describe_crash(struct run *run);
void describe_pads(struct run *run); /* when the cards have run out */
/* `waiter` is the card to blame, if any, and `missed_beat` when its colour came unheard, or -1. */
void describe_endless(struct run *run, const struct run_card *waiter, int missed_beat);

#endif
