/* Emit, Await, Until and Routine; what the board emits; runs that never end; and previews. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/run/preview.h"

#define BEAM "A!a\nblink: ***..\nsignal pink: !"

static void an_await_ends_at_the_instant_of_its_event(void **state) {
    (void)state;
    const struct example examples[] = {
        {"Aa\nBb", "await-pink R / R W emit-pink", 3, "Solved", ""},
        {"Aa\nBb", "emit-pink R / await-pink R", 1, "Solved", ""},
        {"Aa", "emit-pink await-pink R", 1, "Solved", ""},
        {"APa\nBpb", "await-pink R R / R emit-pink await-pink R", 3,
         "Robot A was caught in a closing door",
         "Robot B did not wait: its Await heard its own Emit."},
        {"Aa\nBb\nCc", "await-green R / await-pink emit-green R / emit-pink R", 1, "Solved", ""},
        {"Aa\nBb", "emit-pink emit-pink R / await-pink await-pink R", 1, "Solved", ""},
        {"Aa\nBb", "emit-pink R / await-pink await-pink R", 1, "Robot B would wait for ever", ""},
    };
    assert_examples(examples, COUNT(examples));
}

static void the_board_emits_as_things_change(void **state) {
    (void)state;
    const struct example examples[] = {
        {BEAM, "await-pink R R", 5, "Solved", ""},
        {BEAM, "await-pink await-pink R R", 10, "Solved", ""},
        {"A!a\nblink: ..*\nsignal pink: !", "await-pink R R", 5, "Solved", ""},
        {"Aua", "R await-yellow R", 2, "Solved", ""},
        {"Aua", "R W await-yellow R", 2, "Robot A would wait for ever", "came on beat 2, before"},
        {"Aa#\n..w\ndrone: 1,2 3,2", "await-green R", 3, "Solved", ""},
        {"APa\nBpb\nsignal green: p", "await-green R R / R W W R", 4, "Solved", ""},
        /* Only a sensor feels a drone, and only a robot that moves makes a tile emit. */
        {"AaP\n..p\ndrone: 1,2 3,2\nsignal green: p", "await-green", 0,
         "Robot A would wait for ever", ""},
        /* Two tiles of one colour on one beat are one event. */
        {"Aua\nBub", "R await-yellow await-yellow / R", 1, "Robot A would wait for ever", ""},
    };
    assert_examples(examples, COUNT(examples));
}

static void an_until_stops_its_round_on_a_whole_tile(void **state) {
    (void)state;
    const struct example examples[] = {
        {"A..u\n###a", "R until-yellow D", 4, "Solved", ""},
        {"A..a\nsignal pink: a", "R until-pink", 3, "Solved", ""},
        {"A.#\n#.a\nsignal pink: a", "R D until-pink-2", 3, "Solved", ""},
        {"A###\n...a\nsignal pink: a", "D R until-pink", 4, "Solved", ""},
        {"Axxa\nsignal pink: a", "Z R until-pink-2", 3, "Solved", ""},
        {"A.u.ua", "R until-yellow R until-yellow-4 R", 5, "Solved", ""},
        {"A.u##\n##..u\n####a", "R until-yellow D x2", 6, "Solved", ""},
        {"Aa\nBb", "L until-pink R / emit-pink R", 1, "Solved", ""},
        {"A.a", "R until-pink", 3, "Robot A bumped into a wall", "1st card (Move right)"},
        /* A Fade that is cut short protects no longer. */
        {"A|a\nB.b", "F until-pink R R / R emit-pink R", 2, "Robot A hit a beam", ""},
        /* A round of instant cards lasts a beat. */
        {"Aa\nBb", "emit-pink until-green R / R W await-pink emit-green", 3, "Solved", ""},
    };
    assert_examples(examples, COUNT(examples));
}

static void a_routine_is_one_card_for_any_robot(void **state) {
    (void)state;
    const struct example examples[] = {
        {"A...a\nB.b..", "routine routine / routine = R R", 4, "Solved", ""},
        {"A..\n...\n..a", "routine~ D D = R R", 2, "Solved", ""},
        {"A..a", "routine x3 = R", 3, "Solved", ""},
        {"Aa", "routine R", 1, "Solved", ""},
        {"A.u#\n##.a\nsignal pink: a", "routine until-pink = R until-yellow D", 4, "Solved", ""},
        {"Aa", "routine = R R", 2, "Robot A bumped into a wall", "2nd card of the routine"},
    };
    assert_examples(examples, COUNT(examples));
}

