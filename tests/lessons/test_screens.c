/* The Learn screen: turning pages, the code, the lanes and the layout. */
#include "desk.h"

#include <math.h>
#include <stdio.h>

static void lessons_are_chosen_by_key_gamepad_and_mouse(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 1,
              "1 left\n2 pad right\n2 pad right\n3 l\n3 down\n3 enter\n"
              "4 click 1208 28\n4.7 click 500 270\n5 escape");
    const int wanted[] = {LESSON_COUNT, 2, 4, 5};
    for (int i = 0; i < 4; i++) {
        run_until(&desk, i + 1.9);
        assert_int_equal(learn_lesson_number(desk.learn), wanted[i]);
        assert_true(learn_covers_canvas(desk.learn));
    }
    run_until(&desk, 6);
    assert_false(learn_lesson_number(desk.learn) > 0 || learn_covers_canvas(desk.learn));
    close_desk(&desk);
}

/* The light of the first line that holds `text`, which must be in view. */
static float light_of(const struct desk *desk, const char *text) {
    const struct code_view *view = &desk->learn->code.panes[0];
    int line = 1;
    while (!SDL_strstr(view->text[line - 1], text)) {
        line++;
        assert_true(line < view->end);
    }
    assert_true(code_is_in_view(view, line));
    return view->lines[line].light;
}

static void every_lesson_opens_on_its_own_code_and_stays_there(void **state) {
    (void)state;
    for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
        struct desk desk;
        open_desk(&desk, lesson, NULL);
        const struct lesson_code *code = &desk.learn->code;
        for (int moment = 0; moment < 3; moment++) {
            run_until(&desk, 0.05 + 2.6 * moment);
            for (int i = 0; i < code->pane_count; i++) {
                const struct code_view *pane = &code->panes[i];
                assert_non_null(SDL_strstr(pane->text[pane->home - 1], "/* ===="));
                assert_true(pane->top == (float)pane->lines[pane->home].row);
            }
        }
        if (lesson == 1) {
            struct rect left = code->panes[0].area;
            struct rect right = code->panes[1].area;
            assert_true(left.y == right.y && left.x + left.width <= right.x + 0.01f);
        }
        close_desk(&desk);
    }
}

static void a_script_lights_the_await_at_which_it_waits(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 13, NULL);
    run_until(&desk, 1);
    assert_true(light_of(&desk, "ROCK_X - 70") == 1 && light_of(&desk, "a swing") == 0);
    run_until(&desk, 2.1);
    assert_true(light_of(&desk, "ROCK_X - 70") == 0 && light_of(&desk, "a swing") == 1);
    close_desk(&desk);
}

static void a_timeline_lights_the_lines_under_its_playhead(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 15, "3 x");
    run_until(&desk, 1.3);
    assert_true(light_of(&desk, "act logo =") == 1 && light_of(&desk, "act quit =") == 0);
    run_until(&desk, 2.9);
    assert_true(light_of(&desk, "act logo =") == 0 && light_of(&desk, "act quit =") == 1);
    run_until(&desk, 4.9); /* on the way back */
    assert_true(light_of(&desk, "act logo =") == 1 && light_of(&desk, "act quit =") == 0);
    close_desk(&desk);
}

static void a_hook_lights_up_when_it_is_called(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 3, NULL);
    run_until(&desk, 0.9);
    assert_true(light_of(&desk, "void chase_startup") == 0);
    run_until(&desk, 1.2);
    assert_true(light_of(&desk, "void chase_startup") > 0);
    assert_true(light_of(&desk, "void chase_update") == 1);
    assert_true(light_of(&desk, "void chase_shutdown") == 0);
    close_desk(&desk);
}

static void running_lines_light_up_in_view_and_instant_ones_fade(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 5, NULL);
    run_until(&desk, 1);
    assert_true(light_of(&desk, "act walk =") == 1);
    assert_true(light_of(&desk, "act strike =") == 0);
    run_until(&desk, 1.9);
    assert_true(light_of(&desk, "act strike =") > 0 && light_of(&desk, "act strike =") < 0.5f);
    run_until(&desk, 2.6);
    assert_true(light_of(&desk, "act walk =") == 0);
    close_desk(&desk);
}

