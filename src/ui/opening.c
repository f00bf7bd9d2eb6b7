/* Opening and closing are act_play_to, towards one end of a timeline or the other. */
#include "ui/ui.h"

#define CLOSING_SPEED 2.0

act(opening_create)(const char *name, act body) {
    return act_name(act_timeline(body), name);
}

act opening_forwards(act opening) {
    return act_name(act_play_to(opening, act_duration(opening)), "open");
}

act opening_backwards(act opening) {
    return act_name(act_set_speed(act_play_to(opening, 0), CLOSING_SPEED), "close");
}
