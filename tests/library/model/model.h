/* A slow model of the library's rules, written to be checked by eye.
 *
 * It caches nothing and never reuses an action's memory. To find the next moment it walks the whole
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
    MAX_REFERENCES = 16,
    MAX_EVENTS = 128,
    MAX_SKIPS = 32
};

typedef enum node_kind {
    LIST,
    SERIAL,
    PARALLEL,
    RACE,
    SCRIPT,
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
    WAIT_FOR,
    WAIT_EVENT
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

typedef enum value_type {
    FLOAT,
    DOUBLE,
    INT
} value_type;

/* One value of a tween. */
typedef struct channel {
    void *value;
    value_type type;
    double amount; /* the target, or the delta */
    double from;   /* the start value, for an absolute tween */
    double offset; /* how much a relative tween has added so far */
    bool owned;    /* whether the tween may write the value */
} channel;

typedef struct node node;
struct node {
    act self;
    node *parent, *first_child, *next; /* in list order; finished children stay */
    node_kind kind;
    int lane;
    bool blocking, paused, unskippable;
    double speed;

    bool started;
    bool starting;  /* it has yet to send ACT_STARTED */
    bool ended;     /* it reads as finished */
    bool completed; /* rather than cancelled */
    ending_step next_step;
    bool gone;       /* it has sent ACT_FINISHED */
    bool kept;       /* a repeat will play it again */
    bool destroying; /* an act_destroy_object that can no longer be cancelled */
    bool poll_due;
    int doomed;      /* the depth of the act_forget that is about to cancel it; or 0 */
    int64_t gone_at; /* the tick... */
    int gone_in;     /* ...and the update */
    int skip_depth;  /* if it is being skipped, how many skips were then under way; or 0 */

    double duration, elapsed; /* in ticks of its own time */
    act_easing easing;
    bool yoyo, relative, fade;
    channel channels[2];

    bool auto_complete, won;
    int times, rounds;        /* for a repeat; and frames wanted and seen, for WAIT_FRAMES */
    bool resting, has_rested; /* after a round that took no time, until the next update */
    bool saw_an_event;        /* in this round */

    node *other;   /* what a WAIT_FOR was given */
    node *awaited; /* what it, or a script, is waiting for now */
    bool due;      /* that has ended, or its event has come */
    int awaited_result;
    int line; /* at which a script waits */
    int furthest_line;
    int result;
    bool may_await; /* a script's function has been called, and has not awaited */
    bool has_result, result_was_set;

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

typedef struct emitted {
    const void *address; /* NULL once forgotten */
    int result;
    bool awaits_clock[MAX_SKIPS];   /* the world's, and that of each skip that was under way */
    const node *skipped[MAX_SKIPS]; /* the scopes in which it has been delivered */
    int skip_count;
} emitted;

struct act_world {
    act_config config;
    node *nodes[MAX_NODES]; /* oldest first, so the root is nodes[0] */
    int node_count;
    int64_t now;
    double total_seconds;
    bool moving; /* this update has moved the clock, and has yet to poll */
    bool dying;
    int updates;
    int forgets;                      /* now under way */
    const void *forgotten[MAX_NODES]; /* by each; NULL once an inner one has done its work */
    int skips;                        /* now under way */
    const node *skipped[MAX_SKIPS];
    bool met_unskippable[MAX_SKIPS];
    emitted events[MAX_EVENTS];
    int event_count;
    bool has_rested; /* a round of an endless repeat has taken no time */
    act_observer_fn observer;
    void *observer_user;
};

/* Some nodes, in list order. Callbacks change the tree, so walks that make them go over a copy. */
typedef struct roster {
    node *nodes[MAX_NODES];
    int count;
} roster;

/* tree.c */
node *find_node(act action); /* NULL if the handle is null or old */
node *find_unended(act action);
node *find_commandable(act action);
bool contains(const node *outer, const node *inner);
void add_subtree(roster *taken, node *top);
void take_children(roster *taken, const node *list);
node *first_unended_child(const node *list);
bool is_endless(const node *action);
bool is_held(const node *action);
int clock_of(const node *action);
bool is_running(const node *action);
void keep_contents(node *list);
void attach(node *list, node *child, int lane, bool in_front);
void report_mistake(act_world *world);

/* life.c */
void deliver(node *action); /* to the listeners that have yet to hear the present signal */
void send_signal(node *action, act_signal signal);
void start_node(node *action);
void end_node(node *action, bool completed);
void cancel_children(node *list);
void end_round(node *repeat);

/* scripts.c */
node *find_outcome(act action); /* as find_node, or else one whose result can still be read */
void pass_result(node *to, int result);
void listen_to_other(node *waiter);
void start_waiting(node *waiter, node *other);
void stop_waiting(node *waiter);
void tell_parent_of_end(node *child);
void run_script(node *script);

/* events.c */
emitted *next_event(act_world *world); /* for the clock that is moving now; or NULL */
void deliver_event(emitted *event, node *scope);
void drop_events_of_skip(act_world *world);

/* values.c */
float eased_progress(const node *action);
void claim_floats(node *tween);
void write_floats(node *tween, double eased);
void release_floats(node *tween);

/* clock.c */
void after_change(act_world *world);

/* forget.c */
void add_reference(node *action, const void *address);
void destroy_object(node *destroyer);

#endif
