/* On a phone, every screen has text that can be read and targets that a finger can hit. The linker
 * sends the game's calls for drawing text and taking clicks through this file. */
#include "player.h"

#include "game/tray/tray.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define LEAST_TEXT 11.0f   /* points, which are a browser's CSS pixels */
#define LEAST_TARGET 36.0f /* "about 40": eighteen buttons must fit in two rows */

static const int PHONES[][2] = {{390, 844}, {390, 720}, {390, 664}, {360, 640}, {430, 932},
                                {844, 390}, {667, 375}, {844, 340}, {640, 320}};

static struct {
    const struct game *game; /* NULL while nobody is looking */
    const char *screen;
    int texts, targets, faults;
    char words[16384]; /* all that could be seen */
} seen;

static void note_text(struct canvas *canvas, const char *text, struct rect box,
                      struct text_style style) {
    struct rect shown = canvas_visible_part(canvas, (struct rect){box.x, box.y, 1, 1});
    if (!seen.game || shown.width <= 0 || style.color.alpha <= 0) {
        return;
    }
    size_t length = strlen(seen.words);
    snprintf(seen.words + length, sizeof seen.words - length, "%s\n", text);
    seen.texts++;
    if (style.size < LEAST_TEXT) {
        print_error("%s: '%s' has size %g\n", seen.screen, text, (double)style.size);
        seen.faults++;
    }
}

static void note_target(struct rect target) {
    if (!seen.game || target.width <= 0) {
        return;
    }
    struct rect shown = rect_overlap(target, seen.game->ui.area);
    seen.targets++;
    if (fminf(shown.width, shown.height) < LEAST_TARGET) {
        print_error("%s: the target at %g, %g is %g by %g\n", seen.screen, (double)target.x,
                    (double)target.y, (double)shown.width, (double)shown.height);
        seen.faults++;
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming):
 * the linker's names */
float __real_draw_text(struct canvas *, const char *, struct point, struct text_style);
float __real_draw_text_in(struct canvas *, const char *, struct rect, struct text_style);
float __real_draw_paragraph(struct canvas *, const char *, struct rect, struct text_style);
bool __real_input_take_click(struct input *, struct rect);

float __wrap_draw_text(struct canvas *canvas, const char *text, struct point at,
                       struct text_style style) {
    note_text(canvas, text, rect_around(at, 0, 0), style);
    return __real_draw_text(canvas, text, at, style);
}

float __wrap_draw_text_in(struct canvas *canvas, const char *text, struct rect box,
                          struct text_style style) {
    note_text(canvas, text, box, style);
    return __real_draw_text_in(canvas, text, box, style);
}

float __wrap_draw_paragraph(struct canvas *canvas, const char *text, struct rect box,
                            struct text_style style) {
    note_text(canvas, text, box, style);
    return __real_draw_paragraph(canvas, text, box, style);
}

bool __wrap_input_take_click(struct input *input, struct rect area) {
    note_target(area);
    return __real_input_take_click(input, area);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */

static void look(struct game *game, const char *screen) {
    player_wait(game, 1);
    game->ui.gesture = 0; /* or only the control that was last tapped would look for a click */
    seen.game = game;
    seen.screen = screen;
    seen.words[0] = '\0';
    seen.texts = seen.targets = 0;
    player_frame(game);
    game_draw(game);
    assert_true(seen.texts > 2 && seen.targets > 2);
    seen.game = NULL;
}

static struct game *start(int level, const int phone[2]) {
    print_message("level %d at %dx%d\n", level, phone[0], phone[1]);
    struct game *game = player_start((struct options){
        .level_number = level,
        .window = {.width = phone[0], .height = phone[1], .frames_per_second = 10}});
    player_wait(game, 3);
    assert_float_equal(canvas_bounds(game->ui.canvas).width, phone[0],
                       0.01); /* a unit is a point */
    return game;
}

static void visit(struct game *game, enum choice choice, const char *screen) {
    player_wait(game, 1);
    player_tap(game, menu_center(game, choice));
    assert_true(is_interrupted(game));
    look(game, screen);
    player_press(game, SDLK_ESCAPE);
}

static void every_screen_can_be_read_and_worked(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof PHONES / sizeof *PHONES; i++) {
        struct game *game = start(LEVEL_COUNT, PHONES[i]);
        player_lay(game, &game->table.stage->level.solution);
        look(game, "idle");
        visit(game, CHOICE_LEVELS, "levels");
        visit(game, CHOICE_SETTINGS, "settings");
        visit(game, CHOICE_CARDS, "my cards");
        visit(game, CHOICE_LISTING, "as C");
        visit(game, CHOICE_QUIT, "quit");
        visit(game, CHOICE_LEARN, "Learn");
        player_type(game, " ");
        look(game, "active");
        visit(game, CHOICE_PAUSE, "paused");
        player_type(game, "s");
        look(game, "solved");
        player_type(game, " ");
        look(game, "the ending");
        player_finish(game);
    }
    assert_int_equal(seen.faults, 0);
}

static void a_crash_on_four_lanes_shows_its_reason(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof PHONES / sizeof *PHONES; i++) {
        struct game *game = start(12, PHONES[i]);
        const struct tray *tray = &game->table.tray;
        struct rect card = tray_card_rect(tray, tray_box(tray, (struct slot){0, 1}));
        assert_true(card.height >= 26 && game->table.layout.board.height >= 120);
        player_type(game, "w s");
        player_wait(game, 10);
        look(game, "crashed");
        assert_non_null(strstr(seen.words, "bumped into a wall"));
        assert_non_null(strstr(seen.words, "Beat 4"));
        player_finish(game);
    }
}

