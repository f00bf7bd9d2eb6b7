/* The lessons, for the Learn screen. Start reading at 01_timers.c. */
#ifndef LESSONS_LESSONS_H
#define LESSONS_LESSONS_H

enum { LESSON_COUNT = 18 };

/* It ends with NULL. */
extern const struct lesson *const LESSONS[LESSON_COUNT + 1];

#endif
