/* The screen that follows the last level. */
#ifndef SCREENS_ENDING_H
#define SCREENS_ENDING_H

#include "game/assets.h"
#include "game/rules/save.h"
#include "game/scenery/body.h"
#include "game/scenery/sparks.h"
#include "ui/modal.h"

struct ending {
    const struct assets *assets;
    const struct save *save;
    struct modal modal;
    struct body robots[MAX_LANES];
    struct point places[MAX_LANES];
    struct sparks sparks;
    int firework; /* the lane whose colour goes up next */
};

void ending_init(struct ending *ending, const struct assets *assets, const struct save *save);

/* Its result is CHOICE_LEARN, CHOICE_LEVELS or CHOICE_BACK. */
act ending_show(struct ending *ending);

#endif
