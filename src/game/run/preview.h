/* A preview is a run that nobody watches. It is played to its end at once, with listeners on its
 * cards that write down what happened when. The tray and the trails are drawn from it, so they
 * cannot disagree with the run that Space starts. */
#ifndef RUN_PREVIEW_H
#define RUN_PREVIEW_H

#include "game/run/outcome.h"

#include <stdio.h>

enum {
    /* Any more than these are played, but not written down. */
    PREVIEW_MAX_PLAYINGS = 2048,
    PREVIEW_MAX_EMISSIONS = 512
};

enum playing_end {
    PLAYING_COMPLETED,
    PLAYING_CUT_SHORT, /* by an Until */
    PLAYING_UNFINISHED /* it was still running when the run ended */
};

/* One playing of a card. A card in a round or in the routine has several, and one that was never
 * reached has none. That of a Repeat, an Until or a Routine spans all the cards that it plays. */
struct playing {
    struct slot slot; /* may lie on ROUTINE_LANE */
    int robot;
    int start; /* the beat, from 0 */
    int beats; /* 0 for a Zap, an Emit, or an Await that is answered at once */
    enum playing_end end;
};

struct emission {
    int beat;
    enum event_color color;
    int robot;     /* -1 for the tiles */
    bool is_heard; /* an Await or an Until of that colour ended on that beat */
};

/* About 85 KB. */
struct preview {
    struct outcome outcome; /* OUTCOME_NONE only if memory ran out */
    double seconds;         /* how long the run lasts; a crash ends it in mid-beat */

    /* Where each robot is as each beat begins, from beat 0 to outcome.beats, and the step that
     * it then tries. After a crash the last two places are the same. */
    struct place paths[MAX_LANES][RUN_MAX_BEATS + 1];
    struct place steps[MAX_LANES][RUN_MAX_BEATS + 1];

    struct playing playings[PREVIEW_MAX_PLAYINGS]; /* in the order in which they started */
    int playing_count;
    struct emission emissions[PREVIEW_MAX_EMISSIONS];
    int emission_count;
};

void preview_make(struct preview *preview, const struct level *level, int shift,
                  const struct plan *plan);

/* NULL if the card was never reached. */
const struct playing *preview_first_playing(const struct preview *preview, struct slot slot);

/* ---- check.c: the work behind --check-level ---- */

/* Plays a plan on each shift in turn. Gives the outcome of the first that fails or, if none does,
   OUTCOME_SOLVED with the beats of them all. The kind is OUTCOME_NONE only if memory ran out. */
struct outcome check_plan(const struct level *level, const struct plan *plan);

/* Reads a level file and plays its solution. Prints one line: on `report` if that solves the level
   within par, and otherwise on `errors`, returning false. */
bool check_level_file(const char *path, FILE *report, FILE *errors);

#endif
