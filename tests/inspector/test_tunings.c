/* Tuning: from the text and from the panel, and the line of C that comes out. */
#include "screen.h"

#include <stdlib.h>

static float values[4];

static act slide(act_world *world, float *x, double seconds) {
    return act_ease(act_tween_to(world, x, 100, seconds), ACT_EASE_OUT_QUAD);
}

static act spring(act_world *world, float *x) {
    return act_spring_to(world, x, 1, 3, 0.5);
}

static act first_twin(act_world *world) {
    return act_wait(world, 0.5);
}

static act second_twin(act_world *world) {
    return act_wait(world, 0.5);
}

static act start(struct screen *screen, act action) {
    act_push(act_root(screen->world), action, 0);
    return action;
}

static act_timing timing_of(act action) {
    act_timing timing;
    assert_true(act_get_timing(action, &timing));
    return timing;
}

static act_timing next_slide(struct screen *screen) {
    return timing_of(start(screen, slide(screen->world, values, 1)));
}

static const char *read_text(struct screen *screen, const char *text) {
    return act_inspector_read_tunings(screen->inspector, "t.txt", text, strlen(text));
}

#define SLIDE "file test_tunings.c\ncall act_tween_to(world, x, 100, seconds)\nfrom 1 out_quad\n"
#define assert_near(a, b) assert_float_equal((float)(a), (float)(b), 0.00001f)

/* ---- The text ---- */

static void a_version_1_file_tunes_each_call_and_no_other(void **state) {
    struct screen *screen = *state;
    act_world *world = screen->world;
    assert_null(act_inspector_keep_tunings(screen->inspector, FIXTURES "/tunings-version-1.txt"));
    act_timing slid = next_slide(screen);
    assert_true(slid.seconds == 2 && slid.has_bezier && slid.bezier[3] == 1.15f);
    act_timing sprung = timing_of(start(screen, spring(world, values + 1)));
    assert_true(sprung.frequency == 1.5 && sprung.damping == 0.25);
    assert_near(timing_of(start(screen, second_twin(world))).seconds, 0.125);

    assert_near(timing_of(start(screen, first_twin(world))).seconds, 0.5);
    act_timing other = timing_of(start(screen, slide(world, values + 2, 1.5)));
    assert_true(other.seconds == 1.5 && other.easing == ACT_EASE_OUT_QUAD);
}

static void it_survives_lines_added_above_and_another_build_folder(void **state) {
    struct screen *screen = *state;
    act_world *world = screen->world;
    assert_null(read_text(screen, "version 1\nfile boss.c\ncall act_wait(world, 0.5)\nwhich 2\n"
                                  "from 0.5\nto 3"));
    /* The two calls were on lines 1 and 3, and the first is now where the second was. */
    screen->source = "\n\nact_wait(world, 0.5);\n\nact_wait(world,\n    0.5);\n";
    act first = act_built_at(first_twin(world), "C:\\game\\boss.c", 3);
    act second = act_built_at(first_twin(world), "C:\\game\\boss.c", 6);
    assert_near(timing_of(start(screen, first)).seconds, 0.5);
    assert_near(timing_of(start(screen, second)).seconds, 3);
}

static void it_is_read_as_people_type_it(void **state) {
    const char *texts[] = {
        "\xef\xbb\xbfversion 1\r\n\r\n" SLIDE "to 0.75 s in_out_back\r\n",
        "VERSION: 1\rFile = src/Test_Tunings.c\r  CALL\tact_tween_to( world,x,100,seconds ) # it\r"
        "from 1.0s Out_Quad # was\rTo 750ms ACT_EASE_IN_OUT_BACK  ",
        "# mine\nversion 1\n" SLIDE "to .75 seconds in_out_back",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        assert_null(read_text(*state, ""));
        assert_near(next_slide(*state).seconds, 1);
        assert_null(read_text(*state, texts[i]));
        act_timing timing = next_slide(*state);
        assert_true(timing.seconds == 0.75 && timing.easing == ACT_EASE_IN_OUT_BACK);
    }
    assert_null(read_text(*state, "version 1\n" SLIDE "to 4"));
    assert_int_equal(next_slide(*state).easing, ACT_EASE_OUT_QUAD);
}

