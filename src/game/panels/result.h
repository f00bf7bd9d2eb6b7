/* The result panel, which slides over the tray when a level is solved. */
#ifndef PANELS_RESULT_H
#define PANELS_RESULT_H

#include "game/stage/stage.h"
#include "game/stars.h"

/* One way of measuring a solution. Less is better. */
struct measure {
    int value;
    int par;
    int earlier_best; /* 0 if there is none */
};

struct result {
    struct ui *ui;
    const struct art *art;
    struct measure beats;
    struct measure cards;
    const char *remark;
    char idea[LEVEL_MAX_SENTENCE + 1];

    act opening;
    float shown;
    float stars[MAX_STARS]; /* each one's size, as it pops in */
};

void result_init(struct result *result, struct ui *ui, const struct art *art);

/* Scores the plan that has just solved the stage's level. Call it before the save hears of that. */
void result_score(struct result *result, const struct stage *stage, const struct plan *plan,
                  const struct save *save);

act result_slide_in(struct result *result);
void result_slide_out(struct result *result);

void result_draw(const struct result *result, struct rect area);

#endif
