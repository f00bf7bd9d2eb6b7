/* Everything that a world holds. Every folder of the library works on this one struct.
 *
 * Functions shared between files begin with act__, so as not to clash with a game's names. */
#ifndef ACT_WORLD_H
#define ACT_WORLD_H

#include "base/addresses.h"
#include "base/schedule.h"

#define MAX_CLOCKS 256
#define MAX_MONITORS 8
#define NULL_HANDLE ((act){NULL, 0, 0})

/* The world has one clock. An action can be given another for a while: see core/pace.c. */
typedef struct world_clock {
    node *subject; /* that action, until it ends */
    /* Tells whoever drives such a clock that an action's place in its schedule has changed. */
    void (*notice)(void *driver, node *action);
    void *driver;
    uint64_t runaway_at;             /* the count of starts that ends this instant */
    struct queued_event *next_event; /* the first that this clock has yet to deliver */
    schedule schedule;
} world_clock;

typedef struct monitor {
    act_monitor_fn hear; /* NULL if the place is free */
    void *user;
    unsigned kinds;
} monitor;

/* The actions that poll: see core/pollers.c. */
typedef struct pollers {
    node **actions; /* NULL where one has left; the second half is room for sorting */
    size_t count, capacity;
    size_t sorted; /* those after this many arrived since the last poll */
    bool has_gaps;
} pollers;

/* The values that are being tweened, in batches that are computed alike: see values/tracks.h. */
typedef struct sampler {
    struct track_block *first_top;
    int64_t sampled_at; /* the tick at which it last ran */
} sampler;

struct act_world {
    /* Snapshots leave these alone. */
    act_config config;
    unsigned calls; /* into the library, that may run callbacks and have yet to return */
    bool destroying;
    world_clock *clocks[MAX_CLOCKS]; /* those past the count are spare */
    unsigned clock_count;
    monitor monitors[MAX_MONITORS];
    unsigned monitored;            /* the kinds of news that any of them wants */
    call_site calling;             /* the last call that ACT_RECORD_SOURCE announced */
    struct forgetting *forgetting; /* the innermost act_forget that is under way */
    chain snapshots;
    size_t finalizers; /* objects of C++ that cannot be copied as bytes */

    /* A snapshot copies these through their own functions... */
    pool nodes, records, track_blocks;
    pollers pollers;
    address_index addresses;
    world_clock main;

    /* ...and all from here on as plain bytes. So these may point only into the pools. */
    list *root;
    list unpushed;      /* actions that have no parent yet, oldest first */
    node *finished;     /* those whose memory is soon to be reused */
    size_t count;       /* of actions alive, with the root */
    int64_t positions;  /* the last position given out */
    uint64_t starts;    /* how many there have ever been */
    double tick_excess; /* the part of a tick by which the sum of dt is ahead of the clock */
    act_observer_fn observer;
    void *observer_user;

    /* Each of these belongs to one feature, and the core passes them by. */
    struct {
        struct remains *newer, *older;
    } results;
    struct {
        chain queue; /* its first is always main.next_event */
        uint64_t delivered;
    } events;
    struct repeat *resting_repeats;
    struct {
        struct owned_object *destroyed;
        bool has_had_any;
    } objects;

    chain playing; /* timelines */
    sampler sampler;
};

/* The action that a handle names, or NULL if it is null or its memory has been reused. */
static inline node *node_of(act handle) {
    if (!handle.world) {
        return NULL;
    }
    pool_slot *slot = pool_block(&handle.world->nodes, handle.index);
    return slot->generation == handle.generation ? (node *)slot : NULL;
}

static inline act handle_of(act_world *world, const void *action) {
    const pool_slot *slot = action;
    return slot ? (act){world, slot->index, slot->generation} : NULL_HANDLE;
}

/* Ticks of an action's own time since it started. */
static inline double elapsed_now(const act_world *world, const node *action) {
    int64_t now = world->clocks[action->clock]->schedule.now;
    return action->elapsed + (double)(now - action->since) * action->rate;
}

/* Returns a list's own time since its last lap, and counts from 0 again. A short stretch would get
 * lost in rounding if it were measured as the difference of two very long ones. */
static inline double take_lap(const act_world *world, list *timed) {
    node *action = &timed->node;
    double lap = elapsed_now(world, action);
    timed->earlier_laps += lap;
    action->elapsed = 0;
    action->since = world->clocks[action->clock]->schedule.now;
    return lap;
}

/* ---- extras.c: what can be added to any action ---- */

/* A listener, or a binding: that is an attachment with no function. */
typedef struct attachment {
    chained link;
    reference reference; /* to the listener's `user`, or to the bound object */
    act_fn listener;
    act_signal signal;
    bool from_bind; /* a binding made by act_bind */
} attachment;

/* The action's extras, added if need be; NULL if there is no memory. */
extras *act__extras(act_world *world, node *action);
void act__release_extras(act_world *world, extras *released);

/* Both fail only if there is no memory. */
bool act__add_listener(act_world *world, node *action, act_signal signal, act_fn listener,
                       void *user);
attachment *act__add_binding(act_world *world, node *action, const void *object);

void act__remove_attachment(act_world *world, attachment *removed);

/* Removes the listeners of an action that match in all three. */
void act__remove_listeners(act_world *world, node *action, act_signal signal, act_fn listener,
                           const void *user);

static inline attachment *attachment_of(reference *inside) {
    return (attachment *)(void *)((char *)inside - offsetof(attachment, reference));
}

static inline void step_delivery(extras *owner) {
    attachment *current = owner->delivery.next;
    owner->delivery.next = current == owner->delivery.last ? NULL : current->link.next;
}

#endif
