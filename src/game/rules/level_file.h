/* What the two files that read a level share. The rest of the game needs only level.h.

   Each field is read by searching the file for it, so it can rely on those that were read before,
   wherever the author has put them. The first fault that is met is the one reported, and after it
   every search comes up empty. So a reader states its rules, and need not pass failure on. */
#ifndef RULES_LEVEL_FILE_H
#define RULES_LEVEL_FILE_H

#include "game/rules/level.h"

/* A place in the file, and the line that is there. Copy it to keep the place. */
struct entry {
    struct lines lines;
    struct span line;    /* "start B: R R", without its comment */
    bool is_field;       /* it has a colon, and so these parts: */
    struct span heading; /* "start B" */
    struct span name;    /* "start" */
    struct span label;   /* "B" */
    struct span value;   /* "R R" */
    struct span text;    /* the same, comment marks and all */
};

/* Each moves on, or returns false: to any line, to a field's next line, and to its only one. */
bool entry_next(struct entry *entry);
bool entry_find(struct entry *entry, const char *name);
bool entry_find_only(struct entry *entry, const char *name);

/* Whether no fault has been met. The second first blames this line, unless a rule holds. */
bool entry_is_sound(const struct entry *entry);
bool entry_check(const struct entry *entry, bool holds, const char *format, ...) PROBLEM_FORMAT(3);

/* In level_room.c. Reads the shifts, with their maps, rhythms and drones, and what emits. */
void level_read_rooms(struct level *level, struct entry file);

#endif
