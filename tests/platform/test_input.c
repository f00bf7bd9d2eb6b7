/* Input, from SDL's events to presses; and timed input, from its text to its replay. */
#include "gamepad.h"
#include "support.h"

#include "platform/system.h"
#include "platform/window_state.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LOG_SIZE = 2048
};

/* Runs a window to its end, and writes down all that a game would have seen of the player. */
static void play_to_the_end(struct window *window, char log[LOG_SIZE]) {
    struct input *input = window_input(window);
    size_t length = 0;
    double now = 0;
    double seconds = 0;
    log[0] = '\0';
    while (window_begin_frame(window)) {
        while (window_next_step(window, &seconds)) {
            now += seconds;
            struct press press = input_take_any(input);
            struct mouse mouse = input_mouse(input);
            float wheel = input_take_wheel(input);
            if (press.key != KEY_NONE || wheel != 0 || mouse.moved) {
                length += (size_t)snprintf(log + length, LOG_SIZE - length,
                                           "%.4f key %d+%d at %.0f,%.0f%s%s wheel %g\n", now,
                                           press.key, press.modifiers, mouse.position.x,
                                           mouse.position.y, mouse.is_dragging ? " dragging" : "",
                                           mouse.is_touch ? " by finger" : "", wheel);
                assert_true(length < LOG_SIZE);
            }
        }
        window_end_frame(window);
    }
    snprintf(log + length, LOG_SIZE - length, "%.4f end\n", now);
    assert_true(window_end_recording(window, &(struct problem){0}));
    window_close(window);
}

static void play_file(const char *path, int rate, const char *record_path, char log[LOG_SIZE]) {
    struct window_options options = {
        .input_path = path, .frames_per_second = rate, .record_path = record_path};
    play_to_the_end(open_headless(options, NULL), log);
}

static void version_1_plays_the_same_at_any_frame_rate(void **state) {
    (void)state;
    char wanted[LOG_SIZE];
    snprintf(wanted, sizeof wanted,
             "0.5000 key 32+0 at -10000,-10000 wheel 0\n"
             "1.0000 key 122+3 at -10000,-10000 wheel 0\n"
             "1.2500 key 0+0 at 100,200 wheel 0\n"
             "1.5000 key %d+0 at 300,400 wheel 0\n"
             "1.5000 key %d+0 at 300,400 wheel 0\n"
             "1.7500 key %d+0 at 310,410 wheel 0\n"
             "2.0000 key %d+0 at 10,20 wheel 0\n"
             "2.1000 key %d+0 at 10,20 wheel 0\n"
             "2.2500 key %d+0 at 50,60 wheel 0\n"
             "2.2500 key 0+0 at 500,600 dragging wheel 0\n"
             "2.2500 key %d+0 at 500,600 dragging wheel 0\n"
             "2.5000 key 0+0 at 500,600 wheel -1.5\n"
             "3.2500 key %d+0 at 500,600 wheel 0\n"
             "3.5000 key %d+0 at 500,600 wheel 0\n"
             "3.7500 key %d+0 at 500,600 wheel 0\n"
             "5.0000 end\n",
             MOUSE_LEFT, MOUSE_LEFT_RELEASED, MOUSE_RIGHT, MOUSE_LEFT, MOUSE_LEFT_RELEASED,
             MOUSE_LEFT, MOUSE_LEFT_RELEASED, PAD_A, PAD_LEFT, PAD_RIGHT_TRIGGER);
    const int rates[] = {5, 60, 144};
    for (size_t i = 0; i < SDL_arraysize(rates); i++) {
        char log[LOG_SIZE];
        play_file(FIXTURES "/version-1.input", rates[i], NULL, log);
        assert_string_equal(log, wanted);
    }
}

static void a_recording_replays_to_the_same_presses(void **state) {
    (void)state;
    char played[LOG_SIZE];
    char replayed[LOG_SIZE];
    play_file(FIXTURES "/version-1.input", 144, "recorded.input", played);
    play_file("recorded.input", 5, NULL, replayed);
    assert_string_equal(replayed, played);
    remove("recorded.input");
}

