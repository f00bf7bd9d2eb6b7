/* Reads the value of each field into the level. */
#include "game/rules/level_file.h"

#include <limits.h>
#include <string.h>

enum {
    LEVEL_FORMAT = 2,
    MAX_PAR = 999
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
    if (!span_to_int(parser->value, 1, INT_MAX, &parser->format)) {
        return lines_fail(&parser->lines, "the format must be 1 or %d", LEVEL_FORMAT);
    }
    return parser->format <= LEVEL_FORMAT ||
           lines_fail(&parser->lines, "format %d needs a newer version of Lanebots",
                      parser->format);
}

static bool read_title(struct parser *parser) {
    if (parser->value.length == 0) {
        return lines_fail(&parser->lines, "the title is empty");
    }
    return read_text(parser, "title", parser->level.title, sizeof parser->level.title);
}

static bool read_subtitle(struct parser *parser) {
    return read_text(parser, "subtitle", parser->level.subtitle, sizeof parser->level.subtitle);
}

static bool read_hint(struct parser *parser) {
    struct level *level = &parser->level;
    /* Format 1 had one hint, which was always shown: what is now the subtitle. */
    if (parser->format == 1 && level->subtitle[0] == '\0') {
        return read_text(parser, "hint", level->subtitle, sizeof level->subtitle);
    }
    if (parser->value.length == 0) {
        return lines_fail(&parser->lines, "the hint is empty");
    }
    if (level->hint_count == LEVEL_MAX_HINTS) {
        return lines_fail(&parser->lines, "a level is limited to %d hints", LEVEL_MAX_HINTS);
    }
    return read_text(parser, "hint", level->hints[level->hint_count++], sizeof level->hints[0]);
}

static bool read_takeaway(struct parser *parser) {
    return read_text(parser, "takeaway", parser->level.takeaway, sizeof parser->level.takeaway);
}

static bool read_code(struct parser *parser) {
    return read_text(parser, "code", parser->level.code, sizeof parser->level.code);
}

