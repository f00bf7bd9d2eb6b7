/* Working out when each part of an action would begin and end, without playing it. */
#ifndef ACT_DURATION_H
#define ACT_DURATION_H

#include "actions/actions.h"

/* One time that a tween, interval action or instant action would play. */
typedef struct playing {
    node *action;
    double begin, end; /* in whole ticks */
    double rate;       /* at which its own time would pass */
    bool again;        /* it has played in an earlier round of a repeat */
} playing;

/* Hears of each, in list order. */
typedef void (*step_visitor)(playing found, void *context);

/* Returns how many ticks an action would last, or INFINITY if that cannot be known. `visit` may be
 * NULL, and then a repeat costs no more than one of its rounds. */
double act__lay_out(node *action, step_visitor visit, void *context);

#endif
