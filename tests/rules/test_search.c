/* The search is only a proof if it misses nothing, so here it is held against the real library. */
#include "support.h"

#include "game/run/check.h"
#include "search.h"

enum {
    NO_SOLUTION = 99
};

/* Plays every string of offered cards that begins with those in the plan. */
static int fewest_beats(const struct level *level, struct plan *plan) {
    struct outcome outcome = check_plan(level, plan);
    int best = outcome.kind == OUTCOME_SOLVED ? outcome.beats : NO_SOLUTION;
    struct lane *lane = &plan->lanes[0];
    for (int i = 0; lane->count < level->allowance.budget && i < 2 * CARD_REPEAT; i++) {
        struct card card = {.kind = (enum card_kind)(i / 2), .blocking = i % 2};
        if (level->allowance.offered[card.kind]) {
            lane->cards[lane->count++] = card;
            int beats = fewest_beats(level, plan);
            best = beats < best ? beats : best;
            lane->count--;
        }
    }
    return best;
}

static void it_agrees_with_playing_every_plan_of_up_to_four_cards(void **state) {
    (void)state;
    const struct {
        const char *map;
        int beats;
    } rooms[] = {
        {"A..\n..a", 2},
        {"Ax|.a", NO_SOLUTION},
        {"Axa", 2},
        {"Ax\n.a", 1},
        {"A|a", 3},
        {"A!a\nblink: *..", 3},
        {"A.!a\nblink: ******..", 3},
        {"A.a\n#.#\n#.#\n#.#\ndrone: 2,1 2,1 2,1 2,1 2,4", 5}, /* a blocking Fade as a long wait */
        {"A!\n.a\nblink: *", 2},
    };
    for (size_t i = 0; i < COUNT(rooms); i++) {
        struct level level = level_of(rooms[i].map);
        level.allowance.budget = 4;
        level.allowance.offered[CARD_REPEAT] = false;
        level.allowance.offered[CARD_UP] = false;
        level.allowance.offered[CARD_LEFT] = false;
        struct plan plan = {0};
        struct finding finding = search_level(&level, 0, SEARCH_ANY_LENGTH);
        assert_int_equal(fewest_beats(&level, &plan), rooms[i].beats);
        assert_int_equal(finding.found ? finding.beats : NO_SOLUTION, rooms[i].beats);
    }
}

static void each_ban_forbids_only_what_it_names(void **state) {
    (void)state;
    const struct {
        const char *map;
        unsigned ban;
    } rooms[] = {
        {"A||a", BAN_RENEWED_FADE},
        {"A||...||a", BAN_RENEWED_FADE},
        {"A|a", BAN_WAIT | BAN_ZAP},
        {"A!a\nblink: *..", BAN_WAIT | BAN_FADE},
        {"A.\n.a", BAN_DIAGONAL},
        {"Apa\n##P", BAN_HOLDING_A_PLATE},
        {"A.!a\nblink: ****..", BAN_UNBLOCKED_FADE | BAN_WAIT},
    };
    for (size_t i = 0; i < COUNT(rooms); i++) {
        struct level level = level_of(rooms[i].map);
        struct finding finding = search_level(&level, rooms[i].ban | BAN_REPEAT, SEARCH_ANY_LENGTH);
        assert_true(finding.found);
        assert_int_equal(check_plan(&level, &finding.plan).kind, OUTCOME_SOLVED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_playing_every_plan_of_up_to_four_cards),
        cmocka_unit_test(each_ban_forbids_only_what_it_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
