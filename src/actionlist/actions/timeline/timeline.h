/* What a timeline is on the inside. Its body never runs. It is laid out once, as a table of steps
 * (layout.c), and each value's whole history is worked out from that (history.c). So wherever the
 * playhead goes (play.c), values are looked up, and interval actions are told (intervals.c). */
#ifndef ACT_TIMELINE_H
#define ACT_TIMELINE_H

#include "values/tween.h"

/* One time that a tween, an interval action or an instant action plays. A tween has one for each of
 * its channels, side by side. A step is ACTIVE from its begin until it ends or is taken over. */
typedef struct step {
    node *action;
    struct history *history; /* NULL for a call, or a channel that does not touch its value */
    double begin;            /* in whole ticks */
    double rate;             /* at which its own time passes */
    uint8_t channel;
    bool again; /* its action has played in an earlier round of a repeat */

    uint32_t stop;         /* how many edges have been passed when it is active no more */
    struct step *previous; /* the newest older step that is active as this one begins... */
    struct step *outliver; /* ...and as it stops */
    scalar from;
    double velocity; /* that a spring starts with */

    float shown;        /* the progress that an interval action was last given, or NaN */
    struct step *later; /* scratch, to go through the active ones from the oldest */
} step;

/* An action's begin or its end. Edges are in the order that playing the body would reach them, so
 * "how many have been passed" says exactly where the playhead is, even within a tick. */
typedef struct edge {
    double tick;
    uint32_t step; /* the first of the action's */
    bool ends;
} edge;

/* How things stand with a value just after an edge of one of its steps. */
typedef struct checkpoint {
    double passed;
    step *newest;      /* of the steps that are active... */
    uint32_t active;   /* ...which are so many */
    uint32_t takeable; /* and of which so many could be taken over */
    ground ground;
} checkpoint;

/* All that happens to one value. The interval actions share the first history, which has none. */
typedef struct history {
    timeline_writer writer;
    struct timeline_node *timeline;
    value_type type;
    uint32_t last;           /* the number of its last checkpoint */
    checkpoint *checkpoints; /* number 0 comes before any edge, and holds the start value */
    scalar written;          /* what the timeline last made it */
} history;

typedef struct timeline_node {
    list list; /* its `duration` is the length of the body */

    pool_slot *tables; /* one record, which holds these four */
    step *steps;
    edge *edges;
    history *histories;
    checkpoint *checkpoints;
    uint32_t step_count, edge_count, history_count;
    bool has_start_values;

    double playhead;    /* in whole ticks; while it plays, as of the last edge or frame */
    uint32_t passed;    /* edges, as the values and the interval actions are to show it */
    uint32_t next_edge; /* that playing forwards will pass; calls at the playhead may be ahead */
    bool values_lag;    /* not all have been written since the playhead moved */
    bool has_called;    /* likewise, since it made a call */
    bool was_disturbed; /* a call has changed one of them, and that has yet to be reported */
    uint32_t intervals_told; /* the last of their checkpoints that they have heard of */
    unsigned showings;       /* counts them, so that one can tell if a callback began another */

    node *play; /* the act_play_to that is moving it, or NULL */
    double play_from, play_to;
    chained playing; /* its place in the world's chain, meanwhile */
} timeline_node;

static inline unsigned steps_of(const node *action) {
    bool has_one = is_kind(action, ACT_KIND_INTERVAL) || is_kind(action, ACT_KIND_INSTANT);
    return has_one ? 1 : action->channel_count;
}

/* A step's own time at a tick of its timeline. */
static inline double elapsed_in(const step *played, double tick) {
    return (tick - played->begin) * played->rate;
}

/* The newest step that is active when so many edges have been passed, from `newest` back. */
static inline step *active_step(step *newest, double passed) {
    while (newest && newest->stop <= passed) {
        newest = newest->outliver;
    }
    return newest;
}

static inline const checkpoint *checkpoint_at(const history *past, uint32_t passed) {
    const checkpoint *all = past->checkpoints;
    return &all[count_up_to(passed, all + 1, past->last, sizeof *all)];
}

/* How many edges lie before `tick`; and at it too, if `inclusive`. */
static inline uint32_t edges_until(const timeline_node *self, double tick, bool inclusive) {
    double limit = inclusive ? tick + 0.5 : tick - 0.5;
    return (uint32_t)count_up_to(limit, self->edges, self->edge_count, sizeof(edge));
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

/* Works out the times of the steps and the order of their edges, for the first time or again. */
void act__lay_out(timeline_node *self);

/* ---- history.c. Nothing here calls the program. ---- */

/* Gives each step its history, once; and works out every checkpoint from the start values. */
void act__gather_histories(act_world *world, timeline_node *self);
void act__fill_histories(timeline_node *self);

/* Makes the timeline the writer of a value, or of all; the first time, that reads their starts. */
void act__take_history(act_world *world, history *past);
void act__take_histories(act_world *world, timeline_node *self);
void act__leave_histories(act_world *world, timeline_node *self);

/* Writes a value, if the timeline is its writer, as it is at `tick` with so many edges passed. */
void act__write_history(history *past, uint32_t passed, double tick);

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
void act__lay_out_again(timeline_node *self);

#endif
