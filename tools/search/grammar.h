/* Which tokens may come next on a lane. Of the many ways to write one thing, such as "R~ D" and
   "D~ R", only one is offered. */
#ifndef SEARCH_GRAMMAR_H
#define SEARCH_GRAMMAR_H

#include "program.h"

enum {
    MAX_CHOICES = 32
};

/* Each has a bit for each colour. */
struct colors {
    unsigned of_board;
    unsigned sent;
    unsigned awaited;
};

/* `may_close_only` is for an Until whose further cards would never be played. */
int grammar_list_choices(const struct track *track, int lane, const struct allowance *allowance,
                         struct colors colors, bool may_close_only,
                         struct token choices[MAX_CHOICES]);

/* Whether the next token would be the first of a Repeat's round, if there were to be one. */
bool grammar_can_open_repeat(const struct track *track);

#endif
