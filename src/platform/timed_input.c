/* Reads timed input. Each line is a time and a command, and `commands` lists who reads which. */
#include "platform/timed_input.h"

#include "platform/files.h"
#include "platform/keys.h"
#include "platform/window.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double max_seconds = 1e9;
static const double max_coordinate = 1e6;

struct parser {
    struct lines lines;
    struct span rest; /* of the current line */
    struct timed_input *timed;
    double seconds;
    bool has_gamepad;
    bool is_finger_down;
};

static bool add(struct parser *parser, enum timed_kind kind, struct press press,
                struct point point) {
    struct timed_input *timed = parser->timed;
    if (timed->count == timed->capacity) {
        size_t capacity = timed->capacity * 2 + 64;
        struct timed_event *events = realloc(timed->events, capacity * sizeof *events);
        if (!events) {
            return lines_fail(&parser->lines, "out of memory");
        }
        timed->events = events;
        timed->capacity = capacity;
    }
    timed->events[timed->count++] =
        (struct timed_event){parser->seconds, kind, press, point, parser->is_finger_down};
    return true;
}

static bool add_plain(struct parser *parser, enum timed_kind kind, struct point point) {
    return add(parser, kind, (struct press){0}, point);
}

static bool add_mouse_button(struct parser *parser, int key, struct point point) {
    return key == KEY_NONE || add(parser, TIMED_PRESS, (struct press){.key = key}, point);
}

/* ---- Words and numbers ---- */

/* False at the end of the line, and at a comment. */
static bool next_word(struct parser *parser, struct span *word) {
    if (span_next_word(&parser->rest, word) && word->start[0] != '#') {
        return true;
    }
    parser->rest.length = 0;
    *word = span_of("");
    return false;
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
    struct span word;
    double number = 0;
    if (!next_word(parser, &word)) {
        return lines_fail(&parser->lines, "%s is missing", what);
    }
    if (!to_number(word, max_coordinate, &number)) {
        return lines_fail(&parser->lines, "%s must be a number within a million of 0, not '%.*s'",
                          what, SPAN_QUOTE(word));
    }
    *value = (float)number;
    return true;
}

static bool read_point(struct parser *parser, struct point *point) {
    return read_number(parser, "x", &point->x) && read_number(parser, "y", &point->y);
}

/* ---- Commands ---- */

static bool read_move(struct parser *parser) {
    struct point to = {0};
    return read_point(parser, &to) && add_plain(parser, TIMED_MOVE, to);
}

/* A button goes down at a point, or comes up, or both. A finger does what the left button would. */
static const struct gesture {
    const char *name;
    int down, up; /* the presses that it makes */
    bool travels; /* to a second point, between the two */
    bool by_finger;
} gestures[] = {
    {"click", MOUSE_LEFT, .up = MOUSE_LEFT_RELEASED},
    {"rightclick", .down = MOUSE_RIGHT},
    {"mousedown", .down = MOUSE_LEFT},
    {"mouseup", .up = MOUSE_LEFT_RELEASED},
    {"drag", MOUSE_LEFT, MOUSE_LEFT_RELEASED, .travels = true},
    {"tap", MOUSE_LEFT, MOUSE_LEFT_RELEASED, .by_finger = true},
    {"fingerdown", MOUSE_LEFT, .by_finger = true},
    {"fingerup", .up = MOUSE_LEFT_RELEASED, .by_finger = true},
    {"swipe", MOUSE_LEFT, MOUSE_LEFT_RELEASED, .travels = true, .by_finger = true},
};

static bool read_gesture(struct parser *parser, const struct gesture *gesture) {
    struct point at = {0};
    parser->is_finger_down = parser->is_finger_down || gesture->by_finger;
    bool is_good = read_point(parser, &at) && add_mouse_button(parser, gesture->down, at);
    if (is_good && gesture->travels) {
        is_good = read_point(parser, &at) && add_plain(parser, TIMED_MOVE, at);
    }
    is_good = is_good && add_mouse_button(parser, gesture->up, at);
    if (gesture->by_finger && gesture->up != KEY_NONE) {
        parser->is_finger_down = false;
    }
    return is_good;
}

static bool read_wheel(struct parser *parser) {
    struct point turn = {0};
    return read_number(parser, "the number of notches", &turn.y) &&
           add_plain(parser, TIMED_WHEEL, turn);
}

static bool read_resize(struct parser *parser) {
    struct span width;
    struct span height;
    struct span word;
    next_word(parser, &word);
    if (!span_split(word, 'x', &width, &height) && !span_split(word, 'X', &width, &height)) {
        width = word;
        next_word(parser, &height);
    }
    int across = 0;
    int down = 0;
    if (!span_to_int(width, WINDOW_MIN_WIDTH, WINDOW_MAX_SIDE, &across) ||
        !span_to_int(height, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, &down)) {
        return lines_fail(&parser->lines, "resize needs a size from %dx%d to %dx%d",
                          WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, WINDOW_MAX_SIDE);
    }
    return add_plain(parser, TIMED_RESIZE, (struct point){(float)across, (float)down});
}

static bool set_plugged(struct parser *parser, bool is_plugged) {
    if (parser->has_gamepad == is_plugged) {
        return true;
    }
    parser->has_gamepad = is_plugged;
    return add_plain(parser, is_plugged ? TIMED_PLUG : TIMED_UNPLUG, (struct point){0});
}

