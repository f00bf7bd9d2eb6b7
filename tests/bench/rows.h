/* The rows of the tables that docs/performance.md shows, and the functions that measure them. */
#ifndef ROWS_H
#define ROWS_H

#include "jobs.h"

typedef struct row {
    const char *name; /* on the command line */
    const char *work;
    const char *beside; /* or NULL, if the row has one figure */
    size_t count;       /* at the standard size */
    figures (*measure)(const struct row *asked, size_t count);

    /* For the functions that measure more than one row. */
    const contender *ours, *theirs;
    bool churned;
    double (*time)(void *count);
} row;

typedef struct table {
    const char *title;
    const char *unit;
    const row *rows; /* ending in one with no name */
} table;

extern const table tables[]; /* ending in one with no title */

/* frames.c */
figures measure_against_rival(const row *asked, size_t count);
figures measure_against_plain(const row *asked, size_t count);
figures measure_smoothing(const row *asked, size_t count);

/* waiting.c */
figures measure_waits(const row *asked, size_t count);
figures measure_waiting_scripts(const row *asked, size_t count);

/* scripts.c */
figures measure_await(const row *asked, size_t count);

/* crowd.c */
figures measure_crowd(const row *asked, size_t count);
figures measure_closed_inspector(const row *asked, size_t count);
figures measure_recording(const row *asked, size_t count);

/* inspector.c */
figures measure_open_inspector(const row *asked, size_t count);

/* life.c */
figures measure_building(const row *asked, size_t count);
figures measure_endings(const row *asked, size_t count);
figures measure_lanes(const row *asked, size_t count);

/* snapshots.c */
figures measure_snapshot(const row *asked, size_t count);

/* seeks.c */
figures measure_seek(const row *asked, size_t count);
figures measure_scrub(const row *asked, size_t count);

/* growth.c */
figures measure_growth(const row *asked, size_t count);
double time_off(void *size);
double time_skip(void *size);
double time_keys(void *size);
double time_points(void *size);
double time_ids(void *size);
double time_overlaps(void *size);
double time_takeovers(void *size);

/* memory.c */
figures measure_memory(const row *asked, size_t count);
figures measure_warm_allocations(const row *asked, size_t count);

#endif
