/* Presses as events, the screens and their results, slow motion, and windows of other shapes. */
#include "player.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define INPUT_PATH "screens.input"

/* Plays a few lines of an input file in a window of that size, and then waits for things to rest.
 */
static struct game *play_lines(int level, int width, int height, const char *lines) {
    FILE *file = fopen(INPUT_PATH, "w");
    assert_non_null(file);
    fputs(lines, file);
    assert_int_equal(fclose(file), 0);
    struct game *game = player_start(
        (struct options){.level_number = level,
                         .window = {.width = width, .height = height, .input_path = INPUT_PATH}});
    player_wait(game, 6);
    return game;
}

static void presses_at_one_instant_are_all_answered(void **state) {
    (void)state;
    /* Levels, the second one, run, pause, stop. */
    struct game *game =
        play_lines(1, 0, 0, "2 l\n2 right\n2 enter\n2 space\n2 escape\n2 right\n2 enter\n2 d\n");
    assert_int_equal(game->table.stage->number, 2);
    assert_int_equal(game->state, STATE_IDLE);
    assert_lane(game, 0, "R R D R");
    assert_settled(game);
    player_finish(game);
}

static void the_game_hears_nothing_behind_a_dialog(void **state) {
    (void)state;
    struct game *game = play_lines(1, 0, 0, "2 escape\n2.1 l\n2.2 d\n2.3 pad start\n2.4 escape\n");
    assert_int_equal(game->state, STATE_IDLE);
    assert_true(
        plan_equals(&game->table.tray.editor.plan, &game->table.stage->level.starting_plan));
    assert_settled(game);
    player_finish(game);
}

static void no_key_presses_a_disabled_button(void **state) {
    (void)state;
    struct game *game = player_start_level(2);
    const struct menu *menu = &game->overlays.cards.modal.menu;
    player_click(game, menu_center(game, CHOICE_CARDS));
    player_wait(game, 1);
    player_press(game, SDLK_UP);
    assert_true(menu->buttons[menu->focus].disabled); /* a best that there is none of yet */
    player_press(game, SDLK_RETURN);
    player_press(game, SDLK_SPACE);
    assert_true(is_interrupted(game));
    assert_int_equal(game->table.tray.editor.undo_count, 0);
    player_finish(game);
}

static void cards_stay_laid_behind_a_screen(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    struct tray *tray = &game->table.tray;
    const struct card_sprite *sprite = tray_sprite_at(tray, (struct slot){0, 0});
    player_wait(game, 1);
    struct rect home = sprite->box;
    player_type(game, "l");
    player_wait(game, 2);
    player_press(game, SDLK_ESCAPE);
    for (int frame = 0; frame < 30; frame++) {
        assert_true(sprite->alpha == 1);
        assert_memory_equal(&sprite->box, &home, sizeof home);
        player_frame(game);
    }
    player_finish(game);
}

static void a_click_closes_a_screen_only_outside_it(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    player_type(game, "l");
    player_click(game, rect_center(game->overlays.levels.modal.title_row));
    assert_true(is_interrupted(game));
    player_click(game, (struct point){4, 300});
    assert_false(is_interrupted(game));
    assert_int_equal(game->state, STATE_IDLE);
    player_finish(game);
}

static void every_level_can_be_picked_in_its_chapter(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        player_type(game, "l");
        if (level_chapter(number) != game->overlays.levels.chapter) {
            player_press(game, SDLK_PAGEDOWN);
        }
        player_wait(game, 0.5);
        const struct button *card = menu_find(&game->overlays.levels.modal.menu, number);
        assert_false(card->hidden);
        player_click(game, rect_center(card->rect));
        assert_int_equal(game->table.stage->number, number);
    }
    player_wait(game, 3);
    assert_settled(game);
    player_finish(game);
}

static void hints_wait_until_they_are_asked_for(void **state) {
    (void)state;
    struct game *game = player_start_level(30);
    int count = game->table.stage->level.hint_count;
    assert_true(count > 0);
    assert_string_equal(game->table.sidebar.note.title, "If you are stuck");
    assert_int_equal(game->table.stages[0].hints_asked, 0);
    player_type(game, "hhl");
    assert_int_equal(game->table.stages[0].hints_asked, 2);
    player_press(game, SDLK_LEFT);
    player_press(game, SDLK_RETURN);
    assert_int_equal(game->table.stages[1].hints_asked, 0);
    player_finish(game);
}

static void cards_and_beats_each_keep_a_best(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    const struct save *save = &game->profile.save;
    player_type(game, "z s"); /* a Zap too many takes no time */
    assert_int_equal(save->records[1].best_cards, 13);
    assert_int_equal(save->records[1].best_beats, 10);
    player_press(game, SDLK_ESCAPE);
    player_type(game, "\be"); /* a Wait too many */
    player_type(game, " s");
    assert_int_equal(game->table.result.beats.value, 11);
    assert_int_equal(game->table.result.beats.earlier_best, 10);
    player_press(game, SDLK_ESCAPE);
    player_type(game, "\b s");
    assert_int_equal(game->table.result.cards.earlier_best, 13);
    assert_int_equal(save->records[1].best_cards, 12);
    assert_int_equal(save->records[1].best_beats, 10);
    assert_string_equal(game->table.result.remark, "Full marks.");
    player_finish(game);
}

