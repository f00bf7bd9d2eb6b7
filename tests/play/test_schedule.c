/* The tray in time: how cards are laid out, the preview, the playhead and the shifts. */
#include "player.h"

#include "game/run/preview.h"
#include "game/stage/stage.h"
#include "game/tray/tray.h"

#include <math.h>

#define ALL_CARDS FIXTURES "/all-cards.txt"
#define THREE_SHIFTS FIXTURES "/../../rules/fixtures/level-format-2.txt"
#define NEAR 0.001f

static struct game *start(const char *level_path) {
    struct game *game = player_start((struct options){.level_path = level_path});
    player_wait(game, 3);
    return game;
}

static void lay(struct game *game, const char *cards, const char *routine) {
    struct plan plan = {0};
    struct problem problem;
    assert_true(plan_read_lane(&plan, 0, span_of(cards), &problem));
    assert_true(plan_read_lane(&plan, ROUTINE_LANE, span_of(routine), &problem));
    player_lay(game, &plan);
}

static void assert_box(const struct game *game, int lane, int index, struct rect wanted) {
    struct rect box = game->table.tray.schedule.cards[lane][index].box;
    assert_float_equal(box.x, wanted.x, NEAR);
    assert_float_equal(box.y, wanted.y, NEAR);
    assert_float_equal(box.width, wanted.width, NEAR);
    assert_float_equal(box.height, wanted.height, NEAR);
}

static float robot_x(const struct game *game) {
    return things_position(game->table.stage, &game->table.stage->run->robots[0]->thing).x;
}

static struct point on_ruler(const struct game *game, float beats) {
    const struct tray *tray = &game->table.tray;
    return (struct point){tray_x(tray, schedule_position(&tray->schedule, beats)),
                          rect_center(tray->ruler).y};
}

static void a_card_is_as_wide_as_it_lasts_and_stacked_if_it_overlaps(void **state) {
    (void)state;
    struct game *game = start(ALL_CARDS);
    lay(game, "F~ R R Z R R x3", "");
    assert_box(game, 0, 0, (struct rect){0, 0, 3 + CHIP_COLUMNS, 0.5f});
    assert_box(game, 0, 1, (struct rect){0, 0.5f, 1, 0.5f});
    assert_box(game, 0, 3, (struct rect){2, 0.5f, CHIP_COLUMNS, 0.5f});
    assert_box(game, 0, 5, (struct rect){3 + CHIP_COLUMNS, 0, 1, 1});
    assert_box(game, 0, 6, (struct rect){4 + CHIP_COLUMNS, 0, 8, 1});

    lay(game, "W R until-yellow routine", "R R");
    assert_box(game, 0, 2, (struct rect){2, 0, 2, 1}); /* the sensor is three tiles away */
    assert_box(game, 0, 3, (struct rect){4, 0, 2, 1});
    assert_box(game, ROUTINE_LANE, 0, (struct rect){4, 0, 1, 1}); /* under the card that plays it */
    player_finish(game);
}

static void stacked_cards_keep_their_beat_and_can_be_read(void **state) {
    (void)state;
    struct game *game = player_start_level(12); /* it has four lanes */
    const struct tray *tray = &game->table.tray;
    lay(game, "F~ F~ R~ D", "");
    player_wait(game, 1);
    for (int index = 0; index < 4; index++) {
        struct rect box = tray_box(tray, (struct slot){0, index});
        assert_true(box.x == 0 && box.width == (index < 2 ? FADE_BEATS : 1));
        assert_true(tray_card_rect(tray, box).height >= 18);
    }
    player_finish(game);
}

static void a_lane_that_has_scrolled_away_says_where_its_cards_are(void **state) {
    (void)state;
    struct game *game = start(ALL_CARDS);
    struct tray *tray = &game->table.tray;
    lay(game, "routine F F F F F F F F F F F F F F", "R R");
    player_wait(game, 1);
    assert_int_equal(tray_side_of_hidden_lane(tray, ROUTINE_LANE), 0);
    for (int clicks = 0; clicks < 12; clicks++) { /* far more than it takes */
        player_click(game, rect_center(tray->pagers.buttons[1].rect));
    }
    player_wait(game, 1);
    assert_int_equal(tray_side_of_hidden_lane(tray, ROUTINE_LANE), -1);
    assert_int_equal(tray_side_of_hidden_lane(tray, 0), 0);
    assert_false(tray->pagers.buttons[1].hidden);
    assert_int_equal(stage_beat_in_view(game->table.stage), -1); /* the playhead has not moved */
    player_finish(game);
}

static void assert_cards_apart(const struct tray *tray, int lane) {
    for (int index = 0; index <= tray->editor.plan.lanes[lane].count; index++) {
        struct rect box = tray_box(tray, (struct slot){lane, index});
        assert_true(box.width > CHIP_COLUMNS - NEAR && box.height > 0);
        for (int other = 0; other < index; other++) {
            struct rect before = tray_box(tray, (struct slot){lane, other});
            struct rect shared = rect_overlap(box, before);
            assert_true(shared.width < NEAR || shared.height < NEAR);
            assert_true(before.x < box.x + NEAR);
        }
    }
}

