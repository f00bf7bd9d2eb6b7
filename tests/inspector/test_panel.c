/* The panel beside a game of two boxes: its keys, its tree, the X-ray and the recording. */
#include "screen.h"

#include "inspector/shared.h"

#include <stdlib.h>

static struct box {
    act_rect rect;
    float glow;
} left, right;

static void mark_boxes(struct screen *screen) {
    act_inspector_mark(screen->inspector, left.rect, "left", &left, sizeof left);
    act_inspector_mark(screen->inspector, right.rect, "right", &right, sizeof right);
}

static act glow(act_world *world, struct box *box, const char *name, double seconds) {
    return act_name(act_tween_to(world, &box->glow, 1, seconds), name);
}

static act start(struct screen *screen, act action) {
    act_push(act_root(screen->world), action, 0);
    return action;
}

static struct screen *open_on_boxes(void **state) {
    struct screen *screen = *state;
    left = (struct box){{100, 100, 100, 100}, 0};
    right = (struct box){{300, 100, 100, 100}, 0};
    screen->draw_game = mark_boxes;
    screen->source = "";
    start(screen, act_name(act_parallel(glow(screen->world, &left, "left glows", 60),
                                        glow(screen->world, &right, "right glows", 60)),
                           "both"));
    press(screen, ACT_PRESS_TOGGLE);
    play(screen, 1);
    return screen;
}

/* The selected row is named again, under the list. */
static bool is_selected(const struct screen *screen, const char *name) {
    int times = 0;
    for (int i = 0; i < screen->word_count; i++) {
        times += strcmp(screen->words[i].text, name) == 0;
    }
    return times == 2;
}

/* ---- Keys ---- */

static void it_pauses_steps_and_slows_the_world(void **state) {
    struct screen *screen = open_on_boxes(state);
    click(screen, "Pause");
    play(screen, 1);
    assert_float_equal(act_now(screen->world), 1, 0.0001);
    click(screen, "Step");
    play(screen, 1);
    assert_float_equal(act_now(screen->world), 1 + 1.0 / 60, 0.0001);
    act_set_speed(act_root(screen->world), 2);
    click(screen, "Slow");
    assert_true(act_inspect(act_root(screen->world)).speed == 0.1);
    click(screen, "Slow");
    assert_true(act_inspect(act_root(screen->world)).speed == 2);
    click(screen, "Close"); /* which lets the world go on */
    play(screen, 1);
    assert_float_equal(act_now(screen->world), 2 + 1.0 / 60, 0.0001);
}

static void it_takes_only_its_own_keys(void **state) {
    struct screen *screen = open_on_boxes(state);
    assert_true(press(screen, ACT_PRESS_DOWN));
    assert_false(press(screen, ACT_PRESS_ENTER) || press(screen, ACT_PRESS_ESCAPE) ||
                 press(screen, ACT_PRESS_BACKSPACE) || act_inspector_type(screen->inspector, "t"));
    assert_false(click_at(screen, 10, 10));
    assert_false(press(screen, ACT_PRESS_DOWN) || act_inspector_scroll(screen->inspector, 1));
    assert_true(click_at(screen, 900, 300));
    assert_true(press(screen, ACT_PRESS_DOWN) && act_inspector_scroll(screen->inspector, 1));
    press(screen, ACT_PRESS_TOGGLE);
    assert_false(press(screen, ACT_PRESS_DOWN) || press(screen, ACT_PRESS_PAUSE) ||
                 click_at(screen, 900, 300));
}

static void the_arrows_reach_the_controls(void **state) {
    struct screen *screen = open_on_boxes(state);
    press(screen, ACT_PRESS_UP);
    assert_true(press(screen, ACT_PRESS_ENTER));
    assert_shows(screen, "X-ray: right");
    press(screen, ACT_PRESS_UP);
    assert_true(press(screen, ACT_PRESS_ENTER));
    assert_shows(screen, "Copy trace");
}

/* ---- The tree ---- */

static void rows_are_walked_and_folded(void **state) {
    struct screen *screen = open_on_boxes(state);
    press(screen, ACT_PRESS_END);
    assert_true(is_selected(screen, "right glows"));
    press(screen, ACT_PRESS_LEFT);
    assert_true(is_selected(screen, "both"));
    press(screen, ACT_PRESS_LEFT);
    assert_false(shows(screen, "left glows"));
    click(screen, "both");
    click(screen, "left glows");
    act_push_front(act_root(screen->world), act_wait(screen->world, 9), 0);
    look(screen);
    assert_true(is_selected(screen, "left glows"));
}