static double lesson_time(const struct desk *desk) {
    return act_inspect(desk->learn->run.list).elapsed;
}

static void a_lesson_can_be_slowed_and_replayed_and_replays_itself(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 6, "1 s\n3 space\n4 pad rt\n4 s\n4 pad y");
    run_until(&desk, 2);
    assert_float_equal(lesson_time(&desk), 1.5, 0.001);
    run_until(&desk, 3.5);
    assert_float_equal(lesson_time(&desk), 0.25, 0.001);
    run_until(&desk, 4 + 6 + 1.4 + 0.5);
    assert_float_equal(lesson_time(&desk), 0.5, 0.001);
    close_desk(&desk);
}

/* The highest pixel of that colour in the lanes, between two offsets from its left; or 0. */
static int top_of_color(struct desk *desk, Uint32 color, int from, int to) {
    struct rect area = desk->learn->layout.lanes;
    SDL_Surface *picture = read_picture(desk->window);
    int top = 0;
    for (int y = (int)(area.y + area.height) - 1; y > (int)area.y; y--) {
        for (int x = from; x < to; x++) {
            top = pixel_of(picture, (int)area.x + x, y) == color ? y : top;
        }
    }
    SDL_FreeSurface(picture);
    return top;
}

static void an_empty_lane_keeps_its_row(void **state) {
    (void)state;
    const Uint32 lane_colors[] = {0x45c8f5, 0xffb347, 0xbf8cff};
    int labels[3];
    struct desk desk;
    open_desk(&desk, 6, NULL);
    run_until(&desk, 0.5); /* from which the cards fade in */
    step_until(&desk, 1);
    learn_draw(desk.learn);
    for (int lane = 0; lane < 3; lane++) {
        labels[lane] = top_of_color(&desk, lane_colors[lane], 0, 80);
        assert_true(labels[lane] > (lane > 0 ? labels[lane - 1] : 0));
        assert_true(top_of_color(&desk, lane_colors[lane], 80, 500) > 0);
    }

    step_until(&desk, 3); /* lane 1 has emptied */
    learn_draw(desk.learn);
    assert_int_equal(top_of_color(&desk, lane_colors[1], 80, 500), 0);
    for (int lane = 0; lane < 3; lane++) {
        assert_int_equal(top_of_color(&desk, lane_colors[lane], 0, 80), labels[lane]);
    }
    close_desk(&desk);
}

static void every_lesson_has_its_words_and_room_for_its_knobs(void **state) {
    (void)state;
    for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
        struct desk desk;
        open_desk(&desk, lesson, NULL);
        step_until(&desk, 0.05);
        const struct lesson_code *code = &desk.learn->code;
        assert_int_equal(SDL_atoi(lesson_title(LESSONS[lesson - 1])), lesson);
        assert_true(LESSONS[lesson - 1]->knob_count >= 1);
        assert_true(LESSONS[lesson - 1]->knob_count <= LESSON_MAX_KNOBS);
        assert_memory_equal(code->try_this, "Try: ", 5);
        const char *paragraphs[] = {code->idea, code->try_this};
        for (int i = 0; i < 2; i++) { /* each is whole: it ends a sentence */
            size_t length = SDL_strlen(paragraphs[i]);
            assert_true(length > 40 && SDL_strchr(".?", paragraphs[i][length - 2]));
        }
        close_desk(&desk);
    }
}

static const SDL_Point sizes[] = {{1280, 720}, {390, 844}, {844, 390}, {360, 640}, {640, 320}};

static bool shows_a_lit_line(const struct lesson_code *code) {
    for (int i = 0; i < code->pane_count; i++) {
        const struct code_view *view = &code->panes[i];
        for (int line = 1; line < view->end; line++) {
            bool is_pinned = line == code->pinned && isfinite(code->pinned_age);
            if (view->lines[line].light == 1 && (is_pinned || code_is_in_view(view, line))) {
                return true;
            }
        }
    }
    return false;
}

