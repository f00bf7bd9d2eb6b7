/* Action lists in one file. The loop at the bottom reads input, updates one list, and draws.
 * Everything that moves, waits or changes state is an action on that list.
 *
 * Space swaps two states. In idle, the menu is in. In active, it is out and robots go by. */
#include "actionlist.h"

#include <SDL.h>

/* clang-format off */
enum { LANE_STATE, LANE_MENU, LANE_ROBOTS }; /* the lanes of a list run side by side */
enum { WIDTH = 960, HEIGHT = 540, BUTTONS = 3, ROBOTS = 9, MENU_TRAVEL = 650 };
enum { GROUND = 0x10141f, SLATE = 0x242c47, SKY = 0x45c8f5, AMBER = 0xffb347, LILAC = 0xbf8cff };
/* clang-format on */

/* The library knows nothing of sprites. It is given the addresses of floats, and changes them. */
struct sprite {
    float x, y, alpha;
    bool exists;
};

struct game {
    SDL_Window *window;
    struct sprite buttons[BUTTONS], robots[ROBOTS];
    int space_presses; /* that no state has taken yet */
};

/* ---- Animations: each function builds an action, and reads like its storyboard ---- */

static act slide(act_world *world, struct sprite *sprite, float dx, double seconds) {
    return act_ease(act_move_by(world, &sprite->x, &sprite->y, dx, 0, seconds), ACT_EASE_OUT_CUBIC);
}

/* Moves "by" add up, so however fast you press Space, the menu ends where it should. */
static act slide_menu(act_world *world, struct sprite *buttons, float dx) {
    return act_parallel(slide(world, &buttons[0], dx, 0.4), slide(world, &buttons[1], dx, 0.55),
                        slide(world, &buttons[2], dx, 0.7));
}

static void destroy_sprite(void *sprite) {
    *(struct sprite *)sprite = (struct sprite){.exists = false};
}

static act robot_life(act_world *world, struct sprite *robot) {
    return act_serial(slide(world, robot, 800, 1.5),          /* move */
                      act_wait(world, 0.5),                   /* then wait */
                      act_fade(world, &robot->alpha, 0, 0.5), /* then fade */
                      act_destroy_object(world, robot, sizeof *robot, destroy_sprite));
}

static void spawn_robot(act self, void *user) {
    struct game *game = user;
    for (int i = 0; i < ROBOTS; i++) {
        struct sprite *robot = &game->robots[i];
        if (!robot->exists) {
            *robot = (struct sprite){-80, game->buttons[i % BUTTONS].y, .alpha = 1, .exists = true};
            act_push(act_root(self.world), robot_life(self.world, robot), LANE_ROBOTS);
            return;
        }
    }
}

/* ---- States: each is an action that runs until it completes itself and pushes the next ---- */

/* The library keeps a copy of this inside the action, and hands it to the hooks. */
struct state {
    struct game *game;
    const act_custom_type *next;
};

static void swap_on_space(act self, void *memory, double dt) {
    (void)dt;
    struct state *state = memory;
    if (state->game->space_presses > 0) {
        state->game->space_presses--;
        act_complete(self);
        act_push(act_parent(self), act_custom(self.world, state->next, state), LANE_STATE);
    }
}

static void enter_idle(act self, void *memory);
static void enter_active(act self, void *memory);

/* A name, the size of the state, and hooks for the start, each frame and the end. */
static const act_custom_type idle = {"idle", sizeof(struct state), enter_idle, swap_on_space, NULL};
static const act_custom_type active = {"active", sizeof(struct state), enter_active, swap_on_space,
                                       NULL};

static void enter_idle(act self, void *memory) {
    struct state *state = memory;
    struct game *game = state->game;
    state->next = &active;
    SDL_SetWindowTitle(game->window, "Press Space - idle");
    act_push(act_parent(self), slide_menu(self.world, game->buttons, MENU_TRAVEL), LANE_MENU);
}

