/* Notices a run that would never end, so that it can stop and say why. */
#ifndef RUN_ENDLESS_H
#define RUN_ENDLESS_H

#include "example/run.h"

/* It starts as zeros. */
struct history {
    uint64_t fingerprints[RUN_MAX_BEATS];
};

/* Call it once a beat, when every step is known. If it is true, it has set the outcome. */
bool run_would_never_end(struct run *run, struct history *history);

#endif
