/* The inspector on the real game: where pointing at things leads, and tuning the menu's slide. */
#include "peek.h"
#include "player.h"

#include "inspector/shared.h"
#include "ui/inspector.h"
#include "ui/sources/sources.h"

#include <string.h>

/* Things can be pointed at only once they have been drawn. */
static void watch(struct game *game, double seconds) {
    player_wait(game, seconds);
    game_draw(game);
}

static struct peek panel_of(const struct game *game) {
    return peek(game->ui.inspector->tool);
}

static struct game *start_inspecting(int level) {
    struct game *game = player_start_level(level);
    player_press(game, SDLK_TAB);
    watch(game, 1);
    return game;
}

static void point_at(struct game *game, const char *name) {
    act_rect rect = peek_at_mark(game->ui.inspector->tool, name);
    assert_true(rect.width > 0);
    player_move(game, (struct point){rect.x + rect.width / 2, rect.y + rect.height / 2});
}

static void assert_source_line(const struct game *game, const char *file, const char *code) {
    struct peek shown = panel_of(game);
    const struct source *source = source_find(shown.file);
    assert_non_null(source);
    if (!strstr(source->path, file) || !strstr(source->lines[shown.line - 1], code)) {
        fail_msg("it shows %s:%d: %s", source->path, shown.line, source->lines[shown.line - 1]);
    }
}

static void it_opens_on_a_few_rows_and_follows_the_state(void **state) {
    (void)state;
    struct game *game = start_inspecting(1);
    assert_true(panel_of(game).rows >= 6 && panel_of(game).rows <= 20);
    assert_source_line(game, "idle.c", "ACT_AWAIT(");
    player_press(game, SDLK_SPACE);
    watch(game, 1.5);
    assert_source_line(game, "active.c", "ACT_AWAIT(");
    player_finish(game);
}

static void a_button_at_rest_shows_first_what_moves_it(void **state) {
    (void)state;
    struct game *game = start_inspecting(1);
    point_at(game, "Levels");
    watch(game, 0.05);
    assert_source_line(game, "menu.c", "&button->offset.x");
    player_finish(game);
}

static void a_robot_and_a_card_lead_to_the_move_in_the_runs_own_world(void **state) {
    (void)state;
    const char *things[] = {"robot A", "Move right"};
    for (int i = 0; i < 2; i++) {
        struct game *game = start_inspecting(1);
        player_press(game, SDLK_SPACE);
        watch(game, 0.1);
        point_at(game, things[i]);
        watch(game, 0.1);
        assert_source_line(game, "example/robot.c", "act_move_by(");
        assert_false(panel_of(game).is_tunable);
        player_finish(game);
    }
}

static void a_robot_in_mid_stride_leads_to_its_move_and_not_to_its_lean(void **state) {
    (void)state;
    struct game *game = start_inspecting(1);
    player_press(game, SDLK_SPACE);
    watch(game, 1.25);
    point_at(game, "robot A");
    watch(game, 0.1);
    assert_source_line(game, "example/robot.c", "act_move_by(");
    player_finish(game);
}

static void the_games_letters_still_reach_it(void **state) {
    (void)state;
    struct game *game = start_inspecting(1);
    for (int letter = 'a'; letter <= 'z'; letter++) {
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = letter}}});
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym = {.sym = letter}}});
        bool has_reached = false;
        assert_true(window_begin_frame(game->window));
        for (double seconds; window_next_step(game->window, &seconds);) {
            inspector_begin_update(game->ui.inspector, &seconds);
            has_reached |= input_peek(game->ui.input).key == letter;
        }
        window_end_frame(game->window);
        assert_int_equal(has_reached, !strchr("ijkmp", letter));
    }
    player_finish(game);
}

/* ---- Tuning ---- */

/* The line is both compiled here, and kept as text to compare with what the inspector gives. */
#define PASTE(...)                                                     \
    static const char PASTED_LINE[] = #__VA_ARGS__;                    \
    static act pasted_slide(act_world *world, struct button *button) { \
        __VA_ARGS__ return slide;                                      \
    }
PASTE(act slide = act_ease(act_tween_to(world, &button->offset.x, 0, 0.89), ACT_EASE_OUT_BOUNCE);)

static void press_and_look(struct game *game, const SDL_Keycode *keys) {
    for (; *keys; keys++) {
        player_press(game, *keys);
        game_draw(game);
    }
}

