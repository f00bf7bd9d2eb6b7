/* Writing text, and reading the text of a call. */
#ifndef ACT_INSPECTOR_TEXT_H
#define ACT_INSPECTOR_TEXT_H

#include <stdbool.h>
#include <stddef.h>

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

#endif
