/* places WIDTH HEIGHT finger|mouse prints, as JSON, where the game puts the things that the
 * browser's tests press. So those tests hold no positions, and follow any change of layout. */
#include "player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static float points_per_unit;

static void print_point(const char *name, struct point at) {
    printf("\"%s\": {\"x\": %.0f, \"y\": %.0f},\n", name, at.x * points_per_unit,
           at.y * points_per_unit);
}

static struct game *start(int level, char **argv) {
    struct options options = {.level_number = level};
    options.window.width = (int)strtol(argv[1], NULL, 10);
    options.window.height = (int)strtol(argv[2], NULL, 10);
    struct game *game = player_start(options);
    if (strcmp(argv[3], "finger") == 0) {
        SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID}});
    }
    menu_find(&game->table.sidebar.menus[STATE_IDLE], CHOICE_QUIT)->hidden =
        true; /* as on a page */
    player_wait(game, 3);
    points_per_unit = (float)options.window.width / canvas_bounds(game->ui.canvas).width;
    return game;
}

static void print_menus(struct game *game) {
    print_point("run", menu_center(game, CHOICE_RUN));
    print_point("settings", menu_center(game, CHOICE_SETTINGS));
    player_press(game, SDLK_SPACE);
    player_wait(game, 10);
    print_point("next", menu_center(game, CHOICE_NEXT));
}

static void print_cards(struct game *game) {
    struct point first = card_center(game, 0, 0);
    float spacing = card_center(game, 0, 1).x - first.x;
    print_point("beforeFirstCard", (struct point){first.x - spacing / 4, first.y});
    print_point("lastCard", card_center(game, 0, 2));
    print_point("firstInPalette", palette_center(game, 0));
}

static void print_settings(struct game *game) {
    player_click(game, menu_center(game, CHOICE_SETTINGS));
    player_wait(game, 1);
    const struct button *button = game->overlays.settings.modal.menu.buttons;
    while (strcmp(button->label, "Full screen") != 0) {
        button++;
    }
    struct rect row = rect_inset(button->rect, 6); /* clear of what shows through its corners */
    print_point("fullScreen", rect_center(row));
    printf("\"fullScreenRow\": {\"x\": %.0f, \"y\": %.0f, \"width\": %.0f, \"height\": %.0f}\n",
           row.x * points_per_unit, row.y * points_per_unit, row.width * points_per_unit,
           row.height * points_per_unit);
}

int main(int argc, char **argv) {
    if (argc != 4) {
        return EXIT_FAILURE;
    }
    puts("{");
    struct game *game = start(1, argv);
    print_menus(game);
    player_finish(game);

    game = start(2, argv);
    print_cards(game);
    print_settings(game);
    player_finish(game);
    puts("}");
    return EXIT_SUCCESS;
}
