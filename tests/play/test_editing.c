/* Laying cards with the mouse, a finger, the keyboard and a gamepad. */
#include "../platform/gamepad.h"
#include "player.h"

#include "game/tray/tray.h"

/* A small level of our own, so that these tests do not depend on the shipped puzzles. */
static int start(void **state) {
    struct game *game = player_start((struct options){.level_path = FIXTURES "/two-lanes.txt"});
    player_wait(game, 3);
    *state = game;
    return 0;
}

static int start_with_all_cards(void **state) {
    struct game *game = player_start((struct options){.level_path = FIXTURES "/all-cards.txt"});
    player_wait(game, 3);
    *state = game;
    return 0;
}

static int finish(void **state) {
    player_wait(*state, 5);
    assert_settled(*state);
    player_finish(*state);
    return 0;
}

static struct point free_center(const struct game *game, int lane) {
    return card_center(game, lane, game->table.tray.editor.plan.lanes[lane].count);
}

static void a_click_on_the_palette_adds_after_the_selected_card(void **state) {
    struct game *game = *state;
    player_click(game, palette_center(game, CARD_WAIT));
    assert_lane(game, 0, "R D U W");
    player_click(game, card_center(game, 0, 0));
    player_click(game, palette_center(game, CARD_FADE));
    assert_lane(game, 0, "R F D U W");
    player_click(game, free_center(game, 1));
    player_click(game, palette_center(game, CARD_LEFT));
    assert_lane(game, 1, "W L");
}

static void a_click_on_a_robot_selects_its_lane(void **state) {
    struct game *game = *state;
    struct point middle =
        rect_center(game->table.layout.board); /* B is 1.5 tiles left, and 1.2 down */
    player_click(game, (struct point){middle.x - 130, middle.y + 105});
    player_type(game, "d");
    assert_lane(game, 1, "W R");
}

static void a_second_click_toggles_blocking(void **state) {
    struct game *game = *state;
    player_click(game, card_center(game, 0, 1));
    assert_lane(game, 0, "R D U");
    player_click(game, card_center(game, 0, 1));
    assert_lane(game, 0, "R D~ U");
    player_click(game, palette_center(game, TOOL_CHANGE));
    assert_lane(game, 0, "R D U");
}

static void the_mouse_removes_in_three_ways_and_undoes(void **state) {
    struct game *game = *state;
    player_button(game, SDL_BUTTON_RIGHT, true, card_center(game, 0, 1));
    assert_lane(game, 0, "R U");
    player_wait(game, 0.5);
    player_button(game, SDL_BUTTON_RIGHT, true, card_center(game, 0, 0));
    assert_lane(game, 0, "U");
    player_wait(game, 0.5);
    player_drag(game, card_center(game, 0, 0), rect_center(game->table.layout.board));
    assert_lane(game, 0, "");
    player_click(game, card_center(game, 1, 0));
    player_click(game, palette_center(game, TOOL_REMOVE));
    assert_lane(game, 1, "");
    for (int i = 0; i < 4; i++) {
        player_click(game, palette_center(game, TOOL_UNDO));
    }
    assert_lane(game, 0, "R D U");
    assert_lane(game, 1, "W");
}

static void dragging_reorders_and_changes_lanes(void **state) {
    struct game *game = *state;
    player_drag(game, card_center(game, 0, 0), card_center(game, 0, 2));
    assert_lane(game, 0, "D U R");
    player_drag(game, card_center(game, 0, 2), card_center(game, 0, 1));
    assert_lane(game, 0, "D R U");
    player_drag(game, card_center(game, 0, 0), free_center(game, 1));
    assert_lane(game, 0, "R U");
    assert_lane(game, 1, "W D");
}

static void a_new_card_lands_where_it_is_dropped_or_nowhere(void **state) {
    struct game *game = *state;
    player_drag(game, palette_center(game, CARD_FADE), card_center(game, 0, 1));
    assert_lane(game, 0, "R F D U");
    player_drag(game, palette_center(game, CARD_FADE), rect_center(game->table.layout.board));
    assert_int_equal(plan_card_count(&game->table.tray.editor.plan), 5);
}

static void a_click_that_slips_on_the_palette_still_adds(void **state) {
    struct game *game = *state;
    struct point at = palette_center(game, CARD_WAIT);
    player_drag(game, at, (struct point){at.x + 12, at.y + 3});
    assert_lane(game, 0, "R D U W");
}

