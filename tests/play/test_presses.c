/* A control takes a press only when it can be seen, and not from the gesture that brought it. */
#include "player.h"

#include "game/tray/tray.h"

#include <string.h>

/* From the quickest double click to the slowest. */
static const double GAPS[] = {0, 0.1, 0.2, 0.35};
#define GAP_COUNT (sizeof GAPS / sizeof *GAPS)

static struct game *start_on_a_phone(int level) {
    struct game *game = player_start(
        (struct options){.level_number = level, .window = {.width = 390, .height = 844}});
    player_wait(game, 3);
    return game;
}

static void double_tap(struct game *game, struct point at, double gap) {
    player_tap(game, at);
    player_wait(game, gap);
    player_tap(game, (struct point){at.x + 4, at.y - 3});
    player_wait(game, 1);
}

static void assert_unedited(const struct game *game) {
    assert_int_equal(game->table.tray.editor.undo_count, 0);
}

static struct point level_card(struct game *game, int number) {
    return rect_center(menu_find(&game->overlays.levels.modal.menu, number)->rect);
}

static void a_double_click_that_skips_the_logo_never_presses_reset(void **state) {
    (void)state;
    for (size_t i = 0; i < GAP_COUNT; i++) {
        struct game *game = player_start((struct options){.level_number = 2});
        struct tray *tray = &game->table.tray;
        editor_open(&tray->editor, &game->table.stage->level.solution,
                    &game->table.stage->level.allowance);
        profile_note_plan(&game->profile, 2, &tray->editor.plan);
        player_wait(game, 0.5);
        player_click(game, palette_center(game, TOOL_RESET));
        assert_int_equal(game->state, STATE_IDLE);
        player_wait(game, GAPS[i]);
        player_click(game, palette_center(game, TOOL_RESET));
        assert_unedited(game);

        player_wait(game, 0.5);
        player_click(game, palette_center(game, TOOL_RESET));
        assert_int_equal(tray->editor.undo_count, 1);
        player_finish(game);
    }
}

static void a_single_click_on_what_is_not_drawn_yet_does_nothing(void **state) {
    (void)state;
    struct game *game = player_start((struct options){.level_number = 2});
    player_wait(game, 0.5);
    player_click(game,
                 rect_center(menu_find(&game->table.hint_bar.menu, CHOICE_SLOW_MOTION)->rect));
    assert_false(ui_is_slow(&game->ui));
    player_click(game, palette_center(game, CARD_RIGHT));
    player_click(game, menu_center(game, CHOICE_LEVELS));
    assert_unedited(game);
    assert_false(is_interrupted(game));
    player_finish(game);
}

static void a_double_tap_on_the_result_leaves_the_next_level_alone(void **state) {
    (void)state;
    for (size_t i = 0; i < GAP_COUNT; i++) {
        struct game *game = start_on_a_phone(1);
        struct point on_a_card = palette_center(game, CARD_RIGHT);
        player_type(game, " s");
        player_tap(game, on_a_card);
        assert_int_equal(game->state, STATE_SOLVED); /* the result has not come in yet */
        player_wait(game, 2);
        double_tap(game, on_a_card, GAPS[i]);
        assert_int_equal(game->table.stage->number, 2);
        assert_unedited(game);
        player_finish(game);
    }
}

static void a_double_tap_opens_a_screen_and_does_nothing_in_it(void **state) {
    (void)state;
    struct game *game = start_on_a_phone(2);
    for (size_t i = 0; i < 2 * GAP_COUNT; i++) {
        double_tap(game, menu_center(game, i % 2 ? CHOICE_LEVELS : CHOICE_SETTINGS), GAPS[i / 2]);
        assert_true(is_interrupted(game));
        player_press(game, SDLK_ESCAPE);
        player_wait(game, 1);
    }
    player_finish(game);
}

