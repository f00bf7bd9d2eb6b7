/* Formats the one line that says what went wrong. */
#include "platform/problem.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

bool problem_from_errno(struct problem *problem, const char *path) {
    return problem_set(problem, "%s: %s", path, strerror(errno));
}
