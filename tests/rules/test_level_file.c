/* Reading level files: good ones however they were saved, and bad ones with the line and cause. */
#define _POSIX_C_SOURCE 200809L

#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/run/preview.h"

/* Four lines, so that "map:" comes on line 5. */
#define HEAD "title: T\ncards: move wait\nbudget: 4\npar: 2\n"
#define NO_BREAK "\xC2\xA0"
#define ZERO_WIDTH "\xE2\x80\x8B"
#define ROOM HEAD "map:\nA.a\n"

static struct level parse(const char *text) {
    struct level level = {0};
    struct problem problem;
    if (!level_parse(&level, "my.txt", text, strlen(text), &problem)) {
        fail_msg("%s", problem.text);
    }
    return level;
}

static void assert_refused(const char *text, const char *message) {
    struct level level = {.par = 77};
    struct problem problem;
    assert_false(level_parse(&level, "my.txt", text, strlen(text), &problem));
    assert_contains(problem.text, message);
    assert_int_equal(level.par, 77);
}

static void the_frozen_sample_still_reads(void **state) {
    (void)state;
    struct level level;
    struct problem problem;
    assert_true(level_load(&level, "tests/rules/fixtures/level-format-1.txt", &problem));
    assert_string_equal(level.title, "Caf\xC3\xA9: 100% everything");
    assert_int_equal(level.shifts[0].width, 11);
    assert_int_equal(level.shifts[0].height, 6);
    assert_int_equal(level.robot_count, 4);
    assert_place(level.shifts[0].homes[3], 7, 4);
    assert_place(level.shifts[0].pads[1], 9, 3);
    assert_false(level.allowance.offered[CARD_UP]);
    assert_true(level.shifts[0].tiles[1][3].upright && level.shifts[0].tiles[1][6].upright);
    assert_false(level.shifts[0].tiles[2][5].upright);
    assert_int_equal(level.shifts[0].tiles[4][4].group, 1);
    assert_true(shift_beam_is_lit(level.shifts, (struct place){4, 3}, 5));
    assert_false(shift_beam_is_lit(level.shifts, (struct place){6, 3}, 5));
    assert_int_equal(level.shifts[0].patrols[0].length, 3);
    assert_place(shift_drone_place(level.shifts, 0, 5), 6, 4);
    assert_lane(&level.starting_plan, 0, "R R");

    struct outcome outcome = check_plan(&level, &level.solution);
    assert_string_equal(outcome.headline, "Solved");
    assert_int_equal(outcome.beats, 9);
}

static void the_frozen_sample_of_format_2_still_reads(void **state) {
    (void)state;
    struct level level;
    struct problem problem;
    assert_true(level_load(&level, "tests/rules/fixtures/level-format-2.txt", &problem));
    assert_contains(level.subtitle, "https://example.org // which is no comment");
    assert_int_equal(level.hint_count, 2);
    assert_string_equal(level.hints[1], "A plain one.");
    assert_string_equal(level.code, "act_emit(world, &yellow, 0);");
    assert_int_equal(level.allowance.budget, 20);
    assert_int_equal(level.card_par, 14);
    assert_lane(&level.solution, ROUTINE_LANE, "R x3");

    /* Each later shift takes from the first whatever it does not give. */
    assert_int_equal(level.shift_count, 3);
    const int drones[] = {1, 0, 1};
    const int rhythm_lengths[] = {4, 4, 3};
    const int sensor_columns[] = {6, 6, 4};
    for (size_t i = 0; i < COUNT(drones); i++) {
        const struct shift *shift = &level.shifts[i];
        assert_int_equal(shift->drone_count, drones[i]);
        assert_int_equal(shift->rhythms[1].length, rhythm_lengths[i]);
        assert_int_equal(shift->tiles[1][sensor_columns[i]].event, EVENT_YELLOW);
        assert_int_equal(shift->tiles[3][2].event, EVENT_GREEN);
        assert_int_equal(shift_tile(shift, shift->pads[1]).event, EVENT_PINK);
    }
    assert_int_equal(check_plan(&level, &level.solution).beats, 43);
}

static void the_hint_of_format_1_is_still_shown_under_the_title(void **state) {
    (void)state;
    struct level level = parse(ROOM "hint: Go right.");
    assert_string_equal(level.subtitle, "Go right.");
    assert_int_equal(level.hint_count, 0);
    level = parse(ROOM "hint: Go right.\nformat: 2");
    assert_string_equal(level.subtitle, "");
    assert_string_equal(level.hints[0], "Go right.");
}

