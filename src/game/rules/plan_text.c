/* The text form of a plan, which levels and saves share. */
#include "game/rules/plan.h"

/* The commonest cards go by a letter, and the others by their names. */
static const char *const WORDS[CARD_KIND_COUNT] = {"L", "U", "D",    "R",     "W",     "F",
                                                   "Z", "x", "emit", "await", "until", "routine"};

char robot_letter(int lane) {
    return (char)('A' + lane);
}

const char *lane_name(int lane) {
    static const char *const NAMES[PLAN_LANES] = {"A", "B", "C", "D", "routine"};
    return NAMES[lane];
}

bool lane_from_name(struct span name, int *lane) {
    for (*lane = 0; *lane < PLAN_LANES; ++*lane) {
        if (span_is(name, lane_name(*lane))) {
            return true;
        }
    }
    return false;
}

bool event_from_name(struct span name, enum event_color *color) {
    for (*color = EVENT_YELLOW; *color < EVENT_COLOR_END; ++*color) {
        if (span_is(name, event_name(*color))) {
            return true;
        }
    }
    return false;
}

struct span card_word_today(struct span word) {
    return span_is(word, "signal") ? span_of("emit") : word;
}

void lane_write(const struct lane *lane, char text[LANE_TEXT_SIZE]) {
    struct buffer buffer = {text, LANE_TEXT_SIZE, 0};
    text[0] = '\0';
    for (const struct card *card = lane->cards; card < lane->cards + lane->count; card++) {
        buffer_add(&buffer, "%s%s", card > lane->cards ? " " : "", WORDS[card->kind]);
        if (card->kind == CARD_REPEAT) {
            buffer_add(&buffer, "%d", card->times);
        } else if (card_has_color(card->kind)) {
            buffer_add(&buffer, card->span > 1 ? "-%s-%d" : "-%s", event_name(card->event),
                       card->span);
        } else if (!card->blocking) {
            buffer_add(&buffer, "~");
        }
    }
}

static bool read_kind(struct span word, struct card *card) {
    word = card_word_today(word);
    for (enum card_kind kind = 0; kind < CARD_KIND_COUNT; kind++) {
        if (span_is(word, WORDS[kind])) {
            *card = card_new(kind);
            return true;
        }
    }
    return false;
}

/* Reads the "pink" or "pink-2" of "until-pink-2". */
static bool read_color_and_span(struct span rest, struct card *card) {
    struct span span;
    if (card->kind == CARD_UNTIL && span_split(rest, '-', &rest, &span) &&
        !span_to_int(span, 1, UNTIL_MAX_SPAN, &card->span)) {
        return false;
    }
    return card_has_color(card->kind) && event_from_name(rest, &card->event);
}

static bool read_card(struct span word, struct card *card) {
    struct span name = {word.start, 1};
    struct span rest = {word.start + 1, word.length - 1};
    if (read_kind(name, card) && card->kind == CARD_REPEAT) {
        return span_to_int(rest, REPEAT_MIN_TIMES, REPEAT_MAX_TIMES, &card->times);
    }
    if (span_split(word, '-', &name, &rest)) {
        return read_kind(name, card) && read_color_and_span(rest, card);
    }
    bool is_blocking = word.start[word.length - 1] != '~';
    name = (struct span){word.start, is_blocking ? word.length : word.length - 1};
    if (!read_kind(name, card)) {
        return false;
    }
    card->blocking = is_blocking;
    return card_can_unblock(card->kind);
}

bool plan_read_lane(struct plan *plan, int lane, struct span text, struct problem *problem) {
    struct lane *target = &plan->lanes[lane];
    target->count = 0;
    struct span word;
    while (span_next_word(&text, &word)) {
        struct card card;
        if (!read_card(word, &card)) {
            return problem_set(
                problem,
                "\"%.*s\" is not a card; write L U D R W F Z or routine, each with ~ "
                "if it does not block, or x2 x3 x4, or the likes of emit-yellow "
                "await-pink until-green until-green-2, with spaces between",
                SPAN_QUOTE(word));
        }
        if (target->count == LANE_MAX_CARDS) {
            return problem_set(problem, "a lane is limited to %d cards", LANE_MAX_CARDS);
        }
        card = plan_adopt(plan, card);
        target->cards[target->count++] = card;
    }
    return true;
}
