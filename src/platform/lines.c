/* Cuts text into lines and words without copying or changing it, and writes messages. */
#include "platform/lines.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NO_BREAK_SPACE "\xC2\xA0"
#define NARROW_NO_BREAK_SPACE "\xE2\x80\xAF"
#define ZERO_WIDTH_SPACE "\xE2\x80\x8B"
#define WORD_JOINER "\xE2\x81\xA0"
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

bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

struct span span_take(struct span *span, size_t length) {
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
    return span_take(span, length);
}

static bool drop_prefix(struct span *span, const char *prefix) {
    size_t length = strlen(prefix);
    bool is_there = span->length >= length && memcmp(span->start, prefix, length) == 0;
    span_take(span, is_there ? length : 0);
    return is_there;
}

static struct span trim(struct span span) {
    while (span.length > 0 && is_space(span.start[0])) {
        span_take(&span, 1);
    }
    while (span.length > 0 && is_space(span.start[span.length - 1])) {
        span.length--;
    }
    return span;
}

int span_quote_length(struct span span) {
    size_t length = SDL_min(span.length, LONGEST_QUOTE);
    while (length > 0 && length < span.length && utf8_is_continuation(span.start[length])) {
        length--;
    }
    return (int)length;
}

struct span span_of(const char *text) {
    return (struct span){text, strlen(text)};
}

bool span_is(struct span span, const char *text) {
    return span.length == strlen(text) && SDL_strncasecmp(span.start, text, span.length) == 0;
}

int span_index(struct span span, const char *const names[]) {
    for (int index = 0; names[index]; index++) {
        if (span_is(span, names[index])) {
            return index;
        }
    }
    return -1;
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
    *before = trim(span_take(&span, (size_t)(found - span.start)));
    span_take(&span, 1);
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
    long long number = strtoll(digits, &end, 10); /* one too large for it is outside any range */
    if (end == digits || *end != '\0' || number < lowest || number > highest) {
        return false;
    }
    *value = (int)number;
    return true;
}

/* A conversion drops or replaces whatever is not UTF-8, so only good text comes through whole. */
static bool is_utf8(struct span span) {
    char *text = SDL_malloc(span.length + 1);
    bool is_copied = text && span_copy(span, text, span.length + 1);
    char *converted = is_copied ? SDL_iconv_string("UTF-8", "UTF-8", text, span.length + 1) : NULL;
    bool is_whole = converted && strcmp(converted, text) == 0;
    SDL_free(converted);
    SDL_free(text);
    return is_whole;
}

static bool is_control(char byte) {
    return (unsigned char)byte < ' ' && byte != '\t';
}

size_t make_spaces_plain(char *text, size_t size) {
    struct span rest = {text, size};
    size_t length = 0;
    while (rest.length > 0) {
        if (drop_prefix(&rest, NO_BREAK_SPACE) || drop_prefix(&rest, NARROW_NO_BREAK_SPACE)) {
            text[length++] = ' ';
        } else if (!drop_prefix(&rest, ZERO_WIDTH_SPACE) && !drop_prefix(&rest, WORD_JOINER) &&
                   !drop_prefix(&rest, BYTE_ORDER_MARK)) {
            text[length++] = *span_take(&rest, 1).start;
        }
    }
    return length;
}

bool lines_open(struct lines *lines, const char *name, const char *text, size_t size,
                struct problem *problem) {
    *lines = (struct lines){.name = name, .rest = {text, size}, .problem = problem};
    drop_prefix(&lines->rest, BYTE_ORDER_MARK);

    /* Lines are checked one by one only to say which is at fault. */
    bool is_all_utf8 = is_utf8(lines->rest);
    struct lines preview = *lines;
    struct span line;
    while (lines_next(&preview, &line)) {
        struct span printable = take_until(&line, is_control);
        if (line.length > 0 || (!is_all_utf8 && !is_utf8(printable))) {
            return lines_fail(&preview, "this is not plain UTF-8 text");
        }
    }
    return true;
}

bool lines_next(struct lines *lines, struct span *line) {
    while (lines->rest.length > 0) {
        *line = trim(take_until(&lines->rest, is_line_end));
        drop_prefix(&lines->rest, "\r");
        drop_prefix(&lines->rest, "\n");
        lines->number++;
        if (line->length > 0) {
            return true;
        }
    }
    return false;
}

bool problem_set(struct problem *problem, const char *format, ...) {
    /* Written aside first, since an argument may be the old text. */
    struct problem written;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.text, sizeof written.text, format, arguments);
    va_end(arguments);
    *problem = written;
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

void buffer_add(struct buffer *buffer, const char *format, ...) {
    char *end = buffer->text + buffer->length;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(end, buffer->size - buffer->length, format, arguments);
    va_end(arguments);
    buffer->length += strlen(end);
}
