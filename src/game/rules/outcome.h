/* How a run ended, and how to say that to the player. */
#ifndef RULES_OUTCOME_H
#define RULES_OUTCOME_H

#include "game/rules/board.h"

enum outcome_kind {
    OUTCOME_NONE, /* not started, still running, or stopped */
    OUTCOME_SOLVED,
    OUTCOME_CRASHED,
    OUTCOME_FELL_SHORT /* the cards ran out with a robot off its pad */
};

struct outcome {
    enum outcome_kind kind;
    int beats; /* how many were played, that of a crash included; compare with par */

    struct crash crash;  /* if it crashed */
    struct slot culprit; /* the card that did it; its index is -1 if that lane had run out */

    bool off_pad[MAX_LANES]; /* if it fell short */

    char headline[96]; /* "Robot A hit a beam" */
    char detail[160];  /* "Beat 3, 3rd card (Move right). Only a faded robot can pass." */
};

/* Writes the headline and the detail from the other fields. */
void outcome_describe(struct outcome *outcome, const struct level *level, const struct plan *plan);

#endif
