/* The save's records, and its text form. */
#include "game/rules/save.h"

#include <limits.h>
#include <string.h>

enum {
    SAVE_FORMAT = 3,
    LAST_LEVEL_OF_FORMAT_2 = 30,
    DEFAULT_VOLUME = 70
};

static const char *const BEST_NAMES[] = {"quickest", "shortest", NULL};

void save_reset(struct save *save) {
    memset(save, 0, sizeof *save);
    save->settings.volume = DEFAULT_VOLUME;
    save->current_level = 1;
}

const struct solution *save_solution(const struct save *save, int number, enum best best) {
    const struct solution *kept = &save->records[number].solutions[best];
    return kept->beats > 0 ? kept : NULL;
}

static bool improves_on(const struct solution *kept, enum best best, int beats, int cards) {
    int beats_saved = kept->beats - beats;
    int cards_saved = plan_card_count(&kept->plan) - cards;
    if (best == BEST_QUICKEST) {
        return beats_saved != 0 ? beats_saved > 0 : cards_saved > 0;
    }
    return cards_saved != 0 ? cards_saved > 0 : beats_saved > 0;
}

void save_keep_solution(struct save *save, int number, int beats, const struct plan *plan) {
    for (enum best best = 0; beats > 0 && best < BEST_COUNT; best++) {
        struct solution *kept = &save->records[number].solutions[best];
        if (kept->beats == 0 || improves_on(kept, best, beats, plan_card_count(plan))) {
            *kept = (struct solution){beats, *plan};
        }
    }
}

/* 0 stands for no score at all. */
static int better(int a, int b) {
    return a == 0 || (b != 0 && b < a) ? b : a;
}

static void note_scores(struct level_record *record, int beats, int cards) {
    record->best_beats = better(record->best_beats, beats);
    record->best_cards = better(record->best_cards, cards);
}

void save_note_solved(struct save *save, int number, int beats, const struct plan *plan) {
    note_scores(&save->records[number], beats, plan_card_count(plan));
    save_keep_solution(save, number, beats, plan);
}

void save_note_plan(struct save *save, int number, const struct plan *plan) {
    struct level_record *record = &save->records[number];
    record->has_plan = record->is_unsaved = true;
    record->plan = *plan;
}

const struct plan *save_plan_for(const struct save *save, int number, const struct level *level) {
    const struct level_record *record = &save->records[number];
    struct problem unused;
    bool fits = record->has_plan && plan_is_allowed(&record->plan, &level->allowance, &unused);
    return fits ? &record->plan : &level->starting_plan;
}

void save_merge(struct save *theirs, const struct save *ours) {
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        const struct level_record *record = &ours->records[number];
        note_scores(&theirs->records[number], record->best_beats, record->best_cards);
        for (enum best best = 0; best < BEST_COUNT; best++) {
            const struct solution *solution = &record->solutions[best];
            save_keep_solution(theirs, number, solution->beats, &solution->plan);
        }
        if (record->is_unsaved || (record->has_plan && !theirs->records[number].has_plan)) {
            save_note_plan(theirs, number, &record->plan);
        }
    }
}

/* ---- Reading ---- */

static bool read_yes_or_no(struct span value, bool *answer) {
    *answer = span_is(value, "yes");
    return *answer || span_is(value, "no");
}

static bool read_lane(struct plan *plan, struct span name, struct span cards) {
    int lane = span_index(name, LANE_NAMES);
    struct problem unused;
    return lane >= 0 && plan_read_lane(plan, lane, cards, &unused);
}

/* Reads the likes of "best 3: 12", "quickest 3: 12", "quickest 3 A: R R" and "cards 3 A: R R". */
static bool read_record(struct save *save, struct span name, struct span value) {
    struct span field;
    struct span digits;
    int number = 0;
    if (!span_next_word(&name, &field) || !span_next_word(&name, &digits) ||
        !span_to_int(digits, 1, LEVEL_COUNT, &number)) {
        return false;
    }
    struct level_record *record = &save->records[number];
    if (span_is(field, "best") && name.length == 0) {
        return span_to_int(value, 1, INT_MAX, &record->best_beats);
    }
    if (span_is(field, "fewest") && name.length == 0) {
        return span_to_int(value, 1, INT_MAX, &record->best_cards);
    }
    int best = span_index(field, BEST_NAMES);
    if (best >= 0) {
        return name.length == 0 ? span_to_int(value, 1, INT_MAX, &record->solutions[best].beats)
                                : read_lane(&record->solutions[best].plan, name, value);
    }
    record->has_plan = true;
    return span_is(field, "cards") && read_lane(&record->plan, name, value);
}

