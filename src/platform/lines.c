/* Cuts text into lines and words without copying or changing it. */
#include "platform/lines.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    LONGEST_QUOTE = 40
};

static bool is_space(char byte) {
    return byte == ' ' || byte == '\t';
}

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

/* Whether a byte carries on a UTF-8 character rather than begins one. */
static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Removes the first `length` bytes from a span and returns them. */
static struct span take(struct span *span, size_t length) {
    struct span taken = {span->start, length};
    span->start += length;
    span->length -= length;
    return taken;
}

static struct span take_until(struct span *span, bool (*is_end)(char byte)) {
    size_t length = 0;
    while (length < span->length && !is_end(span->start[length])) {
        length++;
    }
    return take(span, length);
}

static bool take_prefix(struct span *span, const char *prefix) {
    size_t length = strlen(prefix);
    if (span->length < length || memcmp(span->start, prefix, length) != 0) {
        return false;
    }
    take(span, length);
    return true;
}

static struct span trim(struct span span) {
    while (span.length > 0 && is_space(span.start[0])) {
        take(&span, 1);
    }
    while (span.length > 0 && is_space(span.start[span.length - 1])) {
        span.length--;
    }
    return span;
}

int span_quote_length(struct span span) {
    if (span.length <= LONGEST_QUOTE) {
        return (int)span.length;
    }
    int length = LONGEST_QUOTE;
    while (length > 0 && is_continuation(span.start[length])) {
        length--;
    }
    return length;
}

struct span span_of(const char *text) {
    return (struct span){text, strlen(text)};
}

bool span_is(struct span span, const char *text) {
    if (span.length != strlen(text)) {
        return false;
    }
    for (size_t i = 0; i < span.length; i++) {
        if (tolower((unsigned char)span.start[i]) != tolower((unsigned char)text[i])) {
            return false;
        }
    }
    return true;
}

bool span_next_word(struct span *rest, struct span *word) {
    *rest = trim(*rest);
    *word = take_until(rest, is_space);
    *rest = trim(*rest);
    return word->length > 0;
}

bool span_split(struct span span, char separator, struct span *before, struct span *after) {
    const char *found = memchr(span.start, separator, span.length);
    if (!found) {
        return false;
    }
    *before = trim(take(&span, (size_t)(found - span.start)));
    take(&span, 1);
    *after = trim(span);
    return true;
}

bool span_copy(struct span span, char *text, size_t size) {
    if (span.length >= size) {
        return false;
    }
    memcpy(text, span.start, span.length);
    text[span.length] = '\0';
    return true;
}

bool span_to_int(struct span span, int lowest, int highest, int *value) {
    char digits[24];
    if (!span_copy(span, digits, sizeof digits)) {
        return false;
    }
    char *end = NULL;
    errno = 0;
    long number = strtol(digits, &end, 10);
    if (errno != 0 || end == digits || *end != '\0' || number < lowest || number > highest) {
        return false;
    }
    *value = (int)number;
    return true;
}

/* How many bytes a UTF-8 character has, given its first; 0 if text has no such character. */
static size_t character_length(unsigned char first) {
    if (first < 0x80) {
        return first >= ' ' || first == '\t' ? 1 : 0;
    }
    if (first < 0xC2 || first > 0xF4) {
        return 0;
    }
    if (first < 0xE0) {
        return 2;
    }
    return first < 0xF0 ? 3 : 4;
}

static bool is_text(struct span line) {
    while (line.length > 0) {
        size_t length = character_length((unsigned char)line.start[0]);
        if (length == 0 || length > line.length) {
            return false;
        }
        struct span character = take(&line, length);
        for (size_t i = 1; i < length; i++) {
            if (!is_continuation(character.start[i])) {
                return false;
            }
        }
    }
    return true;
}

bool lines_open(struct lines *lines, const char *name, const char *text, size_t size,
                struct problem *problem) {
    *lines = (struct lines){.name = name, .rest = {text, size}, .problem = problem};
    take_prefix(&lines->rest, BYTE_ORDER_MARK);

    struct lines preview = *lines;
    struct span line;
    while (lines_next(&preview, &line)) {
        if (!is_text(line)) {
            return lines_fail(&preview, "this is not plain UTF-8 text");
        }
    }
    return true;
}

bool lines_next(struct lines *lines, struct span *line) {
    while (lines->rest.length > 0) {
        *line = trim(take_until(&lines->rest, is_line_end));
        take_prefix(&lines->rest, "\r");
        take_prefix(&lines->rest, "\n");
        lines->number++;
        if (line->length > 0) {
            return true;
        }
    }
    return false;
}

bool lines_fail(const struct lines *lines, const char *format, ...) {
    struct problem cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);

    int number = lines->number > 0 ? lines->number : 1; /* an empty file has no last line */
    return problem_set(lines->problem, "%s:%d: %s", lines->name, number, cause.text);
}
