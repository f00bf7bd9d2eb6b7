/* One table of flags both reads the command line and prints --help. */
#include "game/game.h"

#include "game/run/preview.h"
#include "lessons/lessons.h"

#include <stdlib.h>
#include <string.h>

#define MAX_SECONDS 1e9

enum {
    MAX_FRAMES_PER_SECOND = 1000,
    HELP_COLUMN = 21,
};

struct flag {
    const char *name;
    const char *value; /* what --help calls it, or "" if it takes none */
    const char *help;

    /* Where it is stored. If there is both a text and a number, the value decides. */
    const char **text;
    int *number;
    int highest;
    bool *is_given;
};

static bool is_value(const char *argument) {
    return argument && strncmp(argument, "--", 2) != 0;
}

static bool store(const struct flag *flag, const char *value, struct problem *problem) {
    if (value[0] == '\0') {
        return problem_set(problem, "%s needs a value", flag->name);
    }
    bool is_number = flag->number && (!flag->text || value[strspn(value, "-0123456789")] == '\0');
    if (flag->text) {
        *flag->text = is_number ? NULL : value;
    }
    return !is_number || span_to_int(span_of(value), 1, flag->highest, flag->number) ||
           problem_set(problem, "%s takes a whole number from 1 to %d, not \"%s\"", flag->name,
                       flag->highest, value);
}

/* Reads the flag at `*index`, and steps past it and its value. */
static bool read_flag(const struct flag *flag, char **argv, int *index, struct problem *problem) {
    const char *argument = argv[(*index)++];
    const char *equals = strchr(argument, '=');
    struct span name = {argument, strcspn(argument, "=")};
    name = span_is(name, "-h") ? span_of("--help") : name;
    while (flag->name && !span_is(name, flag->name)) {
        flag++;
    }
    if (!flag->name) {
        return problem_set(problem, "unknown option \"%.*s\"", SPAN_QUOTE(name));
    }
    if (flag->is_given) {
        *flag->is_given = true;
        return !equals || problem_set(problem, "%s takes no value after \"=\"", flag->name);
    }
    if (equals) {
        return store(flag, equals + 1, problem);
    }
    return store(flag, is_value(argv[*index]) ? argv[(*index)++] : "", problem);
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

static void print_help(const struct flag *flag) {
    puts("Usage: lanebots [OPTION]...\n"
         "A puzzle game in which every animation, menu and state is an action. Press Space.\n");
    for (; flag->name; flag++) {
        printf("  %s %-*s %s", flag->name, HELP_COLUMN - (int)strlen(flag->name), flag->value,
               flag->help);
        printf(flag->number ? " (1 to %d)\n" : "\n", flag->highest);
    }
}

static int check_levels(char **paths, int count) {
    bool are_sound = true;
    for (int i = 0; i < count; i++) {
        are_sound &= check_level_file(paths[i], stdout, stderr);
    }
    return are_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

bool options_parse(struct options *options, int argc, char **argv, struct problem *problem) {
    *options = (struct options){.window.title = "Lanebots"};
    struct window_options *window = &options->window;
    const char *size = NULL;
    const char *seconds = NULL;
    bool wants_check = false;
    bool wants_help = false;
    bool wants_version = false;
    const struct flag flags[] = {
        {"--level", "N|FILE", "play FILE and reload it on change, or start at level N",
         .text = &options->level_path, .number = &options->level_number, .highest = LEVEL_COUNT},
        {"--link", "TEXT", "open a link to some cards or a level; so does pasting one",
         .text = &options->link},
        {"--check-level", "FILE...",
         "run each file's solution without a window; exit 1 if any fails",
         .is_given = &wants_check},
        {"--lesson", "N", "open lesson N", .number = &options->lesson, .highest = LESSON_COUNT},
        {"--size", "WxH", "the size of the window, such as 1280x720", .text = &size},
        {"--font", "FILE", "the font to use for all text", .text = &window->font_path},
        {"--save-dir", "DIR", "where to keep progress and settings", .text = &options->save_folder},
        {"--tuning", "FILE", "keep the inspector's tunings in FILE, and reload it on change",
         .text = &options->tunings_path},
        {"--headless", "",
         "no display, no waiting, and no save without --save-dir; prints each state",
         .is_given = &window->headless},
        {"--input", "FILE", "act out the presses listed in FILE, as in: 2.5 space",
         .text = &window->input_path},
        {"--record", "FILE", "write your input in that format", .text = &window->record_path},
        {"--fps", "N", "a fixed step of 1/N seconds", .number = &window->frames_per_second,
         .highest = MAX_FRAMES_PER_SECOND},
        {"--seconds", "S", "quit after S seconds of game time", .text = &seconds},
        {"--screenshot", "FILE.png", "save the last frame", .text = &options->screenshot_path},
        {"--stats", "", "draw every frame, even if headless, and print what frames cost",
         .is_given = &options->prints_stats},
        {"--help", "", "show this text", .is_given = &wants_help},
        {"--version", "", "show the version", .is_given = &wants_version},
        {0},
    };
    bool is_read = true;
    int file_count = 0; /* those to check are gathered at the front of argv */
    for (int index = 1; is_read && index < argc;) {
        if (wants_check && is_value(argv[index])) {
            argv[1 + file_count++] = argv[index++];
        } else {
            is_read = read_flag(flags, argv, &index, problem);
        }
    }
    if (!is_read || (size && !to_size(size, window, problem)) ||
        (seconds && !to_seconds(seconds, &window->quit_after, problem))) {
        return problem_set(problem, "%s (see --help)", problem->text);
    }
    if (wants_help) {
        print_help(flags);
        exit(EXIT_SUCCESS);
    }
    if (wants_version) {
        printf("lanebots %d.%d.%d\n", ACT_VERSION_MAJOR, ACT_VERSION_MINOR, ACT_VERSION_PATCH);
        exit(EXIT_SUCCESS);
    }
    if (file_count > 0) {
        exit(check_levels(argv + 1, file_count));
    }
    return !wants_check ||
           problem_set(problem, "--check-level needs one or more files (see --help)");
}
