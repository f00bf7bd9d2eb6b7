/* Questions about a plan, and its text form. */
#include "game/rules/plan.h"

#include <ctype.h>
#include <string.h>

/* In the order of enum card_kind. */
static const char LETTERS[CARD_KIND_COUNT] = {'L', 'U', 'D', 'R', 'W', 'F', 'Z', 'X'};

int plan_card_count(const struct plan *plan) {
    int count = 0;
    for (int lane = 0; lane < MAX_LANES; lane++) {
        count += plan->lanes[lane].count;
    }
    return count;
}

const struct card *plan_card(const struct plan *plan, struct slot slot) {
    if (slot.lane < 0 || slot.lane >= MAX_LANES) {
        return NULL;
    }
    const struct lane *lane = &plan->lanes[slot.lane];
    return slot.index >= 0 && slot.index < lane->count ? &lane->cards[slot.index] : NULL;
}

bool plan_find(const struct plan *plan, int id, struct slot *slot) {
    for (int lane = 0; lane < MAX_LANES; lane++) {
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
    for (int lane = 0; lane < MAX_LANES; lane++) {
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

static bool lane_is_allowed(const struct lane *lane, const struct allowance *allowance,
                            struct problem *problem) {
    if (lane->count > allowance->lane_capacity) {
        return problem_set(problem, "A lane holds at most %d cards.", allowance->lane_capacity);
    }
    for (int index = 0; index < lane->count; index++) {
        enum card_kind kind = lane->cards[index].kind;
        if (!allowance->offered[kind]) {
            return problem_set(problem, "This level does not offer %s.", card_name(kind));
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
    for (int lane = 0; lane < MAX_LANES; lane++) {
        if (lane >= allowance->lane_count && plan->lanes[lane].count > 0) {
            return problem_set(problem, "This level has no robot %c.", robot_letter(lane));
        }
        if (!lane_is_allowed(&plan->lanes[lane], allowance, problem)) {
            return false;
        }
    }
    return true;
}

struct card plan_adopt(struct plan *plan, struct card card) {
    struct slot holder;
    do {
        card.id = plan->next_id;
        plan->next_id = (plan->next_id + 1) % CARD_ID_LIMIT;
    } while (plan_find(plan, card.id, &holder));
    return card;
}

int lane_round_start(const struct lane *lane, int repeat_index) {
    int start = repeat_index;
    while (start > 0 && lane->cards[start - 1].kind != CARD_REPEAT) {
        start--;
    }
    return start;
}

int lane_round_beats(const struct lane *lane, int repeat_index) {
    int next_start = 0;
    int last_end = 0;
    for (int index = lane_round_start(lane, repeat_index); index < repeat_index; index++) {
        int end = next_start + card_beats(lane->cards[index].kind);
        if (end > last_end) {
            last_end = end;
        }
        if (lane->cards[index].blocking) {
            next_start = end;
        }
    }
    return last_end;
}

/* How long the Repeats before an index take, with all their rounds. */
static int repeated_beats(const struct lane *lane, int end) {
    int beats = 0;
    for (int index = 0; index < end; index++) {
        if (lane->cards[index].kind == CARD_REPEAT) {
            beats += lane->cards[index].times * lane_round_beats(lane, index);
        }
    }
    return beats;
}

int lane_start_beat(const struct lane *lane, int index) {
    int beat = repeated_beats(lane, index);
    if (index < lane->count && lane->cards[index].kind == CARD_REPEAT) {
        return beat + lane_round_beats(lane, index);
    }
    for (int ahead = lane_round_start(lane, index); ahead < index; ahead++) {
        beat += lane->cards[ahead].blocking ? card_beats(lane->cards[ahead].kind) : 0;
    }
    return beat;
}

int lane_beats(const struct lane *lane) {
    /* The cards after the last Repeat are like a round that plays once. */
    return repeated_beats(lane, lane->count) + lane_round_beats(lane, lane->count);
}

char robot_letter(int lane) {
    return (char)('A' + lane);
}

bool lane_from_letter(struct span letter, int *lane) {
    if (letter.length != 1) {
        return false;
    }
    *lane = toupper((unsigned char)letter.start[0]) - 'A';
    return *lane >= 0 && *lane < MAX_LANES;
}

void lane_write(const struct lane *lane, char text[LANE_TEXT_SIZE]) {
    for (int index = 0; index < lane->count; index++) {
        const struct card *card = &lane->cards[index];
        if (index > 0) {
            *text++ = ' ';
        }
        if (card->kind == CARD_REPEAT) {
            *text++ = 'x';
            *text++ = (char)('0' + card->times);
        } else {
            *text++ = LETTERS[card->kind];
        }
        if (!card->blocking) {
            *text++ = '~';
        }
    }
    *text = '\0';
}

static bool read_card(struct span word, struct card *card) {
    const char *letter = memchr(LETTERS, toupper((unsigned char)word.start[0]), sizeof LETTERS);
    if (!letter) {
        return false;
    }
    *card = card_new((enum card_kind)(letter - LETTERS));
    struct span suffix = {word.start + 1, word.length - 1};
    if (card->kind == CARD_REPEAT) {
        return span_to_int(suffix, REPEAT_MIN_TIMES, REPEAT_MAX_TIMES, &card->times);
    }
    card->blocking = suffix.length == 0;
    return card->blocking || span_is(suffix, "~");
}

bool plan_read_lane(struct plan *plan, int lane, struct span text, struct problem *problem) {
    struct lane *target = &plan->lanes[lane];
    target->count = 0;
    struct span word;
    while (span_next_word(&text, &word)) {
        struct card card;
        if (!read_card(word, &card)) {
            return problem_set(problem,
                               "\"%.*s\" is not a card; write L U D R W F Z, each with ~ if it "
                               "does not block, or x2 x3 x4, with spaces between",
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
