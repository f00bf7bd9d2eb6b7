/* The library does not run the actions in a timeline's body, so it reports none as started. */
#ifndef ACT_INSPECTOR_PLAYHEAD_H
#define ACT_INSPECTOR_PLAYHEAD_H

#include "actionlist.h"

/* As act_inspect, but an action in a timeline is held until the playhead reaches it, running while
 * that is within it, and then finished. */
act_info act__inspect_at_playhead(act action);

bool act__is_in_timeline(act action);

/* Stores an action and all inside it, in list order, as far as they fit. Returns how many. */
size_t act__flatten(act action, act *found, size_t capacity);

#endif