static void a_run_that_cannot_end_stops_and_says_why(void **state) {
    (void)state;
    const struct example examples[] = {
        {"Aa", "R await-pink", 1, "Robot A would wait for ever",
         "Beat 2, 2nd card (Await). It needs pink, which never comes."},
        {BEAM, "await-green", 0, "Robot A would wait for ever", "green, which never"},
        {"Aa\nBb", "await-green / emit-pink W await-pink", 1, "Robot B would wait for ever",
         "came on beat 1, before this card was listening"},
        /* A colour that the robot has used is not to blame, and a wait is dated from its start. */
        {"Aua\nB.b", "R await-yellow await-yellow / W W W", 3, "Robot A would wait for ever",
         "Beat 2, 3rd card (Await). It needs another yellow, but no yellow comes after beat 2."},
        {"Aua\nBvb", "R await-yellow await-yellow / R W await-pink", 2,
         "Robot B would wait for ever", "came on beat 2, before"},
        {"Aa", "R L until-pink-2", 2, "Robot A would loop for ever", "3rd card (Until)"},
        {BEAM, "await-pink until-green", 5, "Robot A would loop for ever", "It needs green"},
        {"Aa", "await-pink until-green", 1, "Robot A would wait for ever", "It needs pink"},
        {BEAM, "W until-green", 5, "Robot A would loop for ever", ""},
        {"Aa\nBb", "emit-pink await-green until-yellow-2 / await-pink emit-green until-yellow-2", 1,
         "Robot A would loop for ever", ""},
        {"Aa123\nblink 1: *......\nblink 2: *.......\nblink 3: *........", "W until-pink",
         RUN_MAX_BEATS, "The run is too long", "after 400 beats"},
    };
    assert_examples(examples, COUNT(examples));
}

static void level_30_without_its_last_emit_says_that_no_yellow_comes(void **state) {
    (void)state;
    struct level level = shipped_level(30);
    struct plan plan = plan_of("routine D routine U until-pink-4 /"
                               "await-yellow routine U routine D until-green-4"
                               "= Z R until-yellow-2 await-yellow");
    struct outcome outcome = check_plan(&level, &plan);
    assert_contains(outcome.detail, "beat 23, ");
    assert_contains(outcome.detail, "no yellow comes after beat 23.");
}

static void the_longest_plan_without_an_until_or_a_routine_is_not_stopped(void **state) {
    (void)state;
    struct level level = level_of("Aa");
    struct plan plan = plan_of("F F F F F F F F F F F F F F F F F F F F F F F F F F F F F F F x4");
    assert_int_equal(check_plan(&level, &plan).kind, OUTCOME_FELL_SHORT);
}

static void one_plan_must_solve_every_shift(void **state) {
    (void)state;
    const char *map = "A.ua.\nshift 2:\nmap:\nA..ua";
    const struct example examples[] = {
        {map, "R until-yellow R", 7, "Solved", ""},
        {map, "R R R", 3, "Robot A is not on its pad", "On shift 2, the cards ran out"},
        {map, "R R R R R", 5, "Robot A bumped into a wall", "Shift 1, beat 5, 5th card"},
    };
    assert_examples(examples, COUNT(examples));
}

/* Each playing as "card@start+beats", with "/" if it was cut short and "?" if it is unfinished. */
static void assert_playings(const struct preview *preview, const char *wanted) {
    char text[512] = "";
    for (int i = 0; i < preview->playing_count; i++) {
        const struct playing *playing = &preview->playings[i];
        const char *const ENDS[] = {"", "/", "?"};
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%c%d@%d+%d%s", i ? " " : "",
                 LANE_NAMES[playing->slot.lane][0], playing->slot.index, playing->start,
                 playing->beats, ENDS[playing->end]);
    }
    assert_string_equal(text, wanted);
}

static void a_preview_gives_every_playing_and_path(void **state) {
    struct preview *preview = *state;
    struct level level = level_of("A.u.#a");
    struct plan plan = plan_of("R until-yellow emit-pink routine W = F~ R R");
    preview_make(preview, &level, 0, &plan);
    assert_playings(preview, "A1@0+2 A0@0+1 A0@1+1 A2@2+0 A3@2+2? r0@2+2? r1@2+1 r2@3+1?");
    assert_null(preview_first_playing(preview, (struct slot){0, 4}));
    assert_place(preview->paths[0][3], 3, 0);
    assert_place(preview->paths[0][4], 3, 0);
    for (int beat = 0; beat < 4; beat++) { /* the last is only tried */
        assert_place(preview->steps[0][beat], 1, 0);
    }
    assert_int_equal(preview->outcome.kind, OUTCOME_CRASHED);
    assert_float_equal(preview->seconds, (3 + 1.0 / 3) * BEAT_SECONDS, 1e-3);

    assert_int_equal(preview->emission_count, 2);
    assert_true(preview->emissions[0].robot == -1 && preview->emissions[0].is_heard);
    assert_true(preview->emissions[1].robot == 0 && !preview->emissions[1].is_heard);

    level = level_of(BEAM);
    plan = plan_of("W F until-pink-2");
    preview_make(preview, &level, 0, &plan);
    assert_playings(preview, "A2@0+3 A0@0+1 A1@1+2/");
}

