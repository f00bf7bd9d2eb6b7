/* The states, the controls of a run, and the screens that hold them. */
#include "player.h"

#include <stdio.h>
#include <string.h>

static float robot_x(const struct game *game) {
    return game->table.stage->run->robots[0]->thing.at.x;
}

static void space_answers_in_its_own_frame(void **state) {
    (void)state;
    struct game *game = player_start((struct options){0});
    player_wait(game, 0.3);
    assert_int_equal(game->state, STATE_INTRO);
    for (int i = 0; i < 41; i++) {
        player_press(game, SDLK_SPACE);
        assert_int_equal(game->state, i % 2 == 0 ? STATE_IDLE : STATE_ACTIVE);
    }
    player_wait(game, 3);
    assert_settled(game);
    player_finish(game);
}

static void the_intro_can_be_skipped_at_any_moment(void **state) {
    (void)state;
    for (int tenths = 0; tenths < 15; tenths++) {
        struct game *game = player_start((struct options){0});
        player_wait(game, tenths / 10.0);
        player_press(game, SDLK_SPACE);
        assert_int_equal(game->state, STATE_IDLE);
        player_wait(game, 3);
        assert_settled(game);
        player_finish(game);
    }
}

static void the_tray_shows_which_cards_have_played(void **state) {
    (void)state;
    struct game *game = player_start_level(1); /* R W F~ R R R ... */
    player_press(game, SDLK_SPACE);
    player_wait(game, 2.5 * BEAT_SECONDS);
    for (int index = 0; index < 5; index++) {
        assert_int_equal(look_of(game, index).finished, index < 2);
        assert_int_equal(look_of(game, index).running, index == 2 || index == 3);
    }
    assert_float_equal(look_of(game, 2).progress, 1 / 6.0, 0.001);
    assert_float_equal(look_of(game, 3).progress, 0.5, 0.001);
    player_finish(game);
}

static void the_pause_dialog_holds_the_run(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    player_press(game, SDLK_SPACE);
    player_wait(game, 0.2);
    player_press(game, SDLK_ESCAPE);
    float held_at = robot_x(game);
    player_wait(game, 10);
    assert_true(is_interrupted(game));
    assert_true(robot_x(game) == held_at);

    player_press(game, SDLK_SPACE); /* the focused button: carry on */
    player_wait(game, 0.1);
    assert_int_equal(game->state, STATE_ACTIVE);
    assert_true(robot_x(game) > held_at);

    player_press(game, SDLK_ESCAPE);
    player_press(game, SDLK_RIGHT);
    player_press(game, SDLK_RETURN);
    assert_int_equal(game->state, STATE_IDLE);
    player_wait(game, 3);
    assert_settled(game);
    player_finish(game);
}

static void one_beat_fast_forward_and_skip(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    player_press(game, SDLK_SPACE);
    for (int beat = 1; beat <= 3; beat++) {
        player_type(game, "n");
        player_wait(game, 2);
        assert_true(stage_playhead(game->table.stage) == (float)beat);
    }
    player_type(game, "ff"); /* play on, then fast */
    player_wait(game, BEAT_SECONDS);
    assert_float_equal(stage_playhead(game->table.stage), 6, 0.2);
    player_type(game, "s");
    assert_int_equal(game->state, STATE_SOLVED);
    assert_int_equal(game->table.result.beats.value, 10);
    player_wait(game, 5);
    assert_settled(game);
    player_finish(game);
}

static void assert_pace_button(struct game *game, const char *label) {
    struct menu *menu = &game->table.sidebar.menus[STATE_ACTIVE];
    assert_string_equal(menu_find(menu, CHOICE_FAST)->label, label);
}

static void the_fast_button_offers_the_other_pace(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    player_type(game, " ");
    for (const char *key = "fn,"; *key != '\0'; key++) {
        assert_pace_button(game, "Fast");
        player_press(game, *key);
        assert_pace_button(game, "Play on");
        player_type(game, "f");
    }
    player_type(game, "f  "); /* it is stopped while fast, and run again */
    assert_pace_button(game, "Fast");
    player_finish(game);
}

static void a_crash_is_explained_until_the_next_edit(void **state) {
    (void)state;
    struct game *game = player_start((struct options){.level_path = FIXTURES "/two-lanes.txt"});
    player_wait(game, 3);
    player_type(game, "w ");
    player_wait(game, 8);
    assert_int_equal(game->state, STATE_IDLE);
    assert_settled(game);
    assert_lane(game, 0, "R D U U");
    assert_true(stage_has_failed(game->table.stage));
    assert_int_equal(game->table.stage->marks.warning.culprit.index, 3);
    assert_non_null(strstr(game->table.sidebar.note.title, "wall"));

    player_move(game, card_center(game, 0, 0));
    assert_non_null(strstr(game->table.sidebar.note.title, "wall"));
    player_press(game, SDLK_BACKSPACE);
    assert_false(stage_has_failed(game->table.stage));
    player_finish(game);
}

