/* A run joins the cards to the board. Each card becomes a real action on its robot's lane, and the
   whole is one action for the screen to push:

       act_race(cards, drones, endless(judge, wait a beat))

   Cards note their intent as they start. The judge comes last in list order, so it rules on each
   beat once they all have. It never reads a float or the clock, so a run that is
   slowed, skipped or played in long frames still ends as it would have.

       run_open(&run, &level, effects, show_event, screen);
       act_push(state, act_serial(run_play(&run, &plan), act_call(world, show_outcome, screen)), 0);
       ...draw run_robot_pose() and run_drone_pose() every frame...
       run_rewind(&run, 0.3);

   To fast-forward, pause or skip, use act_set_speed, act_pause and act_skip on `run.action`. To
   play a single beat, pause it on hearing RUN_BEAT. */
#ifndef RULES_RUN_H
#define RULES_RUN_H

#include "actionlist.h"
#include "game/rules/outcome.h"

#define BEAT_SECONDS 0.5

enum run_event_kind {
    RUN_CARD_STARTED,   /* slot, and the place of its robot; again in each round of a Repeat */
    RUN_BEAT,           /* a beat was judged and now plays; follows that beat's other events */
    RUN_CRATE_ZAPPED,   /* place */
    RUN_CRATE_RESTORED, /* place; on a rewind */
    RUN_DOOR_OPENED,    /* place */
    RUN_DOOR_SHUT,      /* place */
    RUN_BEAM_LIT,       /* place; blinking beams only */
    RUN_BEAM_DARK,      /* place */
    RUN_ENDED           /* run.outcome is set. For a crash, this is the moment of impact. */
};

struct run_event {
    enum run_event_kind kind;
    struct slot slot;
    struct place place;
};

/* May push effects and pause, cancel or change the speed of the run. To rewind or replay it, wait
   until its action has completed. */
typedef void (*run_listener)(const struct run_event *event, void *user);

/* Where to draw a robot or a drone, in tiles: at 2, 1 it fills the tile in column 2 of row 1. */
struct pose {
    float x;
    float y;
    float alpha;
};

/* The floats behind a pose. Cards and patrols drive the position. The offset is only for show, so
   that a new run can start from the right tile while the last one is still gliding home. */
struct mover {
    float x;
    float y;
    float offset_x;
    float offset_y;
    float offset_alpha;
};

struct run_card {
    struct run *run;
    struct slot slot;
    act action;
    int end_beat; /* the first beat that it does not cover, as of its latest start */
    float alpha;  /* each Fade has its own, so that the end of one cannot undo the next */
};

/* Actions point into a run, so it must not move between run_open and run_close. */
struct run {
    /* For anyone to read. */
    const struct level *level;
    struct plan plan;       /* a copy of what is being played */
    struct board board;     /* crates and doors, as of the beat now playing */
    int beat;               /* the beat now playing, from 0; for level_beam_is_lit */
    struct outcome outcome; /* set just before RUN_ENDED, and kept until the next run_play */
    act action;             /* what run_play returned */

    /* The run's own. */
    act effects;
    run_listener listener;
    void *user;
    struct run_card cards[MAX_LANES][LANE_MAX_CARDS];
    struct intent intents[MAX_LANES];
    bool has_crashed;
    struct crash crash;
    struct mover robots[MAX_LANES];
    struct mover drones[LEVEL_MAX_DRONES];
};

/* Sets a level out at rest, without events. `effects` is a list that outlives every run, for
   glides and recoils; they go on its lane 0 and do not block. The listener may be NULL. The level
   must stay as it is until run_close. */
void run_open(struct run *run, const struct level *level, act effects, run_listener listener,
              void *user);

/* Cancels all that points into the run, and any serial that it is a step of. Call it before opening
   the same run on another level, and never once the world is gone. It does nothing to a run that
   is all zeros. */
void run_close(struct run *run);

/* Rewinds if need be, and builds the action that plays a plan. It completes when the run has an
   outcome. Cancel it, or rewind, to stop without one. */
act run_play(struct run *run, const struct plan *plan);

/* Stops the run and puts the board back at once, with an event for each crate, door and beam that
   changes. Robots and drones glide home over `seconds`, which may be 0. */
void run_rewind(struct run *run, double seconds);

struct pose run_robot_pose(const struct run *run, int lane);
struct pose run_drone_pose(const struct run *run, int drone);

/* The action that a card became: ask the library whether it is held, running or over. A Repeat's
   is the act_repeat around its round. Null before run_play and after a rewind. */
act run_card_action(const struct run *run, struct slot slot);

#endif