static void version_2_has_fingers_which_leave_when_lifted(void **state) {
    (void)state;
    char wanted[LOG_SIZE];
    snprintf(wanted, sizeof wanted,
             "1.0000 key %d+0 at 10,20 by finger wheel 0\n"
             "1.0000 key %d+0 at 10,20 by finger wheel 0\n"
             "1.5000 key 32+0 at -10000,-10000 by finger wheel 0\n"
             "2.0000 key %d+0 at 50,60 by finger wheel 0\n"
             "2.0000 key 0+0 at 50,300 dragging by finger wheel 0\n"
             "2.0000 key %d+0 at 50,300 dragging by finger wheel 0\n"
             "3.0000 key 0+0 at 7,8 wheel 0\n"
             "4.0000 end\n",
             MOUSE_LEFT, MOUSE_LEFT_RELEASED, MOUSE_LEFT, MOUSE_LEFT_RELEASED);
    char log[LOG_SIZE];
    play_file(FIXTURES "/version-2.input", 60, "recorded.input", log);
    assert_string_equal(log, wanted);
    play_file("recorded.input", 5, NULL, log);
    assert_string_equal(log, wanted);
    remove("recorded.input");
}

static void a_step_brings_time_or_input_but_never_both(void **state) {
    (void)state;
    struct window *window =
        open_headless((struct window_options){.frames_per_second = 1}, "0.25 a\n0.25 b\n0.75 c");
    const struct {
        double seconds;
        int key;
    } steps[] = {{0.25, KEY_NONE}, {0, 'a'}, {0, 'b'}, {0.5, KEY_NONE}, {0, 'c'}, {0.25, KEY_NONE}};
    double seconds = 0;
    assert_true(window_begin_frame(window));
    for (size_t i = 0; i < SDL_arraysize(steps); i++) {
        assert_true(window_next_step(window, &seconds));
        assert_true(seconds == steps[i].seconds);
        assert_int_equal(input_peek(window_input(window)).key, steps[i].key);
    }
    assert_false(window_next_step(window, &seconds));
    window_close(window);
}

static void every_key_and_button_can_be_played(void **state) {
    (void)state;
    struct window *window = open_headless(
        (struct window_options){0},
        "0 pad a\n0 pad b\n0 pad x\n0 pad y\n0 pad back\n0 pad start\n0 pad lb\n0 pad rb\n"
        "0 pad lt\n0 pad rt\n0 pad ls\n0 pad up\n0 pad down\n0 pad left\n0 pad right\n"
        "0 pad look-up\n0 pad look-down\n0 pad look-left\n0 pad look-right\n"
        "0 enter\n0 escape\n0 tab\n0 backspace\n0 delete\n0 up\n0 down\n0 left\n0 right\n0 home\n"
        "0 end\n0 pageup\n0 pagedown\n0 f1\n0 hash\n0 alt++\n");
    struct input *input = window_input(window);
    assert_true(window_begin_frame(window));
    for (int key = PAD_A; key < KEY_COUNT; key++) {
        assert_int_equal(next_press(window).key, key);
    }
    for (int key = KEY_ENTER; key <= KEY_F1; key++) {
        assert_int_equal(next_press(window).key, key);
    }
    next_press(window);
    assert_true(input_take(input, '#'));
    next_press(window);
    assert_false(input_take(input, '+'));
    assert_true(input_take_with(input, '+', MODIFIER_ALT));
    window_close(window);
}

static void push_key(SDL_Keycode key, bool is_repeat) {
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .repeat = is_repeat, .keysym = {.sym = key}}});
}

static void presses_in_one_frame_keep_their_order_and_are_taken_once(void **state) {
    (void)state;
    struct window *window = open_headless((struct window_options){0}, NULL);
    struct input *input = window_input(window);
    push_key(SDLK_DOWN, false);
    push_key(SDLK_DOWN, true);
    push_key(SDLK_q, false);
    push_key(SDLK_SPACE, false);
    assert_true(window_begin_frame(window));
    next_press(window);
    assert_false(input_take(input, KEY_SPACE));
    assert_true(input_take(input, KEY_DOWN));
    assert_false(input_take(input, KEY_DOWN));
    assert_int_equal(next_press(window).key, 'q'); /* the held key did not press again */
    assert_int_equal(next_press(window).key, KEY_SPACE);
    assert_int_equal(next_press(window).key, KEY_NONE);
    window_close(window);
}

