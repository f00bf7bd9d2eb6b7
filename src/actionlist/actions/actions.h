/* What the features of this folder ask of each other. The core asks nothing of them. */
#ifndef ACT_ACTIONS_H
#define ACT_ACTIONS_H

#include "core/core.h"

/* ---- repeat.c ---- */

typedef struct repeat {
    list list;
    int rounds, played;
    uint64_t events_before; /* how many had been delivered when this round began */
    enum {
        REPEAT_PLAYING,
        REPEAT_RESTING, /* its last round took no time, so it waits for the next update */
        REPEAT_RESTED
    } state;
    struct repeat *previous_resting, *next_resting;
} repeat;

void act__wake_repeats(act_world *world);

static inline bool is_endless_repeat(const node *action) {
    return is_kind(action, ACT_KIND_REPEAT) && ((const repeat *)action)->rounds == ACT_FOREVER;
}

/* ---- own_kinds.c ---- */

/* Calls an interval action's on_update. */
void act__report_progress(act_world *world, node *action, double progress);

/* ---- scripts.c and waits.c. Each of these takes an action of any kind. ---- */

/* An act_wait, rather than one of the waits that have no set duration. */
static inline bool is_plain_wait(const node *action) {
    return is_kind(action, ACT_KIND_WAIT) && !action->type->poll && isfinite(action->duration);
}

/* The action that a script, or an act_wait_for, is waiting for; or NULL. */
node *act__awaited_by(const node *action);
node *act__waited_for(const node *action);

/* A script is looping if it has gone back to an earlier await. A skip takes it for endless once it
 * has resumed very many times. */
bool act__is_looping_script(const node *action);
bool act__is_endless_script(const node *action);

/* ---- events.c ---- */

/* Takes a clock's next event, and makes due the waiters for it that are running on that clock. */
void act__deliver_event(act_world *world, world_clock *clock);

/* Removes from the queue the event that holds this reference. */
void act__drop_event(act_world *world, reference *address);

/* ---- forget.c ---- */

/* Forgets an object. Returns where it is now; or NULL if a callback has forgotten it too, and so
 * may have freed it. */
void *act__forget(act_world *world, const char *function, void *object, size_t size);

/* Tells each act_forget that is under way that memory has moved. */
void act__relocate_forgettings(act_world *world, uintptr_t from, void *to, size_t size);

/* Cancels an action that found no memory for a binding, and so is not safe to run, and reports. */
void act__cancel_unbound(act_world *world, const char *function, node *action);

/* ---- objects.c ---- */

/* An object that the program can neither list nor destroy; NULL if there is no memory. */
void *act__create_locals(act_world *world, node *owner, size_t size);

/* Gives back the memory of destroyed objects. No callback may be running. */
void act__release_objects(act_world *world);

/* ---- ../look_ahead.c asks the processor for the memory that the next moments will touch ---- */

void act__prefetch_upcoming(act_world *world);

/* ---- snapshots.c ---- */

/* This memory is about to be freed, so a snapshot that points into it must not be restored. */
void act__spoil_snapshots(act_world *world, const void *object, size_t size);
void act__orphan_snapshots(act_world *world);

#endif