static void escape_or_space_calls_a_drag_off(void **state) {
    static const SDL_Keycode KEYS[] = {SDLK_ESCAPE, SDLK_SPACE};
    struct game *game = *state;
    for (int i = 0; i < 2; i++) {
        player_wait(game, 0.5); /* for the card to fly back */
        player_button(game, SDL_BUTTON_LEFT, true, card_center(game, 0, 0));
        player_move(game, rect_center(game->table.layout.board));
        assert_non_null(game->table.tray.carried);
        player_press(game, KEYS[i]);
        player_button(game, SDL_BUTTON_LEFT, false, rect_center(game->table.layout.board));
        assert_lane(game, 0, "R D U");
    }
    assert_int_equal(game->state, STATE_ACTIVE);
}

static void the_keyboard_does_every_edit(void **state) {
    struct game *game = *state;
    player_type(game, "fbdrb");
    assert_lane(game, 0, "R D U F~ R x3");
    player_press(game, SDLK_LEFT);
    player_press_with(game, SDLK_LEFT, KMOD_LSHIFT);
    assert_lane(game, 0, "R D U R F~ x3");
    player_press_with(game, SDLK_DOWN, KMOD_LSHIFT);
    assert_lane(game, 1, "W R");
    player_press(game, SDLK_DELETE);
    assert_lane(game, 1, "W");
    player_press(game, SDLK_HOME);
    player_type(game, "a");
    assert_lane(game, 1, "L W");
    player_press_with(game, SDLK_z, KMOD_LCTRL);
    assert_lane(game, 1, "W");
}

static void arrows_and_enter_are_enough(void **state) {
    struct game *game = *state;
    player_press(game, SDLK_RETURN);
    player_press(game, SDLK_RIGHT);
    player_press(game, SDLK_RETURN);
    assert_lane(game, 0, "R D U W");
}

static void a_refusal_says_why_and_changes_nothing(void **state) {
    struct game *game = *state;
    player_type(game, "z");
    assert_lane(game, 0, "R D U");
    assert_string_equal(game->table.sidebar.note.text, game->table.tray.editor.refusal.text);
    player_type(game, "eeeeeeeeeeee");
    assert_int_equal(plan_card_count(&game->table.tray.editor.plan), 10);
    assert_int_equal(game->table.sidebar.note.icon, ICON_WARNING);
}

static void reset_brings_back_the_starting_cards(void **state) {
    struct game *game = *state;
    player_type(game, "ee");
    player_click(game, palette_center(game, TOOL_RESET));
    assert_lane(game, 0, "R D U");
    player_type(game, "u");
    assert_lane(game, 0, "R D U W W");
}

static void the_tip_comes_back_when_the_mouse_leaves_the_tray(void **state) {
    struct game *game = *state;
    player_move(game, palette_center(game, CARD_WAIT));
    assert_string_equal(game->table.sidebar.note.title, "Wait");
    player_move(game, rect_center(game->table.layout.board));
    assert_string_equal(game->table.sidebar.note.title, "Lay your cards");
}

static void a_click_that_selects_never_edits(void **state) {
    struct game *game = *state;
    player_click(game, card_center(game, 0, 2)); /* the cursor began there */
    assert_lane(game, 0, "R D U");
    player_button(game, SDL_BUTTON_RIGHT, true, card_center(game, 0, 2));
    player_click(game, card_center(game, 0, 1)); /* it was selected by the removal */
    assert_lane(game, 0, "R D");
    player_press(game, SDLK_LEFT);
    player_click(game, card_center(game, 0, 0)); /* and this one by a key */
    assert_lane(game, 0, "R D");
    player_type(game, "  ");
    player_click(game, card_center(game, 0, 0)); /* a run came between the two clicks */
    assert_lane(game, 0, "R D");
}

static void the_plus_shows_where_the_card_will_go(void **state) {
    struct game *game = *state;
    const struct tray *tray = &game->table.tray;
    assert_int_equal(tray_next_slot(tray).index, 3);
    player_click(game, card_center(game, 0, 0));
    struct slot next = tray_next_slot(tray);
    float x = tray_box(tray, next).x;
    player_type(game, "e");
    assert_int_equal(plan_card(&tray->editor.plan, next)->kind, CARD_WAIT);
    assert_true(tray_box(tray, next).x == x && x == 1);
}

