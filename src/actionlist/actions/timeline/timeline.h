/* What a timeline is on the inside. Its body never runs. It is laid out once, as a table of steps
 * (layout.c), and each value's whole history is worked out from that (history.c). So wherever the
 * playhead goes (play.c), values are looked up, and interval actions are told (intervals.c). */
#ifndef ACT_TIMELINE_H
#define ACT_TIMELINE_H

#include "values/tween.h"

#define NOT_STOPPED UINT32_MAX

/* One time that a tween, interval action or instant action plays. */
typedef struct step {
    node *action;
    double begin, end; /* in whole ticks */
    double rate;       /* at which its own time passes */
    bool again;        /* its action has played in an earlier round of a repeat */
    double velocity;   /* that a spring starts with */
    struct change *changes[MAX_CHANNELS]; /* one for each channel that touches its value */
} step;

/* A step's begin or its end. Edges are numbered in the order that playing the body would reach
 * them, so "how many have been passed" says exactly where the playhead is, even within a tick. */
typedef struct edge {
    double tick;
    uint32_t step;
    bool ends;
} edge;

/* What one step does to one value; or one playing of an interval action. */
typedef struct change {
    step *step;
    channel *channel; /* NULL for an interval action */
    struct history *history;
    uint32_t start, stop; /* edges: its begin, and its end or the one that takes it over */
    uint32_t outlived_by; /* counting from 1, the last earlier change that stops later; or 0 */
    union {
        scalar from;
        struct {
            float shown;          /* the progress that an interval action was last given, or NaN */
            struct change *later; /* scratch, to turn the active ones into list order */
        };
    };
} change;

/* How things stand with a value just after an edge of one of its changes. */
typedef struct checkpoint {
    uint32_t edge;
    uint32_t started, stopped; /* how many changes have */
    union {
        ground ground;
        change *change; /* for the interval actions: whose edge it is */
    };
} checkpoint;

/* All that happens to one value. The interval actions share a history, which has no value. */
typedef struct history {
    timeline_writer writer;
    struct timeline_node *timeline;
    change *changes; /* in the order that they start */
    checkpoint *checkpoints;
    uint32_t change_count, checkpoint_count;
    uint32_t settled; /* while it is filled: how many changes can no longer be taken over */
    scalar start;     /* the value before the first checkpoint */
    scalar written;   /* what the timeline last made it */
} history;

/* These are doubles because nested repeats can multiply past any integer. */
typedef struct table_sizes {
    double leaves; /* actions with no children, counting every round of a repeat */
    double steps, changes;
    double values; /* no fewer than there are */
} table_sizes;

typedef struct timeline_node {
    list list; /* its `duration` is the length of the body */

    pool_slot *tables; /* one record, which holds these five */
    step *steps;
    edge *edges;
    change *changes;
    checkpoint *checkpoints;
    history *histories;
    uint32_t step_count, edge_count, change_count, history_count;
    bool has_start_values;

    double playhead;    /* in whole ticks; while it plays, as of the last edge or frame */
    uint32_t passed;    /* edges, as the values and the interval actions are to show it */
    uint32_t next_edge; /* that playing forwards will pass; calls at the playhead may be ahead */
    bool values_lag;    /* not all have been written since the playhead moved */
    bool has_called;    /* likewise, since it made a call */
    bool was_disturbed; /* a call has changed one of them, and that has yet to be reported */
    uint32_t intervals_told; /* how many of their checkpoints they have heard of */
    unsigned showings;       /* counts them, so that one can tell if a callback began another */

    node *play; /* the act_play_to that is moving it, or NULL */
    double play_from, play_to;
    struct timeline_node *next_playing, **link_to_self; /* in the world's chain */
} timeline_node;

/* A step's own time at a tick of its timeline. */
static inline double elapsed_in(const step *played, double tick) {
    return (tick - played->begin) * played->rate;
}

static inline bool has_value(const history *past) {
    return past->changes->channel != NULL;
}

static inline bool plays_forwards(const timeline_node *self) {
    return self->play_to >= self->play_from;
}

/* The edge that the play will pass next, or NULL. */
static inline const edge *edge_ahead(const timeline_node *self) {
    const edge *next = &self->edges[self->next_edge];
    bool any = plays_forwards(self) && self->next_edge < self->edge_count;
    return any && next->tick <= self->play_to ? next : NULL;
}

/* ---- layout.c ---- */

/* How many ticks an action would last, or INFINITY if that cannot be known. */
double act__length_of(node *action);
table_sizes act__measure_tables(const node *body);

/* Fills the tables with all that does not depend on the values. The first time, it takes their
 * memory, and returns false if there is none. */
bool act__lay_out(act_world *world, timeline_node *self);
void act__release_tables(act_world *world, node *action);

/* How many edges lie before `tick`; and at it too, if `inclusive`. */
uint32_t act__edges_until(const timeline_node *self, double tick, bool inclusive);

/* ---- history.c. Nothing here calls the program. ---- */

/* Makes the timeline the writer of a value, or of all; the first time, that reads their starts. */
void act__take_history(act_world *world, history *past);
void act__take_histories(act_world *world, timeline_node *self);
void act__leave_histories(act_world *world, timeline_node *self);

/* Works out every checkpoint from the start values. */
void act__fill_histories(timeline_node *self);

/* Writes a value, if the timeline is its writer, as it is at `tick` with so many edges passed. */
void act__write_history(history *past, uint32_t passed, double tick);

/* How many changes are under way there; and the last of the first `count` that is, or NULL. */
uint32_t act__count_active(const history *past, uint32_t passed);
change *act__active_change(const history *past, uint32_t count, uint32_t passed);

/* Where the playhead is at this instant. */
double act__playhead_now(const act_world *world, const timeline_node *self);

/* ---- intervals.c. These call the program. ---- */

/* Tells the interval actions that the playhead has entered or left. The second then also gives
 * their progress to those that it is inside. */
void act__cross_intervals(act_world *world, timeline_node *self);
void act__show_intervals(act_world *world, timeline_node *self);

/* ---- play.c ---- */

/* Brings the values of every timeline that is playing up to date, once an update. */
void act__write_timelines(act_world *world);

/* Takes the playhead from its play, if any, and leaves it where it is at this instant. */
void act__stop_playing(act_world *world, timeline_node *self);

/* ---- timeline.c ---- */

/* The timeline whose body this action is in. */
timeline_node *act__timeline_around(const node *action);

/* After a step has been given another timing, while nothing is playing. */
void act__lay_out_again(act_world *world, timeline_node *self);

#endif
