/* Comments and odd spaces in a level file. */
#include "game/rules/level_file.h"

#include <string.h>

static const struct odd_space {
    const char *bytes;
    bool has_width;
} ODD_SPACES[] = {
    {"\xC2\xA0", true},      /* no-break */
    {"\xE2\x80\xAF", true},  /* narrow no-break */
    {"\xE2\x80\x8B", false}, /* zero-width */
    {"\xE2\x81\xA0", false}, /* word joiner */
    {"\xEF\xBB\xBF", false}, /* zero-width no-break, or a byte order mark */
};

static bool starts_with(const char *text, size_t size, const char *prefix) {
    return size >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

static const struct odd_space *odd_space_at(const char *text, size_t size) {
    for (size_t i = 0; i < sizeof ODD_SPACES / sizeof ODD_SPACES[0]; i++) {
        if (starts_with(text, size, ODD_SPACES[i].bytes)) {
            return &ODD_SPACES[i];
        }
    }
    return NULL;
}

size_t level_copy_with_plain_spaces(char *copy, const char *text, size_t size) {
    size_t length = 0;
    for (size_t read = 0; read < size;) {
        const struct odd_space *space = odd_space_at(text + read, size - read);
        if (!space) {
            copy[length++] = text[read++];
            continue;
        }
        if (space->has_width) {
            copy[length++] = ' ';
        }
        read += strlen(space->bytes);
    }
    return length;
}

bool level_next_line(struct lines *lines, struct span *line) {
    while (lines_next(lines, line)) {
        if (!starts_with(line->start, line->length, "//")) {
            return true;
        }
    }
    return false;
}

struct span level_cut_comment(struct span text) {
    struct span before;
    struct span after;
    if (!span_split(text, '/', &before, &after)) {
        return text;
    }
    bool is_doubled = after.length > 0 && after.start[0] == '/' && after.start[-1] == '/';
    return is_doubled ? before : text;
}

bool level_check_ascii(const struct lines *lines, struct span line) {
    for (size_t i = 0; i < line.length; i++) {
        if ((unsigned char)line.start[i] > '~') {
            return lines_fail(lines,
                              "column %zu is not a plain ASCII character, though it may look like "
                              "one or not show at all; type it again",
                              i + 1);
        }
    }
    return true;
}
