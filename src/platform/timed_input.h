/* Timed input: a text with a line for each thing that a player does, such as "2.5 space".
 * docs/input-files.md describes the format. */
#ifndef PLATFORM_TIMED_INPUT_H
#define PLATFORM_TIMED_INPUT_H

#include "platform/input.h"
#include "platform/problem.h"

#include <stddef.h>

enum {
    TIMED_INPUT_VERSION = 2,
    TIMED_INPUT_MAX_BYTES = 32 * 1024 * 1024,
};

enum timed_kind {
    TIMED_PRESS,  /* `press`, and for a mouse button `point` */
    TIMED_STICK,  /* a flick of a stick, towards `press.key` */
    TIMED_MOVE,   /* the mouse goes to `point` */
    TIMED_WHEEL,  /* by `point.y` notches */
    TIMED_RESIZE, /* to a width and height of `point` */
    TIMED_PLUG,
    TIMED_UNPLUG,
    TIMED_QUIT,
};

struct timed_event {
    double seconds;
    enum timed_kind kind;
    struct press press;
    struct point point;
    bool is_touch; /* a finger does it, and not the mouse */
};

/* The events, in time order. A line may stand for several: a click is a press and a release. */
struct timed_input {
    struct timed_event *events;
    size_t count, capacity;
};

/* `name` is the file's, for messages. After a failure there is nothing to free. */
bool timed_input_parse(struct timed_input *timed, const char *name, const char *text, size_t size,
                       struct problem *problem);
bool timed_input_load(struct timed_input *timed, const char *path, struct problem *problem);
void timed_input_free(struct timed_input *timed);

#endif