static void the_filter_finds_names_and_reasons(void **state) {
    struct screen *screen = open_on_boxes(state);
    act_pause(start(screen, act_name(act_serial(act_wait(screen->world, 1)), "cutscene")));
    click(screen, "Filter");
    assert_true(act_inspector_type(screen->inspector, "GLOWS ri"));
    look(screen);
    assert_true(shows(screen, "right glows") && !shows(screen, "left glows"));
    assert_true(press(screen, ACT_PRESS_ESCAPE));
    click(screen, "Filter");
    act_inspector_type(screen->inspector, "pausedé");
    press(screen, ACT_PRESS_BACKSPACE);
    assert_true(shows(screen, "wait 1 0 paused with cutscene") && !shows(screen, "glows"));
}

static void the_filter_keeps_the_keys_wherever_it_was_clicked(void **state) {
    struct screen *screen = open_on_boxes(state);
    click_at(screen, screen->panel.x + screen->panel.width - 12, place_of(screen, "Filter").y);
    for (int i = 0; i < 2; i++) { /* the first letter brings a button, just there */
        assert_true(act_inspector_type(screen->inspector, "o"));
        look(screen);
    }
}

static void a_crowd_starts_folded_and_every_row_can_be_reached(void **state) {
    struct screen *screen = *state;
    act crowd = start(screen, act_name(act_list(screen->world, false), "crowd"));
    for (int i = 0; i < 100000; i++) {
        act_push(crowd, act_wait(screen->world, 9), 0);
    }
    act_push(crowd, act_name(act_wait(screen->world, 9), "the last"), 0);
    press(screen, ACT_PRESS_TOGGLE);
    assert_true(shows(screen, "crowd") && !shows(screen, "wait 9"));
    press(screen, ACT_PRESS_DOWN);
    press(screen, ACT_PRESS_RIGHT);
    press(screen, ACT_PRESS_END);
    assert_true(is_selected(screen, "the last"));
}

static void a_row_names_the_outermost_blocker(void **state) {
    struct screen *screen = *state;
    act_world *world = screen->world;
    start(screen, act_block(act_name(act_wait(world, 9), "dialog")));
    start(screen, act_serial(act_wait(world, 1), act_wait(world, 2)));
    press(screen, ACT_PRESS_TOGGLE);
    assert_shows(screen, "wait 2 0 held by dialog");
}

static void the_wheel_and_a_drag_scroll_the_rows(void **state) {
    struct screen *screen = *state;
    start(screen, act_name(act_wait(screen->world, 9), "the first"));
    for (int i = 0; i < 40; i++) {
        start(screen, act_wait(screen->world, 9));
    }
    start(screen, act_name(act_wait(screen->world, 9), "the last"));
    press(screen, ACT_PRESS_TOGGLE);
    drag(screen, (act_point){900, 300}, (act_point){900, 200});
    assert_false(shows(screen, "the first") || shows(screen, "the last"));
    act_inspector_scroll(screen->inspector, -20);
    look(screen);
    assert_shows(screen, "the last");
}

static void a_timelines_body_follows_its_playhead(void **state) {
    struct screen *screen = *state;
    act_world *world = screen->world;
    act first = act_tween_to(world, &left.glow, 1, 1);
    act again = act_tween_by(world, &left.glow, 1, 1);
    act last = act_name(act_tween_to(world, &left.glow, 0, 1), "last");
    act timeline = act_timeline(act_serial(first, act_set_speed(act_repeat(again, 4), 2), last));
    act_seek(timeline, 1.625);
    assert_int_equal(act__inspect_at_playhead(first).status, ACT_STATUS_FINISHED);
    assert_int_equal(act__inspect_at_playhead(again).status, ACT_STATUS_RUNNING);
    assert_float_equal(act__inspect_at_playhead(again).progress, 0.25, 0.0001);

    /* It is on no list, so it shows under its play. */
    start(screen, act_play_to(timeline, 0));
    press(screen, ACT_PRESS_TOGGLE);
    assert_shows(screen, "at rest, ahead of the playhead");
}

/* ---- The X-ray ---- */

static void the_subject_keeps_its_rows_follows_its_thing_and_goes_with_it(void **state) {
    struct screen *screen = open_on_boxes(state);
    point_at(screen, 150, 150);
    assert_true(is_selected(screen, "left glows") && !shows(screen, "right glows"));
    start(screen, glow(screen->world, &left, "flash", 0.5));
    left.rect.y = 400;
    play(screen, 0.1);
    assert_shows(screen, "taken over by flash");
    play(screen, 1);
    assert_shows(screen, "flash tween_to box->glow completed");
    left.rect.width = 0;
    look(screen);
    assert_shows(screen, "X-ray: point at anything");
}

