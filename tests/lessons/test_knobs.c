/* Each kind of knob can be worked by mouse, finger, keyboard and gamepad. */
#include "desk.h"

#include <stdio.h>

/* The point that lies `along` a tile's width, in a window of the default size. */
static struct point place_on(int lesson, int tile, float along) {
    struct desk desk;
    open_desk(&desk, lesson, NULL);
    step_until(&desk, 0.05);
    struct rect rect = desk.learn->knobs.tiles.buttons[tile].rect;
    close_desk(&desk);
    return (struct point){rect.x + along * rect.width, rect_center(rect).y};
}

static void *field_of(const struct desk *desk, int tile) {
    return knob_field(&desk->learn->run, &desk->learn->run.lesson->knobs[tile]);
}

enum {
    DEVICES = 4,
    SCRIPT_SIZE = 256
};

static void a_slider_goes_to_its_end_and_replays_the_lesson(void **state) {
    (void)state;
    struct point from = place_on(7, 1, 0.1f);
    char scripts[DEVICES][SCRIPT_SIZE] = {"1 t\n1 down\n", "1 pad lt\n1 pad down\n"};
    for (int i = 0; i < 16; i++) {
        SDL_strlcat(scripts[0], "1 right\n", SCRIPT_SIZE);
        SDL_strlcat(scripts[1], "1 pad right\n", SCRIPT_SIZE);
    }
    snprintf(scripts[2], SCRIPT_SIZE, "1 drag %.0f %.0f 900 100", from.x, from.y);
    snprintf(scripts[3], SCRIPT_SIZE, "1 swipe %.0f %.0f 900 100", from.x, from.y);
    for (int device = 0; device < DEVICES; device++) {
        struct desk desk;
        open_desk(&desk, 7, scripts[device]);
        run_until(&desk, 2);
        assert_int_equal(learn_lesson_number(desk.learn), 7);
        assert_float_equal(*(double *)field_of(&desk, 1), 4, 1e-6);
        assert_float_equal(act_inspect(desk.learn->run.list).elapsed, 1, 0.001);
        assert_string_equal(desk.learn->code.values[1].text, "4.0 s");
        close_desk(&desk);
    }
}

static void a_step_is_moved_to_the_back_and_made_to_block(void **state) {
    (void)state;
    struct point from = place_on(6, 0, 0.5f);
    struct point to = place_on(6, 2, 0.5f);
    char scripts[DEVICES][SCRIPT_SIZE] = {"1 t\n1 right\n1 right\n1 right\n2 enter",
                                          "1 pad lt\n1 pad right\n1 pad right\n2 pad a"};
    snprintf(scripts[2], SCRIPT_SIZE, "1 drag %.0f %.0f %.0f %.0f\n2 click %.0f %.0f", from.x,
             from.y, to.x, to.y, to.x, to.y);
    snprintf(scripts[3], SCRIPT_SIZE, "1 swipe %.0f %.0f %.0f %.0f\n2 tap %.0f %.0f", from.x,
             from.y, to.x, to.y, to.x, to.y);
    for (int device = 0; device < DEVICES; device++) {
        struct desk desk;
        open_desk(&desk, 6, scripts[device]);
        run_until(&desk, 1.5);
        const struct step *steps = field_of(&desk, 0);
        assert_string_equal(steps[0].name, "grow");
        assert_string_equal(steps[2].name, "move");
        assert_false(steps[2].blocks);
        run_until(&desk, 2.5);
        assert_true(steps[2].blocks);
        close_desk(&desk);
    }
}

/* Lesson 10 has a main button too, which must not take the gamepad's A. */
static void a_live_toggle_is_switched_with_no_replay(void **state) {
    (void)state;
    struct point at = place_on(10, 1, 0.5f);
    char scripts[DEVICES][SCRIPT_SIZE] = {"1 t\n1 up\n1 enter", "1 pad lt\n1 pad right\n1 pad a"};
    snprintf(scripts[2], SCRIPT_SIZE, "1 click %.0f %.0f", at.x, at.y);
    snprintf(scripts[3], SCRIPT_SIZE, "1 tap %.0f %.0f", at.x, at.y);
    for (int device = 0; device < DEVICES; device++) {
        struct desk desk;
        open_desk(&desk, 10, scripts[device]);
        run_until(&desk, 1.5);
        assert_true(*(bool *)field_of(&desk, 1));
        assert_float_equal(act_inspect(desk.learn->run.list).elapsed, 1.5, 0.001);
        assert_string_equal(act_inspect(act_first_child(desk.learn->run.list)).name, "patrol");
        close_desk(&desk);
    }
}

