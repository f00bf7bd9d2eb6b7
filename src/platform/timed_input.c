/* Reads and writes timed input. Each line is a time, and then a key or a command. */
#include "platform/window_state.h"

#include <stdlib.h>
#include <string.h>

static const double max_seconds = 1e9;
static const double max_coordinate = 1e6;

/* The mouse goes to a point, and makes no press there, or one, or two. A finger does what the left
 * button would. A recording uses the first row that fits. */
static const struct gesture {
    const char *name;
    int first, second; /* the presses */
    bool travels;      /* to another point, between the two */
    bool by_finger;
} GESTURES[] = {
    {"fingerdown", MOUSE_LEFT, .by_finger = true},
    {"fingerup", MOUSE_LEFT_RELEASED, .by_finger = true},
    {"move", .first = KEY_NONE},
    {"mousedown", .first = MOUSE_LEFT},
    {"mouseup", .first = MOUSE_LEFT_RELEASED},
    {"rightclick", .first = MOUSE_RIGHT},
    {"click", MOUSE_LEFT, .second = MOUSE_LEFT_RELEASED},
    {"drag", MOUSE_LEFT, MOUSE_LEFT_RELEASED, .travels = true},
    {"tap", MOUSE_LEFT, MOUSE_LEFT_RELEASED, .by_finger = true},
    {"swipe", MOUSE_LEFT, MOUSE_LEFT_RELEASED, .travels = true, .by_finger = true},
};

struct parser {
    struct lines lines;
    struct span rest;         /* of the current line */
    struct timed_event event; /* the next; its time, point and finger stay until they are changed */
    struct timed_input timed;
    bool has_gamepad;
};

/* Returns true, so that a reader can end with it. */
static bool add(struct parser *parser, enum timed_kind kind, struct press press) {
    parser->event.kind = kind;
    parser->event.press = press;
    parser->timed.events[parser->timed.count++] = parser->event;
    return true;
}

/* ---- Words and numbers ---- */

/* It is empty at the end of the line, and at a comment. */
static struct span next_word(struct parser *parser) {
    struct span word;
    if (span_next_word(&parser->rest, &word) && word.start[0] == '#') {
        parser->rest.length = 0;
        word.length = 0;
    }
    return word;
}

static bool to_number(struct span word, double limit, double *value) {
    char text[48];
    if (!span_copy(word, text, sizeof text) || strpbrk(text, "xX")) {
        return false;
    }
    char *end = NULL;
    *value = strtod(text, &end);
    return end != text && *end == '\0' && fabs(*value) <= limit;
}

static bool read_number(struct parser *parser, const char *what, float *value) {
    struct span word = next_word(parser);
    double number = 0;
    if (word.length == 0) {
        return lines_fail(&parser->lines, "%s is missing", what);
    }
    if (!to_number(word, max_coordinate, &number)) {
        return lines_fail(&parser->lines, "%s must be a number within a million of 0, not '%.*s'",
                          what, SPAN_QUOTE(word));
    }
    *value = (float)number;
    return true;
}

/* ---- Commands ---- */

static bool read_point(struct parser *parser, int key) {
    struct point *point = &parser->event.point;
    return read_number(parser, "x", &point->x) && read_number(parser, "y", &point->y) &&
           add(parser, TIMED_MOUSE, (struct press){.key = key});
}

static bool read_gesture(struct parser *parser, const struct gesture *gesture) {
    struct timed_event *event = &parser->event;
    event->is_touch = event->is_touch || gesture->by_finger;
    if (!read_point(parser, gesture->first) ||
        (gesture->travels && !read_point(parser, KEY_NONE))) {
        return false;
    }
    if (gesture->second != KEY_NONE) {
        add(parser, TIMED_MOUSE, (struct press){.key = gesture->second});
    }
    if (gesture->by_finger && event->press.key == MOUSE_LEFT_RELEASED) {
        event->is_touch = false;
    }
    return true;
}

static bool read_resize(struct parser *parser) {
    struct span width = next_word(parser);
    struct span height;
    if (!span_split(width, 'x', &width, &height) && !span_split(width, 'X', &width, &height)) {
        height = next_word(parser);
    }
    int across = 0;
    int down = 0;
    if (!span_to_int(width, WINDOW_MIN_WIDTH, WINDOW_MAX_SIDE, &across) ||
        !span_to_int(height, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, &down)) {
        return lines_fail(&parser->lines, "resize needs a size from %dx%d to %dx%d",
                          WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, WINDOW_MAX_SIDE);
    }
    parser->event.point = (struct point){(float)across, (float)down};
    return add(parser, TIMED_RESIZE, (struct press){0});
}

/* A stick presses what the d-pad does. Any use of the gamepad plugs it in. */
static bool read_gamepad(struct parser *parser, bool is_stick) {
    struct span word = next_word(parser);
    int key = button_from_name(word);
    bool is_plugged = !span_is(word, "unplug");
    if (is_stick && (key < PAD_UP || key > PAD_RIGHT)) {
        return lines_fail(&parser->lines, "a stick goes up, down, left or right, not '%.*s'",
                          SPAN_QUOTE(word));
    }
    if (key == KEY_NONE && is_plugged && !span_is(word, "plug")) {
        return lines_fail(
            &parser->lines,
            "'%.*s' is not one of a, b, x, y, back, start, lb, rb, lt, rt, ls, up, "
            "down, left, right, look-up, look-down, look-left, look-right, plug and unplug",
            SPAN_QUOTE(word));
    }
    if (parser->has_gamepad != is_plugged) {
        parser->has_gamepad = is_plugged;
        add(parser, is_plugged ? TIMED_PLUG : TIMED_UNPLUG, (struct press){0});
    }
    return key == KEY_NONE || add(parser, TIMED_PRESS, (struct press){.key = key});
}

