/* Explores with one card, then two and so on, to beat a best or to show that it cannot be beaten.
 */
#ifndef SEARCH_PROVE_H
#define SEARCH_PROVE_H

#include "bests.h"

/* Each takes in any better plan that it finds, and returns the most cards with which it has shown
   that there is no other such plan. */
int prove_none_quicker(struct explorer *explorer, struct bests *bests, long effort);
int prove_none_shorter(struct explorer *explorer, struct bests *bests, long effort);
int prove_none_as_quick_and_shorter(struct explorer *explorer, struct bests *bests, long effort);

#endif
