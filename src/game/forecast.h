/* What a lane's cards would do in an empty room. It is an aid to editing, behind the trail on
 * the floor. A run never consults it. */
#ifndef GAME_FORECAST_H
#define GAME_FORECAST_H

#include "game/rules/plan.h"

enum {
    FORECAST_MAX_BEATS = LANE_MAX_CARDS * FADE_BEATS * REPEAT_MAX_TIMES
};

struct forecast {
    int marks[LANE_MAX_CARDS];              /* the beat each card starts on; a Repeat's last beat */
    struct place steps[FORECAST_MAX_BEATS]; /* the robot's step in each beat */
    int beats;
};

void forecast_lane(struct forecast *forecast, const struct lane *lane);

#endif
