/* The result panel, which slides over the tray when a level is solved. */
#ifndef PANELS_RESULT_H
#define PANELS_RESULT_H

#include "game/art.h"
#include "game/rules/plan.h"
#include "ui/ui.h"

enum {
    MAX_STARS = 3
};

struct result {
    struct ui *ui;
    const struct art *art;
    int level_number;
    int beats;
    int par;
    const char *remark;
    float shown;
    float stars[MAX_STARS]; /* each one's size, as it pops in */
};

/* Three stars at par, two within two beats of it, one for any solution, and none for 0 beats. */
int stars_for(int beats, int par);

act result_slide_in(struct result *result, int level_number, const struct plan *plan, int beats,
                    int par);
act result_slide_out(struct result *result);

/* How the level's idea is written with the library. */
const char *result_code(int level_number);

void result_draw(const struct result *result, struct rect area);

#endif