static void pick_in_my_cards(struct game *game, int button) {
    player_wait(game, 1);
    player_click(game, menu_center(game, CHOICE_CARDS));
    player_wait(game, 1);
    player_click(game, rect_center(game->overlays.cards.modal.menu.buttons[button].rect));
}

static void the_cards_of_a_best_can_be_brought_back_and_that_undone(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    const struct plan *plan = &game->table.tray.editor.plan;
    pick_in_my_cards(game, BEST_QUICKEST); /* there is none yet */
    assert_true(is_interrupted(game));
    player_type(game, "\033 s\033\b\b");
    pick_in_my_cards(game, BEST_SHORTEST);
    assert_false(is_interrupted(game));
    assert_true(plan_equals(plan, &game->table.stage->level.starting_plan));
    player_type(game, "u");
    assert_int_equal(plan_card_count(plan), 10);
    player_finish(game);
}

static void a_copied_link_opens_the_same_cards(void **state) {
    (void)state;
    struct game *game = player_start_level(2);
    player_type(game, "dd");
    struct plan shared = game->table.tray.editor.plan;
    pick_in_my_cards(game, BEST_COUNT);
    player_wait(game, 0.1);
    assert_non_null(strstr(game->overlays.cards.remark.text, "Copied"));
    struct problem problem;
    char *link = SDL_GetClipboardText();
    assert_true(guest_read_link(&game->guest, link, game->asset_folder.text, &problem));
    assert_true(plan_equals(&game->guest.level.starting_plan, &shared));
    SDL_free(link);
    player_finish(game);
}

static void the_cards_can_be_seen_as_c_before_and_after_a_run(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    for (int i = 0; i < 2; i++) {
        player_type(game, "c");
        player_wait(game, 1);
        assert_true(is_interrupted(game) && game->overlays.listing.modal.shown == 1);
        player_press(game, SDLK_ESCAPE);
        assert_int_equal(game->state, i == 0 ? STATE_IDLE : STATE_SOLVED);
        player_type(game, i == 0 ? " s" : " ");
    }
    assert_int_equal(game->table.stage->number, 2);
    player_finish(game);
}

static void slow_motion_is_a_tenth_of_everything(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    player_type(game, "k ");
    player_wait(game, 100 * BEAT_SECONDS - 0.1);
    assert_int_equal(game->state, STATE_ACTIVE);
    player_wait(game, 0.2);
    assert_int_equal(game->state, STATE_SOLVED);
    player_type(game, "l");
    player_click(game,
                 rect_center(menu_find(&game->table.hint_bar.menu, CHOICE_SLOW_MOTION)->rect));
    assert_false(ui_is_slow(&game->ui));
    assert_true(is_interrupted(game));
    player_finish(game);
}

/* Opens something in slow motion, and closes it part of the way. It must go back through the values
 * that it came by, two frames' worth in each. */
static void assert_retraces(struct game *game, const float *value, SDL_Keycode opens,
                            SDL_Keycode closes) {
    enum {
        FRAMES = 40
    };
    float way_in[FRAMES + 1];
    player_press(game, opens);
    way_in[0] = *value;
    for (int frame = 1; frame <= FRAMES; frame++) {
        player_frame(game);
        way_in[frame] = *value;
    }
    assert_true(way_in[FRAMES] != way_in[0]);
    player_press(game, closes); /* this takes a frame too */
    for (int frame = FRAMES + 1 - 2; frame >= 0; frame -= 2) {
        player_frame(game);
        assert_true(fabsf(*value - way_in[frame]) < 0.001f * fabsf(way_in[FRAMES] - way_in[0]));
    }
    player_wait(game, 10);
}

static void screens_close_by_retracing_their_opening(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    struct overlays *overlays = &game->overlays;
    player_type(game, "k");
    assert_retraces(game, &overlays->quit.shown, SDLK_ESCAPE, SDLK_ESCAPE);
    assert_retraces(game, &overlays->levels.modal.shown, SDLK_l, SDLK_ESCAPE);
    assert_retraces(game, &overlays->levels.modal.menu.buttons[1].offset.y, SDLK_l, SDLK_ESCAPE);
    player_finish(game);
}