static void the_limit_shown_is_the_limit(void **state) {
    (void)state;
    struct game *game = player_start((struct options){.level_path = FIXTURES "/budget-40.txt"});
    player_wait(game, 3);
    for (int i = 0; i < 45; i++) {
        player_type(game, "e");
    }
    assert_int_equal(plan_card_count(&game->table.stage->run->plan),
                     game->table.stage->level.allowance.budget);
    assert_true(plan_card_count(&game->table.stage->run->plan) > 16);
    player_finish(game);
}

static void the_keyboard_lays_and_sets_the_cards_that_react(void **state) {
    struct game *game = *state;
    player_type(game, "gbqddtybo");
    assert_lane(game, 0, "emit-pink await-pink R R until-green-2 routine");
    player_press(game, SDLK_DOWN);
    player_type(game, "do"); /* the routine cannot play itself */
    assert_lane(game, ROUTINE_LANE, "R");
    player_press_with(game, SDLK_DOWN, KMOD_LSHIFT);
    assert_lane(game, 0, "R emit-pink await-pink R R until-green-2 routine");
}

static void a_finger_lays_and_sets_the_cards_that_react(void **state) {
    static const int TAPS[] = {CARD_EMIT,  TOOL_CHANGE, CARD_AWAIT,  CARD_RIGHT,  CARD_RIGHT,
                               CARD_UNTIL, TOOL_SPAN,   TOOL_CHANGE, CARD_ROUTINE};
    struct game *game = *state;
    for (size_t i = 0; i < sizeof TAPS / sizeof *TAPS; i++) {
        player_tap(game, palette_center(game, TAPS[i]));
    }
    assert_lane(game, 0, "emit-pink await-pink R R until-green-2 routine");
    player_wait(game, 1);
    player_drag(game, palette_center(game, CARD_DOWN), free_center(game, ROUTINE_LANE));
    assert_lane(game, ROUTINE_LANE, "D");
}

/* S is Start, and < and > are on the d-pad. */
static void tap_buttons(struct game *game, SDL_Joystick *gamepad, const char *letters) {
    static const int BUTTONS[] = {
        ['a'] = SDL_CONTROLLER_BUTTON_A,          ['b'] = SDL_CONTROLLER_BUTTON_B,
        ['S'] = SDL_CONTROLLER_BUTTON_START,      ['<'] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        ['>'] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT, ['y'] = SDL_CONTROLLER_BUTTON_Y};
    for (; *letters != '\0'; letters++) {
        gamepad_tap(gamepad, BUTTONS[(int)*letters]);
        player_wait(game, 0.05);
    }
}

static void a_joystick_of_sdl_plays_the_first_two_levels(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    SDL_Joystick *gamepad = gamepad_plug();
    player_frame(game);
    tap_buttons(game, gamepad, "S");
    player_wait(game, 8);
    assert_int_equal(game->state, STATE_SOLVED);
    tap_buttons(game, gamepad, "S");
    player_wait(game, 2);
    tap_buttons(game, gamepad, "yyyaabaaba<abaaba>abaabaabaaba<<ab");
    assert_lane(game, 0, "R R D D R R R R U");
    tap_buttons(game, gamepad, "S");
    player_wait(game, 8);
    assert_int_equal(game->state, STATE_SOLVED);
    gamepad_unplug(gamepad);
    player_finish(game);
}

static void a_gamepad_lays_and_sets_the_cards_that_react(void **state) {
    (void)state;
    struct game *game = player_start((struct options){
        .level_path = FIXTURES "/all-cards.txt", .window.input_path = FIXTURES "/all-cards.input"});
    player_wait(game, 6);
    assert_lane(game, 0, "R R emit-pink await-pink until-green-2 routine");
    assert_lane(game, ROUTINE_LANE, "R");
    assert_true(stage_playhead(game->table.stage) == 1);
    player_finish(game);
}

static void a_long_lane_scrolls_to_keep_the_cursor_in_view(void **state) {
    struct game *game = *state;
    const struct tray *tray = &game->table.tray;
    player_type(game, "ffffffffffffff");
    player_wait(game, 1);
    assert_true(rect_contains(tray->cards, free_center(game, 0)));
    assert_false(rect_contains(tray->cards, card_center(game, 0, 0)));
    for (int pages = 0; pages < 20; pages++) {
        player_click(game, rect_center(tray->pagers.buttons[0].rect));
    }
    player_wait(game, 1);
    assert_true(rect_contains(tray->cards, card_center(game, 0, 0)));
}