static void the_mouse_is_on_target_in_a_scaled_window(void **state) {
    (void)state;
    struct window *window =
        open_headless((struct window_options){.width = 2560, .height = 1080}, NULL);
    SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                          .state = SDL_PRESSED, .x = 2400, .y = 900}});
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 5, .y = 5}});
    assert_true(window_begin_frame(window));
    next_press(window);
    assert_false(input_take_click(window_input(window), (struct rect){0, 0, 100, 100}));
    input_set_zoom(window_input(window), 0.5f);
    assert_true(input_mouse(window_input(window)).position.x == 3200);
    input_set_zoom(window_input(window), 1);
    assert_true(input_take_click(window_input(window), (struct rect){1599, 599, 2, 2}));
    assert_int_equal(input_last_device(window_input(window)), DEVICE_MOUSE);
    window_close(window);
}

static void a_gamepad_works_however_late_and_often_it_is_plugged_in(void **state) {
    (void)state;
    struct window *window = open_headless((struct window_options){.frames_per_second = 1},
                                          "2 pad plug\n3 pad a\n4 pad unplug\n5 pad b");
    struct input *input = window_input(window);
    next_frame(window);
    int real_gamepads = input_gamepad_count(input);
    next_frame(window);
    assert_int_equal(input_gamepad_count(input), real_gamepads + 1);
    assert_true(window_begin_frame(window));
    assert_int_equal(next_press(window).key, PAD_A);
    assert_int_equal(input_last_device(input), DEVICE_GAMEPAD);
    next_frame(window);
    assert_int_equal(input_gamepad_count(input), real_gamepads);
    assert_true(window_begin_frame(window));
    assert_int_equal(next_press(window).key, PAD_B);
    window_close(window);
}

static void a_recording_has_every_kind_of_line_as_it_was_played(void **state) {
    (void)state;
    const char *script =
        "version 2\n0 resize 1280x720\n0 a\n1 pad plug\n2 pad look-up\n3 pad unplug\n"
        "4 ctrl+alt+shift+space\n4 hash\n4 f12\n4 ctrl++\n5 move 1 2\n5 wheel -2\n"
        "6 rightclick 3 4\n7 fingerdown 5 6\n7 fingerup 5 6\n8 quit\n";
    char log[LOG_SIZE];
    play_to_the_end(open_headless((struct window_options){.record_path = "all.input"}, script),
                    log);
    char *recorded = SDL_LoadFile("all.input", NULL);
    assert_string_equal(recorded, script);
    SDL_free(recorded);
    remove("all.input");
}

static void a_held_or_trembling_stick_presses_once(void **state) {
    (void)state;
    struct window *window = open_headless((struct window_options){0}, NULL);
    SDL_Joystick *stick = gamepad_plug();
    next_frame(window);
    const struct {
        Sint16 tilt;
        int key;
    } steps[] = {{9000, KEY_NONE},  {21000, PAD_RIGHT}, {18000, KEY_NONE},  {22000, KEY_NONE},
                 {32767, KEY_NONE}, {2000, KEY_NONE},   {30000, PAD_RIGHT}, {-30000, PAD_LEFT}};
    for (size_t i = 0; i < SDL_arraysize(steps); i++) {
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, steps[i].tilt);
        assert_true(window_begin_frame(window));
        assert_int_equal(next_press(window).key, steps[i].key);
    }
    gamepad_unplug(stick);
    window_close(window);
}

static void every_key_of_sdl_is_understood(void **state) {
    (void)state;
    const SDL_Keycode in_order[] = {
        SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB,  SDLK_BACKSPACE, SDLK_DELETE, SDLK_UP,      SDLK_DOWN,
        SDLK_LEFT,   SDLK_RIGHT,  SDLK_HOME, SDLK_END,       SDLK_PAGEUP, SDLK_PAGEDOWN};
    const int others[][2] = {
        {SDLK_SPACE, KEY_SPACE}, {SDLK_HASH, '#'},     {SDLK_KP_ENTER, KEY_ENTER},
        {SDLK_KP_PLUS, '+'},     {SDLK_KP_MINUS, '-'}, {SDLK_7, '7'},
        {SDLK_LSHIFT, KEY_NONE}, {SDLK_F13, KEY_NONE}, {SDLK_UNKNOWN, KEY_NONE}};
    struct window *window = open_headless((struct window_options){0}, NULL);
    for (int i = 0; i < (int)SDL_arraysize(in_order); i++) {
        assert_int_equal(key_from_keysym((SDL_Keysym){.sym = in_order[i]}), KEY_ENTER + i);
    }
    for (int i = 0; i < 12; i++) {
        assert_int_equal(key_from_keysym((SDL_Keysym){.sym = SDLK_F1 + i}), KEY_F1 + i);
    }
    for (size_t i = 0; i < SDL_arraysize(others); i++) {
        assert_int_equal(key_from_keysym((SDL_Keysym){.sym = others[i][0]}), others[i][1]);
    }
    window_close(window);
}