static void how_a_file_was_saved_makes_no_difference(void **state) {
    (void)state;
    const char *texts[] = {
        HEAD "map:\nA.\n.a\nsolution A: R~ D\n",
        "\xEF\xBB\xBFtitle: T\r\ncards: move wait\r\nbudget: 4\r\npar: 2\r\n"
        "map:\r\nA.\r\n.a\r\nsolution A: R~ D",
        "title: T\rcards: move wait\rbudget: 4\rpar: 2\rmap:\rA.\r.a\rsolution A: R~ D\r",
        "\n\nSolution  a :r~  d\n// a note: with a colon\n MAP : \n\tA.  \n\n  .a\t\n"
        "PAR:2\nBudget:\t4\nCards: Wait  MOVE\nTitle:   T  \n\n",
        "title: T\ncards: move wait // no Zap\nbudget: 4//tight\npar: 2 // par: 3\n"
        "map: // small\nA. // home: here\n.a\nsolution A: R~ D // caf\xC3\xA9\n",
        ZERO_WIDTH "title:" NO_BREAK "T\n" NO_BREAK "cards: move" NO_BREAK "wait\nbud" ZERO_WIDTH
                   "get: 4" NO_BREAK "\npar: 2\nmap:\nA" ZERO_WIDTH ".\n" NO_BREAK
                   "\n.a\nsolution A: R~" NO_BREAK "D\n",
    };
    for (size_t i = 0; i < COUNT(texts); i++) {
        struct level level = parse(texts[i]);
        assert_string_equal(level.title, "T");
        assert_int_equal(level.allowance.budget, 4);
        assert_true(level.allowance.offered[CARD_WAIT] && !level.allowance.offered[CARD_ZAP]);
        assert_place(level.shifts[0].pads[0], 1, 1);
        assert_lane(&level.solution, 0, "R~ D");
    }
    struct level level = parse(HEAD "map:\nA.Xa\ndrone: 2, 1  4 ,1");
    assert_int_equal(level.shifts[0].tiles[0][2].kind, TILE_CRATE);
    assert_place(shift_drone_place(level.shifts, 0, 2), 3, 0);
}

static void a_field_of_blinking_beams_all_runs_one_way(void **state) {
    (void)state;
    struct level hall = level_of("A!!#\n#!!#\n#!!a\nblink: *.");
    struct level shaft = level_of("A.\n!!\n!!\n.a\nblink: *.");
    for (int i = 0; i < 4; i++) {
        assert_true(hall.shifts[0].tiles[i / 2][1 + i % 2].upright);
        assert_false(shaft.shifts[0].tiles[1 + i / 2][i % 2].upright);
    }
}

