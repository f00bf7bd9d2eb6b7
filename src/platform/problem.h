/* What went wrong, in one line for a person to read. A function that can fail returns false and
   fills in the problem that its caller passed. */
#ifndef PLATFORM_PROBLEM_H
#define PLATFORM_PROBLEM_H

#include <stdbool.h>

/* Lets the compiler check a format string against its arguments. */
#if defined(__GNUC__) && !defined(_WIN32)
#define PROBLEM_FORMAT(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PROBLEM_FORMAT(position)
#endif

struct problem {
    char text[1024];
};

/* In lines.c. Writes the text as printf would. Returns false, so that a function can report and
   fail in one statement. The arguments may include the problem's own text, to add to it. */
bool problem_set(struct problem *problem, const char *format, ...) PROBLEM_FORMAT(2);

#endif