static void a_bad_line_is_named_and_the_last_good_tunings_stay(void **state) {
    const char *cases[][2] = {
        {SLIDE "to 1", "t.txt:1: the text must begin with \"version 1\""},
        {"version 2\n", "t.txt:1: this release reads only version 1"},
        {"version 1\n" SLIDE "to 0,5", "t.txt:5: write the seconds with a point"},
        {"version 1\n" SLIDE "to -1", "t.txt:5: expected seconds"},
        {"version 1\n" SLIDE "to 1e3", "t.txt:5: unknown easing"},
        {"version 1\n" SLIDE "to 1 out_bonce", "t.txt:5: unknown easing"},
        {"version 1\n" SLIDE "to 1 out_back 3", "t.txt:5: there is more after"},
        {"version 1\n" SLIDE "to 1 bezier(2, 0, 1, 1)", "t.txt:5: a bezier is"},
        {"version 1\n" SLIDE "to spring(3, 2)", "t.txt:5: a spring is"},
        {"version 1\n" SLIDE "to spring(3, 1)", "t.txt:5: `from` and `to` must both be springs"},
        {"version 1\nfile a.c\ncall f()\nfrom spring(3, 1)\nto 1", "t.txt:5: `from` and `to` must"},
        {"version 1\n" SLIDE, "t.txt:4: it ends too soon"},
        {"version 1\n" SLIDE SLIDE "to 1", "t.txt:5: a tuning is `file`, `call`,"},
        {"version 1\n" SLIDE "to 1\nto 2", "t.txt:6: a tuning is `file`, `call`,"},
        {"version 1\n" SLIDE "to 1\n" SLIDE "to 2", "t.txt:9: this call is already tuned"},
        {"version 1\nfile a.c\ncall f()\nwhich 1.5", "t.txt:4: expected a whole number"},
        {"version 1\n\nto 1 %s%n", "t.txt:3: a tuning is `file`"},
    };
    assert_null(read_text(*state, "version 1\n" SLIDE "to 7"));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *problem = read_text(*state, cases[i][0]);
        if (!problem || strncmp(problem, cases[i][1], strlen(cases[i][1])) != 0) {
            fail_msg("wanted %s, got %s", cases[i][1], problem ? problem : "no problem");
        }
        assert_near(next_slide(*state).seconds, 7);
    }
}

static void too_much_is_refused(void **state) {
    struct screen *screen = *state;
    memset(screen->file, '\n', ACT_TUNINGS_MAX_BYTES);
    assert_null(read_text(screen, screen->file));
    screen->file[ACT_TUNINGS_MAX_BYTES] = '\n';
    assert_string_equal(act_inspector_keep_tunings(screen->inspector, "tunings.txt"),
                        "tunings.txt:1: it is over the limit of 65536 bytes");
    int length = sprintf(screen->file, "version 1\n");
    for (int i = 1; i <= 201; i++) {
        length += sprintf(screen->file + length, "file a.c\ncall f()\nwhich %d\nfrom 1\nto 2\n", i);
    }
    assert_string_equal(read_text(screen, screen->file),
                        "t.txt:1006: there are more than 200 tunings");
    assert_string_equal(act_inspector_read_tunings(screen->inspector, "t.txt", "v\0e\0", 4),
                        "t.txt:1: it is not text; save it as UTF-8");
}

/* ---- What is already built ---- */

