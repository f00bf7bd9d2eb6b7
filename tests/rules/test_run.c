/* A run as it plays: its things, its cards' actions, and the action that plays it. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "game/run/preview.h"

#define CLOSE 0.002f

struct stage {
    act_world *world;
    struct level level;
    struct run *run;
};

static int open_stage(void **state) {
    struct stage *stage = calloc(1, sizeof *stage);
    stage->world = strict_world();
    *state = stage;
    return 0;
}

static int close_stage(void **state) {
    struct stage *stage = *state;
    act_world_destroy(stage->world);
    free(stage);
    return 0;
}

static struct run *set_out(struct stage *stage, const char *map, const char *cards) {
    if (stage->run) {
        act_cancel(stage->run->room);
    }
    stage->level = level_of(map);
    struct plan plan = plan_of(cards);
    stage->run = run_create(stage->world, &stage->level, 0, &plan);
    return stage->run;
}

static void play_to(struct run *run, double beats) {
    run_advance_to(run, (int)(beats * BEAT_MILLISECONDS));
}

static act_info card_info(const struct run *run, int index) {
    return act_inspect(run->cards[index].action);
}

static void cards_and_patrols_drive_the_floats(void **state) {
    struct run *run = set_out(*state, "A...\n..a.\ndrone: 4,1 4,2", "R~ D R");
    const struct thing *robot = act_first_object(run->things);
    const struct thing *drone = act_next_object(run->robots[0]);
    play_to(run, 0.5);
    assert_float_equal(robot->at.x, 0.5f, CLOSE);
    assert_float_equal(robot->at.y, 0.5f, CLOSE);
    assert_float_equal(drone->at.y, 0.5f, CLOSE);
    play_to(run, 5.5);
    assert_float_equal(robot->at.x, 2, 0);
    assert_float_equal(robot->at.y, 1, 0);
    assert_float_equal(drone->at.y, 0, CLOSE); /* it stopped with the run */
}

static void the_library_reports_on_each_card(void **state) {
    struct run *run = set_out(*state, "A....a", "R x2 F~ R R R");
    assert_false(card_info(run, 0).started);
    play_to(run, 1.5);
    assert_int_equal(card_info(run, 0).status, ACT_STATUS_RUNNING);
    assert_int_equal(card_info(run, 1).round, 1);
    assert_int_equal(card_info(run, 2).status, ACT_STATUS_HELD);
    play_to(run, 3.25);
    assert_int_equal(card_info(run, 1).status, ACT_STATUS_FINISHED);
    assert_int_equal(card_info(run, 2).status, ACT_STATUS_RUNNING);
    assert_false(card_info(run, 2).blocking);
    assert_string_equal(card_info(run, 4).name, "Move right");
    assert_float_equal(card_info(run, 4).progress, 0.25f, CLOSE);
    assert_int_equal(card_info(run, 5).status, ACT_STATUS_HELD);
}

static void count_destructions(act action, act_signal signal, void *user) {
    int *count = user;
    *count += signal == ACT_STARTED && !strcmp(act_inspect(action).type, "destroy_object");
}

static void a_crate_ends_by_destroy_object_and_a_snapshot_brings_it_back(void **state) {
    struct run *run = set_out(*state, "Axax", "W Z R R Z");
    const struct place first = {1, 0};
    const struct place last = {3, 0};
    int destructions = 0;
    act_observe(run->world, count_destructions, &destructions);
    act_snapshot *start = act_snapshot_create(run->world);
    assert_true(act_snapshot_take(start));
    for (int round = 0; round < 2; round++) {
        play_to(run, 0.9);
        assert_int_equal(run_thing_at(run, first)->hazard, HAZARD_CRATE);
        play_to(run, 1.1);
        assert_int_equal(run_thing_at(run, first)->hazard, HAZARD_NONE); /* fading */
        play_to(run, 3);
        assert_null(run_thing_at(run, first));
        assert_int_equal(run->outcome.kind, OUTCOME_SOLVED);
        play_to(run, 4); /* a Zap at the very end still zaps */
        assert_null(run_thing_at(run, last));
        assert_true(act_snapshot_restore(start));
    }
    assert_int_equal(destructions, 4);
    act_observe(run->world, NULL, NULL);
    act_snapshot_destroy(start);
}

static void a_crash_stops_the_robot_against_the_wall_and_throws_it_back(void **state) {
    struct run *run = set_out(*state, "A.#a", "R R R");
    const struct point *at = &run->robots[0]->thing.at;
    float farthest = 0;
    for (int milliseconds = 0; milliseconds < 2000; milliseconds++) {
        run_advance_to(run, milliseconds);
        farthest = at->x > farthest ? at->x : farthest;
    }
    assert_float_equal(farthest, 1.25f, CLOSE);
    assert_float_equal(at->x, 1.1f, CLOSE);
    assert_int_equal(run->outcome.culprit.index, 1);
    assert_place(run->outcome.crash.at, 2, 0);
}

