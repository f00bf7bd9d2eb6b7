/* Chooses the fastest way to draw on this machine. Private to the platform layer. */
#ifndef PLATFORM_RENDERER_H
#define PLATFORM_RENDERER_H

#include <SDL.h>

/* SDL_RENDER_DRIVER, in the environment, overrides the choice. */
SDL_Renderer *renderer_create(SDL_Window *window);

#endif
