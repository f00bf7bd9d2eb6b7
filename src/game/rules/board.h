/* The rules of the board, on whole tiles and whole beats. Nothing here knows of actions, seconds or
   pixels. */
#ifndef RULES_BOARD_H
#define RULES_BOARD_H

#include <stdint.h>

#include "game/rules/shift.h"

/* What the cards that started on one lane ask of its robot in one beat. */
struct intent {
    struct place step; /* the sum of its Moves */
    bool fade;
    bool zap;
};

enum crash_cause {
    CRASH_TOO_FAST,
    CRASH_WALL,
    CRASH_CRATE,
    CRASH_DOOR,
    CRASH_BEAM,
    CRASH_ROBOT,
    CRASH_DRONE
};

struct crash {
    enum crash_cause cause;
    int lane;          /* whose robot crashed */
    struct place from; /* where that robot began the beat */
    struct place step; /* the step it tried */
    struct place at;   /* the tile to mark: where the thing that it hit is */
    int other;         /* the other robot's lane, or the drone's number */
    bool fade_ran_out; /* a beam caught it in the beat after its Fade ended */
    bool faded;        /* it was faded, which is no help against what it hit */
    float reach;       /* how much of the step, from 0 to 1, is done when they touch */
};

struct board {
    const struct shift *shift;
    int beat; /* how many have been played, and so the number of the next */
    struct place robots[MAX_LANES];
    bool has_moved[MAX_LANES];         /* in the beat last played */
    int fade_ends[MAX_LANES];          /* the first beat that a robot's Fades do not cover */
    uint64_t crates[LEVEL_MAX_HEIGHT]; /* a bit for each tile that still has one */
    bool circuit_on[CIRCUIT_COUNT];    /* in the beat last played */
};

void board_reset(struct board *board, const struct shift *shift);

/* Plays one beat, given an intent for each robot. On a crash, fills in the one that happens first,
   leaves the robots where they began and returns false. */
bool board_play_beat(struct board *board, const struct intent intents[], struct crash *crash);

/* Removes the crates on a robot's four sides. */
void board_zap(struct board *board, int lane);

/* What a tile signals as the next beat begins; EVENT_NONE if it is silent. */
enum event_color board_signal_at(const struct board *board, struct place place);

bool board_has_crate(const struct board *board, struct place place);
bool board_door_is_open(const struct board *board, struct place place);
bool board_is_faded(const struct board *board, int lane, int beat);
bool board_is_on_pad(const struct board *board, int lane);

#endif
