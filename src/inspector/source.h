/* The program's own source, one file at a time, as the host loads it. */
#ifndef ACT_INSPECTOR_SOURCE_H
#define ACT_INSPECTOR_SOURCE_H

#include "actionlist_inspector.h"
#include "text.h"

/* A call in the source. Any part may be unknown, and is then zero. */
typedef struct site {
    const char *file, *call;
    int line;
} site;

typedef struct sources {
    const act_inspector_host *host;
    const char *file;
    char *text;
    struct {
        site site;
        int which;
    } known[64];
} sources;

/* The file's text, good until another is asked for. It is empty if the host does not have it. */
const char *act__source_of(sources *self, const char *file);

/* Which it is, from 1, of several calls in its file that read alike; 0 if it is the only one, or
 * there is no source. Unlike its line, this stays the same as the file is worked on. */
int act__which_call(sources *self, site call);

/* The statement that holds the call, edited to have a new timing; with no source, the call alone.
 * `advice` gets what else the programmer must know before pasting it. */
void act__edit_call(sources *self, site call, const act_timing *from, const act_timing *to,
                    writer *out, writer *advice);

bool act__is_same_curve(const act_timing *a, const act_timing *b);
bool act__is_same_timing(const act_timing *a, const act_timing *b);

#endif
