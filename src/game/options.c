/* Reads the flags, and carries out those that need no window. */
#include "game/options.h"

#include "actionlist.h"
#include "game/rules/check.h"
#include "lessons/lessons.h"

#include <stdlib.h>
#include <string.h>

#define MAX_SECONDS 1e9

enum {
    MAX_FRAMES_PER_SECOND = 1000
};

static const char HELP[] =
    "Usage: lanebots [OPTION]...\n"
    "A puzzle game in which every animation, menu and state is an action. Press Space.\n"
    "\n"
    "  --level N|FILE         start at level N (1 to 12), or play FILE and reload it on change\n"
    "  --check-level FILE...  run each file's solution without a window; exit 1 if any fails\n"
    "  --lesson N             open lesson N (1 to 12)\n"
    "  --size WxH             the size of the window, such as 1280x720\n"
    "  --font FILE            the font to use for all text\n"
    "  --save-dir DIR         where to keep progress and settings\n"
    "\n"
    "  --headless             no display and no waiting; prints SECONDS STATE at each change,\n"
    "                         and saves nothing unless --save-dir is given\n"
    "  --input FILE           act out the presses listed in FILE, as in: 2.5 space\n"
    "  --record FILE          write your input in that format\n"
    "  --fps N                a fixed step of 1/N seconds\n"
    "  --seconds S            quit after S seconds of game time\n"
    "  --screenshot FILE.png  save the last frame\n"
    "  --stats                draw every frame, even if headless, and print what frames cost\n"
    "\n"
    "  --help                 show this text\n"
    "  --version              show the version\n";

/* The arguments not yet read, and the flag being read. */
struct reader {
    char **next;
    char **end;
    struct span flag;
    const char *attached; /* what followed an "=" in the flag, or NULL */
    struct problem *problem;
};

static bool is_flag(const char *argument) {
    return strncmp(argument, "--", 2) == 0;
}

static bool read_text(struct reader *reader, const char **text) {
    *text = reader->attached;
    reader->attached = NULL;
    if (!*text && reader->next < reader->end && !is_flag(*reader->next)) {
        *text = *reader->next++;
    }
    if (!*text || **text == '\0') {
        problem_set(reader->problem, "%.*s needs a value", SPAN_QUOTE(reader->flag));
        return false;
    }
    return true;
}

static bool to_number(const struct reader *reader, const char *text, int highest, int *number) {
    return span_to_int(span_of(text), 1, highest, number) ||
           problem_set(reader->problem, "%.*s takes a whole number from 1 to %d, not \"%s\"",
                       SPAN_QUOTE(reader->flag), highest, text);
}

static bool read_number(struct reader *reader, int highest, int *number) {
    const char *text;
    return read_text(reader, &text) && to_number(reader, text, highest, number);
}

static bool read_seconds(struct reader *reader, double *seconds) {
    const char *text;
    if (!read_text(reader, &text)) {
        return false;
    }
    char *rest;
    *seconds = strtod(text, &rest);
    return (*rest == '\0' && *seconds > 0 && *seconds <= MAX_SECONDS) ||
           problem_set(reader->problem, "--seconds takes a time above 0, such as 2.5, not \"%s\"",
                       text);
}

static bool read_size(struct reader *reader, struct window_options *window) {
    const char *text;
    if (!read_text(reader, &text)) {
        return false;
    }
    struct span width;
    struct span height;
    return (span_split(span_of(text), strchr(text, 'X') ? 'X' : 'x', &width, &height) &&
            span_to_int(width, WINDOW_MIN_WIDTH, WINDOW_MAX_SIDE, &window->width) &&
            span_to_int(height, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, &window->height)) ||
           problem_set(reader->problem, "--size takes WIDTHxHEIGHT from %dx%d to %dx%d, not \"%s\"",
                       WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, WINDOW_MAX_SIDE, text);
}

static bool read_level(struct reader *reader, struct options *options) {
    const char *text;
    if (!read_text(reader, &text)) {
        return false;
    }
    bool is_number = text[strspn(text, "-0123456789")] == '\0';
    options->level_path = is_number ? NULL : text;
    options->level_number = 0;
    return !is_number || to_number(reader, text, LEVEL_COUNT, &options->level_number);
}

static bool read_paths_to_check(struct reader *reader, struct options *options) {
    if (options->check_count > 0) {
        return problem_set(reader->problem, "give --check-level once, followed by all the files");
    }
    options->command = COMMAND_CHECK_LEVELS;
    options->check_paths = reader->next;
    for (; reader->next < reader->end && !is_flag(*reader->next); reader->next++) {
        options->check_count++;
    }
    return options->check_count > 0 ||
           problem_set(reader->problem, "--check-level needs one or more files, after a space");
}

static const char **text_option(struct options *options, struct span flag) {
    const struct {
        const char *flag;
        const char **text;
    } texts[] = {
        {"--font", &options->window.font_path},      {"--input", &options->window.input_path},
        {"--record", &options->window.record_path},  {"--save-dir", &options->save_folder},
        {"--screenshot", &options->screenshot_path},
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        if (span_is(flag, texts[i].flag)) {
            return texts[i].text;
        }
    }
    return NULL;
}

static bool read_switch(const struct reader *reader, struct options *options) {
    if (span_is(reader->flag, "--headless")) {
        options->window.headless = true;
    } else if (span_is(reader->flag, "--stats")) {
        options->prints_stats = true;
    } else if (span_is(reader->flag, "--help") || span_is(reader->flag, "-h")) {
        options->command = COMMAND_HELP;
    } else if (span_is(reader->flag, "--version")) {
        options->command = COMMAND_VERSION;
    } else {
        return problem_set(reader->problem, "unknown option \"%.*s\"", SPAN_QUOTE(reader->flag));
    }
    return !reader->attached ||
           problem_set(reader->problem, "%.*s takes no value", SPAN_QUOTE(reader->flag));
}

static bool read_flag(struct reader *reader, struct options *options) {
    const char **text = text_option(options, reader->flag);
    if (text) {
        return read_text(reader, text);
    }
    if (span_is(reader->flag, "--level")) {
        return read_level(reader, options);
    }
    if (span_is(reader->flag, "--check-level")) {
        return read_paths_to_check(reader, options);
    }
    if (span_is(reader->flag, "--lesson")) {
        return read_number(reader, LESSON_COUNT, &options->lesson);
    }
    if (span_is(reader->flag, "--fps")) {
        return read_number(reader, MAX_FRAMES_PER_SECOND, &options->window.frames_per_second);
    }
    if (span_is(reader->flag, "--seconds")) {
        return read_seconds(reader, &options->window.quit_after);
    }
    if (span_is(reader->flag, "--size")) {
        return read_size(reader, &options->window);
    }
    return read_switch(reader, options);
}

bool options_parse(struct options *options, int argc, char **argv, struct problem *problem) {
    *options = (struct options){.window.title = "Lanebots"};
    struct reader reader = {.next = argv + 1, .end = argv + argc, .problem = problem};
    while (reader.next < reader.end) {
        const char *argument = *reader.next++;
        const char *equals = strchr(argument, '=');
        reader.flag = (struct span){argument, strcspn(argument, "=")};
        reader.attached = equals ? equals + 1 : NULL;
        if (!read_flag(&reader, options)) {
            return problem_set(problem, "%s (see --help)", problem->text);
        }
    }
    return true;
}

int options_run_command(const struct options *options) {
    int status = EXIT_SUCCESS;
    if (options->command == COMMAND_HELP) {
        fputs(HELP, stdout);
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
