/* How a run ends, and the files that judge it. docs/levels.md has the rules in words. */
#ifndef RUN_OUTCOME_H
#define RUN_OUTCOME_H

#include "game/rules/level.h"

#include <stdint.h>

#define BEAT_SECONDS 0.5

enum {
    BEAT_MILLISECONDS = 500,
    RUN_MAX_BEATS = 400 /* on one shift */
};

/* What a robot can crash into. The choice decides the words, and a Fade helps only with a beam. */
enum hazard {
    HAZARD_NONE,
    HAZARD_SOLID, /* a wall, or any thing that needs no more said than its name */
    HAZARD_CRATE,
    HAZARD_DOOR,
    HAZARD_BEAM,
    HAZARD_ROBOT,
    HAZARD_DRONE,
    HAZARD_TOO_FAST
};

struct crash {
    enum hazard hazard;
    const char *name;  /* of what it hit: "a wall" */
    int lane;          /* whose robot crashed */
    struct place from; /* where that robot began the beat */
    struct place step; /* the step it tried */
    struct place at;   /* the tile to mark: where the thing that it hit is */
    int other;         /* the other robot's lane, or the drone's number */
    float reach;       /* how much of the step, from 0 to 1, is done when they touch */
};

enum outcome_kind {
    OUTCOME_NONE, /* not started, still running, or stopped */
    OUTCOME_SOLVED,
    OUTCOME_CRASHED,
    OUTCOME_FELL_SHORT, /* the cards ran out with a robot off its pad */
    OUTCOME_STUCK,      /* only Awaits are left, for colours that nothing will emit */
    OUTCOME_ENDLESS     /* all is as it was on an earlier beat, or RUN_MAX_BEATS have gone by */
};

struct outcome {
    enum outcome_kind kind;
    int shift; /* from 0 */
    int beats; /* how many were played, that of a crash included */

    /* The card to blame, which may lie on ROUTINE_LANE. The index is -1 if there is none. */
    struct slot culprit;

    struct place places[MAX_LANES];      /* the tile on which each robot was left */
    struct crash crash;                  /* if it crashed */
    bool off_pad[MAX_LANES];             /* if it fell short */
    enum event_color waiting[MAX_LANES]; /* if it could not end: who is left listening for what */

    char headline[96]; /* "Robot A hit a beam" */
    char detail[200];  /* "Beat 3, 3rd card (Move right). Only a faded robot can pass." */
};

struct run; /* these are in example/run.h */
struct robot;
struct run_card;

/* ---- crash.c: what a robot's step runs into, and when ---- */

/* The first thing that it touches in this beat; or HAZARD_NONE. Every step must be known. */
struct crash crash_ahead(const struct robot *robot);

/* From the start of its beat to the impact. */
int crash_milliseconds(const struct crash *crash);

/* Milliseconds from the start of this beat to its first crash, or else to its end. */
int run_beat_length(const struct run *run);

/* Makes a robot's crash the run's outcome, with the card to blame. */
void crash_end_run(const struct robot *robot);

/* ---- endless.c: notices a run that would never end, so that it can stop and say why ---- */

/* It starts as zeros. */
struct history {
    uint64_t fingerprints[RUN_MAX_BEATS];
};

/* Call it once a beat, when every step is known. If it is true, it has set the outcome. */
bool run_would_never_end(struct run *run, struct history *history);

/* ---- wording.c: each writes the outcome's headline and detail ---- */

void describe_crash(struct run *run);
void describe_pads(struct run *run); /* when the cards have run out */
/* `waiter` is the card to blame, if any, and `missed_beat` when its colour came unheard, or -1. */
void describe_endless(struct run *run, const struct run_card *waiter, int missed_beat);

#endif
