/* Lanebots in small: one file, which needs only SDL2 and the library.
 *
 * Press Space. The menu slides out, and three robots roll up to their crates, smash them and roll
 * on. Press it again at any moment to stop. Whatever moves, waits or changes state is an action, so
 * nothing here counts time. Read as far as the end of main; the rest is drawing. */
#include "actionlist.h"

#include <SDL.h>
#include <stdlib.h>

/* clang-format off */
enum { WIDTH = 960, HEIGHT = 540, TILE = 64, COLUMNS = 9, ROWS = 3, ROW_SPACING = 104 };
enum { LANE_SCRIPT, LANE_BESIDE }; /* the lanes of a list run side by side */
enum look { ROBOT, CRATE, SPLINTER, FLAG };
/* clang-format on */

/* The library knows nothing of sprites. It is given the addresses of floats, and changes them. */
struct sprite {
    enum look look;
    int row; /* which gives it its colour */
    float x, y, alpha;
};

struct game {
    act_world *world;
    SDL_Window *window;
    float button_x[ROWS], board_x;
    struct sprite *robots[ROWS], *crates[ROWS];
    char space; /* an event: only its address matters */
};

/* ---- Sprites: the world owns them, so there is no array to keep and nothing to free ---- */

static struct sprite *spawn(act_world *world, struct sprite as) {
    struct sprite *sprite = act_object_create(act_root(world), sizeof *sprite);
    if (!sprite) {
        abort(); /* out of memory, as the library has just said */
    }
    *sprite = as;
    act_push(act_root(world), act_fade(world, &sprite->alpha, 1, 0.3), LANE_BESIDE);
    return sprite;
}

/* Destroying an object also cancels every action that points into it. */
static act vanish(act_world *world, struct sprite *sprite) {
    return act_serial(act_fade(world, &sprite->alpha, 0, 0.25),
                      act_destroy_object(world, sprite, sizeof *sprite, NULL));
}

static void set_board(act_world *world, struct game *game) {
    for (void *old = act_first_object(act_root(world)); old; old = act_next_object(old)) {
        act_push(act_root(world), vanish(world, old), LANE_BESIDE);
    }
    for (int row = 0; row < ROWS; row++) {
        float x = (float)((3 + row) * TILE);
        float y = (float)(row * ROW_SPACING);
        game->robots[row] = spawn(world, (struct sprite){ROBOT, row, .x = 0, .y = y});
        game->crates[row] = spawn(world, (struct sprite){CRATE, row, .x = x, .y = y});
    }
}

/* ---- Animations: an action does nothing until it is pushed or awaited ---- */

static act move_by(act_world *world, struct sprite *sprite, float dx, float dy, double seconds) {
    act move = act_move_by(world, &sprite->x, &sprite->y, dx, dy, seconds);
    return act_ease(move, ACT_EASE_OUT_CUBIC);
}

static void throw_splinters(act self, void *user) {
    const struct sprite *crate = user;
    act_world *world = self.world;
    for (int i = 0; i < 9; i++) {
        struct sprite *bit = spawn(world, (struct sprite){SPLINTER, 0, crate->x, crate->y, 1});
        float angle = 0.7f * (float)i;
        act fly = move_by(world, bit, 60 * SDL_cosf(angle), 60 * SDL_sinf(angle), 0.4);
        act_push(act_root(world), act_serial(fly, vanish(world, bit)), LANE_BESIDE);
    }
}

static act robot_trip(act_world *world, struct sprite *robot, struct sprite *crate) {
    float to_crate = crate->x - TILE;
    float to_flag = (COLUMNS - 1) * TILE - to_crate;
    return act_serial(move_by(world, robot, to_crate, 0, 0.9),
                      act_shake(world, &crate->x, 5, 0.3, 1),
                      act_call(world, throw_splinters, crate), /* plain code, at its moment */
                      vanish(world, crate),                    /* fade, then destroy */
                      act_wait(world, 0.2),                    /* a breather */
                      move_by(world, robot, to_flag, 0, 1.1),
                      act_repeat(act_yoyo(move_by(world, robot, 0, -24, 0.18)), 2));
}

