/* Where the parts of the tray lie: from the schedule's columns and rows to canvas units, and back.
 *
 *      head | ruler: 1  2  3  4 ...
 *      head | cards                       a row for each lane
 *      palette
 */
#ifndef TRAY_TRAY_LAYOUT_H
#define TRAY_TRAY_LAYOUT_H

#include "game/tray/tray.h"

#define CARD_SPACING 4.0f

/* The height that it would like. Given less, it squeezes its rows. */
float tray_height(const struct tray *tray, float width);
void tray_lay_out(struct tray *tray, struct rect area);
bool tray_is_narrow(const struct tray *tray);

struct rect tray_row_rect(const struct tray *tray, float row);
struct rect tray_head_rect(const struct tray *tray, float row);

/* The button that scrolls left (-1) or right (1). Both are empty if all the columns fit. */
struct rect tray_pager_rect(const struct tray *tray, int way);

/* How many of so many columns would not fit. */
float tray_hidden_columns(const struct tray *tray, float columns);

/* Where a slot belongs in the schedule. The head of a lane is just before its start. */
struct rect tray_box(const struct tray *tray, struct slot slot);

float tray_x(const struct tray *tray, float column);
struct rect tray_card_rect(const struct tray *tray, struct rect box);
struct point tray_position_at(const struct tray *tray, struct point point);

/* The card at a point. The index is -1 if there is none, and the lane too away from the lanes. */
struct slot tray_slot_at(const struct tray *tray, struct point point);
/* The last card of a lane that starts left of a point; index -1 if there is none. */
struct slot tray_slot_before(const struct tray *tray, int lane, struct point point);

#endif
