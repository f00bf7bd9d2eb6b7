/* What the inspector says of an action or a bar, in plain words. */
#ifndef ACT_INSPECTOR_WORDS_H
#define ACT_INSPECTOR_WORDS_H

#include "recording.h"

typedef struct account {
    title title;
    site site;
    char brief[200]; /* for its row: "held by wait_event door.opened" */
    char more[320];  /* the sentences that follow that */
    uint32_t color;
    float progress; /* or -1 */
    int lane;
    bool has_lane, blocks, is_running;
} account;

account act__account_of_action(recording *past, act action);

/* Of the track alone, if the bar has no outcome. */
account act__account_of_bar(const recording *past, const track *owner, const bar *told);

/* A mistake, or a script that was cancelled by something other than a command. */
bool act__is_trouble(const track *owner);

/* trace.c */
void act__write_trace(const recording *past, double now, writer *out);

#endif
