/* The listing's screen, in the real game. */
#include "player.h"

#include <string.h>

static void it_opens_on_the_cards_scrolls_and_copies_the_whole_program(void **state) {
    (void)state;
    struct game *game = player_start_level(1);
    const struct listing_screen *screen = &game->overlays.listing;
    player_type(game, "wc");
    player_wait(game, 1);
    int cards_line = screen->program.cards_line;
    assert_non_null(strstr(screen->lines[cards_line - 1], "My cards"));
    assert_true(code_is_in_view(&screen->view, cards_line) && !code_is_in_view(&screen->view, 1));
    player_press(game, SDLK_HOME);
    assert_true(code_is_in_view(&screen->view, 1));

    for (int with_control = 0; with_control <= 1; with_control++) {
        SDL_SetClipboardText("");
        player_press_with(game, SDLK_c, with_control ? KMOD_LCTRL : KMOD_NONE);
        char *copied = SDL_GetClipboardText();
        assert_string_equal(copied, screen->program.text);
        assert_non_null(strstr(copied, "\"Move up\", act_block(move(world, &robot->at, 0, -1))"));
        SDL_free(copied);
    }
    player_press(game, SDLK_ESCAPE);
    assert_false(is_interrupted(game));
    player_finish(game);
}

static void the_largest_plan_fits(void **state) {
    (void)state;
    struct game *game = player_start_level(12);
    const struct level *level = &game->table.stage->level;
    struct plan plan = {.next_id = 0};
    for (int lane = 0; lane < level->robot_count; lane++) {
        while (plan.lanes[lane].count < LANE_MAX_CARDS) {
            int index = plan.lanes[lane].count++;
            plan.lanes[lane].cards[index] = card_new(index % 2 ? CARD_EMIT : CARD_ROUTINE);
            plan.lanes[lane].cards[index].blocking = index % 2;
        }
    }
    struct program *program = &game->overlays.listing.program;
    program_write(program, level, &plan);
    int depth = 0;
    for (const char *letter = program->text; *letter; letter++) {
        depth += (*letter == '(') - (*letter == ')');
    }
    assert_int_equal(depth, 0);
    assert_non_null(strstr(program->text, "act_world_destroy(world);\n}\n"));
    player_finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_on_the_cards_scrolls_and_copies_the_whole_program),
        cmocka_unit_test(the_largest_plan_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
