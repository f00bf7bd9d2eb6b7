/* The game's own source. Every file that could build an action is put into the program as text, so
 * what is shown is always what is running. */
#ifndef UI_SOURCES_SOURCES_H
#define UI_SOURCES_SOURCES_H

struct source {
    const char *path;         /* from src/, as in "example/idle.c" */
    const char *const *lines; /* ends with NULL */
};

/* Written by embed.py. It ends with {0}. */
extern const struct source SOURCES[];

/* The source whose path `file` ends in, such as an act_info's `file`. NULL if there is none, or
 * `file` is NULL. */
const struct source *source_find(const char *file);

#endif
