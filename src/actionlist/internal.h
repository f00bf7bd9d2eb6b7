/* The world, and a map of the library: what each file offers the others.
 *
 * Functions shared between files begin with act__, so that they cannot clash with a game's names.
 *
 * One habit makes callbacks safe. A function first finishes its bookkeeping and only then calls the
 * program, and no action's memory is reused until every call into the library has returned. So a
 * pointer to a node stays good across a callback, though the action may have ended meanwhile. */
#ifndef ACT_INTERNAL_H
#define ACT_INTERNAL_H

#include "prefetch.h"
#include "sampler.h"
#include "schedule.h"

#include <math.h>

#define DEEPEST_NESTING 256
#define MOST_TIMELINES 256
#define NULL_HANDLE ((act){NULL, 0, 0})

/* The world has one timeline, and each act_skip in progress has another. */
typedef struct timeline {
    pool_slot slot;
    node *skipped;
    size_t finite_events; /* those of a skip that are not inside an endless repeat */
    uint64_t runaway_at;  /* the count of starts that ends this instant */
    schedule events;
} timeline;

/* The actions that poll, in an array. */
typedef struct pollers {
    node **actions; /* NULL where one has left; the second half is room for sorting */
    size_t count, capacity;
    size_t sorted; /* those after this many arrived since the last poll */
    bool has_gaps;
} pollers;

struct act_world {
    act_config config;
    pool nodes, records;

    list *root;
    list unpushed;      /* actions that have no parent yet, oldest first */
    node *finished;     /* those whose memory is soon to be reused */
    size_t count;       /* of actions alive, with the root */
    int64_t positions;  /* the last position given out */
    uint64_t starts;    /* how many there have ever been */
    uint64_t updates;   /* likewise */
    double tick_excess; /* the part of a tick by which the sum of dt is ahead of the clock */

    timeline main;
    timeline *timelines[MOST_TIMELINES];
    unsigned timeline_count;
    queue next_update; /* endless repeats that are resting */
    queue to_cancel;   /* what act_forget has doomed */
    struct dying_object *dying;

    sampler sampler;
    pollers pollers;
    address_index addresses;

    act_observer_fn observer;
    void *observer_user;

    unsigned calls; /* into the library, that may run callbacks and have yet to return */
    bool destroying;
};

/* ---- world.c and nodes.c: the world, mistakes and memory ---- */

#define OUT_OF_MEMORY "out of memory"

/* Reports a mistake. It calls the program, so do it last. */
void act__mistake(act_world *world, const char *function, const char *cause);

/* Each reports the mistake and returns false if the check fails. */
bool act__check_seconds(act_world *world, const char *function, double seconds);
static inline bool check(act_world *world, const char *function, bool fine, const char *cause) {
    if (!fine) {
        act__mistake(world, function, cause);
    }
    return fine;
}

/* A new action, zero after its node, or NULL after a mistake or while the world is destroyed. */
void *act__new_node(act_world *world, const char *function, const node_type *type, size_t size);

/* Undoes act__new_node for a constructor that then ran out of memory, and reports that. */
void act__abandon_node(act_world *world, const char *function, node *action);

/* The last step of a constructor whose action holds a pointer of the program's. */
act act__depend_on(act_world *world, const char *function, node *action, reference *added,
                   const void *address);

/* The action's extras, added if need be; NULL if there is no memory. */
extras *act__extras(act_world *world, node *action);

void act__recycle_finished(act_world *world);

/* Every public function that may run callbacks does so between these two. */
static inline void enter(act_world *world) {
    world->calls++;
}

static inline void leave(act_world *world) {
    world->calls--;
    if (world->calls == 0 && world->finished) {
        act__recycle_finished(world);
    }
}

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

/* ---- update.c, prefetch.c and poll.c: the frame ---- */

/* Starts counting towards a runaway. */
void act__begin_instant(act_world *world, timeline *time);
bool act__check_runaway(act_world *world, const timeline *time, const char *function);

/* Runs the first of the events that are due now. */
void act__run_event(act_world *world, timeline *time);

/* Runs all that are due now in the world. Returns false after a runaway. */
bool act__run_due_events(act_world *world);

void act__prefetch_upcoming(act_world *world);