static void the_pointer_can_cross_other_things_on_its_way_to_the_panel(void **state) {
    struct screen *screen = open_on_boxes(state);
    point_at(screen, 150, 150);
    play(screen, 1);
    point_at(screen, 350, 150);
    assert_shows(screen, "X-ray: right");
    play(screen, 0.1);
    point_at(screen, 900, 500);
    assert_shows(screen, "X-ray: left");
}

static void a_tap_that_picks_a_thing_does_not_press_it(void **state) {
    struct screen *screen = open_on_boxes(state);
    point_at(screen, 150, 150); /* as SDL does before a tap */
    assert_true(tap_at(screen, 150, 150));
    assert_shows(screen, "X-ray: left");
    assert_false(tap_at(screen, 150, 150));
    assert_true(tap_at(screen, 350, 150));
    assert_false(click_at(screen, 150, 150)); /* a mouse has picked it by pointing */
}

static void the_next_thing_is_never_one_that_is_covered(void **state) {
    struct screen *screen = open_on_boxes(state);
    right.rect = (act_rect){90, 90, 120, 120};
    look(screen);
    press(screen, ACT_PRESS_NEXT_MARK);
    assert_shows(screen, "X-ray: right");
}

static void any_world_may_go_while_it_is_looked_at(void **state) {
    struct screen *screen = open_on_boxes(state);
    act_world *inner = act_world_create(NULL);
    act_inspector_add_world(screen->inspector, inner, "the run");
    act_push(act_root(inner), glow(inner, &left, "inner", 9), 0);
    act_update(inner, 1);
    look(screen);
    assert_shows(screen, "the run");
    point_at(screen, 150, 150);
    click(screen, "inner");
    act_world_destroy(inner);
    press(screen, ACT_PRESS_DOWN);
    act_world_destroy(screen->world);
    screen->world = NULL;
    const char *words[] = {"Slow", "Last seconds", "Tuning", "left glows", "bounce", "Now"};
    for (int i = 0; i < 6; i++) {
        act_inspector_time(screen->inspector, 1);
        click(screen, words[i]);
    }
    assert_shows(screen, "0 actions");
}

/* ---- The recording ---- */

static void each_cause_has_its_words(void **state) {
    struct screen *screen = *state;
    act_world *world = screen->world;
    start(screen, act_race(act_wait(world, 0.1), act_name(act_wait(world, 2), "slow")));
    act scene =
        start(screen, act_name(act_serial(act_wait(world, 3), act_wait(world, 4)), "scene"));
    play(screen, 0.5);
    act_cancel(scene);
    act_wait(world, -1);
    screen->mistake[0] = '\0';
    press(screen, ACT_PRESS_TOGGLE);
    click(screen, "Last seconds");
    assert_shows(screen, "slow wait 2 0 cancelled: it lost a race");
    assert_shows(screen, "wait 4 0 never started, cancelled when scene ended");
    assert_shows(screen, "cancelled by act_cancel");
    assert_shows(screen, "mistake act_wait: ");
}

static void the_selected_value_is_plotted(void **state) {
    struct screen *screen = *state;
    left.glow = 7;
    start(screen, act_yoyo(act_tween_to(screen->world, &left.glow, 107, 4)));
    play(screen, 9);
    press(screen, ACT_PRESS_TOGGLE);
    click(screen, "Last seconds");
    float peak = 0;
    for (int i = 2; i < screen->word_count; i++) {
        if (strcmp(screen->words[i].text, " 7.98 s") == 0) {
            assert_string_equal(screen->words[i - 2].text, "7");
            peak = strtof(screen->words[i - 1].text, NULL);
        }
    }
    assert_float_equal(peak, 105, 2.1);
}

static void a_click_on_a_bar_tells_of_that_run(void **state) {
    struct screen *screen = *state;
    start(screen, act_repeat(act_wait(screen->world, 2), 4));
    play(screen, 9);
    press(screen, ACT_PRESS_TOGGLE);
    click(screen, "Last seconds");
    assert_shows(screen, "It ran from 6.00 s to 8.00 s.");
    click_at(screen, screen->panel.x + 0.3f * screen->panel.width,
             place_of(screen, "wait 2").y + 12);
    assert_shows(screen, "It ran from 2.00 s to 4.00 s.");
}

static int times_in_trace(const struct screen *screen, const char *text) {
    size_t size = act_inspector_write_trace(screen->inspector, NULL, 0) + 1;
    char *trace = test_malloc(size);
    assert_int_equal(act_inspector_write_trace(screen->inspector, trace, size), size - 1);
    int times = 0;
    for (const char *at = trace; (at = strstr(at, text)); at++) {
        times++;
    }
    test_free(trace);
    return times;
}