static void while_a_lesson_plays_a_running_line_is_lit_and_on_screen(void **state) {
    (void)state;
    for (int size = 0; size < 3; size++) {
        for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
            struct desk desk;
            open_desk_of_size(&desk, sizes[size], lesson, lesson == 8 ? "2.5 x" : "2.5 space");
            while (desk.now < 7) {
                step_until(&desk, desk.now + 0.35);
                /* Lesson 15's timeline stays on its list when nothing plays it. */
                size_t resting = lesson == 15 ? 1 : 0;
                bool is_playing = act_inspect(desk.learn->run.list).children > resting;
                if (is_playing && !shows_a_lit_line(&desk.learn->code)) {
                    fail_msg("lesson %d, size %d, at %g s", lesson, size, desk.now);
                }
            }
            close_desk(&desk);
        }
    }
}

static void a_running_line_or_a_changed_knob_from_outside_the_section_is_pinned(void **state) {
    (void)state;
    const struct {
        int lesson;
        const char *script, *line;
    } cases[] = {{10, "1 space", "act tremble ="},
                 {13, "1 space", "act daze ="},
                 {4, "1 t\n1 up\n1 enter", "scene->bounces"}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        struct desk desk;
        open_desk(&desk, cases[i].lesson, cases[i].script);
        run_until(&desk, 1.9);
        const struct lesson_code *code = &desk.learn->code;
        assert_true(isfinite(code->pinned_age));
        assert_non_null(SDL_strstr(code->source->lines[code->pinned - 1], cases[i].line));
        close_desk(&desk);
    }
}

static void code_that_builds_no_action_lights_up_too(void **state) {
    (void)state;
    const struct {
        int lesson;
        const char *line;
    } cases[] = {{1, "timer += dt"},
                 {2, "leftover = update"},
                 {16, "act_update(scene->yours"},
                 {18, "y = act_smooth"}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        struct desk desk;
        open_desk(&desk, cases[i].lesson, NULL);
        run_until(&desk, 1);
        assert_true(light_of(&desk, cases[i].line) == 1);
        close_desk(&desk);
    }
}

static void the_reader_can_scroll_away_and_replay_to_come_back(void **state) {
    (void)state;
    struct desk desk;
    open_desk(&desk, 3, "1 home\n4 move 900 400\n4 wheel -2\n5.5 swipe 900 500 900 320\n7 r");
    const struct code_view *scroll = &desk.learn->code.panes[0];
    run_until(&desk, 0.9);
    float at_first = scroll->top;
    run_until(&desk, 3.9);
    assert_true(scroll->top == 0);
    run_until(&desk, 5);
    assert_true(scroll->top == 6);
    run_until(&desk, 6.9);
    assert_float_equal(scroll->top, 16, 0.1);
    run_until(&desk, 8);
    assert_true(at_first > 20 && scroll->top == at_first);
    close_desk(&desk);
}

static void assert_all_fits(const struct desk *desk) {
    const struct learn *learn = desk->learn;
    const struct learn_layout *layout = &learn->layout;
    struct rect parts[32] = {layout->title, layout->sketch, layout->try_this,
                             layout->lanes, layout->idea,   layout->source};
    const int panels = 6;
    int count = panels;
    for (int i = 0; i < learn->knobs.tiles.count; i++) {
        parts[count++] = learn->knobs.tiles.buttons[i].rect;
    }
    for (int i = 0; i < learn->menu.count; i++) {
        if (!learn->menu.buttons[i].hidden) {
            parts[count++] = learn->menu.buttons[i].rect;
        }
    }
    for (int i = 0; i < count; i++) {
        struct rect inside = rect_overlap(parts[i], desk->ui.area);
        assert_float_equal(inside.width * inside.height, parts[i].width * parts[i].height, 1);
        assert_true(i < panels || fminf(inside.width, inside.height) > TARGET_SIZE - 0.1f);
        for (int other = 0; other < i; other++) {
            struct rect shared = rect_overlap(parts[i], parts[other]);
            assert_true(shared.width * shared.height < 1);
        }
    }
}

