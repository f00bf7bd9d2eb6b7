/* Counts stars. */
#include "game/stars.h"

int stars_for(int beats, int par) {
    if (beats == 0) {
        return 0;
    }
    if (beats <= par) {
        return MAX_STARS;
    }
    return beats <= par + 2 ? 2 : 1;
}

int stars_earned(const struct save *save, const struct level levels[LEVEL_COUNT]) {
    int total = 0;
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        total += stars_for(save_best_beats(save, number), levels[number - 1].par);
    }
    return total;
}
