/* A run joins the cards to the board, for one shift. Each card becomes a real action on its robot's
   lane, and the whole is one action:

       act_race(judge, cards, drones)

   On each beat the judge lets every signal be heard, asks the library which cards are running, and
   plays those on the board. It never reads a float, so a run that is slowed, skipped or played in
   long frames still ends as it would have.

       run_open(&run, world, &level, shift, show_event, stage);
       act_push(act_root(world), run_play(&run, &plan), 0);
       ...draw run_robot_pose() and run_drone_pose() every frame...

   A run is plain data. To go back in time, copy it when you take a snapshot of its world, as
   stage/replay.c does. */
#ifndef RULES_RUN_H
#define RULES_RUN_H

#include "actionlist.h"
#include "game/rules/outcome.h"

#define BEAT_SECONDS 0.5

enum run_event_kind {
    RUN_CARD_STARTED, /* slot, robot, call and the robot's place; again in each round */
    RUN_CARD_ENDED,   /* the same, and is_cut_short; not for the cards that the run's end stops */
    RUN_SIGNALLED,    /* signal and place; robot, or -1 if it came from the board */
    RUN_BEAT,         /* a beat was judged and now plays; follows that beat's other events */
    RUN_CRATE_ZAPPED, /* place */
    RUN_DOOR_OPENED,  /* place */
    RUN_ENDED         /* run.outcome is set. For a crash, this is the moment of impact. */
};

struct run_event {
    enum run_event_kind kind;
    struct slot slot; /* may lie on ROUTINE_LANE */
    int robot;
    int call; /* as in struct run_card */
    struct place place;
    enum event_color event; /* that of the card, if it has one */
    bool is_cut_short;      /* by an Until */
};

/* It is called in the middle of a beat, so it must leave the run alone. */
typedef void (*run_listener)(const struct run_event *event, void *user);

/* Where to draw a robot or a drone, in tiles: at 2, 1 it fills the tile in column 2 of row 1. */
struct pose {
    float x;
    float y;
    float alpha;
};

/* A card as an action. A card of the routine is one action for each Routine card that plays it. */
struct run_card {
    struct run *run;
    struct slot slot;
    int robot;
    int call;         /* for a card of the routine, the index of that Routine card; otherwise -1 */
    int first_inside; /* the cards that it plays are those from this one up to itself */
    act action;
    float alpha; /* each Fade has its own, so that the end of one cannot undo the next */
};

/* Actions point into a run, so it must not move between run_open and run_close. */
struct run {
    /* For anyone to read. */
    const struct level *level;
    const struct shift *shift; /* the one that is set out */
    struct plan plan;          /* a copy of what is being played */
    struct board board;        /* crates and doors, as of the beat now playing */
    int beat;                  /* the beat now playing, from 0; for shift_beam_is_lit */
    struct outcome outcome;    /* set just before RUN_ENDED */
    act action;                /* what run_play returned */
    struct run_card cards[PLAN_MAX_ACTIONS];
    int card_count;

    /* The run's own. */
    act_world *world;
    run_listener listener;
    void *user;
    char signals[EVENT_COLOR_END];        /* their addresses are the events */
    int signal_beats[EVENT_COLOR_END];    /* when each colour last came, or -1 */
    bool has_new_signals;                 /* since the judge last let them be heard */
    bool zaps[MAX_LANES];                 /* since the last beat was judged */
    uint64_t fingerprints[RUN_MAX_BEATS]; /* of each beat so far: see run_endless.c */
    struct outcome verdict;               /* the failure that the judge has seen coming, if any */
    act_point robots[MAX_LANES];
    act_point drones[LEVEL_MAX_DRONES];
};

/* Sets out one of a level's shifts, counted from 0, at rest. The listener may be NULL. The level
   must stay as it is until run_close. */
void run_open(struct run *run, act_world *world, const struct level *level, int shift,
              run_listener listener, void *user);

/* Stops the run without an outcome. Call it before opening the run again in the same world, and
   never once that is gone. It does nothing to a run that is all zeros. */
void run_close(struct run *run);

/* Builds the action that plays a plan, once for each run_open. It completes with the outcome. */
act run_play(struct run *run, const struct plan *plan);

/* Plays a whole run at once, in a world of its own, and returns how many seconds it would have
   taken. If there is no memory for that, the outcome is OUTCOME_NONE. */
double run_unwatched(struct run *run, const struct level *level, int shift, const struct plan *plan,
                     run_listener listener, void *user);

struct pose run_robot_pose(const struct run *run, int lane);
struct pose run_drone_pose(const struct run *run, int drone);

/* The action that a card became for a robot: ask the library whether it is held, running or over.
   A Repeat's is an act_repeat, an Until's an act_race and a Routine's an act_list. For a card of
   the routine, it is one that is running if any is. Null before run_play. */
act run_card_action(const struct run *run, int robot, struct slot slot);

#endif