static void a_double_tap_on_a_level_only_opens_it(void **state) {
    (void)state;
    struct game *game = start_on_a_phone(2);
    for (int number = 1; number <= 12; number++) {
        player_type(game, "l");
        player_wait(game, 1);
        double_tap(game, level_card(game, number), GAPS[(size_t)number % GAP_COUNT]);
        assert_int_equal(game->table.stage->number, number);
        assert_int_equal(game->state, STATE_IDLE);
        assert_false(is_interrupted(game));
        assert_unedited(game);
    }
    player_finish(game);
}

static void quick_taps_on_one_button_or_its_neighbours_all_count(void **state) {
    (void)state;
    struct game *game = start_on_a_phone(2);
    player_tap(game, palette_center(game, CARD_RIGHT));
    player_tap(game, palette_center(game, CARD_RIGHT));
    player_tap(game, palette_center(game, CARD_DOWN));
    assert_int_equal(game->table.tray.editor.undo_count, 3);
    player_finish(game);
}

static void in_slow_motion_a_click_opens_the_level_that_is_drawn_or_none(void **state) {
    (void)state;
    struct game *game = player_start_level(2);
    const struct button *first = &game->overlays.levels.modal.menu.buttons[0];
    player_type(game, "l");
    player_wait(game, 1);
    player_type(game, "k");
    player_press(game, SDLK_PAGEDOWN);
    assert_true(first->faded >
                0.9f); /* the last chapter's card has gone, and the next is to come */
    player_click(game, rect_center(first->rect));
    assert_true(is_interrupted(game));
    player_wait(game, 1);
    player_click(game, rect_center(first->rect));
    assert_int_equal(game->table.stage->number, CHAPTERS[1].first);

    /* The screen is on its way out, and still hides the palette. */
    player_click(game, palette_center(game, CARD_RIGHT));
    assert_unedited(game);
    player_finish(game);
}

static void keys_that_were_meant_for_a_failed_run_do_nothing(void **state) {
    (void)state;
    struct game *game = player_start((struct options){.level_path = FIXTURES "/two-lanes.txt"});
    player_wait(game, 3);
    player_type(game, "w ");
    while (game->state == STATE_ACTIVE) {
        player_frame(game);
    }
    for (int i = 0; i < 4; i++) {
        player_type(game, "sf\033");
        player_wait(game, 0.1);
    }
    assert_lane(game, 0, "R D U U");
    assert_false(is_interrupted(game));
    assert_non_null(strstr(game->table.sidebar.note.title, "wall"));
    player_wait(game, 0.5);
    player_type(game, "s");
    assert_lane(game, 0, "R D U U D");
    player_finish(game);
}

static void only_the_slider_changes_the_volume(void **state) {
    (void)state;
    struct game *game = start_on_a_phone(1);
    int volume = game->profile.save.settings.volume;
    double_tap(game, menu_center(game, CHOICE_SETTINGS), 0);
    struct rect row = game->overlays.settings.modal.menu.buttons[0].rect;
    double_tap(game, (struct point){row.x + 60, rect_center(row).y}, 0);
    assert_int_equal(game->profile.save.settings.volume, volume);
    player_tap(game, (struct point){row.x + row.width - MARGIN, rect_center(row).y});
    assert_int_equal(game->profile.save.settings.volume, 100);
    player_finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_click_that_skips_the_logo_never_presses_reset),
        cmocka_unit_test(a_single_click_on_what_is_not_drawn_yet_does_nothing),
        cmocka_unit_test(a_double_tap_on_the_result_leaves_the_next_level_alone),
        cmocka_unit_test(a_double_tap_opens_a_screen_and_does_nothing_in_it),
        cmocka_unit_test(a_double_tap_on_a_level_only_opens_it),
        cmocka_unit_test(quick_taps_on_one_button_or_its_neighbours_all_count),
        cmocka_unit_test(in_slow_motion_a_click_opens_the_level_that_is_drawn_or_none),
        cmocka_unit_test(keys_that_were_meant_for_a_failed_run_do_nothing),
        cmocka_unit_test(only_the_slider_changes_the_volume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
