/* A slow model of the library's rules, written to be checked by eye.
 *
 * It caches nothing and never reuses an action's memory. To find the next event it walks the whole
 * tree, and whenever the clock moves it ages every running action and writes every tween. It leaves
 * out what the other tests cover better: bad arguments, running out of memory, and runaways. */
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "rename.h"

#include "actionlist.h"

#define TICKS_PER_SECOND 720000.0
#define STOPPED (-1)

enum {
    MAX_NODES = 256,
    MAX_REFERENCES = 16
};

typedef enum node_kind {
    LIST,
    SERIAL,
    PARALLEL,
    RACE,
    CUSTOM, /* these can be pushed on */
    REPEAT,
    WAIT,
    TWEEN,
    INTERVAL,
    INSTANT,
    CALL,
    DESTROY,
    WAIT_UNTIL,
    WAIT_FRAMES,
    WAIT_FOR
} node_kind;

typedef enum ending_step {
    NOTHING,
    CANCEL_CHILDREN,
    LAST_UPDATE,
    SHUT_DOWN,
    SIGNAL,
    FINISH
} ending_step;

typedef struct subscription {
    act_signal signal;
    act_fn function; /* NULL once removed */
    void *user;
} subscription;

/* One float of a tween. */
typedef struct channel {
    float *value;
    double amount; /* the target, or the delta */
    double from;   /* the start value, for an absolute tween */
    double offset; /* how much a relative tween has added so far */
    bool owned;    /* whether the tween may write the float */
} channel;

typedef struct node node;
struct node {
    act self;
    node_kind kind;
    node *parent, *first_child, *next; /* in list order; finished children stay */
    int lane;
    bool blocking, paused;
    double speed;

    bool started;
    bool starting;  /* it has yet to send ACT_STARTED */
    bool ended;     /* it reads as finished */
    bool completed; /* rather than cancelled */
    ending_step next_step;
    bool gone;       /* it has sent ACT_FINISHED */
    bool kept;       /* a repeat will play it again */
    bool doomed;     /* act_forget is about to cancel it */
    bool destroying; /* an act_destroy_object that can no longer be cancelled */
    bool poll_due;
    int skip_depth; /* if it is being skipped, how many skips were then under way; or 0 */

    double duration, elapsed; /* in ticks of its own time */
    act_easing easing;
    bool yoyo, relative, fade;
    channel channels[2];

    bool auto_complete, won;
    int times, rounds;        /* for a repeat; and frames wanted and seen, for WAIT_FRAMES */
    bool resting, has_rested; /* after a round that took no time, until the next update */
    node *awaited;
    bool awaited_ended;

    const act_custom_type *custom;
    const act_interval_type *interval;
    const act_instant_type *instant;
    void *state;
    act_fn function;
    bool (*ready)(void *user);
    void (*destroy)(void *object);
    void *user; /* or the object to destroy */
    size_t size;

    subscription *listeners;
    int listener_count;
    act_signal signal;   /* the signal being sent... */
    int heard, audience; /* ...and how far through the listeners it has got */
    const void *references[MAX_REFERENCES];
    int reference_count;
};

struct act_world {
    act_config config;
    node *nodes[MAX_NODES]; /* oldest first, so the root is nodes[0] */
    int node_count;
    int64_t now;
    double total_seconds;
    bool moving; /* this update has moved the clock, and has yet to poll */
    bool dying;
    int skips;       /* now under way */
    bool has_rested; /* a round of an endless repeat has taken no time */
    act_observer_fn observer;
    void *observer_user;
};

/* Some nodes, in list order. Callbacks change the tree, so walks that make them go over a copy. */
typedef struct snapshot {
    node *nodes[MAX_NODES];
    int count;
} snapshot;

/* tree.c */
node *find_node(act action); /* NULL if the handle is null or old */
node *find_unended(act action);
void add_subtree(snapshot *taken, node *top);
void take_children(snapshot *taken, const node *list);
node *first_unended_child(const node *list);
bool is_endless(const node *action);
bool is_held(const node *action);
int clock_of(const node *action);
bool is_running(const node *action);
void attach(node *list, node *child, int lane, bool in_front);
void report_mistake(act_world *world);

/* life.c */
void deliver(node *action); /* to the listeners that have yet to hear the present signal */
void send_signal(node *action, act_signal signal);
void start_node(node *action);
void end_node(node *action, bool completed);
void cancel_children(node *list);
void end_round(node *repeat);

/* values.c */
float eased_progress(const node *action);
void claim_floats(node *tween);
void write_floats(node *tween, double eased);
void release_floats(node *tween);

/* clock.c */
void after_change(act_world *world);

/* forget.c */
void add_reference(node *action, const void *address);
bool cancel_doomed(act_world *world);
void destroy_object(node *destroyer);

#endif