static void an_error_names_the_file_the_line_and_the_cause(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"", "my.txt:1: the file ends without a \"title:\" line"},
        {HEAD, "my.txt:4: the file ends without a \"map:\" line"},
        {"title:\n", "my.txt:1: the title is empty"},
        {"format: 3\nlasers: 3\n", "my.txt:1: format 3 needs a newer version"},
        {"title: T\r\n\r\ntitel: U\r\n", "my.txt:3: \"titel\" is not a field"},
        {"title T\n", "my.txt:1: expected \"name: value\""},
        {"\ntitle: Caf\xE9\n", "my.txt:2: this is not plain UTF-8 text"},
        {"\xFF\xFEt", "my.txt:1: this is not plain UTF-8 text"},
        {"title: T\ncards: move jump\n", "my.txt:2: \"jump\" is not a kind of card"},
        {"title: T\ncards: move\nbudget: 4.5\n", "my.txt:3: the budget must be a whole number"},
        {"title: T\ncards: move\nbudget: 99999999999999999999\n", "my.txt:3: the budget must"},
        {ROOM "par: 3\n", "my.txt:7: there is already a \"par:\" line"},
        {ROOM "..\n", "my.txt:7: this row has 2 tiles, but the first has 3"},
        {ROOM ". .\n", "my.txt:7: column 2 is not a tile"},
        {ROOM ".A.\n", "my.txt:7: there is already a \"A\" on line 6"},
        {ROOM ".B.\n", "my.txt:7: the map has \"B\" but no \"b\""},
        {ROOM ".b.\n", "my.txt:7: the map has \"b\" but no \"B\""},
        {ROOM "C.c\n", "my.txt:7: the map has \"C\" but no \"B\""},
        {ROOM ".Q.\n", "my.txt:7: the map has \"Q\" but no \"q\""},
        {ROOM ".2.\n", "my.txt:7: the beam \"2\" has no rhythm"},
        {HEAD "map:\n...\n", "my.txt:5: the map has no robot"},
        {HEAD "map: A.a\n", "my.txt:5: the rows of the map go on the lines below"},
        {ROOM "blink: on off\n", "my.txt:7: a rhythm has *"},
        {ROOM "blink:\n", "my.txt:7: the rhythm is empty"},
        {ROOM "blink: *\nblink 1: .\n", "my.txt:8: this beam already has a rhythm"},
        {ROOM "drone: 0,1\n", "my.txt:7: expected column,row between 1,1 and 3,1 at \"0,1\""},
        {ROOM "...\ndrone: 1,1 2,2\n", "my.txt:8: a drone flies along rows and columns"},
        {ROOM ".#.\ndrone: 1,2 3,2\n", "my.txt:8: the drone meets a wall at 2,2"},
        {ROOM "start E: R\n", "my.txt:7: \"E\" is not a lane"},
        {ROOM "start B: R\n", "my.txt:7: these cards cannot be laid. This level has no robot B"},
        {ROOM "start: Z\n", "my.txt:7: these cards cannot be laid. This level does not offer Zap"},
        {ROOM "solution: R R R R R\n", "budget is 4 cards"},
        {ROOM "solution: R %n\n", "my.txt:7: \"%n\" is not a card"},
        {ROOM "solution: R\nsolution A: R\n", "my.txt:8: lane A already has these cards"},
        {"\xE2\x80\x8Etitle: T\n", "my.txt:1: column 1 is not a plain ASCII character"},
        {ROOM "start: await\xE2\x80\x93pink\n", "my.txt:7: column 13 is not a plain ASCII"},
        {ROOM "format: 2\nhint:\n", "my.txt:8: the hint is empty"},
        {ROOM "colours: 4\n", "my.txt:7: the colours must be a whole number from 1 to 3"},
        {ROOM "emit red: a\n", "my.txt:7: expected \"emit yellow:\""},
        {ROOM "emit pink:\n", "my.txt:7: the list of tiles is empty"},
        {ROOM "emit pink: x\n", "my.txt:7: list the pads, plates and blinking beams"},
        {ROOM "emit pink: p\n", "my.txt:7: there is no \"p\" on the map"},
        {ROOM "emit pink: a\nsignal green: a\n", "my.txt:8: \"a\" already emits pink"},
        {ROOM "start routine: R\n",
         "my.txt:7: these cards cannot be laid. This level has no routine"},
        {ROOM "shift 1:\n", "my.txt:7: expected \"shift 2:\" on a line of its own"},
        {ROOM "shift 2: A.a\n", "my.txt:7: expected \"shift 2:\""},
        {ROOM "shift 2:\nshift 3:\nshift 4:\n", "my.txt:9: a level is limited to 3 shifts"},
        {ROOM "shift 2:\nA.a\n", "my.txt:8: expected \"name: value\""},
        {ROOM "shift 2:\nmap:\nAa\n",
         "my.txt:8: this map is 2 by 1, but that of the first shift is 3 by 1"},
        {ROOM "...\nshift 2:\nmap:\nA.a\nB.b\n", "my.txt:9: this map must have the same robots"},
        {ROOM "drone: 2,1\nshift 2:\nmap:\nA#a\n",
         "my.txt:7: the drone meets a wall at 2,1 on shift 2"},
        {HEAD "shift 2:\nmap:\nA.a\n", "the first shift ends without a \"map:\" line"},
        {"title: T\ncards: await\ncolours: 1\nbudget: 4\npar: 2\nmap:\nAa\nstart: await-pink",
         "my.txt:8: these cards cannot be laid. This level does not offer pink"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_refused(cases[i][0], cases[i][1]);
    }
}

/* At the limit a level is read, and one past it is refused. */
static void assert_limit(const char *head, const char *unit, int most, const char *message) {
    char text[4096];
    size_t length = (size_t)snprintf(text, sizeof text, "%s", head);
    for (int count = 0; count <= most; count++) {
        if (count == most) {
            parse(text);
        }
        length += (size_t)snprintf(text + length, sizeof text - length, "%s", unit);
    }
    assert_refused(text, message);
}

