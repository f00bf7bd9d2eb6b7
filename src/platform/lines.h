/* Reads text a line and a word at a time, for the level, save and input formats. A byte order
   mark, any style of line ending, spaces around a line and empty lines make no difference. */
#ifndef PLATFORM_LINES_H
#define PLATFORM_LINES_H

#include <stddef.h>

#include "platform/problem.h"

/* A stretch of someone else's text. It has no terminator. */
struct span {
    const char *start;
    size_t length;
};

/* Quotes the beginning of a span in a message: printf("%.*s", SPAN_QUOTE(word)). */
#define SPAN_QUOTE(span) span_quote_length(span), (span).start
int span_quote_length(struct span span);

struct span span_of(const char *text);
bool span_is(struct span span, const char *text);            /* ignores letter case */
int span_index(struct span span, const char *const names[]); /* or -1; they end with NULL */

/* Removes the first `length` bytes from a span and returns them. */
struct span span_take(struct span *span, size_t length);
/* Whether a byte carries on a UTF-8 character rather than begins one. */
bool utf8_is_continuation(char byte);

/* Takes the next word off the front of `rest`. Returns false when there is none. */
bool span_next_word(struct span *rest, struct span *word);

/* Cuts at the first `separator` and trims both parts. Returns false when there is none. */
bool span_split(struct span span, char separator, struct span *before, struct span *after);

/* Reads a whole number. Returns false for anything else, or outside lowest..highest. */
bool span_to_int(struct span span, int lowest, int highest, int *value);

/* Copies a span and ends it with a zero. Returns false if it does not fit. */
bool span_copy(struct span span, char *text, size_t size);

/* Mends the no-break and zero-width spaces of text pasted from a web page. Returns its new size. */
size_t make_spaces_plain(char *text, size_t size);

struct lines {
    const char *name; /* the file's, for messages */
    struct span rest;
    int number; /* of the line last returned, counted from 1 */
    struct problem *problem;
};

/* Starts reading. Fails if the bytes are not UTF-8 text. The name, the text and the problem must
   outlive the reader. */
bool lines_open(struct lines *lines, const char *name, const char *text, size_t size,
                struct problem *problem);

/* Gives the next line that is not empty, trimmed. Returns false at the end. Comments are up to
   each format. */
bool lines_next(struct lines *lines, struct span *line);

/* Sets the problem to "NAME:LINE: cause" and returns false. */
bool lines_fail(const struct lines *lines, const char *format, ...) PROBLEM_FORMAT(2);

/* Text that is built up in `size` bytes. What does not fit is left off. */
struct buffer {
    char *text;
    size_t size, length;
};

void buffer_add(struct buffer *buffer, const char *format, ...) PROBLEM_FORMAT(2);

#endif
