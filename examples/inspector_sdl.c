/* The inspector in a game that draws with SDL_Renderer. Its lines are marked "inspector".
 * Usage: inspector-sdl [TUNINGS-FILE] */
#define ACT_RECORD_SOURCE             /* inspector */
#include "actionlist_inspector_sdl.h" /* inspector */

#include "faults.h"

static void draw(SDL_Renderer *renderer, struct scene *scene, act_inspector *inspector) {
    SDL_SetRenderDrawColor(renderer, 13, 17, 29, 255);
    SDL_RenderClear(renderer);
    for (int i = 0; i < BOXES; i++) {
        const struct box *box = box_of(scene, i);
        SDL_SetRenderDrawColor(renderer, 69, 200, 245, 255);
        SDL_RenderDrawRectF(renderer, &(SDL_FRect){GOAL_X, box->y, BOX_SIZE, BOX_SIZE});
        SDL_RenderFillRectF(renderer, &(SDL_FRect){box->x, box->y, BOX_SIZE, BOX_SIZE});
        act_rect place = {box->x, box->y, BOX_SIZE, BOX_SIZE};
        act_inspector_mark(inspector, place, BOX_NAMES[i], box, sizeof *box); /* optional: X-ray */
    }
    act_inspector_sdl_draw(inspector); /* inspector */
    SDL_RenderPresent(renderer);
}

static bool read_input(act_inspector *inspector) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (act_inspector_sdl_event(inspector, &event)) { /* inspector */
            continue;
        }
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_CreateWindowAndRenderer(1100, 680, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
        SDL_Log("cannot open a window: %s", SDL_GetError());
        return 1;
    }
    act_world *world = act_world_create(NULL);
    act_inspector *inspector = act_inspector_sdl_create(world, renderer, NULL); /* inspector */
    act_inspector_press(inspector, ACT_PRESS_TOGGLE); /* optional: as if Tab had been pressed */
    if (argc > 1) {
        act_inspector_keep_tunings(inspector, argv[1]); /* optional */
    }
    struct scene scene = {.bell = 0};
    start_scene(world, &scene);
    SDL_SetWindowTitle(window, "Why do four boxes not arrive?");

    for (Uint64 last = SDL_GetTicks64(); read_input(inspector); SDL_Delay(15)) {
        Uint64 now = SDL_GetTicks64();
        act_update(world,
                   act_inspector_time(inspector, (double)(now - last) / 1000)); /* inspector */
        last = now;
        draw(renderer, &scene, inspector);
    }
    act_inspector_destroy(inspector);
    act_world_destroy(world);
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return 0;
}
