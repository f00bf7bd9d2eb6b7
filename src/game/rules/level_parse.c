/* Reads a level file: lines of "name: value" in any order, and a map. */
#include "game/rules/level.h"

#include <limits.h>

#include "game/rules/level_map.h"

enum {
    LEVEL_FORMAT = 1,
    USUAL_LANE_CAPACITY = 16,
    MAX_PAR = 999
};

struct parser {
    struct level level;
    struct lines lines;
    struct span label; /* the "B" of "start B: R R" */
    struct span value; /* and its "R R" */
    unsigned started_lanes;
    unsigned solved_lanes;
};

static bool read_number(struct parser *parser, const char *name, int highest, int *number) {
    return span_to_int(parser->value, 1, highest, number) ||
           lines_fail(&parser->lines, "the %s must be a whole number from 1 to %d", name, highest);
}

static bool read_text(struct parser *parser, const char *name, char *text, size_t size) {
    return span_copy(parser->value, text, size) ||
           lines_fail(&parser->lines, "the %s is limited to %zu bytes", name, size - 1);
}

static bool read_format(struct parser *parser) {
    int format = 0;
    if (!span_to_int(parser->value, 1, INT_MAX, &format)) {
        return lines_fail(&parser->lines, "the format must be %d", LEVEL_FORMAT);
    }
    return format <= LEVEL_FORMAT ||
           lines_fail(&parser->lines, "format %d needs a newer version of Lanebots", format);
}

static bool read_title(struct parser *parser) {
    if (parser->value.length == 0) {
        return lines_fail(&parser->lines, "the title is empty");
    }
    return read_text(parser, "title", parser->level.title, sizeof parser->level.title);
}

static bool read_hint(struct parser *parser) {
    return read_text(parser, "hint", parser->level.hint, sizeof parser->level.hint);
}

static bool read_budget(struct parser *parser) {
    int most = MAX_LANES * LANE_MAX_CARDS;
    return read_number(parser, "budget", most, &parser->level.allowance.budget);
}

static bool read_par(struct parser *parser) {
    return read_number(parser, "par", MAX_PAR, &parser->level.par);
}

/* Offers every kind of card that a word stands for. Returns false if there is none. */
static bool offer(struct allowance *allowance, struct span word) {
    static const char *const WORDS[CARD_KIND_COUNT] = {"left", "up",   "down", "right",
                                                       "wait", "fade", "zap",  "repeat"};
    bool known = false;
    for (int kind = 0; kind < CARD_KIND_COUNT; kind++) {
        if (span_is(word, WORDS[kind]) || span_is(word, card_label((enum card_kind)kind))) {
            allowance->offered[kind] = true;
            known = true;
        }
    }
    return known;
}

static bool read_cards(struct parser *parser) {
    struct span word;
    span_next_word(&parser->value, &word);
    do {
        if (!offer(&parser->level.allowance, word)) {
            return lines_fail(&parser->lines,
                              "\"%.*s\" is not a kind of card; list some of move left up down "
                              "right wait fade zap repeat, with spaces between",
                              SPAN_QUOTE(word));
        }
    } while (span_next_word(&parser->value, &word));
    return true;
}

static bool read_blink(struct parser *parser) {
    int number = 1;
    if (parser->label.length > 0 && !span_is(parser->label, "!") &&
        !span_to_int(parser->label, 1, RHYTHM_COUNT, &number)) {
        return lines_fail(&parser->lines, "a blinking beam is \"!\" or a digit from 1 to 9");
    }
    struct rhythm *rhythm = &parser->level.rhythms[number - 1];
    if (rhythm->length > 0) {
        return lines_fail(&parser->lines, "this beam already has a rhythm");
    }
    for (size_t i = 0; i < parser->value.length; i++) {
        char mark = parser->value.start[i];
        if (mark == ' ' || mark == '\t') {
            continue;
        }
        if (mark != '.' && mark != '*') {
            return lines_fail(&parser->lines, "a rhythm has * for a lit beat and . for a dark one");
        }
        if (rhythm->length == RHYTHM_MAX_BEATS) {
            return lines_fail(&parser->lines, "a rhythm is limited to %d beats", RHYTHM_MAX_BEATS);
        }
        rhythm->lit[rhythm->length++] = mark == '*';
    }
    return rhythm->length > 0 || lines_fail(&parser->lines, "the rhythm is empty");
}

static bool read_map(struct parser *parser) {
    if (parser->value.length > 0) {
        return lines_fail(&parser->lines, "the rows of the map go on the lines below \"map:\"");
    }
    if (!level_read_map(&parser->level, &parser->lines)) {
        return false;
    }
    parser->level.allowance.lane_count = parser->level.robot_count;
    return true;
}

static bool read_drone(struct parser *parser) {
    return level_read_patrol(&parser->level, &parser->lines, parser->value);
}