static int random_below(uint32_t *seed, int limit) {
    *seed = *seed * 1664525U + 1013904223U;
    return (int)(*seed >> 8) % limit;
}

static struct plan random_plan(uint32_t *seed) {
    const int lanes[] = {0, 1, ROUTINE_LANE};
    struct plan plan = {0};
    for (int cards = random_below(seed, 20); cards > 0; cards--) {
        int lane = lanes[random_below(seed, COUNT(lanes))];
        int kinds = lane == ROUTINE_LANE ? CARD_ROUTINE : CARD_KIND_COUNT;
        struct card card = card_new((enum card_kind)random_below(seed, kinds));
        card.blocking = !card_can_unblock(card.kind) || random_below(seed, 4) > 0;
        if (card_has_color(card.kind)) {
            card.event = (enum event_color)(EVENT_YELLOW + random_below(seed, 3));
        }
        card.span *= 1 + random_below(seed, UNTIL_MAX_SPAN);
        plan.lanes[lane].cards[plan.lanes[lane].count++] = card;
    }
    return plan;
}

/* Ragged frames, a speed that keeps changing, and sometimes a skip in mid-beat. */
static void play_raggedly(struct run *run, uint32_t *seed) {
    act_world *world = strict_world();
    act playing = run_play(world, run);
    act_push(act_root(world), playing, 0);
    while (!act_is_finished(playing)) {
        act_set_speed(playing, random_below(seed, 800) / 100.0);
        act_update(world, random_below(seed, 20000) / 99991.0);
        if (random_below(seed, 50) == 0) {
            act_skip(playing);
        }
    }
    act_world_destroy(world);
}

static void any_plan_plays_as_it_was_previewed(void **state) {
    struct preview *preview = *state;
    struct level level =
        level_of("...........\n.u......v..\n...v.u.....\n..uA..Bv...\n...u..v.x..\n"
                 ".a......b..\n..........!\nblink: ..*\nsignal yellow: !\n"
                 "drone: 2,1 2,2 2,2");
    int counts[OUTCOME_ENDLESS + 1] = {0};
    for (uint32_t trial = 1, seed = 1; trial <= 1000; trial++) {
        struct plan plan = random_plan(&seed);
        preview_make(preview, &level, 0, &plan);
        struct run *run = run_create(strict_world(), &level, 0, &plan);
        play_raggedly(run, &seed);
        assert_same_outcome(&run->outcome, &preview->outcome);
        counts[run->outcome.kind]++;
        assert_true(run->outcome.kind < OUTCOME_STUCK || plan_card(&plan, run->outcome.culprit));
        for (int robot = 0; robot < 2 && run->outcome.kind != OUTCOME_CRASHED; robot++) {
            struct place end = preview->paths[robot][run->outcome.beats];
            assert_float_equal(run->robots[robot]->thing.at.x, (float)end.x, 0.001f);
            assert_float_equal(run->robots[robot]->thing.at.y, (float)end.y, 0.001f);
        }
        act_world_destroy(run->world);
    }
    for (int kind = OUTCOME_CRASHED; kind <= OUTCOME_ENDLESS; kind++) {
        assert_true(counts[kind] >= 20);
    }
}

static int make_preview(void **state) {
    *state = malloc(sizeof(struct preview));
    return *state ? 0 : -1;
}

static int free_preview(void **state) {
    free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_await_ends_at_the_instant_of_its_event),
        cmocka_unit_test(the_board_emits_as_things_change),
        cmocka_unit_test(an_until_stops_its_round_on_a_whole_tile),
        cmocka_unit_test(a_routine_is_one_card_for_any_robot),
        cmocka_unit_test(a_run_that_cannot_end_stops_and_says_why),
        cmocka_unit_test(level_30_without_its_last_emit_says_that_no_yellow_comes),
        cmocka_unit_test(the_longest_plan_without_an_until_or_a_routine_is_not_stopped),
        cmocka_unit_test(one_plan_must_solve_every_shift),
        cmocka_unit_test(a_preview_gives_every_playing_and_path),
        cmocka_unit_test(any_plan_plays_as_it_was_previewed),
    };
    return cmocka_run_group_tests(tests, make_preview, free_preview);
}
