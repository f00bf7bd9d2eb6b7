/* A run that can go back in time.
 *
 * A snapshot holds a whole world, and the menus must not go back with the robots. So the run has a
 * world of its own, as the simulation of any game with rewind or rollback would. Going forwards is
 * act_update. Going back is act_snapshot_restore, and then forwards again. */
#ifndef STAGE_REPLAY_H
#define STAGE_REPLAY_H

#include "example/run.h"

/* Times are whole milliseconds, which the library keeps exactly. This one is before anything has
 * started, unlike 0, when the first cards have. */
enum {
    REPLAY_AT_REST = -1
};

struct replay {
    struct run *run;
    act_world *world; /* NULL if there was no memory, and then the run never moves */
    int milliseconds;

    /* A snapshot holds nothing of ours, so the run is copied at the same moment. */
    act_snapshot *start;
    struct run run_at_start;
};

void replay_open(struct replay *replay, struct run *run);
void replay_close(struct replay *replay);

/* Sets a shift out at rest, with a plan's cards ready to play. */
void replay_load(struct replay *replay, const struct level *level, int shift,
                 const struct plan *plan, run_listener listener, void *user);

/* The listener hears all that happens on the way forwards. On a jump, or on the way back, it hears
 * nothing. */
void replay_play_to(struct replay *replay, int milliseconds);
void replay_jump_to(struct replay *replay, int milliseconds);

#endif