static void the_menu_is_made_slow_and_bouncy_and_the_copied_line_does_the_same(void **state) {
    (void)state;
    struct game *game = start_inspecting(1);
    point_at(game, "Run");
    watch(game, 0.5);
    /* The Tuning tab; Right to edit its row, and then to lengthen it; and "bounce". */
    act_rect panel = game->ui.inspector->panel;
    player_click(game, (struct point){panel.x + 450, panel.y + 66});
    game_draw(game);
    const SDL_Keycode keys[] = {SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT,
                                SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT, 0};
    press_and_look(game, keys);
    player_click(game, (struct point){panel.x + 384, panel.y + 304});
    game_draw(game);
    struct peek edited = panel_of(game);
    assert_string_equal(edited.edited_line + strspn(edited.edited_line, " "), PASTED_LINE);

    /* Run, so that the menu goes out, and stop, so that it comes in. */
    const float *shown = panel_of(game).value;
    player_press(game, SDLK_TAB);
    player_press(game, SDLK_SPACE);
    player_wait(game, 1.5);
    assert_float_equal(*shown, MENU_HIDDEN_X, 0.001);
    player_press(game, SDLK_SPACE);
    for (int frames = 0; *shown == MENU_HIDDEN_X; frames++) {
        assert_true(frames <= 120);
        player_frame(game);
    }
    act slide = {0};
    act found[16];
    size_t count = act_find(game->ui.world, shown, sizeof *shown, found, 16);
    for (size_t i = 0; i < count; i++) {
        slide = act_inspect(found[i]).value == shown ? found[i] : slide;
    }

    act_world *world = act_world_create(NULL);
    struct button copy = {.offset.x = MENU_HIDDEN_X};
    act_push(act_root(world), pasted_slide(world, &copy), 0);
    act_update(world, act__inspect_at_playhead(slide).elapsed);
    int turns = 0;
    for (int frame = 0; frame < 70; frame++) {
        assert_float_equal(*shown, copy.offset.x, 0.01);
        float before = copy.offset.x;
        player_frame(game);
        act_update(world, 1.0 / 60);
        turns += copy.offset.x < before;
    }
    assert_true(turns > 3 && copy.offset.x == 0);
    act_world_destroy(world);
    player_finish(game);
}

/* ---- All at once ---- */

static void assert_has_source(act action) {
    for (act child = act_first_child(action); !act_is_null(child);
         child = act_next_sibling(child)) {
        act_info info = act_inspect(child);
        if (info.file && !source_find(info.file)) {
            fail_msg("%s is not built into the game", info.file);
        }
        assert_has_source(child);
    }
}

static void mashing_it_on_every_screen_is_safe_and_every_action_has_its_source(void **state) {
    (void)state;
    const SDL_Keycode keys[] = {
        SDLK_i, SDLK_i, SDLK_DOWN, SDLK_RIGHT, SDLK_RIGHT, SDLK_LEFT, SDLK_END, SDLK_SPACE, SDLK_m,
        SDLK_j, SDLK_p, SDLK_l,    SDLK_COMMA, SDLK_d,     SDLK_s,    SDLK_k,   SDLK_UP,    SDLK_c};
    struct game *game = start_inspecting(1);
    uint32_t random = 1;
    for (int move = 0; move < 300; move++) {
        random = random * 1664525 + 1013904223;
        struct point at = {(float)((random >> 8) % 1280), (float)(50 + (random >> 20) % 630)};
        if (move % 4 == 0) {
            player_move(game, at);
            game_draw(game);
        } else if (move % 4 == 1) {
            player_click(game, at);
        } else {
            player_press(game, keys[(random >> 16) % SDL_arraysize(keys)]);
        }
        assert_has_source(act_root(game->ui.world));
    }
    player_finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_on_a_few_rows_and_follows_the_state),
        cmocka_unit_test(a_button_at_rest_shows_first_what_moves_it),
        cmocka_unit_test(a_robot_and_a_card_lead_to_the_move_in_the_runs_own_world),
        cmocka_unit_test(a_robot_in_mid_stride_leads_to_its_move_and_not_to_its_lean),
        cmocka_unit_test(the_games_letters_still_reach_it),
        cmocka_unit_test(the_menu_is_made_slow_and_bouncy_and_the_copied_line_does_the_same),
        cmocka_unit_test(mashing_it_on_every_screen_is_safe_and_every_action_has_its_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