static void a_repeat_and_a_timeline_follow_the_tuning_there_and_back(void **state) {
    struct screen *screen = *state;
    act_world *world = screen->world;
    act round = slide(world, &values[0], 1);
    start(screen, act_repeat(round, ACT_FOREVER));
    act timeline = act_timeline(slide(world, &values[1], 1));
    start(screen, act_play_to(timeline, 1));
    play(screen, 1.5);

    assert_null(read_text(screen, "version 1\n" SLIDE "to 2 linear"));
    play(screen, 1);
    assert_near(act_inspect(round).duration, 2);
    start(screen, act_play_to(timeline, 0));
    play(screen, 0.5);
    assert_near(act_playhead(timeline), 1.5);
    assert_float_equal(values[1], 75, 0.01);

    assert_null(read_text(screen, "version 1\n"));
    play(screen, 2);
    start(screen, act_play_to(timeline, 1));
    assert_near(act_inspect(round).duration, 1);
    assert_near(act_duration(timeline), 1);
}

static void a_tuned_action_is_not_taken_for_one_that_was_built_so(void **state) {
    struct screen *screen = *state;
    assert_null(read_text(screen, "version 1\n" SLIDE "to 2"));
    act tuned[300];
    for (int i = 0; i < 300; i++) {
        tuned[i] = start(screen, slide(screen->world, values, 1));
    }
    act built_so = start(screen, slide(screen->world, values, 2));
    assert_null(read_text(screen, "version 1\n" SLIDE "to 3"));
    for (int i = 0; i < 300; i++) {
        assert_near(timing_of(tuned[i]).seconds, 3);
    }
    assert_near(timing_of(built_so).seconds, 2);
}

static void another_world_is_never_tuned(void **state) {
    struct screen *screen = *state;
    act_world *rules = act_world_create(NULL);
    assert_true(act_inspector_add_world(screen->inspector, rules, "rules"));
    assert_null(read_text(screen, "version 1\n" SLIDE "to 2"));
    act move = slide(rules, values, 1);
    act_push(act_root(rules), move, 0);
    assert_near(timing_of(move).seconds, 1);
    act_world_destroy(rules);
}

/* ---- The panel ---- */

static void edit(struct screen *screen, act action, const char *row) {
    start(screen, action);
    play(screen, 3);
    press(screen, ACT_PRESS_TOGGLE);
    play(screen, 0.1);
    click(screen, "Tuning");
    click(screen, row);
}

static void slide_to_the_end(struct screen *screen, const char *slider) {
    act_point at = place_of(screen, slider);
    drag(screen, (act_point){at.x + 300, at.y}, (act_point){2000, at.y});
}

static void the_line_of_c_replaces_the_duration_and_the_easing(void **state) {
    struct screen *screen = *state;
    edit(screen, slide(screen->world, values, 1), "tween_to x");
    click(screen, "bounce");
    click(screen, "Copy C");
    assert_string_equal(
        screen->clipboard,
        "    return act_ease(act_tween_to(world, x, 100, seconds), ACT_EASE_OUT_BOUNCE);");
    slide_to_the_end(screen, "Duration");
    assert_shows(screen, "A number replaces seconds");
    click(screen, "bezier");
    click(screen, "Cop");
    click(screen, "Copied");
    assert_string_equal(
        screen->clipboard,
        "    return act_ease_bezier(act_tween_to(world, x, 100, 10), 0.25f, 0.1f, 0.25f, 1);");
    assert_near(next_slide(screen).seconds, 10);

    act_point graph = {screen->panel.x + 30, place_of(screen, "elastic").y + 20};
    drag(screen, graph, (act_point){0, 0});
    act_timing dragged = next_slide(screen);
    assert_true(dragged.bezier[0] == 0 && dragged.bezier[1] == 1.45f && dragged.bezier[3] == 1);
    click(screen, "Reset");
    assert_true(next_slide(screen).seconds == 1 && next_slide(screen).easing == ACT_EASE_OUT_QUAD);
}

static void with_no_source_it_gives_the_call_and_warns_of_the_old_easing(void **state) {
    struct screen *screen = *state;
    screen->source = "";
    edit(screen, slide(screen->world, values, 1), "tween_to x");
    click(screen, "sine");
    click(screen, "in-out");
    click(screen, "Copy C");
    assert_string_equal(screen->clipboard,
                        "act_ease(act_tween_to(world, x, 100, seconds), ACT_EASE_IN_OUT_SINE)");
    assert_shows(screen, "Remove the easing that it is given elsewhere");
}