static void a_card_that_just_misses_the_lanes_lands_on_the_nearest(void **state) {
    struct game *game = *state;
    struct rect lanes = game->table.tray.cards;
    float x = card_center(game, 0, 0).x;
    player_drag(game, card_center(game, 0, 2), (struct point){x, lanes.y - 10});
    assert_lane(game, 0, "U R D");
    player_wait(game, 1);
    player_drag(game, card_center(game, 0, 2), (struct point){x, lanes.y + lanes.height + 10});
    assert_lane(game, 1, "D W");
    player_wait(game, 1);
    player_drag(game, card_center(game, 0, 0),
                (struct point){lanes.x + lanes.width + 20, lanes.y + 10});
    assert_lane(game, 0, "R U");
}

static void redo_takes_back_an_undo_until_the_next_edit(void **state) {
    struct game *game = *state;
    player_type(game, "efduuu");
    player_press_with(game, SDLK_y, KMOD_LCTRL);
    assert_lane(game, 0, "R D U W");
    player_press_with(game, SDLK_z, KMOD_LCTRL | KMOD_LSHIFT);
    assert_lane(game, 0, "R D U W F");
    player_click(game, palette_center(game, TOOL_REDO));
    assert_lane(game, 0, "R D U W F R");
    player_type(game, "uua");
    player_press_with(game, SDLK_y, KMOD_LCTRL);
    assert_lane(game, 0, "R D U W L");
}

static void reset_forgets_the_last_colour(void **state) {
    struct game *game = *state;
    player_type(game, "dtb");
    player_click(game, palette_center(game, TOOL_RESET));
    player_type(game, "dt");
    assert_lane(game, 0, "R until-yellow");
}

static void an_until_that_loses_cards_takes_in_no_others(void **state) {
    struct game *game = *state;
    player_type(game, "eeeetyyy");
    assert_lane(game, 0, "W W W W until-yellow-4");
    player_press(game, SDLK_LEFT);
    player_type(game, "\b\b");
    player_press(game, SDLK_HOME);
    player_type(game, "dd");
    assert_lane(game, 0, "R R W W until-yellow-2");
}

#define TEST_WITH_ALL_CARDS(name) \
    cmocka_unit_test_setup_teardown(name, start_with_all_cards, finish)
#define TEST(name) cmocka_unit_test_setup_teardown(name, start, finish)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_click_on_the_palette_adds_after_the_selected_card),
        TEST(a_click_on_a_robot_selects_its_lane),
        TEST(a_second_click_toggles_blocking),
        TEST(the_mouse_removes_in_three_ways_and_undoes),
        TEST(dragging_reorders_and_changes_lanes),
        TEST(a_new_card_lands_where_it_is_dropped_or_nowhere),
        TEST(a_click_that_slips_on_the_palette_still_adds),
        TEST(escape_or_space_calls_a_drag_off),
        TEST(the_keyboard_does_every_edit),
        TEST(arrows_and_enter_are_enough),
        TEST(a_refusal_says_why_and_changes_nothing),
        TEST(reset_brings_back_the_starting_cards),
        TEST(the_tip_comes_back_when_the_mouse_leaves_the_tray),
        TEST(a_click_that_selects_never_edits),
        TEST(the_plus_shows_where_the_card_will_go),
        TEST(a_card_that_just_misses_the_lanes_lands_on_the_nearest),
        TEST(redo_takes_back_an_undo_until_the_next_edit),
        TEST_WITH_ALL_CARDS(reset_forgets_the_last_colour),
        TEST_WITH_ALL_CARDS(an_until_that_loses_cards_takes_in_no_others),
        cmocka_unit_test(the_limit_shown_is_the_limit),
        TEST_WITH_ALL_CARDS(the_keyboard_lays_and_sets_the_cards_that_react),
        TEST_WITH_ALL_CARDS(a_finger_lays_and_sets_the_cards_that_react),
        cmocka_unit_test(a_joystick_of_sdl_plays_the_first_two_levels),
        cmocka_unit_test(a_gamepad_lays_and_sets_the_cards_that_react),
        TEST_WITH_ALL_CARDS(a_long_lane_scrolls_to_keep_the_cursor_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
