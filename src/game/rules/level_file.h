/* What the files that read a level share. The rest of the game needs only level.h. */
#ifndef RULES_LEVEL_FILE_H
#define RULES_LEVEL_FILE_H

#include "game/rules/level.h"

/* ---- level_fields.c: the fields, and what each one means ---- */

struct parser {
    struct level level;
    int format;
    char text[LEVEL_MAX_BYTES];
    struct lines top;
    struct lines lines;
    struct span label; /* the "B" of "start B: R R" */
    struct span value; /* and its "R R" */

    struct shift *shift; /* the one that is being read */
    /* A bit for each that has been given, so that none is given twice. */
    unsigned rhythms;
    unsigned started_lanes;
    unsigned solved_lanes;
    unsigned thrifty_lanes;
};

enum field_trait {
    NEEDED = 1 << 0,
    MANY = 1 << 1,              /* it may be given more than once */
    LABELLED = 1 << 2,          /* as in "start B:" */
    TEXT = 1 << 3,              /* its value is the rest of the line, comment marks and all */
    HAS_ROWS = 1 << 4,          /* the lines below it are its value */
    STARTS_SHIFT = 1 << 5,      /* it is the heading of the next shift */
    OF_SHIFT = 1 << 6,          /* it belongs to the shift that it stands in */
    INHERITED_BY_LABEL = 1 << 7 /* a later shift may replace some of its lines and keep the rest */
};

struct field {
    const char *name;
    unsigned traits;
    bool (*read)(struct parser *parser); /* reads one line, from the parser's label and value */
};

/* The file is read once for each field, in this order, so that a field can rely on those above it
   wherever the author has put them. The format is first, and one with no name is last. */
extern const struct field LEVEL_FIELDS[];

/* ---- level_map.c: the parts that lay out the room ---- */

/* Reads the rows that follow "map:", up to the next line that has a colon. */
bool level_read_map(struct shift *shift, struct lines *lines);

/* Reads a drone's stops. The map must have been read. */
bool level_read_patrol(struct shift *shift, const struct lines *lines, struct span stops);

/* Makes every tile that has this symbol emit a colour, and sets `is_found` if there is one. */
bool level_wire_tiles(struct shift *shift, const struct lines *lines, char symbol,
                      enum event_color color, bool *is_found);

/* ---- level_lines.c: comments, and the odd spaces of text pasted from a web page ---- */

/* Copies text, with a plain space for each no-break one and nothing for each of no width. Returns
   the new size, which is no larger. */
size_t level_copy_with_plain_spaces(char *copy, const char *text, size_t size);

/* As lines_next, but passes over lines that are all comment. */
bool level_next_line(struct lines *lines, struct span *line);

struct span level_cut_comment(struct span text);

/* Fails at a character that is not ASCII, which may look like one that is, or not show at all. */
bool level_check_ascii(const struct lines *lines, struct span line);

#endif