void act__poll_all(act_world *world);
void act__set_polling(act_world *world, node *action, bool polling);
void act__destroy_pollers(act_world *world);

/* ---- lanes.c, lane_index.c and push.c: who is where, and who is held ---- */

/* Returns false if there is no memory. */
bool act__join_lane(act_world *world, list *parent, node *child, int lane, bool front);
void act__leave_lane(act_world *world, node *child);
void act__join_unpushed(act_world *world, node *action);

/* Works out who is held, from `action` to the back of its lane. */
void act__decide_who_is_held(act_world *world, node *action);
bool act__is_held_back(const node *action);

node *act__last_up_to_lane(const list *parent, int64_t lane);
node *act__first_on_lane(const list *parent, int lane);
bool act__index_newcomer(act_world *world, list *parent, node *child, int lane, bool front);
void act__index_leaver(act_world *world, list *parent, const node *child);
void act__release_lane_index(act_world *world, node *action);

/* Makes `child` a child of `parent`, or returns false, having reported any mistake. */
bool act__adopt(act_world *world, const char *function, list *parent, act child, int lane,
                bool front);

/* Cancels an action if nothing owns it. */
void act__discard(act_world *world, act action);

/* ---- pace.c: who runs, how fast, and when their next event is. No callbacks. ---- */

/* Call after changing anything that decides whether or how fast an action runs. */
void act__refresh(act_world *world, node *action);
void act__pass_on_pace(act_world *world, node *action);
void act__stop_running(act_world *world, node *action);

void act__book_next_event(act_world *world, node *action);
void act__unbook(act_world *world, node *action);

/* For an action that has found no memory where that cannot be reported. */
void act__starve(act_world *world, node *action);

/* Ticks of an action's own time since it started. */
static inline double elapsed_now(const act_world *world, const node *action) {
    int64_t now = world->timelines[action->timeline]->events.now;
    return action->elapsed + (double)(now - action->since) * action->rate;
}

static inline int64_t nearest_tick(double ticks) {
    return (int64_t)(ticks + 0.5);
}

static inline double duration_of(double seconds) {
    return (double)nearest_tick(seconds * TICKS_PER_SECOND);
}

/* ---- life.c and repeat.c: starting and ending ---- */

void act__start(act_world *world, node *action);
void act__complete(act_world *world, node *action);
void act__cancel(act_world *world, node *action);
void act__end(act_world *world, node *action, bool completed);
void act__wind_up(act_world *world, node *action);
void act__finish(act_world *world, node *action);

void act__end_round(act_world *world, repeat *loop);

/* Marks an action that has just been given a parent, if a repeat is to play it again. */
void act__keep_if_repeated(node *action);
void act__release_kept(act_world *world, node *action);
bool act__will_play_again(const node *action);

/* ---- signals.c and forget.c ---- */

void act__send(act_world *world, node *action, act_signal signal);

/* Lets the remaining listeners hear a signal that one of them has interrupted. */
void act__deliver(act_world *world, node *action);

/* Both return false if there is no memory. */
bool act__add_listener(act_world *world, node *action, act_signal signal, act_fn listener,
                       void *user);
bool act__add_binding(act_world *world, node *action, const void *object);
void act__remove_attachment(act_world *world, struct attachment *removed);
void act__remove_listener(act_world *world, reference *user);

/* The first half of act_forget, which makes no callbacks; and the second. */
void act__doom_range(act_world *world, const void *object, size_t size);
void act__cancel_doomed(act_world *world);

/* An action that could not be bound for lack of memory is not safe to run: forget it, and report.
 */
void act__cancel_unbound(act_world *world, const char *function, node *action);

/* ---- easing.c, curves.c and own_actions.c ---- */

/* Eases 4 * `fours` values, each in 0..1. */
void act__ease_fours(act_easing easing, const float *restrict t, float *restrict eased,
                     unsigned fours);

/* Eased progress after `elapsed` ticks of the action's own time. */
double act__progress_at(const node *action, double elapsed);
bool act__moves_in_steps(const node *action);

static inline bool has_own_curve(const node *action) {
    return action->extras && action->extras->curve.at;
}

const char *act__type_name(const node *action);

#endif