/* Among these are plans that crash, wait for ever, never end, and cut their own cards short. */
static void in_any_plan_every_card_can_be_seen_and_lanes_read_left_to_right(void **state) {
    (void)state;
    struct game *game = start(ALL_CARDS);
    struct tray *tray = &game->table.tray;
    uint32_t seed = 1;
    for (int edit = 0; edit < 1000; edit++) {
        seed = seed * 1664525U + 1013904223U;
        int lane = (seed >> 8) % 4 == 0 ? ROUTINE_LANE : 0;
        struct slot slot = {lane, (int)(seed >> 10) % (tray->editor.plan.lanes[lane].count + 1)};
        editor_insert(&tray->editor, slot,
                      card_new((enum card_kind)(CARD_RIGHT + (seed >> 16) % 9)));
        if ((seed >> 24) % 2 == 0) {
            editor_change(&tray->editor, slot);
            editor_widen(&tray->editor, slot);
        }
        if (edit % 20 == 0) {
            editor_replace(&tray->editor, &(struct plan){0});
        }
        tray_arrange(tray);
        assert_cards_apart(tray, 0);
        assert_cards_apart(tray, ROUTINE_LANE);
        player_frame(game);
    }
    player_finish(game);
}

static void the_preview_shows_the_corner_that_the_run_hits(void **state) {
    (void)state;
    struct game *game = player_start_level(2);
    const struct stage *stage = game->table.stage;
    lay(game, "", "");
    player_type(game, "dsbdsddddw");
    struct outcome previewed = stage->preview.outcome;
    assert_int_equal(previewed.kind, OUTCOME_CRASHED);
    assert_int_equal(previewed.crash.hazard, HAZARD_SOLID);
    assert_int_equal(previewed.beats, 2);

    player_type(game, " s");
    assert_int_equal(stage->run->outcome.kind, OUTCOME_CRASHED);
    assert_true(place_equals(stage->run->outcome.crash.at, previewed.crash.at));
    player_finish(game);
}

static void after_a_crash_the_cards_that_never_ran_look_unplayed(void **state) {
    (void)state;
    struct game *game = start(ALL_CARDS);
    lay(game, "R U R R", "");
    player_type(game, " ");
    player_wait(game, 3 * BEAT_SECONDS);
    assert_int_equal(game->table.stage->run->outcome.kind, OUTCOME_CRASHED);
    for (int index = 0; index < 4; index++) {
        assert_int_equal(look_of(game, index).finished, index == 0);
        assert_int_equal(look_of(game, index).unreached, index > 1);
    }
    player_finish(game);
}

static void going_back_shows_what_going_forwards_did(void **state) {
    (void)state;
    struct game *game = player_start_level(1); /* it zaps a crate in beat 6, and has a drone */
    const struct stage *stage = game->table.stage;
    struct point robots[11];
    struct point drones[11];
    bool crates[11];
    for (int step = 0; step <= 20; step++) {
        int beat = step <= 10 ? step : 20 - step;
        const struct thing *robot = act_first_object(stage->run->things);
        const struct thing *drone = act_next_object(stage->run->robots[0]);
        bool has_crate = run_thing_at(stage->run, (struct place){8, 3}) != NULL;
        assert_true(stage_playhead(stage) == (float)beat);
        if (step <= 10) {
            robots[beat] = robot->at;
            drones[beat] = drone->at;
            crates[beat] = has_crate;
        }
        assert_true(robot->at.x == robots[beat].x && drone->at.y == drones[beat].y);
        assert_int_equal(has_crate, crates[beat]);
        player_type(game, step < 10 ? "." : ",");
        player_wait(game, 0.5);
    }
    assert_true(crates[5] && !crates[6]);
    assert_float_equal(robots[10].x, stage->run->shift->pads[0].x, NEAR);
    assert_int_equal(game->state, STATE_IDLE);
    player_finish(game);
}

static void a_run_that_is_scrubbed_waits_and_then_plays_on_from_there(void **state) {
    (void)state;
    struct game *game = start(ALL_CARDS);
    lay(game, "R R R R R R", "");
    player_type(game, " ");
    player_wait(game, 5 * BEAT_SECONDS);
    player_drag(game, on_ruler(game, 8), on_ruler(game, 2));
    player_wait(game, 10);
    assert_int_equal(game->state, STATE_ACTIVE);
    assert_float_equal(robot_x(game), 3, NEAR);
    assert_true(look_of(game, 1).finished && !look_of(game, 3).finished);

    player_type(game, "f");
    player_wait(game, 3.8 * BEAT_SECONDS);
    assert_int_equal(game->state, STATE_ACTIVE);
    player_wait(game, 0.3 * BEAT_SECONDS);
    assert_int_equal(game->state, STATE_SOLVED);
    assert_int_equal(game->table.result.beats.value, 6);
    player_finish(game);
}

