/* Seeded random input: keys, clicks, drags, taps, gamepad, resizes and Space mashing, in bursts.
 * After each burst the player lets go, and everything must come to rest where it belongs.
 *
 * `test-play-random FIRST COUNT` tries other seeds. */
#include "player.h"

#include <stdio.h>
#include <stdlib.h>

#define INPUT_PATH "random.input"
#define BURST_SECONDS 10.0
#define ROUND_SECONDS 24.0
#define COUNT_OF(array) (uint32_t)(sizeof(array) / sizeof *(array))

enum {
    ROUNDS = 4,
    FRAMES_BETWEEN_DRAWS = 100,
    MOST_ACTIONS_AT_REST = 600 /* with a four-lane run paused between beats */
};

struct seeds {
    long first;
    long count;
};

/* It goes by frames, as the input does: the world's clock stops while the inspector pauses it. */
struct sitting {
    struct game *game;
    int frames_per_second;
    int frames;
};

static uint32_t below(uint32_t *random, uint32_t limit) {
    *random = *random * 1664525U + 1013904223U;
    return (*random >> 8) % limit;
}

/* Most points fall on the tray or the menu, where there is something to hit. */
static void write_point(FILE *file, uint32_t *random) {
    static const uint32_t AREAS[][4] = {
        {330, 480, 500, 190}, {260, 410, 1000, 260}, {0, 80, 232, 230}, {0, 0, 1280, 720}};
    const uint32_t *area = AREAS[below(random, COUNT_OF(AREAS))];
    fprintf(file, " %u", area[0] + below(random, area[2]));
    fprintf(file, " %u", area[1] + below(random, area[3]));
}

static void write_event(FILE *file, uint32_t *random, double time) {
    static const char *const PRESSES[] = {"enter",
                                          "escape",
                                          "up",
                                          "down",
                                          "left",
                                          "right",
                                          "shift+left",
                                          "shift+right",
                                          "shift+down",
                                          "a",
                                          "w",
                                          "s",
                                          "d",
                                          "e",
                                          "f",
                                          "z",
                                          "r",
                                          "b",
                                          "n",
                                          "l",
                                          "u",
                                          "delete",
                                          "ctrl+z",
                                          "home",
                                          "pad a",
                                          "pad b",
                                          "pad x",
                                          "pad y",
                                          "pad lb",
                                          "pad rb",
                                          "pad rt",
                                          "pad lt",
                                          "pad start",
                                          "stick left",
                                          "stick down",
                                          "pad unplug",
                                          "wheel 1",
                                          "h",
                                          "c",
                                          "k",
                                          "v",
                                          "g",
                                          "q",
                                          "t",
                                          "o",
                                          "y",
                                          ",",
                                          ".",
                                          "pagedown",
                                          "tab",
                                          "pad look-left",
                                          "pad look-down"};
    static const char *const MOUSE[] = {"move",    "click", "click", "rightclick", "mousedown",
                                        "mouseup", "tap",   "swipe", "drag"};
    static const char *const SIZES[] = {"960x540", "1280x720", "1100x400",
                                        "640x800", "390x844",  "320x180"};
    uint32_t choice = below(random, 100);
    if (choice < 12) {
        for (uint32_t presses = 1 + below(random, 5); presses > 0; presses--) {
            fprintf(file, "%.3f space\n", time);
        }
    } else if (choice < 66) {
        fprintf(file, "%.3f %s\n", time, PRESSES[below(random, COUNT_OF(PRESSES))]);
    } else if (choice < 99) {
        uint32_t kind = below(random, COUNT_OF(MOUSE));
        fprintf(file, "%.3f %s", time, MOUSE[kind]);
        write_point(file, random);
        if (kind >= COUNT_OF(MOUSE) - 2) { /* these go from one point to another */
            write_point(file, random);
        }
        fputc('\n', file);
    } else {
        fprintf(file, "%.3f resize %s\n", time, SIZES[below(random, COUNT_OF(SIZES))]);
    }
}

static void write_input(uint32_t random) {
    FILE *file = fopen(INPUT_PATH, "w");
    assert_non_null(file);
    for (int round = 0; round < ROUNDS; round++) {
        double start = round * ROUND_SECONDS;
        for (uint32_t milliseconds = below(&random, 300); milliseconds < BURST_SECONDS * 1000;) {
            write_event(file, &random, start + milliseconds / 1000.0);
            milliseconds += below(&random, 10) == 0 ? below(&random, 600) : below(&random, 60);
        }
        fprintf(file, "%.3f mouseup 1270 5\n", start + BURST_SECONDS);
    }
    assert_int_equal(fclose(file), 0);
}

/* Returns false if the input happened to quit the game. */
static bool play_until(struct sitting *sitting, double time, bool draws) {
    for (; sitting->frames < time * sitting->frames_per_second; sitting->frames++) {
        if (!player_frame(sitting->game)) {
            return false;
        }
        if (draws && sitting->frames % FRAMES_BETWEEN_DRAWS == 0) {
            game_draw(sitting->game);
        }
    }
    return true;
}

static void press_if(struct sitting *sitting, bool condition, SDL_Keycode key) {
    if (condition) {
        player_press(sitting->game, key);
        sitting->frames++;
    }
}

/* Undoes whatever would keep the game from coming to rest within the round. */
static void let_go(struct sitting *sitting, double start) {
    struct game *game = sitting->game;
    press_if(sitting, act_inspector_is_open(game->inspector.tool), SDLK_TAB);
    press_if(sitting, ui_is_slow(&game->ui), SDLK_k);
    for (int escapes = 0; escapes < 3; escapes++) {
        press_if(sitting, is_interrupted(game), SDLK_ESCAPE);
    }
    assert_true(play_until(sitting, start + BURST_SECONDS + 4, false));
    press_if(sitting, game->state == STATE_ACTIVE, SDLK_s);
    assert_true(play_until(sitting, start + ROUND_SECONDS - 1, false));
}

/* Returns how many rounds were checked. */
static int play_seed(long seed) {
    static const int FRAME_RATES[] = {5, 30, 60, 144};
    print_message("seed %ld\n", seed);
    write_input((uint32_t)seed * 2654435761U);
    struct sitting sitting = {.frames_per_second = FRAME_RATES[(seed + seed / LEVEL_COUNT) % 4]};
    sitting.game =
        player_start((struct options){.level_number = 1 + (int)(seed * 7 % LEVEL_COUNT),
                                      .window.input_path = INPUT_PATH,
                                      .window.frames_per_second = sitting.frames_per_second});
    int round = 0;
    for (; round < ROUNDS; round++) {
        double start = round * ROUND_SECONDS;
        if (!play_until(&sitting, start + BURST_SECONDS + 1, true)) {
            break;
        }
        let_go(&sitting, start);
        assert_settled(sitting.game);
        assert_true(act_count(sitting.game->world) <= MOST_ACTIONS_AT_REST);
    }
    player_finish(sitting.game);
    return round;
}

static void random_input_always_settles(void **state) {
    const struct seeds *seeds = *state;
    int rounds = 0;
    for (long seed = seeds->first; seed < seeds->first + seeds->count; seed++) {
        rounds += play_seed(seed);
    }
    print_message("%d rounds settled\n", rounds);
    assert_true(rounds >= seeds->count - 1);
}

int main(int argc, char **argv) {
    struct seeds seeds = {0, 8};
    if (argc == 3) {
        seeds = (struct seeds){labs(strtol(argv[1], NULL, 10)), strtol(argv[2], NULL, 10)};
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_input_always_settles, &seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
