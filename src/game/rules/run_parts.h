/* What the run_*.c files share. The rest of the game needs only run.h. */
#ifndef RULES_RUN_PARTS_H
#define RULES_RUN_PARTS_H

#include "example/run.h"

/* ---- run_actions.c ---- */

/* A list with a lane of cards for each robot. It completes when they are all empty. */
act run_build_cards(struct run *run);

/* A list with a lane for each drone's patrol. It never completes. */
act run_build_drones(struct run *run);

/* ---- run_judge.c ---- */

/* Judges a beat, waits for it to play, and repeats. It completes if the plan fails on the way. */
act run_build_judge(struct run *run);

/* A listener for the completion of the whole run, which is `user`. It sets the outcome. */
void run_end(act self, void *user);

/* How long a run lasts that ends in this way. */
double run_seconds(const struct outcome *outcome);

/* ---- run_endless.c ---- */

/* Call it once a beat, when the signals have been heard. If it is true, it has set the verdict. */
bool run_would_never_end(struct run *run);

/* ---- run_events.c ---- */

const struct card *run_card_face(const struct run_card *card);
bool run_card_is_running(const struct run_card *card);
int run_card_age(const struct run_card *card); /* whole beats since it started */

void run_emit(struct run *run, enum event_color color);

/* Tell the run's listener of one event, of a card, of a signal, or of each crate that has gone and
 * each door that has opened. */
void run_tell(const struct run *run, struct run_event event);
void run_tell_of_card(const struct run_card *card, enum run_event_kind kind, bool is_cut_short);
void run_tell_of_signal(const struct run *run, enum event_color color, int robot,
                        struct place place);
void run_tell_changes(const struct run *run, const struct board *old);

#endif