static act run(act_world *world, struct game *game) {
    return act_stagger(0.3, robot_trip(world, game->robots[0], game->crates[0]),
                       robot_trip(world, game->robots[1], game->crates[1]),
                       robot_trip(world, game->robots[2], game->crates[2]));
}

/* A tween sets out from wherever its value is, so the menu can turn round half way. */
static act slide(act_world *world, float *x, float to) {
    return act_ease(act_tween_to(world, x, to, 0.45), ACT_EASE_OUT_BACK);
}

static act slide_menu(act_world *world, struct game *game, float menu_x, float board_x) {
    return act_stagger(
        0.05, slide(world, &game->button_x[0], menu_x), slide(world, &game->button_x[1], menu_x),
        slide(world, &game->button_x[2], menu_x), slide(world, &game->board_x, board_x));
}

/* ---- States: each is a script, a function that can wait ---- */

/* It blocks its lane, so the next state starts at the instant that this one returns. */
static void change_state(struct game *game, act_fn state) {
    act_push(act_root(game->world), act_block(act_script(game->world, state, game)), LANE_SCRIPT);
}

static void active(act self, void *user);

/* A script is also a list. What it pushes on itself goes on beside it, and ends when it does. */
static void idle(act self, void *user) {
    struct game *game = user;
    act_world *world = self.world;
    ACT_SCRIPT(self) {
        SDL_SetWindowTitle(game->window, "Idle - press Space to run");
        set_board(world, game);
        act_push(self, slide_menu(world, game, 48, 336), LANE_BESIDE);
        ACT_AWAIT(self, act_wait_event(world, &game->space));
        change_state(game, active);
    }
}

/* A race is over when the first in it completes, and cancels the rest. */
static void active(act self, void *user) {
    struct game *game = user;
    act_world *world = self.world;
    ACT_SCRIPT(self) {
        SDL_SetWindowTitle(game->window, "Active - press Space to stop");
        act_push(self, slide_menu(world, game, -300, 192), LANE_BESIDE);
        ACT_AWAIT(self, act_race(run(world, game), act_wait_event(world, &game->space)));
        change_state(game, idle);
    }
}

/* ---- The loop: read input, move the world on, draw ---- */

static bool read_input(struct game *game) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        bool is_press = event.type == SDL_KEYDOWN && !event.key.repeat;
        if (is_press && event.key.keysym.sym == SDLK_SPACE) {
            act_emit(game->world, &game->space, 0);
        } else if (event.type == SDL_QUIT || (is_press && event.key.keysym.sym == SDLK_ESCAPE)) {
            return false;
        }
    }
    return true;
}

static void draw(SDL_Renderer *renderer, const struct game *game);

int main(int argc, char **argv) {
    (void)argc, (void)argv; /* SDL wants main to have these */
    struct game game = {act_world_create(NULL), .button_x = {-300, -300, -300}, .board_x = 192};
    SDL_Renderer *renderer = NULL;
    /* With no display, SDL opens an "offscreen" window that nobody can see or close. */
    if (!game.world || SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &game.window, &renderer) ||
        SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        SDL_Log("cannot open a window; is there a display?");
        act_world_destroy(game.world);
        return 1;
    }
    SDL_RenderSetVSync(renderer, true);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);

    change_state(&game, idle);
    Uint64 last_frame = SDL_GetTicks64();
    while (read_input(&game)) {
        Uint64 now = SDL_GetTicks64();
        act_update(game.world, (double)SDL_min(now - last_frame, 100) / 1000); /* no leaps */
        last_frame = now;
        draw(renderer, &game);
        SDL_RenderPresent(renderer);
        SDL_Delay(5); /* in case there is no vsync */
    }
    act_world_destroy(game.world);
    SDL_Quit();
    return 0;
}

/* ---- Drawing, which only reads the floats ---- */

/* clang-format off */
enum { DOT = 8, DOTS = TILE / DOT, BOARD_TOP = 134 };

