/* The inspector beside a game of two boxes, in a headless window, worked by timed input. */
#include "support.h"

#include "ui/inspector/inspector.h"
#include "ui/inspector/panel.h"
#include "ui/inspector/playhead.h"
#include "ui/presses.h"

struct box {
    struct rect rect;
    float glow;
};

struct desk {
    struct window *window;
    struct ui ui;
    struct inspector *inspector;
    struct browser *browser;
    struct box left, right;
    int presses; /* that reached the game */
    struct point last_click;
    double now;
};

static void fail_on_mistake(const char *message, void *user) {
    (void)user;
    fail_msg("%s", message);
}

static void count_presses(void *user) {
    struct desk *desk = user;
    int key = input_take_any(desk->ui.input).key;
    desk->presses += key != KEY_NONE && key != MOUSE_LEFT_RELEASED;
    if (key == MOUSE_LEFT) {
        desk->last_click = input_mouse(desk->ui.input).position;
    }
}

static act glow(struct desk *desk, struct box *box, const char *name, double seconds) {
    return act_name(act_tween_to(desk->ui.world, &box->glow, 1, seconds), name);
}

/* The rows are: root, input, both (folded: left glows, right glows). */
static void open_desk(struct desk *desk, int width, int height, const char *script) {
    struct window_options options = {.width = width, .height = height, .frames_per_second = 10};
    struct window *window = open_headless(options, script);
    act_world *world = act_world_create(&(act_config){.on_error = fail_on_mistake});
    *desk = (struct desk){
        window,
        .ui = {.world = world, .canvas = window_canvas(window), .input = window_input(window)},
        .left.rect = {100, 100, 100, 100}, .right.rect = {300, 100, 100, 100}};
    desk->inspector = inspector_create(&desk->ui);
    desk->browser = &desk->inspector->browser;
    act both = act_parallel(glow(desk, &desk->left, "left glows", 60),
                            glow(desk, &desk->right, "right glows", 60));
    act_push(act_root(world), ui_poll(&desk->ui, "input", count_presses, desk), 0);
    act_push(act_root(world), act_name(both, "both"), 1);
}

static void run_until(struct desk *desk, double time) {
    double seconds = 0;
    while (desk->now < time - 1e-6 && window_begin_frame(desk->window)) {
        while (window_next_step(desk->window, &seconds)) {
            desk->now += seconds;
            if (inspector_begin_update(desk->inspector, &seconds)) {
                act_update(desk->ui.world, seconds);
                inspector_end_update(desk->inspector);
            }
        }
        inspector_begin_draw(desk->inspector);
        XRAY(&desk->ui, desk->left.rect, "left", &desk->left);
        XRAY(&desk->ui, desk->right.rect, "right", &desk->right);
        inspector_end_draw(desk->inspector);
        window_end_frame(desk->window);
    }
}

static void close_desk(struct desk *desk) {
    act_world_destroy(desk->ui.world);
    inspector_destroy(desk->inspector);
    window_close(desk->window);
}

static const char *subject_at(struct desk *desk, double time) {
    run_until(desk, time);
    return desk->browser->subject.mark.name;
}

static const char *selected_at(struct desk *desk, double time) {
    run_until(desk, time);
    return desk->browser->rows.selected.info.name;
}

/* ---- The panel ---- */

static void it_pauses_and_steps_the_world(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 1280, 720, "0.5 tab\n1 p\n2 t\n2 pad y\n3 pad back");
    run_until(&desk, 1.5);
    assert_float_equal(act_now(desk.ui.world), 1, 0.0001);
    run_until(&desk, 2.9);
    assert_float_equal(act_now(desk.ui.world), 1 + 2.0 / 60, 0.0001);
    run_until(&desk, 4); /* closing it lets the world go on */
    assert_float_equal(act_now(desk.ui.world), 2 + 2.0 / 60, 0.0001);
    close_desk(&desk);
}

static void it_keeps_its_own_keys_and_clicks_from_the_game(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 1280, 720,
              "0 tab\n1 right\n1 up\n1 up\n1 left\n1 down\n1 end\n1 click 1000 600\n"
              "2 space\n2 escape\n2 enter\n2 click 40 38\n3 tab\n3 right\n3 click 1000 600");
    run_until(&desk, 1.5);
    assert_int_equal(desk.presses, 0);
    run_until(&desk, 2.5);
    assert_int_equal(desk.presses, 4);
    run_until(&desk, 3.5);
    assert_int_equal(desk.presses, 6);
    close_desk(&desk);
}

static void the_game_has_the_rest_of_the_window_on_either_side(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 1280, 720, "0 tab\n1 m\n2 m\n2.1 pad lt\n3 tab");
    run_until(&desk, 0.9);
    assert_true(desk.ui.area.x == 0 && desk.ui.area.width == 760);
    for (int time = 2; time <= 3; time++) {
        run_until(&desk, time - 0.1);
        assert_true(desk.ui.area.x == 520 && desk.ui.area.width == 760);
    }
    run_until(&desk, 3.9);
    assert_true(desk.ui.area.x == 0 && desk.ui.area.width == 1280 && !desk.ui.xray);
    close_desk(&desk);
}