static void assert_one_press(struct window *window, int key) {
    assert_true(window_begin_frame(window));
    assert_int_equal(next_press(window).key, key);
    assert_int_equal(next_press(window).key, KEY_NONE);
}

static void every_control_of_a_real_gamepad_presses_after_each_plugging_in(void **state) {
    (void)state;
    /* In the order of SDL's buttons, and of its axes. */
    const int buttons[] = {PAD_A,
                           PAD_B,
                           PAD_X,
                           PAD_Y,
                           PAD_BACK,
                           KEY_NONE,
                           PAD_START,
                           PAD_LEFT_STICK,
                           KEY_NONE,
                           PAD_LEFT_SHOULDER,
                           PAD_RIGHT_SHOULDER,
                           PAD_UP,
                           PAD_DOWN,
                           PAD_LEFT,
                           PAD_RIGHT};
    const int axes[][2] = {{PAD_LEFT, PAD_RIGHT},           {PAD_UP, PAD_DOWN},
                           {PAD_LOOK_LEFT, PAD_LOOK_RIGHT}, {PAD_LOOK_UP, PAD_LOOK_DOWN},
                           {KEY_NONE, PAD_LEFT_TRIGGER},    {KEY_NONE, PAD_RIGHT_TRIGGER}};
    struct window *window = open_headless((struct window_options){0}, NULL);
    struct input *input = window_input(window);
    next_frame(window);
    int others = input_gamepad_count(input);
    for (int round = 0; round < 3; round++) {
        SDL_Joystick *gamepad = gamepad_plug();
        next_frame(window);
        assert_int_equal(input_gamepad_count(input), others + 1);
        for (int button = 0; button < (int)SDL_arraysize(buttons); button++) {
            gamepad_tap(gamepad, button);
            assert_one_press(window, buttons[button]);
        }
        for (int axis = 0; axis < (int)SDL_arraysize(axes); axis++) {
            gamepad_flick(gamepad, axis, SDL_JOYSTICK_AXIS_MIN);
            assert_one_press(window, axes[axis][0]);
            gamepad_flick(gamepad, axis, SDL_JOYSTICK_AXIS_MAX);
            assert_one_press(window, axes[axis][1]);
        }
        assert_int_equal(input_last_device(input), DEVICE_GAMEPAD);
        gamepad_tilt(gamepad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN); /* and left so */
        gamepad_unplug(gamepad);
        next_frame(window);
        assert_int_equal(input_gamepad_count(input), others);
        assert_true(others > 0 || input_last_device(input) == DEVICE_KEYBOARD);
    }
    window_close(window);
}

/* The events have room set aside by the length of the text. */
static void the_shortest_lines_all_fit(void **state) {
    (void)state;
    const struct {
        const char *text;
        size_t count;
    } cases[] = {{"", 0},        {"0 a", 1},       {"0 a\r0 b\r0 c", 3},
                 {"0 pad a", 2}, {"0 tap 1 1", 2}, {"0 drag 1 1 1 1", 3}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        struct timed_input timed;
        struct problem problem;
        const char *text = cases[i].text;
        assert_true(timed_input_parse(&timed, "a", text, SDL_strlen(text), &problem));
        assert_int_equal(timed.count, cases[i].count);
        free(timed.events);
    }
}

static void an_untidy_file_reads_like_a_clean_one(void **state) {
    (void)state;
    const char text[] =
        "\xef\xbb\xbf Version 1\r\n\r\n\t.5   SPACE \r\n1.0\tCtrl+Z\r2 Resize 960X540";
    struct timed_input timed;
    struct problem problem;
    assert_true(timed_input_parse(&timed, "a.input", text, sizeof text - 1, &problem));
    assert_int_equal(timed.count, 3);
    assert_true(timed.events[0].seconds == 0.5 && timed.events[0].press.key == KEY_SPACE);
    assert_int_equal(timed.events[1].press.key, 'z');
    assert_int_equal(timed.events[1].press.modifiers, MODIFIER_CONTROL);
    assert_true(timed.events[2].point.x == 960 && timed.events[2].point.y == 540);
    free(timed.events);
}