static void a_live_knob_shows_at_once_though_the_lesson_has_just_ended(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 11, "6.4 t\n6.4 up\n6.4 right");
    run_until(&desk, 6.3);
    assert_true(act_is_finished(desk.learn->run.list));
    run_until(&desk, 6.6);
    assert_string_equal(act_inspect(act_first_child(desk.learn->run.list)).name, "dialog");
    close_desk(&desk);
}

static void the_main_button_is_on_space_enter_and_a(void **state) {
    (void)state;
    const char *scripts[] = {"1 space", "1 enter", "1 pad a"};
    for (size_t i = 0; i < SDL_arraysize(scripts); i++) {
        struct desk desk;
        open_desk(&desk, 10, scripts[i]);
        run_until(&desk, 1.5);
        assert_string_equal(act_inspect(act_first_child(desk.learn->run.list)).name, "alert");
        close_desk(&desk);
    }
}

static void a_knob_lasts_through_replays_and_escape_leaves_the_knobs_first(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 7, "1 t\n1 enter\n2 escape\n3 r\n20 right\n20 left");
    run_until(&desk, 19);
    assert_true(learn_lesson_number(desk.learn) > 0 && *(bool *)field_of(&desk, 0));
    run_until(&desk, 21);
    assert_int_equal(learn_lesson_number(desk.learn), 7);
    assert_false(*(bool *)field_of(&desk, 0));
    close_desk(&desk);
}

/* Draws a line by itself. A value is on a tag, whose top row is a long run of solid gold. */
static bool shows_a_value(struct desk *desk, const struct code_view *view, int line) {
    struct rect area = code_line_rect(view, line);
    area.x = area.y = 0;
    draw_clear(desk->ui.canvas, COLOR_BLACK);
    code_draw_line(&desk->ui, view, line, area);
    SDL_Surface *picture = read_picture(desk->window);
    int longest = 0;
    for (int y = 0; y < (int)area.height; y++) {
        for (int x = 0, run = 0; x < (int)area.width; x++) {
            run = pixel_of(picture, x, y) == 0xffd15c ? run + 1 : 0;
            longest = SDL_max(longest, run);
        }
    }
    SDL_FreeSurface(picture);
    return longest >= 38;
}

static void on_a_phone_every_line_that_reads_a_knob_shows_its_value(void **state) {
    (void)state;
    for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
        struct desk desk;
        open_desk_of_size(&desk, (SDL_Point){390, 844}, lesson, NULL);
        step_until(&desk, 0.05);
        const struct lesson_code *code = &desk.learn->code;
        for (int knob = 0; knob < desk.learn->run.lesson->knob_count; knob++) {
            int shown = 0;
            for (int pane = 0; pane < code->pane_count; pane++) {
                const struct code_view *view = &code->panes[pane];
                for (int line = 1; line < view->end; line++) {
                    if (view->lines[line].value == code->values[knob].text) {
                        assert_true(shows_a_value(&desk, view, line));
                        shown++;
                    }
                }
            }
            enum knob_kind kind = desk.learn->run.lesson->knobs[knob].kind;
            if ((kind == KNOB_SLIDER || kind == KNOB_TOGGLE) && shown == 0) {
                fail_msg("lesson %d never shows knob %d", lesson, knob);
            }
        }
        close_desk(&desk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slider_goes_to_its_end_and_replays_the_lesson),
        cmocka_unit_test(a_step_is_moved_to_the_back_and_made_to_block),
        cmocka_unit_test(a_live_toggle_is_switched_with_no_replay),
        cmocka_unit_test(a_live_knob_shows_at_once_though_the_lesson_has_just_ended),
        cmocka_unit_test(the_main_button_is_on_space_enter_and_a),
        cmocka_unit_test(a_knob_lasts_through_replays_and_escape_leaves_the_knobs_first),
        cmocka_unit_test(on_a_phone_every_line_that_reads_a_knob_shows_its_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
