/* Reads a level file: lines of "name: value" in any order. level_room.c reads those of the room. */
#include "game/rules/level_file.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *const TEXT_FIELDS[] = {"title", "subtitle", "hint", "takeaway", "code", NULL};
static const char *const PLAIN_FIELDS[] = {"format", "cards", "colours", "budget",
                                           "par",    "map",   "drone",   NULL};
static const char *const LABELLED_FIELDS[] = {"blink",    "emit",    "shift", "start",
                                              "solution", "thrifty", NULL};

enum {
    LEVEL_FORMAT = 2,
    MAX_PAR = 999
};

/* ---- Finding lines ---- */

bool entry_is_sound(const struct entry *entry) {
    return entry->lines.problem->text[0] == '\0';
}

bool entry_check(const struct entry *entry, bool holds, const char *format, ...) {
    if (holds || !entry_is_sound(entry)) {
        return entry_is_sound(entry);
    }
    struct problem cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return lines_fail(&entry->lines, "%s", cause.text);
}

static struct span without_comment(struct span text) {
    struct span before;
    struct span after;
    bool has_comment = span_split(text, '/', &before, &after) && after.length > 0 &&
                       memcmp(after.start - 1, "//", 2) == 0;
    return has_comment ? before : text;
}

bool entry_next(struct entry *entry) {
    struct span whole;
    while (entry_is_sound(entry) && lines_next(&entry->lines, &whole)) {
        entry->line = without_comment(whole);
        entry->is_field = span_split(entry->line, ':', &entry->heading, &entry->value);
        entry->name = span_of("");
        if (entry->is_field) {
            span_split(whole, ':', &entry->label, &entry->text);
            span_next_word(&entry->label, &entry->name);
            entry->name = card_word_today(entry->name);
        }
        if (entry->line.length > 0) {
            return true;
        }
    }
    return false;
}

bool entry_find(struct entry *entry, const char *name) {
    while (entry_next(entry)) {
        if (span_is(entry->name, name)) {
            return true;
        }
    }
    return false;
}

bool entry_find_only(struct entry *entry, const char *name) {
    bool is_found = entry_find(entry, name);
    struct entry second = *entry;
    bool is_alone = !entry_find(&second, name);
    return entry_check(&second, is_alone, "there is already a \"%s:\" line", name) && is_found;
}

/* Every line must be a field or a row of a map, so that a slip in a name is never passed over. */
static void check_names(struct entry entry) {
    bool is_in_map = false;
    while (entry_next(&entry)) {
        bool is_text = entry.is_field && span_index(entry.heading, TEXT_FIELDS) >= 0;
        for (size_t i = 0; !is_text && i < entry.line.length; i++) {
            entry_check(&entry, (unsigned char)entry.line.start[i] <= '~',
                        "column %zu is not a plain ASCII character, though it may look like one or "
                        "not show at all; type it again",
                        i + 1);
        }
        if (entry.is_field) {
            bool is_known = is_text || span_index(entry.heading, PLAIN_FIELDS) >= 0 ||
                            span_index(entry.name, LABELLED_FIELDS) >= 0;
            entry_check(
                &entry, is_known,
                "\"%.*s\" is not a field; they are format title subtitle hint takeaway code "
                "cards colours budget par blink map drone emit shift start solution thrifty",
                SPAN_QUOTE(entry.heading));
            is_in_map = span_is(entry.name, "map");
        } else {
            entry_check(&entry, is_in_map, "expected \"name: value\" or a // comment, not \"%.*s\"",
                        SPAN_QUOTE(entry.line));
        }
    }
}

/* ---- The fields. Each reader is given its own copy of the file's beginning. ---- */

static void insist_on(struct entry entry, const char *name) {
    bool is_found = entry_find(&entry, name);
    entry_check(&entry, is_found, "the file ends without a \"%s:\" line", name);
}

static int read_format(struct entry entry) {
    int format = 1;
    if (entry_find_only(&entry, "format")) {
        entry_check(&entry, span_to_int(entry.value, 1, INT_MAX, &format),
                    "the format must be 1 or %d", LEVEL_FORMAT);
        entry_check(&entry, format <= LEVEL_FORMAT, "format %d needs a newer version of Lanebots",
                    format);
    }
    return format;
}

static void read_number(struct entry entry, const char *name, int highest, int *number) {
    if (entry_find_only(&entry, name)) {
        entry_check(&entry, span_to_int(entry.value, 1, highest, number),
                    "the %s must be a whole number from 1 to %d", name, highest);
    }
}

static void read_text(struct entry entry, const char *name, char *text, size_t size) {
    if (entry_find_only(&entry, name)) {
        entry_check(&entry, entry.text.length > 0 || !span_is(entry.name, "title"),
                    "the title is empty");
        entry_check(&entry, span_copy(entry.text, text, size), "the %s is limited to %zu bytes",
                    name, size - 1);
    }
}

