/* The command line. */
#ifndef GAME_OPTIONS_H
#define GAME_OPTIONS_H

#include "platform/problem.h"
#include "platform/window.h"

/* Zero or NULL wherever a flag was not given. The strings are those of argv. */
struct options {
    struct window_options window;
    int level_number;
    const char *level_path;
    const char *link;
    int lesson;
    const char *save_folder;
    const char *screenshot_path;
    const char *tunings_path;
    bool prints_stats;
};

/* --help, --version and --check-level need no window: it carries those out, and exits. */
bool options_parse(struct options *options, int argc, char **argv, struct problem *problem);

#endif