static void a_run_that_is_cancelled_leaves_nothing_for_the_next(void **state) {
    struct stage *stage = *state;
    play_to(set_out(stage, "A.xa\ndrone: 4,1", "F~ R Z R"), 1.2);
    act_cancel(stage->run->room);
    stage->run = NULL;
    assert_int_equal(act_count(stage->world), 0);

    play_to(set_out(stage, "Aa", "R emit-pink"), 1);
    play_to(set_out(stage, "Aa", "await-pink R"), 3);
    assert_int_equal(stage->run->outcome.kind, OUTCOME_STUCK);
}

struct ending {
    int result;
    double seconds;
};

static void note_ending(act self, void *user) {
    *(struct ending *)user = (struct ending){act_result(self), act_now(self.world)};
}

static void playing_a_run_ends_at_its_instant_with_its_outcome(void **state) {
    const struct {
        const char *cards;
        struct ending ending;
    } cases[] = {{"R R", {OUTCOME_SOLVED, 1}},
                 {"", {OUTCOME_FELL_SHORT, 0}},
                 {"U", {OUTCOME_CRASHED, 0.167}},
                 {"R await-pink", {OUTCOME_STUCK, 0.5}}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        act_world *world = strict_world();
        struct ending ending = {0};
        act playing = run_play(world, set_out(*state, "A.a", cases[i].cards));
        act_push(act_root(world), act_on(playing, ACT_COMPLETED, note_ending, &ending), 0);
        act_update(world, 5);
        assert_int_equal(ending.result, cases[i].ending.result);
        assert_float_equal(ending.seconds, cases[i].ending.seconds, 1e-6);
        act_world_destroy(world);
    }
}

/* How long a lane of the first chapter's cards takes, worked out without the library. */
static int lane_beats(const struct lane *lane) {
    int earlier_rounds = 0;
    int next_start = 0;
    int last_end = 0;
    for (const struct card *card = lane->cards; card < lane->cards + lane->count; card++) {
        if (card->kind == CARD_REPEAT) {
            earlier_rounds += last_end * card->times;
            next_start = last_end = 0;
        } else {
            int end = next_start + CARDS[card->kind].beats;
            last_end = end > last_end ? end : last_end;
            next_start = card->blocking ? end : next_start;
        }
    }
    return earlier_rounds + last_end;
}

static int random_below(uint32_t *seed, int limit) {
    *seed = *seed * 1664525U + 1013904223U;
    return (int)(*seed >> 8) % limit;
}

static struct plan random_plan(uint32_t *seed) {
    struct plan plan = {0};
    for (int cards = random_below(seed, 16); cards > 0; cards--) {
        struct card card = card_new((enum card_kind)random_below(seed, CARD_REPEAT + 1));
        card.blocking = card.kind == CARD_REPEAT || random_below(seed, 4) > 0;
        struct lane *lane = &plan.lanes[random_below(seed, 2)];
        lane->cards[lane->count++] = card;
    }
    return plan;
}

static void lanes_take_as_long_as_their_cards_say(void **state) {
    (void)state;
    struct level level =
        level_of("..........\n..x....!..\n..........\n...A..B...\n..|....x..\n.a......b.\n"
                 "..........\nblink: ..*\ndrone: 1,1 10,1 10,7 1,7");
    int crashes = 0;
    for (uint32_t trial = 1, seed = 1; trial <= 500; trial++) {
        struct plan plan = random_plan(&seed);
        struct outcome outcome = check_plan(&level, &plan);
        if (outcome.kind == OUTCOME_CRASHED) {
            crashes++;
        } else {
            int beats[] = {lane_beats(&plan.lanes[0]), lane_beats(&plan.lanes[1])};
            assert_int_equal(outcome.beats, beats[0] > beats[1] ? beats[0] : beats[1]);
        }
    }
    assert_true(crashes >= 50 && crashes <= 450);
}

#define STAGE_TEST(test) cmocka_unit_test_setup_teardown(test, open_stage, close_stage)

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(cards_and_patrols_drive_the_floats),
        STAGE_TEST(the_library_reports_on_each_card),
        STAGE_TEST(a_crate_ends_by_destroy_object_and_a_snapshot_brings_it_back),
        STAGE_TEST(a_crash_stops_the_robot_against_the_wall_and_throws_it_back),
        STAGE_TEST(a_run_that_is_cancelled_leaves_nothing_for_the_next),
        STAGE_TEST(playing_a_run_ends_at_its_instant_with_its_outcome),
        cmocka_unit_test(lanes_take_as_long_as_their_cards_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