static void a_crowd_does_not_push_the_rest_out(void **state) {
    struct screen *screen = *state;
    for (int frame = 0; frame < 300; frame++) {
        for (int i = 0; i < 200; i++) {
            start(screen, act_wait(screen->world, 0.1));
        }
        if (frame % 30 == 0) {
            start(screen, act_name(act_wait(screen->world, 0.2), "hero"));
        }
        play(screen, 1.0 / 60);
    }
    assert_int_equal(times_in_trace(screen, "\"hero\""), 2 * 10);
    assert_int_equal(times_in_trace(screen, "\"left_out\":0"), 0);
}

static void what_is_rolled_back_has_not_happened(void **state) {
    struct screen *screen = *state;
    act_snapshot *snapshot = act_snapshot_create(screen->world);
    start(screen, act_serial(act_name(act_wait(screen->world, 1), "one"),
                             act_name(act_wait(screen->world, 1), "two")));
    play(screen, 0.5);
    act_snapshot_take(snapshot);
    for (int i = 0; i < 3; i++) {
        act_snapshot_restore(snapshot);
        play(screen, 2);
    }
    act_snapshot_destroy(snapshot);
    assert_int_equal(times_in_trace(screen, "\"one\""), 2);
    assert_int_equal(times_in_trace(screen, "\"two\""), 2);
    assert_int_equal(times_in_trace(screen, "\"completed\""), 2);
}

static void nothing_is_recorded_while_it_is_off(void **state) {
    struct screen *screen = *state;
    act_inspector_record(screen->inspector, false);
    start(screen, act_name(act_wait(screen->world, 1), "unseen"));
    play(screen, 2);
    assert_int_equal(times_in_trace(screen, "unseen"), 0);
}

/* ---- All at once ---- */

static void mashing_it_at_any_size_is_safe(void **state) {
    struct screen *screen = open_on_boxes(state);
    uint32_t random = 1;
    screen->source = NULL;
    for (int move = 0; move < 3000; move++) {
        random = random * 1664525 + 1013904223;
        float x = (float)((random >> 8) % 1280);
        float y = (float)((random >> 20) % 720);
        if (move % 200 == 0) {
            screen->panel = act_inspector_dock(screen->inspector, x, y);
        } else if (move % 7 == 0) {
            start(screen, glow(screen->world, &left, move % 2 ? "é\xff" : "", y / 400));
            play(screen, 0.1);
        } else if (move % 3 == 0) {
            click_at(screen, screen->panel.x + screen->panel.width * x / 1280,
                     screen->panel.y + screen->panel.height * y / 720);
        } else {
            press(screen, act_inspector_is_open(screen->inspector)
                              ? (act_inspector_key)((random >> 16) % ACT_PRESS_TOGGLE)
                              : ACT_PRESS_TOGGLE);
        }
    }
    assert_true(act_now(screen->world) > 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_SCREEN(it_pauses_steps_and_slows_the_world),
        ON_SCREEN(it_takes_only_its_own_keys),
        ON_SCREEN(the_arrows_reach_the_controls),
        ON_SCREEN(rows_are_walked_and_folded),
        ON_SCREEN(the_filter_finds_names_and_reasons),
        ON_SCREEN(the_filter_keeps_the_keys_wherever_it_was_clicked),
        ON_SCREEN(a_crowd_starts_folded_and_every_row_can_be_reached),
        ON_SCREEN(a_row_names_the_outermost_blocker),
        ON_SCREEN(the_wheel_and_a_drag_scroll_the_rows),
        ON_SCREEN(a_timelines_body_follows_its_playhead),
        ON_SCREEN(the_subject_keeps_its_rows_follows_its_thing_and_goes_with_it),
        ON_SCREEN(the_pointer_can_cross_other_things_on_its_way_to_the_panel),
        ON_SCREEN(a_tap_that_picks_a_thing_does_not_press_it),
        ON_SCREEN(the_next_thing_is_never_one_that_is_covered),
        ON_SCREEN(any_world_may_go_while_it_is_looked_at),
        ON_SCREEN(each_cause_has_its_words),
        ON_SCREEN(the_selected_value_is_plotted),
        ON_SCREEN(a_click_on_a_bar_tells_of_that_run),
        ON_SCREEN(a_crowd_does_not_push_the_rest_out),
        ON_SCREEN(what_is_rolled_back_has_not_happened),
        ON_SCREEN(nothing_is_recorded_while_it_is_off),
        ON_SCREEN(mashing_it_at_any_size_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
