/* The rules of the board, each as a small room, some cards and the words that the player gets. */
#include "support.h"

#include "game/run/preview.h"

static void steps_are_the_sum_of_running_moves(void **state) {
    (void)state;
    const struct example examples[] = {
        {"A.a", "R R", 2, "Solved", ""},
        {"A.\n.a", "R~ D", 1, "Solved", ""},
        {"Aa", "L~ R R", 2, "Solved", ""},
        {"Aa", "R~ R~ L", 1, "Solved", ""},
        {"A.a", "R~ R", 1, "Robot A tripped over its own Moves", "Beat 1, 2nd card (Move right)."},
        {"A#\n.a", "R~ D", 1, "Robot A bumped into a wall", "touches both corners"},
        {"A.\nxa", "R~ D", 1, "Robot A bumped into a crate", "touches both corners"},
        {"A|\n.a", "R~ D", 1, "Robot A hit a beam", "touches both corners"},
        {"A.#a", "R R", 2, "Robot A bumped into a wall", "Beat 2, 2nd card (Move right)."},
        {"Aa", "Z Z Z Z Z Z Z Z Z Z Z U", 1, "Robot A bumped into a wall", "12th card"},
        {"Aa", "U", 1, "Robot A bumped into a wall", "1st card (Move up)"},
    };
    assert_examples(examples, COUNT(examples));
}

static void zaps_come_first_and_reach_four_sides(void **state) {
    (void)state;
    const struct example examples[] = {
        {"Axa", "R", 1, "Robot A bumped into a crate", "A Zap from beside it"},
        {"Axa", "Z R R", 2, "Solved", ""},
        {"Axa", "R~ Z R", 1, "Robot A tripped over its own Moves", ""},
        {"Axa", "R~ Z W R", 2, "Solved", ""},
        {"Axxa", "Z R R", 2, "Robot A bumped into a crate", "3rd card"},
        {"A.\nax", "Z R D", 2, "Robot A bumped into a crate", ""},
        {".x.\nxAx\n.xa", "Z U D L R R L D R", 8, "Solved", ""},
        {"Axa\n#Bb", "R R / Z R", 2, "Solved", ""},
    };
    assert_examples(examples, COUNT(examples));
}

static void a_fade_covers_three_beats(void **state) {
    (void)state;
    const struct example examples[] = {
        {"A|a", "R R", 1, "Robot A hit a beam", "Only a faded robot"},
        {"A||a", "F~ R R R", 3, "Solved", ""},
        {"A|a", "F~ R R", 3, "Solved", ""}, /* the lane is not empty until the Fade ends */
        {"A|a", "F R R", 4, "Robot A hit a beam", "2nd card (Move right). Its Fade had run out"},
        {"A|a", "F R R", 4, "Robot A hit a beam", "it blocks, so it held this card back"},
        {"A...|a", "F~ R R R R", 4, "Robot A hit a beam", "one lasts three beats"},
        {"A|||a", "F~ R R R R", 4, "Robot A turned solid inside a beam", "5th card"},
        {"A|||||a", "F~ R R R F~ R R R", 6, "Solved", ""},
        {"A||||a", "F~ R R F~ R R R", 5, "Solved", ""},
        {"Axa", "F~ R", 1, "Robot A bumped into a crate", "2nd card (Move right)"},
        {"A|a\nB|b", "F~ R R / R R", 1, "Robot B hit a beam", ""},
    };
    assert_examples(examples, COUNT(examples));
}

static void blinking_beams_harm_only_when_lit(void **state) {
    (void)state;
    const struct example examples[] = {
        {"A!.!a\nblink: ..*", "R R W R R", 5, "Solved", ""},
        {"A!.!a\nblink: ..*", "R R R R", 3, "Robot A hit a blinking beam", "Beat 3"},
        {"A!a\nblink: ..*", "W R R", 3, "Robot A was caught as the beam lit", "3rd card"},
        {"A!a\nblink: ..*", "R W W", 3, "Robot A was caught as the beam lit", "3rd card (Wait)"},
        {"A!!#\n#!!a\nblink: ...**", "R R~ D R", 3, "Solved", ""},
        {"A!a\nblink: *", "F~ R R", 3, "Solved", ""},
    };
    assert_examples(examples, COUNT(examples));
}

static void a_door_is_open_while_a_beat_begins_on_its_plate(void **state) {
    (void)state;
    const char *room = "A..=a\n#####\nB.p.b";
    const struct example examples[] = {
        {room, "R R R R / R R W R R", 5, "Solved", ""},
        {room, "R R R R / R R R R", 4, "Robot A was caught in a closing door", "4th card"},
        {room, "R R R R / W R R", 3, "Robot A bumped into a shut door", "on its plate"},
        {"ApPa", "R R R", 3, "Robot A was caught in a closing door", ""},
        {"A.Qaq\n#####\nBpPb.", "R R / R W", 2, "Robot A bumped into a shut door", ""},
    };
    assert_examples(examples, COUNT(examples));
}

