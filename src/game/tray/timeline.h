/* Lays a plan out in time: a column for each beat, across all lanes, and each card as wide as it
 * lasted in a preview. Nothing here knows of pixels. Positions count columns across and rows
 * down, where a row is one lane.
 *
 *     beat     1     2     3        4
 *            [Move][ Fade - - - - - - - -]     cards that play together are stacked
 *                  [Move][Move][Z][ Move ]     one that takes no time lies in a gutter
 */
#ifndef TRAY_TIMELINE_H
#define TRAY_TIMELINE_H

#include "game/run/preview.h"
#include "platform/geometry.h"

#define CHIP_COLUMNS 0.66f /* the width of a card that takes no time */

struct timed_card {
    int start; /* in beats; a Repeat or an Until starts where its first round ends */
    int beats;
    bool is_reached; /* if not, it never plays, and has the length that it would have at least */
    struct rect box;
};

/* Room in front of a beat's column, for the cards that take no time. */
struct gutter {
    int beat;
    int chips;
};

struct timeline {
    /* After a lane's last card comes one more: the free slot, where another would go. */
    struct timed_card cards[PLAN_LANES][LANE_MAX_CARDS + 1];
    struct gutter gutters[PLAN_LANES * LANE_MAX_CARDS];
    int gutter_count;
    float width;
};

void timeline_build(struct timeline *timeline, const struct plan *plan,
                    const struct allowance *allowance, const struct preview *preview);

bool timeline_has_same_gutters(const struct timeline *timeline, const struct timeline *other);

/* Where a beat's own column begins, after its gutter. */
float timeline_column(const struct timeline *timeline, int beat);

/* From a time in beats to a position, and back. A beat runs from the start of its gutter. */
float timeline_position(const struct timeline *timeline, float beats);
float timeline_beats_at(const struct timeline *timeline, float position);

/* The routine's lane, if the level has it, is the row below the robots'. */
int timeline_row_count(const struct allowance *allowance);
int timeline_row(const struct allowance *allowance, int lane);
int timeline_lane(const struct allowance *allowance, int row);

#endif
