/* Looks near the solutions that are known, for levels too big to explore whole. It proves nothing.
 */
#ifndef SEARCH_WANDER_H
#define SEARCH_WANDER_H

#include "bests.h"

/* The same seed gives the same walk. */
void wander(struct explorer *explorer, struct bests *bests, enum measure measure, long effort,
            uint64_t seed);

/* Changes, adds, removes or moves a card or so. The plan may be over the level's budget afterwards.
 */
void wander_edit(struct plan *plan, const struct allowance *allowance, uint64_t *seed);

#endif
