/* A plan's text form and its rounds. */
#include "support.h"

static void text_reads_back_as_written(void **state) {
    (void)state;
    struct plan plan = plan_of("  l u~\td R  w F~ z X3 / / x2");
    assert_lane(&plan, 0, "L U~ D R W F~ Z x3");
    assert_lane(&plan, 1, "");
    assert_lane(&plan, 2, "x2");
    assert_int_equal(plan_card_count(&plan), 9);

    plan = plan_of("Emit-PINK await-green until-yellow-1 UNTIL-pink-4 Routine~ = routine");
    assert_lane(&plan, 0, "emit-pink await-green until-yellow until-pink-4 routine~");
    assert_lane(&plan, ROUTINE_LANE, "routine");
}

static void anything_else_is_not_a_card(void **state) {
    (void)state;
    const char *words[] = {"Q",
                           "RR",
                           "R~~",
                           "~",
                           "x",
                           "x1",
                           "x5",
                           "x2~",
                           "R,",
                           "%s",
                           "x~",
                           "-",
                           "emit",
                           "await-",
                           "await-red",
                           "await-pink~",
                           "await-pink-2",
                           "until-pink-5",
                           "until-pink-",
                           "R-pink",
                           "routine-pink"};
    for (size_t i = 0; i < COUNT(words); i++) {
        struct plan plan = {0};
        struct problem problem;
        assert_false(plan_read_lane(&plan, 0, span_of(words[i]), &problem));
        assert_contains(problem.text, words[i]);
        assert_contains(problem.text, "is not a card");
    }
}

static void a_round_reaches_back_as_far_as_its_card_allows(void **state) {
    (void)state;
    struct plan plan = plan_of("R R R until-pink-2 D until-pink-4 W x2 until-pink U x3");
    const int starts[][2] = {{3, 1}, {5, 4}, {7, 0}, {8, 8}, {10, 8}};
    for (size_t i = 0; i < COUNT(starts); i++) {
        assert_int_equal(lane_round_start(&plan.lanes[0], starts[i][0]), starts[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_reads_back_as_written),
        cmocka_unit_test(anything_else_is_not_a_card),
        cmocka_unit_test(a_round_reaches_back_as_far_as_its_card_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