static void it_closes_by_retracing_its_opening_in_slow_motion_too(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 1280, 720, "0 tab\n1 k\n1 tab\n5 tab\n7 tab");
    run_until(&desk, 6.4);
    float opening = desk.ui.area.width;
    assert_true(ui_is_slow(&desk.ui) && 760 < opening && opening < 1280);
    run_until(&desk, 7.3);
    assert_float_equal(desk.ui.area.width, opening, 1);
    close_desk(&desk);
}

static void on_a_phone_it_stands_below_and_taps_still_land(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 390, 844, "0 tab\n1 tap 270 120\n2 swipe 200 800 200 720");
    assert_string_equal(subject_at(&desk, 3), "right");
    const struct panel_layout *layout = &desk.inspector->layout;
    assert_float_equal(desk.ui.area.height * layout->zoom, layout->panel.y, 0.01);
    assert_float_equal(desk.ui.area.height, NARROW_MIN_HEIGHT, 0.01);
    assert_true(rect_contains(desk.right.rect, desk.last_click));
    assert_int_equal(desk.presses, 1);
    close_desk(&desk);
}

/* ---- The tree ---- */

static void rows_are_walked_and_folded_by_key_gamepad_and_mouse(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 1280, 720,
              "0 tab\n1 end\n1 right\n1 pad down\n2 pad left\n2 left\n"
              "3 click 900 150\n4 click 792 173\n5 click 900 217");
    assert_string_equal(selected_at(&desk, 1.5), "left glows");
    assert_string_equal(selected_at(&desk, 2.5), "both");
    assert_int_equal(desk.browser->rows.count, 3);
    assert_string_equal(selected_at(&desk, 3.5), "input");
    assert_string_equal(selected_at(&desk, 5.5), "right glows");
    close_desk(&desk);
}

static void read_tree(struct tree *tree, const struct ui *ui, struct rows *rows, int first) {
    rows_begin(rows, first);
    tree_read(tree, ui, rows);
    rows_end(rows);
}

static void a_crowd_starts_folded_and_every_row_can_be_reached(void **state) {
    (void)state;
    enum {
        CROWD = 100000
    };
    struct ui ui = {.world = act_world_create(NULL)};
    act crowd = act_list(ui.world, false);
    act last = {0};
    for (int i = 0; i < CROWD; i++) {
        last = act_wait(ui.world, 1);
        act_push(crowd, last, 0);
    }
    act_push(act_root(ui.world), crowd, 0);
    struct tree tree = {.next_fold = 0};
    struct rows rows = {0};
    read_tree(&tree, &ui, &rows, 0);
    assert_int_equal(rows.count, 2);

    tree_fold(&tree, crowd, false);
    read_tree(&tree, &ui, &rows, CROWD);
    assert_int_equal(rows.count, CROWD + 2);
    assert_true(act_is_same(rows_at(&rows, CROWD + 1)->action, last));
    assert_null(rows_at(&rows, CROWD + 2));

    /* The selection follows its action, and stays near when that goes. */
    rows_select_action(&rows, last);
    act_cancel(act_first_child(crowd));
    read_tree(&tree, &ui, &rows, 0);
    assert_int_equal(rows.selected_number, CROWD);
    act_cancel(last);
    read_tree(&tree, &ui, &rows, 0);
    assert_int_equal(rows.selected_number, CROWD - 1);
    assert_false(act_is_finished(rows.selected.action));
    act_world_destroy(ui.world);
}

static void a_timelines_body_follows_its_playhead(void **state) {
    (void)state;
    act_world *world = act_world_create(NULL);
    float x = 0;
    act first = act_tween_to(world, &x, 1, 1);
    act again = act_tween_by(world, &x, 1, 1);
    act last = act_tween_to(world, &x, 0, 1);
    act twice_as_fast = act_set_speed(act_repeat(again, 4), 2);
    act timeline = act_timeline(act_serial(first, twice_as_fast, last));
    act_seek(timeline, 1.625);
    assert_int_equal(inspect_at_playhead(first).status, ACT_STATUS_FINISHED);
    assert_int_equal(inspect_at_playhead(again).status, ACT_STATUS_RUNNING);
    assert_float_equal(inspect_at_playhead(again).progress, 0.25, 0.0001);
    assert_int_equal(inspect_at_playhead(last).status, ACT_STATUS_HELD);
    act_seek(timeline, 3.5);
    assert_int_equal(inspect_at_playhead(again).status, ACT_STATUS_FINISHED);
    assert_float_equal(inspect_at_playhead(last).progress, 0.5, 0.0001);

    /* It is on no list, so it shows under its play. */
    struct tree tree = {.next_fold = 0};
    struct rows rows = {0};
    act play = act_play_to(timeline, 0);
    act_push(act_root(world), play, 0);
    tree_fold(&tree, play, false);
    read_tree(&tree, &(struct ui){.world = world}, &rows, 0);
    assert_true(rows.count == 3 && act_is_same(rows_at(&rows, 2)->action, timeline));
    act_world_destroy(world);
}

/* ---- The X-ray ---- */

