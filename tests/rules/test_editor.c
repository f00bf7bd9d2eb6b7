/* Editing a plan, being refused, and undoing. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/rules/editor.h"

static struct slot at(int lane, int index) {
    return (struct slot){lane, index};
}

/* Two lanes, six cards in all, two colours, and everything on offer but Zap. */
static int open_editor(void **state) {
    struct allowance allowance = {.lane_count = 2, .budget = 6, .color_count = 2};
    for (int kind = 0; kind < CARD_KIND_COUNT; kind++) {
        allowance.offered[kind] = kind != CARD_ZAP;
    }
    struct plan plan = plan_of("L U R / W");
    *state = calloc(1, sizeof(struct editor));
    editor_open(*state, &plan, &allowance);
    return 0;
}

static int close_editor(void **state) {
    free(*state);
    return 0;
}

static void each_edit_is_made_and_undone(void **state) {
    struct editor *editor = *state;
    struct plan first = editor->plan;
    assert_true(editor_insert(editor, at(0, 1), card_new(CARD_REPEAT)));
    assert_true(editor_change(editor, at(0, 1)));
    assert_true(editor_change(editor, at(0, 2)));
    assert_lane(&editor->plan, 0, "L x3 U~ R");
    assert_true(editor_move(editor, at(0, 0), at(0, 2)));
    assert_lane(&editor->plan, 0, "x3 U~ L R");
    assert_true(editor_move(editor, at(0, 1), at(1, 9)));
    assert_true(editor_remove(editor, at(0, 0)));
    assert_lane(&editor->plan, 0, "L R");
    assert_lane(&editor->plan, 1, "W U~");
    assert_true(editor_replace(editor, &(struct plan){0}));
    assert_int_equal(plan_card_count(&editor->plan), 0);

    for (int edit = 0; edit < 7; edit++) {
        assert_false(plan_equals(&editor->plan, &first));
        assert_true(editor_undo(editor));
    }
    assert_true(plan_equals(&editor->plan, &first));
    assert_false(editor_undo(editor));
    assert_string_equal(editor->refusal.text, "There is nothing to undo.");
}

static void a_refusal_gives_its_reason_and_changes_nothing(void **state) {
    struct editor *editor = *state;
    assert_false(editor_insert(editor, at(0, 0), card_new(CARD_ZAP)));
    assert_string_equal(editor->refusal.text, "This level does not offer Zap.");

    assert_true(editor_insert(editor, at(0, 3), card_new(CARD_REPEAT)));
    assert_true(editor_insert(editor, at(1, 1), card_new(CARD_DOWN)));
    assert_false(editor_insert(editor, at(1, 1), card_new(CARD_DOWN)));
    assert_contains(editor->refusal.text, "budget is 6 cards");

    assert_lane(&editor->plan, 0, "L U R x2");
    assert_lane(&editor->plan, 1, "W D");
    assert_int_equal(editor->undo_count, 2);
}

static void an_edit_of_nothing_is_no_edit(void **state) {
    struct editor *editor = *state;
    assert_false(editor_remove(editor, at(0, 3)));
    assert_false(editor_remove(editor, at(-1, 0)));
    assert_false(editor_insert(editor, at(2, 0), card_new(CARD_UP)));
    assert_false(editor_insert(editor, at(0, -1), card_new(CARD_UP)));
    assert_false(editor_move(editor, at(0, 1), at(0, 1)));
    assert_false(editor_move(editor, at(0, 2), at(0, 3)));
    assert_false(editor_move(editor, at(0, 2), at(7, 0)));
    assert_false(editor_widen(editor, at(0, 0)));
    assert_false(editor_replace(editor, &editor->plan));
    assert_string_equal(editor->refusal.text, "");
    assert_int_equal(editor->undo_count, 0);
    assert_lane(&editor->plan, 0, "L U R");
}

static void a_repeat_goes_round_from_four_to_two(void **state) {
    struct editor *editor = *state;
    editor_insert(editor, at(1, 1), card_new(CARD_REPEAT));
    const char *expected[] = {"W x3", "W x4", "W x2"};
    for (size_t i = 0; i < COUNT(expected); i++) {
        assert_true(editor_change(editor, at(1, 1)));
        assert_lane(&editor->plan, 1, expected[i]);
    }
}

