/* A run: the player's cards, played once in one shift's room.
 *
 * Everything in the room but its walls is a THING: an object that the library owns, with a script
 * that is its life. Each kind of thing has a file in this folder, and crate.c is the shortest.
 *
 * A run has a world to itself, so that it can be wound back without the menus going back too. The
 * whole of it lives in that world, and a snapshot needs no help from us. */
#ifndef EXAMPLE_RUN_H
#define EXAMPLE_RUN_H

#include "game/run/outcome.h"
#include "game/scenery/scenery.h"

/* The first member of every kind's own struct. It starts with its kind, run and tile filled in. */
struct thing {
    const struct thing_kind *kind;
    struct run *run;
    struct tile tile;   /* what the map says of it; `group` is the number of a robot or a drone */
    struct place place; /* the tile on which it began this beat; the rules look only at tiles */
    struct place step;  /* where it is going in this beat: 1, 0 is one tile right and 0, 1 down */
    struct point at;    /* where to draw it, on its way there */
    bool has_arrived;   /* it took a step in the last beat */
    enum hazard hazard; /* what a robot that touches it now crashes into, if anything */
    float flash;        /* jumps to 1 as its tile emits a colour, and dies down */
    char zapped;        /* an event */
};

struct thing_kind {
    const char *name; /* "a crate" */
    size_t size;      /* of its own struct */
    bool moves;

    /* Each of these is given the thing, and may be left out. */
    act_fn live;                              /* its script, which starts as the room is set out */
    bool (*emits)(const struct thing *thing); /* its tile's colour, as this beat begins? */
    void (*draw[LAYER_COUNT])(const struct thing *thing, const struct view *view);
};

struct robot {
    struct thing thing;
    int lane;
    bool is_faded, was_faded; /* in this beat, and in the last */
    struct crash crash;       /* what its step is about to hit */
};

/* A card that has become an action. One of the routine does so for each Routine card. */
struct run_card {
    struct card face;
    struct slot slot; /* where it lies in the plan */
    struct robot *robot;
    act action;
    act inside;               /* the list of cards that a Repeat, an Until or a Routine plays */
    int started_on, ended_on; /* the beats on which it last did so, or -1 */
    float alpha;              /* each Fade has its own, so that one's end cannot undo the next */
};

struct run {
    act_world *world;
    const struct level *level;
    const struct shift *shift;
    struct plan plan;
    struct sparks *sparks; /* for sparks and sounds; NULL if nobody is watching */

    act room;   /* the list that owns the run, and has all of these in it */
    act things; /* the list that owns the things, and has their lives */
    act action; /* the race that run.c describes; it starts with the first run_advance_to */
    act beats;  /* the script in it that counts the beats */
    act lanes;  /* the list in it that has a lane of cards for each robot */
    struct robot *robots[MAX_LANES];

    int milliseconds;       /* how far it has been played */
    int beat;               /* the one now playing, from 0 */
    struct outcome outcome; /* OUTCOME_NONE until the race is over */

    /* Events: only their addresses are used. Each beat has them in this order. */
    char colors[EVENT_COLOR_END]; /* the result is the lane of the robot that emitted it, or -1 */
    char beat_begins;             /* the time for a thing to change, or to call thing_step */
    char steps_are_known;         /* the time for a robot to see what it will hit */

    int emission_count;              /* of colours, so far */
    int emitted_on[EVENT_COLOR_END]; /* the beat on which each last came, or -1 */

    int card_count;
    struct run_card cards[];
};

/* ---- run.c ---- */

/* Sets out one of a level's shifts, counted from 0, at rest in a world that is only for runs. NULL
 * if there is no memory. The level must outlive it. To destroy it, cancel its `room`. */
struct run *run_create(act_world *world, const struct level *level, int shift,
                       const struct plan *plan);

/* Only forwards. The way back is a snapshot of its world. */
void run_advance_to(struct run *run, int milliseconds);

/* An action for the game's world that plays the run. Its result is the kind of outcome. */
act run_play(act_world *game_world, struct run *run);

/* ---- robot.c ---- */

/* Lays its cards on its lane, and enters its life in the race. */
void robot_prepare(struct robot *robot);

/* ---- thing.c: what things can ask and do ---- */

bool run_is_under_way(const struct run *run);
bool card_is_running(const struct run_card *card);

/* The thing that is built on a tile, and the robot that began the beat there; or NULL. */
struct thing *run_thing_at(const struct run *run, struct place place);
struct robot *run_robot_at(const struct run *run, struct place place);

act thing_wait_for_beat(const struct thing *thing);

/* Moves a robot or a drone in the beat that has just begun, on top of any other step it takes. */
void thing_step(struct thing *thing, struct place step);

/* Emits a colour for Awaits and Untils to hear. `lane` is the robot's that sends it, or -1. */
void run_emit(struct run *run, enum event_color color, int lane);

/* Each colour that any tile emits as this beat begins is emitted once, from yellow to green. */
void run_emit_from_tiles(struct run *run);

/* Completes when every event that was emitted before it was built has been heard. */
act run_let_events_be_heard(struct run *run);

/* For `emits`: whether a robot has just come to its tile. */
bool thing_is_reached(const struct thing *thing);

/* For drawing: 1 while a robot is right over it, falling to 0 as that moves off. */
float thing_cover(const struct thing *thing, const struct robot *robot);

/* For `draw`: a lamp in the corner of its tile, if that emits a colour. */
void thing_draw_beacon(const struct thing *thing, const struct view *view);

#endif