static void a_crash_can_be_gone_back_over_at_once_or_later(void **state) {
    (void)state;
    struct game *game = start(ALL_CARDS);
    lay(game, "R R R U", "");
    for (int seconds = 0; seconds <= 3; seconds += 3) {
        player_type(game, " s");
        player_wait(game, seconds);
        player_type(game, ",,");
        player_wait(game, 3);
        assert_int_equal(game->state, STATE_IDLE);
        assert_float_equal(robot_x(game), 3, NEAR);
        assert_int_equal(game->table.stage->run->outcome.kind, OUTCOME_NONE);
    }
    player_finish(game);
}

static void a_robot_never_jumps_when_a_rewind_is_cut_short(void **state) {
    (void)state;
    struct game *game = start(ALL_CARDS);
    lay(game, "R R R R R R", "");
    for (int frames = 0; frames < 30; frames += 5) {
        player_type(game, " ");
        player_wait(game, 2);
        player_type(game, " ");
        player_wait(game, frames / 60.0);
        float before = robot_x(game);
        player_type(game, " ");
        assert_true(fabsf(robot_x(game) - before) < 0.5f);
        player_type(game, " ");
    }
    player_finish(game);
}

static void space_plays_the_shifts_in_turn_and_stops_at_the_first_that_fails(void **state) {
    (void)state;
    struct game *game = start(THREE_SHIFTS);
    const struct stage *stage = game->table.stage;
    struct plan plan = stage->level.solution;
    struct problem problem;
    plan.lanes[0].count = 0;
    assert_true(plan_read_lane(&plan, 0, span_of("R R R R R R R"), &problem)); /* only counts */
    player_lay(game, &plan);
    player_type(game, "2 ");
    assert_int_equal(stage->shift, 0);
    player_type(game, "s");
    assert_int_equal(stage->run->outcome.kind, OUTCOME_FELL_SHORT);
    assert_int_equal(stage->shift, 2);

    player_wait(game, 3);
    player_lay(game, &stage->level.solution);
    player_type(game, " ");
    player_wait(game, 30);
    assert_int_equal(game->state, STATE_SOLVED);
    assert_int_equal(check_plan(&stage->level, &stage->level.solution).beats,
                     game->table.result.beats.value);
    assert_settled(game);
    player_finish(game);
}

static void each_shift_has_its_own_schedule(void **state) {
    (void)state;
    struct game *game = start(THREE_SHIFTS);
    player_lay(game, &game->table.stage->level.solution);
    assert_box(game, 0, 1, (struct rect){1, 0, 4, 1});
    player_type(game, "vv");
    assert_int_equal(game->table.stage->shift, 2);
    assert_box(game, 0, 1, (struct rect){1, 0, 2, 1});
    player_wait(game, 3);
    assert_settled(game);
    player_finish(game);
}

static void the_cursor_keeps_its_card_after_a_run_has_changed_the_shift(void **state) {
    (void)state;
    struct game *game = start(THREE_SHIFTS);
    struct tray *tray = &game->table.tray;
    player_lay(game, &game->table.stage->level.solution);
    tray_select(tray, (struct slot){0, 1});
    player_type(game, " s");
    player_wait(game, 3);
    assert_int_equal(game->state, STATE_SOLVED);
    player_press(game, KEY_ESCAPE);
    player_wait(game, 3);
    assert_int_equal(tray->cursor.index, 1);
    assert_settled(game);
    player_finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_is_as_wide_as_it_lasts_and_stacked_if_it_overlaps),
        cmocka_unit_test(stacked_cards_keep_their_beat_and_can_be_read),
        cmocka_unit_test(a_lane_that_has_scrolled_away_says_where_its_cards_are),
        cmocka_unit_test(in_any_plan_every_card_can_be_seen_and_lanes_read_left_to_right),
        cmocka_unit_test(the_preview_shows_the_corner_that_the_run_hits),
        cmocka_unit_test(after_a_crash_the_cards_that_never_ran_look_unplayed),
        cmocka_unit_test(going_back_shows_what_going_forwards_did),
        cmocka_unit_test(a_run_that_is_scrubbed_waits_and_then_plays_on_from_there),
        cmocka_unit_test(a_crash_can_be_gone_back_over_at_once_or_later),
        cmocka_unit_test(a_robot_never_jumps_when_a_rewind_is_cut_short),
        cmocka_unit_test(space_plays_the_shifts_in_turn_and_stops_at_the_first_that_fails),
        cmocka_unit_test(each_shift_has_its_own_schedule),
        cmocka_unit_test(the_cursor_keeps_its_card_after_a_run_has_changed_the_shift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