static void read_hints(struct entry entry, struct level *level, int format) {
    while (entry_find(&entry, "hint")) {
        /* Format 1 had one hint, which was always shown: what is now the subtitle. */
        char *hint = level->subtitle;
        if (format > 1 || hint[0] != '\0') {
            entry_check(&entry, entry.text.length > 0, "the hint is empty");
            if (entry_check(&entry, level->hint_count < LEVEL_MAX_HINTS,
                            "a level is limited to %d hints", LEVEL_MAX_HINTS)) {
                hint = level->hints[level->hint_count++];
            }
        }
        entry_check(&entry, span_copy(entry.text, hint, LEVEL_MAX_SENTENCE + 1),
                    "the hint is limited to %d bytes", LEVEL_MAX_SENTENCE);
    }
}

static void read_cards(struct entry entry, struct allowance *allowance) {
    static const char *const WAYS[] = {"left", "up", "down", "right", NULL}; /* as the Moves are */
    struct span word;
    if (!entry_find_only(&entry, "cards")) {
        return;
    }
    do {
        bool is_known = false;
        span_next_word(&entry.value, &word);
        for (enum card_kind kind = 0; kind < CARD_KIND_COUNT; kind++) {
            if (span_is(card_word_today(word), CARDS[kind].label) ||
                span_index(word, WAYS) == (int)kind) {
                allowance->offered[kind] = is_known = true;
            }
        }
        entry_check(&entry, is_known,
                    "\"%.*s\" is not a kind of card; list some of move left up down right wait "
                    "fade zap repeat emit await until routine, with spaces between",
                    SPAN_QUOTE(word));
    } while (entry.value.length > 0);
}

/* Returns the number of its first line or, if it has none, that of the file's last. */
static int read_plan(struct entry entry, const char *name, const struct allowance *allowance,
                     struct plan *plan) {
    bool is_given[PLAN_LANES] = {false};
    int first_line = 0;
    while (entry_find(&entry, name)) {
        first_line = first_line > 0 ? first_line : entry.lines.number;
        int lane = entry.label.length == 0 ? 0 : span_index(entry.label, LANE_NAMES);
        struct problem cause;
        if (entry_check(&entry, lane >= 0,
                        "\"%.*s\" is not a lane; they are A, B, C, D and routine",
                        SPAN_QUOTE(entry.label))) {
            entry_check(&entry, !is_given[lane], "lane %s already has these cards",
                        LANE_NAMES[lane]);
            entry_check(&entry, plan_read_lane(plan, lane, entry.value, &cause), "%s", cause.text);
            entry_check(&entry, plan_is_allowed(plan, allowance, &cause),
                        "these cards cannot be laid. %s", cause.text);
            is_given[lane] = true;
        }
    }
    return first_line > 0 ? first_line : entry.lines.number;
}

/* The player is shown the budget, so it must be what the lanes can really hold. */
static void fit_budget_to_lanes(struct allowance *allowance, int robot_count) {
    int lanes = allowance->offered[CARD_ROUTINE] ? robot_count + 1 : robot_count;
    if (allowance->budget > lanes * LANE_MAX_CARDS) {
        allowance->budget = lanes * LANE_MAX_CARDS;
    }
    allowance->lane_count = robot_count;
}

static int card_par(const struct level *level) {
    int thrifty = plan_card_count(&level->thrifty);
    int solution = plan_card_count(&level->solution);
    if (thrifty > 0) {
        return thrifty;
    }
    return solution > 0 ? solution : level->allowance.budget;
}

static bool read_level(struct level *level, struct entry file) {
    struct allowance *allowance = &level->allowance;
    /* The format comes before the names, since a newer one may have fields that this one lacks. */
    int format = read_format(file);
    check_names(file);

    insist_on(file, "title");
    read_text(file, "title", level->title, sizeof level->title);
    read_text(file, "subtitle", level->subtitle, sizeof level->subtitle);
    read_hints(file, level, format);
    read_text(file, "takeaway", level->takeaway, sizeof level->takeaway);
    read_text(file, "code", level->code, sizeof level->code);

    insist_on(file, "cards");
    read_cards(file, allowance);
    allowance->color_count = EVENT_COLOR_END - 1;
    read_number(file, "colours", EVENT_COLOR_END - 1, &allowance->color_count);
    insist_on(file, "budget");
    read_number(file, "budget", MAX_LANES * LANE_MAX_CARDS, &allowance->budget);
    insist_on(file, "par");
    read_number(file, "par", MAX_PAR, &level->par);

    level_read_rooms(level, file);
    fit_budget_to_lanes(allowance, level->robot_count);
    read_plan(file, "start", allowance, &level->starting_plan);
    level->solution_line = read_plan(file, "solution", allowance, &level->solution);
    level->thrifty_line = read_plan(file, "thrifty", allowance, &level->thrifty);
    level->card_par = card_par(level);
    return entry_is_sound(&file);
}

bool level_parse(struct level *level, const char *name, const char *text, size_t size,
                 struct problem *problem) {
    if (size > LEVEL_MAX_BYTES) {
        return problem_set(problem, "%s: the file is over the limit of %d bytes", name,
                           LEVEL_MAX_BYTES);
    }
    char plain[LEVEL_MAX_BYTES];
    struct level draft = {0};
    struct entry file = {0};
    problem->text[0] = '\0';
    memcpy(plain, text, size);
    size = make_spaces_plain(plain, size);
    if (!lines_open(&file.lines, name, plain, size, problem) || !read_level(&draft, file)) {
        return false;
    }
    *level = draft;
    return true;
}
