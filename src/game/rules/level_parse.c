/* Goes through a level file: lines of "name: value" in any order, a map, and perhaps further
   shifts. level_fields.c reads the values. */
#include "game/rules/level.h"

#include <stdlib.h>

#include "game/rules/level_file.h"

/* Cuts a line into its name, label and value. Returns its field, or NULL if it has none. */
static const struct field *split_line(struct parser *parser, struct span line) {
    struct span name;
    if (!span_split(line, ':', &parser->label, &parser->value) ||
        !span_next_word(&parser->label, &name)) {
        return NULL;
    }
    for (const struct field *field = LEVEL_FIELDS; field->name; field++) {
        if (span_is(name, field->name) &&
            (parser->label.length == 0 || (field->traits & LABELLED))) {
            if (!(field->traits & TEXT)) {
                parser->value = level_cut_comment(parser->value);
            }
            return field;
        }
    }
    return NULL;
}

/* Reads a field's lines, and counts them. For a field of a shift, only those in that shift. */
static bool read_lines(struct parser *parser, const struct field *field, int shift, int *count) {
    parser->lines = parser->top;
    parser->rhythms = 0;
    *count = 0;
    int headings = 0;
    struct span line;
    while (level_next_line(&parser->lines, &line)) {
        const struct field *found = split_line(parser, line);
        headings += found && (found->traits & STARTS_SHIFT);
        if (found != field || ((field->traits & OF_SHIFT) && headings != shift)) {
            continue;
        }
        if (++*count > 1 && !(field->traits & MANY)) {
            return lines_fail(&parser->lines, "there is already a \"%s:\" line", field->name);
        }
        if (!field->read(parser)) {
            return false;
        }
    }
    return true;
}

/* A later shift takes from the first whatever it does not give itself: each rhythm, the map, and
   the drones as a whole. */
static bool read_later_shift(struct parser *parser, const struct field *field, int shift) {
    int count = 0;
    parser->shift = &parser->level.shifts[shift];
    if (field->traits & INHERITED_BY_LABEL) {
        return read_lines(parser, field, 0, &count) && read_lines(parser, field, shift, &count);
    }
    if (!read_lines(parser, field, shift, &count)) {
        return false;
    }
    struct problem *problem = parser->top.problem;
    return count > 0 || read_lines(parser, field, 0, &count) ||
           problem_set(problem, "%s on shift %d", problem->text, shift + 1);
}

static bool read_field(struct parser *parser, const struct field *field) {
    int count = 0;
    parser->shift = &parser->level.shifts[0];
    if (!read_lines(parser, field, 0, &count)) {
        return false;
    }
    if (count == 0 && (field->traits & NEEDED)) {
        bool is_of_a_shift = (field->traits & OF_SHIFT) && parser->level.shift_count > 1;
        return lines_fail(&parser->lines, "the %s ends without a \"%s:\" line",
                          is_of_a_shift ? "first shift" : "file", field->name);
    }
    for (int shift = 1; (field->traits & OF_SHIFT) && shift < parser->level.shift_count; shift++) {
        if (!read_later_shift(parser, field, shift)) {
            return false;
        }
    }
    return true;
}

/* Every line must be a field or a row of the map, so that a slip in a name is never passed over. */
static bool check_names(struct parser *parser) {
    struct lines lines = parser->top;
    bool in_map = false;
    struct span line;
    while (level_next_line(&lines, &line)) {
        const struct field *field = split_line(parser, line);
        line = level_cut_comment(line);
        if (!(field && (field->traits & TEXT)) && !level_check_ascii(&lines, line)) {
            return false;
        }
        struct span name;
        struct span value;
        if (field) {
            in_map = (field->traits & HAS_ROWS) != 0;
        } else if (span_split(line, ':', &name, &value)) {
            return lines_fail(&lines,
                              "\"%.*s\" is not a field; they are format title subtitle hint "
                              "takeaway code cards colours budget "
                              "par blink map drone emit shift start solution thrifty",
                              SPAN_QUOTE(name));
        } else if (!in_map) {
            return lines_fail(&lines, "expected \"name: value\" or a // comment, not \"%.*s\"",
                              SPAN_QUOTE(line));
        }
    }
    return true;
}

static int card_par(const struct level *level) {
    int thrifty = plan_card_count(&level->thrifty);
    int solution = plan_card_count(&level->solution);
    if (thrifty > 0) {
        return thrifty;
    }
    return solution > 0 ? solution : level->allowance.budget;
}

static bool read_level(struct parser *parser) {
    /* The format comes before the names, since a newer one may have fields that this one lacks. */
    if (!read_field(parser, &LEVEL_FIELDS[0]) || !check_names(parser)) {
        return false;
    }
    for (const struct field *field = &LEVEL_FIELDS[1]; field->name; field++) {
        if (!read_field(parser, field)) {
            return false;
        }
    }
    if (parser->solved_lanes == 0) {
        parser->level.solution_line = parser->lines.number;
    }
    parser->level.card_par = card_par(&parser->level);
    return true;
}

bool level_parse(struct level *level, const char *name, const char *text, size_t size,
                 struct problem *problem) {
    if (size > LEVEL_MAX_BYTES) {
        return problem_set(problem, "%s: the file is over the limit of %d bytes", name,
                           LEVEL_MAX_BYTES);
    }
    struct parser *parser = calloc(1, sizeof *parser);
    if (!parser) {
        return problem_set(problem, "%s: there is not enough memory to read it", name);
    }
    parser->format = 1;
    parser->level.shift_count = 1;
    parser->level.allowance.color_count = EVENT_COLOR_END - 1;
    size = level_copy_with_plain_spaces(parser->text, text, size);

    bool is_read =
        lines_open(&parser->top, name, parser->text, size, problem) && read_level(parser);
    if (is_read) {
        *level = parser->level;
    }
    free(parser);
    return is_read;
}
