/* Calls: their text, their place in the source, and their tunings. A TUNING gives a new timing to
 * every action that one call builds with one original timing. */
#ifndef ACT_INSPECTOR_CALLS_H
#define ACT_INSPECTOR_CALLS_H

#include "actionlist_inspector.h"

/* ---- text.c: writing text, and reading the text of a call ---- */

#if defined(__GNUC__) && !defined(_WIN32)
#define LIKE_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define LIKE_PRINTF(format_at)
#endif

/* A short text, which is passed by value and so needs no buffer. What does not fit is cut off. */
typedef struct phrase {
    char text[512];
} phrase;
phrase act__phrase(const char *format, ...) LIKE_PRINTF(1);

/* With a decimal point whatever the locale, and no more than six digits after it. */
phrase act__number(double number);

/* For a longer text. As with snprintf, `length` goes on counting when the buffer is full. */
typedef struct writer {
    char *buffer;
    size_t size, length;
} writer;
#define WRITER(array) (&(writer){array, sizeof(array), 0})
void act__say(writer *out, const char *format, ...) LIKE_PRINTF(2);

/* A call in the source. Any part may be unknown, and is then zero. */
typedef struct site {
    const char *file, *call;
    int line;
} site;
phrase act__place_of(site at); /* "menu.c:31", or nothing */
const char *act__base_name(const char *path);

typedef struct stretch {
    const char *begin, *end; /* both NULL for none */
} stretch;
#define STRETCH(begin, end) (int)((end) - (begin)), (begin) /* for "%.*s" */

/* An argument of a call, counting from 0; or from the last, which is -1. */
stretch act__argument(const char *call, int number);

/* Where `wanted` ends, if `text` begins with it but for spaces and letter case; or NULL. */
const char *act__match(const char *text, const char *wanted);
bool act__is_alike(const char *text, const char *other);

/* ---- Tunings ---- */

enum {
    MOST_TUNINGS = 200,
    MOST_CALL_BYTES = 400,
    MOST_SOURCE_BYTES = 1 << 20,
    KNOWN_CALLS = 64,
};

/* The program's own source, one file at a time, as the host loads it. */
typedef struct sources {
    const act_inspector_host *host;
    const char *file;
    char text[MOST_SOURCE_BYTES + 1];
    struct known_call {
        site site;
        int which;
    } known[KNOWN_CALLS]; /* by line, so that a push seldom has to search a file */
} sources;

typedef struct tuning {
    char file[128], call[MOST_CALL_BYTES + 1];
    int which; /* see act__which_call; 0 stands for them all */
    act_timing from, to, to_in_text;
    size_t to_begin, to_end; /* where `to` is in the text; 0 if it was made in the panel */
    bool is_edited;          /* since that text was read */
    bool has_matched;
} tuning;

struct original {
    act action;
    act_timing timing;
};

typedef struct tunings {
    act_world *world; /* NULL once it is destroyed */
    sources sources;
    tuning all[MOST_TUNINGS];
    int count;
    struct original *originals; /* the timings that have been replaced, by the action's index */
    size_t original_room;

    char text[ACT_TUNINGS_MAX_BYTES + 1]; /* the last good one */
    phrase problem;                       /* with the last one, or empty */
    bool has_version, is_unsaved;
} tunings;

/* ---- source.c ---- */

/* The file's text, good until another is asked for. It is empty if the host does not have it. */
const char *act__source_of(sources *self, const char *file);

/* Which it is, from 1, of several calls in its file that read alike; 0 if it is the only one, or
 * there is no source. Unlike its line, this stays the same as the file is worked on. */
int act__which_call(sources *self, site call);

/* Writes the statement that holds the call, edited to have a new timing; with no source, the call
 * alone. Returns what else the programmer must know before pasting it. */
phrase act__edit_call(sources *self, site call, const act_timing *from, const act_timing *to,
                      writer *out);

bool act__is_same_curve(const act_timing *a, const act_timing *b);
bool act__is_same_timing(const act_timing *a, const act_timing *b);

/* ---- tunings.c ---- */

/* The timing that its call gave an action. False if it has none, or is in another world. */
bool act__original_timing(const tunings *self, act action, act_timing *timing);

/* What a tuning makes of that; or the same, if there is none. */
act_timing act__tuned_timing(tunings *self, site call, const act_timing *from);
void act__tune(tunings *self, site call, const act_timing *from, const act_timing *to);

/* Each brings actions into line with the tunings, but for those that are under way. */
void act__retime(tunings *self, act action);
void act__retime_all(tunings *self, act list);

/* ---- tunings_text.c ---- */

/* "0.5 s out_back". A linear curve goes unsaid, unless `from` has another. */
phrase act__timing_text(const act_timing *timing, const act_timing *from);

#endif
