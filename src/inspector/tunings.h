/* A TUNING gives a new timing to every action that one call builds with one original timing. */
#ifndef ACT_INSPECTOR_TUNINGS_H
#define ACT_INSPECTOR_TUNINGS_H

#include "source.h"

enum {
    MOST_TUNINGS = 200,
    MOST_CALL_BYTES = 400
};

typedef struct tuning {
    char file[128], call[MOST_CALL_BYTES + 1];
    int which; /* see act__which_call; 0 stands for them all */
    act_timing from, to, to_in_text;
    size_t to_begin, to_end; /* where `to` is in the text; 0 if it was made in the panel */
    bool is_edited;          /* since that text was read */
    bool has_matched;
} tuning;

typedef struct tunings {
    act_world *world; /* NULL once it is destroyed */
    sources *sources;
    tuning all[MOST_TUNINGS];
    int count;

    /* A hash table, by an action's index, of the timings that have been replaced. */
    struct original {
        act action;
        act_timing timing;
    } * originals;
    size_t original_count, original_room;

    char text[ACT_TUNINGS_MAX_BYTES + 1]; /* the last good one */
    char problem[512];                    /* with the last one, or empty */
    bool has_version, is_unsaved;
} tunings;

/* The timing that its call gave an action. False if it has none, or is in another world. */
bool act__original_timing(const tunings *self, act action, act_timing *timing);

tuning *act__tuning_for(tunings *self, site call, const act_timing *from);

void act__tune(tunings *self, site call, const act_timing *from, const act_timing *to);

/* Each brings actions into line with the tunings, but for those that are under way. */
void act__retime(tunings *self, act action);
void act__retime_all(tunings *self, act list);

/* ---- tunings_text.c ---- */

/* False if it has set `problem`, and changed nothing else. */
bool act__read_tunings(tunings *self, const char *name, const char *text, size_t size);
void act__write_tunings(const tunings *self, writer *out);
void act__say_timing(writer *out, const act_timing *timing, bool with_curve);

#endif