/* Side by side, in the order of enum look: # is the row's colour, o white, w wood and . dark. */
static const char *const art[DOTS] = {
    "   oo                           ",
    " ######  wwwwww           o###  ",
    "##.....# w.ww.w           o#### ",
    "##.o.o.# ww..ww    w      o###  ",
    "##.....# ww..ww           o     ",
    "######## w.ww.w           o     ",
    " ######  wwwwww          ooo    ",
    " oo  oo                         ",
};

static const char *const words[ROWS][5] = {
    {" ... ..  ... ... ... ",
     " . . . . .   .   .   ",
     " ... ..  ..  ... ... ",
     " .   . . .     .   . ",
     " .   . . ... ... ... "},
    {" ... ... ... ... ... ",
     " .   . . . . .   .   ",
     " ... ... ... .   ..  ",
     "   . .   . . .   .   ",
     " ... .   . . ... ... "},
    {"... ...   ..  . . ...",
     " .  . .   . . . . . .",
     " .  . .   ..  . . . .",
     " .  . .   . . . . . .",
     " .  ...   . . ... . ."},
};

static const SDL_Color white = {237, 241, 252, 255}, wood = {255, 179, 71, 255},
                       dark = {13, 17, 29, 255}, slate = {30, 38, 62, 255};
static const SDL_Color row_colors[ROWS] = {
    {69, 200, 245, 255}, {127, 224, 122, 255}, {191, 140, 255, 255}};
/* clang-format on */

static void fill(SDL_Renderer *renderer, SDL_FRect rect, SDL_Color color, float alpha) {
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, (Uint8)(255 * alpha));
    SDL_RenderFillRectF(renderer, &rect);
}

static void draw_dots(SDL_Renderer *renderer, const char *dots, size_t count, struct sprite at) {
    const SDL_Color inks[] = {
        ['#'] = row_colors[at.row], ['o'] = white, ['w'] = wood, ['.'] = dark};
    for (size_t i = 0; i < count; i++) {
        SDL_FRect dot = {SDL_roundf(at.x) + (float)(i * DOT), SDL_roundf(at.y), DOT, DOT};
        fill(renderer, dot, inks[(int)dots[i]], dots[i] == ' ' ? 0 : at.alpha);
    }
}

static void draw_sprite(SDL_Renderer *renderer, const struct game *game, struct sprite sprite) {
    sprite.x += game->board_x;
    sprite.y += BOARD_TOP;
    for (int line = 0; line < DOTS; line++, sprite.y += DOT) {
        draw_dots(renderer, &art[line][(size_t)sprite.look * DOTS], DOTS, sprite);
    }
}

static void draw_row(SDL_Renderer *renderer, const struct game *game, int row) {
    float y = (float)(row * ROW_SPACING);
    for (int column = 0; column < COLUMNS; column++) {
        float x = game->board_x + (float)(column * TILE);
        fill(renderer, (SDL_FRect){x + 2, BOARD_TOP + y + 2, TILE - 4, TILE - 4}, slate, 1);
    }
    draw_sprite(renderer, game, (struct sprite){FLAG, row, (COLUMNS - 1) * TILE, y, 1});

    SDL_FRect button = {game->button_x[row], BOARD_TOP + y, 232, TILE};
    fill(renderer, button, row_colors[row], 1);
    struct sprite pen = {.x = button.x + 32, .y = button.y + 12, .alpha = 1};
    for (int line = 0; line < 5; line++, pen.y += DOT) {
        draw_dots(renderer, words[row][line], SDL_strlen(words[row][line]), pen);
    }
}

static void draw(SDL_Renderer *renderer, const struct game *game) {
    fill(renderer, (SDL_FRect){0, 0, WIDTH, HEIGHT}, dark, 1);
    for (int row = 0; row < ROWS; row++) {
        draw_row(renderer, game, row);
    }
    struct sprite *sprite = act_first_object(act_root(game->world));
    for (; sprite; sprite = act_next_object(sprite)) {
        draw_sprite(renderer, game, *sprite);
    }
}
