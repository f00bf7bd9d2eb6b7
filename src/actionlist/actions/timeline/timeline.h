/* What a timeline is on the inside: a list that holds its body, a score and a playhead. */
#ifndef ACT_TIMELINE_H
#define ACT_TIMELINE_H

#include "actions/timeline/score.h"
#include "base/world.h"

typedef struct timeline_node {
    list list; /* its `duration` is the length of the body */
    score score;
    bool has_start_values;

    double playhead;     /* in whole ticks; while it plays, as of the last edge or frame */
    uint32_t position;   /* that the values and the interval actions are to show */
    uint32_t next_edge;  /* that playing forwards will pass */
    bool values_lag;     /* not all have been written since the playhead moved */
    uint32_t keys_shown; /* of the interval actions' history */
    unsigned showings;   /* counts them, so that one can tell if a callback began another */

    node *play; /* the act_play_to that is moving it, or NULL */
    double play_from, play_to;
    struct timeline_node *previous_playing, *next_playing;

    max_aligned memory[]; /* for the score */
} timeline_node;

/* The timeline that a handle names, if it has not ended. Any other live action is a mistake. */
timeline_node *act__timeline_for(const char *function, act handle);

/* The tick nearest to `seconds` that lies on the timeline. */
double act__tick_on(const timeline_node *self, double seconds);

/* The play that is moving the timeline whose body this action is in; or NULL. */
const node *act__play_around(const node *action);

#endif
