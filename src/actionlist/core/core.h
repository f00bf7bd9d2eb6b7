/* What every action does, whatever its kind: a section for each file of this folder.
 *
 * Two habits make callbacks safe. A function first finishes its bookkeeping and only then calls the
 * program. And no action's memory is reused while a callback is running, so a pointer to a node
 * stays good across one, though the action may have ended meanwhile. */
#ifndef ACT_CORE_H
#define ACT_CORE_H

#include "base/world.h"

/* ---- lanes.c: who is on which lane, and who is held. It does not call the program. ---- */

/* Returns false if there is no memory. */
bool act__join_lane(act_world *world, list *parent, node *child, int lane, bool front);
void act__leave_lane(act_world *world, node *child);
void act__join_unpushed(act_world *world, node *action);

/* Works out who is held, from `action` to the back of its lane. */
void act__decide_who_is_held(act_world *world, node *action);
bool act__is_held_back(const node *action);

node *act__first_live_child(node *action);

/* ---- pace.c: who runs, how fast, and when their next moment is. Nor does this. ---- */

/* Call after changing anything that decides whether or how fast an action runs. */
void act__refresh(act_world *world, node *action);
void act__pass_on_pace(act_world *world, node *action);
void act__stop_running(act_world *world, node *action);

/* Call after changing anything that decides when an action's next moment is. */
void act__reschedule(act_world *world, node *action);
void act__unschedule(act_world *world, node *action);

/* What the action waits for has happened. Its next moment is now, or as soon as it runs again. */
void act__make_due(act_world *world, node *action);

/* For an action that has found no memory where that cannot be reported. Its next moment will. */
void act__cancel_for_memory(act_world *world, node *action);

/* ---- life.c: starting and ending. All but act__doom call the program. ---- */

/* Runs the first of the moments that are due now. */
void act__run_moment(act_world *world, world_clock *clock);

/* Starts counting towards a runaway. The check reports one, and then returns false. */
void act__begin_instant(act_world *world, world_clock *clock);
bool act__check_runaway(act_world *world, const world_clock *clock, const char *function);

void act__start(act_world *world, node *action);

/* Both do nothing to an action that has begun to end. */
void act__complete(act_world *world, node *action);
void act__cancel(act_world *world, node *action, act_cause cause);

/* Takes an unfinished action out of play at once. The caller is to cancel it before it returns, and
 * until then it waits in a ring of the caller's, whose head is a node that is no action. */
void act__doom(act_world *world, node *action, act_cause cause, node *ring);

static inline void join_doomed(node *ring, node *action) {
    action->link.next = ring;
    action->link.previous = ring->link.previous;
    action->link.previous->link.next = action;
    ring->link.previous = action;
}

static inline void leave_doomed(node *action) {
    action->link.previous->link.next = action->link.next;
    action->link.next->link.previous = action->link.previous;
}

/* Ends a live action. */
void act__end(act_world *world, node *action, bool completed);

/* Makes whichever callbacks an action that is ending has yet to make. */
void act__finalize(act_world *world, node *action);

/* ---- signals.c: telling the program ---- */

static inline bool is_monitored(const act_world *world, act_news_kind kind) {
    return (world->monitored & ACT_NEWS_BIT(kind)) != 0;
}

void act__tell_all(act_world *world, node *action, act_signal signal);
void act__tell_the_rest(act_world *world, node *action);

/* Most signals are heard by nobody, so these two find that out without a call. */
static inline void act__send(act_world *world, node *action, act_signal signal) {
    if (action->extras || world->observer || is_monitored(world, ACT_NEWS_SIGNAL)) {
        act__tell_all(world, action, signal);
    }
}

/* Lets the remaining listeners hear a signal that one of them has interrupted. */
static inline void act__deliver(act_world *world, node *action) {
    if (action->extras && action->extras->delivery.next) {
        act__tell_the_rest(world, action);
    }
}

/* Lets one action of the library's hear that another has completed or been cancelled: `hear` is a
 * listener whose `user` is the watcher. The first returns false if there is no memory. */
bool act__watch(act_world *world, node *watcher, node *watched, act_fn hear);
void act__unwatch(act_world *world, const node *watcher, act watched, act_fn hear);

/* ---- reports.c: mistakes, and news for monitors. Both are callbacks, so report last. ---- */

