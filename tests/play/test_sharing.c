/* Links, a second window and old saves, as a player meets them. */
#include "player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "sharing-saves"
#define SOLUTION_2 "R R D D R R R R U"
#define LINK_TO_SOLUTION_2 "lanebots1.MgpSIFIgRCBEIFIgUiBSIFIgVQoKCgoK.1ee37e2e"

static void write_save(const char *text) {
    struct problem problem;
    assert_true(files_make_folder(FOLDER, &problem));
    assert_true(files_replace(FOLDER "/save.txt", text, strlen(text), &problem));
}

static void assert_save_has(const char *part, bool is_there) {
    struct problem problem;
    size_t size = 0;
    char *text = files_read(FOLDER "/save.txt", SAVE_MAX_BYTES, &size, &problem);
    assert_non_null(text);
    assert_int_equal(strstr(text, part) != NULL, is_there);
    free(text);
}

static struct game *start(const char *save, const char *link) {
    write_save(save);
    struct game *game = player_start((struct options){.save_folder = FOLDER, .link = link});
    player_wait(game, 2.5);
    return game;
}

static void paste(struct game *game, const char *text) {
    SDL_SetClipboardText(text);
    player_press_with(game, SDLK_v, KMOD_LCTRL);
    player_wait(game, 1);
}

static void assert_toast(const struct game *game, const char *part) {
    assert_non_null(strstr(game->overlays.toaster.message.text, part));
}

static void a_link_leaves_the_players_cards_and_bests_alone(void **state) {
    (void)state;
    struct game *game =
        start("lanebots-save: 3\nlevel: 2\ncards 2 A: D D\nend\n", LINK_TO_SOLUTION_2);
    assert_lane(game, 0, SOLUTION_2);
    assert_toast(game, "from a link");
    player_type(game, "ad"); /* there and back */
    player_type(game, "uu s");
    player_wait(game, 1);
    assert_int_equal(game->state, STATE_SOLVED);
    assert_save_has("cards 2 A: D D\n", true);
    assert_save_has("best", false);
    const struct level_record *guests = &game->profile.save.records[0];
    assert_false(guests->has_plan || guests->best_beats > 0);

    player_type(game, "l");
    player_wait(game, 1);
    player_press(game, SDLK_RIGHT);
    player_press(game, SDLK_RETURN);
    assert_int_equal(game->table.stage->number, 2);
    assert_lane(game, 0, "D D");
    player_finish(game);
}

static void a_bad_link_says_why_and_changes_nothing(void **state) {
    (void)state;
    struct game *game =
        start("lanebots-save: 3\nlevel: 2\ncards 2 A: D D\nend\n", "lanebots1.MgpS");
    assert_toast(game, "cut short");
    player_wait(game, 10);
    char *huge = calloc(1000000, 1);
    paste(game, memset(huge, '%', 999999));
    free(huge);
    assert_toast(game, "too long");
    assert_int_equal(game->table.stage->number, 2);
    assert_lane(game, 0, "D D");
    player_finish(game);
}

static void a_pasted_link_waits_for_a_screen_and_asks_about_unsaved_cards(void **state) {
    (void)state;
    struct game *game = start("lanebots-save: 3\nend\n", NULL);
    player_type(game, "l");
    paste(game, LINK_TO_SOLUTION_2);
    assert_int_equal(game->table.stage->number, 1);
    player_press(game, SDLK_ESCAPE);
    player_wait(game, 1);
    assert_lane(game, 0, SOLUTION_2);

    player_type(game, "a");
    paste(game, LINK_TO_SOLUTION_2);
    player_press(game, SDLK_ESCAPE);
    assert_lane(game, 0, SOLUTION_2 " L");
    paste(game, LINK_TO_SOLUTION_2);
    player_press(game, SDLK_RIGHT);
    player_press(game, SDLK_RETURN);
    player_wait(game, 3);
    assert_lane(game, 0, SOLUTION_2);
    assert_settled(game);
    player_finish(game);
}

static void a_link_pasted_into_my_cards_opens_at_once(void **state) {
    (void)state;
    struct game *game = start("lanebots-save: 3\nend\n", NULL);
    player_click(game, menu_center(game, CHOICE_CARDS));
    assert_true(is_interrupted(game));
    paste(game, LINK_TO_SOLUTION_2);
    assert_false(is_interrupted(game));
    assert_lane(game, 0, SOLUTION_2);
    assert_toast(game, "from a link");
    player_finish(game);
}

static void an_older_window_shows_what_another_has_solved(void **state) {
    (void)state;
    struct game *game = start("lanebots-save: 3\nlevel: 2\nend\n", NULL);
    write_save("lanebots-save: 3\nlevel: 3\nbest 2: 9\nquickest 2: 9\nquickest 2 A: " SOLUTION_2
               "\ncards 2 A: " SOLUTION_2 "\nend\n");
    player_wait(game, 1);
    assert_int_equal(game->profile.save.records[2].best_beats, 9);
    assert_lane(game, 0, SOLUTION_2);
    player_type(game, "a");
    assert_save_has("cards 2 A: " SOLUTION_2 " L\n", true);
    assert_save_has("quickest 2 A: " SOLUTION_2 "\n", true);
    player_finish(game);
}

static void a_solution_in_an_old_save_is_kept_before_it_can_be_edited(void **state) {
    (void)state;
    const char *saves[] = {
        "lanebots-save: 1\nlevel: 2\nbest 2: 9\ncards 2 A: " SOLUTION_2 "\nend\n",
        "lanebots-save: 2\nlevel: 2\nbest 2: 9\nfewest 2: 9\ncards 2 A: " SOLUTION_2 "\nend\n",
    };
    for (int i = 0; i < 2; i++) {
        struct game *game = start(saves[i], NULL);
        player_type(game, "a");
        assert_save_has("quickest 2 A: " SOLUTION_2 "\n", true);
        assert_save_has("shortest 2 A: " SOLUTION_2 "\n", true);
        player_finish(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_leaves_the_players_cards_and_bests_alone),
        cmocka_unit_test(a_bad_link_says_why_and_changes_nothing),
        cmocka_unit_test(a_pasted_link_waits_for_a_screen_and_asks_about_unsaved_cards),
        cmocka_unit_test(a_link_pasted_into_my_cards_opens_at_once),
        cmocka_unit_test(an_older_window_shows_what_another_has_solved),
        cmocka_unit_test(a_solution_in_an_old_save_is_kept_before_it_can_be_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