static bool read_line(struct save *save, struct span line) {
    struct span name;
    struct span value;
    if (!span_split(line, ':', &name, &value)) {
        return false;
    }
    if (span_is(name, "volume")) {
        return span_to_int(value, 0, 100, &save->settings.volume);
    }
    if (span_is(name, "full-screen")) {
        return read_yes_or_no(value, &save->settings.full_screen);
    }
    if (span_is(name, "reduced-motion")) {
        return read_yes_or_no(value, &save->settings.reduced_motion);
    }
    if (span_is(name, "level")) {
        return span_to_int(value, 1, LEVEL_COUNT, &save->current_level);
    }
    return read_record(save, name, value);
}

static bool read_format(struct lines *lines, int *format) {
    struct span line;
    struct span name;
    struct span value;
    if (lines_next(lines, &line) && span_split(line, ':', &name, &value) &&
        span_is(name, "lanebots-save") && span_to_int(value, 1, INT_MAX, format)) {
        return true;
    }
    return lines_fail(lines, "this is not a Lanebots save");
}

/* The last line is "end", so that a file that was cut short never passes for a whole one. */
static bool read_body(struct lines *lines, struct save *save) {
    struct span line;
    while (lines_next(lines, &line)) {
        if (span_is(line, "end")) {
            return !lines_next(lines, &line) || lines_fail(lines, "there is more after \"end\"");
        }
        if (!read_line(save, line)) {
            return lines_fail(lines, "cannot read \"%.*s\"", SPAN_QUOTE(line));
        }
    }
    return lines_fail(lines, "the file is cut short");
}

enum save_reading save_parse(struct save *save, const char *name, const char *text, size_t size,
                             struct problem *problem) {
    struct lines lines;
    int format = 0;
    if (!lines_open(&lines, name, text, size, problem) || !read_format(&lines, &format)) {
        return SAVE_DAMAGED;
    }
    if (format > SAVE_FORMAT) {
        lines_fail(&lines, "format %d needs a newer version of Lanebots", format);
        return SAVE_TOO_NEW;
    }
    save_reset(save);
    if (!read_body(&lines, save)) {
        return SAVE_DAMAGED;
    }
    /* Whoever had finished the game goes on to the chapter that has been added since. */
    if (format <= 2 && save->current_level == LAST_LEVEL_OF_FORMAT_2 &&
        save->records[LAST_LEVEL_OF_FORMAT_2].best_beats > 0) {
        save->current_level++;
    }
    return SAVE_READ;
}

/* ---- Writing ---- */

static void put_plan(struct buffer *buffer, const char *field, int number,
                     const struct plan *plan) {
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        char cards[LANE_TEXT_SIZE];
        lane_write(&plan->lanes[lane], cards);
        /* Lane A is written even when it is empty: the player may have cleared the tray. */
        if (lane == 0 || cards[0] != '\0') {
            buffer_add(buffer, "%s %d %s:%s%s\n", field, number, LANE_NAMES[lane],
                       cards[0] ? " " : "", cards);
        }
    }
}

static void put_record(struct buffer *buffer, int number, const struct level_record *record) {
    if (record->best_beats > 0) {
        buffer_add(buffer, "best %d: %d\n", number, record->best_beats);
    }
    if (record->best_cards > 0) {
        buffer_add(buffer, "fewest %d: %d\n", number, record->best_cards);
    }
    for (enum best best = 0; best < BEST_COUNT; best++) {
        const struct solution *solution = &record->solutions[best];
        if (solution->beats > 0) {
            buffer_add(buffer, "%s %d: %d\n", BEST_NAMES[best], number, solution->beats);
            put_plan(buffer, BEST_NAMES[best], number, &solution->plan);
        }
    }
    if (record->has_plan) {
        put_plan(buffer, "cards", number, &record->plan);
    }
}

size_t save_format(const struct save *save, char text[SAVE_MAX_BYTES]) {
    struct buffer buffer = {text, SAVE_MAX_BYTES, 0};
    buffer_add(&buffer, "lanebots-save: %d\n", SAVE_FORMAT);
    buffer_add(&buffer, "volume: %d\n", save->settings.volume);
    buffer_add(&buffer, "full-screen: %s\n", save->settings.full_screen ? "yes" : "no");
    buffer_add(&buffer, "reduced-motion: %s\n", save->settings.reduced_motion ? "yes" : "no");
    buffer_add(&buffer, "level: %d\n", save->current_level);
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        put_record(&buffer, number, &save->records[number]);
    }
    buffer_add(&buffer, "end\n");
    return buffer.length;
}

/* ---- Stars ---- */

int stars_for(int beats, int par) {
    if (beats == 0) {
        return 0;
    }
    if (beats <= par) {
        return MAX_STARS;
    }
    return beats <= par + 2 ? 2 : 1;
}