#define OUT_OF_MEMORY "out of memory"

void act__mistake(act_world *world, const char *function, const char *cause);

/* The default for act_config.on_error, and what is used if there is no world. */
void act__print_error(const char *message, void *user);

/* Where the program called `function` from, if that is known. It is told only once. */
call_site act__take_call_site(act_world *world, const char *function);

void act__tell_monitors(const act_news *news);
void act__tell_monitors_of(act_world *world, const node *action, act_news_kind kind,
                           act_signal signal);

/* Each reports the mistake and returns false if the check fails. */
bool act__check_seconds(act_world *world, const char *function, double seconds);
static inline bool check(act_world *world, const char *function, bool fine, const char *cause) {
    if (!fine) {
        act__mistake(world, function, cause);
    }
    return fine;
}

/* A SEALED action never runs, and must stay as it is. Only a timeline seals any. */
static inline bool check_unsealed(act_world *world, const char *function, const node *action) {
    return check(world, function, !action->sealed || !is_live(action),
                 "the action is part of a timeline");
}

/* Nor does it ever send these two signals. */
static inline bool comes_of_running(act_signal signal) {
    return signal == ACT_STARTED || signal == ACT_COMPLETED;
}

/* ---- results.c: what an action ends with. It does not call the program. ---- */

typedef struct outcome {
    bool is_known; /* false once its action is long gone, and then the rest is zero */
    bool completed, has_result;
    int result;
} outcome;
outcome act__outcome_of(act action);

/* Gives an action a result, unless the program has set one. */
void act__pass_result(act_world *world, node *action, int result);
void act__clear_passed_result(node *action);

/* A `child_ended` hook: the list takes the result of a child that completed with one. */
void act__take_childs_result(act_world *world, node *action, const node *child);

/* Keeps the result of a finished action in its memory, instead of giving that back. It is dropped
 * when the clock moves on or, if the clock stands still, when it is aged for the second time. */
void act__leave_remains(act_world *world, node *action, outcome ended);
void act__age_remains(act_world *world);
static inline void act__drop_remains(act_world *world) {
    while (world->results.newer || world->results.older) {
        act__age_remains(world);
    }
}

/* ---- build.c: an action's memory, from its constructor to its reuse ---- */

/* A new action, zero after its node, or NULL after a mistake or while the world is destroyed. */
void *act__new_node(act_world *world, const char *function, const node_type *type, size_t size);

/* The same, followed by a copy of the program's state, which may be NULL. */
void *act__new_node_with_state(act_world *world, const char *function, const node_type *type,
                               const void *state, size_t state_size);

/* The same as the first, with its reference pointing at `address`, which may be NULL. */
void *act__new_node_with_pointer(act_world *world, const char *function, const node_type *type,
                                 size_t size, const void *address);

/* Undoes act__new_node for a constructor that then ran out of memory, and reports that. */
void act__abandon_node(act_world *world, const char *function, node *action);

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

static inline size_t aligned_size(size_t size) {
    return (size + _Alignof(max_aligned) - 1) / _Alignof(max_aligned) * _Alignof(max_aligned);
}

/* ---- push.c: giving an action a parent ---- */

/* Makes `child` a child of `parent`, or returns false, having reported any mistake. */
bool act__adopt(act_world *world, const char *function, list *parent, act child, int lane,
                bool front);

/* Cancels an action if nothing owns it. */
void act__discard(act_world *world, act action, act_cause cause);

/* ---- The rest is there for speed, and changes nothing that happens. ---- */

/* lane_index.c finds a lane in O(log lanes), for a game with one for each entity. */
node *act__last_up_to_lane(const list *parent, int64_t lane);
node *act__first_on_lane(const list *parent, int lane);

/* Call these before a child joins or leaves. The first returns false if there is no memory. */
bool act__index_newcomer(act_world *world, list *parent, node *child, int lane, bool front);
void act__index_leaver(act_world *world, list *parent, const node *child);
void act__release_lane_index(act_world *world, const list *parent);

/* pollers.c keeps an array of the running actions that poll. False means that there is no memory.
 * Sorting puts the array in list order, with no gaps. */
bool act__set_polling(act_world *world, node *action, bool polling);
void act__sort_pollers(pollers *all);
void act__destroy_pollers(act_world *world);

#endif
