/* Plays a program on one shift, with no actions: far quicker than the game's run, and able to stop
   where a lane has not been written yet. tests/search holds it against that run. */
#ifndef SEARCH_SIMULATOR_H
#define SEARCH_SIMULATOR_H

#include "program.h"
#include "room.h"

enum {
    MAX_ROUTINES = 2, /* that one robot plays at once */
    PLAYER_COUNT = 1 + MAX_ROUTINES
};

/* The cards that a player has running, either inside its Until or outside it. */
struct running {
    uint8_t beats_left;
    uint8_t fade_left;
    int8_t x;
    int8_t y;
};

/* What goes through a lane: a robot's own, or the routine for one of its Routine cards. It is all
   zeros when it is not playing. */
struct player {
    uint8_t is_playing;
    uint8_t next;         /* the index of a token */
    uint8_t held_beats;   /* by a blocking card */
    uint8_t awaited;      /* a colour */
    uint8_t repeat_start; /* where the round begins; 0 outside one */
    uint8_t rounds_played;
    uint8_t until_start;
    uint8_t until_color; /* none once it has come, until the end of the round has been found */
    uint8_t blocks_caller;
    uint8_t is_in_callers_until;
    struct running outside;
    struct running inside;
};

/* All that decides what happens next. It has no padding, so its bytes can be compared. */
struct position {
    uint64_t crates;
    uint8_t tiles[MAX_LANES];
    uint16_t phase;
    uint16_t events;                                /* from the board, as the next beat begins */
    struct player players[PLAYER_COUNT][MAX_LANES]; /* the robots' own come first */
};

enum status {
    STATUS_PLAYING,
    STATUS_NEEDS_CARD,
    STATUS_SOLVED,
    STATUS_FAILED,
    STATUS_TOO_INTRICATE /* more than MAX_ROUTINES, or a flood of Emits */
};

struct simulation {
    struct position position; /* as the last beat ended */
    int beats;
    enum status status;
    int wanted_lane;     /* if it needs a card: the first lane that ran out, */
    unsigned dry_lanes;  /* a bit for each that did, */
    unsigned idle_lanes; /* and for those that only look for the end of an Until that is over */
};

void simulation_start(struct simulation *simulation, const struct room *room);

/* Plays on until it ends or needs a card. It fails as soon as it cannot end within `beat_limit`. */
void simulation_play(struct simulation *simulation, const struct room *room,
                     const struct program *program, int beat_limit);

/* The fewest in which it could end, those played included. */
int simulation_least_beats(const struct simulation *simulation, const struct room *room);

#endif
