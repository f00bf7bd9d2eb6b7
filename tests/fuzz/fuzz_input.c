/* Any bytes as an input file. One that is accepted must give finite events in time order, and the
 * same events when its lines end in CRLF. */
#include "fuzz.h"

#include "platform/window_state.h"

#include <math.h>

static void expect_sound_events(const struct timed_input *timed) {
    double previous = 0;
    for (size_t index = 0; index < timed->count; index++) {
        const struct timed_event *event = &timed->events[index];
        EXPECT(isfinite(event->seconds) && event->seconds >= previous);
        EXPECT(isfinite(event->point.x) && isfinite(event->point.y));
        EXPECT(event->kind != TIMED_PRESS || event->press.key != KEY_NONE);
        EXPECT(event->kind != TIMED_RESIZE || (event->point.x >= 1 && event->point.y >= 1));
        previous = event->seconds;
    }
}

static void expect_same_with_crlf(const struct timed_input *timed, const char *text, size_t size) {
    char *changed = malloc(2 * size + 1);
    EXPECT(changed != NULL);
    size_t length = 0;
    for (size_t index = 0; index < size; index++) {
        if (text[index] == '\n') {
            changed[length++] = '\r';
        }
        changed[length++] = text[index];
    }

    struct timed_input again = {0};
    struct problem problem;
    EXPECT(timed_input_parse(&again, FILE_NAME, changed, length, &problem));
    EXPECT(again.count == timed->count);
    for (size_t index = 0; index < timed->count; index++) {
        EXPECT(again.events[index].seconds == timed->events[index].seconds);
        EXPECT(again.events[index].kind == timed->events[index].kind);
        EXPECT(again.events[index].press.key == timed->events[index].press.key);
    }
    free(again.events);
    free(changed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct timed_input timed = {0};
    struct problem problem;
    if (!timed_input_parse(&timed, FILE_NAME, (const char *)data, size, &problem)) {
        expect_clear_message(&problem);
        return 0;
    }
    expect_sound_events(&timed);
    expect_same_with_crlf(&timed, (const char *)data, size);
    free(timed.events);
    return 0;
}
