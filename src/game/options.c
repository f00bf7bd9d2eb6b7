/* The table of flags, which both reads the command line and prints --help; and the commands that
 * need no window. */
#include "game/options.h"

#include "actionlist.h"
#include "game/run/preview.h"
#include "lessons/lessons.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SECONDS 1e9
#define FIELD(name) offsetof(struct options, name)

enum {
    MAX_FRAMES_PER_SECOND = 1000,
    HELP_COLUMN = 21,
};

enum kind {
    KIND_SWITCH,  /* sets a bool */
    KIND_COMMAND, /* chooses the command in `number` */
    KIND_TEXT,
    KIND_NUMBER, /* from 1 to `number` */
    KIND_SECONDS,
    KIND_SIZE,
    KIND_LEVEL, /* a number, or else a file */
    KIND_FILES_TO_CHECK,
};

struct flag {
    const char *name;
    const char *value; /* what --help calls it, or "" if it takes none */
    const char *help;
    enum kind kind;
    unsigned field; /* its offset in struct options */
    int number;
};

static const struct flag FLAGS[] = {
    {"--level", "N|FILE", "play FILE and reload it on change, or start at level N", KIND_LEVEL,
     FIELD(level_number), LEVEL_COUNT},
    {"--link", "TEXT", "open a link to some cards or a level; so does pasting one", KIND_TEXT,
     FIELD(link), 0},
    {"--check-level", "FILE...", "run each file's solution without a window; exit 1 if any fails",
     KIND_FILES_TO_CHECK, 0, 0},
    {"--lesson", "N", "open lesson N", KIND_NUMBER, FIELD(lesson), LESSON_COUNT},
    {"--size", "WxH", "the size of the window, such as 1280x720", KIND_SIZE, FIELD(window), 0},
    {"--font", "FILE", "the font to use for all text", KIND_TEXT, FIELD(window.font_path), 0},
    {"--save-dir", "DIR", "where to keep progress and settings", KIND_TEXT, FIELD(save_folder), 0},
    {"--tuning", "FILE", "keep the inspector's tunings in FILE, and reload it on change", KIND_TEXT,
     FIELD(tunings_path), 0},
    {"--headless", "", "no display, no waiting, and no save without --save-dir; prints each state",
     KIND_SWITCH, FIELD(window.headless), 0},
    {"--input", "FILE", "act out the presses listed in FILE, as in: 2.5 space", KIND_TEXT,
     FIELD(window.input_path), 0},
    {"--record", "FILE", "write your input in that format", KIND_TEXT, FIELD(window.record_path),
     0},
    {"--fps", "N", "a fixed step of 1/N seconds", KIND_NUMBER, FIELD(window.frames_per_second),
     MAX_FRAMES_PER_SECOND},
    {"--seconds", "S", "quit after S seconds of game time", KIND_SECONDS, FIELD(window.quit_after),
     0},
    {"--screenshot", "FILE.png", "save the last frame", KIND_TEXT, FIELD(screenshot_path), 0},
    {"--stats", "", "draw every frame, even if headless, and print what frames cost", KIND_SWITCH,
     FIELD(prints_stats), 0},
    {"--help", "", "show this text", KIND_COMMAND, 0, COMMAND_HELP},
    {"--version", "", "show the version", KIND_COMMAND, 0, COMMAND_VERSION},
};
static const size_t FLAG_COUNT = sizeof FLAGS / sizeof *FLAGS;

/* ---- Values ---- */

static bool to_number(const struct flag *flag, const char *text, int *number,
                      struct problem *problem) {
    return span_to_int(span_of(text), 1, flag->number, number) ||
           problem_set(problem, "%s takes a whole number from 1 to %d, not \"%s\"", flag->name,
                       flag->number, text);
}

static bool to_seconds(const char *text, double *seconds, struct problem *problem) {
    char *rest;
    *seconds = strtod(text, &rest);
    return (*rest == '\0' && *seconds > 0 && *seconds <= MAX_SECONDS) ||
           problem_set(problem, "--seconds takes a time above 0, such as 2.5, not \"%s\"", text);
}

static bool to_size(const char *text, struct window_options *window, struct problem *problem) {
    struct span width;
    struct span height;
    return (span_split(span_of(text), strchr(text, 'X') ? 'X' : 'x', &width, &height) &&
            span_to_int(width, WINDOW_MIN_WIDTH, WINDOW_MAX_SIDE, &window->width) &&
            span_to_int(height, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, &window->height)) ||
           problem_set(problem, "--size takes WIDTHxHEIGHT from %dx%d to %dx%d, not \"%s\"",
                       WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, WINDOW_MAX_SIDE, text);
}