static void limits_are_exact(void **state) {
    (void)state;
    assert_limit(HEAD "map:\nAa", "x", LEVEL_MAX_WIDTH - 2, "limited to 48 columns");
    assert_limit(ROOM, "...\n", LEVEL_MAX_HEIGHT - 1, "and 32 rows");
    assert_limit(ROOM "hint: ", "h", LEVEL_MAX_SENTENCE, "limited to 200 bytes");
    assert_limit(ROOM "format: 2\n", "hint: h\n", LEVEL_MAX_HINTS, "limited to 3 hints");
    assert_limit(
        "title: T\ncards: wait routine\nbudget: 64\npar: 1\nmap:\nAa\n"
        "start routine: W W W W W W W W W W W W W W W W W W W W W W W W W W W W W W W\nstart:",
        " routine", PLAN_MAX_ACTIONS / 32, "limited to 512 cards");
    assert_limit(ROOM "blink: ", "*", RHYTHM_MAX_BEATS, "limited to 32 beats");
    assert_limit(ROOM, "drone: 2,1\n", LEVEL_MAX_DRONES, "limited to 16 drones");
    assert_limit(ROOM "drone:", " 2,1", DRONE_MAX_BEATS, "limited to 128 beats");
    assert_limit("title: T\ncards: wait\nbudget: 128\npar: 1\nmap:\nAa\nstart:", " W",
                 LANE_MAX_CARDS, "limited to 32 cards");
}

static void a_huge_file_is_refused(void **state) {
    write_text(*state, "huge.txt", ROOM);
    struct path path = path_in(*state, "huge.txt");
    assert_int_equal(truncate(path.text, 1 << 30), 0);
    struct level level;
    struct problem problem;
    assert_false(level_load(&level, path.text, &problem));
    assert_contains(problem.text, "huge.txt: the file is over the limit of 65536 bytes");
}

static void assert_checked(const char *folder, const char *text, bool passes, const char *line) {
    write_text(folder, "my.txt", text);
    struct path path = path_in(folder, "my.txt");
    char printed[2][1024] = {"", ""};
    FILE *report = fmemopen(printed[0], sizeof printed[0], "w");
    FILE *errors = fmemopen(printed[1], sizeof printed[1], "w");
    assert_int_equal(check_level_file(path.text, report, errors), passes);
    fclose(report);
    fclose(errors);
    assert_contains(printed[!passes], line);
    assert_string_equal(printed[passes], "");
}

static void checking_plays_the_solution(void **state) {
    assert_checked(*state, ROOM "solution: R R", true,
                   "my.txt: \"T\" is solved in 2 beats (par 2) with 2 of 4 cards\n");
    assert_checked(*state, ROOM "solution: R W R", false, "my.txt:7: the solution takes 3 beats");
    assert_checked(*state, ROOM "solution: R", false, "my.txt:7: the solution fails. Robot A is");
    assert_checked(*state, ROOM "solution: R R R", false, "See column 4, row 1.");
    assert_checked(*state, ROOM, false, "my.txt:6: there is no solution");
    assert_checked(*state, ROOM "solution: R R\nshift 2:\nmap:\nAa.", false,
                   "my.txt:7: the solution fails. Robot A is not on its pad. On shift 2");
    assert_checked(*state, ROOM "solution: R R\nthrifty: R", false,
                   "my.txt:8: the thrifty plan fails");
    assert_checked(*state, ROOM "solution: R R\nthrifty: R R", false, "must have fewer cards");
    assert_checked(*state, "par 3", false, "my.txt:1: expected");
}

/* The page's first block is a level, and the page shows what checking it prints. */
static void the_example_in_the_manual_is_right(void **state) {
    struct problem problem;
    size_t size = 0;
    char *page = files_read("docs/levels.md", 1 << 20, &size, &problem);
    assert_non_null(page);
    char *example = strstr(page, "```text\n") + strlen("```text\n");
    char *example_end = strstr(example, "```");
    char *printed = strstr(example_end, "\nmy.txt: ") + 1;
    *example_end = '\0';
    *strchr(printed, '\n') = '\0';
    assert_checked(*state, example, true, printed);
    free(page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frozen_sample_still_reads),
        cmocka_unit_test(the_frozen_sample_of_format_2_still_reads),
        cmocka_unit_test(the_hint_of_format_1_is_still_shown_under_the_title),
        cmocka_unit_test(how_a_file_was_saved_makes_no_difference),
        cmocka_unit_test(a_field_of_blinking_beams_all_runs_one_way),
        cmocka_unit_test(an_error_names_the_file_the_line_and_the_cause),
        cmocka_unit_test(limits_are_exact),
        SCRATCH_TEST(a_huge_file_is_refused),
        SCRATCH_TEST(checking_plays_the_solution),
        SCRATCH_TEST(the_example_in_the_manual_is_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