static void each_card_of_a_stack_can_be_tapped(void **state) {
    (void)state;
    struct game *game = start(12, PHONES[0]);
    const struct tray *tray = &game->table.tray;
    player_press(game, SDLK_HOME);
    player_type(game, "fbfbdbs");
    player_wait(game, 1);
    assert_int_equal(tray->schedule.tiers[0], 4);
    for (int index = 0; index < 4; index++) {
        assert_true(tray_box(tray, (struct slot){0, index}).height >= LEAST_TARGET - 0.01f);
        player_tap(game, card_center(game, 0, index));
        assert_int_equal(tray->cursor.index, index);
    }
    player_finish(game);
}

static void the_header_tells_the_truth(void **state) {
    (void)state;
    struct game *game = start(2, PHONES[0]);
    look(game, "unsolved");
    assert_null(strstr(seen.words, "Solved"));
    assert_non_null(strstr(seen.words, "–\nbeats")); /* cards that fail have no score */
    for (int hint = 0; hint < game->table.stage->level.hint_count; hint++) {
        player_type(game, "h");
        look(game, "a hint"); /* the words change as they are drawn, and then take a moment */
        look(game, "a hint");
        assert_non_null(strstr(seen.words, game->table.stage->level.hints[hint]));
    }
    player_lay(game, &game->table.stage->level.solution);
    player_type(game, " s l");
    player_press(game, SDLK_UP);
    player_press(game, SDLK_RIGHT);
    player_press(game, SDLK_RETURN);
    look(game, "reopened");
    look(game, "reopened");
    assert_int_equal(game->table.stage->number, 2);
    assert_non_null(strstr(seen.words, "Solved in"));
    player_finish(game);
}

static void a_long_card_shows_its_name_wherever_it_is_scrolled(void **state) {
    (void)state;
    struct game *game = start(30, PHONES[0]);
    struct tray *tray = &game->table.tray;
    struct problem problem;
    struct plan plan = {0};
    const char *const lanes[PLAN_LANES] = {
        "routine D routine U until-pink-4",
        "await-yellow routine U routine D until-green-4 emit-yellow", "", "",
        "Z R until-yellow-2 await-yellow"};
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        assert_true(plan_read_lane(&plan, lane, span_of(lanes[lane]), &problem));
    }
    player_lay(game, &plan);
    for (int column = 0; column <= 8; column += 4) {
        tray->scroll_goal = tray_box(tray, (struct slot){0, 4}).x + (float)column;
        look(game, "a long Until");
        assert_non_null(strstr(seen.words, "Until (4)"));
    }
    player_finish(game);
}

static void no_tip_names_a_key_to_a_finger(void **state) {
    static const char *const KEY_WORDS[] = {"ress", "type", "Backspace", "Space",
                                            " N ",  " B ",  "{"};
    (void)state;
    struct game *game = start(1, PHONES[0]);
    const struct note *note = &game->table.sidebar.note;
    player_tap(game, (struct point){1, 1});
    for (int level = 0; level <= LEVEL_COUNT; level++) {
        tip_show(&game->table.sidebar, level);
        for (size_t i = 0; i < sizeof KEY_WORDS / sizeof *KEY_WORDS; i++) {
            assert_null(strstr(note->title, KEY_WORDS[i]));
            assert_null(strstr(note->text, KEY_WORDS[i]));
        }
    }
    player_finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_can_be_read_and_worked),
        cmocka_unit_test(a_crash_on_four_lanes_shows_its_reason),
        cmocka_unit_test(each_card_of_a_stack_can_be_tapped),
        cmocka_unit_test(the_header_tells_the_truth),
        cmocka_unit_test(a_long_card_shows_its_name_wherever_it_is_scrolled),
        cmocka_unit_test(no_tip_names_a_key_to_a_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
