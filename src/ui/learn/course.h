/* Lessons together with the text of their files. */
#ifndef UI_LEARN_COURSE_H
#define UI_LEARN_COURSE_H

struct chapter {
    const struct lesson *lesson;
    const char *file;         /* such as "03_custom.c" */
    const char *const *lines; /* ends with NULL */
};

struct course {
    const struct chapter *chapters;
    int count;
};

#endif