static void an_until_takes_colours_and_cards_in_turn(void **state) {
    struct editor *editor = *state;
    assert_true(editor_insert(editor, at(0, 3), card_new(CARD_UNTIL)));
    const char *const after[] = {"L U R until-pink-2", "L U R until-yellow-3", "L U R until-pink"};
    for (size_t i = 0; i < COUNT(after); i++) {
        assert_true(editor_change(editor, at(0, 3)) && editor_widen(editor, at(0, 3)));
        assert_lane(&editor->plan, 0, after[i]);
    }
}

static void the_routine_is_a_lane_that_cannot_hold_itself(void **state) {
    struct editor *editor = *state;
    assert_true(editor_move(editor, at(0, 0), at(ROUTINE_LANE, 0)));
    assert_true(editor_insert(editor, at(0, 0), card_new(CARD_ROUTINE)));
    assert_false(editor_move(editor, at(0, 0), at(ROUTINE_LANE, 0)));
    assert_string_equal(editor->refusal.text, "The routine cannot play itself.");
    assert_false(editor_insert(editor, at(2, 0), card_new(CARD_WAIT)));
    assert_lane(&editor->plan, ROUTINE_LANE, "L");
}

static void the_budget_that_is_shown_can_be_spent(void **state) {
    struct editor *editor = *state;
    const char *maps[] = {"Aa", "Aa\nBb"};
    for (size_t i = 0; i < COUNT(maps); i++) {
        char text[128];
        snprintf(text, sizeof text, "title: T\ncards: wait\nbudget: 40\npar: 1\nmap:\n%s", maps[i]);
        struct level level;
        assert_true(level_parse(&level, "my.txt", text, strlen(text), &editor->refusal));
        editor_open(editor, &level.starting_plan, &level.allowance);
        while (editor_insert(editor, at(0, 0), card_new(CARD_WAIT)) ||
               editor_insert(editor, at(1, 0), card_new(CARD_WAIT))) {
        }
        assert_int_equal(plan_card_count(&editor->plan), level.allowance.budget);
        assert_int_equal(level.allowance.budget, i == 0 ? LANE_MAX_CARDS : 40);
    }
}

static void ids_stay_with_their_cards_through_a_long_history(void **state) {
    struct editor *editor = *state;
    int id = plan_card(&editor->plan, at(0, 1))->id;
    assert_true(editor_move(editor, at(0, 1), at(1, 1)));
    for (int round = 0; round < 2 * CARD_ID_LIMIT; round++) {
        assert_true(editor_insert(editor, at(0, 0), card_new(CARD_FADE)));
        int new_id = plan_card(&editor->plan, at(0, 0))->id;
        assert_true(new_id >= 0 && new_id < CARD_ID_LIMIT);
        struct slot found;
        assert_true(plan_find(&editor->plan, id, &found));
        assert_int_equal(found.lane, 1);
        assert_true(editor_remove(editor, at(0, 0)));
    }
    int undone = 0;
    while (editor_undo(editor)) {
        undone++;
    }
    assert_int_equal(undone, EDITOR_UNDO_LIMIT);
    assert_lane(&editor->plan, 0, "L R");
}

#define EDITOR_TEST(test) cmocka_unit_test_setup_teardown(test, open_editor, close_editor)

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(each_edit_is_made_and_undone),
        EDITOR_TEST(a_refusal_gives_its_reason_and_changes_nothing),
        EDITOR_TEST(an_edit_of_nothing_is_no_edit),
        EDITOR_TEST(a_repeat_goes_round_from_four_to_two),
        EDITOR_TEST(an_until_takes_colours_and_cards_in_turn),
        EDITOR_TEST(the_routine_is_a_lane_that_cannot_hold_itself),
        EDITOR_TEST(the_budget_that_is_shown_can_be_spent),
        EDITOR_TEST(ids_stay_with_their_cards_through_a_long_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
