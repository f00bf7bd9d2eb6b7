/* What the parsers' fuzz targets share. scripts/fuzz builds and runs them. */
#ifndef FUZZ_H
#define FUZZ_H

#include "platform/problem.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FILE_NAME "fuzzed.txt"

/* Like assert(), but in every build type. */
#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)

static inline void expect(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
        abort();
    }
}

/* Whatever the file held, a refusal is one line that names it and cannot disturb a terminal. */
static inline void expect_clear_message(const struct problem *problem) {
    EXPECT(strncmp(problem->text, FILE_NAME ":", strlen(FILE_NAME ":")) == 0);
    for (const char *letter = problem->text; *letter; letter++) {
        EXPECT((unsigned char)*letter >= ' ' || *letter == '\t');
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