static void the_subject_keeps_the_rows_of_actions_that_have_ended(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 1280, 720, "0 tab\n1 move 150 150");
    assert_string_equal(selected_at(&desk, 1.5), "left glows");
    const struct rows *rows = &desk.browser->rows;
    assert_int_equal(rows->count, 1);

    for (int time = 2; time <= 3; time++) {
        act_push(act_root(desk.ui.world), glow(&desk, &desk.left, "flash", 0.2), 2);
        run_until(&desk, time);
    }
    assert_int_equal(rows->count, 2);
    assert_true(rows_at(rows, 0)->info.taken_over);
    assert_string_equal(rows_at(rows, 1)->info.name, "flash");
    assert_int_equal(rows_at(rows, 1)->info.status, ACT_STATUS_FINISHED);
    close_desk(&desk);
}

static void the_subject_stays_as_it_moves_and_goes_when_it_vanishes(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 1280, 720, "0 tab\n1 move 150 150");
    run_until(&desk, 1.5);
    desk.left.rect.y = 400;
    assert_string_equal(subject_at(&desk, 2), "left");
    assert_float_equal(desk.browser->subject.mark.rect.y, 400, 0.01);
    desk.left.rect.width = 0;
    assert_string_equal(subject_at(&desk, 3), "");
    assert_int_equal(desk.browser->rows.count, 3);
    close_desk(&desk);
}

static void the_pointer_can_cross_other_things_on_its_way_to_the_panel(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 1280, 720,
              "0 tab\n1 move 150 150\n2 move 350 150\n2.2 move 900 500\n3 move 600 600");
    assert_string_equal(subject_at(&desk, 2.1), "right");
    assert_string_equal(subject_at(&desk, 2.9), "left");
    assert_string_equal(subject_at(&desk, 3.5), "");
    close_desk(&desk);
}

static void things_are_picked_by_key_and_by_gamepad(void **state) {
    (void)state;
    struct desk desk;
    open_desk(
        &desk, 1280, 720,
        "0 tab\n1 i\n2 i\n3 left\n4 pad up\n4 pad a\n5 pad left\n5 pad a\n6 pad left\n6 pad a");
    const char *wanted[] = {"left", "right", "", "left", "right", ""};
    for (int i = 0; i < 6; i++) {
        assert_string_equal(subject_at(&desk, i + 1.5), wanted[i]);
    }
    assert_int_equal(desk.presses, 0);
    close_desk(&desk);
}

static void a_thing_that_is_covered_is_passed_over(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 1280, 720, "0 tab\n1 i");
    desk.right.rect = rect_inset(desk.left.rect, -10);
    assert_string_equal(subject_at(&desk, 1.5), "right");
    close_desk(&desk);
}

static void an_inner_world_may_go_while_it_is_looked_at(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 1280, 720, "0 tab\n1 end\n2 move 150 150\n3.5 left");
    act_world *inner = act_world_create(NULL);
    act_push(act_root(inner), act_name(act_tween_to(inner, &desk.left.glow, 1, 9), "inner"), 0);
    desk.ui.inner_world = inner;
    assert_string_equal(selected_at(&desk, 1.5), "inner");
    run_until(&desk, 2.5);
    assert_int_equal(desk.browser->rows.count, 2);
    desk.ui.inner_world = NULL;
    act_world_destroy(inner);
    run_until(&desk, 4);
    assert_int_equal(desk.browser->rows.count, 3);
    close_desk(&desk);
}

static void a_source_is_found_by_any_compilers_name_for_it(void **state) {
    (void)state;
    const struct source *source = source_find("../src/ui/ui.c");
    assert_string_equal(source->path, "ui/ui.c");
    assert_ptr_equal(source_find("C:\\my game\\src\\ui\\ui.c"), source);
    assert_null(source_find("../src/gui/ui.c"));
    assert_null(source_find("ui.c"));
    assert_null(source_find(NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_pauses_and_steps_the_world),
        cmocka_unit_test(it_keeps_its_own_keys_and_clicks_from_the_game),
        cmocka_unit_test(the_game_has_the_rest_of_the_window_on_either_side),
        cmocka_unit_test(it_closes_by_retracing_its_opening_in_slow_motion_too),
        cmocka_unit_test(on_a_phone_it_stands_below_and_taps_still_land),
        cmocka_unit_test(rows_are_walked_and_folded_by_key_gamepad_and_mouse),
        cmocka_unit_test(a_crowd_starts_folded_and_every_row_can_be_reached),
        cmocka_unit_test(a_timelines_body_follows_its_playhead),
        cmocka_unit_test(the_subject_keeps_the_rows_of_actions_that_have_ended),
        cmocka_unit_test(the_subject_stays_as_it_moves_and_goes_when_it_vanishes),
        cmocka_unit_test(the_pointer_can_cross_other_things_on_its_way_to_the_panel),
        cmocka_unit_test(things_are_picked_by_key_and_by_gamepad),
        cmocka_unit_test(a_thing_that_is_covered_is_passed_over),
        cmocka_unit_test(an_inner_world_may_go_while_it_is_looked_at),
        cmocka_unit_test(a_source_is_found_by_any_compilers_name_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
