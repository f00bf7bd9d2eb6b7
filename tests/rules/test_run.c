/* What the screen sees of a run: its floats, its events and its cards' actions. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/run/check.h"

#define CLOSE 0.001f

enum {
    RUN_LANE = 1
};

struct stage {
    act_world *world;
    struct level level;
    struct run run;
    char events[1024];
};

static void record(const struct run_event *event, void *user) {
    static const char *const NAMES[] = {"card", NULL, "emit", "beat", "zapped", "opened", "ended"};
    struct stage *stage = user;
    if (!NAMES[event->kind]) {
        return;
    }
    size_t length = strlen(stage->events);
    snprintf(stage->events + length, sizeof stage->events - length, "%s ", NAMES[event->kind]);
}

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

static act build(struct stage *stage, const char *map, const char *cards) {
    run_close(&stage->run);
    stage->level = level_of(map);
    run_open(&stage->run, stage->world, &stage->level, 0, record, stage);
    struct plan plan = plan_of(cards);
    return run_play(&stage->run, &plan);
}

static void start(struct stage *stage, const char *map, const char *cards) {
    assert_true(act_push(act_root(stage->world), build(stage, map, cards), RUN_LANE));
}

static void pass_beats(struct stage *stage, double beats) {
    act_update(stage->world, beats * BEAT_SECONDS);
}

static struct pose robot(const struct stage *stage) {
    return run_robot_pose(&stage->run, 0);
}

static act_info card_info(const struct stage *stage, int index) {
    return act_inspect(run_card_action(&stage->run, 0, (struct slot){0, index}));
}

static void cards_and_patrols_drive_the_floats(void **state) {
    struct stage *stage = *state;
    start(stage, "A...\n..a.\ndrone: 4,1 4,2", "R~ D R");
    pass_beats(stage, 0.5);
    assert_float_equal(robot(stage).x, 0.5f, CLOSE);
    assert_float_equal(robot(stage).y, 0.5f, CLOSE);
    assert_float_equal(run_drone_pose(&stage->run, 0).y, 0.5f, CLOSE);
    pass_beats(stage, 5);
    assert_float_equal(robot(stage).x, 2, 0);
    assert_float_equal(robot(stage).y, 1, 0);
    assert_float_equal(run_drone_pose(&stage->run, 0).y, 0, CLOSE);
    assert_int_equal(act_count(stage->world), 0);
}

static void the_library_reports_on_each_card(void **state) {
    struct stage *stage = *state;
    start(stage, "A....a", "R x2 F~ R R R");
    pass_beats(stage, 1.5);
    assert_int_equal(card_info(stage, 0).status, ACT_STATUS_RUNNING);
    assert_int_equal(card_info(stage, 1).round, 1);
    assert_int_equal(card_info(stage, 2).status, ACT_STATUS_HELD);
    pass_beats(stage, 1.75);
    assert_int_equal(card_info(stage, 1).status, ACT_STATUS_FINISHED);
    assert_int_equal(card_info(stage, 2).status, ACT_STATUS_RUNNING);
    assert_false(card_info(stage, 2).blocking);
    assert_string_equal(card_info(stage, 4).name, "Move right");
    assert_float_equal(card_info(stage, 4).progress, 0.25f, CLOSE);
    assert_int_equal(card_info(stage, 5).status, ACT_STATUS_HELD);
}

static void events_come_in_order(void **state) {
    struct stage *stage = *state;
    start(stage, "Axpax\n!P###\nblink: .*.", "Z R R R Z");
    pass_beats(stage, 9);
    assert_string_equal(stage->events,
                        "card card zapped beat card beat card opened beat card zapped ended ");
    assert_int_equal(stage->run.outcome.kind, OUTCOME_SOLVED);
}

static void a_robot_looks_faded_for_exactly_as_long_as_it_is_protected(void **state) {
    struct stage *stage = *state;
    const struct {
        const char *cards;
        int last_faded_beat;
    } cases[] = {
        {"W F W", 3}, {"W F~ W W F W", 5}, {"W F F W", 6}, {"W F~ F", 3}, {"W x2", -1},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        start(stage, "Aa", cases[i].cards);
        for (int frame = 1; frame < 8 * 20; frame++) {
            pass_beats(stage, 1.0 / 20);
            int beat = frame / 20;
            if (beat >= 1 && beat <= cases[i].last_faded_beat) {
                assert_true(robot(stage).alpha <= 0.7f && robot(stage).alpha > 0.25f);
            } else {
                assert_float_equal(robot(stage).alpha, 1, 0);
            }
        }
    }
}

static void a_crash_stops_the_robot_against_the_wall(void **state) {
    struct stage *stage = *state;
    start(stage, "A.#a", "R R R");
    float farthest = 0;
    for (int frame = 0; frame < 400; frame++) {
        pass_beats(stage, 0.01);
        farthest = robot(stage).x > farthest ? robot(stage).x : farthest;
    }
    assert_float_equal(farthest, 1.25f, 0.02f);
    assert_float_equal(robot(stage).x, 1.25f, CLOSE);
    assert_string_equal(stage->events, "card beat card beat ended ");
    assert_int_equal(stage->run.outcome.culprit.index, 1);
    assert_place(stage->run.outcome.crash.at, 2, 0);
}

static void a_run_that_is_closed_leaves_nothing_for_the_next(void **state) {
    struct stage *stage = *state;
    start(stage, "A..a", "F~ R R R");
    pass_beats(stage, 1.5);
    run_close(&stage->run);
    assert_int_equal(stage->run.outcome.kind, OUTCOME_NONE);
    assert_int_equal(act_count(stage->world), 0);

    start(stage, "Aa", "R emit-pink");
    act_skip(stage->run.action);
    start(stage, "Aa", "await-pink R");
    pass_beats(stage, 3);
    assert_int_equal(stage->run.outcome.kind, OUTCOME_STUCK);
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
            int end = next_start + card_beats(card->kind);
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

/* Ragged frames, a speed that keeps changing, and sometimes a skip in mid-beat. */
static void no_way_of_watching_changes_the_outcome(void **state) {
    struct stage *stage = *state;
    build(stage,
          "..........\n..x....!..\n..........\n...A..B...\n..|....x..\n.a......b.\n..........\n"
          "blink: ..*\ndrone: 1,1 10,1 10,7 1,7",
          "");
    int crashes = 0;
    for (uint32_t trial = 1, seed = 1; trial <= 500; trial++) {
        struct plan plan = random_plan(&seed);
        run_close(&stage->run);
        run_open(&stage->run, stage->world, &stage->level, 0, NULL, NULL);
        act_push(act_root(stage->world), run_play(&stage->run, &plan), RUN_LANE);
        while (!act_is_finished(stage->run.action)) {
            act_set_speed(stage->run.action, random_below(&seed, 800) / 100.0);
            act_update(stage->world, random_below(&seed, 10000) / 99991.0);
            if (random_below(&seed, 100) == 0) {
                act_skip(stage->run.action);
            }
        }
        struct outcome expected = check_plan(&stage->level, &plan);
        assert_same_outcome(&stage->run.outcome, &expected);
        if (expected.kind == OUTCOME_CRASHED) {
            crashes++;
        } else {
            int beats[] = {lane_beats(&plan.lanes[0]), lane_beats(&plan.lanes[1])};
            assert_int_equal(expected.beats, beats[0] > beats[1] ? beats[0] : beats[1]);
        }
    }
    assert_true(crashes >= 50 && crashes <= 450);
}

#define STAGE_TEST(test) cmocka_unit_test_setup_teardown(test, open_stage, close_stage)

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(cards_and_patrols_drive_the_floats),
        STAGE_TEST(the_library_reports_on_each_card),
        STAGE_TEST(events_come_in_order),
        STAGE_TEST(a_robot_looks_faded_for_exactly_as_long_as_it_is_protected),
        STAGE_TEST(a_crash_stops_the_robot_against_the_wall),
        STAGE_TEST(a_run_that_is_closed_leaves_nothing_for_the_next),
        STAGE_TEST(no_way_of_watching_changes_the_outcome),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
