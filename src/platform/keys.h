/* One table ties each key and gamepad button to its name in input files and to SDL's code for it.
 * Private to the platform layer. */
#ifndef PLATFORM_KEYS_H
#define PLATFORM_KEYS_H

#include "platform/input.h"
#include "platform/lines.h"

#include <SDL.h>

/* These give KEY_NONE for what the game has no use for. */
int key_from_keysym(SDL_Keysym keysym);
int key_from_code(int code, bool on_gamepad);
int key_from_name(struct span name, bool on_gamepad);

/* An SDL_Keycode, or for a gamepad an SDL_GameControllerButton. Triggers and sticks give -1. */
int key_to_sdl(int key);
/* NULL for a key that is named by its own character. */
const char *key_spelling(int key);
bool key_is_on_gamepad(int key);

#endif