static int modifier_named(struct span name) {
    return (span_is(name, "shift") ? MODIFIER_SHIFT : 0) |
           (span_is(name, "ctrl") ? MODIFIER_CONTROL : 0) |
           (span_is(name, "alt") ? MODIFIER_ALT : 0);
}

static bool read_key(struct parser *parser, struct span word) {
    struct press press = {0};
    struct span name = word;
    struct span before;
    struct span after;
    while (span_split(name, '+', &before, &after) && modifier_named(before)) {
        press.modifiers |= modifier_named(before);
        name = after;
    }
    press.key = key_from_name(name);
    if (press.key == KEY_NONE) {
        return lines_fail(&parser->lines, "'%.*s' is neither a key nor a command",
                          SPAN_QUOTE(word));
    }
    return add(parser, TIMED_PRESS, press);
}

static bool read_command(struct parser *parser) {
    struct span word = next_word(parser);
    if (word.length == 0) {
        return lines_fail(&parser->lines, "a key or a command must follow the time");
    }
    for (size_t i = 0; i < SDL_arraysize(GESTURES); i++) {
        if (span_is(word, GESTURES[i].name)) {
            return read_gesture(parser, &GESTURES[i]);
        }
    }
    if (span_is(word, "wheel")) {
        return read_number(parser, "the number of notches", &parser->event.point.y) &&
               add(parser, TIMED_WHEEL, (struct press){0});
    }
    if (span_is(word, "pad") || span_is(word, "stick")) {
        return read_gamepad(parser, span_is(word, "stick"));
    }
    if (span_is(word, "quit")) {
        return add(parser, TIMED_QUIT, (struct press){0});
    }
    return span_is(word, "resize") ? read_resize(parser) : read_key(parser, word);
}

/* ---- Lines ---- */

static bool read_time(struct parser *parser, struct span word) {
    double seconds = 0;
    if (!to_number(word, max_seconds, &seconds) || seconds < 0) {
        return lines_fail(&parser->lines, "'%.*s' is not a time in seconds, such as 2.5",
                          SPAN_QUOTE(word));
    }
    if (seconds < parser->event.seconds) {
        return lines_fail(&parser->lines, "%.*s is earlier than the line before, at %.10g",
                          SPAN_QUOTE(word), parser->event.seconds);
    }
    parser->event.seconds = seconds;
    return true;
}

static bool read_version(struct parser *parser) {
    struct span word = next_word(parser);
    int version = 0;
    return span_to_int(word, 1, TIMED_INPUT_VERSION, &version) ||
           lines_fail(&parser->lines, "this program reads versions 1 to %d, not version '%.*s'",
                      TIMED_INPUT_VERSION, SPAN_QUOTE(word));
}

static bool read_line(struct parser *parser) {
    struct span word = next_word(parser);
    if (word.length == 0) {
        return true;
    }
    bool is_good = span_is(word, "version") ? read_version(parser)
                                            : read_time(parser, word) && read_command(parser);
    word = next_word(parser);
    if (is_good && word.length > 0) {
        return lines_fail(&parser->lines, "'%.*s' is one word too many", SPAN_QUOTE(word));
    }
    return is_good;
}

bool timed_input_parse(struct timed_input *timed, const char *name, const char *text, size_t size,
                       struct problem *problem) {
    struct parser parser = {0};
    if (!lines_open(&parser.lines, name, text, size, problem)) {
        return false;
    }
    /* No text makes more events for its length than the line "0 a" does. */
    parser.timed.events = calloc(size / strlen("0 a") + 1, sizeof parser.event);
    if (!parser.timed.events) {
        return problem_set(problem, "%s: out of memory", name);
    }
    while (lines_next(&parser.lines, &parser.rest)) {
        if (!read_line(&parser)) {
            free(parser.timed.events);
            return false;
        }
    }
    *timed = parser.timed;
    return true;
}

/* ---- Writing. Twelve digits place an event on its very tick, in hours of play. ---- */

static void write_mouse(FILE *file, double seconds, int key, struct mouse mouse) {
    const struct gesture *gesture = GESTURES;
    while (gesture->first != key || (gesture->by_finger && !mouse.is_touch)) {
        gesture++;
    }
    fprintf(file, "%.12g %s %g %g\n", seconds, gesture->name, (double)mouse.position.x,
            (double)mouse.position.y);
}

void timed_input_write(FILE *file, double seconds, const struct input *input) {
    struct press press = input->press;
    bool is_click = press.key >= MOUSE_LEFT && press.key < PAD_A;
    if (input->mouse.moved && !is_click) {
        write_mouse(file, seconds, KEY_NONE, input->mouse);
    }
    if (input->wheel != 0) {
        fprintf(file, "%.12g wheel %g\n", seconds, (double)input->wheel);
    }
    if (is_click) {
        write_mouse(file, seconds, press.key, input->mouse);
    } else if (press.key != KEY_NONE) {
        const char character[] = {(char)press.key, '\0'};
        const char *name = key_spelling(press.key);
        fprintf(file, "%.12g %s%s%s%s%s\n", seconds, press.key >= PAD_A ? "pad " : "",
                press.modifiers & MODIFIER_CONTROL ? "ctrl+" : "",
                press.modifiers & MODIFIER_ALT ? "alt+" : "",
                press.modifiers & MODIFIER_SHIFT ? "shift+" : "", name ? name : character);
    }
}
