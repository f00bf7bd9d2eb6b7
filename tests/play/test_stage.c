/* What the board tells the player: the preview, its trail and its marks, and what a run reveals. */
#include "player.h"

#include "game/scenery/scenery.h"
#include "game/stage/stage.h"

#include <SDL_image.h>
#include <math.h>
#include <stdio.h>

#define ALL_CARDS FIXTURES "/all-cards.txt"
#define FLAT_BEAM FIXTURES "/flat-beam.txt"

static struct game *start(const char *level_path) {
    struct game *game = player_start((struct options){.level_path = level_path});
    player_wait(game, 3);
    return game;
}

static void lay(struct game *game, const char *cards) {
    struct plan plan = {0};
    struct problem problem;
    assert_true(plan_read_lane(&plan, 0, span_of(cards), &problem));
    player_lay(game, &plan);
}

/* Lets all that eases as it is drawn come to rest. */
static void watch(struct game *game) {
    for (int look = 0; look < 5; look++) {
        game_draw(game);
        player_wait(game, 0.4);
    }
    game_draw(game);
}

static bool is_near(Uint8 part, float wanted) {
    return fabsf((float)part - 255 * wanted) < 4;
}

static int board_pixels_of(struct game *game, struct color color) {
    watch(game);
    assert_true(window_save_screenshot(game->window, "stage.png", &(struct problem){0}));
    SDL_Surface *loaded = IMG_Load("stage.png");
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGB24, 0);
    int count = 0;
    for (int y = 0; y < picture->h; y++) {
        const Uint8 *pixel = (const Uint8 *)picture->pixels + y * picture->pitch;
        for (int x = 0; x < picture->w; x++, pixel += 3) {
            count += rect_contains(game->table.layout.board, (struct point){(float)x, (float)y}) &&
                     is_near(pixel[0], color.red) && is_near(pixel[1], color.green) &&
                     is_near(pixel[2], color.blue);
        }
    }
    SDL_FreeSurface(picture);
    SDL_FreeSurface(loaded);
    remove("stage.png");
    return count;
}

static void scrub_to_the_end_and_back(struct game *game) {
    player_press_with(game, SDLK_PERIOD, KMOD_LSHIFT);
    player_wait(game, 1);
    assert_int_equal(game->table.stage->run->outcome.kind, OUTCOME_CRASHED);
    player_press_with(game, SDLK_COMMA, KMOD_LSHIFT);
    player_wait(game, 4);
}

static void the_reason_for_a_crash_outlasts_scrubbing_past_it(void **state) {
    (void)state;
    struct game *game = start(FLAT_BEAM);
    lay(game, "W");
    int without_reason = board_pixels_of(game, COLOR_DANGER);
    lay(game, "L");
    int with_reason = board_pixels_of(game, COLOR_DANGER);
    assert_true(with_reason > without_reason + 100);
    scrub_to_the_end_and_back(game);
    assert_true(SDL_abs(board_pixels_of(game, COLOR_DANGER) - with_reason) <= 20);
    player_finish(game);
}

static void no_cross_covers_the_colour_of_a_beam(void **state) {
    (void)state;
    struct game *game = start(FLAT_BEAM);
    int beacon = board_pixels_of(game, SIGNS[EVENT_YELLOW].tint);
    assert_true(beacon > 20);
    lay(game, "D");
    assert_int_equal(board_pixels_of(game, SIGNS[EVENT_YELLOW].tint), beacon);
    scrub_to_the_end_and_back(game);
    assert_int_equal(board_pixels_of(game, SIGNS[EVENT_YELLOW].tint), beacon);
    player_type(game, " ");
    player_wait(game, 5);
    assert_int_equal(board_pixels_of(game, SIGNS[EVENT_YELLOW].tint), beacon);
    player_finish(game);
}

static void the_trail_glides_to_where_an_edit_puts_it(void **state) {
    (void)state;
    struct game *game = start(ALL_CARDS);
    const struct stage *stage = game->table.stage;
    lay(game, "R R R");
    watch(game);
    struct point before = marks_trail_corner(stage, 0, 3);
    float start_x = before.x;
    lay(game, "W W W");
    for (int frame = 0; frame < 60; frame++) {
        struct point now = marks_trail_corner(stage, 0, 3);
        assert_true(fabsf(now.x - before.x) < 0.5f);
        before = now;
        player_frame(game);
    }
    assert_float_equal(before.x, start_x - 3, 0);
    player_finish(game);
}