static void a_crash_fades_into_the_preview_and_out_again(void **state) {
    (void)state;
    struct game *game = player_start((struct options){.level_path = FIXTURES "/two-lanes.txt"});
    const struct stage *stage = game->table.stage;
    player_wait(game, 3);
    player_type(game, "w");
    player_wait(game, 0.2);
    assert_non_null(strstr(stage->marks.warning.headline, "wall"));
    assert_true(stage->marks.warning_shown < 1);
    player_wait(game, 1);
    assert_true(stage->marks.warning_shown == 1);

    player_press(game, SDLK_BACKSPACE);
    assert_non_null(strstr(stage->marks.warning.headline, "wall"));
    player_wait(game, 1);
    assert_null(strstr(stage->marks.warning.headline, "wall"));
    player_finish(game);
}

static void a_skip_into_a_crash_leaves_only_the_culprit_lit(void **state) {
    (void)state;
    struct game *game = player_start((struct options){.level_path = FIXTURES "/two-lanes.txt"});
    player_wait(game, 3);
    player_type(game, "w s");
    for (int index = 0; index < 4; index++) {
        assert_false(look_of(game, index).running);
        assert_int_equal(look_of(game, index).finished, index != 3);
    }
    player_finish(game);
}

static void the_last_level_leads_to_the_ending(void **state) {
    (void)state;
    struct game *game = player_start_level(LEVEL_COUNT);
    player_lay(game, &game->table.stage->level.solution);
    player_type(game, " s ");
    player_wait(game, 6);
    assert_true(is_interrupted(game));
    assert_true(game->overlays.ending.modal.shown == 1);
    game_draw(game);

    player_press(game, SDLK_ESCAPE);
    player_wait(game, 3);
    assert_settled(game);
    player_finish(game);
}

static void level_select_opens_the_level_picked(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    player_click(game, menu_center(game, CHOICE_LEVELS));
    player_press(game, SDLK_DOWN);
    player_press(game, SDLK_RIGHT);
    player_press(game, SDLK_SPACE);
    assert_int_equal(game->table.stage->number, 6);
    player_type(game, "l");
    player_wait(game, 0.5);
    player_click(game, rect_center(game->overlays.levels.modal.menu.buttons[11].rect));
    assert_int_equal(game->table.stage->number, 12);
    player_wait(game, 3);
    assert_settled(game);
    player_finish(game);
}

static void settings_change_and_leave_the_timing_alone(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    int volume = game->profile.save.settings.volume;
    player_click(game, menu_center(game, CHOICE_SETTINGS));
    player_press(game, SDLK_LEFT);
    assert_int_equal(game->profile.save.settings.volume, volume - 10);
    player_press(game, SDLK_DOWN);
    player_press(game, SDLK_DOWN);
    player_press(game, SDLK_SPACE);
    assert_true(game->ui.reduced_motion);
    player_press(game, SDLK_ESCAPE);

    player_press(game, SDLK_SPACE);
    player_wait(game, 10 * BEAT_SECONDS - 1 / 60.0);
    assert_int_equal(game->state, STATE_ACTIVE);
    player_frame(game);
    assert_int_equal(game->state, STATE_SOLVED);
    player_finish(game);
}

static void quitting_asks_first(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    player_press(game, SDLK_ESCAPE);
    assert_true(is_interrupted(game));
    player_press(game, SDLK_ESCAPE);
    assert_false(is_interrupted(game));
    player_wait(game, 0.5);
    player_click(game, menu_center(game, CHOICE_QUIT));
    player_press(game, SDLK_RIGHT);
    player_press(game, SDLK_RETURN);
    assert_false(player_frame(game));
    player_finish(game);
}

static void learn_opens_from_the_flag_and_from_the_menu(void **state) {
    (void)state;
    struct game *game = player_start((struct options){.lesson = 3});
    player_wait(game, 1);
    assert_int_equal(learn_lesson_number(game->overlays.learn), 3);
    player_press(game, SDLK_ESCAPE);
    player_wait(game, 3);
    assert_settled(game);
    player_click(game, menu_center(game, CHOICE_LEARN));
    assert_true(learn_lesson_number(game->overlays.learn) > 0);
    player_finish(game);
}

static void write_level(const char *path, const char *title, const char *map) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "format: 1\ntitle: %s\nhint: Go.\ncards: move\nbudget: 9\npar: 2\nmap:\n%s\n\n",
            title, map);
    fprintf(file, "start A: R\nsolution A: R R\n");
    assert_int_equal(fclose(file), 0);
}

