/* The action that lets the player move the playhead and scroll the schedule.
 * It serves while editing and in a run alike. */
#ifndef TRAY_SCRUBBING_H
#define TRAY_SCRUBBING_H

#include "game/table.h"

act scrubbing(struct table *table);

#endif
