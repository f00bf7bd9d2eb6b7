/* A plan's text form and its timing. */
#include "support.h"

static void text_reads_back_as_written(void **state) {
    (void)state;
    struct plan plan = plan_of("  l u~\td R  w F~ z X3 / / x2");
    assert_lane(&plan, 0, "L U~ D R W F~ Z x3");
    assert_lane(&plan, 1, "");
    assert_lane(&plan, 2, "x2");
    assert_int_equal(plan_card_count(&plan), 9);
}

static void anything_else_is_not_a_card(void **state) {
    (void)state;
    const char *words[] = {"Q", "RR", "R~~", "~", "x", "x1", "x5", "x2~", "R,", "%s"};
    for (size_t i = 0; i < COUNT(words); i++) {
        struct plan plan = {0};
        struct problem problem;
        assert_false(plan_read_lane(&plan, 0, span_of(words[i]), &problem));
        assert_contains(problem.text, words[i]);
        assert_contains(problem.text, "is not a card");
    }
}

static void a_round_lasts_until_all_its_cards_end(void **state) {
    (void)state;
    struct plan plan = plan_of("R R x3 F~ D x2 x4 R~ D Z W~");
    const struct lane *lane = &plan.lanes[0];
    assert_int_equal(lane_round_start(lane, 5), 3);
    assert_int_equal(lane_round_beats(lane, 2), 2);
    assert_int_equal(lane_round_beats(lane, 5), 3);
    assert_int_equal(lane_round_beats(lane, 6), 0);
    assert_int_equal(lane_beats(lane), 14);

    const int start_beats[] = {0, 1, 2, 6, 6, 9, 12, 12, 12, 13, 13};
    for (int index = 0; index < lane->count; index++) {
        assert_int_equal(lane_start_beat(lane, index), start_beats[index]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_reads_back_as_written),
        cmocka_unit_test(anything_else_is_not_a_card),
        cmocka_unit_test(a_round_lasts_until_all_its_cards_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