static bool read_lane(struct parser *parser, struct plan *plan, unsigned *lanes_read) {
    int lane = 0;
    if (parser->label.length > 0 && !lane_from_letter(parser->label, &lane)) {
        return lines_fail(&parser->lines, "\"%.*s\" is not a robot; they are A, B, C and D",
                          SPAN_QUOTE(parser->label));
    }
    if (*lanes_read & (1U << lane)) {
        return lines_fail(&parser->lines, "robot %c already has these cards", robot_letter(lane));
    }
    *lanes_read |= 1U << lane;

    struct problem cause;
    if (!plan_read_lane(plan, lane, parser->value, &cause)) {
        return lines_fail(&parser->lines, "%s", cause.text);
    }
    struct allowance *allowance = &parser->level.allowance;
    if (plan->lanes[lane].count > USUAL_LANE_CAPACITY) {
        allowance->lane_capacity = LANE_MAX_CARDS;
    }
    return plan_is_allowed(plan, allowance, &cause) ||
           lines_fail(&parser->lines, "these cards cannot be laid. %s", cause.text);
}

static bool read_start(struct parser *parser) {
    return read_lane(parser, &parser->level.starting_plan, &parser->started_lanes);
}

static bool read_solution(struct parser *parser) {
    if (parser->solved_lanes == 0) {
        parser->level.solution_line = parser->lines.number;
    }
    return read_lane(parser, &parser->level.solution, &parser->solved_lanes);
}

enum how_often {
    ONCE,
    AT_MOST_ONCE,
    ANY_NUMBER /* only these take a label */
};

/* The file is read once for each field, in this order, so that a field can rely on those above it
   wherever the author has put them. */
static const struct field {
    const char *name;
    enum how_often how_often;
    bool (*read)(struct parser *parser);
} FIELDS[] = {
    {"format", AT_MOST_ONCE, read_format},   {"title", ONCE, read_title},
    {"hint", AT_MOST_ONCE, read_hint},       {"cards", ONCE, read_cards},
    {"budget", ONCE, read_budget},           {"par", ONCE, read_par},
    {"blink", ANY_NUMBER, read_blink},       {"map", ONCE, read_map},
    {"drone", ANY_NUMBER, read_drone},       {"start", ANY_NUMBER, read_start},
    {"solution", ANY_NUMBER, read_solution},
};
#define FIELD_COUNT (sizeof FIELDS / sizeof FIELDS[0])

/* Cuts a line into its name, label and value. Returns its field, or NULL if it has none. */
static const struct field *split_line(struct parser *parser, struct span line) {
    struct span name;
    if (!span_split(line, ':', &parser->label, &parser->value) ||
        !span_next_word(&parser->label, &name)) {
        return NULL;
    }
    for (const struct field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (span_is(name, field->name)) {
            return parser->label.length == 0 || field->how_often == ANY_NUMBER ? field : NULL;
        }
    }
    return NULL;
}

static bool read_field(struct parser *parser, struct lines top, const struct field *field) {
    parser->lines = top;
    int count = 0;
    struct span line;
    while (level_next_line(&parser->lines, &line)) {
        if (split_line(parser, line) != field) {
            continue;
        }
        if (++count > 1 && field->how_often != ANY_NUMBER) {
            return lines_fail(&parser->lines, "there is already a \"%s:\" line", field->name);
        }
        if (!field->read(parser)) {
            return false;
        }
    }
    return count > 0 || field->how_often != ONCE ||
           lines_fail(&parser->lines, "the file ends without a \"%s:\" line", field->name);
}

/* Every line must be a field or a row of the map, so that a slip in a name is never passed over. */
static bool check_names(struct parser *parser, struct lines lines) {
    bool in_map = false;
    struct span line;
    while (level_next_line(&lines, &line)) {
        const struct field *field = split_line(parser, line);
        struct span name;
        struct span value;
        if (field) {
            in_map = field->read == read_map;
        } else if (span_split(line, ':', &name, &value)) {
            return lines_fail(&lines,
                              "\"%.*s\" is not a field; they are format title hint cards budget "
                              "par blink map drone start solution",
                              SPAN_QUOTE(name));
        } else if (!in_map) {
            return lines_fail(&lines, "expected \"name: value\" or a // comment, not \"%.*s\"",
                              SPAN_QUOTE(line));
        }
    }
    return true;
}

bool level_parse(struct level *level, const char *name, const char *text, size_t size,
                 struct problem *problem) {
    if (size > LEVEL_MAX_BYTES) {
        return problem_set(problem, "%s: the file is over the limit of %d bytes", name,
                           LEVEL_MAX_BYTES);
    }
    struct parser parser = {.level.allowance.lane_capacity = USUAL_LANE_CAPACITY};
    struct lines top;
    /* The format comes before the names, since a newer one may have fields that this one lacks. */
    if (!lines_open(&top, name, text, size, problem) || !read_field(&parser, top, &FIELDS[0]) ||
        !check_names(&parser, top)) {
        return false;
    }
    for (size_t i = 1; i < FIELD_COUNT; i++) {
        if (!read_field(&parser, top, &FIELDS[i])) {
            return false;
        }
    }
    if (parser.solved_lanes == 0) {
        parser.level.solution_line = parser.lines.number;
    }
    *level = parser.level;
    return true;
}