static void robots_may_follow_but_not_meet(void **state) {
    (void)state;
    const struct example examples[] = {
        {"ABab", "R R / R R", 2, "Solved", ""},
        {"ABab", "R / L", 1, "Robot A ran into robot B", "Beat 1"},
        {"A.B\na.b", "R / L", 1, "Robot A ran into robot B", ""},
        {"AB\nba", "R~ D / L~ D", 1, "Robot A ran into robot B", ""},
        {"ABab", "W / L", 1, "Robot B ran into robot A", "1st card (Move left)"},
        {"A.a\nB#b", "R R / R", 1, "Robot B bumped into a wall", ""},
        /* Of two crashes in one beat, the one that comes sooner counts. */
        {"A|a\nB#b", "R / R", 1, "Robot B bumped into a wall", ""},
    };
    assert_examples(examples, COUNT(examples));
}

static void drones_catch_even_faded_robots(void **state) {
    (void)state;
    const struct example examples[] = {
        {"A..a\ndrone: 3,1 2,1", "R", 1, "Robot A was caught by a drone", "1st card"},
        {"A..a\ndrone: 2,1 1,1", "R", 1, "Robot A was caught by a drone", ""},
        {"A..a\ndrone: 3,1 2,1", "F~ R", 1, "Robot A was caught by a drone", "Fade is no help"},
        {"Aa..\nB..b\ndrone: 4,1 2,1", "R / R R R", 2, "Robot A was caught by a drone",
         "Beat 2, after its last card."},
        {"A.a.\ndrone: 2,1 4,1", "R R", 2, "Solved", ""},
    };
    assert_examples(examples, COUNT(examples));
}

static void a_run_that_ends_off_the_pads_names_the_robots(void **state) {
    (void)state;
    const char *room = "Aa.\nBb.\nCc.\nDd.";
    const struct example examples[] = {
        {"Aa.", "R R", 2, "Robot A is not on its pad", "ran out after 2 beats"},
        {"Aa", "", 0, "Robot A is not on its pad", "no cards"},
        {"Aa", "Z x4 x2", 0, "Robot A is not on its pad", "after 0 beats"},
        {"Ab\nBa", "R / R", 1, "Robots A and B are not on their pads", "after 1 beat."},
        {room, "R / R / W / R", 1, "Robot C is not on its pad", ""},
        {room, "W / R", 1, "Robots A, C and D are not on their pads", ""},
        {room, "W", 1, "None of the robots is on its pad", ""},
    };
    assert_examples(examples, COUNT(examples));
}

static void a_repeat_plays_the_cards_since_the_last(void **state) {
    (void)state;
    const struct example examples[] = {
        {"A...a", "R x4", 4, "Solved", ""},
        {"A..\n##.\n##.\n##a", "R x2 D x3", 5, "Solved", ""},
        {"A..a", "R~ x3", 3, "Solved", ""},
        {"A.a", "F~ R x2", 6, "Solved", ""}, /* a round lasts until its Fade ends */
        {"Axxx.a", "Z R x3 R R", 5, "Solved", ""},
        {"A..#a", "W R x4", 6, "Robot A bumped into a wall", "Beat 6, 2nd card (Move right)"},
    };
    assert_examples(examples, COUNT(examples));
}

static void a_crash_says_where_and_leaves_the_robots_in_place(void **state) {
    (void)state;
    struct level level = level_of("A.\nxa");
    struct plan plan = plan_of("R~ D");
    struct outcome outcome = check_plan(&level, &plan);
    assert_int_equal(outcome.crash.hazard, HAZARD_CRATE);
    assert_place(outcome.crash.at, 0, 1);
    assert_place(outcome.crash.from, 0, 0);
    assert_place(outcome.places[0], 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_the_sum_of_running_moves),
        cmocka_unit_test(zaps_come_first_and_reach_four_sides),
        cmocka_unit_test(a_fade_covers_three_beats),
        cmocka_unit_test(blinking_beams_harm_only_when_lit),
        cmocka_unit_test(a_door_is_open_while_a_beat_begins_on_its_plate),
        cmocka_unit_test(robots_may_follow_but_not_meet),
        cmocka_unit_test(drones_catch_even_faded_robots),
        cmocka_unit_test(a_run_that_ends_off_the_pads_names_the_robots),
        cmocka_unit_test(a_repeat_plays_the_cards_since_the_last),
        cmocka_unit_test(a_crash_says_where_and_leaves_the_robots_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