static void a_robot_looks_faded_for_exactly_as_long_as_it_is_protected(void **state) {
    (void)state;
    const struct {
        const char *cards;
        int last_faded_beat;
    } cases[] = {
        {"W F W", 3}, {"W F~ W W F W", 5}, {"W F F W", 6}, {"W F~ F", 3}, {"W x2", -1},
    };
    struct game *game = start(ALL_CARDS);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        stage_scrub_to(game->table.stage, 0);
        player_wait(game, 1);
        lay(game, cases[i].cards);
        struct run *run = game->table.stage->run;
        for (int time = 1; time < 8 * BEAT_MILLISECONDS; time += 25) {
            run_advance_to(run, time);
            int beat = time / BEAT_MILLISECONDS;
            float alpha = things_robot_alpha(run->robots[0]);
            bool is_protected = beat >= 1 && beat <= cases[i].last_faded_beat;
            assert_true(is_protected ? alpha <= 0.7f && alpha > 0.25f : alpha == 1);
        }
    }
    player_finish(game);
}

static void only_a_run_reveals_how_the_shifts_go(void **state) {
    (void)state;
    struct game *game = player_start_level(19);
    const struct stage *stage = game->table.stage;
    player_lay(game, &stage->level.solution);
    int green = board_pixels_of(game, COLOR_GOOD);
    player_type(game, "2");
    assert_int_equal(stage->preview.outcome.shift, 1);
    assert_int_equal(stage->revealed[0], OUTCOME_NONE);
    assert_int_equal(stage->revealed[1], OUTCOME_NONE);
    assert_int_equal(stage_beats(stage), -1);

    player_type(game, " ");
    while (stage->shift == 0) {
        player_frame(game);
    }
    assert_int_equal(stage->revealed[0], OUTCOME_SOLVED);
    assert_int_equal(stage->revealed[1], OUTCOME_NONE);
    player_type(game, " 1");
    assert_true(board_pixels_of(game, COLOR_GOOD) > green);

    lay(game, "R");
    assert_int_equal(board_pixels_of(game, COLOR_GOOD), green);
    player_finish(game);
}

static void a_caption_leaves_the_tabs_of_a_phone_in_view(void **state) {
    (void)state;
    struct game *game =
        player_start((struct options){.level_number = 23, .window = {.width = 390, .height = 844}});
    player_wait(game, 3);
    lay(game, "R");
    player_type(game, " s");
    int with_caption = board_pixels_of(game, COLOR_SHIFT);
    assert_true(game->table.stage->marks.caption == 1 && with_caption > 0);
    assert_int_equal(board_pixels_of(game, COLOR_SHIFT), with_caption);
    assert_true(game->table.stage->marks.caption == 0);
    player_finish(game);
}

static void stepping_goes_on_from_one_shift_into_the_next(void **state) {
    (void)state;
    struct game *game = player_start_level(19);
    const struct stage *stage = game->table.stage;
    player_lay(game, &stage->level.solution);
    player_type(game, " ");
    int presses = 0;
    for (; game->state == STATE_ACTIVE && presses < 200; presses++) {
        player_type(game, "n");
        player_wait(game, 3);
    }
    assert_int_equal(game->state, STATE_SOLVED);
    assert_int_equal(presses, stage->level.par);
    assert_int_equal(stage_beats(stage), stage->level.par);
    player_finish(game);
}

static void a_plan_that_fails_has_no_score(void **state) {
    (void)state;
    struct game *game = start(FLAT_BEAM);
    const struct stage *stage = game->table.stage;
    lay(game, "W D D");
    assert_int_equal(stage_beats(stage), 3);
    lay(game, "W");
    assert_int_equal(stage_beats(stage), -1);
    lay(game, "D");
    assert_int_equal(stage_beats(stage), -1);
    player_type(game, " s");
    assert_int_equal(stage_beats(stage), -1);
    player_finish(game);
}

static const char *remark_on(int number, const char *more_cards) {
    struct game *game = player_start_level(number);
    char cards[2 * LANE_TEXT_SIZE];
    lane_write(&game->table.stage->level.solution.lanes[0], cards);
    SDL_strlcat(cards, more_cards, sizeof cards);
    lay(game, cards);
    player_type(game, " s");
    assert_int_equal(game->state, STATE_SOLVED);
    const char *remark = game->table.result.remark;
    player_finish(game);
    return remark;
}

static void a_fade_is_blamed_for_a_slow_run_only_if_it_was_the_cause(void **state) {
    (void)state;
    assert_string_equal(remark_on(13, " await-yellow"), "There is a quicker way.");
    assert_string_equal(remark_on(1, " F~"), "A Fade outlasted the Moves.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reason_for_a_crash_outlasts_scrubbing_past_it),
        cmocka_unit_test(no_cross_covers_the_colour_of_a_beam),
        cmocka_unit_test(the_trail_glides_to_where_an_edit_puts_it),
        cmocka_unit_test(a_robot_looks_faded_for_exactly_as_long_as_it_is_protected),
        cmocka_unit_test(only_a_run_reveals_how_the_shifts_go),
        cmocka_unit_test(a_caption_leaves_the_tabs_of_a_phone_in_view),
        cmocka_unit_test(stepping_goes_on_from_one_shift_into_the_next),
        cmocka_unit_test(a_plan_that_fails_has_no_score),
        cmocka_unit_test(a_fade_is_blamed_for_a_slow_run_only_if_it_was_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
