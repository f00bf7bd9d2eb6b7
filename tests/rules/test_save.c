/* The save's records and its text form. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/rules/save.h"

static enum save_reading parse(struct save *save, const char *text, struct problem *problem) {
    return save_parse(save, "save.txt", text, strlen(text), problem);
}

static char *read_frozen_sample(const char *name, size_t *size) {
    struct problem problem;
    struct path path = path_in("tests/rules/fixtures", name);
    char *text = files_read(path.text, 4096, size, &problem);
    assert_non_null(text);
    return text;
}

static void a_save_of_format_1_loses_nothing(void **state) {
    (void)state;
    size_t size = 0;
    char *sample = read_frozen_sample("save-format-1.txt", &size);
    struct save save;
    struct problem problem;
    assert_int_equal(parse(&save, sample, &problem), SAVE_READ);
    assert_int_equal(save.settings.volume, 40);
    assert_true(save.settings.full_screen && !save.settings.reduced_motion);
    assert_int_equal(save.current_level, 3);
    assert_int_equal(solved_count(&save), 2);
    assert_int_equal(save.records[2].best_beats, 11);
    assert_true(save.records[3].has_plan && !save.records[4].has_plan);
    assert_lane(&save.records[12].plan, 3, "W Z");

    char text[SAVE_MAX_BYTES];
    assert_int_equal(save_format(&save, text), size);
    /* Only the number of the format changes. */
    *strchr(sample, '1') = '3';
    assert_string_equal(text, sample);
    free(sample);
}

static void a_save_of_format_2_loses_nothing(void **state) {
    (void)state;
    size_t size = 0;
    char *sample = read_frozen_sample("save-format-2.txt", &size);
    struct save save;
    struct problem problem;
    assert_int_equal(parse(&save, sample, &problem), SAVE_READ);
    assert_int_equal(save.current_level, 27);
    assert_int_equal(save.records[1].best_cards, 0);
    assert_int_equal(save.records[14].best_cards, 21);
    assert_null(save_solution(&save, 14, BEST_QUICKEST));
    assert_lane(&save.records[27].plan, ROUTINE_LANE, "R until-yellow x2");

    char text[SAVE_MAX_BYTES];
    save_format(&save, text);
    *strchr(sample, '2') = '3';
    for (char *old = strstr(sample, "signal"); old; old = strstr(old, "signal")) {
        char rest[SAVE_MAX_BYTES];
        snprintf(rest, sizeof rest, "%s", old + strlen("signal"));
        sprintf(old, "emit%s", rest); /* which is shorter */
    }
    assert_string_equal(text, sample);
    free(sample);
}

static void a_save_of_format_3_reads_and_writes_back(void **state) {
    (void)state;
    size_t size = 0;
    char *sample = read_frozen_sample("save-format-3.txt", &size);
    struct save save;
    struct problem problem;
    assert_int_equal(parse(&save, sample, &problem), SAVE_READ);
    assert_int_equal(save_solution(&save, 25, BEST_QUICKEST)->beats, 18);
    assert_lane(&save_solution(&save, 25, BEST_SHORTEST)->plan, ROUTINE_LANE, "U R R D R R");
    assert_lane(&save_solution(&save, 2, BEST_QUICKEST)->plan, 0, "R R D D R R R R U");
    assert_lane(&save.records[2].plan, 0, "R L");

    char text[SAVE_MAX_BYTES];
    save_format(&save, text);
    assert_string_equal(text, sample);
    free(sample);
}

static void whoever_had_finished_the_game_goes_on_to_the_new_chapter(void **state) {
    (void)state;
    const struct {
        const char *text;
        int level;
    } saves[] = {
        {"lanebots-save: 2\nlevel: 30\nbest 30: 59\nend", 31},
        {"lanebots-save: 2\nlevel: 30\nbest 29: 68\nend", 30},
        {"lanebots-save: 2\nlevel: 12\nbest 30: 59\nend", 12},
        {"lanebots-save: 3\nlevel: 30\nbest 30: 59\nend", 30},
    };
    for (size_t i = 0; i < COUNT(saves); i++) {
        struct save save;
        struct problem problem;
        assert_int_equal(parse(&save, saves[i].text, &problem), SAVE_READ);
        assert_int_equal(save.current_level, saves[i].level);
    }
}

static void a_save_cut_short_anywhere_is_damaged(void **state) {
    (void)state;
    size_t size = 0;
    char *sample = read_frozen_sample("save-format-3.txt", &size);
    for (size_t length = 0; length < size - 1; length++) {
        struct save save;
        struct problem problem;
        assert_int_equal(save_parse(&save, "save.txt", sample, length, &problem), SAVE_DAMAGED);
    }
    free(sample);
}

static void a_save_survives_an_editor(void **state) {
    (void)state;
    struct save save;
    struct problem problem;
    const char *text = "\xEF\xBB\xBFLanebots-Save : 1\r\n\r\n  Reduced-Motion:YES \r\n"
                       "Cards  2  b: r  f~\r\nEND";
    assert_int_equal(parse(&save, text, &problem), SAVE_READ);
    assert_true(save.settings.reduced_motion);
    assert_int_equal(save.settings.volume, 70);
    assert_lane(&save.records[2].plan, 1, "R F~");
}