static bool store(struct options *options, const struct flag *flag, const char *value,
                  struct problem *problem) {
    void *field = (char *)options + flag->field;
    switch (flag->kind) {
    case KIND_SWITCH:
        *(bool *)field = true;
        return true;
    case KIND_COMMAND:
        options->command = (enum command)flag->number;
        return true;
    case KIND_NUMBER:
        return to_number(flag, value, field, problem);
    case KIND_SECONDS:
        return to_seconds(value, field, problem);
    case KIND_SIZE:
        return to_size(value, field, problem);
    case KIND_LEVEL:
        options->level_number = 0;
        options->level_path = value[strspn(value, "-0123456789")] == '\0' ? NULL : value;
        return options->level_path || to_number(flag, value, field, problem);
    default:
        *(const char **)field = value;
        return true;
    }
}

/* ---- Arguments ---- */

/* Those that are yet to be read. */
struct arguments {
    char **next;
    char **end;
};

static bool has_value(const struct arguments *rest) {
    return rest->next < rest->end && strncmp(*rest->next, "--", 2) != 0;
}

static bool read_files_to_check(struct options *options, struct arguments *rest,
                                struct problem *problem) {
    if (options->check_count > 0) {
        return problem_set(problem, "give --check-level once, followed by all the files");
    }
    options->command = COMMAND_CHECK_LEVELS;
    for (options->check_paths = rest->next; has_value(rest); rest->next++) {
        options->check_count++;
    }
    return options->check_count > 0 ||
           problem_set(problem, "--check-level needs one or more files, after a space");
}

static const struct flag *find_flag(struct span name) {
    name = span_is(name, "-h") ? span_of("--help") : name;
    for (size_t i = 0; i < FLAG_COUNT; i++) {
        if (span_is(name, FLAGS[i].name)) {
            return &FLAGS[i];
        }
    }
    return NULL;
}

static bool read_flag(struct options *options, struct arguments *rest, struct problem *problem) {
    const char *argument = *rest->next++;
    struct span name = {argument, strcspn(argument, "=")};
    const struct flag *flag = find_flag(name);
    if (!flag) {
        return problem_set(problem, "unknown option \"%.*s\"", SPAN_QUOTE(name));
    }
    if (flag->kind == KIND_FILES_TO_CHECK) {
        return read_files_to_check(options, rest, problem);
    }
    bool is_attached = argument[name.length] == '=';
    const char *value = is_attached ? argument + name.length + 1 : "";
    if (flag->value[0] == '\0') {
        return is_attached ? problem_set(problem, "%s takes no value", flag->name)
                           : store(options, flag, value, problem);
    }
    if (!is_attached && has_value(rest)) {
        value = *rest->next++;
    }
    return value[0] == '\0' ? problem_set(problem, "%s needs a value", flag->name)
                            : store(options, flag, value, problem);
}

bool options_parse(struct options *options, int argc, char **argv, struct problem *problem) {
    *options = (struct options){.window.title = "Lanebots"};
    struct arguments rest = {argv + 1, argv + argc};
    while (rest.next < rest.end) {
        if (!read_flag(options, &rest, problem)) {
            return problem_set(problem, "%s (see --help)", problem->text);
        }
    }
    return true;
}

/* ---- Commands ---- */

static void print_help(void) {
    puts("Usage: lanebots [OPTION]...\n"
         "A puzzle game in which every animation, menu and state is an action. Press Space.\n");
    for (size_t i = 0; i < FLAG_COUNT; i++) {
        const struct flag *flag = &FLAGS[i];
        printf("  %s %-*s %s", flag->name, HELP_COLUMN - (int)strlen(flag->name), flag->value,
               flag->help);
        if (flag->kind == KIND_NUMBER || flag->kind == KIND_LEVEL) {
            printf(" (1 to %d)", flag->number);
        }
        putchar('\n');
    }
}

int options_run_command(const struct options *options) {
    int status = EXIT_SUCCESS;
    if (options->command == COMMAND_HELP) {
        print_help();
    } else if (options->command == COMMAND_VERSION) {
        printf("lanebots %d.%d.%d\n", ACT_VERSION_MAJOR, ACT_VERSION_MINOR, ACT_VERSION_PATCH);
    } else {
        for (int i = 0; i < options->check_count; i++) {
            if (!check_level_file(options->check_paths[i], stdout, stderr)) {
                status = EXIT_FAILURE;
            }
        }
    }
    return status;
}
