/* Works out from act_duration where a timeline's playhead falls in each action of its body. */
#include "shared.h"

#include <math.h>

act act__director_of(act action) {
    act list = act_parent(action);
    act_kind kind = act_inspect(list).kind;
    bool is_it = kind == ACT_KIND_SCRIPT || kind == ACT_KIND_TIMELINE || kind == ACT_KIND_NONE;
    return is_it ? list : act__director_of(list);
}

bool act__is_in_timeline(act action) {
    return act_inspect(act__director_of(action)).kind == ACT_KIND_TIMELINE;
}

size_t act__flatten(act action, act *found, size_t capacity) {
    size_t count = 0;
    if (!act_is_null(action)) {
        found[count++] = action;
    }
    for (act child = act_first_child(action); !act_is_null(child) && count < capacity;
         child = act_next_sibling(child)) {
        count += act__flatten(child, found + count, capacity - count);
    }
    return count;
}

/* How long ago the action began, in its parent's time. It is negative if that is yet to come. */
static double seconds_into(act action) {
    act parent = act_parent(action);
    act_info info = act_inspect(parent);
    if (info.kind == ACT_KIND_TIMELINE) {
        return act_playhead(parent);
    }
    double seconds = seconds_into(parent) * info.speed;
    double length = act_duration(action);
    if (info.kind == ACT_KIND_REPEAT && seconds > 0 && seconds < length * info.rounds) {
        return fmod(seconds, length);
    }
    for (act before = act_first_child(parent); !act_is_same(before, action);
         before = act_next_sibling(before)) {
        seconds -= act_is_blocking(before) ? act_duration(before) : 0;
    }
    return seconds;
}

act_info act__inspect_at_playhead(act action) {
    const double half_a_tick = 0.5 / 720000;
    act_info info = act_inspect(action);
    if (info.started || !act__is_in_timeline(action)) {
        return info;
    }
    double seconds = seconds_into(action);
    double length = act_duration(action);
    info.status = ACT_STATUS_HELD;
    if (seconds > half_a_tick) {
        bool is_over = seconds > length - half_a_tick;
        info.status = is_over ? ACT_STATUS_FINISHED : ACT_STATUS_RUNNING;
        info.started = true;
        info.elapsed = fmin(seconds, length) * info.speed;
        info.progress = is_over ? 1 : (float)(seconds / length);
    }
    return info;
}
