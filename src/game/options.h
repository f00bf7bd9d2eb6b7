/* The command line. */
#ifndef GAME_OPTIONS_H
#define GAME_OPTIONS_H

#include "platform/problem.h"
#include "platform/window.h"

enum command {
    COMMAND_PLAY,
    COMMAND_CHECK_LEVELS,
    COMMAND_HELP,
    COMMAND_VERSION
};

/* Zero or NULL wherever a flag was not given. The strings are those of argv. */
struct options {
    enum command command;
    struct window_options window;
    int level_number;
    const char *level_path;
    const char *link;
    int lesson;
    const char *save_folder;
    const char *screenshot_path;
    const char *tunings_path;
    bool prints_stats;
    char **check_paths;
    int check_count;
};

bool options_parse(struct options *options, int argc, char **argv, struct problem *problem);

/* Carries out any command but COMMAND_PLAY, and returns the exit status. */
int options_run_command(const struct options *options);

#endif