static void a_menu_that_is_leaving_turns_round_where_it_is(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    const float *x = &menu_find(&game->table.sidebar.menus[STATE_IDLE], CHOICE_LEARN)->offset.x;
    player_type(game, "k ");
    while (*x > MENU_HIDDEN_X / 2) {
        player_frame(game);
    }
    float before = *x;
    player_type(game, " ");
    for (int frame = 0; frame < 30; frame++) {
        assert_true(fabsf(*x - before) < -MENU_HIDDEN_X / 20);
        before = *x;
        player_frame(game);
    }
    assert_true(*x > MENU_HIDDEN_X / 2);
    player_finish(game);
}

static bool overlap(struct rect first, struct rect second) {
    struct rect shared = rect_overlap(first, second);
    return shared.width > 0.01f && shared.height > 0.01f;
}

static void assert_within(struct rect part, struct rect whole) {
    struct rect shared = rect_overlap(part, whole);
    assert_true(shared.width > part.width - 0.01f && shared.height > part.height - 0.01f);
}

static void assert_usable(const struct menu *menu, struct rect whole) {
    for (int i = 0; i < menu->count; i++) {
        struct rect rect = menu->buttons[i].rect;
        if (menu->buttons[i].hidden) {
            continue;
        }
        assert_within(rect, whole);
        assert_true(rect.width >= 38 && rect.height >= 32);
        for (int other = 0; other < i; other++) {
            assert_true(menu->buttons[other].hidden || !overlap(rect, menu->buttons[other].rect));
        }
    }
}

static void assert_well_laid_out(struct game *game) {
    const struct layout *layout = &game->table.layout;
    const struct overlays *overlays = &game->overlays;
    const struct rect parts[] = {
        layout->logo,   layout->chart,   layout->menu,
        layout->header, layout->board,   layout->is_cramped ? (struct rect){0} : layout->note,
        layout->tray,   layout->hint_bar};
    const struct modal *modals[] = {&overlays->levels.modal, &overlays->settings.modal,
                                    &overlays->ending.modal, &overlays->quit,
                                    &overlays->pause,        NULL};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        assert_within(parts[i], game->ui.area);
        for (size_t other = 0; other < i; other++) {
            assert_false(overlap(parts[i], parts[other]));
        }
    }
    assert_true(layout->board.height >= 120);
    assert_false(overlap(overlays->pause.panel, layout->board));
    for (int i = 0; i < STATE_COUNT; i++) {
        assert_usable(&game->table.sidebar.menus[i], layout->menu);
    }
    for (size_t i = 0; modals[i]; i++) {
        assert_within(modals[i]->panel, game->ui.area);
        assert_usable(&modals[i]->menu, modals[i]->panel);
    }
}

static void everything_has_room_in_a_window_of_any_shape(void **state) {
    static const int SIZES[][2] = {{1280, 720}, {2560, 720}, {1024, 768}, {800, 900}, {390, 844},
                                   {360, 640},  {844, 390},  {640, 320},  {800, 600}};
    (void)state;
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        print_message("%dx%d\n", SIZES[i][0], SIZES[i][1]);
        struct game *game = play_lines(12, SIZES[i][0], SIZES[i][1], ""); /* it has four lanes */
        assert_well_laid_out(game);
        if (!ui_is_short(&game->ui)) { /* where the inspector leaves the game no room */
            player_press(game, SDLK_TAB);
            player_wait(game, 1);
            assert_well_laid_out(game);
        }
        player_finish(game);
    }
}

static void a_finger_alone_solves_a_level_on_a_phone(void **state) {
    (void)state;
    /* The intro, Run, Skip, and the result. */
    struct game *game =
        play_lines(1, 390, 844, "0.5 tap 200 400\n2 tap 40 96\n3 tap 360 96\n4.5 tap 200 740\n");
    assert_int_equal(game->profile.save.records[1].best_beats, 10);
    assert_int_equal(game->table.stage->number, 2);
    player_finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presses_at_one_instant_are_all_answered),
        cmocka_unit_test(the_game_hears_nothing_behind_a_dialog),
        cmocka_unit_test(no_key_presses_a_disabled_button),
        cmocka_unit_test(cards_stay_laid_behind_a_screen),
        cmocka_unit_test(a_click_closes_a_screen_only_outside_it),
        cmocka_unit_test(every_level_can_be_picked_in_its_chapter),
        cmocka_unit_test(hints_wait_until_they_are_asked_for),
        cmocka_unit_test(cards_and_beats_each_keep_a_best),
        cmocka_unit_test(the_cards_of_a_best_can_be_brought_back_and_that_undone),
        cmocka_unit_test(a_copied_link_opens_the_same_cards),
        cmocka_unit_test(the_cards_can_be_seen_as_c_before_and_after_a_run),
        cmocka_unit_test(slow_motion_is_a_tenth_of_everything),
        cmocka_unit_test(screens_close_by_retracing_their_opening),
        cmocka_unit_test(a_menu_that_is_leaving_turns_round_where_it_is),
        cmocka_unit_test(everything_has_room_in_a_window_of_any_shape),
        cmocka_unit_test(a_finger_alone_solves_a_level_on_a_phone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
