/* The recording is a ring of BARS, in fixed memory. A bar is one run of an action, one event or one
 * mistake. It is cheap to take: words are made of it only when it is shown. */
#ifndef ACT_INSPECTOR_RECORDING_H
#define ACT_INSPECTOR_RECORDING_H

#include "calls.h"
#include "shared.h"

enum {
    MOST_BARS = 2048,
    MOST_SAMPLES = 32,
    CHAINS = 512,
    BUCKETS = 8191,
};

/* What something goes by. */
typedef struct identity {
    site site;
    act_kind kind;           /* none for an event or a mistake */
    char type[48], name[64]; /* the name may be empty */
} identity;

typedef enum outcome {
    OUTCOME_NONE, /* the bar is not part of the recording */
    OUTCOME_RUNNING,
    OUTCOME_LOST_SIGHT,
    OUTCOME_COMPLETED,
    OUTCOME_CANCELLED,
    OUTCOME_HEARD,
    OUTCOME_UNHEARD,
    OUTCOME_MISTAKE
} outcome;

typedef struct bar {
    identity who;
    act action, clock;         /* the second is the action, or the play that moves its timeline */
    const void *value, *event; /* that it moves, or that it is */
    int lane;                  /* on the root */
    act_timing timing;         /* the original */
    double begin, end;         /* by the clock of the first world */
    double woke_at;            /* when its line last began one after a lull */
    outcome outcome;
    act_cause cause;
    bool is_tunable, never_started, is_taken_over, is_found; /* the last, by the X-ray */
    union {
        identity culprit;  /* what took it over or cancelled it; of no type if that is unknown */
        char message[160]; /* of a mistake */
    };
    struct bar *next_running; /* in its bucket */
    size_t sample_count, value_count;
} bar;

typedef struct sample {
    float time, values[4];
} sample;

typedef struct recording {
    tunings *tunings;
    double now;
    bar bars[MOST_BARS];
    sample samples[MOST_BARS][MOST_SAMPLES]; /* of each bar's values */
    size_t next_bar;
    bar *running[CHAINS];           /* by the action's index */
    const bar *latest[BUCKETS];     /* by its line, or its event */
    const bar *forgotten, *trouble; /* the latest of each */
    act forgotten_in;               /* the list to which that forgetting may spread next */
    bool has_lines;                 /* some action has told its file */

    /* A crowd is rationed, so that it neither costs much nor crowds the rest out. */
    double ration, line_rations[BUCKETS];
    size_t left_out;
} recording;

identity act__identity_of(const act_info *info);
bool act__is_same_call(const identity *a, const identity *b);

/* Describes an action, and records nothing. With no name, it has its composite's. */
bar act__bar_of(const recording *self, act action);

/* Each returns NULL if there is none. */
bar *act__running_bar(recording *self, act action);
const bar *act__latest_emit(const recording *self, const void *event);

/* A mistake, or a script that died with something that was forgotten. */
bool act__is_trouble(const bar *tried);

void act__record_news(recording *self, const act_news *news);

/* Between updates: samples the values, and notices take-overs and rewinds. */
void act__record_frame(recording *self);

/* Ends the bars of a world, or of all if it is NULL, of which no more will be heard. */
void act__stop_recording(recording *self, const act_world *world);

/* ---- words.c: what the inspector says of them ---- */

phrase act__what_of(const identity *who); /* "tween_to robot->squash" */
phrase act__name_of(const identity *who); /* "squash", or else that */

typedef struct reason {
    uint32_t ink;
    phrase brief; /* for a row: "held by wait_event door.opened" */
    phrase more;  /* the sentences that follow that */
} reason;
reason act__explain_action(recording *past, act action);
reason act__explain_bar(const recording *past, const bar *told);

#endif
