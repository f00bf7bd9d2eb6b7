/* What a plan will do: a preview of it on every shift, by the real rules. The trails on the floor
 * and the timeline in the tray are drawn from it, so they cannot disagree with a run. */
#ifndef STAGE_FORECAST_H
#define STAGE_FORECAST_H

#include "game/run/preview.h"
#include "platform/geometry.h"

struct forecast {
    struct plan plan;
    struct preview shifts[LEVEL_MAX_SHIFTS];
    int cards;
    int beats; /* of all shifts together */
};

void forecast_make(struct forecast *forecast, const struct level *level, const struct plan *plan);

/* The step that a robot takes in a beat or, if it crashes there, the one that it tries. */
struct point preview_step(const struct preview *preview, int robot, int beat);

/* The colour that a robot's Await or Until is listening for in a beat, or EVENT_NONE. */
enum event_color forecast_awaited(const struct forecast *forecast, int shift, int robot, int beat);

#endif
