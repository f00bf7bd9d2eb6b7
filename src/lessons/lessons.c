/* The lessons in order. */
#include "lessons/lessons.h"

extern const struct lesson lesson_timers, lesson_scratch, lesson_custom,
    lesson_interval, lesson_instant, lesson_lanes, lesson_serial, lesson_signals,
    lesson_easing, lesson_states, lesson_interrupt, lesson_swarm, lesson_scripts,
    lesson_events, lesson_timeline, lesson_rollback, lesson_keys, lesson_immediate;

const struct lesson *const LESSONS[LESSON_COUNT + 1] = {
    &lesson_timers,
    &lesson_scratch,
    &lesson_custom,
    &lesson_interval,
    &lesson_instant,
    &lesson_lanes,
    &lesson_serial,
    &lesson_signals,
    &lesson_easing,
    &lesson_states,
    &lesson_interrupt,
    &lesson_swarm,
    &lesson_scripts,
    &lesson_events,
    &lesson_timeline,
    &lesson_rollback,
    &lesson_keys,
    &lesson_immediate,
};
