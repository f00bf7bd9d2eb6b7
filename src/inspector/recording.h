/* The recording, in fixed memory. A BAR is one run of an action, one event or one mistake, and the
 * newest replace the oldest. A TRACK stands for all that one call makes under one name. It keeps
 * its latest bar, so what happened once is still known long after. */
#ifndef ACT_INSPECTOR_RECORDING_H
#define ACT_INSPECTOR_RECORDING_H

#include "tunings.h"

enum {
    MOST_BARS = 4096,
    MOST_TRACKS = 512,
    MOST_SAMPLES = 64,
    BUCKETS = 1024,
};

/* "squash" and "tween_to robot->squash". The name may be empty. */
typedef struct title {
    char name[64], what[64];
} title;

typedef enum outcome {
    OUTCOME_NONE,
    OUTCOME_RUNNING,
    OUTCOME_COMPLETED,
    OUTCOME_CANCELLED,
    OUTCOME_HEARD,
    OUTCOME_UNHEARD,
    OUTCOME_MISTAKE
} outcome;

typedef struct bar {
    struct track *track;
    act action;
    char name[64];
    double begin, end; /* by the clock of the first world */
    outcome outcome;
    act_cause cause;
    bool has_started;
    const struct track *ended_by, *taken_over_by;
    struct bar *next_running; /* in its bucket */
} bar;

typedef struct track {
    title title;
    site site;
    act_kind kind;             /* none for an event or a mistake */
    int lane;                  /* on the root */
    const void *event, *value; /* the latest that was emitted, or moved */
    char message[160];         /* of a mistake */
    bool is_tunable;
    act_timing timing; /* the original */
    bar latest;
    double woke_at;     /* when it was last used after a lull */
    bool has_gone_well; /* at least once */
    uint64_t used;      /* the least recently used is replaced first */

    /* What one run did to its values. When this is full, every other sample is dropped. */
    struct plot {
        act action;
        double gap;
        int count, values;
        struct sample {
            float time, values[4];
        } samples[MOST_SAMPLES];
        double begin;
    } plot;
} track;

typedef struct recording {
    tunings *tunings;
    double now;
    bar bars[MOST_BARS];
    size_t next_bar;
    bar *running[BUCKETS]; /* by the action's index */
    track tracks[MOST_TRACKS];
    int track_count;
    uint64_t uses;
    bool has_lines;              /* some action has told its file */
    const track *last_forgotten; /* where the latest forgetting began... */
    act forgotten_in;            /* ...and the list to which it may spread next */

    /* A crowd is rationed, so that it neither costs much nor crowds the rest out. */
    double ration, line_rations[BUCKETS];
    size_t left_out;
} recording;

/* With `inherits`, an action with no name has that of the composite around it. */
title act__title_of(act action, const act_info *info, bool inherits);
track *act__track_of(recording *self, act action);

/* What took a tween's value, even if that has ended since; or NULL. */
const track *act__winner_over(recording *self, act tween);

void act__record_news(recording *self, const act_news *news, double now);

/* Between updates: samples the plots, and notices take-overs and rewinds. */
void act__record_frame(recording *self, double now);

/* Ends the bars of a world, or of all if it is NULL, of which no more will be heard. */
void act__stop_recording(recording *self, const act_world *world);

#endif