static bool add_gamepad(struct parser *parser, enum timed_kind kind, int key) {
    return set_plugged(parser, true) &&
           add(parser, kind, (struct press){.key = key}, (struct point){0});
}

static bool read_pad(struct parser *parser) {
    struct span word;
    next_word(parser, &word);
    if (span_is(word, "plug") || span_is(word, "unplug")) {
        return set_plugged(parser, span_is(word, "plug"));
    }
    int key = key_from_name(word, true);
    if (key == KEY_NONE) {
        return lines_fail(
            &parser->lines,
            "'%.*s' is not one of a, b, x, y, back, start, lb, rb, lt, rt, ls, up, "
            "down, left, right, look-up, look-down, look-left, look-right, plug and unplug",
            SPAN_QUOTE(word));
    }
    return add_gamepad(parser, key >= PAD_LOOK_UP ? TIMED_STICK : TIMED_PRESS, key);
}

static bool read_stick(struct parser *parser) {
    struct span word;
    next_word(parser, &word);
    int key = key_from_name(word, true);
    if (key < PAD_UP || key > PAD_RIGHT) {
        return lines_fail(&parser->lines, "a stick goes up, down, left or right, not '%.*s'",
                          SPAN_QUOTE(word));
    }
    return add_gamepad(parser, TIMED_STICK, key);
}

static bool read_quit(struct parser *parser) {
    return add_plain(parser, TIMED_QUIT, (struct point){0});
}

static int modifier_named(struct span name) {
    if (span_is(name, "shift")) {
        return MODIFIER_SHIFT;
    }
    if (span_is(name, "ctrl")) {
        return MODIFIER_CONTROL;
    }
    return span_is(name, "alt") ? MODIFIER_ALT : 0;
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
    press.key = key_from_name(name, false);
    if (press.key == KEY_NONE) {
        return lines_fail(&parser->lines, "'%.*s' is neither a key nor a command",
                          SPAN_QUOTE(word));
    }
    return add(parser, TIMED_PRESS, press, (struct point){0});
}

static const struct {
    const char *name;
    bool (*read)(struct parser *parser);
} commands[] = {
    {"move", read_move}, {"wheel", read_wheel}, {"resize", read_resize},
    {"pad", read_pad},   {"stick", read_stick}, {"quit", read_quit},
};

/* ---- Lines ---- */

static bool read_command(struct parser *parser) {
    struct span word;
    if (!next_word(parser, &word)) {
        return lines_fail(&parser->lines, "a key or a command must follow the time");
    }
    for (size_t i = 0; i < SDL_arraysize(commands); i++) {
        if (span_is(word, commands[i].name)) {
            return commands[i].read(parser);
        }
    }
    for (size_t i = 0; i < SDL_arraysize(gestures); i++) {
        if (span_is(word, gestures[i].name)) {
            return read_gesture(parser, &gestures[i]);
        }
    }
    return read_key(parser, word);
}

static bool read_time(struct parser *parser, struct span word) {
    double seconds = 0;
    if (!to_number(word, max_seconds, &seconds) || seconds < 0) {
        return lines_fail(&parser->lines, "'%.*s' is not a time in seconds, such as 2.5",
                          SPAN_QUOTE(word));
    }
    if (seconds < parser->seconds) {
        return lines_fail(&parser->lines, "%.*s is earlier than the line before, at %.10g",
                          SPAN_QUOTE(word), parser->seconds);
    }
    parser->seconds = seconds;
    return true;
}

static bool read_version(struct parser *parser) {
    struct span word;
    next_word(parser, &word);
    int version = 0;
    return span_to_int(word, 1, TIMED_INPUT_VERSION, &version) ||
           lines_fail(&parser->lines, "this program reads versions 1 to %d, not version '%.*s'",
                      TIMED_INPUT_VERSION, SPAN_QUOTE(word));
}

static bool read_line(struct parser *parser) {
    struct span word;
    if (!next_word(parser, &word)) {
        return true;
    }
    bool is_good = span_is(word, "version") ? read_version(parser)
                                            : read_time(parser, word) && read_command(parser);
    if (is_good && next_word(parser, &word)) {
        return lines_fail(&parser->lines, "'%.*s' is one word too many", SPAN_QUOTE(word));
    }
    return is_good;
}

bool timed_input_parse(struct timed_input *timed, const char *name, const char *text, size_t size,
                       struct problem *problem) {
    *timed = (struct timed_input){0};
    struct parser parser = {.timed = timed};
    if (!lines_open(&parser.lines, name, text, size, problem)) {
        return false;
    }
    while (lines_next(&parser.lines, &parser.rest)) {
        if (!read_line(&parser)) {
            timed_input_free(timed);
            return false;
        }
    }
    return true;
}

bool timed_input_load(struct timed_input *timed, const char *path, struct problem *problem) {
    size_t size = 0;
    char *text = files_read(path, TIMED_INPUT_MAX_BYTES, &size, problem);
    bool is_good = text && timed_input_parse(timed, path, text, size, problem);
    free(text);
    return is_good;
}

void timed_input_free(struct timed_input *timed) {
    free(timed->events);
    *timed = (struct timed_input){0};
}