static void enter_active(act self, void *memory) {
    struct state *state = memory;
    struct game *game = state->game;
    state->next = &idle;
    SDL_SetWindowTitle(game->window, "Press Space - active");
    act_push(act_parent(self), slide_menu(self.world, game->buttons, -MENU_TRAVEL), LANE_MENU);

    /* A state is also a list. What is pushed on it ends with it, so idle has nothing to stop. */
    act spawn = act_serial(act_call(self.world, spawn_robot, game), act_wait(self.world, 0.9));
    act_push(self, act_repeat(spawn, ACT_FOREVER), 0);
}

/* ---- Drawing: it only reads the floats ---- */

/* A box with round ends, placed relative to a sprite and filled one row at a time. */
static void draw_pill(SDL_Renderer *renderer, struct sprite at, SDL_FRect box, int color) {
    SDL_SetRenderDrawColor(renderer, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color,
                           (Uint8)(at.alpha * 255));
    for (int row = 0; row < (int)box.h; row++) {
        float y = (float)row + 0.5f;
        float inset = box.h / 2 - SDL_sqrtf(y * (box.h - y));
        SDL_FRect line = {at.x + box.x + inset, at.y + box.y + (float)row, box.w - 2 * inset, 1};
        SDL_RenderFillRectF(renderer, &line);
    }
}

static void draw(SDL_Renderer *renderer, const struct game *game) {
    const int colors[BUTTONS] = {SKY, AMBER, LILAC};
    const struct sprite screen = {.alpha = 1};
    draw_pill(renderer, screen, (SDL_FRect){-WIDTH, 0, 3 * WIDTH, HEIGHT}, GROUND);
    for (int i = 0; i < BUTTONS; i++) {
        draw_pill(renderer, screen, (SDL_FRect){120, game->buttons[i].y + 30, 720, 4}, SLATE);
        draw_pill(renderer, game->buttons[i], (SDL_FRect){0, 0, 280, 64}, SLATE);
        draw_pill(renderer, game->buttons[i], (SDL_FRect){16, 16, 32, 32}, colors[i]);
        draw_pill(renderer, game->buttons[i], (SDL_FRect){64, 26, 170, 12}, colors[i]);
    }
    for (int i = 0; i < ROBOTS; i++) {
        draw_pill(renderer, game->robots[i], (SDL_FRect){0, 0, 72, 64}, colors[i % BUTTONS]);
        draw_pill(renderer, game->robots[i], (SDL_FRect){14, 18, 50, 22}, GROUND);
        draw_pill(renderer, game->robots[i], (SDL_FRect){28, 25, 8, 8}, colors[i % BUTTONS]);
        draw_pill(renderer, game->robots[i], (SDL_FRect){46, 25, 8, 8}, colors[i % BUTTONS]);
    }
    SDL_RenderPresent(renderer);
}

/* ---- The loop ---- */

static bool read_input(struct game *game) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        bool is_press = event.type == SDL_KEYDOWN && !event.key.repeat;
        if (is_press && event.key.keysym.sym == SDLK_SPACE) {
            game->space_presses++;
        } else if (event.type == SDL_QUIT || (is_press && event.key.keysym.sym == SDLK_ESCAPE)) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv) {
    (void)argc; /* SDL wants main to have these */
    (void)argv;
    struct game game = {0};
    SDL_Renderer *renderer = NULL;
    act_world *world = act_world_create(NULL);
    if (!world || SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &game.window, &renderer) != 0 ||
        SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        SDL_Log("cannot open a window; is there a display?");
        act_world_destroy(world);
        return 1;
    }
    SDL_RenderSetVSync(renderer, true);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    for (int i = 0; i < BUTTONS; i++) {
        game.buttons[i] = (struct sprite){-310, 142 + 96 * (float)i, .alpha = 1, .exists = true};
    }
    act_push(act_root(world), act_custom(world, &idle, &(struct state){.game = &game}), LANE_STATE);

    Uint64 last_frame = SDL_GetTicks64();
    while (read_input(&game)) {
        Uint64 now = SDL_GetTicks64();
        double seconds = (double)(now - last_frame) / 1000;
        last_frame = now;
        act_update(world, SDL_min(seconds, 0.1)); /* no leap after the window is dragged */
        draw(renderer, &game);
        SDL_Delay(5); /* in case there is no vsync */
    }
    act_world_destroy(world);
    SDL_Quit();
    return 0;
}