static void a_spring_has_two_sliders_that_the_arrows_work(void **state) {
    struct screen *screen = *state;
    edit(screen, spring(screen->world, values), "spring_to x");
    press(screen, ACT_PRESS_RIGHT);
    slide_to_the_end(screen, "Damping");
    click(screen, "Copy C");
    assert_string_equal(screen->clipboard, "    return act_spring_to(world, x, 1, 3.4, 1);");
}

static void the_file_is_kept_both_ways_and_nothing_in_it_is_lost(void **state) {
    struct screen *screen = *state;
    snprintf(screen->file, sizeof screen->file, "version 1\n# Mine.\n" SLIDE "to 2   # slow");
    assert_null(act_inspector_keep_tunings(screen->inspector, "tunings.txt"));
    start(screen, second_twin(screen->world));
    edit(screen, slide(screen->world, values, 1), "tween_to x");
    click(screen, "elastic");
    click(screen, "Back");
    click(screen, "wait 0.5");
    slide_to_the_end(screen, "Duration");
    play(screen, 1);
    assert_string_equal(screen->file, "version 1\n# Mine.\n" SLIDE "to 2 s out_elastic   # slow\n\n"
                                      "file  test_tunings.c\ncall  act_wait(world, 0.5)\nwhich 2\n"
                                      "from  0.5 s\nto    10 s\n");

    strstr(screen->file, "to 2 s")[3] = '5';
    play(screen, 1);
    assert_near(next_slide(screen).seconds, 5);

    /* While a line is bad the file is left alone, and what is tuned meanwhile waits. */
    strstr(screen->file, "to 5 s")[3] = '?';
    click(screen, "Reset");
    play(screen, 1);
    assert_non_null(strstr(screen->warning, "tunings.txt:6: expected seconds"));
    assert_shows(screen, "tunings.txt:6: expected seconds");
    assert_non_null(strstr(screen->file, "to    10 s"));
    strstr(screen->file, "to ? s")[3] = '6';
    screen->is_disk_full = true;
    play(screen, 1);
    assert_string_equal(screen->warning, "tunings.txt: it cannot be saved");
    screen->is_disk_full = false;
    play(screen, 1);
    assert_non_null(strstr(screen->file, "to    0.5 s"));
    assert_near(next_slide(screen).seconds, 6);
}

static void a_tuning_that_matches_nothing_says_so(void **state) {
    struct screen *screen = *state;
    assert_null(read_text(screen, "version 1\nfile gone.c\ncall act_wait(w, 9)\nfrom 9\nto 1"));
    press(screen, ACT_PRESS_TOGGLE);
    click(screen, "Tuning");
    assert_shows(screen, "Nothing has matched this tuning yet: act_wait(w, 9)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_version_1_file_tunes_each_call_and_no_other),
        ON_SCREEN(it_survives_lines_added_above_and_another_build_folder),
        ON_SCREEN(it_is_read_as_people_type_it),
        ON_SCREEN(a_bad_line_is_named_and_the_last_good_tunings_stay),
        ON_SCREEN(too_much_is_refused),
        ON_SCREEN(a_repeat_and_a_timeline_follow_the_tuning_there_and_back),
        ON_SCREEN(a_tuned_action_is_not_taken_for_one_that_was_built_so),
        ON_SCREEN(another_world_is_never_tuned),
        ON_SCREEN(the_line_of_c_replaces_the_duration_and_the_easing),
        ON_SCREEN(with_no_source_it_gives_the_call_and_warns_of_the_old_easing),
        ON_SCREEN(a_spring_has_two_sliders_that_the_arrows_work),
        ON_SCREEN(the_file_is_kept_both_ways_and_nothing_in_it_is_lost),
        ON_SCREEN(a_tuning_that_matches_nothing_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