static void an_error_names_the_file_the_line_and_the_cause(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"1 space\n\n2 spcae", "a.input:3: 'spcae' is neither a key nor a command"},
        {"2,5 space", "a.input:1: '2,5' is not a time in seconds, such as 2.5"},
        {"nan space", "a.input:1: 'nan' is not a time in seconds, such as 2.5"},
        {"-1 space", "a.input:1: '-1' is not a time in seconds, such as 2.5"},
        {"2 a\n1 b", "a.input:2: 1 is earlier than the line before, at 2"},
        {"2", "a.input:1: a key or a command must follow the time"},
        {"2 space space", "a.input:1: 'space' is one word too many"},
        {"2 click 10", "a.input:1: y is missing"},
        {"2 move %s 1", "a.input:1: x must be a number within a million of 0, not '%s'"},
        {"2 resize 9x9", "a.input:1: resize needs a size from 320x180 to 8192x8192"},
        {"2 stick a", "a.input:1: a stick goes up, down, left or right, not 'a'"},
        {"2 ctrl+", "a.input:1: 'ctrl+' is neither a key nor a command"},
        {"version 3", "a.input:1: this program reads versions 1 to 2, not version '3'"},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        struct timed_input timed;
        struct problem problem;
        const char *text = cases[i][0];
        assert_false(timed_input_parse(&timed, "a.input", text, SDL_strlen(text), &problem));
        assert_string_equal(problem.text, cases[i][1]);
    }
}

static void only_well_formed_utf8_is_text(void **state) {
    (void)state;
    const char *good[] = {"# \xC3\xA9", "# \xED\x9F\xBF", "# \xEF\xBF\xBD", "# \xF0\x9F\xA4\x96"};
    const char *bad[] = {
        "\n# \xED\xA0\x80",     /* a surrogate */
        "\n# \xC0\xAF",         /* "/" in two bytes, */
        "\n# \xE0\x80\xAF",     /* in three */
        "\n# \xF0\x80\x80\xAF", /* and in four */
        "\n# \xE2\x80",         /* cut short */
        "\n# \x80\n# \x01",
    };
    struct timed_input timed;
    struct problem problem;
    for (size_t i = 0; i < SDL_arraysize(good); i++) {
        assert_true(timed_input_parse(&timed, "a", good[i], SDL_strlen(good[i]), &problem));
        free(timed.events);
    }
    for (size_t i = 0; i < SDL_arraysize(bad); i++) {
        assert_false(timed_input_parse(&timed, "a", bad[i], SDL_strlen(bad[i]), &problem));
        assert_string_equal(problem.text, "a:2: this is not plain UTF-8 text");
    }
}

static void control_v_pastes_whole_characters(void **state) {
    (void)state;
    struct window *window = open_headless((struct window_options){0}, "0 v\n0 ctrl+v");
    struct input *input = window_input(window);
    char text[5];
    SDL_SetClipboardText("abc\xC3\xA9");
    assert_true(window_begin_frame(window));
    next_press(window);
    assert_false(clipboard_take_paste(input, text, sizeof text));
    next_press(window);
    assert_true(clipboard_take_paste(input, text, sizeof text));
    assert_string_equal(text, "abc");
    assert_false(clipboard_take_paste(input, text, sizeof text));
    window_close(window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_well_formed_utf8_is_text),
        cmocka_unit_test(control_v_pastes_whole_characters),
        cmocka_unit_test(version_1_plays_the_same_at_any_frame_rate),
        cmocka_unit_test(a_recording_replays_to_the_same_presses),
        cmocka_unit_test(version_2_has_fingers_which_leave_when_lifted),
        cmocka_unit_test(a_step_brings_time_or_input_but_never_both),
        cmocka_unit_test(every_key_and_button_can_be_played),
        cmocka_unit_test(presses_in_one_frame_keep_their_order_and_are_taken_once),
        cmocka_unit_test(the_mouse_is_on_target_in_a_scaled_window),
        cmocka_unit_test(a_gamepad_works_however_late_and_often_it_is_plugged_in),
        cmocka_unit_test(a_recording_has_every_kind_of_line_as_it_was_played),
        cmocka_unit_test(a_held_or_trembling_stick_presses_once),
        cmocka_unit_test(every_key_of_sdl_is_understood),
        cmocka_unit_test(every_control_of_a_real_gamepad_presses_after_each_plugging_in),
        cmocka_unit_test(the_shortest_lines_all_fit),
        cmocka_unit_test(an_untidy_file_reads_like_a_clean_one),
        cmocka_unit_test(an_error_names_the_file_the_line_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