static void a_line_that_makes_no_sense_is_damage(void **state) {
    (void)state;
    const char *texts[] = {
        "lanebots-save: 1\nvolume: 101\nend",    "lanebots-save: 1\nlevel: 0\nend",
        "lanebots-save: 1\nbest 99: 4\nend",     "lanebots-save: 1\nbest 1: -4\nend",
        "lanebots-save: 1\ncards 1 E: R\nend",   "lanebots-save: 1\ncards 1 A: Q\nend",
        "lanebots-save: 1\nfull-screen: 2\nend", "lanebots-save: 1\ncolour: red\nend",
        "lanebots-save: 1\nend more\nend",       "lanebots-save: 1\n\x01\nend",
        "lanebots-save: 3\nquickest 1: R\nend",  "lanebots-save: 3\nshortest 1 A: 4\nend",
    };
    struct save save;
    struct problem problem;
    for (size_t i = 0; i < COUNT(texts); i++) {
        assert_int_equal(parse(&save, texts[i], &problem), SAVE_DAMAGED);
        assert_contains(problem.text, "save.txt:2: ");
    }
    assert_int_equal(parse(&save, "lanebots-save: 1\nend\nlevel: 2", &problem), SAVE_DAMAGED);
    assert_int_equal(parse(&save, "lanebots-save: 4\nanything", &problem), SAVE_TOO_NEW);
}

static void the_largest_save_fits(void **state) {
    (void)state;
    struct plan full = {0};
    struct card longest = plan_of("until-yellow-4").lanes[0].cards[0];
    for (int i = 0; i < PLAN_LANES * LANE_MAX_CARDS; i++) {
        struct lane *lane = &full.lanes[i % PLAN_LANES];
        lane->cards[lane->count++] = longest;
    }
    struct save save;
    save_reset(&save);
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        save_note_plan(&save, number, &full);
        save_note_solved(&save, number, 3 * RUN_MAX_BEATS, &full);
    }
    char text[SAVE_MAX_BYTES];
    assert_true(save_format(&save, text) < SAVE_MAX_BYTES * 7 / 8);
    save_reset(&save);
    struct problem problem;
    assert_int_equal(parse(&save, text, &problem), SAVE_READ);
    assert_true(plan_equals(&save.records[LEVEL_COUNT].plan, &full));
}

static void solve(struct save *save, int number, int beats, const char *cards) {
    struct plan plan = plan_of(cards);
    save_note_solved(save, number, beats, &plan);
}

static void each_best_keeps_its_cards(void **state) {
    (void)state;
    struct save save;
    save_reset(&save);
    solve(&save, 2, 12, "R R");
    solve(&save, 2, 9, "D D D D D");
    solve(&save, 2, 9, "D D D D"); /* the other measure breaks a tie */
    solve(&save, 2, 11, "L L");
    solve(&save, 2, 11, "U U"); /* no better, so the first stays */
    solve(&save, 2, 10, "U U U");
    struct plan cleared = {0};
    save_note_plan(&save, 2, &cleared);

    assert_int_equal(save.records[2].best_beats, 9);
    assert_int_equal(save.records[2].best_cards, 2);
    assert_lane(&save_solution(&save, 2, BEST_QUICKEST)->plan, 0, "D D D D");
    assert_lane(&save_solution(&save, 2, BEST_SHORTEST)->plan, 0, "L L");
    assert_int_equal(solved_count(&save), 1);
    assert_null(save_solution(&save, 0, BEST_QUICKEST));
}

static void an_old_best_outlives_a_slower_solution(void **state) {
    (void)state;
    struct save save;
    struct problem problem;
    assert_int_equal(parse(&save, "lanebots-save: 2\nbest 2: 9\nend", &problem), SAVE_READ);
    solve(&save, 2, 11, "R");
    assert_int_equal(save.records[2].best_beats, 9);
    assert_int_equal(save_solution(&save, 2, BEST_QUICKEST)->beats, 11);
}

static void a_level_opens_only_with_cards_that_fit(void **state) {
    (void)state;
    struct save save;
    save_reset(&save);
    struct level level = shipped_level(2);
    struct plan mine = plan_of("D D");
    assert_ptr_equal(save_plan_for(&save, 2, &level), &level.starting_plan);
    save_note_plan(&save, 2, &mine);
    assert_lane(save_plan_for(&save, 2, &level), 0, "D D");
    assert_ptr_equal(save_plan_for(&save, 0, &level), &level.starting_plan);
    mine = plan_of("Z");
    save_note_plan(&save, 2, &mine);
    assert_ptr_equal(save_plan_for(&save, 2, &level), &level.starting_plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_of_format_1_loses_nothing),
        cmocka_unit_test(a_save_of_format_2_loses_nothing),
        cmocka_unit_test(a_save_of_format_3_reads_and_writes_back),
        cmocka_unit_test(whoever_had_finished_the_game_goes_on_to_the_new_chapter),
        cmocka_unit_test(a_save_cut_short_anywhere_is_damaged),
        cmocka_unit_test(a_save_survives_an_editor),
        cmocka_unit_test(a_line_that_makes_no_sense_is_damage),
        cmocka_unit_test(the_largest_save_fits),
        cmocka_unit_test(each_best_keeps_its_cards),
        cmocka_unit_test(an_old_best_outlives_a_slower_solution),
        cmocka_unit_test(a_level_opens_only_with_cards_that_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