static bool read_colors(struct parser *parser) {
    return read_number(parser, "colours", EVENT_COLOR_END - 1,
                       &parser->level.allowance.color_count);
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
    static const char *const WAYS[] = {"left", "up", "down", "right"};
    bool known = false;
    for (enum card_kind kind = 0; kind < CARD_KIND_COUNT; kind++) {
        if (span_is(word, card_label(kind)) || (card_is_move(kind) && span_is(word, WAYS[kind]))) {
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
        if (!offer(&parser->level.allowance, card_word_today(word))) {
            return lines_fail(
                &parser->lines,
                "\"%.*s\" is not a kind of card; list some of move left up down "
                "right wait fade zap repeat emit await until routine, with spaces between",
                SPAN_QUOTE(word));
        }
    } while (span_next_word(&parser->value, &word));
    return true;
}

/* Returns false if the bit was set already. */
static bool claim(unsigned *bits, int number) {
    bool is_free = (*bits & (1U << number)) == 0;
    *bits |= 1U << number;
    return is_free;
}

static bool read_shift(struct parser *parser) {
    struct level *level = &parser->level;
    int number = 0;
    if (level->shift_count == LEVEL_MAX_SHIFTS) {
        return lines_fail(&parser->lines, "a level is limited to %d shifts", LEVEL_MAX_SHIFTS);
    }
    level->shift_count++;
    return (span_to_int(parser->label, level->shift_count, level->shift_count, &number) &&
            parser->value.length == 0) ||
           lines_fail(
               &parser->lines,
               "expected \"shift %d:\" on a line of its own; the first shift needs no heading",
               level->shift_count);
}

static bool read_blink(struct parser *parser) {
    int number = 1;
    if (parser->label.length > 0 && !span_is(parser->label, "!") &&
        !span_to_int(parser->label, 1, RHYTHM_COUNT, &number)) {
        return lines_fail(&parser->lines, "a blinking beam is \"!\" or a digit from 1 to 9");
    }
    if (!claim(&parser->rhythms, number)) {
        return lines_fail(&parser->lines, "this beam already has a rhythm");
    }
    struct rhythm *rhythm = &parser->shift->rhythms[number - 1];
    rhythm->length = 0;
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

/* The player is shown the budget, so it must be what the lanes can really hold. */
static void fit_budget_to_lanes(struct allowance *allowance, int robot_count) {
    int lanes = allowance->offered[CARD_ROUTINE] ? robot_count + 1 : robot_count;
    if (allowance->budget > lanes * LANE_MAX_CARDS) {
        allowance->budget = lanes * LANE_MAX_CARDS;
    }
    allowance->lane_count = robot_count;
}

static bool read_map(struct parser *parser) {
    if (parser->value.length > 0) {
        return lines_fail(&parser->lines, "the rows of the map go on the lines below \"map:\"");
    }
    const struct lines heading = parser->lines;
    const struct shift *first = &parser->level.shifts[0];
    struct shift *shift = parser->shift;
    if (!level_read_map(shift, &parser->lines)) {
        return false;
    }
    if (shift->width != first->width || shift->height != first->height) {
        return lines_fail(&heading, "this map is %d by %d, but that of the first shift is %d by %d",
                          shift->width, shift->height, first->width, first->height);
    }
    if (shift->robot_count != first->robot_count) {
        return lines_fail(&heading,
                          "this map must have the same robots as that of the first shift");
    }
    parser->level.robot_count = shift->robot_count;
    fit_budget_to_lanes(&parser->level.allowance, shift->robot_count);
    return true;
}

static bool read_drone(struct parser *parser) {
    return span_is(parser->value, "none") ||
           level_read_patrol(parser->shift, &parser->lines, parser->value);
}

static bool wire(struct parser *parser, char symbol, enum event_color color) {
    struct level *level = &parser->level;
    bool is_found = false;
    for (int shift = 0; shift < level->shift_count; shift++) {
        if (!level_wire_tiles(&level->shifts[shift], &parser->lines, symbol, color, &is_found)) {
            return false;
        }
    }
    return is_found || lines_fail(&parser->lines, "there is no \"%c\" on the map", symbol);
}

static bool read_emit(struct parser *parser) {
    enum event_color color = EVENT_NONE;
    if (!event_from_name(parser->label, &color)) {
        return lines_fail(&parser->lines,
                          "expected \"emit yellow:\", \"emit pink:\" or \"emit green:\"");
    }
    for (size_t i = 0; i < parser->value.length; i++) {
        char symbol = parser->value.start[i];
        if (!strchr(" \t,", symbol) && !wire(parser, symbol, color)) {
            return false;
        }
    }
    return parser->value.length > 0 || lines_fail(&parser->lines, "the list of tiles is empty");
}

static bool read_lane(struct parser *parser, struct plan *plan, unsigned *lanes_read) {
    int lane = 0;
    if (parser->label.length > 0 && !lane_from_name(parser->label, &lane)) {
        return lines_fail(&parser->lines, "\"%.*s\" is not a lane; they are A, B, C, D and routine",
                          SPAN_QUOTE(parser->label));
    }
    if (!claim(lanes_read, lane)) {
        return lines_fail(&parser->lines, "lane %s already has these cards", lane_name(lane));
    }
    struct problem cause;
    if (!plan_read_lane(plan, lane, parser->value, &cause)) {
        return lines_fail(&parser->lines, "%s", cause.text);
    }
    return plan_is_allowed(plan, &parser->level.allowance, &cause) ||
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

static bool read_thrifty(struct parser *parser) {
    if (parser->thrifty_lanes == 0) {
        parser->level.thrifty_line = parser->lines.number;
    }
    return read_lane(parser, &parser->level.thrifty, &parser->thrifty_lanes);
}

const struct field LEVEL_FIELDS[] = {
    {"format", 0, read_format},
    {"title", NEEDED | TEXT, read_title},
    {"subtitle", TEXT, read_subtitle},
    {"hint", MANY | TEXT, read_hint},
    {"takeaway", TEXT, read_takeaway},
    {"code", TEXT, read_code},
    {"cards", NEEDED, read_cards},
    {"colours", 0, read_colors},
    {"budget", NEEDED, read_budget},
    {"par", NEEDED, read_par},
    {"shift", MANY | LABELLED | STARTS_SHIFT, read_shift},
    {"blink", MANY | LABELLED | OF_SHIFT | INHERITED_BY_LABEL, read_blink},
    {"map", NEEDED | OF_SHIFT | HAS_ROWS, read_map},
    {"drone", MANY | OF_SHIFT, read_drone},
    {"emit", MANY | LABELLED, read_emit},
    {"signal", MANY | LABELLED, read_emit}, /* its name in release 1.1 */
    {"start", MANY | LABELLED, read_start},
    {"solution", MANY | LABELLED, read_solution},
    {"thrifty", MANY | LABELLED, read_thrifty},
    {0},
};
