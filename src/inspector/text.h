/* Writing into a buffer, and reading the text of a call. */
#ifndef ACT_INSPECTOR_TEXT_H
#define ACT_INSPECTOR_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* As with snprintf, `length` goes on counting when the buffer is full. */
typedef struct writer {
    char *buffer;
    size_t size, length;
} writer;
#define WRITER(array) (&(writer){array, sizeof(array), 0})

#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3)))
#endif
void act__say(writer *out, const char *format, ...);

/* With a decimal point whatever the locale, and no more than six digits after it. */
void act__say_number(writer *out, double number);

typedef struct stretch {
    const char *begin, *end; /* both NULL for none */
} stretch;
#define STRETCH(part) (int)((part).end - (part).begin), (part).begin /* for "%.*s" */

/* An argument of a call, counting from 0; or from the last, which is -1. */
stretch act__argument(const char *call, int number);

/* Writes a space and what a call is about, which is its second argument; or nothing. */
void act__say_subject(writer *out, const char *call_or_null);

/* Where `wanted` ends, if `text` begins with it but for spaces and letter case; or NULL. */
const char *act__match(const char *text, const char *wanted);
bool act__is_alike(const char *text, const char *other);

const char *act__base_name(const char *path);

#endif