static void every_lesson_fits_every_window_with_targets_for_a_finger(void **state) {
    (void)state;
    for (size_t size = 0; size < SDL_arraysize(sizes); size++) {
        for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
            struct desk desk;
            open_desk_of_size(&desk, sizes[size], lesson, NULL);
            step_until(&desk, 0.05);
            const struct lesson_code *code = &desk.learn->code;
            assert_all_fits(&desk);
            assert_true(code->pane_count * (int)(code->panes[0].area.height / 18) >= 4);
            desk.learn->shows_idea = true;
            learn_lay_out(desk.learn);
            assert_all_fits(&desk);
            struct rect last = desk.learn->contents.menu.buttons[LESSON_COUNT - 1].rect;
            assert_true(rect_contains(desk.learn->contents.panel, rect_center(last)));
            close_desk(&desk);
        }
    }
}

static void leaving_half_way_in_retraces_the_opening(void **state) {
    (void)state;
    enum {
        FRAMES = 40
    };
    struct desk desk;
    open_desk(&desk, 6, "2 escape");
    act_set_speed(act_root(desk.ui.world), 0.1);
    float going_in[FRAMES + 1] = {0};
    for (int frame = 1; frame <= FRAMES + FRAMES / 2; frame++) {
        run_until(&desk, frame * 0.05);
        float shown = desk.learn->shown + desk.learn->panels_shown;
        if (frame <= FRAMES) {
            going_in[frame] = shown;
        } else { /* it goes out twice as fast */
            assert_float_equal(shown, going_in[FRAMES - 2 * (frame - FRAMES)], 0.001);
        }
    }
    assert_true(going_in[FRAMES] > 1 && going_in[FRAMES] < 2);
    assert_false(learn_lesson_number(desk.learn) > 0);
    close_desk(&desk);
}

static void mashing_every_control_of_every_lesson_leaves_nothing_behind(void **state) {
    (void)state;
    const char *moves[] = {
        "space",
        "x",
        "r",
        "s",
        "t",
        "t",
        "v",
        "l",
        "down",
        "left",
        "right",
        "end",
        "pad a",
        "up",
        "enter",
        "drag 1250 200 1250 600",
        "drag 60 440 600 440",
        "mousedown 300 440",
        "mouseup 20 480",
        "tap 100 480",
        "wheel 3",
        "resize 390x844",
        "resize 844x390",
        "resize 1280x720",
    };
    uint32_t random = 1;
    for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
        char script[8192] = "";
        for (int i = 0; i < 60; i++) {
            random = random * 1664525 + 1013904223;
            size_t used = SDL_strlen(script);
            snprintf(script + used, sizeof script - used, "%g %s\n", i * 0.16,
                     moves[(random >> 16) % SDL_arraysize(moves)]);
        }
        struct desk desk;
        open_desk(&desk, lesson, script);
        run_until(&desk, 5);
        run_until(&desk, 10);
        assert_true(learn_lesson_number(desk.learn) > 0);
        close_desk(&desk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lessons_are_chosen_by_key_gamepad_and_mouse),
        cmocka_unit_test(every_lesson_opens_on_its_own_code_and_stays_there),
        cmocka_unit_test(a_script_lights_the_await_at_which_it_waits),
        cmocka_unit_test(a_timeline_lights_the_lines_under_its_playhead),
        cmocka_unit_test(a_hook_lights_up_when_it_is_called),
        cmocka_unit_test(running_lines_light_up_in_view_and_instant_ones_fade),
        cmocka_unit_test(a_lesson_can_be_slowed_and_replayed_and_replays_itself),
        cmocka_unit_test(an_empty_lane_keeps_its_row),
        cmocka_unit_test(every_lesson_has_its_words_and_room_for_its_knobs),
        cmocka_unit_test(while_a_lesson_plays_a_running_line_is_lit_and_on_screen),
        cmocka_unit_test(a_running_line_or_a_changed_knob_from_outside_the_section_is_pinned),
        cmocka_unit_test(code_that_builds_no_action_lights_up_too),
        cmocka_unit_test(the_reader_can_scroll_away_and_replay_to_come_back),
        cmocka_unit_test(every_lesson_fits_every_window_with_targets_for_a_finger),
        cmocka_unit_test(leaving_half_way_in_retraces_the_opening),
        cmocka_unit_test(mashing_every_control_of_every_lesson_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
