/* Formats the one line that says what went wrong. */
#include "platform/problem.h"

#include <stdarg.h>
#include <stdio.h>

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