static void a_level_file_is_reloaded_and_a_broken_edit_loses_nothing(void **state) {
    (void)state;
    const char *path = "reloaded-level.txt";
    write_level(path, "One", "A.a");
    struct game *game = player_start((struct options){.level_path = path});
    player_wait(game, 3);
    player_type(game, "a ");

    write_level(path, "Second", "A.a.");
    player_wait(game, 1);
    assert_string_equal(game->table.stage->level.title, "Second");
    assert_int_equal(game->state, STATE_IDLE);
    assert_lane(game, 0, "R L");

    write_level(path, "The third", "A?a");
    player_wait(game, 2);
    assert_string_equal(game->table.stage->level.title, "Second");
    assert_non_null(strstr(game->overlays.toaster.message.text, "reloaded-level.txt:8:"));
    player_wait(game, 60);
    assert_true(game->overlays.toaster.shown >
                0.99f); /* the error stays until the file is mended */

    write_level(path, "The fourth one", "A.a");
    player_wait(game, 8);
    assert_string_equal(game->table.stage->level.title, "The fourth one");
    assert_true(game->overlays.toaster.shown == 0);
    assert_settled(game);
    player_finish(game);
    assert_int_equal(remove(path), 0);
}

static void a_steady_frame_makes_no_texture(void **state) {
    (void)state;
    struct game *game = player_start_level(LEVEL_COUNT);
    size_t made = 0;
    for (int frame = 0; frame < 40; frame++) {
        player_wait(game, 0.13);
        game_draw(game);
        made = frame == 0 ? canvas_textures_made(game->ui.canvas) : made;
    }
    assert_int_equal(canvas_textures_made(game->ui.canvas), made);
    player_finish(game);
}

static void a_level_says_how_to_work_the_control_that_it_needs(void **state) {
    (void)state;
    struct game *game = player_start_level(5);
    assert_non_null(strstr(game->table.sidebar.note.text, "Select the Fade, then press B"));
    player_press(game, SDLK_HOME);
    player_press(game, SDLK_RIGHT);
    player_press(game, SDLK_RIGHT);
    player_press(game, SDLK_b);
    assert_lane(game, 0, "R F~ R R R");
    player_finish(game);
}

static void the_result_says_when_a_fade_cost_the_beats(void **state) {
    static const struct {
        const char *keys;
        const char *remark;
    } RUNS[] = {
        {"ddd", "Fast enough. Now try it with fewer cards."},
        {"ddfbd", "A Fade outlasted the Moves."},
        {"fbeddd", "There is a quicker way."},
    };
    (void)state;
    for (size_t i = 0; i < sizeof RUNS / sizeof *RUNS; i++) {
        struct game *game = player_start((struct options){.level_path = FIXTURES "/two-lanes.txt"});
        player_wait(game, 3);
        player_type(game, "\b\b\b");
        player_type(game, RUNS[i].keys);
        player_press(game, SDLK_DOWN);
        player_type(game, "dd ");
        player_wait(game, 5);
        assert_int_equal(game->state, STATE_SOLVED);
        assert_string_equal(game->table.result.remark, RUNS[i].remark);
        player_finish(game);
    }
}

static void a_click_on_the_tray_cuts_short_the_look_at_a_crash(void **state) {
    (void)state;
    struct game *game = player_start((struct options){.level_path = FIXTURES "/two-lanes.txt"});
    player_wait(game, 3);
    player_type(game, "w ");
    player_click(game, card_center(game, 0, 3));
    assert_int_equal(game->state, STATE_ACTIVE);
    player_type(game, "s");
    player_wait(game, 0.5);
    player_click(game, card_center(game, 0, 3));
    assert_int_equal(game->state, STATE_IDLE);
    assert_lane(game, 0, "R D U U");
    player_finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(space_answers_in_its_own_frame),
        cmocka_unit_test(the_intro_can_be_skipped_at_any_moment),
        cmocka_unit_test(the_tray_shows_which_cards_have_played),
        cmocka_unit_test(the_pause_dialog_holds_the_run),
        cmocka_unit_test(one_beat_fast_forward_and_skip),
        cmocka_unit_test(the_fast_button_offers_the_other_pace),
        cmocka_unit_test(a_crash_is_explained_until_the_next_edit),
        cmocka_unit_test(a_crash_fades_into_the_preview_and_out_again),
        cmocka_unit_test(a_skip_into_a_crash_leaves_only_the_culprit_lit),
        cmocka_unit_test(the_last_level_leads_to_the_ending),
        cmocka_unit_test(level_select_opens_the_level_picked),
        cmocka_unit_test(settings_change_and_leave_the_timing_alone),
        cmocka_unit_test(quitting_asks_first),
        cmocka_unit_test(learn_opens_from_the_flag_and_from_the_menu),
        cmocka_unit_test(a_level_file_is_reloaded_and_a_broken_edit_loses_nothing),
        cmocka_unit_test(a_steady_frame_makes_no_texture),
        cmocka_unit_test(a_level_says_how_to_work_the_control_that_it_needs),
        cmocka_unit_test(the_result_says_when_a_fade_cost_the_beats),
        cmocka_unit_test(a_click_on_the_tray_cuts_short_the_look_at_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
