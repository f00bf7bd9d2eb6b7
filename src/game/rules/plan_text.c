/* The text form of a plan, which levels and saves share. */
#include "game/rules/plan.h"

#include <ctype.h>

/* The commonest cards go by a letter, and the others by their names. */
static const char *const WORDS[] = {"L", "U",    "D",     "R",     "W",       "F", "Z",
                                    "x", "emit", "await", "until", "routine", NULL};

const char *const LANE_NAMES[] = {"A", "B", "C", "D", "routine", NULL};

char robot_letter(int lane) {
    return (char)('A' + lane);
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
            buffer_add(&buffer, card->span > 1 ? "-%s-%d" : "-%s", EVENT_NAMES[card->event],
                       card->span);
        } else if (!card->blocking) {
            buffer_add(&buffer, "~");
        }
    }
}

/* Reads the "-pink" or "-pink-2" of "until-pink-2". */
static bool read_color_and_span(struct span rest, struct card *card) {
    struct span span;
    if (rest.length == 0 || !span_is(span_take(&rest, 1), "-")) {
        return false;
    }
    bool has_span = card->kind == CARD_UNTIL && span_split(rest, '-', &rest, &span);
    int color = span_index(rest, EVENT_NAMES);
    card->event = (enum event_color)color;
    return color > EVENT_NONE && (!has_span || span_to_int(span, 1, UNTIL_MAX_SPAN, &card->span));
}

/* Its letters give its kind, and the kind says what may follow them. */
static bool read_card(struct span word, struct card *card) {
    size_t letters = 0;
    while (letters < word.length && isalpha((unsigned char)word.start[letters])) {
        letters++;
    }
    int kind = span_index(card_word_today(span_take(&word, letters)), WORDS);
    if (kind < 0) {
        return false;
    }
    *card = card_new((enum card_kind)kind);
    if (card_can_unblock(card->kind)) {
        card->blocking = word.length == 0;
        return card->blocking || span_is(word, "~");
    }
    return kind == CARD_REPEAT ? span_to_int(word, REPEAT_MIN_TIMES, REPEAT_MAX_TIMES, &card->times)
                               : read_color_and_span(word, card);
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
