/* Questions about a plan, and its text form. */
#include "game/rules/plan.h"

#include <ctype.h>
#include <string.h>

bool allowance_has_lane(const struct allowance *allowance, int lane) {
    if (lane == ROUTINE_LANE) {
        return allowance->offered[CARD_ROUTINE];
    }
    return lane >= 0 && lane < allowance->lane_count;
}

int plan_card_count(const struct plan *plan) {
    int count = 0;
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        count += plan->lanes[lane].count;
    }
    return count;
}

const struct card *plan_card(const struct plan *plan, struct slot slot) {
    if (slot.lane < 0 || slot.lane >= PLAN_LANES) {
        return NULL;
    }
    const struct lane *lane = &plan->lanes[slot.lane];
    return slot.index >= 0 && slot.index < lane->count ? &lane->cards[slot.index] : NULL;
}

bool plan_find(const struct plan *plan, int id, struct slot *slot) {
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        for (int index = 0; index < plan->lanes[lane].count; index++) {
            if (plan->lanes[lane].cards[index].id == id) {
                *slot = (struct slot){lane, index};
                return true;
            }
        }
    }
    return false;
}

bool plan_equals(const struct plan *a, const struct plan *b) {
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        char a_text[LANE_TEXT_SIZE];
        char b_text[LANE_TEXT_SIZE];
        lane_write(&a->lanes[lane], a_text);
        lane_write(&b->lanes[lane], b_text);
        if (strcmp(a_text, b_text) != 0) {
            return false;
        }
    }
    return true;
}

int plan_action_count(const struct plan *plan) {
    const struct lane *routine = &plan->lanes[ROUTINE_LANE];
    int actions = 0;
    for (const struct lane *lane = plan->lanes; lane < routine; lane++) {
        for (int index = 0; index < lane->count; index++) {
            actions += lane->cards[index].kind == CARD_ROUTINE ? 1 + routine->count : 1;
        }
    }
    return actions;
}

static bool lane_is_allowed(const struct plan *plan, int lane, const struct allowance *allowance,
                            struct problem *problem) {
    for (int index = 0; index < plan->lanes[lane].count; index++) {
        const struct card *card = &plan->lanes[lane].cards[index];
        if (!allowance_has_lane(allowance, lane)) {
            return problem_set(problem, "This level has no %s%s.",
                               lane == ROUTINE_LANE ? "" : "robot ", LANE_NAMES[lane]);
        }
        if (!allowance->offered[card->kind]) {
            return problem_set(problem, "This level does not offer %s.", CARDS[card->kind].name);
        }
        if ((int)card->event > allowance->color_count) {
            return problem_set(problem, "This level does not offer %s.", EVENT_NAMES[card->event]);
        }
        if (lane == ROUTINE_LANE && card->kind == CARD_ROUTINE) {
            return problem_set(problem, "The routine cannot play itself.");
        }
    }
    return true;
}

bool plan_is_allowed(const struct plan *plan, const struct allowance *allowance,
                     struct problem *problem) {
    if (plan_card_count(plan) > allowance->budget) {
        return problem_set(problem, "This level's budget is %d card%s.", allowance->budget,
                           allowance->budget == 1 ? "" : "s");
    }
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        if (!lane_is_allowed(plan, lane, allowance, problem)) {
            return false;
        }
    }
    return plan_action_count(plan) <= PLAN_MAX_ACTIONS ||
           problem_set(problem, "With each Routine spelt out, a plan is limited to %d cards.",
                       PLAN_MAX_ACTIONS);
}

struct card plan_adopt(struct plan *plan, struct card card) {
    struct slot holder;
    do {
        card.id = plan->next_id;
        plan->next_id = (plan->next_id + 1) % CARD_ID_LIMIT;
    } while (plan_find(plan, card.id, &holder));
    return card;
}

int lane_round_start(const struct lane *lane, int index) {
    int start = index;
    if (lane->cards[index].kind == CARD_UNTIL) {
        int earliest = index - lane->cards[index].span;
        while (start > 0 && start > earliest && !card_has_round(lane->cards[start - 1].kind)) {
            start--;
        }
        return start;
    }
    while (start > 0 && lane->cards[start - 1].kind != CARD_REPEAT) {
        start--;
    }
    return start;
}

/* ---- The text form, which levels, saves and links share ---- */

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
