/* Lays a plan out in time: a column for each beat, across all lanes, and each card as wide as it
 * lasted in a preview. Nothing here knows of pixels. Positions count columns across and rows
 * down, where a row is one lane.
 *
 *     beat     1     2     3        4
 *            [Move][ Fade - - - - - - - -]     cards that play together are stacked
 *                  [Move][Move][Z][ Move ]     one that takes no time lies in a chip space
 */
#ifndef TRAY_SCHEDULE_H
#define TRAY_SCHEDULE_H

#include "game/run/preview.h"
#include "platform/geometry.h"

#define CHIP_COLUMNS 0.8f /* the width of a card that takes no time */

struct timed_card {
    int start; /* in beats; a Repeat or an Until starts where its first round ends */
    int beats;
    bool is_reached; /* if not, it never plays, and has the length that it would have at least */
    struct rect box;
};

struct schedule {
    /* After a lane's last card comes one more: the free slot, where another would go. */
    struct timed_card cards[PLAN_LANES][LANE_MAX_CARDS + 1];
    /* Cards that take no time lie in narrow columns of their own, each in front of this beat. */
    int chip_beats[PLAN_LANES * LANE_MAX_CARDS];
    int chip_count;
    int tiers[PLAN_LANES]; /* the most cards that are stacked in each row */
    float width;
};

void schedule_build(struct schedule *schedule, const struct plan *plan,
                    const struct allowance *allowance, const struct preview *preview);

/* Where a beat's own column begins, after its chip space. */
float schedule_column(const struct schedule *schedule, int beat);

/* From a time in beats to a position, and back. A beat runs from the start of its chip space. */
float schedule_position(const struct schedule *schedule, float beats);
float schedule_beats_at(const struct schedule *schedule, float position);

/* The routine's lane, if the level has it, is the row below the robots'. */
int schedule_row_count(const struct allowance *allowance);
int schedule_row(const struct allowance *allowance, int lane);
int schedule_lane(const struct allowance *allowance, int row);

#endif
